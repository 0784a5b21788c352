//! Machine learning on `ndarray`. This crate knows nothing of disasters, files, text or browsers.
//!
//! Tables are `f32` matrices with one row per example, and `NaN` marks a gap.
//! Classes are numbered from 0, worst first where they have an order.

pub mod as_bytes;
pub mod calibrate;
pub mod classify;
pub mod decide;
pub mod explain;
pub mod linear;
pub mod metrics;
pub mod neighbors;
pub mod neural;
pub mod preprocess;
pub mod random;
pub mod resample;
pub mod trees;
pub mod validate;
pub mod warp;

mod examples;
mod lanes;
mod link;

pub use examples::{
    Class, Dataset, Examples, MOST_CLASSES, class_counts, from_columns, take_columns, take_rows,
};
