//! The similar events, what matched in each, and the weights behind the match.

use super::recommend::{Answer, Opened};
use crate::widgets::{DataTable, TableColumn, plain_table, share_bar};
use engine::plans::ontology::Feature;
use engine::plans::present::{FeatureMatch, compare};
use engine::t;
use engine::words::{percent, shorten};
use leptos::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

fn bar(share: f32) -> AnyView {
    share_bar(share, percent(share.into()))
}

pub fn list(opened: Opened, answer: Arc<Answer>) -> AnyView {
    let neighbors = &answer.advice.ranking.neighbors;
    if neighbors.is_empty() {
        let settings = answer.learned.1.settings;
        let least = percent(settings.threshold(settings.scoring).into());
        let text = t!("neighbors-none", events = answer.learned.0.base.events.len(), least = least);
        return view! { <section class="card"><h2>{t!("advice-neighbors")}</h2><p>{text}</p></section> }.into_any();
    }
    let selected = RwSignal::new(
        neighbors
            .iter()
            .position(|neighbor| Some(neighbor.event) == opened.neighbor.get_untracked()),
    );
    let (rows, answer) = (neighbors.len(), StoredValue::new(answer));
    let neighbor = move |row: usize| answer.read_value().advice.ranking.neighbors[row];
    let event = move |row: usize| {
        Arc::clone(&answer.read_value().learned.0.base.events[neighbor(row).event])
    };
    Effect::watch(
        move || selected.get(),
        move |row, _, _| opened.neighbor.set(row.map(|row| neighbor(row).event)),
        false,
    );
    let columns = vec![
        TableColumn::new(t!("column-past"), move |row| view! { <button class="link name">{shorten(event(row).title(), 60)}</button> }).class("wraps"),
        TableColumn::new(t!("event-date"), move |row| event(row).date.clone()),
        TableColumn::new(t!("column-similarity"), move |row| bar(neighbor(row).similarity)),
    ];
    let detail = move || {
        let (row, answer) = (selected.get()?, answer.get_value());
        let (past, recommender) = (event(row), &answer.learned.1);
        let features =
            compare(recommender, &answer.advice, &answer.event, neighbor(row).event, &past);
        let plans = recommender.records[neighbor(row).event].iter().map(|record| {
            t!(
                "label-with-unit",
                label = &recommender.plans[record.plan].name,
                unit = record.in_words()
            )
        });
        let plans = plans.collect::<Vec<_>>().join(&t!("list-separator"));
        Some(view! {
            <section class="card">
                <h2>{t!("comparison-title", event = past.title())}</h2>
                {(!past.report.is_empty()).then(|| view! { <p class="hint">{t!("quoted", text = shorten(&past.report, 400))}</p> })}
                {side_by_side(features)}
                <p>{if plans.is_empty() { t!("comparison-no-plans") } else { t!("comparison-plans", plans = plans) }}</p>
            </section>
        })
    };
    view! { <section class="card"><DataTable label=t!("advice-neighbors") columns rows page_rows=5 selected /></section>{detail} }.into_any()
}

fn side_by_side(features: Vec<FeatureMatch>) -> AnyView {
    let mut rows = Vec::new();
    for feature in features {
        let name = view! { <strong class="group">{feature.feature.label()}</strong> }.into_any();
        rows.push(vec![
            name,
            ().into_any(),
            ().into_any(),
            bar(feature.similarity()),
            percent(feature.weight().into()).into_any(),
        ]);
        rows.extend(feature.facts.into_iter().map(|fact| {
            let theirs = fact.theirs.map_or_else(
                || view! { <small>{t!("not-recorded")}</small> }.into_any(),
                IntoAny::into_any,
            );
            let [alike, weight] = [fact.similarity, fact.weight]
                .map(|share| view! { <small>{percent(share.into())}</small> }.into_any());
            vec![fact.name.into_any(), fact.ours.into_any(), theirs, alike, weight]
        }));
    }
    let columns = vec![
        (t!("column-fact"), false),
        (t!("column-this-event"), false),
        (t!("column-past-event"), false),
        (t!("column-alike"), true),
        (t!("column-weight"), true),
    ];
    view! { <div class="wrapping">{plain_table(t!("comparison"), columns, rows)}</div> }.into_any()
}

pub fn weights(answer: &Answer) -> AnyView {
    let (weights, recommender) = (&answer.advice.ranking.weights, &answer.learned.1);
    let mut in_use: BTreeMap<Feature, f32> = BTreeMap::new();
    for (&property, weight) in &weights.of_fact {
        *in_use.entry(recommender.catalog.properties[property].feature).or_default() += weight;
    }
    let features = Feature::ALL.iter().filter(|&&feature| weights.filled[feature as usize].1 > 0);
    let rows = features.map(|&feature| {
        let (filled, leaves) = weights.filled[feature as usize];
        let judged = (feature != Feature::Region)
            .then(|| percent(weights.theoretical[feature as usize].into()));
        let filled = t!("count-of", count = filled, total = leaves);
        vec![
            feature.label().into_any(),
            judged.into_any(),
            filled.into_any(),
            bar(in_use.get(&feature).copied().unwrap_or(0.0)),
        ]
    });
    let columns = vec![
        (t!("column-feature"), false),
        (t!("column-judged"), true),
        (t!("column-filled"), true),
        (t!("column-in-use"), false),
    ];
    let learned = (weights.learned_share > 0.0).then(|| {
        t!(
            "weights-learned",
            share = percent(weights.learned_share.into()),
            forest = percent(answer.advice.ranking.forest_share.into())
        )
    });
    view! {
        <section class="card">
            <h2>{t!("weights-title")}</h2>
            <p class="hint">{t!("weights-hint")}" "{learned}</p>
            {plain_table(t!("weights-title"), columns, rows.collect())}
        </section>
    }
    .into_any()
}
