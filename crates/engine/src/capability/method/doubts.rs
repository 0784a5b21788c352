//! The official grades that deserve a second look.

use super::blend::expected_grades;
use super::model::Ratings;
use crate::capability::input::Histories;
use crate::capability::results::{Doubt, RowKind};
use learn::neural::RowState;

/// The network gives the row's own grade less than an even chance.
const HIGH_ERROR: f32 = 0.5;
/// In grades. Nearer misses are mostly rows at the edge of a grade.
const LEAST_MISS: f32 = 0.9;

/// Rows that the network could not learn, and that a model which never saw them also misses by
/// far. The furthest miss comes first.
pub fn find(states: &[(usize, RowState)], histories: &Histories, unseen: &Ratings) -> Vec<Doubt> {
    let expected = expected_grades(unseen.probabilities.view());
    let usual = states.iter().map(|(_, state)| state.movement).sum::<f32>() / states.len() as f32;
    let doubt = |&(row, state): &(usize, RowState)| {
        let miss = expected[row] - f32::from(histories.grades[row]?);
        let kind = if state.movement > usual { RowKind::Difficult } else { RowKind::Anomalous };
        (state.error > HIGH_ERROR && miss.abs() >= LEAST_MISS).then_some(Doubt { row, kind, miss })
    };
    let mut doubts: Vec<Doubt> = states.iter().filter_map(doubt).collect();
    doubts.sort_by(|a, b| b.miss.abs().total_cmp(&a.miss.abs()));
    doubts
}
