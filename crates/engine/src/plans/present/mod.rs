//! A ranking and an evaluation, put into words.

mod advice;
mod comparison;
mod evaluation;
mod names;

pub use advice::{Advice, PlanAdvice, SectionAdvice, Strength};
pub use comparison::{FactMatch, FeatureMatch, Keyword, compare, keywords};
pub use names::{default_name, fact_in_words, hazard_name, tags_in_words};
