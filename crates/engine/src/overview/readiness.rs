//! Where a district stands in the rating, from the model or the index.

use crate::capability::index::show_score;
use crate::capability::{Answer, Trend, Unit};
use crate::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Readiness {
    /// The grade, or the score of an index with no grades.
    pub label: String,
    /// The grade's place and the number of grades, and whether it is official.
    pub grade: Option<(usize, usize, bool)>,
    pub trend: Option<Trend>,
    /// From 0 at the top of the scale to 1 at its foot.
    pub gap: f64,
}

impl Answer {
    pub fn units(&self) -> &[Unit] {
        match self {
            Self::Model(results) => &results.units,
            Self::Index(results) => &results.units,
        }
    }

    /// At the unit's latest period. Without an official grade, the gap is from the expected one.
    pub fn readiness(&self, unit: usize) -> Option<Readiness> {
        match self {
            Self::Model(results) => {
                let (standing, count) = (results.latest(unit), results.grades.len());
                let chances = results.ratings.probabilities.row(standing.row);
                let expected =
                    (0..).zip(chances).map(|(grade, &chance)| f64::from(grade) * f64::from(chance));
                let level = standing.official.map_or_else(|| expected.sum(), f64::from);
                Some(Readiness {
                    label: results.grade_name(standing.grade()).to_owned(),
                    grade: Some((standing.grade().into(), count, standing.official.is_some())),
                    trend: standing.trend,
                    gap: (1.0 - level / (count - 1) as f64).max(0.0),
                })
            }
            Self::Index(results) => {
                let row = results.latest_row(unit);
                let score = results.scores[row]?;
                let has_before = row > results.histories.rows_of(unit).start;
                let trend = |before: f64| match score - before {
                    0.1.. => Trend::Up,
                    ..-0.1 => Trend::Down,
                    _ => Trend::Steady,
                };
                Some(Readiness {
                    label: results.grade_name(row).map_or_else(|| show_score(score), String::from),
                    grade: None,
                    trend: has_before.then(|| results.scores[row - 1].map(trend)).flatten(),
                    gap: (1.0 - score / 10.0).max(0.0),
                })
            }
        }
    }
}

impl Readiness {
    /// A predicted grade never reads like an official one.
    pub fn in_words(&self) -> String {
        match self.grade {
            Some((.., true)) => t!("grade-official", grade = &self.label),
            Some(_) => t!("grade-predicted", grade = &self.label),
            None => t!("grade-of-index", grade = &self.label),
        }
    }
}
