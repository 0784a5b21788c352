//! Ranks within each period, and how far they move under other weights.

use super::scale::weighted_score;
use super::{IndexResults, weights};
use crate::ahp::Judgements;
use crate::capability::input::Weighting;
use learn::random::seeded;
use rand::RngExt;

const MOST_DRAWS: usize = 50;
/// Rows times draws, so that a large table gets fewer draws.
const DRAWN_ROWS: usize = 2_000_000;

/// 1 is the best. Equal scores share the better rank.
pub fn within_periods(scores: &[Option<f64>], periods: &[u32]) -> Vec<Option<u32>> {
    let scored = scores.iter().zip(periods).enumerate();
    let mut order: Vec<(u32, f64, usize)> =
        scored.filter_map(|(row, (score, &period))| Some((period, (*score)?, row))).collect();
    order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let mut ranks = vec![None; scores.len()];
    for period in order.chunk_by(|a, b| a.0 == b.0) {
        let mut rank = 1;
        for tied in period.chunk_by(|a, b| a.1 == b.1) {
            tied.iter().for_each(|&(.., row)| ranks[row] = Some(rank));
            rank += tied.len() as u32;
        }
    }
    ranks
}

/// Tries equal, entropy and CRITIC weights, and the present ones each halved to doubled at random.
pub fn ranges(results: &IndexResults, seed: u64) -> Vec<(u32, u32)> {
    let (index, mut random) = (&results.index, seeded(seed));
    let qualities = index.qualities(&results.values);
    let schemes = [Weighting::Equal, Weighting::Entropy, Weighting::Critic]
        .map(|weighting| weights::of(weighting, index, &qualities, &Judgements::default()));
    let draws = (0..(DRAWN_ROWS / qualities.nrows()).min(MOST_DRAWS)).map(|_| {
        let weights = index.indicators.iter().map(|scaled| scaled.weight);
        weights.map(|weight| weight * random.random_range(-1.0..1.0_f64).exp2()).collect()
    });
    let present = results.ranks.iter().map(|rank| rank.unwrap_or_default());
    let mut ranges: Vec<(u32, u32)> = present.map(|rank| (rank, rank)).collect();
    for weights in schemes.into_iter().chain(draws) {
        let scores: Vec<_> = qualities
            .outer_iter()
            .map(|row| weighted_score(row.iter().copied().zip(weights.iter().copied())))
            .collect();
        let ranks = within_periods(&scores, &results.histories.periods);
        for (range, rank) in ranges.iter_mut().zip(ranks) {
            *range = rank.map_or(*range, |rank| (range.0.min(rank), range.1.max(rank)));
        }
    }
    ranges
}
