//! The Compare tab: samplers × classifiers, as a leaderboard, a heat map and ranks.

use super::Fit;
use crate::projects::Project;
use crate::widgets::{
    ChartCard, Select, SortKey, TableColumn, figure_column, leaderboard, method_cell, progress_card,
};
use engine::hazard::{
    Classifier, Compare, HazardSettings, Metric, Ranks, Sampler, Trial, comparison_charts,
};
use engine::settings::{Choice, all_choices, choice_label};
use engine::{job, t};
use leptos::prelude::*;
use std::sync::Arc;

const FIRST_SAMPLERS: [Sampler; 5] =
    [Sampler::None, Sampler::RandomUnder, Sampler::Tomek, Sampler::Smote, Sampler::SmoteEnn];
const FIRST_CLASSIFIERS: [Classifier; 5] = [
    Classifier::Tree,
    Classifier::RandomForest,
    Classifier::ExtraTrees,
    Classifier::GradientBoosting,
    Classifier::Logistic,
];

pub fn tab(project: Project, fit: Arc<Fit>) -> impl IntoView {
    let (extras, fit) = (project.hazard_extras, StoredValue::new(fit));
    let runner = extras.comparer;
    let finished = move || {
        runner
            .partials
            .read()
            .iter()
            .filter_map(|trial| job::decode(trial).ok())
            .collect::<Vec<Trial>>()
    };
    let is_running = Memo::new(move |_| runner.is_running());
    let trials =
        Memo::new(move |_| if is_running.get() { finished() } else { extras.comparison.get() });

    let last = extras.comparison.get_untracked();
    let samplers = RwSignal::new(if last.is_empty() {
        FIRST_SAMPLERS.map(Some).to_vec()
    } else {
        last.iter().map(|trial| Some(trial.sampler)).collect()
    });
    let classifiers = RwSignal::new(if last.is_empty() {
        FIRST_CLASSIFIERS.map(Some).to_vec()
    } else {
        last.iter().map(|trial| trial.classifier).collect()
    });
    let count = move || in_order(samplers).len() * in_order(classifiers).len();
    let start = move |_| {
        let running = runner.run(Compare {
            input: fit.read_value().input(),
            samplers: in_order(samplers).into_iter().flatten().collect(),
            classifiers: in_order(classifiers),
        });
        project.hazard.attempt(async move {
            let outcome = running.await;
            // A comparison that was cancelled keeps the rows that it finished.
            Some(untrack(finished))
                .filter(|trials| !trials.is_empty())
                .into_iter()
                .for_each(|trials| extras.set_comparison(trials));
            outcome.map(drop)
        });
    };
    let metric = RwSignal::new(Metric::Auc);
    let has_trials = Memo::new(move |_| !trials.read().is_empty());
    view! {
        <Show when=move || !is_running.get() fallback=move || progress_card(runner, t!("comparing"))>
            <details class="card" open=last.is_empty() && !has_trials.get_untracked()>
                <summary><h2>{t!("compare-title")}</h2></summary>
                <p class="hint">{t!("compare-hint")}</p>
                {picker(t!("samplers"), all_choices::<Option<Sampler>>().filter(Option::is_some).collect(), samplers)}
                {picker(t!("classifiers"), all_choices().collect(), classifiers)}
                <div class="actions">
                    <button class="primary" disabled=move || count() == 0 on:click=start>{move || t!("compare-start", count = count())}</button>
                </div>
            </details>
        </Show>
        <Show when=move || has_trials.get()>
            <section class="card">
                <div class="card-head"><h2>{t!("leaderboard")}</h2>{metric_picker(metric)}</div>
                {move || trial_board(project, fit, trials.get(), metric.get())}
                <p class="hint">{t!("leaderboard-hint")}</p>
            </section>
            {move || pictures(&trials.read(), metric.get())}
        </Show>
    }
}

/// The chosen ones, each once, in the order of the list of all.
fn in_order<T: Choice + Send + Sync>(chosen: RwSignal<Vec<T>>) -> Vec<T> {
    all_choices().filter(|choice| chosen.read().contains(choice)).collect()
}

fn picker<T: Choice + Send + Sync>(
    title: String,
    all: Vec<T>,
    chosen: RwSignal<Vec<T>>,
) -> impl IntoView {
    let option = move |&choice: &T| {
        let toggle = move |is_on: bool| {
            if is_on {
                chosen.write().push(choice)
            } else {
                chosen.write().retain(|other| *other != choice)
            }
        };
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || chosen.read().contains(&choice) on:change:target=move |event| toggle(event.target().checked()) />
                {choice_label(choice)}
            </label>
        }
    };
    let options = all.iter().map(option).collect_view();
    view! {
        <fieldset>
            <legend>
                {title.clone()}
                <button class="link" aria-label=t!("choose-all-of", list = &title) on:click=move |_| chosen.set(all.clone())>{t!("choose-all")}</button>
                <button class="link" aria-label=t!("choose-none-of", list = &title) on:click=move |_| chosen.set(Vec::new())>{t!("choose-none")}</button>
            </legend>
            <div class="check-grid">{options}</div>
        </fieldset>
    }
}

fn metric_picker(metric: RwSignal<Metric>) -> impl IntoView {
    let options: Vec<_> = Metric::ALL.iter().map(|metric| (metric.name(), metric.name())).collect();
    let choose = move |name: String| {
        Metric::ALL
            .iter()
            .filter(|other| other.name() == name)
            .for_each(|&chosen| metric.set(chosen))
    };
    view! { <Select label=t!("rank-by") options value=Signal::derive(move || metric.get().name()) on_change=choose /> }
}

fn trial_board(
    project: Project,
    fit: StoredValue<Arc<Fit>>,
    trials: Vec<Trial>,
    ranked_by: Metric,
) -> impl IntoView {
    let (done, failed): (Vec<Trial>, Vec<Trial>) =
        trials.into_iter().partition(|trial| trial.outcome.is_ok());
    let (rows, done) = (done.len(), StoredValue::new(done));
    let trial = move |row: usize| done.read_value()[row].clone();
    let names = |trial: &Trial| (choice_label(trial.classifier), choice_label(Some(trial.sampler)));
    let method = move |row: usize| {
        let ((classifier, sampler), present) =
            (names(&trial(row)), fit.read_value().setup.settings.clone());
        let is_in_use = present.classifier == trial(row).classifier
            && present.sampling().sampler == trial(row).sampler;
        let settings = HazardSettings {
            sampler: Some(trial(row).sampler),
            classifier: trial(row).classifier,
            ..present
        };
        let adopt = Callback::new(move |()| project.hazard.fit_again_with(settings.clone()));
        method_cell(classifier, sampler, is_in_use, Some(adopt))
    };
    let mut columns = vec![
        TableColumn::new(t!("column-method"), method)
            .sorted_by(move |row| SortKey::Text(names(&trial(row)).0)),
    ];
    columns.extend(Metric::ALL.iter().map(|&metric| {
        let figures = move |row: usize| {
            trial(row).outcome.ok().and_then(|validation| {
                Some((validation.figure(metric)?.value, validation.spread(metric)))
            })
        };
        figure_column(metric.short_name(), metric.merit(1.0) > 0.0, figures, move |value| {
            metric.show(value)
        })
    }));
    let failures = failed.iter().filter_map(|trial| {
        Some(t!(
            "trial-failed",
            classifier = names(trial).0,
            sampler = names(trial).1,
            reason = trial.outcome.as_ref().err()?.to_string()
        ))
    });
    view! {
        {leaderboard(t!("leaderboard"), columns, rows, 1 + ranked_by as usize)}
        {(!failed.is_empty()).then(|| view! { <ul class="notes">{failures.map(|reason| view! { <li>{reason}</li> }).collect_view()}</ul> })}
    }
}

fn pictures(trials: &[Trial], metric: Metric) -> AnyView {
    let heat_map = comparison_charts::heat_map(trials, metric).map(|chart| {
        let (across, down, title) = (chart.x.span(), chart.y.span(), chart.title.clone());
        view! {
            <div class="card table-scroll" tabindex="0" role="group" aria-label=title>
                <div style:min-width=format!("{}px", 180.0 + 64.0 * across)><ChartCard chart height=100.0 + 36.0 * down /></div>
            </div>
        }
    });
    let ranks = [(false, t!("ranks-classifiers")), (true, t!("ranks-samplers"))].map(|(ranks_samplers, title)| match Ranks::of(trials, metric, ranks_samplers) {
        Some(ranks) => view! { <div class="card"><ChartCard chart=comparison_charts::critical_differences(&ranks, title) height=60.0 + 28.0 * ranks.methods.len() as f64 /></div> }.into_any(),
        None => view! { <div class="card"><h3>{title}</h3><p class="hint">{t!("ranks-too-few")}</p></div> }.into_any(),
    });
    view! { {heat_map}<div class="pair uneven">{ranks}</div> }.into_any()
}
