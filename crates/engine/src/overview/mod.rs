//! Where is the hazard high and the capability low? The jobs' results, joined by district.
//!
//! `readiness`, `danger` and `facts` are the sources, `join` matches their districts, `rank` applies
//! the user's rule, and `present`, `picture` and `briefing` show the outcome.

mod briefing;
mod danger;
mod facts;
mod join;
mod listing;
mod picture;
mod present;
mod rank;
mod readiness;

pub use briefing::{Briefing, Findings};
pub use danger::{Dangers, GroupPlaces};
pub use facts::{Facts, ReadFacts};
pub use join::{Doubt, Side};
pub use rank::{Priorities, Priority, Rule, shortlist};
