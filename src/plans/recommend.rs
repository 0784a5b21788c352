//! The first tab: the event's form, and beside it the advice, which follows each keystroke.

use super::desk::Knowledge;
use super::event_form::Form;
use super::{Desk, Tab, neighbors, template_tag};
use crate::browser::{date_of, now};
use crate::widgets::{Button, Icon, button, checkbox, icon, share_bar, verdict_card};
use engine::plans::method::Recommender;
use engine::plans::present::{Advice, PlanAdvice, SectionAdvice};
use engine::plans::{BEST_SCORE, Event, Plan, Role, Section, Use, paragraphs};
use engine::t;
use engine::words::{describe, fixed, percent, sentences, shorten};
use leptos::prelude::*;
use std::sync::Arc;

const FIRST_PLANS: usize = 6;
const VIEWS: [&str; 4] = ["plans", "sections", "neighbors", "weights"];

/// Advice, with what it was made from.
pub struct Answer {
    pub learned: Arc<(Knowledge, Recommender)>,
    pub event: Event,
    pub advice: Advice,
}

/// What the user has opened. It outlives each answer.
#[derive(Clone, Copy, Default)]
pub struct Opened {
    view: RwSignal<usize>,
    shows_all: RwSignal<bool>,
    /// A past event's number.
    pub neighbor: RwSignal<Option<usize>>,
}

pub fn tab(desk: Desk) -> AnyView {
    let (form, opened) = (Form::new(desk, desk.event), Opened::default());
    let answer = Memo::new_with_compare(
        move |_| {
            let (learned, event) = (desk.learned.get()?, desk.event.get());
            Some(Arc::new(Answer { advice: Advice::new(&learned.1, &event), learned, event }))
        },
        |_, _| true,
    );
    let has_facts = Memo::new(move |_| {
        answer.read().as_ref().map(|answer| !answer.advice.ranking.weights.of_fact.is_empty())
    });
    view! {
        <div class="desk">
            <section class="card event-form">
                <div class="card-head">
                    <h2>{t!("event-title")}</h2>
                    {button(Button::Link, t!("clear-event"), move || desk.replace(t!("event-cleared"), desk.event, Event::default()))}
                </div>
                {move || { desk.replaced.track(); desk.ontology.with(|_| ()); untrack(|| form.view()) }}
            </section>
            <div class="advice">
                {move || match has_facts.get() {
                    None => view! { <section class="card waiting" role="status"><span class="spinner"></span>{t!("plans-learning")}</section> }.into_any(),
                    Some(false) => invitation(desk),
                    Some(true) => results(desk, form, opened, answer),
                }}
            </div>
        </div>
    }
    .into_any()
}

fn invitation(desk: Desk) -> AnyView {
    let events = move || desk.base.read().events.len();
    view! {
        <section class="card">
            <h2>{t!("invitation-title")}</h2>
            <p>{move || t!("invitation-text", events = events())}</p>
            <div class="actions">
                <a class="button" href=Tab::Events.route(desk.id).href()>{t!("invitation-events")}</a>
                <a class="button" href=Tab::Library.route(desk.id).href()>{t!("invitation-plans")}</a>
            </div>
        </section>
    }
    .into_any()
}

fn results(desk: Desk, form: Form, opened: Opened, answer: Memo<Option<Arc<Answer>>>) -> AnyView {
    let question = move || {
        let answer = answer.get()?;
        let property = answer.learned.1.catalog.properties[answer.advice.question?].clone();
        let words = property.title();
        Some(
            view! { <p class="next-question">{icon(Icon::Info)}<span>{t!("best-question")}" "{button(Button::Link, words, move || form.ask(property.id.clone()))}</span></p> },
        )
    };
    let record = move || {
        let chosen = |ranked: &&PlanAdvice| {
            ranked.plan.sections.iter().any(|section| desk.is_drafted(section))
        };
        let answer = answer.get_untracked();
        let plans = answer.iter().flat_map(|answer| answer.advice.plans.iter().filter(chosen));
        let uses = plans
            .map(|ranked| Use { plan: ranked.plan.id.clone(), role: Role::Used, score: None })
            .collect();
        desk.edit_event(Event { date: date_of(now()), uses, ..desk.event.get_untracked() }, true);
    };
    let switch = |(number, key): (usize, &&str)| {
        view! { <button aria-pressed=move || (opened.view.get() == number).to_string() on:click=move |_| opened.view.set(number)>{t!(&format!("advice-{key}"))}</button> }
    };
    let content = move || {
        let answer = answer.get()?;
        Some(match opened.view.get() {
            0 => plan_list(desk, opened, &answer),
            1 => section_list(desk, &answer.advice.sections),
            2 => neighbors::list(opened, answer),
            _ => neighbors::weights(&answer),
        })
    };
    view! {
        <div aria-live="polite">{move || answer.get().map(|answer| verdict_card(answer.advice.verdict.clone()))}</div>
        {question}
        <div class="toolbar">
            <div class="switch" role="group" aria-label=t!("advice-views")>
                {VIEWS.iter().enumerate().map(switch).collect_view()}
                <Show when=move || desk.is_learning.get()><span class="spinner" role="img" aria-label=t!("plans-learning")></span></Show>
            </div>
            <div class="actions">{button(Button::Plain, t!("record-outcome"), record)}</div>
        </div>
        {content}
    }
    .into_any()
}

fn plan_list(desk: Desk, opened: Opened, answer: &Answer) -> AnyView {
    let (plans, events) = (&answer.advice.plans, &answer.learned.0.base.events);
    let count = if opened.shows_all.get() { plans.len() } else { FIRST_PLANS };
    let has_records = answer.advice.ranking.trust > 0.0;
    let card = |(place, advice): (usize, &PlanAdvice)| {
        let supporters = advice.supporters.iter().map(|&(neighbor, ref outcome)| {
            let show = move || {
                opened.neighbor.set(Some(neighbor.event));
                opened.view.set(2);
            };
            let detail = t!("supporter", similarity = percent(neighbor.similarity.into()), outcome = outcome);
            view! { <li>{button(Button::Link, shorten(events[neighbor.event].title(), 60), show)}" "<small>{detail}</small></li> }
        });
        view! {
            <li class="card ranked" class:unfit=!advice.fits>
                <span class="place" aria-hidden="true">{place + 1}</span>
                <h3>{advice.plan.name.clone()}</h3>
                {share_bar((advice.score / BEST_SCORE) as f32, t!("score-of-ten", score = fixed(advice.score, 1)))}
                <div class="about">
                    {advice.above_usual.clone().map(|text| view! { <p class="above-usual">{icon(Icon::Up)}{text}</p> })}
                    <p>{sentences(advice.reasons.clone())}</p>
                    {(!advice.supporters.is_empty()).then(|| view! { <ul class="supporters">{supporters.collect_view()}</ul> })}
                    <div class="standing">
                        {has_records.then(|| view! { <span class="tag quiet">{describe("strength", &advice.strength)}</span> })}
                        {template_tag(&advice.plan)}
                        {draft_toggle(desk, t!("draft-whole-plan"), Arc::clone(&advice.plan), None)}
                    </div>
                </div>
            </li>
        }
    };
    let more = (plans.len() > FIRST_PLANS).then(|| {
        let words = if count > FIRST_PLANS { t!("show-fewer") } else { t!("show-more-plans", count = plans.len() - FIRST_PLANS) };
        view! { <div class="actions">{button(Button::Plain, words, move || opened.shows_all.update(|all| *all = !*all))}</div> }
    });
    view! { <ol class="ranking" aria-label=t!("advice-plans")>{plans.iter().take(count).enumerate().map(card).collect_view()}</ol>{more} }.into_any()
}

/// Puts one section in the draft, or all of a plan's, and takes them out again.
fn draft_toggle(
    desk: Desk,
    label: String,
    plan: Arc<Plan>,
    section: Option<usize>,
) -> Option<AnyView> {
    let sections = StoredValue::new(
        section.map_or(plan.sections.clone(), |section| vec![plan.sections[section].clone()]),
    );
    let is_drafted = Signal::derive(move || {
        sections.read_value().iter().all(|section| desk.is_drafted(section))
    });
    let toggle =
        move |is_wanted| desk.set_drafted(&sections.read_value(), plan.is_template, is_wanted);
    (!sections.read_value().is_empty()).then(|| checkbox(label, is_drafted, toggle))
}

fn section_list(desk: Desk, sections: &[SectionAdvice]) -> AnyView {
    let all: Vec<(Section, bool)> = sections
        .iter()
        .map(|advice| (advice.plan.sections[advice.section].clone(), advice.plan.is_template))
        .collect();
    let take_all = move || {
        all.iter().for_each(|(section, is_template)| {
            desk.set_drafted(std::slice::from_ref(section), *is_template, true)
        });
        desk.go(Tab::Draft);
    };
    let item = |advice: &SectionAdvice| {
        let section = &advice.plan.sections[advice.section];
        let opening = paragraphs(&section.text).next().map(|(_, text)| shorten(text, 150));
        view! {
            <li>
                {draft_toggle(desk, section.title.clone(), Arc::clone(&advice.plan), Some(advice.section))}
                <p class="hint">{t!("section-source", plan = &advice.plan.name)}" "{advice.reason.clone()}</p>
                <p>{opening}</p>
            </li>
        }
    };
    view! {
        <section class="card">
            <h2>{t!("sections-title")}</h2>
            <p class="hint">{if sections.is_empty() { t!("sections-none") } else { t!("sections-hint") }}</p>
            <div class="actions">
                {(!sections.is_empty()).then(|| button(Button::Primary, t!("draft-all-sections"), take_all))}
                <a class="button" href=Tab::Draft.route(desk.id).href()>{t!("open-draft")}</a>
            </div>
            <ul class="sections">{sections.iter().map(item).collect_view()}</ul>
        </section>
    }
    .into_any()
}
