//! What every sampler and every classifier must do.
#![cfg(test)]

use futures::FutureExt;
use learn::classify::Classifier::{self, *};
use learn::metrics::Ranking;
use learn::preprocess::{ColumnKind, Imputer, one_hot};
use learn::random::seeded;
use learn::resample::{Local, Refusal, Remark, Resampled, Sampler, SamplerSettings};
use learn::{Dataset, Examples, class_counts};
use ndarray::{Array2, Axis};
use rand::RngExt;

const CLASSIFIERS: [Classifier; 22] = [
    Tree,
    RandomForest,
    ExtraTrees,
    AdaBoost,
    GradientBoosting,
    Logistic,
    LassoLogistic,
    SplineLogistic,
    Svm,
    LinearSvm,
    Knn,
    NaiveBayes,
    Mlp,
    Cnn,
    Gru,
    BalancedForest,
    RusBoost,
    EasyEnsemble,
    UnderBagging,
    SmoothExtraTrees,
    GentleBoosting,
    DeepBoosting,
];
const UNDERSAMPLERS: [Sampler; 4] =
    [Sampler::RandomUnder, Sampler::ClusterCentroids, Sampler::NearMiss1, Sampler::NearMiss2];
const OVERSAMPLERS: [Sampler; 4] =
    [Sampler::RandomOver, Sampler::Smote, Sampler::BorderlineSmote, Sampler::Adasyn];
const CLEANERS: [Sampler; 6] = [
    Sampler::NearMiss3,
    Sampler::Tomek,
    Sampler::OneSided,
    Sampler::Enn,
    Sampler::NeighbourhoodCleaning,
    Sampler::InstanceHardness,
];
const OTHERS: [Sampler; 4] =
    [Sampler::None, Sampler::ClassWeights, Sampler::SmoteTomek, Sampler::SmoteEnn];

fn samplers() -> Vec<Sampler> {
    [&UNDERSAMPLERS[..], &OVERSAMPLERS, &CLEANERS, &OTHERS].concat()
}

#[derive(Clone)]
struct Table {
    features: Array2<f32>,
    kinds: Vec<ColumnKind>,
    labels: Vec<u8>,
    classes: usize,
}

impl Table {
    /// Overlapping classes of these sizes, in two numbers and a category.
    fn mixed(sizes: &[usize], seed: u64) -> Self {
        let mut random = seeded(seed);
        let labels: Vec<u8> =
            (0..).zip(sizes).flat_map(|(class, &size)| vec![class; size]).collect();
        let features = Array2::from_shape_fn((labels.len(), 3), |(row, column)| match column {
            2 => f32::from((labels[row] + u8::from(random.random_bool(0.3))) % 4),
            _ => random.random_range(-1.0..1.0) + f32::from(labels[row]) * [1.0, -0.7][column],
        });
        Self {
            features,
            kinds: vec![ColumnKind::Number, ColumnKind::Number, ColumnKind::Category { levels: 4 }],
            labels,
            classes: sizes.len().max(2),
        }
    }

    fn line(values: &[f32], labels: &[u8]) -> Self {
        Self {
            features: ndarray::aview1(values).insert_axis(Axis(1)).to_owned(),
            kinds: vec![ColumnKind::Number],
            labels: labels.to_vec(),
            classes: 2,
        }
    }

    /// Mixed columns, several classes, duplicates, filled gaps, and categories alone.
    fn awkward() -> Vec<Self> {
        let plain = Self::mixed(&[90, 24], 1);
        let mut gappy = plain.features.clone();
        gappy.iter_mut().step_by(7).for_each(|cell| *cell = f32::NAN);
        let filled =
            Imputer::new(gappy.clone(), plain.kinds.clone(), 5).search().fill(gappy.view());
        let categories = Self {
            features: plain.features.mapv(|value| (value + 1.0).round().clamp(0.0, 3.0)),
            kinds: vec![ColumnKind::Category { levels: 4 }; 3],
            ..plain.clone()
        };
        vec![
            Self::mixed(&[80, 40, 20], 2),
            Self { features: plain.features.round(), ..plain.clone() },
            Self { features: filled, ..plain.clone() },
            categories,
            plain,
        ]
    }

    fn try_resample(
        &self,
        settings: impl Into<SamplerSettings>,
        seed: u64,
    ) -> Result<Resampled, Refusal> {
        let (settings, examples) = (
            settings.into(),
            Examples {
                features: self.features.view(),
                labels: &self.labels,
                classes: self.classes,
            },
        );
        settings.resample(examples, &self.kinds, seed, &Local).now_or_never().unwrap()
    }

    fn counts_after(&self, settings: impl Into<SamplerSettings>) -> Vec<usize> {
        class_counts(self.try_resample(settings, 0).unwrap().labels, self.classes)
    }

    fn encoded(&self) -> Array2<f32> {
        one_hot(self.features.view(), &self.kinds)
    }

    fn dataset(&self, is_balanced: bool) -> Dataset {
        Dataset::new(self.encoded(), self.labels.clone(), self.classes, is_balanced)
    }
}

#[test]
fn every_sampler_repeats_itself_and_accounts_for_each_row() {
    for (table, sampler) in Table::awkward()
        .iter()
        .flat_map(|table| samplers().into_iter().map(move |sampler| (table, sampler)))
    {
        let after = table
            .try_resample(sampler, 7)
            .unwrap_or_else(|refusal| panic!("{sampler:?}: {refusal:?}"));
        assert_eq!(Ok(&after), table.try_resample(sampler, 7).as_ref(), "{sampler:?}");
        assert!(
            after.kept.is_sorted_by(|a, b| a < b)
                && after.kept.len() + after.sources.len() == after.labels.len(),
            "{sampler:?}"
        );
        assert!(
            class_counts(after.labels.clone(), table.classes).iter().all(|&count| count > 0),
            "{sampler:?}"
        );
        for (at, &source) in after.kept.iter().chain(&after.sources).enumerate() {
            assert_eq!(after.labels[at], table.labels[source], "{sampler:?}");
            assert!(
                at >= after.kept.len() || after.features.row(at) == table.features.row(source),
                "{sampler:?}"
            );
            // A new value lies within its class's range, and a new category is one that its class has.
            for (column, &value) in after.features.row(at).iter().enumerate() {
                let own = || {
                    (0..table.labels.len())
                        .filter(|&row| table.labels[row] == after.labels[at])
                        .map(|row| table.features[[row, column]])
                };
                let is_within =
                    own().any(|low| low <= value + 1e-6) && own().any(|high| high >= value - 1e-6);
                assert!(
                    if table.kinds[column] == ColumnKind::Number {
                        is_within
                    } else {
                        own().any(|level| level == value)
                    },
                    "{sampler:?}"
                );
            }
        }
    }
}

#[test]
fn every_sampler_leaves_one_class_alone() {
    for sampler in samplers() {
        assert_eq!(Table::mixed(&[12], 1).counts_after(sampler), [12, 0], "{sampler:?}");
    }
}

#[test]
fn samplers_reach_the_counts_that_they_promise() {
    let table = Table::mixed(&[80, 40, 20], 2);
    let at_half = |sampler: Sampler| SamplerSettings { ratio: 0.5, ..sampler.into() };
    for sampler in UNDERSAMPLERS {
        assert_eq!(
            [table.counts_after(sampler), table.counts_after(at_half(sampler))],
            [[20, 20, 20], [40, 40, 20]],
            "{sampler:?}"
        );
    }
    for sampler in OVERSAMPLERS {
        assert_eq!(
            [table.counts_after(sampler), table.counts_after(at_half(sampler))],
            [[80, 80, 80], [80, 40, 40]],
            "{sampler:?}"
        );
        assert_ne!(table.try_resample(sampler, 1), table.try_resample(sampler, 2));
    }
    for sampler in CLEANERS {
        let counts = table.counts_after(sampler);
        assert!(counts[0] + counts[1] < 120 && counts[2] == 20, "{sampler:?}: {counts:?}");
    }
    assert!(
        table.counts_after(SamplerSettings { enn_by_majority: true, ..Sampler::Enn.into() })[0]
            > table.counts_after(Sampler::Enn)[0]
    );
    assert!(table.counts_after(Sampler::SmoteEnn).iter().all(|&count| (21..80).contains(&count)));
}

#[test]
fn awkward_rows_have_their_right_results() {
    let duplicates = Table::line(&[0.0, 0.0, 5.0, 6.0, 7.0, 20.0], &[0, 1, 0, 0, 0, 1]);
    assert_eq!(duplicates.try_resample(Sampler::Tomek, 0).unwrap().kept, [1, 2, 3, 4, 5]);
    let interleaved =
        Table::line(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0], &[0, 1, 0, 0, 1, 0, 0, 1, 0]);
    assert_eq!(interleaved.try_resample(Sampler::Enn, 0), Err(Refusal::WouldDelete { class: 0 }));
    let grown = interleaved.try_resample(Sampler::Smote, 0).unwrap();
    assert_eq!(grown.remarks, [Remark::FewerNeighbors { class: 1, neighbors: 2 }]);
    assert!(grown.features.iter().any(|value| value.fract() != 0.0));
    assert_eq!(
        Table::mixed(&[9, 1], 1).try_resample(Sampler::Smote, 0),
        Err(Refusal::LoneRow { class: 1 })
    );
}

#[test]
fn borderline_and_adasyn_grow_from_rows_near_the_other_class() {
    let values: Vec<f32> = (0..40)
        .map(|row| row as f32)
        .chain([37.5, 38.5, 39.5])
        .chain((0..12).map(|row| 100.0 + row as f32))
        .collect();
    let table = Table::line(&values, &[vec![0; 40], vec![1; 15]].concat());
    for sampler in [Sampler::BorderlineSmote, Sampler::Adasyn] {
        assert!(
            table
                .try_resample(sampler, 0)
                .unwrap()
                .sources
                .iter()
                .all(|source| (40..43).contains(source)),
            "{sampler:?}"
        );
    }
}

#[test]
fn every_classifier_repeats_itself_and_learns() {
    for (table, classifier) in
        Table::awkward().iter().flat_map(|table| CLASSIFIERS.map(|classifier| (table, classifier)))
    {
        let predict = || classifier.fit(&table.dataset(false), 3).predict(table.encoded().view());
        let shares = predict();
        assert_eq!(shares, predict(), "{classifier:?}");
        assert!(
            shares.sum_axis(Axis(1)).iter().all(|total| (total - 1.0).abs() < 1e-4),
            "{classifier:?}"
        );
        for class in 0..table.classes {
            let auc = Ranking::new(
                shares
                    .column(class)
                    .iter()
                    .zip(&table.labels)
                    .map(|(&share, &label)| (share.into(), usize::from(label) == class)),
            )
            .auc(|_| 1.0);
            assert!(auc.unwrap() > 0.75, "{classifier:?}, class {class}: {auc:?}");
        }
    }
}

#[test]
fn every_classifier_takes_one_class_an_absent_class_and_constant_columns() {
    let (lone, absent) = (Table::mixed(&[12], 1), Table::mixed(&[30, 0, 10], 1));
    let constant = Table { features: Array2::zeros((40, 3)), ..Table::mixed(&[30, 10], 1) };
    for classifier in CLASSIFIERS {
        let predict = |table: &Table| {
            classifier.fit(&table.dataset(false), 0).predict(table.encoded().view())
        };
        assert_eq!(predict(&lone).row(0).to_vec(), [1.0, 0.0], "{classifier:?}");
        assert!(
            predict(&absent).outer_iter().all(|row| row[1] <= row[0].max(row[2])),
            "{classifier:?}"
        );
        assert!(predict(&constant).iter().all(|share| share.is_finite()), "{classifier:?}");
    }
}

#[test]
fn class_weights_favour_the_rare_class() {
    let table = Table::mixed(&[200, 20], 4);
    for classifier in
        [Logistic, Svm, LinearSvm, Knn, NaiveBayes, Mlp, GentleBoosting, SmoothExtraTrees]
    {
        let total = |is_balanced| {
            classifier
                .fit(&table.dataset(is_balanced), 0)
                .predict(table.encoded().view())
                .column(1)
                .sum()
        };
        assert!(total(true) > total(false), "{classifier:?}");
    }
}

#[test]
fn selection_keeps_the_columns_that_matter() {
    let mut random = seeded(5);
    let features = Array2::from_shape_simple_fn((600, 8), || random.random_range(-1.0..1.0));
    let labels = features
        .outer_iter()
        .map(|row| u8::from(row[2] - row[5] + random.random_range(-0.3..0.3) > 0.9))
        .collect();
    assert_eq!(
        learn::classify::select_columns(&Dataset::new(features, labels, 2, false), 0),
        [2, 5]
    );
}
