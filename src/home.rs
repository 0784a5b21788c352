//! The first screen: the questions that Seawall answers, each with two ways to begin.

use crate::projects::{ProjectId, Projects, unlock_card, workbook_button};
use crate::route::{Route, Step, Topic};
use crate::storage::SaveStatus;
use crate::widgets::chip;
use engine::capability::DEFAULT_GRADES;
use engine::chart::Ink;
use engine::hazard::RiskClasses;
use engine::t;
use leptos::prelude::*;

pub fn page(projects: Projects, id: ProjectId) -> impl IntoView {
    let own = projects.get(ProjectId::Own);
    let promise = |key: &str| view! { <li><h3>{t!(&format!("promise-{key}"))}</h3><p>{t!(&format!("promise-{key}-text"))}</p></li> };
    view! {
        <div class="home">
            <h1>{t!("home-title")}</h1>
            <p class="lead">{t!("home-lead")}</p>
            {(own.saver.status.get_untracked() == SaveStatus::Locked).then(|| unlock_card(projects, own))}
            {Topic::ALL.map(|topic| move || saved_work(projects, topic))}
            {workbook_button(projects, projects.get(id))}
            <div class="questions">{[Topic::Capability, Topic::Hazard, Topic::Plans].map(|topic| question(projects, topic))}</div>
            <ul class="promises">{["private", "honest", "kept"].map(promise)}</ul>
        </div>
    }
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
