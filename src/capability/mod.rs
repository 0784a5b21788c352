//! The Capability page: Data, Columns and Results.

mod columns;
mod data;
mod districts;
mod grade_order;
mod method;
mod reliability;
mod results;
mod state;

pub use state::{Capability, OPENED_BLOBS, Saved};

use crate::project::{ProjectId, Projects};
use crate::route::{Route, Step, Tab};
use crate::shell::save_status;
use crate::widgets::{Icon, icon, problem_banner};
use engine::t;
use engine::table::Format;
use leptos::prelude::*;

pub fn page(projects: Projects, id: ProjectId, wanted: Memo<Option<Step>>) -> impl IntoView {
    let project = projects.get(id);
    let state = project.capability;
    // An address may name a step that the work has not reached.
    let reached = Memo::new(move |_| state.furthest_step());
    let step = Memo::new(move |_| match wanted.get().unwrap_or(Step::Data) {
        Step::Results(_) => Step::Results(Tab::default()).min(reached.get()),
        step => step.min(reached.get()),
    });
    let tab =
        Memo::new(
            move |_| if let Some(Step::Results(tab)) = wanted.get() { tab } else { Tab::default() },
        );

    let steps = [
        (Step::Data, t!("step-data")),
        (Step::Columns, t!("step-columns")),
        (Step::Results(Tab::default()), t!("step-results")),
    ];
    let step_link = move |(number, (target, name)): (usize, (Step, String))| {
        let mark = move || {
            if target < reached.get() && target != step.get() {
                icon(Icon::Check).into_any()
            } else {
                (number + 1).into_any()
            }
        };
        let href = move || (target <= reached.get()).then(|| Route::capability(id, target).href());
        view! { <li><a href=href aria-current=move || (target == step.get()).then_some("step")><span class="step-mark" aria-hidden="true">{mark}</span>{name}</a></li> }
    };
    let export = move |format: Format, words: String| view! { <button on:click=move |_| state.export(format)>{icon(Icon::Download)}{words}</button> };
    view! {
        <div class="page-head">
            <h1>{t!("capability-question")}</h1>
            {(id == ProjectId::Example).then(|| view! { <span class="tag">{t!("invented-data")}</span> })}
            <div class="page-tools">
                {save_status(project.saver)}
                <Show when=move || matches!(step.get(), Step::Results(_)) && state.rating.read().is_some()>
                    {export(Format::Excel, t!("export-excel"))}
                    {export(Format::Csv, t!("export-csv"))}
                </Show>
            </div>
        </div>
        <nav aria-label=t!("steps")><ol class="steps">{steps.into_iter().enumerate().map(step_link).collect_view()}</ol></nav>
        {problem_banner(state.problem)}
        {move || match step.get() {
            Step::Data => data::step(projects, state).into_any(),
            Step::Columns => columns::step(state).into_any(),
            Step::Results(_) => results::step(state, tab).into_any(),
        }}
    }
}
