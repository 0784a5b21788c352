//! Newton's method with step halving, for smooth convex losses with few parameters.

use ndarray::{Array1, Array2, ArrayView2, Axis, aview1, s};

const MOST_STEPS: usize = 40;
const MOST_HALVINGS: usize = 20;

pub(super) trait Convex {
    /// Infinite where the parameters are not allowed.
    fn loss(&self, parameters: &Array1<f64>) -> f64;
    /// The gradient and the Hessian.
    fn derivatives(&self, parameters: &Array1<f64>) -> (Array1<f64>, Array2<f64>);
}

/// `½·Σ precision·(parameter − center)²`, plus `Σ lasso·|parameter|`.
pub(super) struct Penalty {
    pub center: Array1<f64>,
    pub precision: Array1<f64>,
    pub lasso: Option<Array1<f64>>,
}

/// Minimises the loss plus the penalty, starting from the penalty's center.
pub(super) fn minimize(
    problem: &impl Convex,
    Penalty { center, precision, lasso }: &Penalty,
) -> Array1<f64> {
    let penalized = |at: &Array1<f64>| {
        problem.loss(at)
            + 0.5 * (at - center).pow2().dot(precision)
            + lasso.as_ref().map_or(0.0, |lasso| at.abs().dot(lasso))
    };
    let mut parameters = center.clone();
    let mut loss = penalized(&parameters);
    for _ in 0..MOST_STEPS {
        let (mut gradient, mut hessian) = problem.derivatives(&parameters);
        gradient += &((&parameters - center) * precision);
        hessian.diag_mut().scaled_add(1.0, precision);
        let step = match lasso {
            Some(lasso) => lasso_step(&hessian, gradient, &parameters, lasso),
            None => solve_factored(&cholesky(hessian), gradient),
        };
        let mut trials = (0..MOST_HALVINGS).map(|halvings| {
            let trial = &parameters - &(&step / f64::from(1 << halvings));
            (penalized(&trial), trial)
        });
        let Some((better_loss, better)) = trials.find(|(trial_loss, _)| *trial_loss <= loss) else {
            break;
        };
        let gain = loss - better_loss;
        (loss, parameters) = (better_loss, better);
        if gain < 1e-5 * (1.0 + loss.abs()) {
            break;
        }
    }
    parameters
}

/// Minimises the quadratic model plus the L1 penalty by coordinate descent, and gives the way back
/// from that point to `parameters`.
fn lasso_step(
    hessian: &Array2<f64>,
    mut gradient: Array1<f64>,
    parameters: &Array1<f64>,
    lasso: &Array1<f64>,
) -> Array1<f64> {
    const MOST_SWEEPS: usize = 500;
    let mut target = parameters.clone();
    for _ in 0..MOST_SWEEPS {
        let mut largest_move: f64 = 0.0;
        for at in 0..target.len() {
            let free = target[at] - gradient[at] / hessian[[at, at]];
            let shrunk = free.signum() * (free.abs() - lasso[at] / hessian[[at, at]]).max(0.0);
            gradient.scaled_add(shrunk - target[at], &hessian.row(at));
            largest_move = largest_move.max((shrunk - target[at]).abs());
            target[at] = shrunk;
        }
        if largest_move < 1e-7 {
            break;
        }
    }
    parameters - target
}

/// `Xᵀ·diag(weights)·X`, a block of rows at a time.
#[inline(never)]
pub(super) fn weighted_gram(features: ArrayView2<f32>, weights: &[f32]) -> Array2<f64> {
    const BLOCK: usize = 1024;
    const BAND: usize = 48;
    let columns = features.ncols();
    let mut gram = Array2::<f64>::zeros((columns, columns));
    for (rows, weights) in features.axis_chunks_iter(Axis(0), BLOCK).zip(weights.chunks(BLOCK)) {
        let weighted = &rows * &aview1(weights).insert_axis(Axis(1));
        // It is symmetric, so only the lower half is worked out, a band at a time.
        for first in (0..columns).step_by(BAND) {
            let end = columns.min(first + BAND);
            let band = weighted.slice(s![.., first..end]).t().dot(&rows.slice(s![.., ..end]));
            gram.slice_mut(s![first..end, ..end])
                .zip_mut_with(&band, |sum, &part| *sum += f64::from(part));
        }
    }
    Array2::from_shape_fn((columns, columns), |(row, column)| {
        gram[[row.max(column), row.min(column)]]
    })
}

/// The lower triangle of the result is the factor of a positive definite matrix.
pub(super) fn cholesky(mut matrix: Array2<f64>) -> Array2<f64> {
    let size = matrix.nrows();
    for row in 0..size {
        for column in 0..=row {
            let rest = matrix[[row, column]]
                - matrix.slice(s![row, ..column]).dot(&matrix.slice(s![column, ..column]));
            matrix[[row, column]] =
                if column == row { rest.max(1e-9).sqrt() } else { rest / matrix[[column, column]] };
        }
    }
    matrix
}

/// Solves `A·x = vector`, where `matrix` is the [`cholesky`] factor of A.
pub(super) fn solve_factored(matrix: &Array2<f64>, mut vector: Array1<f64>) -> Array1<f64> {
    let size = vector.len();
    for row in 0..size {
        vector[row] = (vector[row] - matrix.slice(s![row, ..row]).dot(&vector.slice(s![..row])))
            / matrix[[row, row]];
    }
    for row in (0..size).rev() {
        vector[row] = (vector[row]
            - matrix.slice(s![row + 1.., row]).dot(&vector.slice(s![row + 1..])))
            / matrix[[row, row]];
    }
    vector
}
