//! The first screen: the question that Seawall answers, and two ways to begin.

use crate::project::{ProjectId, Projects};
use crate::route::{Route, Step};
use crate::widgets::GradeChip;
use engine::capability::{DEFAULT_GRADES, Verdict};
use engine::t;
use leptos::prelude::*;

pub fn page(projects: Projects) -> impl IntoView {
    let (own, example) =
        (projects.get(ProjectId::Own).capability, projects.get(ProjectId::Example).capability);
    let scale = DEFAULT_GRADES.iter().enumerate().map(|(index, name)| view! { <GradeChip name=name.to_string() index of=DEFAULT_GRADES.len() is_official=true /> });
    let promise = |key: &str| view! { <li><h3>{t!(&format!("promise-{key}"))}</h3><p>{t!(&format!("promise-{key}-text"))}</p></li> };
    let saved_work = move || {
        let name = own.file.get()?.name.clone();
        let summary = own
            .rating
            .get()
            .map_or_else(|| t!("home-not-rated"), |rating| Verdict::of(&rating.results).headline);
        Some(view! {
            <section class="card resume">
                <div><h2>{t!("home-your-work", file = name)}</h2><p>{summary}</p></div>
                <a class="button" href=own.furthest_route().href()>{t!("home-continue")}</a>
            </section>
        })
    };
    view! {
        <div class="home">
            <h1>{t!("home-title")}</h1>
            <p class="lead">{t!("home-lead")}</p>
            {saved_work}
            <section class="card question">
                <div class="scale" aria-hidden="true">{scale.collect_view()}</div>
                <h2>{t!("capability-question")}</h2>
                <p>{t!("capability-pitch")}</p>
                <div class="actions">
                    <button class="primary" on:click=move |_| example.resume()>{t!("try-example")}</button>
                    <a class="button" href=Route::capability(ProjectId::Own, Step::Data).href()>{t!("use-my-file")}</a>
                </div>
            </section>
            <ul class="promises">{["private", "honest", "kept"].map(promise)}</ul>
        </div>
    }
}
