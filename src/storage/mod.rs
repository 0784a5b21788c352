//! Keeps each project in IndexedDB as named blobs, in the format of [`engine::stored`].

mod database;
mod saver;

pub use database::{Snapshot, load};
pub use saver::{SaveStatus, Saver};
