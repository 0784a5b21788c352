//! Results as words, charts and files.

pub mod charts;
mod export;
mod labels;
pub mod reliability;
mod standing;
mod template;
mod verdict;

pub use export::ExportRatings;
pub(super) use labels::RowLabels;
pub(super) use standing::LITTLE_DATA;
pub use standing::{Standing, Trend};
pub use template::MakeTemplate;
pub use verdict::ENOUGH_UNITS;
