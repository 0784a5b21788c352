//! The first screen: the questions that Seawall answers, each with two ways to begin.

use crate::overview;
use crate::projects::{Project, ProjectId, Projects, unlock_card};
use crate::route::{Page, Route, Step, Topic};
use crate::storage::SaveStatus;
use crate::widgets::{Button, button, chip, group, progress_card};
use engine::capability::DEFAULT_GRADES;
use engine::chart::Ink;
use engine::hazard::RiskClasses;
use engine::t;
use leptos::prelude::*;

/// The overview takes the top of the page once there is something to show.
pub fn page(projects: Projects, id: ProjectId) -> AnyView {
    let (project, own) = (projects.get(id), projects.get(ProjectId::Own));
    let has_results = Memo::new(move |_| project.has_results());
    let top = move || {
        match has_results.get() {
        true => untrack(|| overview::page(projects, project)),
        false => view! { <div class="welcome"><h1>{t!("home-title")}</h1><p class="lead">{t!("home-lead")}</p></div> }.into_any(),
    }
    };
    let promise = |key: &str| view! { <li><h3>{t!(&format!("promise-{key}"))}</h3><p>{t!(&format!("promise-{key}-text"))}</p></li> };
    let is_locked = own.saver.status.get_untracked() == SaveStatus::Locked;
    view! {
        <div class="home" class:with-results=has_results>
            {running(project)}
            {top}
            <div class="start on-screen">
                {is_locked.then(|| unlock_card(projects, own))}
                {Topic::ALL.map(|topic| move || saved_work(projects, topic))}
                <div class="questions">{[Topic::Capability, Topic::Hazard, Topic::Plans].map(|topic| question(projects, topic))}</div>
                {whole_example(projects.get(ProjectId::Example))}
                <ul class="promises">{["private", "honest", "kept"].map(promise)}</ul>
            </div>
        </div>
    }
    .into_any()
}

/// The job that the overview is waiting for.
fn running(project: Project) -> AnyView {
    let jobs = [
        (project.capability.runner, "capability-working"),
        (project.map.runner, "map-working"),
        (project.hazard.runner, "hazard-working"),
    ];
    let first = Memo::new(move |_| jobs.iter().position(|(runner, _)| runner.is_running()));
    (move || first.get().map(|at| progress_card(jobs[at].0, t!(jobs[at].1)))).into_any()
}

fn whole_example(example: Project) -> AnyView {
    let start = move || {
        example.capability.start_example();
        example.map.start_example();
        Route { project: ProjectId::Example, page: Page::Home }.go();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let words =
        view! { <div><h2>{t!("overview-question")}</h2><p>{t!("overview-example-text")}</p></div> };
    group(
        "card resume",
        vec![words.into_any(), button(Button::Plain, t!("overview-example"), start)],
    )
}

fn saved_work(projects: Projects, topic: Topic) -> Option<impl IntoView> {
    let work = projects.get(ProjectId::Own).work(topic);
    let (name, headline) = work.summary()?;
    Some(view! {
        <section class="card resume">
            <div><h2>{t!("home-your-work", file = name)}</h2><p>{headline.unwrap_or_else(|| t!("home-not-run"))}</p></div>
            <a class="button" href=work.furthest_route().href()>{t!("home-continue")}</a>
        </section>
    })
}

fn question(projects: Projects, topic: Topic) -> impl IntoView {
    let scale: Vec<AnyView> = match topic {
        Topic::Capability => DEFAULT_GRADES
            .iter()
            .enumerate()
            .map(|(index, name)| {
                chip((*name).to_owned(), Ink::Grade { index, of: DEFAULT_GRADES.len() }, true)
            })
            .collect(),
        Topic::Hazard | Topic::Map => (0..RiskClasses::COUNT)
            .map(|class| chip("\u{a0}".to_owned(), Ink::Risk(class), true))
            .collect(),
        Topic::Plans => (1..=3)
            .map(|place| chip(place.to_string(), Ink::Grade { index: 5 - place, of: 5 }, true))
            .collect(),
    };
    let own = if topic == Topic::Plans { t!("describe-my-event") } else { t!("use-my-file") };
    view! {
        <section class="card question">
            <div class="scale" aria-hidden="true">{scale}</div>
            <h2>{t!(&format!("{}-question", topic.key()))}</h2>
            <p>{t!(&format!("{}-pitch", topic.key()))}{(topic == Topic::Hazard).then(|| view! { " "<a href=Route::to(ProjectId::Own, Topic::Map, Step::Data).href()>{t!("map-pitch")}</a> })}</p>
            <div class="actions">
                <button class="primary" on:click=move |_| projects.get(ProjectId::Example).work(topic).resume()>{t!("try-example")}</button>
                <a class="button" href=Route::to(ProjectId::Own, topic, Step::Data).href()>{own}</a>
            </div>
        </section>
    }
}
