//! The Maps page: from grids and an inventory to a susceptibility map.

mod atlas;
mod classes;
mod compare;
mod drawing;
mod explore;
mod layers;
mod viewer;

pub use atlas::{Atlas, RIVAL, SavedAtlas};

use crate::projects::{Project, ProjectId, Projects, report_button};
use crate::route::{Route, Step, Topic};
use crate::shell::page_head;
use crate::widgets::{
    notes_card, problem_banner, progress_card, stale_banner, step_links, tab_links, verdict_card,
    waiting,
};
use atlas::Outcome;
use engine::job::decode;
use engine::map::{Breaks, Piece, Scene, Surface};
use engine::report::Report;
use engine::t;
use engine::words::list;
use leptos::prelude::*;
use std::sync::Arc;
use viewer::{ALL_MARKS, Viewer, legend};

pub const TABS: [&str; 6] = ["map", "classes", "districts", "factors", "compare", "notes"];

pub fn page(projects: Projects, id: ProjectId, wanted: Memo<Option<Step>>) -> AnyView {
    let (project, own) = (projects.get(id), projects.get(ProjectId::Own).map);
    let (atlas, example) = (project.map, projects.get(ProjectId::Example).map);
    let reached = Memo::new(move |_| atlas.furthest_step());
    let step = Memo::new(move |_| wanted.get().unwrap_or(Step::Data).min(reached.get()));
    let tab = Memo::new(move |_| if let Some(Step::Results(tab)) = wanted.get() { tab } else { 0 });
    let is_running = Memo::new(move |_| atlas.runner.is_running());
    let has_map = Memo::new(move |_| step.get() > Step::Columns && atlas.outcome.read().is_some());
    let tools =
        move || has_map.get().then(|| report_button(Topic::Map.key(), move || report(project)));
    if wanted.get_untracked() > Some(Step::Columns) {
        atlas.start_example();
    }
    let is_starting = Memo::new(move |_| id == ProjectId::Example && atlas.is_reading.get());
    let content = move || match step.get() {
        _ if is_starting.get() => waiting(t!("stage-reading")),
        Step::Data => layers::files_step(own, example),
        Step::Columns => untrack(|| layers::step(atlas, own)),
        _ if is_running.get() => untrack(|| working(atlas)),
        _ => {
            atlas.outcome.get().map(|outcome| untrack(|| finished(atlas, outcome, tab))).into_any()
        }
    };
    view! {
        {page_head(t!("map-question"), id, project.saver, tools.into_any())}
        {step_links([t!("step-files"), t!("step-layers"), t!("map")], id, Topic::Map, step, reached)}
        {problem_banner(atlas.problem)}
        {content}
    }
    .into_any()
}

fn report(project: Project) -> Option<Report> {
    let outcome = project.map.outcome.get()?;
    let (results, sources) = (&outcome.results, project.map.input(outcome.setup.clone()).sources);
    let breaks = results.breaks(project.map.rule.get());
    let byline = project.byline(&list(sources.values().map(|source| source.file.name.clone())));
    let picture = drawing::data_url(&results.scene(breaks), ALL_MARKS)?;
    Some(results.report(&outcome.setup.settings, breaks, &picture, &byline))
}

/// The progress, and the map as its tiles arrive.
fn working(atlas: Atlas) -> AnyView {
    let (scene, taken) = (RwSignal::new(Scene::default()), StoredValue::new(0));
    Effect::new(move || {
        let pieces = atlas.runner.partials.read();
        for piece in pieces.iter().skip(taken.get_value()).filter_map(|piece| decode(piece).ok()) {
            match piece {
                Piece::Start(frame, breaks) => scene.set(Scene {
                    surface: Arc::new(Surface::blank(frame)),
                    breaks,
                    ..Scene::default()
                }),
                Piece::Cells(first, levels, relief) => {
                    Arc::make_mut(&mut scene.write().surface).paste(first, &levels, &relief)
                }
            }
        }
        taken.set_value(pieces.len());
    });
    view! {
        {progress_card(atlas.runner, t!("map-working"))}
        <Show when=move || { scene.read().surface.frame.cells() > 0 }>
            <section class="card"><Viewer label=t!("map") scene />{legend(&scene.read_untracked())}</section>
        </Show>
    }
    .into_any()
}

fn finished(atlas: Atlas, outcome: Arc<Outcome>, tab: Memo<usize>) -> AnyView {
    let notes = outcome.results.model.notes.len();
    let outcome = StoredValue::new(outcome);
    let breaks: Memo<Breaks> =
        Memo::new(move |_| outcome.read_value().results.breaks(atlas.rule.get()));
    let links = TABS.iter().enumerate().map(|(number, key)| {
        (
            t!(&format!("map-tab-{key}"), count = notes),
            Route::to(atlas.id, Topic::Map, Step::Results(number)).href(),
        )
    });
    let content = move || {
        let (key, outcome) = (TABS.get(tab.get()).copied(), outcome.get_value());
        untrack(|| match key {
            Some("classes") => classes::tab(atlas, outcome, breaks),
            Some("districts") => classes::districts(atlas, outcome, breaks),
            Some("factors") => crate::hazard::factors(&outcome.results.model),
            Some("compare") => compare::tab(atlas, outcome, breaks),
            Some("notes") => notes_card(&outcome.results.model.notes),
            _ => explore::tab(atlas, outcome, breaks),
        })
    };
    view! {
        <Show when=move || *atlas.setup.read() != outcome.read_value().setup>
            {stale_banner(t!("map-stale"), t!("map-run-again"), move || atlas.make(), move || atlas.change(|setup| *setup = outcome.read_value().setup.clone()))}
        </Show>
        {move || verdict_card(outcome.read_value().results.verdict(breaks.get()))}
        {tab_links(t!("step-results"), links.collect(), tab)}
        {content}
    }
    .into_any()
}
