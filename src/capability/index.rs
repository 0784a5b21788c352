//! The index's Districts and Weights tabs.

use super::units::{self, Finder};
use crate::projects::Project;
use crate::widgets::{
    ChartCard, DataTable, GradeChip, SortKey, TableColumn, banded_chart, card, figure_cell, group,
    hint, plain_table, search_field, share_bar,
};
use engine::capability::DEFAULT_GRADES;
use engine::capability::index::show_score;
use engine::capability::index::{IndexResults, grade_of_score};
use engine::t;
use engine::words::{number, percent};
use leptos::prelude::*;
use std::sync::Arc;

pub fn grade_chip(score: f64) -> AnyView {
    let index = grade_of_score(score);
    view! { <GradeChip name=DEFAULT_GRADES[index].to_owned() index of=DEFAULT_GRADES.len() is_official=false /> }.into_any()
}

pub fn districts_tab(project: Project, results: Arc<IndexResults>) -> AnyView {
    let (rows, search, finder) =
        (results.units.len(), RwSignal::new(String::new()), Finder::default());
    let (selected, results) = (units::selection(project, rows), StoredValue::new(results));
    let kept = Memo::new(move |_| finder.matches(&results.read_value().units, &search.read()));
    let table = view! { <DataTable label=t!("tab-districts") columns=columns(results) rows kept sorted_by=1 selected /> };
    let list = vec![
        group("field-row", vec![search_field(t!("search-units"), search).into_any()]),
        table.into_any(),
        hint(t!("index-explained")),
    ];
    let panel = move || selected.get().map(|unit| panel(project, &results.read_value(), unit));
    view! { <div class="districts">{group("card", list)}<aside class="card" aria-label=t!("unit-history")>{panel}</aside></div> }.into_any()
}

fn columns(shown: StoredValue<Arc<IndexResults>>) -> Vec<TableColumn> {
    let results = shown.get_value();
    let latest = move |unit: usize| (shown.get_value(), shown.read_value().latest_row(unit));
    let score = move |unit: usize| latest(unit).0.scores[latest(unit).1];
    let by_score = move |unit: usize| score(unit).map_or(SortKey::Missing, SortKey::of);
    let score_cell = move |unit: usize| {
        let is_thin = latest(unit).0.has_little_data(latest(unit).1);
        let bar = score(unit).map(|score| share_bar(score as f32 / 10.0, show_score(score)));
        (bar, is_thin.then(|| view! { <small class="thin-data">{t!("thin-data")}</small> }))
    };
    let rank = move |unit: usize| {
        let (results, row) = latest(unit);
        let (best, worst) = results.rank_ranges[row];
        let range =
            if best == worst { String::new() } else { t!("range", low = best, high = worst) };
        figure_cell(results.ranks[row].map(|rank| (number(rank.into()), range)))
    };
    let mut columns = vec![
        units::name_column(move |unit| shown.read_value().units[unit].title().to_owned()),
        TableColumn::new(t!("column-score"), score_cell).sorted_by(by_score),
        TableColumn::new(t!("column-rank"), rank)
            .sorted_by(by_score)
            .falls_first(true)
            .class("number"),
    ];
    let rows = results.histories.latest_rows();
    if rows.iter().any(|&row| results.period_of(row) != results.period_of(rows[0])) {
        columns.push(TableColumn::new(t!("column-period"), move |unit| {
            latest(unit).0.period_of(latest(unit).1).label.clone()
        }));
    }
    columns.extend(results.has_goalposts.then(|| {
        TableColumn::new(t!("column-index-grade"), move |unit| score(unit).map(grade_chip))
    }));
    if rows.iter().any(|&row| results.histories.grades[row].is_some()) {
        columns.push(TableColumn::new(t!("column-official"), move |unit| {
            let (results, row) = latest(unit);
            results.histories.grades[row]
                .map(|grade| super::districts::chip(&results.grades, grade, true))
        }));
    }
    columns
}

fn panel(project: Project, results: &IndexResults, unit: usize) -> AnyView {
    let row = results.latest_row(unit);
    vec![
        units::heading(&results.units[unit]),
        units::links(project, &["next"]),
        results.profile(row).map(banded_chart).into_any(),
        results
            .history_chart(unit)
            .map(|chart| view! { <ChartCard chart height=220.0 /> })
            .into_any(),
        hint(t!("index-known", share = percent(results.known_share(row)))),
    ]
    .into_any()
}

pub fn weights_tab(results: &IndexResults) -> AnyView {
    let index = &results.index;
    let largest = index.indicators.iter().map(|scaled| scaled.weight).fold(0.0, f64::max);
    let rows = index.indicators.iter().map(|scaled| {
        let dimension =
            Some(index.dimensions[scaled.dimension].clone()).filter(|name| *name != scaled.name);
        let texts = [
            scaled.title(),
            dimension.unwrap_or_default(),
            number(scaled.worst),
            number(scaled.best),
        ];
        texts
            .map(IntoAny::into_any)
            .into_iter()
            .chain([share_bar((scaled.weight / largest) as f32, percent(scaled.weight))])
            .collect()
    });
    let columns = vec![
        (t!("column-indicator"), false),
        (t!("column-dimension"), false),
        (t!("column-scores-0"), true),
        (t!("column-scores-10"), true),
        (t!("column-weight"), false),
    ];
    card(
        t!("index-recipe"),
        t!("index-recipe-hint"),
        plain_table(t!("tab-index-weights"), columns, rows.collect()),
    )
}
