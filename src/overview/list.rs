//! The priorities as a map and as a table.

use crate::widgets::{DataTable, SortKey, TableColumn, card, chip, group, search_field, share_bar};
use engine::chart::Ink;
use engine::overview::{Priorities, Priority};
use engine::t;
use engine::table::fold;
use engine::words::{fixed, number, percent};
use leptos::prelude::*;
use std::sync::Arc;

type Shared = StoredValue<Arc<Priorities>>;

pub fn map(priorities: Shared, selected: RwSignal<Option<usize>>) -> Option<AnyView> {
    priorities.read_value().picture(None)?;
    let pick = move |event: web_sys::MouseEvent| {
        let row = event_target::<web_sys::Element>(&event).get_attribute("data-row");
        row.into_iter().for_each(|row| selected.set(row.parse().ok()));
    };
    let picture = view! { <div class="priority-map" on:click=pick inner_html=move || priorities.read_value().picture(selected.get())></div> };
    let legend = Priorities::legend().map(|(ink, name)| chip(name, ink, true)).collect();
    Some(card(
        t!("overview-map"),
        t!("overview-map-note"),
        vec![picture.into_any(), group("actions", legend)],
    ))
}

pub fn table(priorities: Shared, selected: RwSignal<Option<usize>>) -> AnyView {
    let all = priorities.get_value();
    let name = move |at: usize| priorities.with_value(|all| all.name(&all.rows[at]).to_owned());
    let column = |title: String,
                  figure: fn(&Priority) -> Option<f64>,
                  show: fn(&Priority, f64) -> AnyView| {
        let cell = move |at: usize| {
            priorities
                .with_value(|all| figure(&all.rows[at]).map(|value| show(&all.rows[at], value)))
        };
        let key = move |at: usize| {
            figure(&priorities.read_value().rows[at])
                .map_or(SortKey::Missing, |value| SortKey::Number((value * 1e4) as i64))
        };
        let column = TableColumn::new(title, cell).sorted_by(key).falls_first(true).class("number");
        all.rows.iter().any(|row| figure(row).is_some()).then_some(column)
    };
    let grade = |row: &Priority, _| match row.readiness.clone() {
        Some(found) => match found.grade {
            Some((index, of, is_official)) => {
                chip(found.label, Ink::Grade { index, of }, is_official)
            }
            None => found.label.into_any(),
        },
        None => ().into_any(),
    };
    let cost = |row: &Priority, cost: f64| {
        let tag = row
            .is_shortlisted
            .then(|| view! { <span class="tag quiet">{t!("shortlist")}</span>" " });
        (tag, number(cost)).into_any()
    };
    let unit = TableColumn::new(
        t!("column-unit"),
        move |at| view! { <button class="link name">{name(at)}</button> },
    );
    let columns = [
        Some(unit.sorted_by(move |at| SortKey::Text(fold(&name(at)))).class("wraps")),
        column(
            t!("column-priority"),
            |row| row.score,
            |_, score| share_bar(score as f32 / 100.0, fixed(score, 0)),
        ),
        column(
            t!("column-high-share"),
            |row| Some(row.danger.as_ref()?.high_share()),
            |_, share| percent(share).into_any(),
        ),
        column(t!("factor-exposed"), Priority::exposed, |_, people| fixed(people, 0).into_any()),
        column(t!("capability"), |row| Some(row.readiness.as_ref()?.gap), grade),
        column(t!("column-cost"), |row| row.cost, cost),
    ];
    let (search, rows) = (RwSignal::new(String::new()), all.rows.len());
    let kept = Memo::new(move |_| {
        let words = fold(&search.read());
        (0..rows).map(|at| words.is_empty() || fold(&name(at)).contains(&words)).collect::<Vec<_>>()
    });
    let table = view! { <DataTable label=t!("priority-list") columns=columns.into_iter().flatten().collect() rows kept selected page_rows=10 /> };
    let parts = vec![
        group("field-row", vec![search_field(t!("search-units"), search).into_any()]),
        group("priorities", vec![table.into_any()]),
    ];
    card(t!("priority-list"), String::new(), parts)
}
