//! Step 2: confirm what each column is for.

use super::{Bench, Workflow, cells, words};
use crate::widgets::settings_form;
use crate::widgets::{
    Banner, DataTable, Icon, Select, SortKey, TableColumn, Tone, checkbox, icon, notes_list,
    questions, table_position, waiting,
};
use engine::features::{ColumnRoles, Role};
use engine::subject::Inspection;
use engine::table::{ColumnSummary, ReadOptions, TableSummary};
use engine::words::{describe, excerpt, list, number, percent, shorten};
use engine::{Problem, t};
use leptos::prelude::*;
use std::sync::Arc;

pub fn step<W: Workflow>(state: Bench<W>) -> impl IntoView {
    untrack(|| state.ensure_inspected());
    let is_ready = Memo::new(move |_| state.inspection.read().is_some());
    move || match is_ready.get().then(|| state.inspection.get_untracked()).flatten() {
        Some(first) => inspected(
            state,
            Signal::derive(move || state.inspection.get().unwrap_or_else(|| Arc::clone(&first))),
        )
        .into_any(),
        None => view! {
            <Show when=move || state.is_checking.get()>
                {waiting(t!("stage-reading"))}
            </Show>
        }
        .into_any(),
    }
}

fn inspected<W: Workflow>(
    state: Bench<W>,
    inspection: Signal<Arc<Inspection<W>>>,
) -> impl IntoView {
    let table = Memo::new(move |_| inspection.read().table.clone());
    let options = Signal::derive(move || state.setup.read().options.clone());
    let has_settings =
        Memo::new(move |_| inspection.read().overview.as_ref().map_or(true, W::has_settings));
    let set_options = move |options| state.set_options(options);
    let as_panel = move || {
        let toggle = move |as_panel| {
            set_options(ReadOptions { as_panel, ..options.get_untracked().for_another_sheet() })
        };
        checkbox(t!("as-panel"), Signal::derive(move || options.read().as_panel), toggle)
    };
    let open_questions = move || {
        let roles = &state.setup.read().roles;
        questions(
            &table.read(),
            &options.read(),
            |column| matches!(roles.of(column), Role::Feature | Role::Named("period" | "x" | "y")),
            set_options,
        )
    };
    view! {
        {open_questions}
        {readiness(state, inspection)}
        <div class="pair">
            <section class="card">
                <h2>{t!("roles-title")}</h2>
                <p class="hint">{t!("roles-hint")}</p>
                <div class="field-grid">
                    {W::Roles::KEYS.iter().map(|key| role_picker(state, table, key)).collect_view()}
                </div>
            </section>
            {W::target_card(state, inspection)}
        </div>
        {W::below_roles(state, inspection)}
        <section class="card">
            <h2>{move || state.file.get().map(|file| t!("preview-title", file = &file.name, rows = table.read().rows, columns = table.read().columns.len()))}</h2>
            {move || (W::TAKES_PANELS && table.read().can_be_panel).then(as_panel)}
            {table_position(table.into(), options, set_options)}
            {cells::editor(state, table)}
            {move || Some(inspection.read()).filter(|inspection| !inspection.notes.is_empty()).map(|inspection| notes_list(&inspection.notes))}
        </section>
        <section class="card">
            <h2>{words::<W>("features")}</h2>
            <p class="hint">{words::<W>("features-hint")}</p>
            {move || summary_table(state, inspection, table.get().columns, table.read().rows)}
        </section>
        {move || has_settings.get().then(|| method_card(state))}
    }
}

/// What will be rated and the button that does it, or what stands in the way.
fn readiness<W: Workflow>(
    state: Bench<W>,
    inspection: Signal<Arc<Inspection<W>>>,
) -> impl IntoView {
    let overview = Memo::new(move |_| inspection.read().overview.clone());
    let summary = move || {
        match overview.get() {
        Ok(found) => {
            let (title, text) = W::readiness(&found, &state.setup.read().settings);
            view! {
                <div>
                    <h2>{icon(if W::is_ready(&found) { Icon::Check } else { Icon::Info })}{title}</h2>
                    <p>{text}</p>
                    <p class="hint">{left_out(&state.setup.read().roles)}</p>
                </div>
            }
            .into_any()
        }
        Err(Problem::AmbiguousDate { .. } | Problem::AmbiguousNumber { .. }) => view! { <p>{t!("answer-first")}</p> }.into_any(),
        Err(problem) => view! { <Banner tone=Tone::Error title={words::<W>("cannot-run")}><p>{problem.to_string()}</p></Banner> }.into_any(),
    }
    };
    view! {
        <section class="card resume ready" aria-busy=move || state.is_checking.get().to_string()>
            {summary}
            <button class="primary" disabled=move || !overview.read().as_ref().is_ok_and(W::is_ready) || state.is_checking.get() on:click=move |_| state.fit()>{words::<W>("run")}</button>
        </section>
    }
}

fn left_out(roles: &impl ColumnRoles) -> String {
    let names = roles.parts().1.iter().map(|name| t!("quoted", text = excerpt(name)));
    if roles.parts().1.is_empty() { String::new() } else { t!("left-out", columns = list(names)) }
}

fn role_picker<W: Workflow>(
    state: Bench<W>,
    table: Memo<TableSummary>,
    key: &'static str,
) -> impl IntoView {
    let nothing = t!(&format!("role-{key}-none"));
    let options = Signal::derive(move || {
        let columns = table
            .read()
            .columns
            .iter()
            .map(|column| (column.name.clone(), shorten(&column.name, 60)))
            .collect();
        [vec![(String::new(), nothing.clone())], columns].concat()
    });
    let value =
        Signal::derive(move || state.setup.read().roles.holder(key).unwrap_or_default().to_owned());
    let change = move |column: String| match column.as_str() {
        "" => state.change_roles(|roles| roles.assign(&value.get_untracked(), Role::Ignored)),
        column => state.change_roles(|roles| roles.assign(column, Role::Named(key))),
    };
    view! { <Select label=t!(&format!("role-{key}")) hint=t!(&format!("role-{key}-hint")) options value on_change=change /> }
}

fn summary_table<W: Workflow>(
    state: Bench<W>,
    inspection: Signal<Arc<Inspection<W>>>,
    columns: Vec<ColumnSummary>,
    rows: usize,
) -> impl IntoView {
    let count = columns.len();
    let columns = StoredValue::new(columns);
    let column = move |at: usize| columns.read_value()[at].clone();
    let role = move |at: usize| state.setup.read().roles.of(&column(at).name);
    let choice = move |at: usize| {
        let toggle = move |is_used: bool| {
            state.change_roles(|roles| {
                roles.assign(&column(at).name, if is_used { Role::Feature } else { Role::Ignored })
            })
        };
        view! {
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || role(at) == Role::Feature
                    disabled=move || !matches!(role(at), Role::Feature | Role::Ignored)
                    on:change:target=move |event| toggle(event.target().checked())
                />
                {column(at).name}
            </label>
        }
    };
    let remark = move |at: usize| {
        move || match role(at) {
            Role::Named(key) => t!(&format!("role-{key}")),
            Role::Feature | Role::Ignored => inspection
                .read()
                .cautions
                .get(at)
                .copied()
                .flatten()
                .map(|caution| describe("caution", &caution))
                .unwrap_or_default(),
        }
    };
    let values = move |at: usize| match column(at).range {
        // Years and codes are not quantities, and take no thousands mark.
        Some((low, high))
            if matches!(role(at), Role::Named("period" | "unit" | "place" | "group")) =>
        {
            t!("range", low = low.to_string(), high = high.to_string())
        }
        Some((low, high)) => t!("range", low = number(low), high = number(high)),
        None => shorten(&column(at).examples.join(&t!("list-separator")), 48),
    };
    let gaps = move |at: usize| match column(at).gaps {
        0 => t!("no-gaps"),
        gaps => t!("gaps", count = gaps, share = percent(gaps as f64 / rows as f64)),
    };
    let table_columns = vec![
        TableColumn::new(t!("column-use"), choice)
            .sorted_by(move |at| SortKey::Text(column(at).name.to_lowercase()))
            .class("wraps"),
        TableColumn::new(t!("column-kind"), move |at| describe("kind", &column(at).kind)),
        TableColumn::new(t!("column-values"), move |at| move || values(at)),
        TableColumn::new(t!("column-gaps"), gaps)
            .sorted_by(move |at| SortKey::Number(column(at).gaps as i64))
            .class("number"),
        TableColumn::new(t!("column-remark"), remark).class("hint wraps"),
    ];
    view! { <DataTable label={words::<W>("features")} columns=table_columns rows=count page_rows=50 /> }
}

/// Everything that an analyst may change.
fn method_card<W: Workflow>(state: Bench<W>) -> impl IntoView {
    let settings = Memo::new(move |_| state.setup.read().settings.clone());
    let defaults = move || W::default_settings(&settings.read());
    let can_run = move || {
        !state.is_checking.get()
            && state.inspection.get().is_some_and(|inspection| inspection.overview.is_ok())
    };
    view! {
        <details class="card">
            <summary><h2>{t!("method-title")}</h2></summary>
            {W::method_intro(state)}
            {settings_form(settings.into(), move |settings| state.set_settings(settings))}
            <div class="actions">
                <button class="primary" disabled=move || !can_run() on:click=move |_| state.fit()>{words::<W>("run-with-settings")}</button>
                <button disabled=move || settings.get() == defaults() on:click=move |_| state.set_settings(defaults())>{t!("reset-settings")}</button>
            </div>
        </details>
    }
}
