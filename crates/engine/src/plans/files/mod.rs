//! Events, records of use and plans, to and from tables, Word files and pasted text.

mod docx;
mod events;
mod export;
mod import;
mod outline;
mod plans;
mod uses;

pub use events::{Destination, Mapping, guess_mapping, read_events};
pub(crate) use events::{check_ids, fact_key};
pub use export::{Export, ExportPlans};
pub use import::{Content, Import, ImportOntology, Imported};
pub use outline::{ReadDocuments, plan_from_text};
pub use uses::{add_uses, read_uses};

/// Limits on one project, which keep a query and a save quick.
pub const MOST_EVENTS: usize = 100_000;
pub const MOST_FACTS: usize = 4_000_000;
pub const MOST_PLANS: usize = 20_000;
