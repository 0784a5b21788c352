//! NearMiss (Mani and Zhang, 2003): keeps the rows of larger classes by their distance to the rarest.

use super::{Pool, Refusal};
use crate::neighbors::Wanted;

const NEIGHBORS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    /// Nearest to their three nearest rare rows.
    One,
    /// Nearest to their three farthest rare rows.
    Two,
    /// Of each rare row's three nearest, the farthest from their own three nearest rare rows.
    Three,
}

pub async fn keep(pool: &mut Pool<'_>, version: Version) -> Result<(), Refusal> {
    let rare = pool.rows_of(&[pool.rarest()]);
    let mut kept = Vec::new();
    for (mut rows, count) in pool.surpluses() {
        if version == Version::Three {
            rows = pool
                .neighbors(&rare, &rows, Wanted::Nearest(NEIGHBORS))
                .await?
                .concat()
                .into_iter()
                .map(|(_, row)| row as usize)
                .collect();
            rows.sort_unstable();
            rows.dedup();
        }
        let wanted = if version == Version::Two {
            Wanted::Farthest(NEIGHBORS)
        } else {
            Wanted::Nearest(NEIGHBORS)
        };
        let sign = if version == Version::Three { -1.0 } else { 1.0 };
        let distances = pool.neighbors(&rows, &rare, wanted).await?.into_iter().map(|found| {
            sign * found.iter().map(|&(squared, _)| f64::from(squared).sqrt()).sum::<f64>()
        });
        let mut ranked: Vec<(f64, usize)> = distances.zip(rows).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        kept.extend(ranked.into_iter().take(count).map(|(_, row)| row));
    }
    pool.keep_only(kept)
}
