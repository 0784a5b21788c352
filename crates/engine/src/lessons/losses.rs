//! Three losses on the same rows, some of them wrongly labelled, with each row's weight.

use super::plane::{INKS, chart, class_name, clouds, ground, point, scaled};
use super::{Code, Lesson, Scene};
use crate::chart::{Ink, Mark, Point, Series};
use crate::settings::choice_label;
use crate::t;
use crate::words::{fixed, percent};
use learn::Examples;
use learn::neural::{Activation, Front, Loss, LossSettings, NetworkSettings, Optimizer, Training};
use learn::random::seeded;
use ndarray::aview2;

const STEPS: usize = 8;
const EPOCHS_A_STEP: usize = 8;
const COMMON: usize = 150;

pub const LESSON: Lesson = Lesson {
    key: "losses",
    dials: &[
        ("wrong", &["lesson-six", "lesson-none", "lesson-twelve"]),
        ("rarity", &["lesson-1-in-6", "lesson-1-in-2"]),
    ],
    last_step: STEPS - 1,
    brushes: &[],
};

pub fn scene(code: &Code, step: usize) -> Scene {
    let (planted, rare) = ([6, 0, 12][code.choices[0]], [30, COMMON][code.choices[1]]);
    let mut random = seeded(code.seed.into());
    let (mut rows, mut labels) = clouds([COMMON, rare], &mut random);
    let (new_rows, _) = clouds([0, 500], &mut random);
    // The wrong labels lie deep among the common rows, where no boundary could fit them.
    rows[..COMMON].sort_by(|a, b| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
    let wrong: Vec<usize> = (0..planted).map(|at| 3 + 5 * at).collect();
    wrong.iter().for_each(|&row| labels[row] = 1);
    let (features, epochs) = (scaled(aview2(&rows)), (step + 1) * EPOCHS_A_STEP);

    let panel = |kind: Loss| {
        let loss = LossSettings { loss: kind, rho: 0.5, gamma: 2.0, steady: true };
        let training = Training {
            optimizer: Optimizer::Adam,
            rate: 0.03,
            batch: 32,
            epochs,
            error_limit: 0.0,
        };
        let settings = NetworkSettings {
            front: Front::None,
            hidden: Vec::new(),
            activation: Activation::Tanh,
            loss,
            training,
        };
        let examples = Examples { features: features.view(), labels: &labels, classes: 2 };
        let (network, states) = settings.fit_watching(examples, code.seed.into(), &mut |_| ());
        let weights = loss.weights(&labels, 2, &states);
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        let bubble = |row: usize| {
            let value = f64::from(weights[row]) * rows.len() as f64 / total;
            Point {
                value: 0.5 * value,
                label: t!("lesson-weight", weight = fixed(value, 2)),
                ..point(rows[row])
            }
        };
        let mut series = ground(|cells| network.predict(cells));
        // The legend is long enough without the ground.
        series.iter_mut().for_each(|ground| ground.name.clear());
        series.extend([0, 1].map(|class| {
            let own = (0..rows.len())
                .filter(|row| usize::from(labels[*row]) == class && !wrong.contains(row));
            Series::new(
                class_name(class),
                INKS[class],
                Mark::Bubbles { shape: class },
                own.map(bubble),
            )
        }));
        series.push(Series::new(
            t!("lesson-wrong-label"),
            Ink::Text,
            Mark::Bubbles { shape: 2 },
            wrong.iter().copied().map(bubble),
        ));
        let found = network
            .predict(scaled(aview2(&new_rows)).view())
            .column(1)
            .mapv(|share| f64::from(share > 0.5))
            .mean();
        let on_wrong = wrong.iter().fold(0.0, |sum, &row| sum + f64::from(weights[row])) / total;
        let note = t!(
            "lesson-losses-note",
            wrong = percent(on_wrong),
            found = percent(found.unwrap_or(0.0))
        );
        chart(choice_label(kind), note, series)
    };
    Scene {
        headline: t!("lesson-losses-now", epochs = epochs, wrong = planted, rows = rows.len()),
        charts: [Loss::CrossEntropy, Loss::Focal, Loss::Wafl].map(panel).into(),
    }
}
