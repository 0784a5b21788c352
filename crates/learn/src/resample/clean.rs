//! Samplers that remove rows whose neighbours belong to other classes.

use super::{Pool, Refusal};
use crate::neighbors::{Found, Wanted};
use crate::{Class, class_counts};
use rand::RngExt;

const NEIGHBORS: usize = 3;

/// Tomek (1976): removes the rows of `classes` that pair off with a row of another class, each the
/// other's nearest.
pub async fn tomek(pool: &mut Pool<'_>, classes: &[Class]) -> Result<(), Refusal> {
    // Every link has an end outside the largest class, so only those rows need a full search.
    let counts = pool.counts();
    let mut smaller = pool.present();
    smaller.sort_by_key(|&class| counts[usize::from(class)]);
    smaller.pop();
    let (all, rows) = (pool.all_rows(), pool.rows_of(&smaller));
    let nearest = pool.neighbors(&rows, &all, Wanted::Nearest(1)).await?;
    let pairs =
        rows.into_iter().zip(nearest).filter(|(row, found)| pool.strangers(*row, found) > 0);
    let (rows, partners): (Vec<usize>, Vec<usize>) =
        pairs.map(|(row, found)| (row, found[0].1 as usize)).unzip();
    let replies = pool.neighbors(&partners, &all, Wanted::Nearest(1)).await?;
    let linked = (0..rows.len())
        .filter(|&at| replies[at][0].1 as usize == rows[at])
        .flat_map(|at| [rows[at], partners[at]]);
    let removed: Vec<usize> = linked.filter(|&row| classes.contains(&pool.labels[row])).collect();
    pool.remove(removed)
}

/// Edited nearest neighbours (Wilson 1972).
pub async fn edit(pool: &mut Pool<'_>, classes: &[Class]) -> Result<(), Refusal> {
    let removed = outvoted(pool, classes, pool.settings.enn_by_majority).await?;
    pool.remove(removed.into_iter().map(|(row, _)| row))
}

/// The rows of `classes` that their three neighbours disagree with, and those neighbours.
async fn outvoted(
    pool: &Pool<'_>,
    classes: &[Class],
    by_majority: bool,
) -> Result<Vec<(usize, Found)>, Refusal> {
    let rows = pool.rows_of(classes);
    let neighbors = pool.neighbors(&rows, &pool.all_rows(), Wanted::Nearest(NEIGHBORS)).await?;
    let class_count = pool.counts().len();
    let loses_vote = |row: usize, found: &Found| {
        let votes =
            class_counts(found.iter().map(|&(_, other)| pool.labels[other as usize]), class_count);
        (0..class_count).rev().max_by_key(|&class| votes[class])
            != Some(usize::from(pool.labels[row]))
    };
    Ok(rows
        .into_iter()
        .zip(neighbors)
        .filter(|(row, found)| {
            pool.strangers(*row, found) > 0 && (!by_majority || loses_vote(*row, found))
        })
        .collect())
}

/// The neighbourhood cleaning rule (Laurikkala 2001): edits the larger classes by majority, and
/// removes the neighbours that outvote a rare row. Unlike in the library, no row votes for itself.
pub async fn neighbourhoods(pool: &mut Pool<'_>) -> Result<(), Refusal> {
    let rarest = pool.rarest();
    let (rare, others): (Vec<_>, Vec<_>) = outvoted(pool, &pool.present(), true)
        .await?
        .into_iter()
        .partition(|(row, _)| pool.labels[*row] == rarest);
    let outvoters = rare
        .into_iter()
        .flat_map(|(_, found)| found)
        .map(|(_, row)| row as usize)
        .filter(|&row| pool.labels[row] != rarest);
    let removed: Vec<usize> = others.into_iter().map(|(row, _)| row).chain(outvoters).collect();
    pool.remove(removed)
}

/// One-sided selection (Kubat and Matwin, 1997): keeps one random row of each larger class and
/// those that lie nearer to a rare row than to it, then removes Tomek links.
pub async fn one_sided(pool: &mut Pool<'_>) -> Result<(), Refusal> {
    let (larger, rare) = (pool.larger_classes(), pool.rows_of(&[pool.rarest()]));
    let mut kept = Vec::new();
    for &class in &larger {
        let mut rows = pool.rows_of(&[class]);
        let seed = rows.remove(pool.random.random_range(0..rows.len()));
        let mut store = rare.clone();
        store.insert(store.partition_point(|&row| row < seed), seed);
        let nearest = pool.neighbors(&rows, &store, Wanted::Nearest(1)).await?;
        kept.extend(
            rows.into_iter()
                .zip(nearest)
                .filter(|(row, found)| pool.strangers(*row, found) > 0)
                .map(|(row, _)| row)
                .chain([seed]),
        );
    }
    pool.keep_only(kept)?;
    tomek(pool, &larger).await
}
