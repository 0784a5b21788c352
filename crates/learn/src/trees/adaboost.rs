//! AdaBoost on stumps (SAMME; Zhu and others, 2009), and RUSBoost (Seiffert and others, 2010).
//!
//! imbalanced-learn's RUSBoost stops at the first round that is no better than chance, which is
//! often the second. Here such a round is drawn again.

use super::best_split::{Limits, grow_cart};
use super::forest::Draw;
use super::grow::ColumnDraw;
use super::tree::{Forest, Link, Tree};
use crate::random::{part_seed, seeded};
use crate::{Dataset, take_rows};
use ndarray::{Array2, ArrayView2};

const ROUNDS: usize = 50;
const MOST_ATTEMPTS: usize = 10 * ROUNDS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AdaBoostSettings {
    /// The rows that the whole booster sees.
    pub rows: Draw,
    /// Whether each stump sees only a balanced undersample of them.
    pub undersamples_rounds: bool,
}

impl AdaBoostSettings {
    pub fn fit(&self, data: &Dataset, seed: u64) -> Forest {
        let mut random = seeded(seed);
        let (rows, mut weights) = self.rows.draw(data, &mut random);
        let features = take_rows(
            data.features.view(),
            &rows.iter().map(|&row| row as usize).collect::<Vec<_>>(),
        );
        let classes = data.rows_by_class().iter().filter(|rows| !rows.is_empty()).count() as f64;
        let mut forest = Forest::new(data, Link::Softmax);
        let mut total_say = 0.0;
        for attempt in 0..if self.undersamples_rounds { MOST_ATTEMPTS } else { ROUNDS } {
            let total: f64 = rows.iter().map(|&row| f64::from(weights[row as usize])).sum();
            rows.iter().for_each(|&row| {
                weights[row as usize] = (f64::from(weights[row as usize]) / total).max(1e-15) as f32
            });
            let seen = if self.undersamples_rounds {
                Draw::Undersample { times: 1 }.draw(data, &mut random).0
            } else {
                rows.clone()
            };
            let columns = data.features.ncols();
            let mut gains = vec![0.0; columns];
            let mut stump = grow_cart(
                data,
                seen,
                &weights,
                ColumnDraw::new(columns, columns, seeded(part_seed(seed, attempt))),
                Limits { depth: 1, ..Limits::NONE },
                &mut gains,
            );
            let missed = make_voter(&mut stump, data, features.view(), &rows);
            let error: f64 = missed.iter().map(|&row| f64::from(weights[row])).sum();
            if error >= 1.0 - 1.0 / classes {
                continue;
            }
            let say = if error > 0.0 { ((1.0 - error) / error * (classes - 1.0)).ln() } else { 1.0 }
                as f32;
            missed.iter().for_each(|&row| weights[row] *= say.exp());
            stump.values.iter_mut().for_each(|vote| *vote *= say);
            let gain = gains.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            forest.gains.iter_mut().zip(gains).for_each(|(sum, own)| *sum += say * own / gain);
            forest.trees.push(stump);
            total_say += say;
            if error <= 0.0 || forest.trees.len() == ROUNDS {
                break;
            }
        }
        // With this scale, the softmax of the votes is scikit-learn's probability.
        let scale = (classes / (classes - 1.0).powi(2)) as f32 / total_say;
        forest.trees.iter_mut().flat_map(|stump| &mut stump.values).for_each(|vote| *vote *= scale);
        forest
    }
}

/// Turns each leaf into one vote for its heaviest class, and gives the rows that it gets wrong.
#[inline(never)]
fn make_voter(
    stump: &mut Tree,
    data: &Dataset,
    features: ArrayView2<f32>,
    rows: &[u32],
) -> Vec<usize> {
    for leaf in stump.values.chunks_mut(data.classes) {
        let winner = crate::decide::largest(ndarray::aview1(leaf));
        (0..).zip(leaf).for_each(|(class, vote)| *vote = f32::from(class == winner));
    }
    let mut votes = Array2::zeros((rows.len(), data.classes));
    stump.add_predictions(features, votes.view_mut());
    rows.iter()
        .enumerate()
        .filter(|&(at, &row)| votes[[at, usize::from(data.labels[row as usize])]] == 0.0)
        .map(|(_, &row)| row as usize)
        .collect()
}
