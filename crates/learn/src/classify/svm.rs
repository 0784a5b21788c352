//! The support vector machine with an RBF kernel, at `C = 1` and scikit-learn's `gamma="scale"`.
//!
//! It is solved by sequential minimal optimisation with second-order selection (Fan, Chen and Lin,
//! 2005). Kernel rows are cached up to a fixed size, so no n × n table is held.

use crate::lanes::{self, LANES, Lanes};
use crate::link::two_classes;
use crate::{Dataset, take_rows};
use ndarray::{Array2, ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::rc::Rc;

const TOLERANCE: f32 = 1e-3;
const CACHED_VALUES: usize = 40_000_000;
const STEPS_PER_ROW: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Svm {
    vectors: Array2<f32>,
    coefficients: Vec<f32>,
    intercept: f32,
    gamma: f32,
}

impl Svm {
    /// Fits `class` against the rest.
    pub fn fit(data: &Dataset, class: usize, gamma: Option<f32>) -> Self {
        let variance = data.features.mapv(f64::from).var(0.0) as f32;
        let gamma = gamma.unwrap_or(if variance > 0.0 {
            1.0 / (variance * data.features.ncols() as f32)
        } else {
            1.0
        });
        let mut solver = Solver::new(data, class, gamma);
        let mut intercept = 0.0;
        for _ in 0..STEPS_PER_ROW * data.labels.len() {
            let (highest, lowest) = solver.step();
            intercept = highest.midpoint(lowest);
            if highest - lowest < TOLERANCE {
                break;
            }
        }
        let support: Vec<usize> =
            (0..data.labels.len()).filter(|&row| solver.coefficients[row] != 0.0).collect();
        Self {
            vectors: take_rows(data.features.view(), &support),
            coefficients: support.iter().map(|&row| solver.coefficients[row]).collect(),
            intercept,
            gamma,
        }
    }

    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        let (tiles, coefficients) =
            (tiles_of(self.vectors.view()), padded(&self.coefficients, 0.0));
        let decision = |row: ArrayView1<f32>| {
            kernel_row(&tiles, &row.to_vec(), self.gamma)
                .iter()
                .zip(&coefficients)
                .fold(Lanes::ZERO, |sum, (&kernel, &weight)| sum + kernel * weight)
        };
        two_classes(features.outer_iter().map(|row| decision(row).reduce_add() + self.intercept))
    }
}

fn padded(values: &[f32], padding: f32) -> Vec<Lanes> {
    values
        .chunks(LANES)
        .map(|chunk| {
            Lanes::from_array(std::array::from_fn(|lane| {
                chunk.get(lane).copied().unwrap_or(padding)
            }))
        })
        .collect()
}

fn tiles_of(rows: ArrayView2<f32>) -> Vec<Lanes> {
    let mut tiles = lanes::zeros(rows.nrows().div_ceil(LANES) * rows.ncols());
    (0..rows.nrows()).for_each(|row| {
        lanes::load_row(&mut tiles[row / LANES * rows.ncols()..][..rows.ncols()], row, &rows, row)
    });
    tiles
}

#[inline(never)]
fn kernel_row(tiles: &[Lanes], row: &[f32], gamma: f32) -> Vec<Lanes> {
    let kernel = |tile: &[Lanes]| {
        let distance = tile
            .iter()
            .zip(row)
            .fold(Lanes::ZERO, |sum, (&other, &own)| sum + (other - own) * (other - own));
        (distance * -gamma).fast_max(Lanes::splat(-40.0)).exp()
    };
    tiles.chunks_exact(row.len()).map(kernel).collect()
}

/// The row with the highest value, and that value.
#[inline]
fn highest(values: impl Iterator<Item = Lanes>) -> (usize, f32) {
    let (mut best, mut best_tiles, mut tile) =
        (Lanes::splat(f32::NEG_INFINITY), Lanes::ZERO, Lanes::ZERO);
    for values in values {
        let is_higher = values.simd_gt(best);
        (best, best_tiles) = (is_higher.select(values, best), is_higher.select(tile, best_tiles));
        tile += Lanes::ONE;
    }
    let lane = usize::from(crate::decide::largest(ndarray::aview1(best.as_array())));
    (best_tiles.as_array()[lane] as usize * LANES + lane, best.as_array()[lane])
}

struct Solver<'a> {
    features: ArrayView2<'a, f32>,
    tiles: Vec<Lanes>,
    gamma: f32,
    /// Each row's dual variable times its sign, and that product's bounds.
    coefficients: Vec<f32>,
    bounds: Vec<(f32, f32)>,
    /// Each row's sign less the kernel sum at it: the slope of the dual objective.
    slopes: Vec<Lanes>,
    /// 0 where a coefficient can still rise, or fall, and −∞ where it cannot.
    can_rise: Vec<Lanes>,
    can_fall: Vec<Lanes>,
    cache: Vec<Option<Rc<[Lanes]>>>,
    cached: VecDeque<usize>,
}

impl<'a> Solver<'a> {
    fn new(data: &'a Dataset, class: usize, gamma: f32) -> Self {
        let signs = data.signs(class);
        let bounds = signs
            .iter()
            .zip(data.row_weights())
            .map(|(sign, weight)| ((sign * weight).min(0.0), (sign * weight).max(0.0)))
            .collect();
        let open_if = |wanted: f32| {
            padded(
                &signs
                    .iter()
                    .map(|&sign| if sign == wanted { 0.0 } else { f32::NEG_INFINITY })
                    .collect::<Vec<_>>(),
                f32::NEG_INFINITY,
            )
        };
        Self {
            features: data.features.view(),
            tiles: tiles_of(data.features.view()),
            gamma,
            coefficients: vec![0.0; signs.len()],
            bounds,
            slopes: padded(&signs, 0.0),
            can_rise: open_if(1.0),
            can_fall: open_if(-1.0),
            cache: vec![None; signs.len()],
            cached: VecDeque::new(),
        }
    }

    fn kernel(&mut self, row: usize) -> Rc<[Lanes]> {
        if let Some(kernel) = &self.cache[row] {
            return Rc::clone(kernel);
        }
        if self.cached.len() >= CACHED_VALUES / self.cache.len() {
            self.cached.pop_front().into_iter().for_each(|oldest| self.cache[oldest] = None);
        }
        self.cached.push_back(row);
        Rc::clone(
            self.cache[row].insert(
                kernel_row(&self.tiles, &self.features.row(row).to_vec(), self.gamma).into(),
            ),
        )
    }

    /// Moves weight between the best pair of rows. Gives the highest slope of a coefficient that
    /// could rise and the lowest of one that could fall, which meet at the solution.
    #[inline(never)]
    fn step(&mut self) -> (f32, f32) {
        let (rising, top) =
            highest(self.slopes.iter().zip(&self.can_rise).map(|(&slope, &open)| slope + open));
        let bottom =
            -highest(self.slopes.iter().zip(&self.can_fall).map(|(&slope, &open)| open - slope)).1;
        if top - bottom < TOLERANCE {
            return (top.max(-1e3), bottom.min(1e3));
        }
        let first = self.kernel(rising);
        let curvature = |kernel: Lanes| ((Lanes::ONE - kernel) * 2.0).fast_max(Lanes::splat(1e-9));
        let (falling, _) = highest(self.slopes.iter().zip(&self.can_fall).zip(first.iter()).map(
            |((&slope, &open), &kernel)| {
                let lead = (Lanes::splat(top) - slope).fast_max(Lanes::ZERO);
                lead * lead / curvature(kernel) + open
            },
        ));
        let second = self.kernel(falling);
        let (tile, lane) = (falling / LANES, falling % LANES);
        let free =
            (top - self.slopes[tile].as_array()[lane]) / curvature(first[tile]).as_array()[lane];
        let amount = free
            .min(self.bounds[rising].1 - self.coefficients[rising])
            .min(self.coefficients[falling] - self.bounds[falling].0);
        self.shift(rising, amount);
        self.shift(falling, -amount);
        self.slopes
            .iter_mut()
            .zip(first.iter().zip(second.iter()))
            .for_each(|(slope, (&first, &second))| *slope -= (first - second) * amount);
        (top, bottom)
    }

    fn shift(&mut self, row: usize, amount: f32) {
        let ((low, high), moved) = (self.bounds[row], self.coefficients[row] + amount);
        // Rounding must not leave a coefficient a hair from its bound, where it would stall.
        let hair = 1e-6 * (high - low);
        let value = if moved > high - hair {
            high
        } else if moved < low + hair {
            low
        } else {
            moved
        };
        self.coefficients[row] = value;
        self.can_rise[row / LANES].as_mut_array()[row % LANES] =
            if value < high { 0.0 } else { f32::NEG_INFINITY };
        self.can_fall[row / LANES].as_mut_array()[row % LANES] =
            if value > low { 0.0 } else { f32::NEG_INFINITY };
    }
}
