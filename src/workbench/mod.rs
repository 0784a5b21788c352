//! The three steps that every question shares: Data, Columns and Results.
//!
//! A question fills them in by implementing [`Workflow`], and with messages named `<KEY>-…`.

mod cells;
mod columns;
mod data;
mod results;
mod saved;
mod state;

pub use saved::{Outcome, Saved};
pub use state::{Bench, Work};

use crate::projects::{Project, ProjectId, Projects, report_button};
use crate::route::{Step, Topic};
use crate::shell::page_head;
use crate::widgets::{download_button, problem_banner, step_links, waiting};
use engine::job::Job;
use engine::report::Report;
use engine::subject::{Fit, Fitted, Inspect, Inspection, Subject};
use engine::table::{File, Format};
use engine::{Verdict, t};
use leptos::prelude::*;
use std::ops::Deref;
use std::sync::Arc;

pub trait Workflow: Subject {
    const TOPIC: Topic;

    fn bench(project: Project) -> Bench<Self>;

    // These name the jobs for the generic steps, which cannot know that they are registered.
    fn inspect_job(job: Inspect<Self>) -> impl Job<Output = Inspection<Self>>;
    fn fit_job(job: Fit<Self>) -> impl Job<Output = Fitted>;
    fn example_job() -> impl Job<Output = File>;
    fn template_job() -> impl Job<Output: Deref<Target = Vec<u8>>>;

    /// A title and a sentence on what is about to be modelled.
    fn readiness(overview: &Self::Overview, settings: &Self::Settings) -> (String, String);
    /// Confirms the values of the column to be predicted.
    fn target_card(state: Bench<Self>, inspection: Signal<Arc<Inspection<Self>>>) -> AnyView;
    fn below_roles(_: Bench<Self>, _: Signal<Arc<Inspection<Self>>>) -> AnyView {
        ().into_any()
    }

    /// Stands at the foot of the Data step.
    fn beside_data(_: Project) -> AnyView {
        ().into_any()
    }

    fn has_settings(_: &Self::Overview) -> bool {
        true
    }

    /// Stands above the form of settings.
    fn method_intro(state: Bench<Self>) -> AnyView;
    fn default_settings(present: &Self::Settings) -> Self::Settings;

    /// Stands below the progress bar.
    fn while_working(_: Bench<Self>) -> AnyView {
        ().into_any()
    }

    fn verdict(results: &Self::Results) -> Verdict;
    /// `None` for a tab that these results do not have.
    fn tab_name(results: &Self::Results, tab: &str) -> Option<String>;
    fn tab(project: Project, outcome: Arc<Outcome<Self>>, tab: &str) -> AnyView;
    fn export(project: Project, format: Format);
    fn report(project: Project, outcome: &Outcome<Self>, byline: &str) -> Report;
}

/// One of the messages that each question words in its own way.
pub fn words<W: Workflow>(id: &str) -> String {
    t!(&format!("{}-{id}", W::KEY))
}

pub fn page<W: Workflow>(projects: Projects, id: ProjectId, wanted: Memo<Option<Step>>) -> AnyView {
    let project = projects.get(id);
    let state = W::bench(project);
    // An address may name a step that the work has not reached.
    let reached = Memo::new(move |_| state.furthest_step());
    let step = Memo::new(move |_| wanted.get().unwrap_or(Step::Data).min(reached.get()));
    if wanted.get_untracked() > Some(Step::Columns) {
        state.start_example();
    }
    let is_starting = Memo::new(move |_| {
        id == ProjectId::Example && state.is_checking.get() && wanted.get() > Some(step.get())
    });
    let tab = Memo::new(move |_| if let Some(Step::Results(tab)) = wanted.get() { tab } else { 0 });

    let report = move || {
        let outcome = state.outcome.get()?;
        Some(W::report(project, &outcome, &project.byline(&outcome.file.name)))
    };
    let exports = view! {
        <Show when=move || { step.get() > Step::Columns && state.outcome.read().is_some() }>
            {report_button(W::KEY, report)}
            {download_button(t!("export-excel"), move || W::export(project, Format::Excel))}
            {download_button(t!("export-csv"), move || W::export(project, Format::Csv))}
        </Show>
    };
    view! {
        {page_head(words::<W>("question"), id, project.saver, exports.into_any())}
        {step_links([t!("step-data"), t!("step-columns"), t!("step-results")], id, W::TOPIC, step, reached)}
        {problem_banner(state.problem)}
        {cells::left_behind(state)}
        {move || match step.get() {
            _ if is_starting.get() => waiting(t!("stage-reading")),
            Step::Data => data::step(projects, state).into_any(),
            Step::Columns => columns::step(state).into_any(),
            Step::Results(_) => results::step::<W>(project, tab).into_any(),
        }}
    }
    .into_any()
}
