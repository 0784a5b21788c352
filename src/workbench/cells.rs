//! The table's preview, in which cells can be corrected and rows added.

use super::{Bench, Workflow};
use crate::browser::read_file;
use crate::projects::ProjectId;
use crate::widgets::{
    Button, FileDrop, LiveField, Tone, banner, button, download_button, group, hint, pager,
    plain_table, preview, search_field,
};
use crate::workers::run_quick;
use engine::features::ColumnRoles;
use engine::t;
use engine::table::{Change, ExportTable, File, ReadOptions, ReadRows, Rows, TableSummary};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Looking,
    Correcting,
    Adding,
}

pub fn left_behind<W: Workflow>(state: Bench<W>) -> AnyView {
    let notice = move || {
        let (file, setup) = state.left_behind.get()?;
        let title = t!("changes-left-title", file = &file.name);
        let go_back = move || state.return_to(Arc::clone(&file), setup.clone());
        let actions = vec![
            button(Button::Plain, t!("changes-left-return"), go_back),
            button(Button::Plain, t!("dismiss"), move || state.left_behind.set(None)),
        ];
        Some(banner(Tone::Warning, title, t!("changes-left-text"), actions))
    };
    notice.into_any()
}

pub fn editor<W: Workflow>(state: Bench<W>, table: Memo<TableSummary>) -> AnyView {
    let mode = RwSignal::new(Mode::Looking);
    let options = Memo::new(move |_| state.setup.read().options.clone());
    let period = Memo::new(move |_| state.setup.read().roles.holder("period").map(String::from));
    let switch = move |own: Mode, words: String| {
        let toggle =
            move |_| mode.update(|mode| *mode = if *mode == own { Mode::Looking } else { own });
        view! { <button aria-pressed=move || (mode.get() == own).to_string() on:click=toggle>{words}</button> }.into_any()
    };
    let add = move || {
        let words = if period.read().is_some() { t!("add-year") } else { t!("add-rows") };
        (state.id == ProjectId::Own).then(|| switch(Mode::Adding, words))
    };
    let body = move || match mode.get() {
        Mode::Looking => preview(&table.read()),
        Mode::Correcting => untrack(|| {
            let change = Callback::new(move |change| {
                state.change_setup(|setup| setup.options.changes.push(change))
            });
            grid(state.file.into(), options, change)
        }),
        Mode::Adding => adder(state, period.get(), &table.read_untracked(), mode),
    };
    let undo_words = Memo::new(move |_| {
        options.read().changes.last().map(|change| match change {
            Change::Cell { row, .. } => t!("undo-correction", row = row.line.to_string()),
            Change::Rows { file, .. } => t!("undo-added", file = &file.name),
        })
    });
    let history = move || {
        let undo = move || state.change_setup(|setup| drop(setup.options.changes.pop()));
        let save = move || {
            if let Some(file) = state.file.get_untracked() {
                let name = t!("changed-table-file", source = file.stem());
                state.download(name, ExportTable(File::clone(&file), options.get_untracked()));
            }
        };
        let buttons = vec![
            button(Button::Plain, undo_words.get()?, undo),
            download_button(t!("save-table"), save),
        ];
        Some(group("actions", buttons))
    };
    let switches =
        group("switch", vec![switch(Mode::Correcting, t!("correct-cells")), add.into_any()]);
    vec![switches, body.into_any(), history.into_any()].into_any()
}

fn adder<W: Workflow>(
    state: Bench<W>,
    period: Option<String>,
    table: &TableSummary,
    mode: RwSignal<Mode>,
) -> AnyView {
    let years = table.columns.iter().find(|column| Some(&column.name) == period.as_ref());
    let next = years.and_then(|column| column.range).map(|(_, last)| (last + 1.0).to_string());
    let year = StoredValue::new(next.unwrap_or_default());
    let field = period.as_ref().map(|column| {
        let field = view! { <LiveField label=t!("added-period") hint=t!("added-period-hint", column = column) initial=year.get_value() on_input=move |text| year.set_value(text) /> };
        group("field-row wide", vec![field.into_any()])
    });
    let period = StoredValue::new(period);
    let add = move |mut files: Vec<web_sys::File>| {
        let period = period.get_value().map(|column| (column, year.get_value()));
        mode.set(Mode::Looking);
        state.attempt(async move {
            let file = Arc::new(read_file(&files.remove(0)).await?);
            let mut options = state.setup.get_untracked().options;
            options.changes.push(Change::Rows { file, period });
            state.set_options(options);
            Ok(())
        });
    };
    view! { {field}<FileDrop title=t!("add-rows-title") hint=t!("add-rows-hint") is_slim=true is_busy=state.is_checking on_files=add /> }.into_any()
}

fn grid(
    file: Signal<Option<Arc<File>>>,
    options: Memo<ReadOptions>,
    on_change: Callback<Change>,
) -> AnyView {
    let (search, page) = (RwSignal::new(String::new()), RwSignal::new(0));
    let (rows, asked) = (RwSignal::new(Rows::default()), StoredValue::new(0_u32));
    Effect::watch(move || search.track(), move |_, _, _| page.set(0), false);
    Effect::new(move || {
        let Some(file) = file.get() else { return };
        let job = ReadRows {
            file: File::clone(&file),
            options: options.get(),
            search: search.get(),
            page: page.get(),
        };
        *asked.write_value() += 1;
        let number = asked.get_value();
        wasm_bindgen_futures::spawn_local(async move {
            let is_latest = || asked.try_get_value() == Some(number);
            if let Some(found) = run_quick(job).await.ok().filter(|_| is_latest()) {
                rows.set(found);
            }
        });
    });
    // The fields outlive a correction, so that the focus stays where Tab has taken it.
    let shape = Memo::new(move |_| {
        let rows = rows.read();
        (rows.columns.clone(), rows.rows.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>())
    });
    let cell = move |row: usize, column: usize| {
        let text = Memo::new(move |_| Some(rows.read().rows.get(row)?.1.get(column)?.clone()));
        let (id, name) =
            shape.with_untracked(|(columns, ids)| (ids[row].clone(), columns[column].clone()));
        let label = t!("cell-label", column = &name, row = id.line.to_string());
        let place = StoredValue::new((id, name));
        let is_corrected = move || {
            let is_here = |change: &Change| matches!(change, Change::Cell { row, column, .. } if place.with_value(|(id, name)| row == id && column == name));
            options.read().changes.iter().any(is_here)
        };
        let correct = move |text: String| {
            let was =
                std::mem::replace(&mut rows.write().rows[row].1[column], text.trim().to_owned());
            let (row, column) = place.get_value();
            on_change.run(Change::Cell { row, column, was, text });
        };
        view! { <input type="text" aria-label=label class:corrected=is_corrected prop:value=move || text.get().unwrap_or_default() on:change:target=move |event| correct(event.target().value()) /> }.into_any()
    };
    let table = move || {
        let (columns, ids) = shape.get();
        let body = ids.iter().enumerate().map(|(row, id)| {
            let cells = (0..columns.len()).map(|column| cell(row, column));
            [id.line.to_string().into_any()].into_iter().chain(cells).collect()
        });
        let body = body.collect();
        let titles =
            [(t!("row"), true)].into_iter().chain(columns.into_iter().map(|name| (name, false)));
        plain_table(t!("correct-cells"), titles.collect(), body)
    };
    let page_rows = Memo::new(move |_| rows.read().page_rows);
    vec![
        hint(t!("correct-hint")),
        group("field-row", vec![search_field(t!("find-row"), search).into_any()]),
        group("cells", vec![table.into_any()]),
        (move || pager(page, page_rows.get(), Signal::derive(move || rows.read().count)))
            .into_any(),
    ]
    .into_any()
}
