//! The "How reliable" tab: every figure beside chance, and the curves.

use super::Fit;
use crate::widgets::{ChartCard, figure_cell, measure_cell, plain_table};
use engine::hazard::{Metric, charts};
use engine::settings::choice_label;
use engine::t;
use leptos::prelude::*;

pub fn tab(fit: &Fit) -> AnyView {
    let results = &fit.results;
    let rate = results.events() as f64 / results.labels.len() as f64;
    let tests: Vec<(String, String)> =
        results.validations.iter().map(|validation| results.describe(validation)).collect();
    let columns = [(t!("column-measure"), false)]
        .into_iter()
        .chain(tests.iter().map(|(name, _)| (name.clone(), true)))
        .chain([(t!("chart-chance"), true)]);
    let rows = Metric::ALL.iter().map(|&metric| {
        let figures = results.validations.iter().map(|validation| {
            figure_cell(validation.figure(metric).map(|figure| {
                (
                    metric.show(figure.value),
                    t!("range", low = metric.show(figure.low), high = metric.show(figure.high)),
                )
            }))
        });
        let chance = metric.by_chance(rate).map(|value| metric.show(value)).into_any();
        [measure_cell(metric.name(), metric.meaning())]
            .into_iter()
            .chain(figures)
            .chain([chance])
            .collect()
    });
    let curves = [
        charts::roc_curve(results),
        charts::precision_curve(results),
        charts::calibration_curve(results),
    ];
    let settings = &fit.setup.settings;
    view! {
        <section class="card">
            <h2>{t!("hazard-reliability")}</h2>
            {tests.iter().map(|(_, method)| view! { <p class="hint">{method.clone()}</p> }).collect_view()}
            {plain_table(t!("hazard-reliability"), columns.collect(), rows.collect())}
            <p class="hint">{t!("hazard-intervals")}</p>
        </section>
        <div class="pair">
            {curves.map(|chart| view! { <div class="card"><ChartCard chart height=340.0 /></div> })}
            <section class="card">
                <h3>{t!("the-model")}</h3>
                <p>{results.members_in_words()}</p>
                <p>{t!("the-model-steps", sampler = choice_label(Some(settings.sampling().sampler)), seed = settings.seed.to_string(), file = &fit.file.name)}</p>
            </section>
        </div>
    }
    .into_any()
}
