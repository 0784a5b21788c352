//! Similarity, weights, scores and evaluation.

use engine::Result;
use engine::example::MakeEvents;
use engine::job::run_here;
use engine::plans::method::{Evaluate, Learn, Method, Recommender};
use engine::plans::ontology::{Feature, Scope};
use engine::plans::present::{Advice, compare};
use engine::plans::{Base, Event, Fact, Plan, PlanSettings, Recipe, Role, Use, templates};
use serde_json::{Value, json};

/// `report` and `place` are the event's own, and the rest are facts.
pub fn event(facts: Value) -> Event {
    let mut event = Event::default();
    for (key, value) in facts.as_object().unwrap() {
        let text = value.as_str().unwrap_or_default().to_owned();
        match key.as_str() {
            "report" => event.report = text,
            "place" => event.place = text,
            _ => drop(
                event
                    .facts
                    .insert(key.clone(), value.as_f64().map_or(Fact::Text(text), Fact::Number)),
            ),
        }
    }
    event
}

fn used(mut event: Event, plan: &str, role: Role, score: Option<f64>) -> Event {
    event.record(Use { plan: plan.to_owned(), role, score });
    event
}

fn base_of(events: Vec<Event>) -> Base {
    let mut base = Base::default();
    base.put_events(events);
    base
}

/// Every past event is a neighbour.
fn learn(base: Base, scoring: Recipe) -> Recommender {
    let settings = PlanSettings {
        scoring,
        least_similarity: 0.0,
        least_published: 0.0,
        ..PlanSettings::default()
    };
    run_here(Learn { sheets: None, base, settings }).unwrap()
}

fn with_defaults(base: Base) -> Recommender {
    run_here(Learn { sheets: None, base, settings: PlanSettings::default() }).unwrap()
}

fn similarities(recommender: &Recommender, target: &Event) -> Vec<f32> {
    let mut similarities = vec![0.0; recommender.records.len()];
    for neighbor in Advice::new(recommender, target).ranking.neighbors {
        similarities[neighbor.event] = neighbor.similarity;
    }
    similarities
}

fn similarity(target: Value, past: Value) -> f32 {
    similarities(&learn(base_of(vec![event(past)]), Recipe::Published), &event(target))[0]
}

fn of_fact(id: &str, target: impl serde::Serialize, past: impl serde::Serialize) -> f32 {
    similarity(json!({ id: target }), json!({ id: past }))
}

fn order(recommender: &Recommender, target: &Event) -> Vec<String> {
    Advice::new(recommender, target).plans.iter().map(|advice| advice.plan.id.clone()).collect()
}

#[track_caller]
fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 1e-4, "{value} is not {expected}");
}

#[test]
fn numbers_answers_and_classes() {
    assert!(of_fact("people_affected", 1_000_000, 1_200_000) > 0.98);
    assert!(of_fact("people_affected", 10, 200_010) < 0.5);
    assert_near(of_fact("rainfall_24h", 100, 250), 0.75);
    assert_eq!([of_fact("landfall", "Yes", "TRUE"), of_fact("landfall", "yes", "no")], [1.0, 0.0]);
    // Both lie at depth 4, beneath a parent at depth 3.
    assert_near(of_fact("hazard", "typhoon", "storm surge"), 6.0 / 8.0);
    assert_near(of_fact("hazard", "typhoon", "drought"), 2.0 / 7.0);
    assert_eq!(
        [of_fact("hazard", "typhoon", "Hurricane"), of_fact("hazard", "Locusts", "locusts")],
        [1.0; 2]
    );
}

#[test]
fn the_three_kinds_of_text_in_both_languages() {
    assert_near(
        of_fact("response_barriers", "low-lying, downstream", "downstream mountain area"),
        1.0 / 3.0,
    );
    assert_near(of_fact("response_barriers", "低洼，下游", "下游山区"), 1.0 / 3.0);
    for [harbour, station, school] in
        [["harbour", "railway station", "school"], ["港口", "火车站", "学校"]]
    {
        let (near, far) = (
            of_fact("affected_places", harbour, station),
            of_fact("affected_places", harbour, school),
        );
        assert!(far < near && near < 1.0, "{far} {near}");
    }
    let english = [
        "Many oysters damaged",
        "a large number of crabs died of anoxia",
        "a few crabs died",
        "many fishing boats damaged",
        "no oysters damaged",
    ];
    let chinese =
        ["大量牡蛎受损", "大批螃蟹缺氧死亡", "少量螃蟹死亡", "大量渔船受损", "没有牡蛎受损"];
    for [oysters, crabs, few_crabs, boats, none] in [english, chinese] {
        let of = |other| of_fact("report", oysters, other);
        assert!(
            of(crabs) >= 0.75 && of(few_crabs) < 0.6 && of(boats) < of(crabs) && of(boats) > 0.0
        );
        assert_eq!([of(none), of_fact("report", none, none)], [0.0, 1.0]);
    }
    assert_eq!(of_fact("report", english[0], chinese[0]), 1.0);
}

#[test]
fn empty_never_matches_and_is_not_zero() {
    assert_eq!(similarity(json!({}), json!({})), 0.0);
    assert_eq!(similarity(json!({ "deaths": 0 }), json!({ "injured": 0 })), 0.0);
    assert_near(
        similarity(json!({ "deaths": 3, "injured": 9 }), json!({ "deaths": 3, "missing": 50 })),
        0.5,
    );
}

#[test]
fn unknown_columns_go_by_rank_and_by_equality() {
    let past = [1.0, 2.0, 3.0, 1e9]
        .map(|value| event(json!({ "hectáreas": value, "tipo": format!("t{value}") })));
    let recommender = learn(base_of(past.to_vec()), Recipe::Published);
    assert_eq!(
        similarities(&recommender, &event(json!({ "hectáreas": 3 }))),
        [0.5, 0.75, 1.0, 0.75]
    );
    assert_eq!(similarities(&recommender, &event(json!({ "tipo": "T2" }))), [0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn weights_are_judged_weights_times_filled_shares_and_the_place_has_the_rest() {
    let past =
        event(json!({ "place": "Eastmere", "population": 5000, "coastal": "yes", "deaths": 1 }));
    let recommender = learn(base_of(vec![past.clone()]), Recipe::Published);
    let ontology = &recommender.catalog.ontology;
    let judged =
        ontology.judgements(Scope::Hazard(ontology.hazards().find("flood").unwrap())).weights();
    let worth = |feature: Feature, filled: f64| {
        let leaves =
            ontology.properties.iter().filter(|property| property.feature == feature).count();
        (judged[feature as usize] * filled / leaves as f64) as f32
    };
    let expected = [
        worth(Feature::Background, 1.0),
        worth(Feature::People, 2.0),
        worth(Feature::Housing, 1.0),
    ];
    for (place, alpha) in [("", 1.0), ("eastmere", 0.85)] {
        let target = event(
            json!({ "place": place, "hazard": "flood", "deaths": 1, "injured": 2, "houses_flooded": 9 }),
        );
        let advice = Advice::new(&recommender, &target);
        let features = compare(&recommender, &advice, &target, 0, &past);
        for (feature, worth) in features.iter().zip(expected) {
            assert_near(feature.weight(), alpha * worth / expected.iter().sum::<f32>());
        }
        assert_near(
            advice.ranking.neighbors[0].similarity,
            features[1].weight() * 0.5 + 1.0 - alpha,
        );
    }
}

fn rain(millimetres: f64) -> Event {
    event(json!({ "rainfall_24h": millimetres }))
}

#[test]
fn the_published_score_is_a_weighted_mean() {
    let past = vec![
        used(rain(0.0), "a", Role::Used, Some(8.0)),
        used(rain(120.0), "a", Role::Referenced, Some(2.0)),
    ];
    let advice = Advice::new(&learn(base_of(past), Recipe::Published), &rain(0.0));
    assert_near(advice.plans[0].score as f32, (8.0 + 0.5 * 0.8 * 2.0) / (1.0 + 0.5 * 0.8));

    let unscored = [(0.0, "one"), (30.0, "two"), (60.0, "two")]
        .map(|(value, plan)| used(rain(value), plan, Role::Used, None));
    let advice = Advice::new(&learn(base_of(unscored.to_vec()), Recipe::Published), &rain(0.0));
    assert_eq!(
        advice
            .plans
            .iter()
            .map(|advice| (advice.plan.id.as_str(), advice.score))
            .collect::<Vec<_>>(),
        [("two", 10.0), ("one", 10.0)]
    );
}

#[test]
fn one_distant_ten_beats_twenty_close_nines_only_as_published() {
    let mut past = vec![used(rain(100.0), "nines", Role::Used, Some(9.0)); 20];
    past.push(used(rain(300.0), "ten", Role::Used, Some(10.0)));
    assert_eq!(order(&learn(base_of(past.clone()), Recipe::Published), &rain(100.0))[0], "ten");
    assert_eq!(order(&learn(base_of(past), Recipe::Default), &rain(100.0))[0], "nines");
}

#[test]
fn a_low_score_counts_against_a_plan_and_a_new_record_changes_the_ranking() {
    let mut past = vec![used(rain(100.0), "often-poor", Role::Used, Some(2.0)); 6];
    past.push(used(rain(100.0), "once-good", Role::Used, Some(8.0)));
    assert_eq!(order(&with_defaults(base_of(past.clone())), &rain(100.0))[0], "once-good");
    past.extend(vec![used(rain(110.0), "new", Role::Used, Some(9.0)); 2]);
    assert_eq!(order(&with_defaults(base_of(past)), &rain(100.0))[0], "new");
}

fn example() -> (Base, Event) {
    run_here(MakeEvents { seed: 0 }).unwrap()
}

#[test]
fn a_flood_finds_a_typhoon_with_like_effects_before_an_unlike_or_empty_flood() {
    let effects = |hazard: &str, size: f64, report: &str| {
        event(
            json!({ "hazard": hazard, "people_evacuated": 20_000.0 * size, "houses_flooded": 8000.0 * size, "houses_collapsed": 200.0 * size,
            "roads_closed": 40.0 * size, "crop_area_affected": 9000.0 * size, "report": report }),
        )
    };
    let mut base = example().0;
    let like = effects("typhoon", 1.2, "Hundreds of houses were flooded and many roads closed");
    base.put_events(vec![
        like,
        effects("flood", 0.002, "Minor damage to crops"),
        event(json!({ "hazard": "flood", "roads_closed": 40 })),
    ]);
    let target = effects("flood", 1.0, "Many homes flooded, numerous roads were closed");
    let [typhoon, unlike, empty] =
        similarities(&learn(base.clone(), Recipe::Published), &target)[300..]
    else {
        panic!()
    };
    assert!(typhoon > unlike && typhoon > empty, "{typhoon} {unlike} {empty}");

    let neighbors = Advice::new(&with_defaults(base), &target).ranking.neighbors;
    let place = |event: usize| {
        neighbors.iter().position(|neighbor| neighbor.event == event).unwrap_or(usize::MAX)
    };
    assert!(place(300) < place(301).min(place(302)), "{neighbors:?}");
}

#[test]
fn with_no_events_a_forecast_gets_sensible_plans_and_the_basis_is_named() {
    let recommender = with_defaults(Base::default());
    let forecast = |level: &str, wind: f64| {
        event(
            json!({ "hazard": "typhoon", "warning_level": level, "max_wind_speed": wind, "rainfall_24h": 120 }),
        )
    };
    let advice = Advice::new(&recommender, &forecast("red", 45.0));
    let first: Vec<&str> =
        advice.plans.iter().take(8).map(|advice| advice.plan.id.as_str()).collect();
    assert!(first[..2].iter().all(|id| id.starts_with("typhoon")), "{first:?}");
    assert!(
        ["typhoon-landfall", "mass-evacuation", "shelter-and-relief"]
            .iter()
            .all(|id| first.contains(id)),
        "{first:?}"
    );
    assert!(
        advice.plans.iter().filter(|advice| advice.fits).all(|advice| ![
            "drought",
            "recovery",
            "snow-and-ice"
        ]
        .contains(&advice.plan.id.as_str()))
    );
    assert!(advice.verdict.basis.contains("tags alone") && advice.sections.len() > 5);
    assert_eq!(recommender.catalog.properties[advice.question.unwrap()].id, "surge_height");
    assert_eq!(order(&recommender, &forecast("blue", 18.0))[0], "typhoon-readiness");
    assert_eq!(order(&recommender, &event(json!({ "hazard": "drought" })))[0], "drought");
}

#[test]
fn own_plans_that_fit_come_first_and_a_duplicate_moves_no_other() {
    let (mut base, coming) = example();
    let before = order(&with_defaults(base.clone()), &coming);
    let own = |id: &str, hazard: &str| Plan { hazards: vec![hazard.to_owned()], ..Plan::named(id) };
    base.put_plan(own("our-typhoon", "typhoon"));
    base.put_plan(own("our-drought", "drought"));
    base.put_plan(Plan { id: "copy".to_owned(), ..Plan::clone(&templates()[1]) });
    let mut after = order(&with_defaults(base), &coming);
    assert_eq!(after.remove(0), "our-typhoon");
    after.retain(|id| id != "copy");
    assert_eq!(after, before);
}

#[test]
fn the_question_is_the_fact_that_parts_the_plans() {
    let past = (0..30).map(|number| {
        let facts =
            json!({ "hazard": "flood", "levee_breaches": number % 2 * 5, "injured": number % 3 });
        used(event(facts), ["sandbags", "evacuate"][number % 2], Role::Used, None)
    });
    let recommender = with_defaults(base_of(past.collect()));
    let question = Advice::new(&recommender, &event(json!({ "hazard": "flood" }))).question;
    assert_eq!(recommender.catalog.properties[question.unwrap()].id, "levee_breaches");
}

#[test]
fn the_default_leads_on_the_example_and_not_on_shuffled_plans() {
    let evaluate =
        |base| run_here(Evaluate(Learn { sheets: None, base, settings: PlanSettings::default() }));
    let (base, _) = example();
    let evaluation = evaluate(base.clone()).unwrap();
    assert!(evaluation.lead.low > 0.3 && evaluation.verdict().cautions.is_empty());
    assert!(
        evaluation.ndcg[Method::Published as usize].value
            > evaluation.ndcg[Method::MostUsed as usize].value
    );
    for slices in [&evaluation.by_hazard, &evaluation.by_size] {
        assert_eq!(slices.iter().map(|slice| slice.events).sum::<usize>(), evaluation.all.events);
    }
    let others = |at: usize| Event {
        uses: base.events[(at * 37 + 11) % 300].uses.clone(),
        ..Event::clone(&base.events[at])
    };
    assert!(
        evaluate(base_of((0..300).map(others).collect())).unwrap().verdict().cautions[0]
            .contains("not clearly better")
    );
    assert!(evaluate(Base::default()).unwrap_err().to_string().contains("at least 10 events"));
}

pub fn recommend([events, uses, targets]: [&str; 3], options: Value) -> Result<Value> {
    let file = |name: &str, text: &str| json!({ "name": name, "bytes": text.as_bytes() });
    let request = json!({ "job": "recommend", "events": file("events.csv", events), "uses": file("uses.csv", uses), "targets": file("targets.csv", targets) });
    crate::support::script("", request, options)
}

fn firsts(reply: &Value) -> Vec<&str> {
    reply["recommendations"]
        .as_array()
        .unwrap()
        .iter()
        .map(|answer| answer["plans"][0]["plan"].as_str().unwrap())
        .collect()
}

#[test]
fn the_script_learns_from_empty_cells_and_leaks_nothing() {
    let rows = (0..120).map(|row| {
        format!("e{row},{},{},{}\n", if row % 3 == 0 { "7" } else { "" }, row % 7, row % 3 == 0)
    });
    let events = format!("event_id,Viviendas,ruido,answer\n{}", rows.collect::<String>());
    let uses: String = (0..121)
        .map(|row| format!("e{row},{}\n", if row % 3 == 0 { "roofs" } else { "food" }))
        .collect();
    let uses = format!("event_id,plan_id\n{uses}stranger,secret\n");
    let reply = recommend(
        [&events, &uses, "event_id,ruido,viviendas\nfull,1,7\nempty,1,\n"],
        json!({ "ignore": ["answer"], "top": 5 }),
    )
    .unwrap();
    assert_eq!(firsts(&reply), ["roofs", "food"]);
    assert_eq!(
        (
            reply["recommendations"][0]["event"].as_str(),
            reply["recommendations"][0]["plans"].as_array().unwrap().len()
        ),
        (Some("full"), 2)
    );
    assert!(reply["notes"].to_string().contains("2 records of use were left out"));
    assert!(
        recommend([&events, &uses, &events], json!({ "ignore": ["answr"] }))
            .unwrap_err()
            .to_string()
            .contains("no column “answr”")
    );
}

#[test]
fn the_script_ranks_templates_when_there_are_no_events() {
    let reply = recommend(
        ["event_id\n", "event_id,plan_id\n", "event_id,hazard,snow_depth\nnew,Blizzard,30\n"],
        json!({}),
    )
    .unwrap();
    assert_eq!(firsts(&reply), ["snow-and-ice"]);
    assert!(reply["notes"].to_string().contains("rests on the tags"));
}
