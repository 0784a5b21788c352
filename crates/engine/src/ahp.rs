//! Weights from pairwise judgements, by the analytic hierarchy process (Saaty, 1980).

use serde::{Deserialize, Serialize};

/// A consistency ratio above this calls for a second look at the judgements.
pub const MOST_INCONSISTENT: f64 = 0.1;
pub const MOST_ITEMS: usize = 15;
/// Saaty's random index for 3 to 15 items.
const RANDOM_INDEX: [f64; 13] =
    [0.58, 0.90, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.48, 1.56, 1.57, 1.59];

/// How many times as important each item is as each other.
///
/// ```
/// let mut judgements = engine::ahp::Judgements::equal(3);
/// judgements.set(0, 1, 3.0);
/// judgements.set(0, 2, 5.0);
/// judgements.set(1, 2, 3.0);
/// let shown: Vec<String> = judgements.weights().iter().map(|weight| format!("{weight:.3}")).collect();
/// assert_eq!(shown, ["0.633", "0.260", "0.106"]);
/// assert_eq!(format!("{:.2}", judgements.consistency_ratio()), "0.03");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judgements(Vec<Vec<f64>>);

impl Judgements {
    pub fn equal(items: usize) -> Self {
        Self(vec![vec![1.0; items]; items])
    }

    pub fn items(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, item: usize, other: usize) -> f64 {
        self.0[item][other]
    }

    pub fn set(&mut self, item: usize, other: usize, times: f64) {
        self.0[item][other] = times;
        self.0[other][item] = times.recip();
    }

    /// Every pair once, with the earlier item first.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let items = self.items();
        (0..items).flat_map(move |item| (item + 1..items).map(move |other| (item, other)))
    }

    /// Each column is divided by its sum, and each row averaged.
    pub fn weights(&self) -> Vec<f64> {
        let sums: Vec<f64> =
            (0..self.items()).map(|column| self.0.iter().map(|row| row[column]).sum()).collect();
        let shares = |row: &Vec<f64>| row.iter().zip(&sums).map(|(cell, sum)| cell / sum).sum();
        self.0.iter().map(shares).map(|total: f64| total / self.items() as f64).collect()
    }

    /// 0 if the judgements agree fully, as those of two items always do.
    pub fn consistency_ratio(&self) -> f64 {
        let Some(place) = self.items().checked_sub(3) else { return 0.0 };
        let (weights, items) = (self.weights(), self.items() as f64);
        let stretches = self.0.iter().zip(&weights).map(|(row, own)| {
            row.iter().zip(&weights).map(|(cell, weight)| cell * weight).sum::<f64>() / own
        });
        let largest_eigenvalue = stretches.sum::<f64>() / items;
        let index = ((largest_eigenvalue - items) / (items - 1.0)).max(0.0);
        index / RANDOM_INDEX[place.min(RANDOM_INDEX.len() - 1)]
    }

    /// If they are inconsistent: the pair that fits worst, and what the other judgements imply of it.
    pub fn worst_fit(&self) -> Option<(usize, usize, f64)> {
        let implied = |(item, other): (usize, usize)| {
            let by_way_of = (0..self.items()).filter(|&third| third != item && third != other);
            let logarithms =
                by_way_of.map(|third| (self.get(item, third) * self.get(third, other)).ln());
            (item, other, (logarithms.sum::<f64>() / (self.items() as f64 - 2.0)).exp())
        };
        let misfit = |&(item, other, times): &(usize, usize, f64)| {
            (self.get(item, other) / times).ln().abs()
        };
        (self.consistency_ratio() > MOST_INCONSISTENT)
            .then(|| self.pairs().map(implied).max_by(|a, b| misfit(a).total_cmp(&misfit(b))))?
    }
}
