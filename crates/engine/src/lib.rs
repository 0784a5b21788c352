//! Seawall without a browser: table files, the jobs, their charts and their wording.
//!
//! Everything the page can do is a [`job::Job`]. See ARCHITECTURE.md for how jobs reach workers.

pub mod ahp;
pub mod archive;
pub mod capability;
pub mod chart;
pub mod example;
pub mod features;
pub mod geo;
pub mod hazard;
pub mod job;
pub mod lessons;
pub mod map;
pub mod overview;
pub mod plans;
pub mod project_file;
pub mod report;
pub mod script;
pub mod settings;
pub mod stored;
pub mod subject;
pub mod table;
pub mod words;

mod buffer;
mod notice;
mod problem;
mod verdict;

pub use notice::Notice;
pub use problem::{Problem, Result};
pub use verdict::Verdict;
