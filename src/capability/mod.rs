//! The Capability page: how ready is each district?

mod districts;
mod grade_order;
mod method;
mod reliability;
mod technical;

use crate::project::Project;
use crate::route::Topic;
use crate::widgets::{ChartCard, notes_card};
use crate::workbench::{Bench, Outcome, Workflow};
use engine::capability::{
    Capability, ExportRatings, InspectDistricts, MakeTemplate, Overview, Rate, RecipeSettings,
    Results, charts,
};
use engine::example::MakeDistricts;
use engine::job::Job;
use engine::subject::{Fitted, Inspection};
use engine::table::{File, Format};
use engine::words::percent;
use engine::{Verdict, t};
use leptos::prelude::*;
use std::ops::Deref;
use std::sync::Arc;

pub const TABS: [&str; 5] = ["districts", "years", "reliability", "technical", "notes"];

type State = Bench<Capability>;
type Rating = Outcome<Capability>;

impl Workflow for Capability {
    const TOPIC: Topic = Topic::Capability;

    fn bench(project: Project) -> State {
        project.capability
    }

    fn inspect_job(job: InspectDistricts) -> impl Job<Output = Inspection<Self>> {
        job
    }

    fn fit_job(job: Rate) -> impl Job<Output = Fitted> {
        job
    }

    fn example_job() -> impl Job<Output = File> {
        MakeDistricts { seed: 0 }
    }

    fn template_job() -> impl Job<Output: Deref<Target = Vec<u8>>> {
        MakeTemplate
    }

    fn readiness(found: &Overview, _: &RecipeSettings) -> (String, String) {
        let gaps = percent(found.gap_share);
        (
            t!("capability-ready", units = found.units),
            t!(
                "capability-ready-text",
                periods = found.periods,
                indicators = found.indicators,
                graded = found.graded_units,
                gaps = gaps
            ),
        )
    }

    fn target_card(state: State, inspection: Signal<Arc<Inspection<Self>>>) -> AnyView {
        grade_order::card(state, inspection).into_any()
    }

    fn method_intro(state: State) -> AnyView {
        method::recipes(state).into_any()
    }

    fn default_settings(present: &RecipeSettings) -> RecipeSettings {
        RecipeSettings::of(present.recipe)
    }

    fn while_working(state: State) -> AnyView {
        technical::live_curves(state).into_any()
    }

    fn verdict(results: &Results) -> Verdict {
        results.verdict()
    }

    fn tab_name(results: &Results, tab: &str) -> String {
        if tab == "years" && !results.has_history() {
            t!("tab-spread")
        } else {
            t!(&format!("tab-{tab}"), count = results.notes.len())
        }
    }

    fn tab(_: Project, rating: Arc<Rating>, tab: &str) -> AnyView {
        match tab {
            "districts" => districts::tab(rating).into_any(),
            "years" => view! { <div class="card"><ChartCard chart=charts::grades_by_year(&rating.results) height=400.0 /></div> }.into_any(),
            "reliability" => reliability::tab(&rating.results),
            "technical" => technical::tab(&rating),
            _ => notes_card(&rating.results.notes),
        }
    }

    fn export(project: Project, format: Format) {
        if let Some(rating) = project.capability.outcome.get_untracked() {
            let name =
                t!("ratings-file", source = rating.file.stem(), extension = format.extension());
            project
                .capability
                .download(name, ExportRatings { results: rating.stored.results.clone(), format });
        }
    }
}
