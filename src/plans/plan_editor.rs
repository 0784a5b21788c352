//! Shows a plan as a document, and edits its text and tags.

use super::{Desk, or_none, term_options};
use crate::widgets::{Button, Icon, LiveField, Select, button, checkbox};
use engine::plans::ontology::{Trigger, split_list};
use engine::plans::{Plan, Section, paragraphs};
use engine::t;
use leptos::prelude::*;

fn prose(text: &str) -> Vec<AnyView> {
    let paragraphs: Vec<_> = paragraphs(text).collect();
    let blocks = paragraphs.chunk_by(|a, b| a.0 && b.0).map(|block| match block {
        [(false, text)] => view! { <p>{text.to_string()}</p> }.into_any(),
        items => view! { <ul class="notes">{items.iter().map(|(_, text)| view! { <li>{text.to_string()}</li> }).collect_view()}</ul> }.into_any(),
    });
    blocks.collect()
}

/// The summary and the sections, without the name.
pub fn document(plan: &Plan) -> AnyView {
    let sections = plan
        .sections
        .iter()
        .map(|section| view! { <h3>{section.title.clone()}</h3>{prose(&section.text)} });
    view! { <div class="document">{prose(&plan.summary)}{sections.collect_view()}</div> }.into_any()
}

fn text_field(
    label: String,
    initial: String,
    lines: usize,
    set: impl Fn(String) + Send + Sync + 'static,
) -> AnyView {
    view! { <LiveField label initial lines on_input=Callback::new(set) /> }.into_any()
}

/// Keeps what was typed even if it is refused, so that saving can refuse it too.
fn triggers_field(
    desk: Desk,
    hint: String,
    triggers: &[String],
    set: impl Fn(Vec<String>) + Send + Sync + 'static,
) -> AnyView {
    let check = move |text: String| {
        let ontology = desk.ontology.get_untracked();
        split_list(&text)
            .find_map(|text| Trigger::parse(text, &ontology).err())
            .map(|problem| problem.to_string())
    };
    let take = move |text: String| set(split_list(&text).map(String::from).collect());
    view! { <LiveField label=t!("plan-triggers") hint initial=triggers.join("; ") check=Callback::new(check) on_input=Callback::new(take) /> }.into_any()
}

pub fn heading_fields(plan: RwSignal<Plan>) -> AnyView {
    let Plan { name, summary, .. } = plan.get_untracked();
    (
        text_field(t!("column-name"), name, 1, move |text| {
            plan.write().name = text.trim().to_owned()
        }),
        text_field(t!("plan-summary"), summary, 2, move |text| plan.write().summary = text),
    )
        .into_any()
}

pub fn tag_fields(desk: Desk, plan: RwSignal<Plan>) -> AnyView {
    let ontology = desk.ontology.get_untracked();
    let (hazards, initial) = (ontology.hazards(), plan.get_untracked());
    let is_offered = |(number, term): &(u16, &engine::plans::ontology::Term)| {
        initial.hazards.contains(&term.id)
            || hazards.terms.iter().all(|other| other.parent != Some(*number))
    };
    let boxes = (0..).zip(&hazards.terms).filter(is_offered).map(|(_, term)| {
        let id = StoredValue::new(term.id.clone());
        let toggle = move |is_on: bool| {
            let hazards = &mut plan.write().hazards;
            hazards.retain(|other| *other != *id.read_value());
            hazards.extend(is_on.then(|| id.get_value()));
        };
        checkbox(
            term.label.clone(),
            Signal::derive(move || plan.read().hazards.contains(&id.read_value())),
            toggle,
        )
    });
    let levels = or_none(t!("any-level"), term_options(ontology.warnings()));
    view! {
        <fieldset>
            <legend>{t!("plan-hazards")}" "<small>{t!("plan-hazards-hint")}</small></legend>
            <div class="boxes">{boxes.collect_view()}</div>
        </fieldset>
        <div class="tag-fields">
            <Select label=t!("plan-warning") options=levels value=initial.warning.clone() on_change=move |level| plan.write().warning = level />
            {triggers_field(desk, t!("plan-triggers-hint"), &initial.triggers, move |triggers| plan.write().triggers = triggers)}
        </div>
    }
    .into_any()
}

/// `remove` is told the place of a section that the user takes out.
pub fn sections_editor(
    desk: Desk,
    plan: RwSignal<Plan>,
    has_tags: bool,
    remove: Option<Callback<usize>>,
) -> AnyView {
    // A section keeps its key as it moves, and so keeps its fields and the focus.
    let count = plan.read_untracked().sections.len();
    let (keys, next_key) = (RwSignal::new((0..count).collect::<Vec<_>>()), StoredValue::new(count));
    let editor = move |key: usize| {
        let place = move || {
            keys.read_untracked().iter().position(|&other| other == key).unwrap_or_default()
        };
        let change = move |change: &dyn Fn(&mut Section)| {
            plan.write().sections.get_mut(place()).into_iter().for_each(change)
        };
        let shift = move |by: isize| {
            let from = place();
            if let Some(to) =
                from.checked_add_signed(by).filter(|&to| to < keys.read_untracked().len())
            {
                plan.write().sections.swap(from, to);
                keys.write().swap(from, to);
            }
        };
        let take_out = move || match remove {
            Some(remove) => remove.run(place()),
            None => {
                let at = place();
                plan.write().sections.remove(at);
                keys.write().remove(at);
            }
        };
        let section = plan.read_untracked().sections[place()].clone();
        let tags = has_tags.then(|| {
            let topics = or_none(t!("no-topic"), term_options(&desk.ontology.read_untracked().topics));
            view! {
                <div class="tag-fields">
                    <Select label=t!("section-topic") options=topics value=section.topic.clone() on_change=move |topic| change(&|section| section.topic.clone_from(&topic)) />
                    {triggers_field(desk, t!("section-triggers-hint"), &section.triggers, move |triggers| change(&|section| section.triggers.clone_from(&triggers)))}
                </div>
            }
        });
        let lines =
            section.text.lines().map(|line| line.len() / 110 + 1).sum::<usize>().clamp(3, 12);
        view! {
            <li class="card">
                <div class="section-head">
                    {text_field(t!("section-title"), section.title, 1, move |text| change(&|section| section.title.clone_from(&text)))}
                    {button(Button::Square(Icon::Up), t!("move-up"), move || shift(-1))}
                    {button(Button::Square(Icon::Down), t!("move-down"), move || shift(1))}
                    {button(Button::Square(Icon::Cross), t!("remove-section"), take_out)}
                </div>
                {tags}
                {text_field(t!("section-text"), section.text, lines, move |text| change(&|section| section.text.clone_from(&text)))}
            </li>
        }
    };
    let add = move || {
        plan.write().sections.push(Section { title: t!("new-section"), ..Section::default() });
        keys.write().push(next_key.get_value());
        *next_key.write_value() += 1;
    };
    view! {
        <ol class="section-editors"><For each=move || keys.get() key=|&key| key children=editor /></ol>
        <div class="actions">{button(Button::Plain, t!("add-section"), add)}</div>
    }
    .into_any()
}
