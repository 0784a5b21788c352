//! The list of official grades that deserve a second look.

use super::districts::chip;
use crate::widgets::{DataTable, SortKey, TableColumn, card, hint};
use engine::capability::Results;
use engine::t;
use engine::words::{describe, fixed};
use leptos::prelude::*;
use std::sync::Arc;

pub fn tab(results: Arc<Results>) -> AnyView {
    let (rows, has_history) = (results.doubts.len(), results.has_history());
    let title = t!("doubts-title", count = rows, graded = results.histories.graded().count());
    let shown = StoredValue::new(results);
    let doubt = move |at: usize| shown.read_value().doubts[at];
    let column = move |title: String, cell: fn(&Results, usize) -> AnyView| {
        TableColumn::new(title, move |at| cell(&shown.read_value(), doubt(at).row))
    };
    let mut columns = vec![column(t!("column-unit"), |results, row| {
        results.units[results.histories.unit_of(row)].title().to_owned().into_any()
    })];
    columns.extend(has_history.then(|| {
        column(t!("column-period"), |results, row| results.period_of(row).label.clone().into_any())
    }));
    let miss = move |at: usize| {
        t!(
            if doubt(at).miss > 0.0 { "doubt-low" } else { "doubt-high" },
            grades = fixed(doubt(at).miss.abs().into(), 1)
        )
    };
    columns.extend([
        column(t!("column-official"), |results, row| {
            chip(&results.grades, results.grade_of(row), true)
        }),
        column(t!("column-rated"), |results, row| {
            chip(&results.grades, results.ratings.grades[row], false)
        }),
        TableColumn::new(t!("column-miss"), miss)
            .sorted_by(move |at| SortKey::of(doubt(at).miss.into())),
        TableColumn::new(t!("column-row-kind"), move |at| describe("row-kind", &doubt(at).kind)),
    ]);
    let table = (rows > 0).then(
        || view! { <DataTable label=t!("tab-doubts") columns rows /> {hint(t!("row-kinds-hint"))} },
    );
    card(title, t!("doubts-hint"), table)
}
