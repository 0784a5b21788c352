//! Edits the thesauri and the degree words, with a line on which to try them.

use super::event_form::keyword_list;
use super::{Desk, or_none, term_options};
use crate::widgets::{Button, Icon, LiveField, Select, TextField, button, plain_table};
use engine::plans::ontology::{Ontology, Sheets};
use engine::t;
use engine::table::header_key;
use leptos::prelude::*;

const THESAURI: &str = "thesauri";
const CUES: &str = "cues";

/// A row of either sheet, as the editor lists it.
#[derive(Clone, PartialEq)]
struct Entry {
    line: u32,
    name: String,
    can_go: bool,
}

/// The entries of the thesaurus with this name, or the cues if there is none.
fn entries(ontology: &Ontology, name: &str) -> (&'static str, Vec<Entry>) {
    let Some(tree) = ontology.trees.iter().find(|tree| tree.name == name) else {
        let name = |row: engine::plans::ontology::Row| {
            t!(&format!("cue-{}", row.get("kind")), degree = row.get("degree"))
        };
        return (
            CUES,
            ontology
                .sheets
                .rows(CUES)
                .map(|row| Entry { line: row.line, name: name(row), can_go: false })
                .collect(),
        );
    };
    let entries =
        tree.in_order().into_iter().zip(term_options(tree)).map(|(term, (_, name))| Entry {
            line: tree.term(term).line,
            name,
            can_go: tree.terms.len() > 1
                && tree.terms.iter().all(|other| other.parent != Some(term)),
        });
    (THESAURI, entries.collect())
}

fn edit(desk: Desk, what: Option<String>, change: impl FnOnce(&mut Sheets)) -> engine::Result<()> {
    let mut sheets = desk.ontology.read_untracked().sheets.clone();
    change(&mut sheets);
    desk.set_sheets(what, sheets)
}

pub fn card(desk: Desk) -> AnyView {
    let options = Memo::new(move |_| {
        let ontology = desk.ontology.get();
        let thesauri = ontology
            .thesauri()
            .into_iter()
            .map(|(tree, property)| (ontology.trees[tree].name.clone(), property.label.clone()));
        thesauri.chain([(String::new(), t!("cues"))]).collect::<Vec<_>>()
    });
    let (chosen, trial) =
        (RwSignal::new(options.read_untracked()[0].0.clone()), RwSignal::new(String::new()));
    let listed = Memo::new(move |_| entries(&desk.ontology.get(), &chosen.get()));
    let table = move || {
        let (sheet, entries) = listed.get();
        let mut columns =
            vec![(t!("column-keyword"), false), (t!("words-en"), false), (t!("words-zh"), false)];
        columns.extend((sheet == THESAURI).then(|| (t!("remove"), false)));
        let rows = entries.into_iter().map(|entry| row(desk, sheet, entry)).collect();
        view! { <div class="control thesaurus">{plain_table(t!("thesauri-title"), columns, rows)}</div>{(sheet == THESAURI).then(|| adder(desk, chosen.get_untracked()))} }
    };
    view! {
        <section class="card">
            <h2>{t!("thesauri-title")}</h2>
            <p class="hint">{t!("thesauri-hint")}</p>
            <div class="tag-fields">
                <Select label=t!("thesaurus") options value=chosen on_change=move |name| chosen.set(name) />
                <div class="report">
                    <LiveField label=t!("try-text") initial=String::new() on_input=Callback::new(move |text: String| trial.set(text)) />
                    {move || (!trial.read().is_empty()).then(|| keyword_list(&desk.ontology.get(), &trial.get()))}
                </div>
            </div>
            {table}
        </section>
    }
    .into_any()
}

fn row(desk: Desk, sheet: &'static str, Entry { line, name, can_go }: Entry) -> Vec<AnyView> {
    let words = |column: &'static str, language: String| {
        let value = Signal::derive(move || {
            desk.ontology
                .get()
                .sheets
                .rows(sheet)
                .find(|row| row.line == line)
                .map(|row| row.list(column).collect::<Vec<_>>().join("; "))
                .unwrap_or_default()
        });
        let change = move |text: String| {
            edit(desk, None, |sheets| sheets.set(sheet, Some(line), &[(column, &text)]))
                .map_err(|problem| problem.to_string())
        };
        view! { <TextField label=t!("name-value", name = name.trim(), value = language) value on_change=change /> }.into_any()
    };
    let what = t!("deleted-item", name = name.trim());
    let remove = move || {
        desk.problem.set(
            edit(desk, Some(what.clone()), |sheets| sheets.remove(sheet, |row| row.line == line))
                .err(),
        )
    };
    let remove = can_go.then(|| {
        button(Button::Square(Icon::Cross), t!("remove-item", name = name.trim()), remove)
    });
    vec![
        name.clone().into_any(),
        words("words_en", t!("words-en")),
        words("words_zh", t!("words-zh")),
        remove.into_any(),
    ]
}

fn adder(desk: Desk, name: String) -> AnyView {
    let (label, parent, ontology) = (
        StoredValue::new(String::new()),
        StoredValue::new(String::new()),
        desk.ontology.get_untracked(),
    );
    let parents = or_none(
        t!("no-parent"),
        ontology.trees.iter().filter(|tree| tree.name == name).flat_map(term_options),
    );
    let add = move || {
        let (label, parent) = (label.get_value(), parent.get_value());
        let words = if label.is_ascii() { "words_en" } else { "words_zh" };
        let cells = [
            ("tree", name.as_str()),
            ("id", &header_key(&label)),
            ("parent", &parent),
            ("label_en", &label),
            (words, &label),
        ];
        if !label.is_empty() {
            desk.problem.set(
                edit(desk, Some(t!("saved-item", name = &label)), |sheets| {
                    sheets.set(THESAURI, None, &cells)
                })
                .err(),
            );
        }
    };
    view! {
        <div class="field-row wide">
            <LiveField label=t!("new-keyword") initial=String::new() on_input=Callback::new(move |text: String| label.set_value(text.trim().to_owned())) />
            <Select label=t!("keyword-parent") options=parents value=String::new() on_change=move |id| parent.set_value(id) />
            {button(Button::Plain, t!("add-keyword"), add)}
        </div>
    }
    .into_any()
}
