//! How a file was read: its preview, where its table lies, and its open questions.

use super::{Banner, Select, TextField, Tone, plain_table};
use engine::table::{Answer, Kind, ReadOptions, TableSummary};
use engine::{Problem, t};
use leptos::prelude::*;

pub fn preview(table: &TableSummary) -> AnyView {
    let columns =
        table.columns.iter().map(|column| (column.name.clone(), column.kind == Kind::Number));
    let rows = table.preview.iter().map(|(line, cells)| {
        [line]
            .into_iter()
            .map(u32::to_string)
            .chain(cells.iter().cloned())
            .map(IntoAny::into_any)
            .collect()
    });
    plain_table(
        t!("preview"),
        [(t!("row"), true)].into_iter().chain(columns).collect(),
        rows.collect(),
    )
}

/// Controls for the sheet, the header row and the last row.
pub fn table_position(
    table: Signal<TableSummary>,
    options: Signal<ReadOptions>,
    on_change: impl Fn(ReadOptions) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let row_field = move |label: String,
                          found: fn(&TableSummary) -> u32,
                          place: fn(&mut ReadOptions) -> &mut Option<u32>| {
        let change = move |text: String| {
            let mut changed = options.get_untracked();
            *place(&mut changed) = Some(text.trim())
                .filter(|text| !text.is_empty())
                .map(str::parse)
                .transpose()
                .map_err(|_| t!("not-a-row-number"))?;
            on_change(changed);
            Ok(())
        };
        view! { <TextField label value=Signal::derive(move || found(&table.read()).to_string()) on_change=change /> }
    };
    view! {
        <div class="field-row">
            <Show when=move || { table.read().sheets.len() > 1 }>
                <Select
                    label=t!("sheet")
                    options=Signal::derive(move || table.read().sheets.iter().map(|name| (name.clone(), name.clone())).collect::<Vec<_>>())
                    value=Signal::derive(move || table.read().sheet.clone().unwrap_or_default())
                    on_change=move |sheet| on_change(ReadOptions { sheet: Some(sheet), ..options.get_untracked().for_another_sheet() })
                />
            </Show>
            {row_field(t!("header-row"), |table| table.header_row, |options| &mut options.header_row)}
            {row_field(t!("last-row"), |table| table.last_row, |options| &mut options.last_row)}
        </div>
    }
}

/// Asks how to read each column that can be read in two ways, if `matters` says that it is used.
pub fn questions(
    table: &TableSummary,
    options: &ReadOptions,
    matters: impl Fn(&str) -> bool,
    on_change: impl Fn(ReadOptions) + Copy + Send + 'static,
) -> AnyView {
    let open: Vec<_> = table
        .columns
        .iter()
        .filter(|column| matters(&column.name))
        .filter_map(|column| Some((&column.name, column.question.as_ref()?)))
        .collect();
    let ask = |&(name, question): &(&String, &Problem)| {
        let answers = match question {
            Problem::AmbiguousDate { .. } => [
                (Answer::DayFirst, t!("answer-day-first")),
                (Answer::MonthFirst, t!("answer-month-first")),
            ],
            _ => [
                (Answer::DecimalPoint, t!("answer-decimal-point")),
                (Answer::DecimalComma, t!("answer-decimal-comma")),
            ],
        };
        let buttons = answers.map(|(answer, words)| {
            let mut changed = options.clone();
            changed.answers.insert(name.clone(), answer);
            view! { <button on:click=move |_| on_change(changed.clone())>{words}</button> }
        });
        let text = question.to_string();
        view! { <Banner tone=Tone::Warning title=t!("a-question")><p>{text}</p><div class="actions">{buttons}</div></Banner> }
    };
    open.iter().map(ask).collect_view().into_any()
}
