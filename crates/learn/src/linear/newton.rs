//! Newton's method with step halving, for smooth convex losses with few parameters.

use ndarray::{Array1, Array2, s};

const MOST_STEPS: usize = 40;
const MOST_HALVINGS: usize = 20;

pub(super) trait Convex {
    /// Infinite where the parameters are not allowed.
    fn loss(&self, parameters: &Array1<f64>) -> f64;
    /// The gradient and the Hessian.
    fn derivatives(&self, parameters: &Array1<f64>) -> (Array1<f64>, Array2<f64>);
}

/// Minimises the loss plus `½·Σ precision·(parameter − center)²`, starting from `center`.
pub(super) fn minimize(
    problem: &impl Convex,
    center: &Array1<f64>,
    precision: &Array1<f64>,
) -> Array1<f64> {
    let penalized = |at: &Array1<f64>| problem.loss(at) + 0.5 * (at - center).pow2().dot(precision);
    let mut parameters = center.clone();
    let mut loss = penalized(&parameters);
    for _ in 0..MOST_STEPS {
        let (mut gradient, mut hessian) = problem.derivatives(&parameters);
        gradient += &((&parameters - center) * precision);
        hessian.diag_mut().scaled_add(1.0, precision);
        let step = solve_positive_definite(hessian, gradient);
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

/// Solves `matrix·x = vector` by Cholesky factorisation.
fn solve_positive_definite(mut matrix: Array2<f64>, mut vector: Array1<f64>) -> Array1<f64> {
    let size = vector.len();
    for row in 0..size {
        for column in 0..=row {
            let rest = matrix[[row, column]]
                - matrix.slice(s![row, ..column]).dot(&matrix.slice(s![column, ..column]));
            matrix[[row, column]] =
                if column == row { rest.max(1e-9).sqrt() } else { rest / matrix[[column, column]] };
        }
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
