//! The Map tab: the map itself, why a cell is in its class, and the exports.

use super::Atlas;
use super::atlas::Outcome;
use super::drawing::picture;
use super::viewer::{ALL_MARKS, Viewer, legend};
use crate::browser::save_canvas;
use crate::projects::ProjectId;
use crate::widgets::{Button, ChartCard, button, checkbox, chip, download_button, plain_table};
use crate::workers::run_quick;
use engine::chart::Ink;
use engine::hazard::{Reasons, RiskClasses, charts};
use engine::map::{Breaks, ExplainCell, MapFile, View};
use engine::t;
use engine::words::{fixed, percent};
use leptos::prelude::*;
use std::sync::Arc;

pub fn tab(atlas: Atlas, outcome: Arc<Outcome>, breaks: Memo<Breaks>) -> AnyView {
    let (view, marks, outcome) =
        (RwSignal::new(View::default()), RwSignal::new(ALL_MARKS), StoredValue::new(outcome));
    let scene = Signal::derive(move || outcome.read_value().results.scene(breaks.get()));
    let cell = Memo::new(move |_| marks.get().cell);
    let export = move |words: String, name: String, what| {
        download_button(words, move || atlas.export(&outcome.read_value(), name.clone(), what))
    };
    let save_picture = move || {
        let (results, breaks) = (Arc::clone(&outcome.read_value().results), breaks.get_untracked());
        let (verdict, system) = (
            results.verdict(breaks),
            results.surface.frame.crs.as_ref().map(|crs| crs.name.clone()),
        );
        let title = if atlas.id == ProjectId::Example {
            t!("label-with-unit", label = t!("map-title"), unit = t!("invented-data"))
        } else {
            t!("map-title")
        };
        let foot = verdict
            .cautions
            .into_iter()
            .take(1)
            .chain([t!("map-foot")])
            .chain(system)
            .collect::<Vec<_>>()
            .join(" ");
        let zones = results.zones(breaks).into_iter().enumerate();
        let names = zones.map(|(class, zone)| {
            t!("legend-class", name = RiskClasses::name(class), share = percent(zone.area_share))
        });
        let canvas = picture(
            &results.scene(breaks),
            view.get_untracked(),
            marks.get_untracked(),
            [title, verdict.headline, foot],
            names.collect(),
        );
        canvas.into_iter().for_each(|canvas| save_canvas(&canvas, t!("map-picture-file")));
    };
    let has_borders = {
        let overlay = &outcome.read_value().results.overlay;
        !overlay.districts.is_empty() || !overlay.lines.is_empty()
    };
    view! {
        <div class="districts explore">
            <section class="card">
                <Viewer label=t!("map-title") scene view marks picks_cells=true />
                {legend(&scene.get_untracked())}
                <div class="actions shown">
                    {checkbox(t!("show-events"), Signal::derive(move || marks.get().events), move |is_on| marks.write().events = is_on)}
                    {has_borders.then(|| checkbox(t!("show-borders"), Signal::derive(move || marks.get().borders), move |is_on| marks.write().borders = is_on))}
                </div>
            </section>
            <div class="advice on-screen">
                <aside class="card" aria-label=t!("why-title") aria-live="polite">{move || why(atlas, outcome.get_value(), breaks.get(), cell.get())}</aside>
                <section class="card">
                    <h2>{t!("map-exports")}</h2>
                    <div class="actions">
                        {export(t!("export-probabilities"), t!("map-probabilities-file"), MapFile::Probabilities)}
                        {export(t!("export-classes"), t!("map-classes-file"), MapFile::Classes)}
                        {download_button(t!("export-picture"), save_picture)}
                        {export(t!("export-tables"), t!("map-tables-file"), MapFile::Tables)}
                        {button(Button::Plain, t!("print"), || drop(window().print()))}
                    </div>
                </section>
            </div>
        </div>
    }
    .into_any()
}

fn why(atlas: Atlas, outcome: Arc<Outcome>, breaks: Breaks, cell: Option<usize>) -> AnyView {
    let (surface, overlay) = (&outcome.results.surface, &outcome.results.overlay);
    let Some((cell, class)) =
        cell.and_then(|cell| Some((cell, breaks.class_of(surface.level(cell))?)))
    else {
        let (title, text) = if cell.is_some() {
            (t!("cell-no-data"), t!("cell-no-data-text"))
        } else {
            (t!("cell-choose"), t!("cell-choose-text"))
        };
        return view! { <h2>{title}</h2><p class="hint">{text}</p> }.into_any();
    };
    let ((x, y), answer) = (surface.frame.center_of(cell), RwSignal::new(None));
    let places = if surface.frame.crs.as_ref().is_some_and(|crs| crs.is_degrees) { 5 } else { 0 };
    let district = overlay
        .districts
        .iter()
        .find(|district| district.shape.contains(surface.frame.locate((x, y))));
    let job = ExplainCell {
        input: atlas.input(outcome.setup.clone()),
        model: outcome.model.clone(),
        cell,
    };
    wasm_bindgen_futures::spawn_local(async move {
        answer.try_set(Some(run_quick(job).await));
    });
    let content = move || match answer.get() {
        None => crate::widgets::waiting(t!("stage-explaining")),
        Some(Err(problem)) => view! { <p>{problem.to_string()}</p> }.into_any(),
        Some(Ok(reasons)) => reasons_view(&reasons),
    };
    view! {
        <h2>{chip(RiskClasses::name(class), Ink::Risk(class), true)}" "{district.map(|district| district.name.clone())}</h2>
        <p class="hint">
            {t!("cell-place", x = fixed(x, places), y = fixed(y, places))}" "{outcome.results.cell_in_words(cell)}
        </p>
        {content}
    }
    .into_any()
}

fn reasons_view(reasons: &Reasons) -> AnyView {
    let rows = reasons.values.iter().map(|(feature, value)| {
        vec![feature.name.clone().into_any(), feature.show(*value).into_any()]
    });
    view! {
        <ChartCard chart=charts::reasons(reasons) height=90.0 + 24.0 * reasons.values.len().min(12) as f64 has_tools=false />
        <details>
            <summary>{t!("cell-factors")}</summary>
            <div class="wrapping">{plain_table(t!("cell-factors"), vec![(t!("column-name"), false), (t!("column-value"), true)], rows.collect())}</div>
        </details>
    }
    .into_any()
}
