//! Principal components, by power iteration with deflation.

use ndarray::{Array1, Array2, ArrayView2, Axis};

const ITERATIONS: usize = 200;

/// The rows' coordinates along their first `count` principal components. A component that does
/// not exist is all zeros.
///
/// ```
/// let line = ndarray::array![[0.0, 0.0], [3.0, 4.0], [6.0, 8.0]];
/// let scores = learn::preprocess::principal_components(line.view(), 2);
/// assert!((scores[[2, 0]].abs() - 5.0).abs() < 1e-4 && scores[[2, 1]].abs() < 1e-4);
/// ```
pub fn principal_components(table: ArrayView2<f32>, count: usize) -> Array2<f32> {
    let mut scores = Array2::zeros((table.nrows(), count));
    let Some(mean) = table.mean_axis(Axis(0)) else {
        return scores;
    };
    let mut rest = &table - &mean;
    for mut score in scores.columns_mut() {
        let scatter = rest.t().dot(&rest).mapv(f64::from);
        // An uneven start, since an even one is at right angles to any contrast of two columns.
        let mut direction =
            Array1::from_shape_fn(table.ncols(), |column| (column as f64 + 2.0).sqrt());
        for _ in 0..ITERATIONS {
            direction = scatter.dot(&direction);
            direction /= direction.dot(&direction).sqrt().max(f64::MIN_POSITIVE);
        }
        let direction = direction.mapv(|weight| weight as f32);
        score.assign(&rest.dot(&direction));
        rest -= &score.view().insert_axis(Axis(1)).dot(&direction.insert_axis(Axis(0)));
    }
    scores
}
