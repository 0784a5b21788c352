//! Why 99% accuracy can be useless: the alarm is made keener, step by step.

use super::plane::{INKS, clouds, curves, scaled};
use super::{Code, Lesson, Scene};
use crate::chart::{Axis, Chart, Ink};
use crate::t;
use crate::words::{fixed, percent};
use learn::Dataset;
use learn::classify::Classifier;
use learn::random::seeded;
use ndarray::aview2;

const PLACES: usize = 2000;
/// The first never raises an alarm.
const THRESHOLDS: [f32; 8] = [1.0, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01];

pub const LESSON: Lesson = Lesson {
    key: "accuracy",
    dials: &[("rarity", &["lesson-1-in-100", "lesson-1-in-20", "lesson-1-in-4"])],
    last_step: THRESHOLDS.len() - 1,
    brushes: &[],
};

pub fn scene(code: &Code, step: usize) -> Scene {
    let (events, mut random) = (PLACES / [100, 20, 4][code.choices[0]], seeded(code.seed.into()));
    let [(rows, labels), (new_rows, truth)] =
        [(); 2].map(|()| clouds([PLACES - events, events], &mut random));
    let model = Classifier::Logistic.fit(&Dataset::new(scaled(aview2(&rows)), labels, 2, false), 0);
    let shares = model.predict(scaled(aview2(&new_rows)).view());
    let alarms_among = |class: u8, threshold: f32| {
        truth
            .iter()
            .zip(shares.column(1))
            .filter(|&(&label, &share)| label == class && share > threshold)
            .count()
    };
    let counts: Vec<[usize; 2]> =
        THRESHOLDS[..=step].iter().map(|&at| [0, 1].map(|class| alarms_among(class, at))).collect();
    let accuracy =
        |&[wrong, caught]: &[usize; 2]| (PLACES - events - wrong + caught) as f64 / PLACES as f64;
    let [wrong, caught] = counts[step];
    let names = THRESHOLDS.map(|at| if at < 1.0 { percent(at.into()) } else { t!("lesson-never") });
    let lines = vec![
        (t!("lesson-accuracy"), INKS[0], counts.iter().map(accuracy).collect()),
        (
            t!("axis-events-caught"),
            INKS[1],
            counts.iter().map(|count| count[1] as f64 / events as f64).collect(),
        ),
    ];
    let outcomes = [
        (t!("lesson-caught"), caught),
        (t!("lesson-missed"), events - caught),
        (t!("lesson-false-alarms"), wrong),
    ];
    let ink = || (t!("lesson-places"), Ink::Accent);
    let outcomes = outcomes.map(|(name, count)| (name, count as f64)).into();
    Scene {
        headline: t!(
            "lesson-accuracy-now",
            accuracy = format!("{}%", fixed(100.0 * accuracy(&counts[step]), 1)),
            caught = caught,
            events = events,
            wrong = wrong
        ),
        charts: vec![
            curves(
                t!("lesson-accuracy-chart"),
                Axis::bands(t!("lesson-threshold"), names.into()),
                String::new(),
                lines,
            ),
            Chart::bars(
                t!("lesson-accuracy-outcomes", places = PLACES),
                String::new(),
                t!("lesson-places"),
                outcomes,
                [ink(), ink()],
            ),
        ],
    }
}
