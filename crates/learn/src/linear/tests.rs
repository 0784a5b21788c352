use super::newton::Convex;
use super::*;
use crate::Examples;
use crate::random::seeded;
use ndarray::{Array1, Array2, Array3, array};
use rand::RngExt;

fn assert_derivatives_match_differences(problem: &impl Convex, at: &Array1<f64>) {
    let (gradient, hessian) = problem.derivatives(at);
    let close =
        |exact: f64, difference: f64| (exact - difference).abs() < 2e-3 * (1.0 + exact.abs());
    for parameter in 0..at.len() {
        let shifted = |shift: f64| {
            let mut shifted = at.clone();
            shifted[parameter] += shift;
            shifted
        };
        let (above, below) = (shifted(1e-2), shifted(-1e-2));
        assert!(close(gradient[parameter], (problem.loss(&above) - problem.loss(&below)) / 2e-2));
        let change = (problem.derivatives(&above).0 - problem.derivatives(&below).0) / 2e-2;
        assert!(
            hessian
                .row(parameter)
                .iter()
                .zip(change)
                .all(|(&exact, difference)| close(exact, difference))
        );
    }
}

#[test]
fn ordinal_derivatives_match_finite_differences() {
    let mut random = seeded(1);
    let features = Array2::from_shape_simple_fn((30, 2), || random.random_range(-1.0..1.0));
    let problem = ordinal::Likelihood {
        features: features.view(),
        ranks: (0..30).map(|row| row % 4).collect(),
    };
    assert_derivatives_match_differences(&problem, &array![0.7, -0.4, -1.0, 0.2, 1.1]);
}

#[test]
fn choice_derivatives_match_finite_differences() {
    let mut random = seeded(2);
    let evidence = Array3::from_shape_simple_fn((30, 3, 4), || random.random_range(-1.0..1.0));
    let labels: Vec<u8> = (0..30).map(|row| row % 3).collect();
    assert_derivatives_match_differences(
        &choice::Likelihood { evidence: evidence.view(), labels: &labels },
        &array![0.7, -0.4, 0.1, 1.2],
    );
}

#[test]
fn ordinal_regression_gives_nothing_to_absent_classes() {
    let features = array![[-1.0], [-0.8], [0.8], [1.0]];
    let model = OrdinalRegression::fit(
        Examples { features: features.view(), labels: &[1, 1, 3, 3], classes: 5 },
        0.1,
    );
    let probabilities = model.predict(features.view());
    assert!(probabilities[[0, 1]] > 0.9 && probabilities[[3, 3]] > 0.9);
    assert!([0, 2, 4].iter().all(|&class| probabilities.column(class).sum() == 0.0));
}

#[test]
fn misleading_evidence_is_dropped_and_not_turned_around() {
    let labels: Vec<u8> = (0..40).map(|row| row % 2).collect();
    let evidence = Array3::from_shape_fn((40, 2, 1), |(row, class, _)| f32::from(class != row % 2));
    let weight = |never_negative| {
        ChoiceModel::fit(
            evidence.view(),
            &labels,
            &[Prior { mean: 1.0, spread: 1.0, never_negative }],
        )
        .weights()[0]
    };
    assert!(weight(false) < -1.0);
    assert!(weight(true).abs() < 1e-6);
}

#[test]
fn logistic_and_hinge_derivatives_match_finite_differences() {
    let mut random = seeded(3);
    for is_hinge in [false, true] {
        let features = Array2::from_shape_simple_fn((30, 3), || random.random_range(-1.0..1.0));
        let (signs, weights) =
            (0..30).map(|row| if row % 3 == 0 { (1.0, 2.0) } else { (-1.0, 0.5) }).unzip();
        // These margins stay clear of 1, where the hinge's second derivative jumps.
        assert_derivatives_match_differences(
            &margin::Margins { features, signs, weights, is_hinge },
            &array![0.4, -0.3, 0.2],
        );
    }
}
