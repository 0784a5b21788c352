//! Each indicator's direction and other marks, and the index's weights.

use super::{Inspected, State};
use crate::widgets::{
    Button, DataTable, Select, TableColumn, button, card, checkbox, group, hint, judgements_editor,
    measure_cell, number_input, options_of, search_field,
};
use engine::ahp::MOST_ITEMS;
use engine::capability::index::{Candidate, Hint};
use engine::capability::{Approach, Direction, IndexSetup, Marks, Outlook, Overview, Weighting};
use engine::features::{ColumnRoles, Role};
use engine::settings::{SettingValue, all_choices};
use engine::t;
use engine::table::fold;
use engine::words::{describe, list};
use leptos::prelude::*;

const LEAVE_OUT: &str = "leave-out";

fn change(state: State, change: impl FnOnce(&mut IndexSetup)) {
    state.change_roles(|roles| change(&mut roles.index));
}

pub fn cards(state: State, inspection: Inspected) -> AnyView {
    let found: Memo<Option<Overview>> = Memo::new(move |_| inspection.read().overview.clone().ok());
    let approach = Memo::new(move |_| found.read().as_ref().map(|found| found.approach));
    let candidates =
        Memo::new(move |_| found.get().map(|found| found.candidates).unwrap_or_default());
    let outlook = Memo::new(move |_| found.get()?.outlook?.ok());
    let cards = move || match approach.get() {
        None => ().into_any(),
        Some(Approach::Model) => view! {
            <details class="card">
                <summary><h2>{t!("changeable-title")}</h2></summary>
                {hint(t!("changeable-hint"))}
                {marks(state, candidates, false)}
            </details>
        }
        .into_any(),
        Some(Approach::Index) => {
            let preview = move || outlook.get().map(extremes);
            let directions = vec![preview.into_any(), marks(state, candidates, true)];
            vec![
                card(t!("directions-title"), t!("directions-hint"), directions),
                weights(state, inspection, outlook),
            ]
            .into_any()
        }
    };
    cards.into_any()
}

fn extremes(Outlook { extremes: [worst, best], .. }: Outlook) -> AnyView {
    let words = t!("index-preview", best = list(best.into_iter()), worst = list(worst.into_iter()));
    view! { <p class="preview" role="status">{words}</p> }.into_any()
}

fn marks(state: State, candidates: Memo<Vec<Candidate>>, is_index: bool) -> AnyView {
    let search = RwSignal::new(String::new());
    let is_shown =
        move |candidate: &Candidate| fold(&candidate.name).contains(&fold(&search.read()));
    let kept = Memo::new(move |_| candidates.read().iter().map(is_shown).collect::<Vec<bool>>());
    // Totals and administrative columns are never taken in by one click on all.
    let for_all = move |words: String, mark: fn(&mut Marks)| {
        button(Button::Plain, words, move || {
            let all = candidates.get_untracked().into_iter().filter(is_shown);
            let plain =
                all.filter(|candidate| matches!(candidate.hint, None | Some(Hint::RawCount)));
            change(state, |index| plain.for_each(|candidate| mark(index.mark(&candidate.name))));
        })
    };
    let leave_out_rest = move || {
        state.change_roles(|roles| {
            for Candidate { name, .. } in candidates.get_untracked() {
                if roles.index.of(&name).direction.is_none() {
                    roles.assign(&name, Role::Ignored);
                }
            }
        });
    };
    let mut actions = vec![
        for_all(t!("all-higher"), |marks| marks.direction = Some(Direction::Higher)),
        for_all(t!("all-lower"), |marks| marks.direction = Some(Direction::Lower)),
        for_all(t!("all-changeable"), |marks| marks.is_changeable = true),
    ];
    actions.extend(is_index.then(|| button(Button::Plain, t!("leave-out-rest"), leave_out_rest)));
    let extras = Memo::new(move |_| {
        let index = &state.setup.read().roles.index;
        (
            index.has_goalposts,
            index.population.is_some() || index.marks.values().any(|marks| marks.is_per_head),
        )
    });
    let table = move || {
        let rows = candidates.read().len();
        let columns =
            columns(state, StoredValue::new(candidates.get()), is_index.then(|| extras.get()));
        view! { <DataTable label=t!("directions-title") columns rows kept page_rows=30 /> }
    };
    let tools =
        vec![search_field(t!("search-indicators"), search).into_any(), group("actions", actions)];
    group("marks", vec![group("field-row", tools), table.into_any()])
}

/// For the index, `extras` says whether goalposts and counts per head are in use.
fn columns(
    state: State,
    candidates: StoredValue<Vec<Candidate>>,
    extras: Option<(bool, bool)>,
) -> Vec<TableColumn> {
    let name = move |row: usize| candidates.read_value()[row].name.clone();
    let marks = move |row: usize| state.setup.read().roles.index.of(&name(row));
    let mark = move |row: usize, edit: &dyn Fn(&mut Marks)| {
        change(state, |index| edit(index.mark(&name(row))))
    };
    let label = move |row: usize, title: String| t!("name-value", name = name(row), value = title);
    let about = move |row: usize| {
        let remark = candidates.read_value()[row].hint.filter(|_| extras.is_some());
        measure_cell(name(row), remark.map(|hint| describe("hint", &hint)).unwrap_or_default())
    };
    let direction = move |row: usize| {
        let choices = [
            vec![(String::new(), t!("direction-none"))],
            options_of(all_choices::<Direction>()),
            vec![(LEAVE_OUT.to_owned(), t!("leave-out"))],
        ];
        let option = move |(key, words): (String, String)| {
            let own = key.clone();
            view! { <option value=key prop:selected=move || marks(row).direction.map(|direction| direction.show()).unwrap_or_default() == own>{words}</option> }
        };
        let choose = move |key: String| match key.as_str() {
            LEAVE_OUT => state.change_roles(|roles| roles.assign(&name(row), Role::Ignored)),
            key => mark(row, &|marks| marks.direction = Direction::parse(key)),
        };
        view! {
            <select aria-label=label(row, t!("column-direction")) on:change:target=move |event| choose(event.target().value())>
                {choices.concat().into_iter().map(option).collect_view()}
            </select>
        }
    };
    let flag = move |title: String, field: fn(&mut Marks) -> &mut bool| {
        TableColumn::new(title.clone(), move |row| {
            let toggle = move |is_on: bool| mark(row, &|marks| *field(marks) = is_on);
            view! { <input type="checkbox" aria-label=label(row, title.clone()) prop:checked=move || *field(&mut marks(row)) on:change:target=move |event| toggle(event.target().checked()) /> }
        })
    };
    let mut columns = vec![
        TableColumn::new(t!("column-indicator"), about).class("wraps"),
        TableColumn::new(t!("column-direction"), direction),
        flag(t!("column-changeable"), |marks| &mut marks.is_changeable),
    ];
    let Some((has_goalposts, has_population)) = extras else { return columns };
    columns.push(TableColumn::new(t!("column-dimension"), move |row| {
        let rename = move |text: String| mark(row, &|marks| marks.dimension = text.trim().to_owned());
        let dimension = Memo::new(move |_| marks(row).dimension);
        view! { <input type="text" aria-label=label(row, t!("column-dimension")) prop:value=dimension on:change:target=move |event| rename(event.target().value()) /> }
    }));
    columns.extend(
        has_population.then(|| flag(t!("column-per-head"), |marks| &mut marks.is_per_head)),
    );
    for (end, title) in [t!("column-scores-0"), t!("column-scores-10")]
        .into_iter()
        .enumerate()
        .filter(|_| has_goalposts)
    {
        columns.push(TableColumn::new(title.clone(), move |row| {
            let set = Callback::new(move |value| mark(row, &|marks| marks.goalposts[end] = value));
            number_input(label(row, title.clone()), untrack(|| marks(row)).goalposts[end], set)
        }));
    }
    columns
}

fn weights(state: State, inspection: Inspected, outlook: Memo<Option<Outlook>>) -> AnyView {
    let index = Memo::new(move |_| state.setup.read().roles.index.clone());
    let weighting = Memo::new(move |_| index.read().weighting);
    let dimensions = Memo::new(move |_| outlook.get().map(|outlook| outlook.dimensions));
    let editor = move || {
        let dimensions = dimensions.get().filter(|_| weighting.get() == Weighting::Ahp)?;
        if dimensions.len() > MOST_ITEMS {
            return Some(hint(t!(
                "too-many-to-judge",
                count = dimensions.len(),
                most = MOST_ITEMS
            )));
        }
        let names = StoredValue::new(dimensions.clone());
        let judge = Callback::new(move |judgements| {
            change(state, |index| index.judged = (names.get_value(), judgements))
        });
        Some(judgements_editor(
            dimensions,
            Signal::derive(move || index.read().judgements(&names.read_value())),
            judge,
        ))
    };
    let populations = Memo::new(move |_| {
        let inspection = inspection.read();
        let numbers = inspection.table.columns.iter().filter(|column| column.range.is_some());
        [(String::new(), t!("role-name-none"))]
            .into_iter()
            .chain(numbers.map(|column| (column.name.clone(), column.name.clone())))
            .collect::<Vec<_>>()
    });
    let choose_population = move |column: String| {
        change(state, |index| index.population = Some(column).filter(|column| !column.is_empty()))
    };
    let fields = view! {
        <Select
            label=t!("weighting")
            hint=Signal::derive(move || t!(&format!("about-{}", weighting.get().show())))
            options={options_of(all_choices::<Weighting>())}
            value=Signal::derive(move || weighting.get().show())
            on_change=move |key| change(state, |index| index.weighting = Weighting::parse(&key).unwrap_or_default())
        />
        <Select label=t!("population") hint=t!("population-hint") options=populations value=Signal::derive(move || index.get().population.unwrap_or_default()) on_change=choose_population />
    };
    let goalposts = checkbox(
        t!("goalposts-confirm"),
        Signal::derive(move || index.read().has_goalposts),
        move |is_on| change(state, |index| index.has_goalposts = is_on),
    );
    card(
        t!("weights-and-scale"),
        String::new(),
        vec![
            group("pair", vec![fields.into_any()]),
            editor.into_any(),
            goalposts,
            hint(t!("goalposts-hint")),
        ],
    )
}
