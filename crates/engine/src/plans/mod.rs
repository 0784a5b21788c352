//! Which plan fits this event? docs/plan-method.md describes the method.

pub mod files;
pub mod method;
pub mod ontology;
pub mod present;
pub mod text;

mod base;
mod library;
mod settings;

pub use base::{BEST_SCORE, Base, Event, Fact, Role, Use};
pub use library::{Plan, Section, paragraphs, templates};
pub use settings::{PlanSettings, Recipe};
