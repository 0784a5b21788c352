//! Asks about the names that did not match.

use super::Overview;
use crate::plans::or_none;
use crate::widgets::{self, Select, group, hint, measure_cell, plain_table};
use engine::overview::{Doubt, Priorities, Side};
use engine::t;
use leptos::prelude::*;
use std::sync::Arc;

const MOST_ROWS: usize = 30;
const MOST_OPTIONS: usize = 300;

/// A doubt, and each unit that it might be as an id and its words.
type Question = (Doubt, Vec<(String, String)>);

fn questions(all: &Priorities) -> Vec<Question> {
    let question = |doubt: &Doubt| {
        let lacking = all.rows.iter().filter(|row| match doubt.key.0 {
            Side::Hazard => row.danger.is_none(),
            Side::Facts => row.people.or(row.cost).is_none(),
        });
        let mut units: Vec<usize> = doubt.namesakes.iter().copied().chain(doubt.unit).collect();
        units.extend(
            lacking.map(|row| row.unit).filter(|_| doubt.namesakes.is_empty()).take(MOST_OPTIONS),
        );
        units.sort_unstable();
        units.dedup();
        let option = |unit: usize| {
            let unit = &all.units[unit];
            (
                unit.id.clone(),
                unit.name.as_ref().map_or(unit.id.clone(), |name| {
                    t!("label-with-unit", label = name, unit = &unit.id)
                }),
            )
        };
        (doubt.clone(), units.into_iter().map(option).collect())
    };
    all.doubts.iter().take(MOST_ROWS).map(question).collect()
}

pub fn card(overview: Overview, priorities: Signal<Option<Arc<Priorities>>>) -> AnyView {
    let asked = Memo::new(move |_| {
        let all = priorities.get()?;
        Some((
            all.doubts.len(),
            all.doubts.iter().filter(|doubt| doubt.unit.is_none()).count(),
            questions(&all),
        ))
    });
    let row = move |(doubt, units): Question| {
        let (key, label) = (
            StoredValue::new(doubt.key.clone()),
            t!("match-for", name = format!("{} {}", doubt.name, doubt.details).trim()),
        );
        let value = Signal::derive(move || {
            overview.rule.read().answers.get(&key.read_value()).cloned().unwrap_or_default()
        });
        let answer = move |id| drop(overview.rule.write().answers.insert(key.get_value(), id));
        let choice = view! { <Select label options=or_none(t!("leave-out"), units.into_iter()) value on_change=answer /> };
        let why = if doubt.namesakes.is_empty() { t!("doubt-unknown") } else { t!("doubt-shared") };
        vec![
            measure_cell(doubt.name, doubt.details),
            doubt.key.0.name().into_any(),
            why.into_any(),
            group("control", vec![choice.into_any()]),
        ]
    };
    let content = move || {
        let (count, open, questions) = asked.get().filter(|(count, ..)| *count > 0)?;
        let title = t!("unmatched-title", count = open);
        let columns = [t!("column-name"), t!("column-source"), t!("column-why"), t!("column-unit")]
            .map(|title| (title, false));
        let table =
            plain_table(title.clone(), columns.to_vec(), questions.into_iter().map(row).collect());
        let more =
            (count > MOST_ROWS).then(|| hint(t!("unmatched-more", count = count - MOST_ROWS)));
        Some(widgets::card(title, t!("unmatched-hint"), (group("wrapping", vec![table]), more)))
    };
    content.into_any()
}
