//! From columns to what a model sees, for every job that learns from a table.

mod caution;
mod feature;
mod fill;
mod resample;
mod roles;

pub use caution::Caution;
pub(crate) use caution::{cautions, has_word, looks_like_id};
pub use feature::Feature;
pub(crate) use feature::{check_size, choose_features, read_features, read_known, seen_range};
pub(crate) use fill::{ColumnChoice, FillGaps, fill, imputer_of, rows_with_gaps};
pub(crate) use resample::{FindNeighbors, resample};
pub(crate) use roles::best_free_column;
pub use roles::{ColumnRoles, Role};
