//! From a table and the roles of its columns to labelled sites.

mod guess;
mod roles;
mod sites;
mod zones;

pub(super) use guess::{guess_positive, guess_roles};
pub use roles::Roles;
pub(super) use sites::labelled_rows;
pub use sites::{Sites, Training};
