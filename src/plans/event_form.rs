//! The form that describes an event: its hazard and place, a few key facts, and a report.

use super::{Desk, or_none, term_options};
use crate::widgets::{Button, LiveField, Select, button};
use engine::plans::ontology::{HAZARD, Kind, Ontology, Property};
use engine::plans::present::keywords;
use engine::plans::{Event, Fact};
use engine::t;
use engine::table::{fold, label_key, parse_number};
use leptos::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;
use wasm_bindgen::JsCast;

const MOST_MATCHES: usize = 8;
const MOST_SUGGESTIONS: usize = 500;

#[derive(Clone, Copy)]
pub struct Form {
    desk: Desk,
    event: RwSignal<Event>,
    /// The ids of facts that have a field though they are not key to the hazard.
    added: RwSignal<Vec<String>>,
}

impl Form {
    pub fn new(desk: Desk, event: RwSignal<Event>) -> Self {
        Self { desk, event, added: RwSignal::default() }
    }

    /// Gives a fact a field, if it has none, and moves there.
    pub fn ask(self, id: String) {
        self.added.write().push(id.clone());
        request_animation_frame(move || {
            let fields = document().get_elements_by_class_name("fact");
            let field = (0..fields.length())
                .filter_map(|at| fields.item(at))
                .find(|field| field.get_attribute("data-fact").as_ref() == Some(&id));
            let control = field.and_then(|field| field.query_selector("input, select").ok()?);
            control.map(|control| control.unchecked_into::<web_sys::HtmlElement>().focus());
        });
    }

    /// The ontology's properties, and those that the project's own columns have added.
    fn properties(self) -> Vec<Property> {
        let mut properties = self.desk.ontology.read_untracked().properties.clone();
        let learned = self.desk.learned.get_untracked();
        let own = learned.iter().flat_map(|learned| {
            learned.1.catalog.properties.iter().skip(learned.1.catalog.place() + 1)
        });
        properties.extend(own.cloned());
        properties
    }

    fn set(self, id: &str, fact: Option<Fact>) {
        let facts = &mut self.event.write().facts;
        match fact {
            Some(fact) => facts.insert(id.to_owned(), fact),
            None => facts.remove(id),
        };
    }

    fn field(self, id: String) -> AnyView {
        let ontology = self.desk.ontology.get_untracked();
        let present = self.event.read_untracked().facts.get(&id).cloned();
        let property = ontology
            .property(&id)
            .cloned()
            .or_else(|| self.properties().into_iter().find(|property| property.id == id));
        let (label, kind) =
            property.map_or((id.clone(), Kind::Code), |property| (property.title(), property.kind));
        let (key, written) =
            (StoredValue::new(id.clone()), present.as_ref().map(Fact::written).unwrap_or_default());
        let set_text = move |text: String| {
            self.set(
                &key.read_value(),
                Some(text).filter(|text| !text.trim().is_empty()).map(Fact::Text),
            )
        };
        let control = match kind {
            Kind::Class { .. } | Kind::YesNo => {
                let (mut options, value) = choices(&ontology, &kind, written);
                if options.iter().all(|option| option.0 != value) {
                    options.push((value.clone(), value.clone()));
                }
                view! { <Select label options value on_change=set_text /> }.into_any()
            }
            Kind::Number(_) => {
                let read = |text: &str| parse_number(text.trim_end().trim_end_matches('%'));
                let check = move |text: String| {
                    (read(&text).is_none() && !["", "-"].contains(&text.trim()))
                        .then(|| t!("not-a-number"))
                };
                let take =
                    move |text: String| self.set(&key.read_value(), read(&text).map(Fact::Number));
                view! { <LiveField label initial=written check=Callback::new(check) on_input=Callback::new(take) /> }.into_any()
            }
            _ => view! { <LiveField label initial=written on_input=Callback::new(set_text) /> }
                .into_any(),
        };
        view! { <div class="fact" data-fact=id>{control}</div> }.into_any()
    }

    pub fn view(self) -> AnyView {
        let (desk, event) = (self.desk, self.event);
        let hazard = Memo::new(move |_| {
            desk.ontology.read().hazards().find(&event.read().facts.get(HAZARD)?.written())
        });
        let shown = Memo::new(move |_| {
            let ontology = desk.ontology.get();
            let key_facts = ontology
                .key_facts(hazard.get())
                .into_iter()
                .map(|fact| ontology.properties[fact].id.clone());
            // A fact that is filled in keeps its field when the hazard changes.
            let filled: Vec<String> = event.read_untracked().facts.keys().cloned().collect();
            let added = self.added.get();
            let mut seen = BTreeSet::from([HAZARD.to_owned()]);
            let ids = key_facts
                .chain(filled.into_iter().filter(|id| !added.contains(id)))
                .chain(added.clone());
            ids.filter(|id| seen.insert(id.clone())).collect::<Vec<_>>()
        });
        let places: BTreeSet<String> = desk
            .base
            .read_untracked()
            .events
            .iter()
            .map(|event| event.place.clone())
            .filter(|place| !place.is_empty())
            .collect();
        let report = Memo::new(move |_| event.read().report.clone());
        view! {
            <div class="facts">
                {self.field(HAZARD.to_owned())}
                <LiveField
                    label=t!("event-place")
                    initial=event.read_untracked().place.clone()
                    suggestions={places.into_iter().take(MOST_SUGGESTIONS).collect()}
                    on_input=Callback::new(move |text: String| event.write().place = text.trim().to_owned())
                />
            </div>
            <div class="report">
                <LiveField label=t!("event-report") initial=report.get_untracked() lines=3 on_input=Callback::new(move |text: String| event.write().report = text) />
                {move || keyword_list(&desk.ontology.get(), &report.get())}
            </div>
            <fieldset>
                <legend>{t!("key-facts")}" "<small>{t!("key-facts-hint")}</small></legend>
                <div class="facts"><For each=move || shown.get() key=Clone::clone children=move |id| self.field(id) /></div>
            </fieldset>
            {self.fact_search()}
        }
        .into_any()
    }

    fn fact_search(self) -> AnyView {
        let query = RwSignal::new(String::new());
        let matches = move || {
            let words = fold(&query.get());
            if words.is_empty() {
                return ().into_any();
            }
            let name = |property: &Property| {
                t!("name-value", name = property.feature.label(), value = property.title())
            };
            let is_match = |property: &Property| {
                words
                    .split(' ')
                    .all(|word| fold(&name(property)).contains(word) || property.id.contains(word))
            };
            let choice = |property: Property| {
                let words = name(&property);
                let choose = move || {
                    self.ask(property.id.clone());
                    query.set(String::new());
                };
                view! { <li>{button(Button::Link, words, choose)}</li> }
            };
            let found: Vec<_> = self
                .properties()
                .into_iter()
                .filter(is_match)
                .take(MOST_MATCHES)
                .map(choice)
                .collect();
            if found.is_empty() {
                view! { <p class="hint">{t!("no-rows")}</p> }.into_any()
            } else {
                view! { <ul class="matches">{found}</ul> }.into_any()
            }
        };
        view! {
            <div class="field">
                <label for="fact-search">{t!("add-fact")}</label>
                <input id="fact-search" type="search" autocomplete="off" placeholder=t!("add-fact-hint") bind:value=query />
                {matches}
            </div>
        }
        .into_any()
    }
}

/// The options for a class or a yes or no, and which of them `written` means.
fn choices(ontology: &Ontology, kind: &Kind, written: String) -> (Vec<(String, String)>, String) {
    if let &Kind::Class { tree } = kind {
        let tree = &ontology.trees[tree];
        return (
            or_none(t!("not-known"), term_options(tree)),
            tree.find(&written).map_or(written, |term| tree.term(term).id.clone()),
        );
    }
    let answers = [("yes".to_owned(), t!("choice-yes")), ("no".to_owned(), t!("choice-no"))];
    let value = answers
        .iter()
        .find(|answer| label_key(&answer.0) == label_key(&written))
        .map_or(written, |answer| answer.0.clone());
    (or_none(t!("not-known"), answers.into_iter()), value)
}

pub fn keyword_list(ontology: &Arc<Ontology>, text: &str) -> AnyView {
    let found = keywords(ontology, text);
    if found.is_empty() {
        return view! { <p class="hint">{if text.trim().is_empty() { t!("keywords-hint") } else { t!("keywords-none") }}</p> }.into_any();
    }
    let items = found.into_iter().map(|keyword| view! { <li class:negated=keyword.is_negated title=t!("quoted", text = keyword.written)>{keyword.meaning}</li> });
    view! { <ul class="keywords" aria-label=t!("keywords-found")>{items.collect_view()}</ul> }
        .into_any()
}
