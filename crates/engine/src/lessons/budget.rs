//! Spend a budget on the example region, and see what the storms then do.

use super::{Code, Lesson, Scene};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::example::{MakeDistricts, Town, normal, towns};
use crate::overview::{Rule, shortlist};
use crate::t;
use crate::words::fixed;
use learn::random::seeded;
use rand::RngExt;

const STORMS: usize = 8;
const NORTH: f64 = 9.0;
const COAST: f64 = 11.0;
/// Works take this share off a district's gap.
const GAIN: f64 = 0.6;
/// Each way to spend, with the overview's weights for hazard, people and gap.
const WAYS: [(&str, [f64; 3]); 5] = [
    ("lesson-by-hand", [0.0; 3]),
    ("lesson-by-people", [0.0, 1.0, 0.0]),
    ("lesson-by-gap", [0.0, 0.0, 1.0]),
    ("lesson-by-hazard", [1.0, 0.0, 0.0]),
    ("lesson-by-all", [1.0; 3]),
];

pub const LESSON: Lesson = Lesson {
    key: "budget",
    dials: &[
        ("spending", &[WAYS[0].0, WAYS[1].0, WAYS[2].0, WAYS[3].0, WAYS[4].0]),
        ("budget", &["lesson-5000", "lesson-2500", "lesson-10000"]),
    ],
    last_step: STORMS,
    brushes: &["lesson-district"],
};

fn place(town: &Town) -> (f64, f64) {
    (town.place.0 as f64, NORTH - town.place.1 as f64)
}

/// Storms weaken inland, and most come ashore in the south.
fn force(town: &Town, landfall: f64) -> f64 {
    let (x, y) = place(town);
    (-(COAST - x) / 4.0 - (y - landfall).powi(2) / 6.0).exp()
}

pub fn scene(code: &Code, step: usize) -> Scene {
    const USUAL_LANDFALL: f64 = 3.0;
    let (towns, budget) = (towns(0), [5000.0, 2500.0, 10_000.0][code.choices[1]]);
    let gaps: Vec<f64> =
        MakeDistricts { seed: 0 }.readiness().iter().map(|score| (1.0 - score).max(0.0)).collect();
    let hazard =
        |town: &Town| [-2.0, 0.0, 2.0].iter().map(|off| force(town, USUAL_LANDFALL + off)).sum();
    let factors: Vec<_> = towns
        .iter()
        .zip(&gaps)
        .map(|(town, &gap)| [hazard(town), town.people, gap].map(Some))
        .collect();
    let picked = code.spots.iter().filter_map(|spot| {
        towns.iter().position(|town| place(town) == (spot.x.into(), spot.y.into()))
    });
    let picked: Vec<usize> = picked.collect();
    let funded = |way: usize| -> Vec<usize> {
        let scores = Rule { weights: WAYS[way].1, ..Rule::default() }.scores(&factors);
        let mut order: Vec<usize> =
            if way == 0 { picked.clone() } else { (0..towns.len()).collect() };
        order.sort_by(|&a, &b| scores[b].unwrap_or(0.0).total_cmp(&scores[a].unwrap_or(0.0)));
        let fits = shortlist(order.iter().map(|&at| Some(towns[at].cost)), budget);
        order.into_iter().zip(fits).filter_map(|(at, fits)| fits.then_some(at)).collect()
    };
    let mut random = seeded(code.seed.into());
    let storms: Vec<(f64, f64)> = (0..step)
        .map(|_| (USUAL_LANDFALL + normal(&mut random, 2.2), random.random_range(0.05..0.2)))
        .collect();
    let harm = |at: usize, (landfall, strength): (f64, f64)| {
        strength * force(&towns[at], landfall) * towns[at].people * gaps[at]
    };
    let total = |places: &[usize]| {
        places
            .iter()
            .flat_map(|&at| storms.iter().map(move |&storm| harm(at, storm)))
            .fold(0.0, |sum, harm| sum + harm)
    };

    let (chosen, all): (_, Vec<usize>) = (funded(code.choices[0]), (0..towns.len()).collect());
    let point = |at: usize, value: f64| {
        let (town, (x, y)) = (&towns[at], place(&towns[at]));
        Point {
            value,
            ..Point::labelled(
                x,
                y,
                t!("lesson-town", name = &town.name, people = town.people, cost = town.cost),
            )
        }
    };
    let band = |(name, range, ink): (String, std::ops::Range<f64>, Ink)| {
        let own = all.iter().filter(|&&at| range.contains(&gaps[at]));
        Series::new(
            name,
            ink,
            Mark::Bubbles { shape: usize::from(range.start > 0.0) },
            own.map(|&at| point(at, towns[at].people / 8000.0)),
        )
    };
    let struck = all
        .iter()
        .filter(|&&at| storms.last().is_some_and(|storm| force(&towns[at], storm.0) > 0.2));
    let mut series = vec![Series::new(
        t!("lesson-storm"),
        Ink::Risk(3),
        Mark::Tiles,
        struck.map(|&at| point(at, 0.0)),
    )];
    series.push(Series::new(
        t!("lesson-funded"),
        Ink::Text,
        Mark::Frames,
        chosen.iter().map(|&at| point(at, 0.0)),
    ));
    series.extend(
        [
            (t!("lesson-ready"), 0.0..0.45, Ink::Accent),
            (t!("lesson-unready"), 0.45..f64::MAX, Ink::Risk(3)),
        ]
        .map(band),
    );
    series.retain(|series| !series.points.is_empty());
    let axis = |title, last: f64| Axis::around(title, [-0.3, last + 0.3]);
    let map = Chart {
        title: t!("lesson-budget-map"),
        note: t!("lesson-budget-click"),
        x: axis(t!("lesson-to-the-sea"), COAST),
        y: axis(t!("lesson-north"), NORTH),
        series,
    };
    let spared = (0..WAYS.len()).map(|way| (t!(WAYS[way].0), (GAIN * total(&funded(way))).round()));
    let ink = || (t!("factor-people"), Ink::Accent);
    let bars = Chart::bars(
        t!("lesson-budget-spared"),
        String::new(),
        t!("factor-people"),
        spared.collect(),
        [ink(), ink()],
    );
    let (spent, spared) =
        (chosen.iter().fold(0.0, |sum, &at| sum + towns[at].cost), GAIN * total(&chosen));
    Scene {
        headline: t!(
            "lesson-budget-now",
            storms = step,
            count = chosen.len(),
            spent = spent,
            budget = budget,
            harmed = fixed(total(&all) - spared, 0),
            spared = fixed(spared, 0)
        ),
        charts: vec![map, bars],
    }
}
