//! Resampling before the split: a fine score from pure noise. That order exists nowhere else in Seawall.

use super::plane::{INKS, class_name, curves};
use super::{Code, Lesson, Scene};
use crate::chart::{Axis, Ink, Mark, Point, Series};
use crate::example::normal;
use crate::features::resample;
use crate::job::Context;
use crate::words::fixed;
use crate::{Result, t};
use learn::classify::Classifier;
use learn::metrics::Ranking;
use learn::preprocess::ColumnKind;
use learn::random::{part_seed, seeded};
use learn::resample::Sampler;
use learn::validate::hold_out;
use learn::{Class, Dataset, Examples, take_rows};
use ndarray::Array2;

const TABLES: usize = 8;
const ROWS: usize = 400;
const EVENTS: usize = 40;
const COLUMNS: usize = 8;
const TEST_SHARE: f64 = 0.3;

pub const LESSON: Lesson = Lesson {
    key: "leak",
    dials: &[
        ("sampler", &["choice-smote", "choice-random-over", "choice-random-under"]),
        ("classifier", &["choice-knn", "choice-tree", "choice-logistic"]),
    ],
    last_step: TABLES - 1,
    brushes: &[],
};

type Rows = (Array2<f32>, Vec<Class>);

/// The rows to learn from, and those to test on.
fn split((values, labels): &Rows, seed: u64) -> [Rows; 2] {
    let test = hold_out(labels, 2, TEST_SHARE, seed);
    let train: Vec<usize> = (0..labels.len()).filter(|row| !test.contains(row)).collect();
    [train, test].map(|rows| {
        (take_rows(values.view(), &rows), rows.iter().map(|&row| labels[row]).collect())
    })
}

pub async fn scene(context: &Context<'_>, code: &Code, step: usize) -> Result<Scene> {
    let sampler = [Sampler::Smote, Sampler::RandomOver, Sampler::RandomUnder][code.choices[0]];
    let classifier = [Classifier::Knn, Classifier::Tree, Classifier::Logistic][code.choices[1]];
    let balance = async |(values, labels): &Rows, seed: u64| {
        let examples = Examples { features: values.view(), labels, classes: 2 };
        let names = [0, 1].map(class_name);
        let (after, _) = resample(
            context,
            sampler.into(),
            examples,
            &[ColumnKind::Number; COLUMNS],
            &names,
            seed,
        )
        .await?;
        Result::Ok((after.features, after.labels))
    };
    let auc = |(values, labels): Rows, (new_values, truth): Rows| {
        let shares =
            classifier.fit(&Dataset::new(values, labels, 2, false), 0).predict(new_values.view());
        let scores: Vec<f64> = shares.column(1).iter().map(|&share| share.into()).collect();
        Ranking::of_events(&scores, &truth).auc(|_| 1.0).unwrap_or(f64::NAN)
    };
    let (mut wrong, mut right) = (Vec::new(), Vec::new());
    for table in 0..=step {
        let seed = part_seed(code.seed.into(), table);
        let mut random = seeded(seed);
        let values =
            Array2::from_shape_simple_fn((ROWS, COLUMNS), || normal(&mut random, 1.0) as f32);
        let noise = (values, (0..ROWS).map(|row| Class::from(row < EVENTS)).collect());
        let [train, test] = split(&balance(&noise, seed).await?, seed);
        wrong.push(auc(train, test));
        let [train, test] = split(&noise, seed);
        right.push(auc(balance(&train, seed).await?, test));
    }
    let mean = |aucs: &[f64]| fixed(aucs.iter().sum::<f64>() / aucs.len() as f64, 2);
    let headline =
        t!("lesson-leak-now", tables = step + 1, wrong = mean(&wrong), right = mean(&right));
    let x =
        Axis::bands(t!("lesson-leak-table"), (1..=TABLES).map(|table| table.to_string()).collect());
    let lines =
        vec![(t!("lesson-leak-wrong"), INKS[1], wrong), (t!("lesson-leak-right"), INKS[0], right)];
    let mut chart = curves(t!("lesson-leak-chart"), x, String::new(), lines);
    chart.y = Axis::around("AUC".to_owned(), [0.0, 1.0]);
    chart.series.push(Series::new(
        t!("chart-chance"),
        Ink::Muted,
        Mark::Guide,
        [0, TABLES - 1].map(|x| Point::at(x as f64, 0.5)),
    ));
    Ok(Scene { headline, charts: vec![chart] })
}
