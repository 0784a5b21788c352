//! Tables. A long one is shown a page at a time, so its length costs the page nothing.

use super::{Icon, icon};
use engine::t;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum SortKey {
    Number(i64),
    Text(String),
    /// Sorts last in either direction.
    Missing,
}

impl SortKey {
    pub fn of(figure: f64) -> Self {
        Self::Number((figure * 1e9) as i64)
    }
}

type ByRow<T> = Arc<dyn Fn(usize) -> T + Send + Sync>;

#[derive(Clone)]
pub struct TableColumn {
    title: String,
    class: &'static str,
    cell: ByRow<AnyView>,
    sort_key: Option<ByRow<SortKey>>,
    falls_first: bool,
}

impl TableColumn {
    pub fn new<V: IntoView + 'static>(
        title: String,
        cell: impl Fn(usize) -> V + Send + Sync + 'static,
    ) -> Self {
        Self {
            title,
            class: "",
            cell: Arc::new(move |row| cell(row).into_any()),
            sort_key: None,
            falls_first: false,
        }
    }

    pub fn sorted_by(self, key: impl Fn(usize) -> SortKey + Send + Sync + 'static) -> Self {
        Self { sort_key: Some(Arc::new(key)), ..self }
    }

    /// Whether the first sort by this column puts the highest on top.
    pub fn falls_first(self, falls_first: bool) -> Self {
        Self { falls_first, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }
}

/// Rows are numbered from 0 to `rows`, and each column knows how to show a row.
#[component]
pub fn DataTable(
    label: String,
    columns: Vec<TableColumn>,
    rows: usize,
    /// Which rows to show. All, if absent.
    #[prop(optional, into)]
    kept: Option<Signal<Vec<bool>>>,
    /// The column to sort by at first.
    #[prop(optional)]
    sorted_by: Option<usize>,
    #[prop(default = 20)] page_rows: usize,
    #[prop(optional)] selected: Option<RwSignal<Option<usize>>>,
) -> impl IntoView {
    let columns = StoredValue::new(columns);
    // The column, and whether the order is falling.
    let sort =
        RwSignal::new(sorted_by.map(|column| (column, columns.read_value()[column].falls_first)));
    let order = Memo::new(move |_| {
        sort_rows(
            rows,
            sort.get().and_then(|(column, falls)| {
                Some((columns.read_value()[column].sort_key.clone()?, falls))
            }),
        )
    });
    let shown = Memo::new(move |_| match kept {
        Some(kept) => {
            kept.with(|kept| order.read().iter().copied().filter(|&row| kept[row]).collect())
        }
        None => order.get(),
    });
    let place_of_selected = selected
        .and_then(|selected| selected.get_untracked())
        .and_then(|row| shown.read_untracked().iter().position(|&other| other == row));
    let page = RwSignal::new(place_of_selected.unwrap_or(0) / page_rows);
    Effect::watch(move || shown.track(), move |_, _, _| page.set(0), false);
    if let Some(selected) = selected.filter(|selected| selected.get_untracked().is_none()) {
        selected.set(shown.read_untracked().first().copied());
    }

    let heading = move |(number, column): (usize, TableColumn)| {
        let direction = move || sort.get().filter(|sort| sort.0 == number).map(|sort| sort.1);
        let content = match column.sort_key {
            None => column.title.into_any(),
            Some(_) => view! {
                <button class="sort" on:click=move |_| sort.set(Some((number, direction().map_or(column.falls_first, |falls| !falls))))>
                    {column.title}
                    {move || direction().map(|falls| icon(if falls { Icon::Down } else { Icon::Up }))}
                </button>
            }
            .into_any(),
        };
        view! { <th scope="col" class=column.class aria-sort=move || direction().map(|falls| if falls { "descending" } else { "ascending" })>{content}</th> }
    };
    let table_row = move |row: usize| {
        let cells = columns
            .read_value()
            .iter()
            .map(|column| view! { <td class=column.class>{(column.cell)(row)}</td> })
            .collect_view();
        let select = move |_| selected.into_iter().for_each(|selected| selected.set(Some(row)));
        view! { <tr class:selected=move || selected.is_some_and(|selected| selected.get() == Some(row)) on:click=select>{cells}</tr> }
    };
    let rows_on_page = move || {
        shown
            .read()
            .iter()
            .copied()
            .skip(page.get() * page_rows)
            .take(page_rows)
            .collect::<Vec<_>>()
    };
    view! {
        <div class="table-scroll" tabindex="0" role="group" aria-label=label.clone()>
            <table aria-label=label.clone() class:selectable=selected.is_some()>
                <thead><tr>{columns.get_value().into_iter().enumerate().map(heading).collect_view()}</tr></thead>
                <tbody><For each=rows_on_page key=|&row| row children=table_row /></tbody>
            </table>
        </div>
        {pager(page, page_rows, Signal::derive(move || shown.read().len()))}
    }
}

fn sort_rows(rows: usize, by: Option<(ByRow<SortKey>, bool)>) -> Vec<usize> {
    let Some((key, falls)) = by else { return (0..rows).collect() };
    let (mut keyed, missing): (Vec<_>, Vec<_>) =
        (0..rows).map(|row| (key(row), row)).partition(|(key, _)| *key != SortKey::Missing);
    keyed.sort_by(|a, b| if falls { b.0.cmp(&a.0) } else { a.0.cmp(&b.0) });
    keyed.into_iter().chain(missing).map(|(_, row)| row).collect()
}

pub fn pager(page: RwSignal<usize>, page_rows: usize, rows: Signal<usize>) -> impl IntoView {
    let end = move || ((page.get() + 1) * page_rows).min(rows.get());
    let count = move || {
        if rows.get() == 0 {
            t!("no-rows")
        } else {
            t!("rows-shown", first = page.get() * page_rows + 1, last = end(), rows = rows.get())
        }
    };
    view! {
        <div class="pager">
            <span class="hint" role="status">{count}</span>
            <Show when=move || { rows.get() > page_rows }>
                <button disabled=move || page.get() == 0 on:click=move |_| *page.write() -= 1>{t!("previous")}</button>
                <button disabled=move || end() == rows.get() on:click=move |_| *page.write() += 1>{t!("next")}</button>
            </Show>
        </div>
    }
}

/// A short table. Each column has a title, and whether it holds numbers.
pub fn plain_table(
    label: String,
    columns: Vec<(String, bool)>,
    rows: Vec<Vec<AnyView>>,
) -> AnyView {
    let body = rows.into_iter().map(|cells| {
        let cells = cells
            .into_iter()
            .zip(&columns)
            .map(|(cell, &(_, is_number))| view! { <td class:number=is_number>{cell}</td> });
        view! { <tr>{cells.collect_view()}</tr> }
    });
    let body = body.collect_view();
    let head = columns
        .into_iter()
        .map(|(title, is_number)| view! { <th scope="col" class:number=is_number>{title}</th> })
        .collect_view();
    view! {
        <div class="table-scroll" tabindex="0" role="group" aria-label=label.clone()>
            <table aria-label=label.clone()><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>
        </div>
    }
    .into_any()
}
