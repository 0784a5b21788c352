//! SHAP values for any model (Lundberg and Lee, 2017).

use crate::random::seeded;
use ndarray::{Array2, ArrayView1, ArrayView2};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

/// `base` plus the contributions is `value`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub base: f64,
    pub value: f64,
    pub contributions: Vec<f64>,
}

impl Explanation {
    /// Shapley values are linear, so this explains the mean of the games.
    pub fn mean(games: &[Self]) -> Self {
        let mean = |figure: &dyn Fn(&Self) -> f64| {
            games.iter().map(figure).sum::<f64>() / games.len() as f64
        };
        let players = games.first().map_or(0, |game| game.contributions.len());
        Self {
            base: mean(&|game| game.base),
            value: mean(&|game| game.value),
            contributions: (0..players)
                .map(|player| mean(&|game| game.contributions[player]))
                .collect(),
        }
    }
}

/// Shapley values of a game, from about `budget` coalitions. `worth` values a batch of coalitions,
/// each a flag for every player.
///
/// If the budget covers every coalition the values are exact. Otherwise they come from random orders
/// of the players, each also run backwards, which is exact up to interactions of two players.
pub fn shapley(
    players: usize,
    budget: usize,
    seed: u64,
    worth: impl Fn(&[Vec<bool>]) -> Vec<f64>,
) -> Explanation {
    if players <= budget.max(1).ilog2() as usize {
        enumerate(players, worth)
    } else {
        sample(players, budget, seed, worth)
    }
}

fn enumerate(players: usize, worth: impl Fn(&[Vec<bool>]) -> Vec<f64>) -> Explanation {
    let coalitions: Vec<Vec<bool>> = (0..1_usize << players)
        .map(|mask| (0..players).map(|player| mask >> player & 1 == 1).collect())
        .collect();
    let worths = worth(&coalitions);
    // The chance that one given set of `size` others comes before a player.
    let chance = |size: usize| {
        (0..size).map(|taken| (taken + 1) as f64 / (players - 1 - taken) as f64).product::<f64>()
            / players as f64
    };
    let contribution = |player: usize| {
        let without = (0..worths.len()).filter(|mask| mask >> player & 1 == 0);
        without
            .map(|mask| {
                chance(mask.count_ones() as usize) * (worths[mask | 1 << player] - worths[mask])
            })
            .sum()
    };
    Explanation {
        base: worths[0],
        value: worths[worths.len() - 1],
        contributions: (0..players).map(contribution).collect(),
    }
}

fn sample(
    players: usize,
    budget: usize,
    seed: u64,
    worth: impl Fn(&[Vec<bool>]) -> Vec<f64>,
) -> Explanation {
    let orders = 2 * (budget / (2 * players)).max(1);
    let mut explanation = Explanation { base: 0.0, value: 0.0, contributions: vec![0.0; players] };
    let (mut order, mut random): (Vec<usize>, _) = ((0..players).collect(), seeded(seed));
    for number in 0..orders {
        if number % 2 == 0 {
            order.shuffle(&mut random)
        } else {
            order.reverse()
        }
        let mut coalitions = vec![vec![false; players]; players + 1];
        (0..players).for_each(|place| {
            coalitions[place + 1..].iter_mut().for_each(|coalition| coalition[order[place]] = true)
        });
        let worths = worth(&coalitions);
        order.iter().zip(worths.windows(2)).for_each(|(&player, pair)| {
            explanation.contributions[player] += (pair[1] - pair[0]) / orders as f64
        });
        (explanation.base, explanation.value) = (worths[0], worths[players]);
    }
    explanation
}

/// Explains `predict` at `row`, with each column a player. An absent column takes each background
/// row's value in turn.
///
/// ```
/// use ndarray::{Array1, Array2};
/// let weights = Array1::range(1.0, 13.0, 1.0);
/// let predict = |rows: ndarray::ArrayView2<f32>| rows.dot(&weights).mapv(f64::from).to_vec();
/// let found = learn::explain::explain_row(Array1::ones(12).view(), Array2::zeros((1, 12)).view(), 48, 0, predict);
/// assert_eq!(found.contributions, weights.mapv(f64::from).to_vec());
/// ```
pub fn explain_row(
    row: ArrayView1<f32>,
    background: ArrayView2<f32>,
    budget: usize,
    seed: u64,
    predict: impl Fn(ArrayView2<f32>) -> Vec<f64>,
) -> Explanation {
    let others = background.nrows();
    shapley(row.len(), budget, seed, |coalitions| {
        let cell = |(at, column): (usize, usize)| {
            if coalitions[at / others][column] {
                row[column]
            } else {
                background[[at % others, column]]
            }
        };
        let mixed = Array2::from_shape_fn((coalitions.len() * others, row.len()), cell);
        predict(mixed.view())
            .chunks(others)
            .map(|values| values.iter().sum::<f64>() / others as f64)
            .collect()
    })
}
