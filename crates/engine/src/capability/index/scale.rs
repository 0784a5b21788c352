//! The index itself: each indicator on one scale for all years, and their weighted mean.

use super::weights;
use crate::capability::input::{Direction, IndexSetup, Marks};
use crate::features::seen_range;
use crate::{Problem, Result, t};
use ndarray::{Array2, ArrayView1};
use serde::{Deserialize, Serialize};

/// Scores are rounded to this, so that sums that are equal on paper tie.
const PLACES: f64 = 1e5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaled {
    pub name: String,
    pub dimension: usize,
    /// The values that score 0 and 10.
    pub worst: f64,
    pub best: f64,
    /// All the weights add up to 1.
    pub weight: f64,
    pub is_per_head: bool,
}

impl Scaled {
    /// From 0 to 1, or NaN for a gap.
    pub fn quality(&self, value: f32) -> f64 {
        ((f64::from(value) - self.worst) / (self.best - self.worst)).clamp(0.0, 1.0)
    }

    pub fn title(&self) -> String {
        if self.is_per_head { t!("per-head-name", name = &self.name) } else { self.name.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Index {
    pub dimensions: Vec<String>,
    pub indicators: Vec<Scaled>,
}

/// The place of a score's grade among [`crate::capability::DEFAULT_GRADES`].
pub fn grade_of_score(score: f64) -> usize {
    ((score / 2.0) as usize).min(4)
}

/// To one decimal, but never rounded up into the next grade.
pub fn show_score(score: f64) -> String {
    let rounded = (score * 10.0).round() / 10.0;
    crate::words::fixed(
        if grade_of_score(rounded) > grade_of_score(score) { rounded - 0.1 } else { rounded },
        1,
    )
}

/// From 0 to 10. Gaps are passed over, so that the known indicators share their weight.
pub(super) fn weighted_score(parts: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let known = parts.filter(|(quality, _)| !quality.is_nan());
    let (sum, total) = known.fold((0.0, 0.0), |(sum, total), (quality, weight)| {
        (sum + quality * weight, total + weight)
    });
    (total > 0.0).then(|| (10.0 * sum / total * PLACES).round() / PLACES)
}

fn goalposts(name: &str, marks: &Marks, direction: Direction) -> Result<(f64, f64)> {
    match marks.goalposts {
        [Some(worst), Some(best)]
            if direction.orient(worst, best).0 < direction.orient(worst, best).1 =>
        {
            Ok((worst, best))
        }
        _ => Err(Problem::BadGoalposts { column: name.to_owned() }),
    }
}

impl Index {
    /// Also gives the columns of `values` that it uses: one that never varies has no scale.
    pub fn fit(
        names: &[String],
        values: Array2<f32>,
        setup: &IndexSetup,
    ) -> Result<(Self, Array2<f32>)> {
        let is_undirected = |name: &&String| setup.of(name).direction.is_none();
        let columns: Vec<String> = names.iter().filter(is_undirected).cloned().collect();
        if !columns.is_empty() {
            return Err(Problem::DirectionsNeeded { columns });
        }
        let is_grouped = names.iter().any(|name| !setup.of(name).dimension.is_empty());
        let (mut index, mut used) =
            (Self { dimensions: Vec::new(), indicators: Vec::new() }, Vec::new());
        for (column, name) in names.iter().enumerate() {
            let marks = setup.of(name);
            let direction = marks.direction.unwrap_or(Direction::Higher);
            let (low, high) = seen_range(values.column(column));
            let (worst, best) = match setup.has_goalposts {
                true => goalposts(name, &marks, direction)?,
                false if low < high => direction.orient(low.into(), high.into()),
                false => continue,
            };
            let dimension = index.place_of(match marks.dimension {
                _ if !is_grouped => name.clone(),
                unnamed if unnamed.is_empty() => t!("dimension-other"),
                named => named,
            });
            let (name, is_per_head) = (name.clone(), marks.is_per_head);
            index.indicators.push(Scaled {
                name,
                dimension,
                worst,
                best,
                weight: 0.0,
                is_per_head,
            });
            used.push(column);
        }
        if used.is_empty() {
            return Err(Problem::NoIndicators);
        }
        let values = learn::take_columns(values.view(), &used);
        let judgements = setup.judgements(&index.dimensions);
        let weights = weights::of(setup.weighting, &index, &index.qualities(&values), &judgements);
        index
            .indicators
            .iter_mut()
            .zip(weights)
            .for_each(|(scaled, weight)| scaled.weight = weight);
        Ok((index, values))
    }

    fn place_of(&mut self, dimension: String) -> usize {
        self.dimensions.iter().position(|known| *known == dimension).unwrap_or_else(|| {
            self.dimensions.push(dimension);
            self.dimensions.len() - 1
        })
    }

    pub(super) fn qualities(&self, values: &Array2<f32>) -> Array2<f64> {
        Array2::from_shape_fn(values.dim(), |at| self.indicators[at.1].quality(values[at]))
    }

    fn score_of(&self, values: ArrayView1<f32>, counts: impl Fn(&Scaled) -> bool) -> Option<f64> {
        let parts = self.indicators.iter().zip(values).filter(|(scaled, _)| counts(scaled));
        weighted_score(parts.map(|(scaled, &value)| (scaled.quality(value), scaled.weight)))
    }

    pub fn score(&self, values: ArrayView1<f32>) -> Option<f64> {
        self.score_of(values, |_| true)
    }

    /// The score of each dimension.
    pub fn profile(&self, values: ArrayView1<f32>) -> Vec<Option<f64>> {
        let score = |dimension| self.score_of(values, |scaled| scaled.dimension == dimension);
        (0..self.dimensions.len()).map(score).collect()
    }
}
