//! The Capability page: how ready is each district?

mod approach;
mod compare;
mod districts;
mod doubts;
mod extras;
mod form;
mod grade_order;
mod index;
mod marks;
mod method;
mod new_year;
mod next;
mod reliability;
mod technical;
mod units;
mod why;

pub use extras::{Insights, NEW_YEAR, SavedInsights, findings};

use crate::projects::Project;
use crate::route::Topic;
use crate::widgets::{ChartCard, notes_card};
use crate::workbench::{Bench, Outcome, Workflow};
use engine::capability::insight::{ExportReasons, Reasons};
use engine::capability::{
    Answer, Approach, Capability, ExportRatings, InspectDistricts, MakeTemplate, Overview, Rate,
    RecipeSettings, charts,
};
use engine::example::MakeDistricts;
use engine::job::Job;
use engine::report::{Part, Report};
use engine::subject::{Fitted, Inspection};
use engine::table::{File, Format};
use engine::words::percent;
use engine::{Verdict, t};
use leptos::prelude::*;
use std::ops::Deref;
use std::sync::Arc;

pub const TABS: [&str; 11] = [
    "districts",
    "why",
    "next",
    "weights",
    "doubts",
    "years",
    "new-year",
    "reliability",
    "compare",
    "technical",
    "notes",
];

type State = Bench<Capability>;
type Rating = Outcome<Capability>;
type Inspected = Signal<Arc<Inspection<Capability>>>;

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
        let title = match &found.outlook {
            None => t!("capability-ready", units = found.units),
            Some(Ok(_)) => t!("index-ready", units = found.units),
            Some(Err(problem)) => return (t!("index-not-ready"), problem.to_string()),
        };
        let text = t!(
            if found.approach == Approach::Model {
                "capability-ready-text"
            } else {
                "index-ready-text"
            },
            periods = found.periods,
            indicators = found.indicators,
            graded = found.graded_units,
            gaps = percent(found.gap_share)
        );
        (title, text)
    }

    fn beside_data(project: Project) -> AnyView {
        form::card(project.insights.form)
    }

    fn target_card(state: State, inspection: Inspected) -> AnyView {
        approach::card(state, inspection)
    }

    fn below_roles(state: State, inspection: Inspected) -> AnyView {
        marks::cards(state, inspection)
    }

    fn method_intro(state: State) -> AnyView {
        method::recipes(state).into_any()
    }

    fn has_settings(found: &Overview) -> bool {
        found.approach == Approach::Model
    }

    fn default_settings(present: &RecipeSettings) -> RecipeSettings {
        RecipeSettings::of(present.recipe)
    }

    fn while_working(state: State) -> AnyView {
        let is_index = state.inspection.get_untracked().is_some_and(|inspection| {
            inspection.overview.as_ref().is_ok_and(|found| found.approach == Approach::Index)
        });
        (!is_index).then(|| technical::live_curves(state)).into_any()
    }

    fn verdict(answer: &Answer) -> Verdict {
        match answer {
            Answer::Model(results) => results.verdict(),
            Answer::Index(results) => results.verdict(),
        }
    }

    fn tab_name(answer: &Answer, tab: &str) -> Option<String> {
        let count = match (answer, tab) {
            (Answer::Model(_), "weights") => return None,
            (Answer::Model(results), "years") if !results.has_history() => {
                return Some(t!("tab-spread"));
            }
            (Answer::Model(results), _) => results.notes.len(),
            (Answer::Index(_), "weights") => return Some(t!("tab-index-weights")),
            (Answer::Index(results), "districts" | "next" | "notes") => results.notes.len(),
            (Answer::Index(_), _) => return None,
        };
        Some(t!(&format!("tab-{tab}"), count = count))
    }

    fn tab(project: Project, rating: Arc<Rating>, tab: &str) -> AnyView {
        match (rating.results.clone(), tab) {
            (_, "next") => next::tab(project, rating),
            (Answer::Index(results), "weights") => index::weights_tab(&results),
            (Answer::Index(results), "notes") => notes_card(&results.notes),
            (Answer::Index(results), _) => index::districts_tab(project, results),
            (Answer::Model(results), "why") => why::tab(project, rating, &results),
            (Answer::Model(results), "doubts") => doubts::tab(results),
            (Answer::Model(results), "years") => view! { <div class="card"><ChartCard chart=charts::grades_by_year(&results) height=400.0 /></div> }.into_any(),
            (Answer::Model(_), "new-year") => new_year::tab(project, rating),
            (Answer::Model(results), "reliability") => reliability::tab(&results),
            (Answer::Model(_), "compare") => compare::tab(project, rating),
            (Answer::Model(results), "technical") => technical::tab(&rating, &results),
            (Answer::Model(results), "notes") => notes_card(&results.notes),
            (Answer::Model(results), _) => districts::tab(project, results).into_any(),
        }
    }

    fn export(project: Project, format: Format) {
        let state = project.capability;
        if let Some(rating) = state.outcome.get_untracked() {
            let name =
                t!("ratings-file", source = rating.file.stem(), extension = format.extension());
            state.download(name, ExportRatings { results: rating.stored.results.clone(), format });
        }
    }

    fn report(project: Project, rating: &Rating, byline: &str) -> Report {
        rating.results.report(&rating.setup, project.insights.reasons.read().as_deref(), byline)
    }
}

/// For the workbook of all results.
pub fn results(project: Project) -> Vec<Part> {
    let Some(rating) = project.capability.outcome.get() else { return Vec::new() };
    let (insights, results) = (project.insights, || rating.stored.results.clone());
    let reasons = |reasons: Arc<Reasons>| ExportReasons {
        results: results(),
        reasons: Reasons::clone(&reasons),
    };
    let parts = [
        Some(Part::Ratings(ExportRatings { results: results(), format: Format::Excel })),
        insights.reasons.get().map(reasons).map(Part::Reasons),
        insights.new_year.get().map(Part::NewYear),
        Some(Part::Papers(insights.comparison.get())),
    ];
    parts.into_iter().flatten().collect()
}
