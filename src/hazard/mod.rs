//! The Hazards page: where is a hazard likely?

mod alarms;
mod compare;
mod extras;
mod new_places;
mod places;
mod reliability;
mod resampling;

pub use extras::{Extras, SCORED, SavedExtras};

use crate::projects::Project;
use crate::route::Topic;
use crate::widgets::{ChartCard, notes_card, share_bar};
use crate::workbench::{Bench, Outcome, Workflow};
use engine::example::MakeSites;
use engine::hazard::{
    ExportScores, FitHazard, Hazard, HazardSettings, InspectSites, MakeSitesTemplate, Overview,
    Results, charts,
};
use engine::job::Job;
use engine::report::{Part, Report};
use engine::subject::{Fitted, Inspection};
use engine::table::{File, Format, label_key};
use engine::words::{excerpt, risk};
use engine::{Verdict, t};
use leptos::prelude::*;
use std::ops::Deref;
use std::sync::Arc;

pub const TABS: [&str; 8] =
    ["places", "alarms", "factors", "reliability", "new-places", "compare", "resampling", "notes"];
/// A wait that is worth a warning.
const LONG_SECONDS: f64 = 60.0;

type State = Bench<Hazard>;
type Fit = Outcome<Hazard>;

impl Workflow for Hazard {
    const TOPIC: Topic = Topic::Hazard;

    fn bench(project: Project) -> State {
        project.hazard
    }

    fn inspect_job(job: InspectSites) -> impl Job<Output = Inspection<Self>> {
        job
    }

    fn fit_job(job: FitHazard) -> impl Job<Output = Fitted> {
        job
    }

    fn example_job() -> impl Job<Output = File> {
        MakeSites { seed: 0 }
    }

    fn template_job() -> impl Job<Output: Deref<Target = Vec<u8>>> {
        MakeSitesTemplate
    }

    fn readiness(found: &Overview, settings: &HazardSettings) -> (String, String) {
        let text = t!(
            "hazard-ready-text",
            events = found.events,
            rate = risk(found.events as f64 / found.sites as f64),
            factors = found.factors
        );
        let seconds = settings.quadratic_seconds(found.sites, found.factors);
        (
            t!("hazard-ready", sites = found.sites),
            if seconds > LONG_SECONDS {
                t!("hazard-slow", text = text, minutes = (seconds / 60.0).ceil())
            } else {
                text
            },
        )
    }

    fn target_card(state: State, inspection: Signal<Arc<Inspection<Self>>>) -> AnyView {
        const MOST_VALUES: usize = 12;
        let values = Memo::new(move |_| {
            inspection.read().targets.iter().take(MOST_VALUES).cloned().collect::<Vec<_>>()
        });
        let option = move |(value, count): (String, usize)| {
            let (words, key, value) = (excerpt(&value), label_key(&value), StoredValue::new(value));
            view! {
                <label class="option target">
                    <input
                        type="radio"
                        name="positive"
                        prop:checked=move || state.setup.read().roles.positive.as_deref().map(label_key).as_ref() == Some(&key)
                        on:change=move |_| state.change_roles(|roles| roles.positive = Some(value.get_value()))
                    />
                    <strong>{words}</strong>
                    {share_bar(count as f32 / inspection.read_untracked().table.rows as f32, t!("row-count", count = count))}
                </label>
            }
        };
        view! {
            <section class="card">
                <h2>{t!("positive-title")}</h2>
                <p class="hint">{move || if values.read().is_empty() { t!("positive-empty") } else { t!("positive-hint") }}</p>
                <For each=move || values.get() key=Clone::clone children=option />
            </section>
        }
        .into_any()
    }

    fn method_intro(_: State) -> AnyView {
        view! { <p class="hint">{t!("hazard-method-intro")}</p> }.into_any()
    }

    fn default_settings(_: &HazardSettings) -> HazardSettings {
        HazardSettings::default()
    }

    fn verdict(results: &Results) -> Verdict {
        results.verdict()
    }

    fn tab_name(results: &Results, tab: &str) -> Option<String> {
        Some(t!(&format!("tab-{tab}"), count = results.notes.len()))
    }

    fn tab(project: Project, fit: Arc<Fit>, tab: &str) -> AnyView {
        match tab {
            "places" => places::tab(project, fit).into_any(),
            "alarms" => alarms::tab(project.hazard_extras, fit).into_any(),
            "factors" => factors(&fit.results),
            "reliability" => reliability::tab(&fit),
            "new-places" => new_places::tab(project, fit).into_any(),
            "compare" => compare::tab(project, fit).into_any(),
            "resampling" => resampling::tab(project, fit).into_any(),
            _ => notes_card(&fit.results.notes),
        }
    }

    fn export(project: Project, format: Format) {
        if let Some(fit) = project.hazard.outcome.get_untracked() {
            export_scores(project, &fit, None, format);
        }
    }

    fn report(project: Project, fit: &Fit, byline: &str) -> Report {
        let threshold = project.hazard_extras.threshold.get().unwrap_or(fit.results.threshold);
        fit.results.report(&fit.setup.settings, threshold, byline)
    }
}

/// For the workbook of all results.
pub fn results(project: Project) -> Vec<Part> {
    let Some(fit) = project.hazard.outcome.get() else { return Vec::new() };
    let job = |other: Option<(&File, &[f64])>| scores_job(project, &fit, other, Format::Excel);
    let scored = project.hazard_extras.scored.get();
    let parts = [
        Some(Part::Places(job(None))),
        scored.map(|scored| Part::NewPlaces(job(Some((&scored.0, &scored.1.probabilities))))),
        Some(Part::Trials(project.hazard_extras.comparison.get())),
    ];
    parts.into_iter().flatten().collect()
}

fn export_scores(project: Project, fit: &Fit, other: Option<(&File, &[f64])>, format: Format) {
    let job = scores_job(project, fit, other, format);
    let name = t!("risks-file", source = job.file.stem(), extension = format.extension());
    project.hazard.download(name, job);
}

/// For the training places, or another file with its probabilities.
fn scores_job(
    project: Project,
    fit: &Fit,
    other: Option<(&File, &[f64])>,
    format: Format,
) -> ExportScores {
    let file = other.map_or(&*fit.file, |(file, _)| file);
    ExportScores {
        results: fit.stored.results.clone(),
        file: file.clone(),
        options: if other.is_some() {
            fit.setup.options.for_another_file()
        } else {
            fit.setup.options.clone()
        },
        probabilities: other.map(|(_, probabilities)| probabilities.to_vec()),
        threshold: project.hazard_extras.threshold.get_untracked().unwrap_or(fit.results.threshold),
        format,
    }
}

pub fn factors(results: &Results) -> AnyView {
    let importance = charts::importance(results);
    let height = 60.0
        + 28.0 * importance.series.iter().map(|series| series.points.len()).sum::<usize>() as f64;
    let curves = results.factors.iter().filter(|factor| !factor.curve.is_empty()).map(|factor| view! { <div class="card"><ChartCard chart=charts::factor_curve(results, factor) height=220.0 /></div> });
    view! {
        <div class="card"><ChartCard chart=importance height /></div>
        <h2>{t!("curves-title")}</h2>
        <p class="hint">{t!("curves-hint")}</p>
        <div class="pair">{curves.collect_view()}</div>
    }
    .into_any()
}
