//! The "What next" tab: the smallest improvements that would lift a unit, and sliders to try others.

use super::extras::{examine, next_steps};
use super::{Rating, State, districts, index, units};
use crate::projects::Project;
use crate::route::{Route, Step, Topic};
use crate::widgets::{Button, button, card, group, hint};
use engine::capability::Answer;
use engine::capability::index::show_score;
use engine::capability::insight::{Change, Finding, NextSteps, Question, Slider};
use engine::t;
use engine::words::number;
use leptos::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

/// New values, by column.
type Changes = RwSignal<BTreeMap<usize, f32>>;

pub fn tab(project: Project, rating: Arc<Rating>) -> AnyView {
    let (unit, picker) = units::picker(project, rating.results.units());
    let (state, rating, found) =
        (project.capability, StoredValue::new(rating), RwSignal::new(None));
    Effect::new(move |_| {
        let (unit, rating, setup) =
            (unit.get(), rating.get_value(), state.setup.get_untracked().roles.index);
        state.attempt(async move {
            next_steps(&rating, unit, setup)
                .await
                .map(|steps| drop(found.try_set(Some((unit, steps)))))
        });
    });
    let both = move || {
        let ((unit, steps), changes) = (found.get()?, Changes::default());
        let reset = button(Button::Link, t!("what-if-reset"), move || changes.write().clear());
        let sliders =
            group("sliders", steps.sliders.iter().map(|about| slider(about, changes)).collect());
        let what_if = vec![
            group("outcome", vec![outcome(state, rating.get_value(), unit, changes), reset]),
            sliders,
        ];
        Some(vec![
            ways(state, steps, changes),
            card(t!("what-if-title"), t!("what-if-hint"), what_if),
        ])
    };
    vec![group("card", vec![picker, hint(t!("associations"))]), both.into_any()].into_any()
}

fn ways(state: State, steps: NextSteps, changes: Changes) -> AnyView {
    let Some(goal) = steps.goal else { return card(t!("ways-top"), String::new(), ()) };
    let title = t!("ways-title", goal = goal);
    if !steps.has_changeable {
        let href = Route::to(state.id, Topic::Capability, Step::Columns).href();
        return card(
            title,
            t!("ways-unmarked"),
            group(
                "actions",
                vec![view! { <a class="button" href=href>{t!("ways-mark")}</a> }.into_any()],
            ),
        );
    }
    let way = |(order, way): (usize, Vec<Change>)| {
        let item = |change: &Change| view! { <li>{t!("way-change", name = &change.name, from = number(change.from.into()), to = number(change.to.into()))}</li> };
        let items = way.iter().map(item).collect_view();
        let adopt =
            move || changes.set(way.iter().map(|change| (change.column, change.to)).collect());
        view! { <div><h3>{t!("way", number = order + 1)}</h3><ul>{items}</ul>{button(Button::Link, t!("way-try", number = order + 1), adopt)}</div> }.into_any()
    };
    let about = if steps.ways.is_empty() { t!("ways-none") } else { t!("ways-hint") };
    card(title, about, group("ways", steps.ways.into_iter().enumerate().map(way).collect()))
}

fn slider(about: &Slider, changes: Changes) -> AnyView {
    let &Slider { column, now, range: (low, high), is_whole, .. } = about;
    let value = Memo::new(move |_| changes.read().get(&column).copied().unwrap_or(now));
    let words = move || match value.get() {
        same if same == now => number(now.into()),
        other => t!("value-was", value = number(other.into()), was = number(now.into())),
    };
    let slide =
        move |text: String| changes.write().extend(text.parse().map(|value: f32| (column, value)));
    view! {
        <label class:changed=move || value.get() != now>
            <span>{about.name.clone()}</span><strong>{words}</strong>
            <input type="range" min=low max=high step=if is_whole { "1" } else { "any" } prop:value=value on:input:target=move |event| slide(event.target().value()) />
        </label>
    }
    .into_any()
}

/// The rating with the sliders as they stand.
fn outcome(state: State, rating: Arc<Rating>, unit: usize, changes: Changes) -> AnyView {
    let listed = move || changes.get().into_iter().collect::<Vec<_>>();
    let words = match rating.results.clone() {
        Answer::Index(results) => (move || {
            let (score, rank) = results.what_if(unit, &listed())?;
            let words = t!("what-if-score", score = show_score(score), rank = rank);
            Some((words, results.has_goalposts.then(|| index::grade_chip(score))))
        })
        .into_any(),
        Answer::Model(results) => {
            let rated = RwSignal::new(None);
            Effect::new(move |_| {
                let (rating, question) = (Arc::clone(&rating), Question::WhatIf(listed()));
                state.attempt(async move {
                    if let Finding::WhatIf(found) = examine(&rating, unit, question).await? {
                        rated.try_set(Some(found));
                    }
                    Ok(())
                });
            });
            (move || {
                let found = rated.get()?;
                Some((
                    t!("what-if-grade"),
                    districts::chip(&results.grades, found.grade, false),
                    districts::chances(&results.grades, &found.probabilities),
                ))
            })
            .into_any()
        }
    };
    view! { <div role="status">{words}</div> }.into_any()
}
