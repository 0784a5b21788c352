//! Where is the hazard high and the capability low? The jobs' results, joined by district.
//!
//! `sources` puts each result in a common form, `join` matches their districts, `rank` applies the
//! user's rule, and `present`, `picture` and `briefing` show the outcome.

mod briefing;
mod join;
mod picture;
mod present;
mod rank;
mod sources;

pub use briefing::{Briefing, Findings};
pub use join::{Doubt, Side};
pub use rank::{Priorities, Priority, Rule, shortlist};
pub use sources::{Dangers, Facts, GroupPlaces, ReadFacts};
