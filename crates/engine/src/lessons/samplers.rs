//! Samplers in two dimensions: rows vanish and appear a few at a time, and the boundary follows.

use super::plane::{INKS, chart, class_name, clouds, ground, point, scaled};
use super::{Code, Lesson, Scene};
use crate::chart::{Ink, Mark, Series};
use crate::features::resample;
use crate::job::Context;
use crate::{Result, t};
use learn::classify::Classifier;
use learn::preprocess::ColumnKind;
use learn::random::seeded;
use learn::resample::Sampler;
use learn::{Class, Dataset, Examples};
use ndarray::aview2;

const STEPS: usize = 6;
const SAMPLERS: [Sampler; 8] = [
    Sampler::Smote,
    Sampler::RandomUnder,
    Sampler::Tomek,
    Sampler::Enn,
    Sampler::NearMiss1,
    Sampler::BorderlineSmote,
    Sampler::Adasyn,
    Sampler::SmoteEnn,
];
const CLASSIFIERS: [Classifier; 3] = [Classifier::Logistic, Classifier::Knn, Classifier::Tree];

pub const LESSON: Lesson = Lesson {
    key: "samplers",
    dials: &[
        (
            "sampler",
            &[
                "choice-smote",
                "choice-random-under",
                "choice-tomek",
                "choice-enn",
                "choice-near-miss-1",
                "choice-borderline-smote",
                "choice-adasyn",
                "choice-smote-enn",
            ],
        ),
        ("classifier", &["choice-logistic", "choice-knn", "choice-tree"]),
        ("start", &["lesson-given-points", "lesson-no-points"]),
    ],
    last_step: STEPS,
    brushes: &["lesson-rare", "lesson-common"],
};

pub async fn scene(context: &Context<'_>, code: &Code, step: usize) -> Result<Scene> {
    let counts = if code.choices[2] == 0 { [110, 10] } else { [0, 0] };
    let (mut rows, mut labels) = clouds(counts, &mut seeded(code.seed.into()));
    rows.extend(code.spots.iter().map(|spot| [spot.x, spot.y].map(f32::from)));
    labels.extend(code.spots.iter().map(|spot| 1 - spot.brush));
    let (mut removed, mut made, mut refusal) = (Vec::new(), Vec::new(), None);
    if step > 0 && !rows.is_empty() {
        let examples = Examples { features: aview2(&rows), labels: &labels, classes: 2 };
        let (sampler, names) = (SAMPLERS[code.choices[0]].into(), [0, 1].map(class_name));
        match resample(
            context,
            sampler,
            examples,
            &[ColumnKind::Number; 2],
            &names,
            code.seed.into(),
        )
        .await
        {
            Ok((after, _)) => {
                removed =
                    (0..rows.len()).filter(|row| after.kept.binary_search(row).is_err()).collect();
                made = (after.kept.len()..after.labels.len())
                    .map(|row| {
                        ([0, 1].map(|column| after.features[[row, column]]), after.labels[row])
                    })
                    .collect();
            }
            Err(problem) => refusal = Some(problem.to_string()),
        }
    }
    removed.truncate((removed.len() * step).div_ceil(STEPS));
    made.truncate((made.len() * step).div_ceil(STEPS));

    let kept =
        || (0..rows.len()).filter(|row| !removed.contains(row)).map(|row| (rows[row], labels[row]));
    let (now, now_labels): (Vec<[f32; 2]>, Vec<Class>) = kept().chain(made.iter().copied()).unzip();
    let count = |class: Class| now_labels.iter().filter(|&&label| label == class).count();
    let headline = t!(
        "lesson-samplers-now",
        common = count(0),
        rare = count(1),
        removed = removed.len(),
        made = made.len()
    );
    let model = CLASSIFIERS[code.choices[1]]
        .fit(&Dataset::new(scaled(aview2(&now)), now_labels.clone(), 2, false), 0);
    let mut series = ground(|cells| model.predict(cells));
    series.extend([0, 1].map(|class| {
        let own = kept().filter(move |row| usize::from(row.1) == class).map(|row| point(row.0));
        Series::new(class_name(class), INKS[class], Mark::Dots { shape: class }, own)
    }));
    series.extend([
        Series::new(
            t!("lesson-made"),
            Ink::Risk(4),
            Mark::Dots { shape: 2 },
            made.iter().map(|row| point(row.0)),
        ),
        Series::new(
            t!("lesson-removed"),
            Ink::Muted,
            Mark::Rings,
            removed.iter().map(|&row| point(rows[row])),
        ),
    ]);
    Ok(Scene {
        headline: refusal.unwrap_or(headline),
        charts: vec![chart(t!("lesson-samplers-chart"), t!("lesson-samplers-click"), series)],
    })
}
