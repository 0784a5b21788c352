//! Rates how ready each unit is, from its indicators over time.
//!
//! `input` turns a table into a panel, `method` trains and validates on it, and `present` turns
//! the [`Results`] into words, charts and files. `insight` answers questions of the fitted model, and
//! `index` does without one.

pub mod index;
mod input;
pub mod insight;
mod method;
mod present;
mod rate;
mod results;
mod settings;

pub use input::{
    Approach, DEFAULT_GRADES, Direction, IndexSetup, Marks, Panel, Period, Roles, Unit, Weighting,
};
pub(crate) use method::tasks;
pub use method::{ComparePapers, Comparison, Entry, Model, Ratings, SEEDS, figure_names};
pub use present::{
    ENOUGH_UNITS, ExportRatings, MakeTemplate, Standing, Trend, charts, reliability,
};
pub(crate) use rate::rate;
pub use rate::{Capability, InspectDistricts, Outlook, Overview, Rate, Setup};
pub use results::{Answer, Doubt, Rater, Results, RowKind, Scores, Validation};
pub use settings::{Recipe, RecipeSettings};
