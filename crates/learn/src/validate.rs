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

/// Cuts the map into `2^cuts` blocks of about equal count, and gives each place's block. Each cut
/// is across the longer side. Places at one spot stay together, as do those with no position.
///
/// ```
/// let places = [(0.0, 0.0), (9.0, 1.0), (1.0, 0.0), (8.0, 0.0)];
/// assert_eq!(learn::validate::spatial_blocks(&places, 1), [0, 1, 0, 1]);
/// ```
pub fn spatial_blocks(places: &[(f64, f64)], cuts: u32) -> Vec<u32> {
    let mut blocks: Vec<Vec<usize>> =
        vec![(0..places.len()).filter(|&row| !(places[row].0 + places[row].1).is_nan()).collect()];
    for _ in 0..cuts {
        let halves = blocks.into_iter().filter(|rows| !rows.is_empty()).flat_map(|rows| {
            let along = |row: usize, is_x: bool| if is_x { places[row].0 } else { places[row].1 };
            let sorted = |is_x: bool| {
                let mut values: Vec<f64> = rows.iter().map(|&row| along(row, is_x)).collect();
                values.sort_unstable_by(f64::total_cmp);
                values
            };
            let (xs, ys, last) = (sorted(true), sorted(false), rows.len() - 1);
            let is_x = xs[last] - xs[0] >= ys[last] - ys[0];
            let middle = if is_x { xs[last / 2] } else { ys[last / 2] };
            <[Vec<usize>; 2]>::from(rows.iter().partition(|&&row| along(row, is_x) <= middle))
        });
        blocks = halves.collect();
    }
    let mut block_of = vec![blocks.len() as u32; places.len()];
    (0..)
        .zip(blocks)
        .for_each(|(block, rows)| rows.into_iter().for_each(|row| block_of[row] = block));
    block_of
}

/// A random `share` of the rows of each class, in rising order. A class of two or more rows is on
/// both sides.
pub fn hold_out(labels: &[Class], classes: usize, share: f64, seed: u64) -> Vec<usize> {
    let mut random = seeded(seed);
    let mut held = Vec::new();
    for class in 0..classes {
        let mut rows: Vec<usize> =
            (0..labels.len()).filter(|&row| usize::from(labels[row]) == class).collect();
        rows.shuffle(&mut random);
        held.extend(rows.iter().take(
            ((rows.len() as f64 * share).round() as usize).max(1).min(rows.len().saturating_sub(1)),
        ));
    }
    held.sort_unstable();
    held
}
