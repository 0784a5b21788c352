//! Steps that use no labels: filling gaps, scaling, encoding categories and projecting.

mod encode;
mod impute;
mod project;
mod scale;

pub(crate) use encode::vote;
pub use encode::{ColumnKind, one_hot};
pub use impute::{FillSearch, Imputer};
pub use project::{common_components, principal_components};
pub use scale::{Scaler, Scaling};
