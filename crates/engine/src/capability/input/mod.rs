//! From a table and the roles of its columns to a panel of unit histories.

mod caution;
mod grades;
mod guess;
mod histories;
mod indicators;
mod panel;
mod periods;
mod roles;

pub use caution::Caution;
pub(super) use caution::cautions;
pub use grades::DEFAULT_GRADES;
pub(super) use grades::guess_order;
pub(super) use guess::guess_roles;
pub(super) use histories::Histories;
pub(super) use indicators::Indicator;
pub use panel::{Panel, Unit};
pub use periods::Period;
pub use roles::{Role, Roles};
