//! Keeps each project in IndexedDB as named blobs, in the format of [`engine::stored`].

mod cipher;
mod database;
mod saver;
mod snapshot;

pub use cipher::Cipher;
pub use database::{Records, erase, list, restore, take};
pub use saver::{Keeping, SaveStatus, Saver};
pub use snapshot::{Blobs, FileCopy, Loaded, Snapshot, Stamp, load};
