//! Ridge regression for many outputs at once, which share one factorisation.

use super::newton::{cholesky, solve_factored, weighted_gram};
use ndarray::{Array1, Array2, ArrayView1, Axis};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ridge {
    means: Array1<f32>,
    /// A row for each output.
    slopes: Array2<f32>,
}

impl Ridge {
    /// Each row of `outputs` lists those that are not zero.
    pub fn fit(
        mut features: Array2<f32>,
        outputs: &[Vec<(u32, f32)>],
        count: usize,
        penalty: f64,
    ) -> Self {
        let means = features.mean_axis(Axis(0)).unwrap_or_default();
        features -= &means;
        let mut gram = weighted_gram(features.view(), &vec![1.0; features.nrows()]);
        gram.diag_mut().mapv_inplace(|square| square + penalty);
        let factor = cholesky(gram);
        let mut slopes = Array2::<f32>::zeros((count, features.ncols()));
        for (row, own) in features.rows().into_iter().zip(outputs) {
            own.iter().for_each(|&(output, value)| {
                slopes.row_mut(output as usize).scaled_add(value, &row)
            });
        }
        for mut slope in slopes.rows_mut() {
            let solved = solve_factored(&factor, slope.mapv(f64::from));
            slope.assign(&solved.mapv(|value| value as f32));
        }
        Self { means, slopes }
    }

    /// How far each output is expected to lie from its mean. NaN is taken for a column's mean.
    ///
    /// ```
    /// use ndarray::{array, aview1};
    /// let outputs = [vec![], vec![(0, 2.0)], vec![(0, 4.0)]];
    /// let ridge = learn::linear::Ridge::fit(array![[0.0], [1.0], [2.0]], &outputs, 1, 2.0);
    /// assert_eq!(ridge.departures(aview1(&[3.0])), array![2.0]);
    /// assert_eq!(ridge.departures(aview1(&[f32::NAN])), array![0.0]);
    /// ```
    pub fn departures(&self, row: ArrayView1<f32>) -> Array1<f32> {
        self.slopes
            .dot(&(&row - &self.means).mapv(|value| if value.is_nan() { 0.0 } else { value }))
    }
}
