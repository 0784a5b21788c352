//! Dynamic time warping.

use ndarray::ArrayView2;

/// The least sum of Euclidean distances along an alignment of two sequences of rows.
///
/// ```
/// let (early, late) = (ndarray::array![[0.0], [5.0], [5.0]], ndarray::array![[0.0], [0.0], [6.0]]);
/// assert_eq!(learn::warp::warped_distance(early.view(), late.view()), 2.0);
/// ```
pub fn warped_distance(first: ArrayView2<f32>, second: ArrayView2<f32>) -> f32 {
    let mut costs = vec![f32::INFINITY; second.nrows() + 1];
    costs[0] = 0.0;
    for step in first.outer_iter() {
        let mut diagonal = std::mem::replace(&mut costs[0], f32::INFINITY);
        for (at, other) in second.outer_iter().enumerate() {
            let squares: f32 = step.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum();
            let cost = squares.sqrt() + diagonal.min(costs[at]).min(costs[at + 1]);
            diagonal = std::mem::replace(&mut costs[at + 1], cost);
        }
    }
    costs[second.nrows()]
}
