//! The "How reliable" tab: the model beside the simple rules, on grades that it had not seen.

use crate::widgets::{ChartCard, figure_cell, measure_cell, plain_table};
use engine::capability::reliability::{self, Measure};
use engine::capability::{Results, Validation, charts};
use engine::t;
use engine::words::describe;
use leptos::prelude::*;

pub fn tab(results: &Results) -> AnyView {
    let sections = [&results.by_unit, &results.by_year]
        .into_iter()
        .flatten()
        .map(|validation| section(results, validation))
        .collect_view();
    let no_years = results.by_year.is_none().then(|| view! { <section class="card"><h2>{t!("by-year")}</h2><p class="hint">{t!("by-year-missing")}</p></section> });
    (sections, no_years).into_any()
}

fn section(results: &Results, validation: &Validation) -> AnyView {
    let (title, method) = reliability::describe(validation);
    let raters = validation.scores.iter().map(|scores| (describe("rater", &scores.rater), true));
    let columns = [(t!("column-measure"), false)].into_iter().chain(raters).collect();
    let rows = reliability::measures(results, validation).iter().map(row).collect();
    view! {
        <section class="card">
            <h2>{title.clone()}</h2>
            <p class="hint">{method}</p>
            <div class="reliability">
                <div>{plain_table(title, columns, rows)}<p class="hint">{t!("interval-explained")}</p></div>
                <ChartCard chart=charts::confusion(results, validation) height=340.0 />
            </div>
        </section>
    }
    .into_any()
}

fn row(measure: &Measure) -> Vec<AnyView> {
    let figures = measure.estimates.iter().map(|estimate| {
        figure_cell(estimate.map(|estimate| {
            (
                measure.show(estimate.value),
                t!("range", low = measure.show(estimate.low), high = measure.show(estimate.high)),
            )
        }))
    });
    [measure_cell(measure.name.clone(), measure.meaning.clone())]
        .into_iter()
        .chain(figures)
        .collect()
}
