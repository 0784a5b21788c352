//! True and false neighbours, as the weight moves from where an event struck to what it did.

use super::plane::{INKS, curves};
use super::{Code, Lesson, Scene};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::example::MakeEvents;
use crate::job::{Context, Job};
use crate::plans::method::{Method, Neighbor, Recommender};
use crate::plans::ontology::Ontology;
use crate::plans::present::default_name;
use crate::plans::{Event, PlanSettings, Role};
use crate::words::{percent, shorten};
use crate::{Result, t};
use std::collections::BTreeSet;

const NEAREST: usize = 8;
/// The curve is the mean over this many events.
const TARGETS: usize = 20;
const STEPS: usize = 5;

pub const LESSON: Lesson = Lesson {
    key: "neighbors",
    dials: &[("weights", &["lesson-judged", "lesson-equal"])],
    last_step: STEPS,
    brushes: &[],
};

/// A true neighbour needed much the same plans: it shares half of those that either used.
fn is_true(event: &Event, other: &Event) -> bool {
    fn used(event: &Event) -> BTreeSet<&String> {
        event
            .uses
            .iter()
            .filter(|record| record.role == Role::Used)
            .map(|record| &record.plan)
            .collect()
    }
    2 * used(event).intersection(&used(other)).count() >= used(event).union(&used(other)).count()
}

pub async fn scene(context: &Context<'_>, code: &Code, step: usize) -> Result<Scene> {
    let (base, _) = MakeEvents { seed: code.seed.into() }.run(context).await?;
    let (past, targets) = base.events.split_at(base.events.len() - TARGETS);
    let (ontology, method) =
        (Ontology::bundled(), [Method::Published, Method::PublishedEqual][code.choices[0]]);
    let settings = PlanSettings { least_published: 0.0, ..PlanSettings::default() };
    let mut recommender = Recommender::new(ontology.clone(), past, base.library(), settings);
    let profiles: Vec<_> =
        targets.iter().map(|target| recommender.catalog.profile(target)).collect();
    let (mut shares, mut shown) = (Vec::new(), Vec::new());
    for step in 0..=step {
        recommender.settings.scenario_share = step as f32 / STEPS as f32;
        let nearest = |(target, profile): (&std::sync::Arc<Event>, _)| -> Vec<(Neighbor, bool)> {
            let neighbors =
                recommender.rank(profile, method, &[]).neighbors.into_iter().take(NEAREST);
            neighbors.map(|neighbor| (neighbor, is_true(target, &past[neighbor.event]))).collect()
        };
        let mut all: Vec<_> = targets.iter().zip(&profiles).map(nearest).collect();
        shares.push(
            all.iter().flatten().filter(|(_, is_true)| *is_true).count() as f64
                / (TARGETS * NEAREST) as f64,
        );
        shown = all.swap_remove(0);
    }
    shown.reverse();
    let bars = |wanted: bool, name: String, ink: Ink| {
        let own = (0..).zip(&shown).filter(|(_, (_, is_true))| *is_true == wanted);
        Series::new(
            name,
            ink,
            Mark::Bars,
            own.map(|(band, (neighbor, _))| Point::at(neighbor.similarity.into(), f64::from(band))),
        )
    };
    let names = shown
        .iter()
        .map(|(neighbor, _)| shorten(&default_name(&ontology, &past[neighbor.event]), 28));
    let weight = |step: usize| percent(step as f64 / STEPS as f64);
    Ok(Scene {
        headline: t!("lesson-neighbors-now", weight = weight(step), share = percent(shares[step])),
        charts: vec![
            Chart {
                title: t!(
                    "lesson-neighbors-nearest",
                    count = NEAREST,
                    event = default_name(&ontology, &targets[0])
                ),
                note: String::new(),
                x: Axis::share(t!("lesson-similarity")),
                y: Axis::bands(String::new(), names.collect()),
                series: vec![
                    bars(true, t!("lesson-true"), INKS[0]),
                    bars(false, t!("lesson-false"), Ink::Risk(2)),
                ],
            },
            curves(
                t!("lesson-neighbors-curve", count = TARGETS),
                Axis::bands(t!("lesson-scenario-weight"), (0..=STEPS).map(weight).collect()),
                t!("lesson-true"),
                vec![(t!("lesson-true"), INKS[0], shares)],
            ),
        ],
    })
}
