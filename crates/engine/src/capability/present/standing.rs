//! Where a unit stands in one period.

use crate::capability::results::low_limit;
use crate::capability::{Period, Results};
use learn::Class;
use serde::Serialize;

/// A row that gives less than this share of the indicators is flagged.
pub(crate) const LITTLE_DATA: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Trend {
    Down,
    Steady,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub row: usize,
    pub official: Option<Class>,
    pub rated: Class,
    /// The probability of `rated`.
    pub confidence: f32,
    pub known_share: f32,
    /// Against the unit's period before, if it has one.
    pub trend: Option<Trend>,
}

impl Standing {
    /// Whether most of the row's indicators were filled in.
    pub fn has_little_data(&self) -> bool {
        f64::from(self.known_share) < LITTLE_DATA
    }

    /// The official grade where there is one, else the model's.
    pub fn grade(&self) -> Class {
        self.official.unwrap_or(self.rated)
    }
}

impl Results {
    pub fn history(
        &self,
        unit: usize,
    ) -> impl DoubleEndedIterator<Item = Standing> + ExactSizeIterator + '_ {
        self.histories.rows_of(unit).map(move |row| self.standing(unit, row))
    }

    pub fn latest(&self, unit: usize) -> Standing {
        self.standing(unit, self.histories.rows_of(unit).end - 1)
    }

    pub fn standing(&self, unit: usize, row: usize) -> Standing {
        let trend = || match self.grade_of(row).cmp(&self.grade_of(row - 1)) {
            std::cmp::Ordering::Less => Trend::Down,
            std::cmp::Ordering::Equal => Trend::Steady,
            std::cmp::Ordering::Greater => Trend::Up,
        };
        Standing {
            row,
            official: self.histories.grades[row],
            rated: self.ratings.grades[row],
            confidence: self.ratings.confidence(row),
            known_share: self.known_shares[row],
            trend: (row > self.histories.rows_of(unit).start).then(trend),
        }
    }

    /// The row's official grade where there is one, else the model's.
    pub fn grade_of(&self, row: usize) -> Class {
        self.histories.grades[row].unwrap_or(self.ratings.grades[row])
    }

    pub fn grade_name(&self, grade: Class) -> &str {
        &self.grades[usize::from(grade)]
    }

    pub fn period_of(&self, row: usize) -> &Period {
        &self.periods[self.histories.periods[row] as usize]
    }

    pub fn has_history(&self) -> bool {
        self.periods.len() > 1
    }

    /// The lowest grade that does not count as low.
    pub fn pass_grade(&self) -> Class {
        low_limit(self.grades.len()) as Class
    }
}
