//! Splitting rows into folds.

use crate::random::seeded;
use crate::{Class, class_counts};
use rand::seq::SliceRandom;

/// Each row's fold. A group is never split, and every class is spread as evenly as that allows.
///
/// There are fewer than `folds` folds if there are fewer groups.
///
/// ```
/// let folds = learn::validate::group_folds(&[7, 7, 2, 5], &[0, 1, 0, 1], 2, 5, 0);
/// assert_eq!(folds[0], folds[1]);
/// assert_eq!(folds.iter().max(), Some(&2));
/// ```
pub fn group_folds(
    groups: &[u32],
    labels: &[Class],
    classes: usize,
    folds: usize,
    seed: u64,
) -> Vec<u8> {
    let totals = class_counts(labels.iter().copied(), classes);
    let mut rows: Vec<usize> = (0..groups.len()).collect();
    rows.sort_by_key(|&row| groups[row]);
    // A group's load is the share of each class that it holds.
    let mut loads: Vec<(&[usize], Vec<f64>)> = rows
        .chunk_by(|&a, &b| groups[a] == groups[b])
        .map(|members| {
            let counts = class_counts(members.iter().map(|&row| labels[row]), classes);
            (
                members,
                counts
                    .iter()
                    .zip(&totals)
                    .map(|(&count, &total)| count as f64 / total.max(1) as f64)
                    .collect(),
            )
        })
        .collect();
    loads.shuffle(&mut seeded(seed));
    // The heaviest go first, while there is still room to even them out.
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    loads.sort_by(|a, b| dot(&b.1, &b.1).total_cmp(&dot(&a.1, &a.1)));

    let mut held = vec![(vec![0.0; classes], 0_usize); folds.min(loads.len())];
    let mut fold_of = vec![0; groups.len()];
    for (members, load) in loads {
        let emptiest = held.iter_mut().enumerate().min_by(|(_, a), (_, b)| {
            dot(&a.0, &load).total_cmp(&dot(&b.0, &load)).then(a.1.cmp(&b.1))
        });
        let Some((fold, (shares, size))) = emptiest else { break };
        shares.iter_mut().zip(load).for_each(|(share, added)| *share += added);
        *size += members.len();
        members.iter().for_each(|&row| fold_of[row] = fold as u8);
    }
    fold_of
}
