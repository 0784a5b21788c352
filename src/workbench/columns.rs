//! Step 2: confirm what each column is for.

use super::{Capability, grade_order, method};
use crate::widgets::{
    Banner, DataTable, Icon, Select, SortKey, TableColumn, Tone, icon, notes_list, preview,
    questions, table_position,
};
use engine::capability::{Inspection, Role, Roles};
use engine::table::ColumnSummary;
use engine::words::{describe, excerpt, list, number, percent, shorten};
use engine::{Problem, t};
use leptos::prelude::*;
use std::sync::Arc;

pub fn step(state: Capability) -> impl IntoView {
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
                <p class="waiting"><span class="spinner"></span>{t!("stage-reading")}</p>
            </Show>
        }
        .into_any(),
    }
}

fn inspected(state: Capability, inspection: Signal<Arc<Inspection>>) -> impl IntoView {
    let table = Memo::new(move |_| inspection.read().table.clone());
    let options = Signal::derive(move || state.setup.read().options.clone());
    let set_options = move |options| state.set_options(options);
    let open_questions = move || {
        let roles = &state.setup.read().roles;
        questions(
            &table.read(),
            &options.read(),
            |column| matches!(roles.of(column), Role::Indicator | Role::Period),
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
                    {role_picker(state, table, Role::Unit, "unit", |roles| &roles.unit)}
                    {role_picker(state, table, Role::Period, "period", |roles| &roles.period)}
                    {role_picker(state, table, Role::Grade, "grade", |roles| &roles.grade)}
                    {role_picker(state, table, Role::Name, "name", |roles| &roles.name)}
                </div>
            </section>
            {grade_order::card(state, inspection)}
        </div>
        <section class="card">
            <h2>{move || state.file.get().map(|file| t!("preview-title", file = &file.name, rows = table.read().rows, columns = table.read().columns.len()))}</h2>
            {table_position(table.into(), options, set_options)}
            {move || preview(&table.read())}
            {move || Some(inspection.read()).filter(|inspection| !inspection.notes.is_empty()).map(|inspection| notes_list(&inspection.notes))}
        </section>
        <section class="card">
            <h2>{t!("indicators-title")}</h2>
            <p class="hint">{t!("indicators-hint")}</p>
            {move || summary_table(state, inspection, table.get().columns, table.read().rows)}
        </section>
        {method::card(state)}
    }
}

/// What will be rated and the button that does it, or what stands in the way.
fn readiness(state: Capability, inspection: Signal<Arc<Inspection>>) -> impl IntoView {
    let overview = Memo::new(move |_| inspection.read().overview.clone());
    let summary = move || {
        match overview.get() {
        Ok(found) => view! {
            <div>
                <h2>{icon(Icon::Check)}{t!("ready-title", units = found.units)}</h2>
                <p>{t!("ready-text", periods = found.periods, indicators = found.indicators, graded = found.graded_units, gaps = percent(found.gap_share))}</p>
                <p class="hint">{move || left_out(&state.setup.read().roles)}</p>
            </div>
        }
        .into_any(),
        Err(Problem::AmbiguousDate { .. } | Problem::AmbiguousNumber { .. }) => view! { <p>{t!("answer-first")}</p> }.into_any(),
        Err(problem) => view! { <Banner tone=Tone::Error title=t!("cannot-rate-yet")><p>{problem.to_string()}</p></Banner> }.into_any(),
    }
    };
    view! {
        <section class="card resume ready" aria-busy=move || state.is_checking.get().to_string()>
            {summary}
            <button class="primary" disabled=move || overview.read().is_err() || state.is_checking.get() on:click=move |_| state.rate()>{t!("rate-districts")}</button>
        </section>
    }
}

fn left_out(roles: &Roles) -> String {
    let names = roles.ignore.iter().map(|name| t!("quoted", text = excerpt(name)));
    if roles.ignore.is_empty() { String::new() } else { t!("left-out", columns = list(names)) }
}

fn role_picker(
    state: Capability,
    table: Memo<engine::table::TableSummary>,
    role: Role,
    key: &str,
    holder: fn(&Roles) -> &Option<String>,
) -> impl IntoView + use<> {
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
        Signal::derive(move || holder(&state.setup.read().roles).clone().unwrap_or_default());
    let change = move |column: String| match column.as_str() {
        "" => state.change_roles(|roles| roles.assign(&value.get_untracked(), Role::Ignored)),
        column => state.change_roles(|roles| roles.assign(column, role)),
    };
    view! { <Select label=t!(&format!("role-{key}")) hint=t!(&format!("role-{key}-hint")) options value on_change=change /> }
}

fn summary_table(
    state: Capability,
    inspection: Signal<Arc<Inspection>>,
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
                roles
                    .assign(&column(at).name, if is_used { Role::Indicator } else { Role::Ignored })
            })
        };
        view! {
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || role(at) == Role::Indicator
                    disabled=move || !matches!(role(at), Role::Indicator | Role::Ignored)
                    on:change:target=move |event| toggle(event.target().checked())
                />
                {column(at).name}
            </label>
        }
    };
    let remark = move |at: usize| {
        move || match role(at) {
            Role::Unit => t!("role-unit"),
            Role::Name => t!("role-name"),
            Role::Period => t!("role-period"),
            Role::Grade => t!("role-grade"),
            Role::Indicator | Role::Ignored => inspection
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
        Some((low, high)) if matches!(role(at), Role::Period | Role::Unit) => {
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
    view! { <DataTable label=t!("indicators-title") columns=table_columns rows=count page_rows=50 /> }
}
