//! An autoencoder learns to squeeze each history of eight years into one or two numbers.

use super::{Code, Lesson, Scene};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::example::normal;
use crate::t;
use crate::words::percent;
use learn::neural::{Activation, AutoencoderSettings, Optimizer, Sequences, Training};
use learn::random::seeded;
use ndarray::Array2;

const DISTRICTS: usize = 90;
const YEARS: usize = 8;
const SHOWN: usize = 12;
const EPOCHS: [usize; 9] = [1, 3, 6, 10, 20, 40, 80, 150, 300];
/// Each kind of history: its message, its ink, and its first and last value.
const KINDS: [(&str, Ink, f64, f64); 3] = [
    ("lesson-rising", Ink::Accent, -1.0, 1.0),
    ("lesson-falling", Ink::Risk(3), 1.0, -1.0),
    ("lesson-steady", Ink::Muted, 0.0, 0.0),
];

pub const LESSON: Lesson = Lesson {
    key: "autoencoder",
    dials: &[
        ("code", &["lesson-two-numbers", "lesson-one-number"]),
        ("noise", &["lesson-little", "lesson-much"]),
    ],
    last_step: EPOCHS.len() - 1,
    brushes: &[],
};

pub fn scene(code: &Code, step: usize) -> Scene {
    let (code_size, noise) = ([2, 1][code.choices[0]], [0.1, 0.5][code.choices[1]]);
    let mut random = seeded(code.seed.into());
    let levels: Vec<f64> = (0..DISTRICTS).map(|_| normal(&mut random, 0.25)).collect();
    let values = Array2::from_shape_fn((DISTRICTS * YEARS, 1), |(row, _)| {
        let (district, share) = (row / YEARS, (row % YEARS) as f64 / (YEARS - 1) as f64);
        let (_, _, first, last) = KINDS[district % KINDS.len()];
        (levels[district] + first + share * (last - first) + normal(&mut random, noise)) as f32
    });
    let spans: Vec<_> =
        (0..DISTRICTS).map(|at| (at * YEARS) as u32..((at + 1) * YEARS) as u32).collect();
    let sequences = Sequences { steps: values.view(), spans: &spans };
    let training = Training {
        optimizer: Optimizer::Adam,
        rate: 0.01,
        batch: 16,
        epochs: EPOCHS[step],
        error_limit: 0.0,
    };
    let mut error = 0.0;
    let model = AutoencoderSettings { code_size, activation: Activation::Tanh, training }.fit(
        sequences,
        code.seed.into(),
        &mut |loss| error = loss,
    );
    let codes = model.encode(sequences);

    let history = |district: usize| {
        let (name, ink, ..) = KINDS[district % KINDS.len()];
        let points = (0..YEARS)
            .map(|year| Point::at(year as f64, values[[district * YEARS + year, 0]].into()));
        Series::new(
            if district < KINDS.len() { t!(name) } else { String::new() },
            ink,
            Mark::Line,
            points,
        )
    };
    let cloud = |(kind, (name, ink, ..)): (usize, (&str, Ink, f64, f64))| {
        let place = |district: usize| {
            let code = codes.row((district + 1) * YEARS - 1);
            Point::at(code[0].into(), code.get(1).map_or(0.0, |&second| second.into()))
        };
        Series::new(
            t!(name),
            ink,
            Mark::Dots { shape: kind },
            (kind..DISTRICTS).step_by(KINDS.len()).map(place),
        )
    };
    let axis = |number: u8| Axis::around(t!("lesson-code-number", number = number), [-1.0, 1.0]);
    Scene {
        headline: t!(
            "lesson-autoencoder-now",
            epochs = EPOCHS[step],
            kept = percent((1.0 - error / sequences.variance()).max(0.0).into())
        ),
        charts: vec![
            Chart {
                title: t!("lesson-autoencoder-histories", shown = SHOWN, districts = DISTRICTS),
                note: String::new(),
                x: Axis::bands(
                    t!("column-year"),
                    (1..=YEARS).map(|year| year.to_string()).collect(),
                ),
                y: Axis::around(
                    t!("column-indicator"),
                    values.iter().take(SHOWN * YEARS).map(|&value| value.into()),
                ),
                series: (0..SHOWN).map(history).collect(),
            },
            Chart {
                title: t!("lesson-autoencoder-codes"),
                note: String::new(),
                x: axis(1),
                y: axis(2),
                series: KINDS.into_iter().enumerate().map(cloud).collect(),
            },
        ],
    }
}
