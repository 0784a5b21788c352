//! What each column of a table of districts is for.

use super::IndexSetup;
use crate::features::ColumnRoles;
use serde::{Deserialize, Serialize};

/// Columns by their header. Every column not named here is an indicator.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Roles {
    pub unit: Option<String>,
    /// A readable name for units that `unit` gives by code.
    pub name: Option<String>,
    pub period: Option<String>,
    pub grade: Option<String>,
    /// Worst first.
    pub grades: Vec<String>,
    pub ignore: Vec<String>,
    /// If absent, the number of graded units decides.
    pub approach: Option<Approach>,
    pub index: IndexSetup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Approach {
    Model,
    Index,
}

impl ColumnRoles for Roles {
    const KEYS: &'static [&'static str] = &["grade", "unit", "period", "name"];

    fn parts(&self) -> (Vec<&Option<String>>, &[String]) {
        (vec![&self.grade, &self.unit, &self.period, &self.name], &self.ignore)
    }

    fn parts_mut(&mut self) -> (Vec<&mut Option<String>>, &mut Vec<String>) {
        (vec![&mut self.grade, &mut self.unit, &mut self.period, &mut self.name], &mut self.ignore)
    }

    fn forget_target_values(&mut self) {
        self.grades.clear();
    }
}
