//! How a source names its districts.

use serde::{Deserialize, Serialize};

pub(super) const DISTRICT_WORDS: [&str; 15] = [
    "district",
    "county",
    "township",
    "town",
    "municipality",
    "region",
    "province",
    "ward",
    "village",
    "state",
    "区县",
    "乡镇",
    "县",
    "镇",
    "村",
];

/// The districts of one source, by every column that might name them. The likeliest is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing(pub Vec<(String, Vec<String>)>);

impl Listing {
    pub fn names(&self) -> &[String] {
        self.0.first().map_or(&[], |(_, names)| names)
    }
}
