//! The user's projects and the example: opening, keeping, copying and deleting them.

mod exports;
mod file;
mod keeping;
mod page;
mod project;
mod shelf;
mod status;

pub use exports::{report_button, workbook_button};
pub use keeping::unlock_card;
pub use page::page;
pub use project::{Project, ProjectId};
pub use shelf::{Projects, Stored};
pub use status::{picker, save_status, storage_notices};
