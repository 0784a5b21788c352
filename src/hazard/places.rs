//! The Places tab: the map, every place's risk, and why one place scored as it did.

use super::Fit;
use crate::projects::Project;
use crate::route::{select_row, selected_row};
use crate::widgets::{ChartCard, DataTable, Select, SortKey, TableColumn, chip, search_field};
use crate::workers::run_quick;
use engine::chart::Ink;
use engine::hazard::{ExplainSite, RiskClasses, charts};
use engine::t;
use engine::table::{File, fold};
use engine::words::risk;
use leptos::prelude::*;
use std::sync::Arc;

pub fn tab(project: Project, fit: Arc<Fit>) -> impl IntoView {
    let results = &fit.results;
    let (shown, sites) = (StoredValue::new(Arc::clone(&fit)), results.risks.len());
    let selected = RwSignal::new(selected_row().filter(|&site| site < sites));
    Effect::watch(
        move || selected.get(),
        |site, _, _| site.iter().copied().for_each(select_row),
        false,
    );
    let threshold = project.hazard_extras.threshold.get_untracked().unwrap_or(results.threshold);

    let (search, filter) = (RwSignal::new(String::new()), RwSignal::new("all".to_owned()));
    let kept = Memo::new(move |_| {
        let (results, words, filter) =
            (&shown.read_value().results, fold(&search.read()), filter.get());
        let passes = |site: usize| match (
            filter.as_str(),
            results.labels[site] == 1,
            f64::from(results.risks[site]) > threshold,
        ) {
            ("events", is_event, _) => is_event,
            ("alarms", _, is_alarm) => is_alarm,
            ("missed", is_event, is_alarm) => is_event && !is_alarm,
            _ => true,
        };
        let name = |site: usize| {
            results
                .names
                .get(site)
                .map_or_else(|| results.lines[site].to_string(), |name| fold(name))
        };
        (0..sites)
            .map(|site| passes(site) && (words.is_empty() || name(site).contains(&words)))
            .collect::<Vec<bool>>()
    });
    let filters = ["all", "events", "alarms", "missed"]
        .map(|key| (key.to_owned(), t!(&format!("places-{key}"))))
        .to_vec();

    let title = move |site: usize| shown.read_value().results.title(site);
    let label = move |site: usize| shown.read_value().results.labels[site];
    let mut columns = vec![
        TableColumn::new(
            t!("column-place"),
            move |site| view! { <button class="link name">{title(site)}</button> },
        )
        .sorted_by(|site| SortKey::Number(site as i64))
        .class("wraps"),
    ];
    columns.extend(risk_columns(RiskClasses::new(results), threshold, move |site| {
        shown.read_value().results.risks[site]
    }));
    columns.push(
        TableColumn::new(t!("column-event"), move |site| yes_or_no(label(site) == 1))
            .sorted_by(move |site| SortKey::Number(label(site).into()))
            .falls_first(true),
    );
    view! {
        {charts::map(results).map(|chart| view! { <div class="card"><ChartCard chart height=560.0 /></div> })}
        <div class="districts places">
            <section class="card">
                <div class="field-row">
                    {search_field(t!("search-places"), search)}
                    <Select label=t!("filter-grade") options=filters value=filter on_change=move |choice| filter.set(choice) />
                </div>
                <DataTable label=t!("tab-places") columns rows=sites kept sorted_by=1 page_rows=15 selected />
                <p class="hint">{t!("risks-explained")}</p>
            </section>
            <aside class="card" aria-label=t!("why-title")>{move || selected.get().map(|site| why(shown.get_value(), site))}</aside>
        </div>
    }
}

fn yes_or_no(is_so: bool) -> AnyView {
    if is_so {
        view! { <strong>{t!("choice-yes")}</strong> }.into_any()
    } else {
        view! { <span class="hint">{t!("choice-no")}</span> }.into_any()
    }
}

/// The probability, which sorts with the highest first, its class, and whether it raises an alarm.
pub fn risk_columns(
    classes: RiskClasses,
    threshold: f64,
    risk_of: impl Fn(usize) -> f32 + Copy + Send + Sync + 'static,
) -> [TableColumn; 3] {
    let class = move |row: usize| classes.of(risk_of(row));
    [
        TableColumn::new(t!("column-risk"), move |row| risk(risk_of(row).into()))
            .sorted_by(move |row| SortKey::Number(risk_of(row).to_bits().into()))
            .falls_first(true)
            .class("number"),
        TableColumn::new(t!("column-risk-class"), move |row| {
            chip(RiskClasses::name(class(row)), Ink::Risk(class(row)), true)
        }),
        TableColumn::new(t!("column-alarm"), move |row| {
            yes_or_no(f64::from(risk_of(row)) > threshold)
        }),
    ]
}

fn why(fit: Arc<Fit>, site: usize) -> impl IntoView {
    let title = t!("why-place", place = fit.results.title(site));
    let answer = RwSignal::new(None);
    let job = ExplainSite {
        model: fit.stored.model.clone(),
        file: File::clone(&fit.file),
        options: fit.setup.options.clone(),
        row: fit.results.rows[site],
    };
    wasm_bindgen_futures::spawn_local(async move {
        answer.try_set(Some(run_quick(job).await));
    });
    let content = move || {
        match answer.get() {
        None => crate::widgets::waiting(t!("stage-explaining")),
        Some(Err(problem)) => view! { <p>{problem.to_string()}</p> }.into_any(),
        Some(Ok(reasons)) => view! { <ChartCard chart=charts::reasons(&reasons) height=90.0 + 28.0 * reasons.values.len().min(12) as f64 /> }.into_any(),
    }
    };
    view! { <h2>{title}</h2>{content} }
}
