//! Principal components, by power iteration with deflation.

use ndarray::{Array1, Array2, ArrayView2, Axis, s};
use std::ops::Range;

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
    let centered = centered(table);
    centered.dot(&directions(centered.clone(), count))
}

/// The rows' coordinates along the eigenvectors of the mean of the groups' covariance matrices.
///
/// ```
/// let table = ndarray::array![[0.0, 0.0], [0.0, 2.0], [90.0, 0.0], [90.0, 2.0]];
/// let scores = learn::preprocess::common_components(table.view(), &[0..2, 2..4], 1);
/// assert!((scores[[0, 0]] - scores[[2, 0]]).abs() < 1e-4 && scores[[0, 0]].abs() > 0.99);
/// ```
pub fn common_components(
    table: ArrayView2<f32>,
    groups: &[Range<u32>],
    count: usize,
) -> Array2<f32> {
    let mut within = Array2::zeros(table.dim());
    for group in groups.iter().filter(|group| group.len() > 1) {
        let rows = s![group.start as usize..group.end as usize, ..];
        within
            .slice_mut(rows)
            .assign(&(centered(table.slice(rows)) / (group.len() as f32 - 1.0).sqrt()));
    }
    centered(table).dot(&directions(within, count))
}

fn centered(table: ArrayView2<f32>) -> Array2<f32> {
    table.mean_axis(Axis(0)).map_or_else(|| table.to_owned(), |mean| &table - &mean)
}

/// The leading eigenvectors of the rows' scatter, as columns.
fn directions(mut rest: Array2<f32>, count: usize) -> Array2<f32> {
    let mut directions = Array2::zeros((rest.ncols(), count));
    // Beyond the table's width, all that is left to find is rounding error.
    for mut found in directions.columns_mut().into_iter().take(rest.ncols()) {
        let scatter = rest.t().dot(&rest).mapv(f64::from);
        // An uneven start, since an even one is at right angles to any contrast of two columns.
        let mut direction =
            Array1::from_shape_fn(rest.ncols(), |column| (column as f64 + 2.0).sqrt());
        for _ in 0..ITERATIONS {
            direction = scatter.dot(&direction);
            direction /= direction.dot(&direction).sqrt().max(f64::MIN_POSITIVE);
        }
        let direction = direction.mapv(|weight| weight as f32);
        found.assign(&direction);
        rest -= &rest.dot(&direction).insert_axis(Axis(1)).dot(&direction.insert_axis(Axis(0)));
    }
    directions
}
