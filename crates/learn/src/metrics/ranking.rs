//! Metrics of scores: how well they put one class ahead of the rest.

use super::ratio;
use crate::Class;

/// One point of a curve.
pub type Rates = (f32, f32);

/// Rows sorted by score once, so that many weightings of them are cheap to measure.
pub struct Ranking {
    /// Highest score first.
    entries: Vec<Entry>,
}

struct Entry {
    score: f64,
    row: u32,
    is_positive: bool,
}

impl Ranking {
    /// Takes each row's score, and whether it belongs to the class.
    pub fn new(rows: impl IntoIterator<Item = (f64, bool)>) -> Self {
        let mut entries: Vec<Entry> = (0..)
            .zip(rows)
            .map(|(row, (score, is_positive))| Entry { score, row, is_positive })
            .collect();
        entries.sort_unstable_by(|a, b| b.score.total_cmp(&a.score));
        Self { entries }
    }

    /// Ranks class 1 against class 0.
    pub fn of_events(scores: &[f64], labels: &[Class]) -> Self {
        Self::new(scores.iter().zip(labels).map(|(&score, &label)| (score, label == 1)))
    }

    /// The negatives and positives at or above each distinct score.
    fn totals(&self, weight: impl Fn(usize) -> f64) -> impl Iterator<Item = (f64, f64)> {
        let mut totals = [0.0; 2];
        self.entries.chunk_by(|a, b| a.score == b.score).map(move |tied| {
            tied.iter().for_each(|entry| {
                totals[usize::from(entry.is_positive)] += weight(entry.row as usize)
            });
            (totals[0], totals[1])
        })
    }

    /// The area under the ROC curve. It is undefined unless both sides have a row.
    ///
    /// ```
    /// use learn::metrics::Ranking;
    /// let rows = [(0.1, false), (0.4, false), (0.35, true), (0.8, true)];
    /// assert_eq!(Ranking::new(rows).auc(|_| 1.0), Some(0.75));
    /// assert_eq!(Ranking::new([(0.1, true), (0.2, true)]).auc(|_| 1.0), None);
    /// ```
    pub fn auc(&self, weight: impl Fn(usize) -> f64) -> Option<f64> {
        let (mut area, mut last) = (0.0, (0.0, 0.0));
        for (negatives, positives) in self.totals(weight) {
            area += (negatives - last.0) * (positives + last.1) / 2.0;
            last = (negatives, positives);
        }
        ratio(area, last.0 * last.1)
    }

    /// The mean of the precision at each positive, which is not the trapezoid area.
    pub fn average_precision(&self, weight: impl Fn(usize) -> f64) -> Option<f64> {
        let (mut sum, mut found) = (0.0, 0.0);
        for (negatives, positives) in self.totals(weight).filter(|totals| totals.1 > 0.0) {
            sum += (positives - found) * positives / (positives + negatives);
            found = positives;
        }
        ratio(sum, found)
    }

    /// The share of the positives that lie in the top `share` of rows. Tied rows count in proportion.
    pub fn captured(&self, share: f64, weight: impl Fn(usize) -> f64) -> Option<f64> {
        let totals: Vec<(f64, f64)> = [(0.0, 0.0)]
            .into_iter()
            .chain(
                self.totals(weight)
                    .map(|(negatives, positives)| (negatives + positives, positives)),
            )
            .collect();
        let (rows, positives) = totals[totals.len() - 1];
        let pair =
            totals.windows(2).find(|pair| pair[1].0 >= share * rows && pair[1].0 > pair[0].0)?;
        ratio(
            pair[0].1
                + (pair[1].1 - pair[0].1) * (share * rows - pair[0].0) / (pair[1].0 - pair[0].0),
            positives,
        )
    }

    /// Halfway between the lowest score that the best F1 flags and the next one down.
    pub fn best_f1_threshold(&self) -> f64 {
        let events = self.entries.iter().filter(|entry| entry.is_positive).count() as f64;
        let f1s = self.totals(|_| 1.0).map(|(negatives, positives)| {
            (positives / (negatives + positives + events), (negatives + positives) as usize)
        });
        let Some((_, flagged)) = f1s.max_by(|a, b| a.0.total_cmp(&b.0)) else { return 0.5 };
        self.entries[flagged - 1]
            .score
            .midpoint(self.entries.get(flagged).map_or(0.0, |entry| entry.score))
    }

    /// False and true positive rates from (0, 0) to (1, 1), thinned to about `points` points.
    /// Empty unless both sides have a row.
    pub fn roc_curve(&self, points: usize) -> Vec<Rates> {
        self.curve(points, |negatives, positives, all| (negatives / all.0, positives / all.1))
    }

    /// Recall and precision, at the thresholds of [`Self::roc_curve`].
    pub fn precision_curve(&self, points: usize) -> Vec<Rates> {
        self.curve(points, |negatives, positives, all| {
            (positives / all.1, positives / (negatives + positives))
        })
        .into_iter()
        .skip(1)
        .collect()
    }

    fn curve(
        &self,
        points: usize,
        place: impl Fn(f64, f64, (f64, f64)) -> (f64, f64),
    ) -> Vec<Rates> {
        let Some(all) = self.totals(|_| 1.0).last().filter(|totals| totals.0 * totals.1 > 0.0)
        else {
            return Vec::new();
        };
        let mut curve = vec![(0.0, 0.0)];
        let mut travelled = 0.0;
        for (negatives, positives) in self.totals(|_| 1.0) {
            let way = negatives / all.0 + positives / all.1;
            if way >= (travelled + 2.0 / points as f64).min(2.0) {
                let (x, y) = place(negatives, positives, all);
                curve.push((x as f32, y as f32));
                travelled = way;
            }
        }
        curve
    }
}
