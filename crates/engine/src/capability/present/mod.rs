//! Results as words, charts and files.

pub mod charts;
mod export;
pub mod reliability;
mod standing;
mod template;
mod verdict;

pub use export::ExportRatings;
pub use standing::{Standing, Trend};
pub use template::MakeTemplate;
