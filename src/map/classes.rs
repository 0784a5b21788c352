//! The Classes and Districts tabs: where the breaks lie, and how ground and events fall between them.

use super::Atlas;
use super::atlas::Outcome;
use crate::route::{Route, Step, Topic};
use crate::widgets::{
    ChartCard, DataTable, Select, SortKey, TableColumn, TextField, chip, plain_table, search_field,
    share_bar,
};
use engine::chart::Ink;
use engine::hazard::RiskClasses;
use engine::map::{BreakRule, Breaks, DistrictSummary};
use engine::t;
use engine::table::{fold, parse_number};
use engine::words::{fixed, number, percent};
use leptos::prelude::*;
use std::sync::Arc;

pub fn class_chip(class: usize) -> AnyView {
    chip(RiskClasses::name(class), Ink::Risk(class), true)
}

fn starts(breaks: Breaks) -> [f64; 4] {
    std::array::from_fn(|below| breaks.start_of(below + 1))
}

pub fn tab(atlas: Atlas, outcome: Arc<Outcome>, breaks: Memo<Breaks>) -> AnyView {
    let key = Memo::new(move |_| atlas.rule.get().key());
    let rules = move || {
        [
            BreakRule::Area,
            BreakRule::Events,
            BreakRule::Paper,
            BreakRule::Own(starts(breaks.get_untracked())),
        ]
    };
    let options =
        rules().map(|rule| (rule.key().to_owned(), t!(&format!("breaks-{}", rule.key())))).to_vec();
    let choose = move |key: String| {
        rules().into_iter().filter(|rule| rule.key() == key).for_each(|rule| atlas.rule.set(rule))
    };
    let own_field = move |below: usize| {
        let present = move || {
            if let BreakRule::Own(own) = atlas.rule.get() { own } else { starts(breaks.get()) }
        };
        let change = move |text: String| {
            let mut changed = untrack(present);
            changed[below] = parse_number(text.trim_end().trim_end_matches('%'))
                .ok_or_else(|| t!("not-a-number"))?
                / 100.0;
            BreakRule::own(changed)
                .map(|rule| atlas.rule.set(rule))
                .map_err(|problem| problem.to_string())
        };
        view! { <TextField label=t!("break-from", name = RiskClasses::name(below + 1)) value=Signal::derive(move || number(100.0 * present()[below])) on_change=change /> }
    };
    let (results, curve) = (Arc::clone(&outcome.results), outcome.results.success_curve());
    let table = move || {
        let rows =
            results.zones(breaks.get()).into_iter().enumerate().rev().map(|(class, zone)| {
                let density = if zone.area_share > 0.0 {
                    t!("times", times = fixed(zone.event_share / zone.area_share, 1))
                } else {
                    String::new()
                };
                let from = format!("{}%", number(100.0 * breaks.get().start_of(class)));
                let texts = [
                    from,
                    number(zone.square_kilometres),
                    percent(zone.area_share),
                    number(zone.events as f64),
                    percent(zone.event_share),
                    density,
                ];
                [class_chip(class)].into_iter().chain(texts.map(IntoAny::into_any)).collect()
            });
        let figures = [
            t!("column-from"),
            t!("column-area"),
            t!("column-area-share"),
            t!("column-events"),
            t!("column-event-share"),
            t!("column-density"),
        ];
        plain_table(
            t!("zones-title"),
            [(t!("column-risk-class"), false)]
                .into_iter()
                .chain(figures.map(|title| (title, true)))
                .collect(),
            rows.collect(),
        )
    };
    view! {
        <section class="card">
            <h2>{t!("zones-title")}</h2>
            <p class="hint">{t!("zones-hint")}</p>
            <div class="wrapping">{table}</div>
        </section>
        <div class="pair top">
            <section class="card">
                <h2>{t!("breaks-title")}</h2>
                <Select label=t!("breaks-rule") hint=Signal::derive(move || t!(&format!("breaks-{}-help", key.get()))) options value=Signal::derive(move || key.get().to_owned()) on_change=choose />
                <Show when=move || key.get() == "own"><div class="field-grid">{(0..4).map(own_field).collect_view()}</div></Show>
            </section>
            <div class="card"><ChartCard chart=curve height=340.0 /></div>
        </div>
    }
    .into_any()
}

pub fn districts(atlas: Atlas, outcome: Arc<Outcome>, breaks: Memo<Breaks>) -> AnyView {
    let districts = StoredValue::new(outcome.results.districts(breaks.get_untracked()));
    let rows = districts.read_value().len();
    if rows == 0 {
        let layers = Route::to(atlas.id, Topic::Map, Step::Columns).href();
        return view! {
            <section class="card">
                <h2>{t!("no-districts-title")}</h2>
                <p>{t!("no-districts-text")}</p>
                <div class="actions"><a class="button" href=layers>{t!("map-drop-more")}</a></div>
            </section>
        }
        .into_any();
    }
    let query = RwSignal::new(String::new());
    let kept = Memo::new(move |_| {
        districts
            .read_value()
            .iter()
            .map(|district| fold(&district.name).contains(&fold(&query.get())))
            .collect::<Vec<_>>()
    });
    let column = |title: String, figure: fn(&DistrictSummary) -> f64, show: fn(f64) -> AnyView| {
        let figure = move |row: usize| figure(&districts.read_value()[row]);
        TableColumn::new(title, move |row| show(figure(row)))
            .sorted_by(move |row| SortKey::Number((figure(row) * 1e6) as i64))
            .falls_first(true)
    };
    let name = move |row: usize| districts.read_value()[row].name.clone();
    let columns = vec![
        TableColumn::new(t!("column-unit"), name)
            .sorted_by(move |row| SortKey::Text(fold(&name(row)))),
        column(t!("column-high-share"), DistrictSummary::high_share, |share| {
            share_bar(share as f32, percent(share))
        }),
        column(
            t!("column-area"),
            |district| district.square_kilometres,
            |area| fixed(area, 1).into_any(),
        )
        .class("number"),
        column(
            t!("column-surveyed"),
            |district| district.surveyed_share,
            |share| percent(share).into_any(),
        )
        .class("number"),
        column(
            t!("column-events"),
            |district| district.events as f64,
            |count| number(count).into_any(),
        )
        .class("number"),
        column(
            t!("column-expected"),
            |district| district.expected_events,
            |count| fixed(count, 1).into_any(),
        )
        .class("number"),
    ];
    view! {
        <section class="card">
            <h2>{t!("map-districts-title")}</h2>
            <p class="hint">{t!("map-districts-hint")}</p>
            <div class="field-row">{search_field(t!("search-units"), query)}</div>
            <DataTable label=t!("map-tab-districts") columns rows kept sorted_by=1 />
        </section>
    }
    .into_any()
}
