//! The Alarms tab: a slider for the threshold, and the misses and false alarms that follow from it.

use super::{Extras, Fit};
use crate::widgets::share_bar;
use engine::hazard::Alarms;
use engine::t;
use engine::words::{number, percent, risk};
use leptos::prelude::*;
use std::sync::Arc;

/// The slider moves through the log-odds, so that small probabilities get as much room as large.
const LOG_ODDS: (f64, f64) = (-8.0, 4.0);

pub fn tab(extras: Extras, fit: Arc<Fit>) -> impl IntoView {
    let tuned = fit.results.threshold;
    let how_tuned = match fit.setup.settings.miss_cost {
        _ if !fit.setup.settings.calibrate => t!("threshold-raw"),
        0.0 => t!("threshold-by-f1", threshold = risk(tuned)),
        cost => t!("threshold-by-cost", threshold = risk(tuned), cost = cost),
    };
    let threshold = Memo::new(move |_| extras.threshold.get().unwrap_or(tuned));
    let alarms = Memo::new(move |_| Alarms::at(&fit.results, threshold.get()));
    let probability_at = |position: f64| Some(1.0 / (1.0 + (-position).exp()));
    let tile = move |key: &'static str, pick: fn(Alarms) -> (usize, usize)| {
        move || {
            let (count, others) = pick(alarms.get());
            let share = count as f64 / (count + others).max(1) as f64;
            view! {
                <li>
                    <strong>{number(count as f64)}</strong>
                    <span>{t!(&format!("alarms-{key}"))}</span>
                    {share_bar(share as f32, percent(share))}
                </li>
            }
        }
    };
    let summary = move || {
        let Alarms { caught, missed, false_alarms, .. } = alarms.get();
        t!("alarms-summary", caught = caught, events = caught + missed, false_alarms = false_alarms)
    };
    view! {
        <section class="card">
            <h2 aria-live="polite">{summary}</h2>
            <p class="hint">{t!("alarms-hint")}</p>
            <div class="field slider">
                <div class="card-head">
                    <label for="threshold">{t!("threshold")}</label>
                    <output for="threshold">{move || risk(threshold.get())}</output>
                </div>
                <input
                    id="threshold"
                    type="range"
                    min=LOG_ODDS.0
                    max=LOG_ODDS.1
                    step="0.05"
                    aria-valuetext=move || risk(threshold.get())
                    prop:value=move || (threshold.get() / (1.0 - threshold.get())).ln()
                    on:input:target=move |event| extras.threshold.set(probability_at(event.target().value_as_number()))
                    on:change:target=move |event| extras.set_threshold(probability_at(event.target().value_as_number()))
                />
                <div class="card-head hint"><span>{t!("fewer-misses")}</span><span>{t!("fewer-false-alarms")}</span></div>
            </div>
            <ul class="tiles">
                {tile("caught", |alarms| (alarms.caught, alarms.missed))}
                {tile("missed", |alarms| (alarms.missed, alarms.caught))}
                {tile("false", |alarms| (alarms.false_alarms, alarms.quiet))}
                {tile("quiet", |alarms| (alarms.quiet, alarms.false_alarms))}
            </ul>
            <div class="waiting">
                <button disabled=move || extras.threshold.read().is_none() on:click=move |_| extras.set_threshold(None)>{t!("threshold-reset")}</button>
                <span class="hint">{how_tuned}</span>
            </div>
        </section>
    }
}
