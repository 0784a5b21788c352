//! Rates how ready each unit is, from its indicators over time.
//!
//! `input` turns a table into a panel, `method` trains and validates on it, and `present` turns
//! the [`Results`] into words, charts and files.

mod input;
mod method;
mod present;
mod rate;
mod results;
mod settings;

pub use input::{DEFAULT_GRADES, Panel, Period, Roles, Unit};
pub(crate) use method::tasks;
pub use method::{Model, Ratings};
pub use present::{ExportRatings, MakeTemplate, Standing, Trend, charts, reliability};
pub(crate) use rate::rate;
pub use rate::{Capability, InspectDistricts, Overview, Rate, Setup};
pub use results::{Rater, Results, Scores, Validation};
pub use settings::{Recipe, RecipeSettings};
