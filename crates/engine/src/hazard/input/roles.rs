//! What each column of a table of places is for.

use crate::features::ColumnRoles;
use serde::{Deserialize, Serialize};

/// Columns by their header. Every column not named here is a factor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Roles {
    pub label: Option<String>,
    /// The label's value where the event happened. Every other value is "no event".
    pub positive: Option<String>,
    pub x: Option<String>,
    pub y: Option<String>,
    /// Rows that belong together, such as those of one fire or storm.
    pub group: Option<String>,
    pub name: Option<String>,
    pub ignore: Vec<String>,
}

impl ColumnRoles for Roles {
    const KEYS: &'static [&'static str] = &["label", "group", "x", "y", "place"];

    fn parts(&self) -> (Vec<&Option<String>>, &[String]) {
        (vec![&self.label, &self.group, &self.x, &self.y, &self.name], &self.ignore)
    }

    fn parts_mut(&mut self) -> (Vec<&mut Option<String>>, &mut Vec<String>) {
        (
            vec![&mut self.label, &mut self.group, &mut self.x, &mut self.y, &mut self.name],
            &mut self.ignore,
        )
    }

    fn forget_target_values(&mut self) {
        self.positive = None;
    }
}
