//! From a table and the roles of its columns to a panel of unit histories.

mod grades;
mod guess;
mod histories;
mod marks;
mod panel;
mod periods;
mod roles;

pub use grades::DEFAULT_GRADES;
pub(super) use grades::guess_order;
pub(super) use guess::guess_roles;
pub(super) use histories::Histories;
pub use marks::{Direction, IndexSetup, Marks, Weighting};
pub use panel::{Panel, Unit};
pub use periods::Period;
pub use roles::{Approach, Roles};
