//! Seeded random numbers that are the same natively and in WebAssembly.

use rand::{RngExt, SeedableRng};

pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// The seed of the `part`th piece of a job, so that pieces can run in any order on any worker.
pub fn part_seed(seed: u64, part: usize) -> u64 {
    let mixed: u64 = seeded(seed).random();
    seeded(mixed.wrapping_add(part as u64)).random()
}

/// Up to `count` different numbers below `total`, in rising order.
pub fn sample_sorted(total: usize, count: usize, seed: u64) -> Vec<usize> {
    if count >= total {
        return (0..total).collect();
    }
    let mut sample = rand::seq::index::sample(&mut seeded(seed), total, count).into_vec();
    sample.sort_unstable();
    sample
}
