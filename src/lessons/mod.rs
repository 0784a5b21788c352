//! The Lessons page. All that a lesson remembers is in its address.

mod player;

use crate::manual;
use crate::projects::ProjectId;
use crate::route::{self, Page, Route};
use crate::shell::plain_head;
use crate::widgets::{Button, LiveField, button, form, group, link_button};
use engine::lessons::{Code, LESSONS, Lesson};
use engine::t;
use leptos::{ev, prelude::*};

const CODE: &str = "code";

fn href(project: ProjectId, code: &Code) -> String {
    format!("{}?{CODE}={code}", Route { project, page: Page::Lessons }.href())
}

fn title(number: usize) -> String {
    t!("lesson-numbered", number = number + 1, title = LESSONS[number].words("title"))
}

pub fn page(project: ProjectId) -> AnyView {
    let asked = RwSignal::new(route::detail(CODE));
    let listener = window_event_listener(ev::hashchange, move |_| asked.set(route::detail(CODE)));
    on_cleanup(move || listener.remove());
    let content = move || {
        let code = asked.get().map(|text| Code::parse(&text));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        untrack(|| match code {
            Some(Ok(code)) => player::page(project, code),
            other => index(project, other.and_then(Result::err).map(|problem| problem.to_string())),
        })
    };
    group("lessons", vec![content.into_any()])
}

fn index(project: ProjectId, refusal: Option<String>) -> AnyView {
    let (typed, refusal) =
        (StoredValue::new(String::new()), RwSignal::new(refusal.unwrap_or_default()));
    let open = move || match Code::parse(&typed.read_value()) {
        Ok(code) => drop(window().location().set_hash(&href(project, &code))),
        Err(problem) => refusal.set(problem.to_string()),
    };
    let field = view! { <LiveField label=t!("lesson-code-hint") initial=String::new() on_input=move |text| typed.set_value(text) /> };
    let teacher =
        link_button(t!("lessons-teacher"), Route { project, page: manual::place_of("teaching") });
    let row = vec![field.into_any(), button(Button::Submit, t!("lesson-open"), || ()), teacher];
    let card = |(number, lesson): (usize, &Lesson)| {
        view! { <section class="card"><h2><a href=href(project, &Code::new(number))>{title(number)}</a></h2><p>{lesson.words("intro")}</p></section> }.into_any()
    };
    vec![
        plain_head(t!("lessons")),
        view! { <p>{t!("lessons-lead")}</p> }.into_any(),
        group("card", vec![form(vec![group("field-row wide", row)], refusal, open)]),
        group("questions", LESSONS.iter().enumerate().map(card).collect()),
    ]
    .into_any()
}
