//! Agreement with scikit-learn, imbalanced-learn and SciPy, on values that `bench/reference_values.py` wrote.
#![cfg(test)]

use futures::FutureExt;
use learn::classify::Classifier;
use learn::metrics::{Confusion, Friedman, Ranking, brier};
use learn::preprocess::{ColumnKind, Imputer};
use learn::resample::{Local, Sampler, SamplerSettings};
use learn::{Dataset, Examples};
use ndarray::{Array2, s};
use serde_json::{Value, from_value, json};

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
    let scores: Vec<f64> = from_value(fixture["scores"].clone()).unwrap();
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

#[test]
fn event_metrics_and_the_friedman_test_match() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/scores.json")).unwrap();
    let [events, alarms] = ["truth", "predicted"].map(|key| {
        from_value::<Vec<u8>>(fixture[key].clone())
            .unwrap()
            .iter()
            .map(|&class| u8::from(class == 1))
            .collect::<Vec<u8>>()
    });
    let scores: Vec<f64> = from_value(fixture["scores"].clone()).unwrap();
    let confusion = Confusion::count(&events, &alarms, 2, |_| 1.0);
    for (key, ours) in [
        ("average_precision", Ranking::of_events(&scores, &events).average_precision(|_| 1.0)),
        (
            "brier",
            brier(&scores.iter().map(|score| score / 2.0).collect::<Vec<_>>(), &events, |_| 1.0),
        ),
        ("precision", confusion.precision(1)),
        ("recall", confusion.recall(1)),
        ("f1", confusion.f1(1)),
        ("g_mean", confusion.g_mean()),
        ("plain_kappa", confusion.kappa()),
        (
            "friedman_p",
            Friedman::test(table(&fixture["blocks"]).mapv(f64::from).view())
                .map(|test| test.p_value),
        ),
    ] {
        assert!((ours.unwrap() - fixture[key].as_f64().unwrap()).abs() < 1e-9, "{key}");
    }
    let tied = Friedman::test(Array2::ones((5, 3)).view()).unwrap();
    assert!(tied.p_value == 1.0 && (tied.critical_difference - 1.48).abs() < 0.005);
}

#[test]
fn deterministic_samplers_keep_the_same_rows() {
    let fixture: Value =
        serde_json::from_str(include_str!("fixtures/deterministic_methods.json")).unwrap();
    let (features, labels) =
        (table(&fixture["table"]), from_value::<Vec<u8>>(fixture["labels"].clone()).unwrap());
    let samplers = [
        ("tomek", Sampler::Tomek),
        ("enn", Sampler::Enn),
        ("near-miss-1", Sampler::NearMiss1),
        ("near-miss-2", Sampler::NearMiss2),
        ("near-miss-3", Sampler::NearMiss3),
    ];
    for (name, sampler) in samplers {
        let settings = SamplerSettings::from(sampler);
        let running = settings.resample(
            Examples { features: features.view(), labels: &labels, classes: 3 },
            &[ColumnKind::Number; 3],
            0,
            &Local,
        );
        assert_eq!(
            json!(running.now_or_never().unwrap().unwrap().kept),
            fixture["kept"][name],
            "{name}"
        );
    }
}

#[test]
fn deterministic_classifiers_give_the_same_answers() {
    use Classifier::*;
    let fixture: Value =
        serde_json::from_str(include_str!("fixtures/deterministic_methods.json")).unwrap();
    let labels: Vec<u8> = from_value::<Vec<u8>>(fixture["labels"].clone()).unwrap()[..200]
        .iter()
        .map(|&class| class.min(1))
        .collect();
    let classifiers = [
        ("tree", Tree),
        ("adaboost", AdaBoost),
        ("logistic", Logistic),
        ("lasso-logistic", LassoLogistic),
        ("knn", Knn),
        ("naive-bayes", NaiveBayes),
        ("svm", Svm),
        ("linear-svm", LinearSvm),
    ];
    for (name, classifier) in classifiers {
        let features =
            table(&fixture["table"]).slice_move(s![.., ..if classifier == Tree { 1 } else { 3 }]);
        let shares = classifier
            .fit(
                &Dataset::new(features.slice(s![..200, ..]).to_owned(), labels.clone(), 2, false),
                0,
            )
            .predict(features.slice(s![200.., ..]));
        for (ours, theirs) in shares
            .column(1)
            .iter()
            .zip(from_value::<Vec<f32>>(fixture["answers"][name].clone()).unwrap())
        {
            assert!((ours - theirs).abs() < 1e-3, "{name}: {ours} is not {theirs}");
        }
    }
}
