//! SMOTE (Chawla and others, 2002) and its relatives: new rows between a row and one of its five
//! nearest of the same class. Categories take the vote of those five, as in SMOTENC. If all columns
//! are categories, nearness is by the value difference metric, as in SMOTEN.

use super::{Pool, Refusal, Remark};
use crate::link::normalize_rows;
use crate::neighbors::Wanted;
use crate::preprocess::ColumnKind;
use ndarray::Array2;
use rand::RngExt;

const NEIGHBORS: usize = 5;
const BORDER_NEIGHBORS: usize = 10;

/// Which rows the new ones are made from.
#[derive(Clone, Copy, PartialEq)]
pub enum Seeds {
    All,
    /// Borderline-SMOTE (Han, Wang and Mao, 2005): rows with half or more strangers near, but not all.
    Borderline,
    /// ADASYN (He and others, 2008): each row in proportion to the strangers near it.
    Adaptive,
}

pub async fn grow(pool: &mut Pool<'_>, seeds: Seeds) -> Result<(), Refusal> {
    let originals = pool.all_rows();
    let shares = class_shares(pool);
    for (rows, count) in pool.shortfalls() {
        let class = pool.labels[rows[0]];
        if rows.len() == 1 {
            return Err(Refusal::LoneRow { class });
        } else if rows.len() <= NEIGHBORS {
            pool.remarks.push(Remark::FewerNeighbors { class, neighbors: rows.len() - 1 });
        }
        let places = |rows: &[usize]| {
            shares
                .as_ref()
                .map_or_else(|| pool.places(rows), |shares| by_value_difference(pool, shares, rows))
        };
        let neighbors = pool.neighbors_by(&rows, &rows, Wanted::Nearest(NEIGHBORS), places).await?;
        for at in choose_seeds(pool, seeds, &rows, &originals, count).await? {
            let voters: Vec<usize> = neighbors[at].iter().map(|&(_, row)| row as usize).collect();
            let (row, partner, step) = (
                rows[at],
                voters[pool.random.random_range(0..voters.len())],
                pool.random.random::<f32>(),
            );
            pool.add(row, &voters, |column| column[row] + step * (column[partner] - column[row]));
        }
    }
    Ok(())
}

/// Places in `rows`, one for each new row.
async fn choose_seeds(
    pool: &mut Pool<'_>,
    seeds: Seeds,
    rows: &[usize],
    originals: &[usize],
    count: usize,
) -> Result<Vec<usize>, Refusal> {
    // A row stands in the urn once for each chance that it has.
    let mut urn = Vec::new();
    if seeds != Seeds::All {
        let wanted =
            Wanted::Nearest(if seeds == Seeds::Borderline { BORDER_NEIGHBORS } else { NEIGHBORS });
        for (at, found) in pool.neighbors(rows, originals, wanted).await?.iter().enumerate() {
            let strangers = pool.strangers(rows[at], found);
            let is_on_border = 2 * strangers >= found.len() && strangers < found.len();
            urn.extend(std::iter::repeat_n(
                at,
                if seeds == Seeds::Borderline { usize::from(is_on_border) } else { strangers },
            ));
        }
        if urn.is_empty() {
            pool.remarks.push(Remark::NoBorder { class: pool.labels[rows[0]] });
        } else if seeds == Seeds::Adaptive {
            return Ok((0..count)
                .map(|made| urn[(made as u64 * urn.len() as u64 / count as u64) as usize])
                .collect());
        }
    }
    if urn.is_empty() {
        urn.extend(0..rows.len());
    }
    Ok((0..count).map(|_| urn[pool.random.random_range(0..urn.len())]).collect())
}

/// If every column is a category: for each column, the share of each class at each level.
fn class_shares(pool: &Pool) -> Option<Vec<Array2<f32>>> {
    let classes = pool.counts().len();
    let shares = pool.features.columns().into_iter().zip(pool.kinds).map(|(column, kind)| {
        let ColumnKind::Category { levels } = *kind else { return None };
        let mut counts = Array2::zeros((usize::from(levels), classes));
        column
            .iter()
            .zip(&pool.labels)
            .for_each(|(&level, &label)| counts[[level as usize, usize::from(label)]] += 1.0);
        Some(normalize_rows(counts))
    });
    shares.collect()
}

/// Puts each level at its class shares. For two classes, this orders rows exactly as the metric does.
fn by_value_difference(pool: &Pool, shares: &[Array2<f32>], rows: &[usize]) -> Array2<f32> {
    let classes = shares[0].ncols();
    Array2::from_shape_fn((rows.len(), shares.len() * classes), |(at, place)| {
        shares[place / classes]
            [[pool.features[[rows[at], place / classes]] as usize, place % classes]]
    })
}
