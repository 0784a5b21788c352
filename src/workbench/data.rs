//! Step 1: choose a file.

use super::{Bench, Work, Workflow, words};
use crate::projects::{ProjectId, Projects};
use crate::route::{Route, Step};
use crate::widgets::{FileDrop, Icon, icon, plain_table};
use engine::t;
use leptos::prelude::*;

pub fn step<W: Workflow>(projects: Projects, state: Bench<W>) -> impl IntoView {
    let (own, example) =
        (W::bench(projects.get(ProjectId::Own)), W::bench(projects.get(ProjectId::Example)));
    let present_file = move || {
        let name = state.file.get()?.name.clone();
        let about = if state.id == ProjectId::Example {
            words::<W>("example-about")
        } else {
            t!("present-file-about")
        };
        Some(view! {
            <section class="card resume">
                <div><h2>{name}</h2><p>{about}</p></div>
                <div class="actions">
                    <button on:click=move |_| state.download_file()>{icon(Icon::Download)}{t!("download-file")}</button>
                    <a class="button" href=Route::to(state.id, W::TOPIC, Step::Columns).href()>{t!("home-continue")}</a>
                </div>
            </section>
        })
    };
    view! {
        {present_file}
        <div class="pair">
            <FileDrop title=t!("drop-title") hint=t!("drop-hint") is_busy=own.is_checking on_files=move |files| own.open_files(files) />
            <section class="card">
                <h2>{t!("shape-title")}</h2>
                <p>{words::<W>("shape-text")}</p>
                {sample_table::<W>()}
                <p class="hint">{words::<W>("shape-hint")}</p>
                <div class="actions">
                    <button on:click=move |_| state.download_template()>{icon(Icon::Download)}{t!("download-template")}</button>
                    <button on:click=move |_| example.resume()>{t!("try-example")}</button>
                </div>
            </section>
        </div>
        {W::beside_data(projects.get(state.id))}
    }
}

fn sample_table<W: Workflow>() -> AnyView {
    let text = words::<W>("shape-sample");
    let mut lines = text.lines().map(|line| line.split('|').map(|cell| cell.trim().to_owned()));
    let columns = lines
        .next()
        .into_iter()
        .flatten()
        .enumerate()
        .map(|(number, title)| (title, number > 2))
        .collect();
    plain_table(
        t!("shape-title"),
        columns,
        lines.map(|cells| cells.map(IntoAny::into_any).collect()).collect(),
    )
}
