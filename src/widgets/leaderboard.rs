//! Methods ranked by their figures, each figure with its spread.

use super::{DataTable, SortKey, TableColumn, figure_cell};
use engine::t;
use leptos::prelude::*;

/// `figure` gives a row's value and spread, and `show` puts either into words.
pub fn figure_column(
    title: String,
    is_higher_better: bool,
    figure: impl Fn(usize) -> Option<(f64, Option<f64>)> + Copy + Send + Sync + 'static,
    show: impl Fn(f64) -> String + Send + Sync + 'static,
) -> TableColumn {
    let cell = move |row: usize| {
        let spread = |spread: Option<f64>| spread.map(|spread| format!("±{}", show(spread)));
        figure_cell(
            figure(row).map(|(value, around)| (show(value), spread(around).unwrap_or_default())),
        )
    };
    let key =
        move |row: usize| figure(row).map_or(SortKey::Missing, |(value, _)| SortKey::of(value));
    TableColumn::new(title, cell).sorted_by(key).falls_first(is_higher_better).class("number")
}

/// A method's name, with its detail beneath, and a way to take it up unless it is in use.
pub fn method_cell(
    name: String,
    detail: String,
    is_in_use: bool,
    adopt: Option<Callback<()>>,
) -> AnyView {
    let label = t!("use-method", method = format!("{name} {detail}").trim());
    let action = adopt.map(|adopt| match is_in_use {
        true => t!("in-use").into_any(),
        false => view! { <button class="link" aria-label=label on:click=move |_| adopt.run(())>{t!("use-this")}</button> }.into_any(),
    });
    let separator = (action.is_some() && !detail.is_empty()).then_some(" · ");
    view! { <span class="measure">{name}<small>{detail}{separator}{action}</small></span> }
        .into_any()
}

pub fn leaderboard(
    label: String,
    columns: Vec<TableColumn>,
    rows: usize,
    sorted_by: usize,
) -> AnyView {
    view! { <div class="leaderboard"><DataTable label columns rows sorted_by page_rows=10 /></div> }
        .into_any()
}
