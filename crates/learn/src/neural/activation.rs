//! The functions between layers.

use crate::lanes::Lanes;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activation {
    Relu,
    Tanh,
    Sigmoid,
}

impl Activation {
    #[inline]
    pub(super) fn apply(self, tile: &mut [Lanes]) {
        match self {
            Self::Relu => tile.iter_mut().for_each(|x| *x = x.fast_max(Lanes::ZERO)),
            Self::Tanh => tile.iter_mut().for_each(|x| *x = sigmoid(*x + *x) * 2.0 - Lanes::ONE),
            Self::Sigmoid => tile.iter_mut().for_each(|x| *x = sigmoid(*x)),
        }
    }

    /// Turns the gradient at `outputs` into the gradient before the activation.
    #[inline]
    pub(super) fn backward(self, outputs: &[Lanes], gradient: &mut [Lanes]) {
        let pairs = gradient.iter_mut().zip(outputs);
        match self {
            Self::Relu => pairs.for_each(|(delta, y)| *delta &= y.simd_gt(Lanes::ZERO)),
            Self::Tanh => pairs.for_each(|(delta, &y)| *delta *= Lanes::ONE - y * y),
            Self::Sigmoid => pairs.for_each(|(delta, &y)| *delta *= y * (Lanes::ONE - y)),
        }
    }
}

/// `exp`, kept clear of infinity and of subnormal numbers, which are slow in WebAssembly.
#[inline]
fn bounded_exp(x: Lanes) -> Lanes {
    x.fast_max(Lanes::splat(-30.0)).fast_min(Lanes::splat(30.0)).exp()
}

#[inline]
fn sigmoid(x: Lanes) -> Lanes {
    Lanes::ONE / (Lanes::ONE + bounded_exp(-x))
}

/// Turns logits into probabilities, none of which is exactly 0.
#[inline]
pub(super) fn softmax(tile: &mut [Lanes]) {
    let largest = tile.iter().fold(Lanes::splat(f32::MIN), |largest, &x| largest.fast_max(x));
    let mut total = Lanes::ZERO;
    for x in tile.iter_mut() {
        *x = bounded_exp(*x - largest);
        total += *x;
    }
    let scale = Lanes::ONE / total;
    tile.iter_mut().for_each(|x| *x *= scale);
}
