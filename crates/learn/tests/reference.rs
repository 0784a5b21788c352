//! Agreement with scikit-learn, on values that `bench/reference_values.py` wrote.
#![cfg(test)]

use learn::metrics::{Confusion, Ranking};
use learn::preprocess::{ColumnKind, Imputer};
use ndarray::Array2;
use serde_json::{Value, from_value};

fn table(value: &Value) -> Array2<f32> {
    let rows: Vec<Vec<Option<f32>>> = from_value(value.clone()).unwrap();
    Array2::from_shape_fn((rows.len(), rows[0].len()), |(row, column)| {
        rows[row][column].unwrap_or(f32::NAN)
    })
}

#[test]
fn filling_matches_knn_imputer() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/filling.json")).unwrap();
    let gappy = table(&fixture["table"]);
    let filled =
        Imputer::new(gappy.clone(), vec![ColumnKind::Number; 6], 5).search().fill(gappy.view());
    for (ours, theirs) in filled.iter().zip(table(&fixture["filled"])) {
        assert!((ours - theirs).abs() < 1e-4 * (1.0 + theirs.abs()), "{ours} is not {theirs}");
    }
}

#[test]
fn metrics_match() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/scores.json")).unwrap();
    let [truth, predicted] =
        ["truth", "predicted"].map(|key| from_value::<Vec<u8>>(fixture[key].clone()).unwrap());
    let scores: Vec<f32> = from_value(fixture["scores"].clone()).unwrap();
    let confusion = Confusion::count(&truth, &predicted, 5, |_| 1.0);
    let auc =
        Ranking::new(scores.into_iter().zip(truth.iter().map(|&class| class == 1))).auc(|_| 1.0);
    for (key, ours) in [
        ("accuracy", confusion.accuracy()),
        ("macro_f1", confusion.macro_f1()),
        ("kappa", confusion.kappa()),
        ("auc", auc),
    ] {
        assert!((ours.unwrap() - fixture[key].as_f64().unwrap()).abs() < 1e-12, "{key}");
    }
}
