//! Metrics of scores: how well they put one class ahead of the rest.

use super::ratio;

/// One point of a curve.
pub type Rates = (f32, f32);

/// Rows sorted by score once, so that many weightings of them are cheap to measure.
pub struct Ranking {
    /// Highest score first.
    entries: Vec<Entry>,
}

struct Entry {
    score: f32,
    row: u32,
    is_positive: bool,
}

impl Ranking {
    /// Takes each row's score, and whether it belongs to the class.
    pub fn new(rows: impl IntoIterator<Item = (f32, bool)>) -> Self {
        let mut entries: Vec<Entry> = (0..)
            .zip(rows)
            .map(|(row, (score, is_positive))| Entry { score, row, is_positive })
            .collect();
        entries.sort_unstable_by(|a, b| b.score.total_cmp(&a.score));
        Self { entries }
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

    /// False and true positive rates from (0, 0) to (1, 1), thinned to about `points` points.
    /// Empty unless both sides have a row.
    pub fn roc_curve(&self, points: usize) -> Vec<Rates> {
        let Some((negatives, positives)) =
            self.totals(|_| 1.0).last().filter(|totals| totals.0 * totals.1 > 0.0)
        else {
            return Vec::new();
        };
        let mut curve = vec![(0.0, 0.0)];
        let mut travelled = 0.0;
        for totals in self.totals(|_| 1.0) {
            let (x, y) = (totals.0 / negatives, totals.1 / positives);
            if x + y >= (travelled + 2.0 / points as f64).min(2.0) {
                curve.push((x as f32, y as f32));
                travelled = x + y;
            }
        }
        curve
    }
}
