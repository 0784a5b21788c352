//! One district on the bundled indicators, scored against goalposts with equal weights.

use super::Index;
use super::present::profile_chart;
use crate::Result;
use crate::capability::input::{IndexSetup, Marks};
use crate::chart::Chart;
use crate::example::indicator_system;
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// By indicator id: the district's value, and the values that score 0 and 10.
    pub entries: BTreeMap<String, [Option<f64>; 3]>,
    /// Whether the user has confirmed the goalposts.
    pub has_goalposts: bool,
}

impl Default for Form {
    fn default() -> Self {
        let entries = indicator_system()
            .into_iter()
            .map(|indicator| (indicator.id, [None, Some(indicator.worst), Some(indicator.best)]));
        Self { entries: entries.collect(), has_goalposts: false }
    }
}

impl Form {
    pub fn known(&self) -> usize {
        self.entries.values().filter(|entry| entry[0].is_some()).count()
    }

    /// The score and the profile, once there is a value.
    pub fn score(&self) -> Result<Option<(f64, Chart)>> {
        let mut setup = IndexSetup { has_goalposts: true, ..IndexSetup::default() };
        let (mut names, mut values) = (Vec::new(), Vec::new());
        for indicator in indicator_system() {
            let [value, worst, best] = self.entries.get(&indicator.id).copied().unwrap_or_default();
            *setup.mark(&indicator.name()) =
                Marks { goalposts: [worst, best], ..Marks::of_bundled(&indicator) };
            names.push(indicator.name());
            values.push(value.unwrap_or(f64::NAN) as f32);
        }
        let (index, values) = Index::fit(
            &names,
            Array2::from_shape_fn((1, names.len()), |(_, at)| values[at]),
            &setup,
        )?;
        Ok(index.score(values.row(0)).zip(profile_chart(&index, values.row(0))))
    }
}
