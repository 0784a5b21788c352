//! The baselines: dropping rows, or repeating them, at random.

use super::{Pool, Refusal};
use rand::RngExt;
use rand::seq::IndexedRandom;

pub fn under(pool: &mut Pool) -> Result<(), Refusal> {
    let mut kept = Vec::new();
    for (rows, count) in pool.surpluses() {
        kept.extend(rows.sample(&mut pool.random, count));
    }
    pool.keep_only(kept)
}

pub fn over(pool: &mut Pool) -> Result<(), Refusal> {
    for (rows, count) in pool.shortfalls() {
        for _ in 0..count {
            let row = rows[pool.random.random_range(0..rows.len())];
            pool.add(row, &[row], |column| column[row]);
        }
    }
    Ok(())
}
