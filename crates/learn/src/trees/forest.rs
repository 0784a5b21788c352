//! Trees that are grown apart and averaged: one tree, random forests, extra trees and bagging.

use super::best_split::{Limits, grow_cart};
use super::grow::{ColumnDraw, grow};
use super::random_split::RandomSplitter;
use super::tree::{Forest, Link};
use crate::Dataset;
use crate::random::{Random, part_seed, seeded};
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// Which rows a tree sees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Draw {
    All,
    Bootstrap,
    /// From every class, with replacement, as many rows as the rarest has.
    BalancedBootstrap,
    /// From every class, without replacement, up to `times` as many rows as the rarest has.
    Undersample {
        times: usize,
    },
}

impl Draw {
    /// The rows that were drawn, sorted by class, and every row's weight.
    pub(super) fn draw(self, data: &Dataset, random: &mut Random) -> (Vec<u32>, Vec<f32>) {
        let by_class = data.rows_by_class();
        let rarest = by_class.iter().map(Vec::len).filter(|&count| count > 0).min().unwrap_or(0);
        let mut weights = vec![0.0; data.labels.len()];
        let mut count = |row: u32| {
            weights[row as usize] += data.class_weights[usize::from(data.labels[row as usize])]
        };
        let present = by_class.iter().filter(|rows| !rows.is_empty());
        match self {
            Self::All => present.flatten().copied().for_each(count),
            Self::Bootstrap => data
                .labels
                .iter()
                .for_each(|_| count(random.random_range(0..data.labels.len() as u32))),
            Self::BalancedBootstrap => present.for_each(|rows| {
                (0..rarest).for_each(|_| count(rows[random.random_range(0..rows.len())]))
            }),
            Self::Undersample { times } => {
                present.for_each(|rows| {
                    rand::seq::index::sample(random, rows.len(), rows.len().min(times * rarest))
                        .into_iter()
                        .for_each(|at| count(rows[at]))
                });
            }
        }
        (
            by_class.iter().flatten().copied().filter(|&row| weights[row as usize] > 0.0).collect(),
            weights,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cuts {
    /// The best cut of each column tried, on the rows of a draw, until leaves are pure.
    Best(Draw),
    /// One random cut of each column tried, on all rows. `is_ordered` says that classes have an order.
    Random { smallest_leaf: usize, is_ordered: bool },
    /// The best cuts, on all rows, down to a depth.
    Shallow { depth: u32, smallest_leaf: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ForestSettings {
    pub trees: usize,
    pub cuts: Cuts,
    /// Tries every column at each node, and not the square root of their number.
    pub tries_all_columns: bool,
}

impl ForestSettings {
    pub fn fit(&self, data: &Dataset, seed: u64) -> Forest {
        let count = data.features.ncols();
        let mut forest = Forest::new(data, Link::Mean);
        for tree in 0..self.trees {
            let mut columns = ColumnDraw::new(
                count,
                if self.tries_all_columns { count } else { count.isqrt() },
                seeded(part_seed(seed, tree)),
            );
            forest.trees.push(match self.cuts {
                Cuts::Best(draw) => {
                    let (rows, weights) = draw.draw(data, &mut columns.random);
                    grow_cart(data, rows, &weights, columns, Limits::NONE, &mut forest.gains)
                }
                Cuts::Shallow { depth, smallest_leaf } => {
                    let (rows, weights) = Draw::All.draw(data, &mut columns.random);
                    grow_cart(
                        data,
                        rows,
                        &weights,
                        columns,
                        Limits { depth, smallest_leaf },
                        &mut forest.gains,
                    )
                }
                Cuts::Random { smallest_leaf, is_ordered } => {
                    let (binned, labels, class_weights) =
                        (data.binned(), &data.labels, &data.class_weights);
                    let mut splitter = RandomSplitter {
                        binned,
                        labels,
                        class_weights,
                        smallest_leaf,
                        is_ordered,
                        columns,
                        bins: Vec::new(),
                    };
                    grow(
                        binned,
                        data.rows_by_class().concat(),
                        &mut splitter,
                        None,
                        &mut forest.gains,
                    )
                }
            });
        }
        forest
    }
}
