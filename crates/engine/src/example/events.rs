//! The example's past events: forecasts, effects, short reports, and the plans that were used.
//!
//! Each event has a hazard and a strength, from which follow its impacts. The plans follow the
//! impacts, so that events of different hazards can truly call for the same plans.

use super::districts::names;
use super::normal;
use crate::job::{Context, Job};
use crate::plans::ontology::{HAZARD, WARNING};
use crate::plans::{Base, Event, Fact, Role, Use};
use crate::{Result, t};
use learn::random::{Random, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const EVENTS: usize = 300;
/// One event in this many is recorded with hardly any facts, as real ones are.
const THIN_SHARE: f64 = 0.12;
const GAP_SHARE: f64 = 0.15;
const WARNINGS: [&str; 4] = ["blue", "yellow", "orange", "red"];

/// A kind of harm: the facts that measure it at its worst, and the plans that it calls for.
struct Impact {
    id: &'static str,
    facts: &'static [(&'static str, f64)],
    plans: &'static [&'static str],
}

const IMPACTS: [Impact; 10] = [
    Impact {
        id: "displacement",
        facts: &[("people_evacuated", 60_000.0), ("people_sheltered", 15_000.0)],
        plans: &["mass-evacuation", "shelter-and-relief"],
    },
    Impact {
        id: "inundation",
        facts: &[("houses_flooded", 20_000.0), ("levee_breaches", 12.0)],
        plans: &["dams-and-levees"],
    },
    Impact {
        id: "collapse",
        facts: &[("houses_collapsed", 1500.0), ("people_trapped", 300.0), ("deaths", 25.0)],
        plans: &["search-and-rescue", "recovery"],
    },
    Impact {
        id: "power",
        facts: &[("households_without_power", 150_000.0), ("power_lines_damaged", 200.0)],
        plans: &["power-restoration"],
    },
    Impact {
        id: "water",
        facts: &[("people_without_water", 80_000.0)],
        plans: &["water-and-sanitation"],
    },
    Impact {
        id: "roads",
        facts: &[("roads_closed", 120.0), ("passengers_stranded", 9000.0)],
        plans: &["transport-clearance"],
    },
    Impact {
        id: "farms",
        facts: &[("crop_area_affected", 40_000.0), ("livestock_lost", 3000.0)],
        plans: &["farm-protection"],
    },
    Impact { id: "fishery", facts: &[("fishing_boats_damaged", 400.0)], plans: &["fishing-fleet"] },
    Impact { id: "health", facts: &[("injured", 400.0)], plans: &["health-response"] },
    Impact { id: "slopes", facts: &[("landslides_triggered", 150.0)], plans: &["landslide"] },
];

struct Hazard {
    id: &'static str,
    frequency: usize,
    month: u32,
    /// Each fact at the weakest and the strongest.
    forecast: &'static [(&'static str, f64, f64)],
    /// In tenths: how much of each of [`IMPACTS`] it brings.
    impacts: [u8; 10],
    plan: &'static str,
}

#[rustfmt::skip]
const HAZARDS: [Hazard; 12] = [
    Hazard { id: "typhoon", frequency: 20, month: 8, forecast: &[("max_wind_speed", 18.0, 55.0), ("rainfall_24h", 60.0, 380.0), ("surge_height", 0.2, 3.0)], impacts: [10, 7, 7, 10, 6, 8, 8, 8, 5, 4], plan: "typhoon-readiness" },
    Hazard { id: "flood", frequency: 18, month: 7, forecast: &[("river_above_warning", 0.1, 4.0), ("rainfall_24h", 70.0, 300.0)], impacts: [10, 10, 6, 6, 8, 8, 9, 3, 4, 3], plan: "river-flood" },
    Hazard { id: "rainstorm", frequency: 14, month: 6, forecast: &[("rainfall_24h", 50.0, 320.0), ("rainfall_1h", 20.0, 100.0)], impacts: [6, 7, 4, 5, 3, 9, 6, 0, 2, 7], plan: "rainstorm-urban" },
    Hazard { id: "flash-flood", frequency: 6, month: 6, forecast: &[("rainfall_1h", 35.0, 120.0)], impacts: [7, 5, 10, 4, 5, 9, 3, 0, 5, 8], plan: "flash-flood" },
    Hazard { id: "storm-surge", frequency: 4, month: 9, forecast: &[("surge_height", 0.6, 3.5)], impacts: [9, 9, 3, 4, 4, 4, 3, 10, 2, 0], plan: "storm-surge" },
    Hazard { id: "hail", frequency: 5, month: 4, forecast: &[("hail_diameter", 8.0, 60.0), ("max_gust", 15.0, 32.0)], impacts: [0, 0, 2, 4, 0, 2, 10, 0, 4, 0], plan: "severe-storm" },
    Hazard { id: "gale", frequency: 6, month: 3, forecast: &[("max_gust", 20.0, 42.0)], impacts: [2, 0, 4, 10, 1, 6, 6, 6, 5, 0], plan: "severe-storm" },
    Hazard { id: "snowstorm", frequency: 7, month: 1, forecast: &[("snow_depth", 8.0, 55.0), ("min_temperature", -2.0, -18.0)], impacts: [2, 0, 3, 8, 4, 10, 7, 0, 4, 0], plan: "snow-and-ice" },
    Hazard { id: "cold-wave", frequency: 4, month: 12, forecast: &[("min_temperature", -3.0, -20.0), ("temperature_drop", 8.0, 18.0)], impacts: [1, 0, 0, 4, 6, 3, 9, 4, 6, 0], plan: "cold-wave" },
    Hazard { id: "heat-wave", frequency: 5, month: 7, forecast: &[("max_temperature", 35.0, 43.0), ("hot_days", 3.0, 20.0)], impacts: [0, 0, 0, 6, 6, 0, 7, 3, 10, 0], plan: "heat-wave" },
    Hazard { id: "drought", frequency: 5, month: 5, forecast: &[("days_without_rain", 30.0, 130.0)], impacts: [0, 0, 0, 1, 10, 0, 10, 2, 2, 0], plan: "drought" },
    Hazard { id: "wildfire", frequency: 4, month: 10, forecast: &[("max_gust", 8.0, 25.0), ("min_humidity", 30.0, 8.0)], impacts: [8, 0, 2, 5, 1, 5, 4, 0, 6, 0], plan: "wildfire" },
];

#[derive(Serialize, Deserialize)]
pub struct MakeEvents {
    pub seed: u64,
}

impl Job for MakeEvents {
    /// The past events, and a storm that is on its way.
    type Output = (Base, Event);

    async fn run(self, _: &Context<'_>) -> Result<Self::Output> {
        let mut random = seeded(self.seed);
        let places: Vec<Event> =
            names(&mut random).into_iter().map(|name| place(name, &mut random)).collect();
        let hazards: Vec<&Hazard> =
            HAZARDS.iter().flat_map(|hazard| vec![hazard; hazard.frequency]).collect();
        let coast: Vec<Event> = places.iter().filter(|place| is_coastal(place)).cloned().collect();
        let mut events: Vec<Event> = (0..EVENTS)
            .filter_map(|_| {
                let hazard = *hazards.choose(&mut random)?;
                let place =
                    if hazard.impacts[7] > 7 { &coast } else { &places }.choose(&mut random)?;
                Some(event(hazard, place.clone(), &mut random))
            })
            .collect();
        events.sort_by(|a, b| a.date.cmp(&b.date));
        let coming = Event {
            place: events
                .iter()
                .rev()
                .find(|event| is_coastal(event))
                .map(|event| event.place.clone())
                .unwrap_or_default(),
            report: t!("example-coming-report"),
            facts: BTreeMap::from([
                (HAZARD.to_owned(), Fact::Text("typhoon".to_owned())),
                (WARNING.to_owned(), Fact::Text(WARNINGS[2].to_owned())),
                ("max_wind_speed".to_owned(), Fact::Number(40.0)),
                ("rainfall_24h".to_owned(), Fact::Number(220.0)),
            ]),
            ..Event::default()
        };
        let mut base = Base::default();
        base.put_events(events);
        Ok((base, coming))
    }
}

fn is_coastal(place: &Event) -> bool {
    place.facts.get("coastal") == Some(&Fact::Text("yes".to_owned()))
}

/// An event that has only its place so far.
fn place(name: String, random: &mut Random) -> Event {
    let is_coastal = random.random_bool(0.35);
    let terrains =
        if is_coastal { ["delta", "plain", "island"] } else { ["plain", "hills", "mountains"] };
    let population = (12.0 + normal(random, 0.6)).exp();
    let facts = [
        ("coastal", Fact::Text(if is_coastal { "yes" } else { "no" }.to_owned())),
        ("terrain", Fact::Text(terrains[random.random_range(0..3_u32) as usize].to_owned())),
        ("population", Fact::Number((population / 100.0).round() * 100.0)),
    ];
    Event {
        place: name,
        facts: facts.map(|(id, fact)| (id.to_owned(), fact)).into(),
        ..Event::default()
    }
}

fn event(hazard: &Hazard, mut event: Event, random: &mut Random) -> Event {
    let strength = random.random::<f64>().powf(1.2);
    let year = random.random_range(2012..=2026_u32);
    event.date = format!("{year}-{:02}-{:02}", hazard.month, random.random_range(1..=28_u32));
    event.name = t!(
        "example-event-name",
        hazard = t!(&format!("example-hazard-{}", hazard.id)),
        place = &event.place,
        year = year.to_string()
    );
    let level = ((strength + normal(random, 0.08)) * 4.0).clamp(0.0, 3.0) as usize;
    event.facts.insert(HAZARD.to_owned(), Fact::Text(hazard.id.to_owned()));
    event.facts.insert(WARNING.to_owned(), Fact::Text(WARNINGS[level].to_owned()));

    let mut numbers: Vec<(&str, f64)> = Vec::new();
    for &(id, weakest, strongest) in hazard.forecast {
        let value =
            weakest + (strongest - weakest) * (strength + normal(random, 0.1)).clamp(0.0, 1.0);
        numbers.push((
            id,
            if strongest.abs() < 5.0 { (value * 10.0).round() / 10.0 } else { value.round() },
        ));
    }
    let mut needs = vec![(
        if hazard.id == "typhoon" && level > 1 { "typhoon-landfall" } else { hazard.plan },
        0.85,
    )];
    let mut harms = Vec::new();
    for (impact, tenths) in IMPACTS.iter().zip(hazard.impacts) {
        let exposure = if impact.id == "fishery" && !is_coastal(&event) {
            0.0
        } else {
            f64::from(tenths) / 10.0
        };
        let harm = (exposure * (0.25 + 0.7 * strength + normal(random, 0.18))).clamp(0.0, 1.0);
        if harm > 0.15 {
            numbers.extend(impact.facts.iter().map(|&(id, worst)| {
                (id, ((worst.powf(harm) - 1.0) * normal(random, 0.25).exp()).round())
            }));
            needs.extend(impact.plans.iter().map(|&plan| (plan, harm)));
            harms.push((harm, impact.id));
        }
    }
    harms.sort_by(|a, b| b.0.total_cmp(&a.0));
    let worst = harms.first().map_or(0.1, |harm| harm.0);
    numbers.extend([
        ("people_affected", 500_000_f64.powf(0.4 + 0.6 * worst).round()),
        ("direct_economic_loss", 1000.0 * 900_000_f64.powf(0.3 + 0.7 * worst).round()),
    ]);

    let is_thin = random.random_bool(THIN_SHARE);
    numbers.retain(|_| !random.random_bool(if is_thin { 0.85 } else { GAP_SHARE }));
    event.facts.extend(numbers.into_iter().map(|(id, value)| (id.to_owned(), Fact::Number(value))));
    let sentences = harms.iter().take(if is_thin { 0 } else { 3 }).filter_map(|&(harm, id)| {
        let choices =
            t!(&format!("example-report-{id}-{}", if harm > 0.55 { "heavy" } else { "light" }));
        choices.lines().collect::<Vec<_>>().choose(random).map(|&sentence| sentence.to_owned())
    });
    event.report = sentences.collect::<Vec<_>>().join(" ");
    event.uses = needs.into_iter().filter_map(|(plan, need)| use_of(plan, need, random)).collect();
    event
}

/// A plan is likelier to be used, and scores better, the more it was needed.
fn use_of(plan: &str, need: f64, random: &mut Random) -> Option<Use> {
    let felt = need + normal(random, 0.1);
    let role = if felt > 0.5 { Role::Used } else { Role::Referenced };
    let score = (3.5 + 6.5 * need + normal(random, 0.9)).round().clamp(0.0, 10.0);
    (felt > 0.42).then(|| Use { plan: plan.to_owned(), role, score: Some(score) })
}
