//! Semantic collaborative filtering: similar events, and the plans that served them.

mod catalog;
mod evaluate;
mod forest;
mod question;
mod recommender;
mod score;
mod similarity;
mod tags;
mod trend;
mod weights;

pub use catalog::{Catalog, Profile, Value};
pub use evaluate::{
    Evaluate, EvaluateFold, Evaluation, Method, PRECISION_AT, Slice, enough_to_evaluate,
};
pub use forest::GrowTrees;
pub use recommender::{Learn, Recommender, Record};
pub use score::{Neighbor, RankEvents, Ranked, Ranking};
pub use tags::TagFit;
pub use weights::Weights;
