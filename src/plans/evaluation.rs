//! The evaluation tab: how well each method would have ranked the plans of events that it had not seen.

use super::{Desk, Tab};
use crate::browser::attempt;
use crate::widgets::{
    Banner, Button, Select, Tone, button, figure_cell, measure_cell, plain_table, progress_card,
    verdict_card,
};
use engine::plans::method::{
    Evaluate, Evaluation, Method, PRECISION_AT, Slice, enough_to_evaluate,
};
use engine::t;
use engine::words::{describe, fixed};
use leptos::prelude::*;
use std::sync::Arc;

pub fn tab(desk: Desk) -> AnyView {
    let run = move || {
        let knowledge = desk.knowledge.get_untracked();
        let running = desk.runner.run(Evaluate(knowledge.job()));
        attempt(desk.problem, async move {
            running
                .await
                .map(|evaluation| desk.evaluated.set(Some(Arc::new((knowledge, evaluation)))))
        });
    };
    let obstacle = Memo::new(move |_| enough_to_evaluate(&desk.base.read().events).err());
    Effect::new(move || {
        if obstacle.read().is_none()
            && untrack(|| desk.evaluated.read().is_none() && !desk.runner.is_running())
        {
            run();
        }
    });
    let is_running = Memo::new(move |_| desk.runner.is_running());
    (move || match (obstacle.get(), desk.evaluated.get()) {
        _ if is_running.get() => progress_card(desk.runner, t!("evaluation-working")).into_any(),
        (None, Some(evaluated)) => {
            let is_stale = evaluated.0 != *desk.knowledge.read();
            let stale = is_stale.then(|| view! {
                <Banner tone=Tone::Warning title=t!("stale-title")>
                    <p>{t!("evaluation-stale")}</p>
                    <div class="actions">{button(Button::Plain, t!("evaluation-run"), run)}</div>
                </Banner>
            });
            (stale, report(&evaluated.1)).into_any()
        }
        (obstacle, _) => {
            let action = match obstacle {
                Some(_) => button(Button::Plain, t!("invitation-events"), move || desk.go(Tab::Events)),
                None => button(Button::Primary, t!("evaluation-run"), run),
            };
            let text = obstacle.map(|problem| problem.to_string());
            view! { <section class="card"><h2>{t!("evaluation-title")}</h2><p>{t!("evaluation-intro")}" "{text}</p><div class="actions">{action}</div></section> }.into_any()
        }
    })
    .into_any()
}

fn measure_names() -> Vec<String> {
    [t!("measure-ndcg")]
        .into_iter()
        .chain(PRECISION_AT.map(|count| t!("measure-precision", count = count)))
        .collect()
}

fn report(evaluation: &Evaluation) -> AnyView {
    let columns = [(t!("column-ranker"), false)]
        .into_iter()
        .chain(measure_names().into_iter().map(|name| (name, true)));
    let rows = Method::ALL.iter().zip(&evaluation.ndcg).zip(evaluation.all.figures).map(
        |((method, ndcg), figures)| {
            let interval = t!("range", low = fixed(ndcg.low, 3), high = fixed(ndcg.high, 3));
            let first = [
                measure_cell(describe("ranker", method), describe("ranker-about", method)),
                figure_cell(Some((fixed(ndcg.value, 3), interval))),
            ];
            first
                .into_iter()
                .chain(figures[1..].iter().map(|&figure| fixed(figure, 3).into_any()))
                .collect()
        },
    );
    let measure = RwSignal::new(0_usize);
    let options: Vec<_> =
        measure_names().into_iter().enumerate().map(|(at, name)| (at.to_string(), name)).collect();
    let breakdown = |title: String, slices: &[Slice]| {
        let slices = slices.to_vec();
        move || slice_table(title.clone(), &slices, measure.get())
    };
    view! {
        {verdict_card(evaluation.verdict())}
        <section class="card">
            <h2>{t!("evaluation-title")}</h2>
            <p class="hint">{t!("evaluation-measures")}</p>
            <div class="wrapping">{plain_table(t!("evaluation-title"), columns.collect(), rows.collect())}</div>
        </section>
        <section class="card">
            <h2>{t!("breakdown-title")}</h2>
            <p class="hint">{t!("breakdown-hint")}</p>
            <div class="field-row"><Select label=t!("column-measure") options value="0".to_owned() on_change=move |at| measure.set(at.parse().unwrap_or(0)) /></div>
            <div class="breakdown">{breakdown(t!("column-size"), &evaluation.by_size)}</div>
            <div class="breakdown">{breakdown(t!("column-hazard"), &evaluation.by_hazard)}</div>
        </section>
    }
    .into_any()
}

fn slice_table(title: String, slices: &[Slice], measure: usize) -> AnyView {
    const MOST_ROWS: usize = 40;
    let methods = Method::ALL.map(|method| (describe("ranker", &method), true));
    let rows = slices.iter().take(MOST_ROWS).map(|slice| {
        let shown = slice.figures.map(|figures| fixed(figures[measure], 3));
        let best = shown.iter().max().cloned();
        let cells = shown.map(|text| {
            if Some(&text) == best.as_ref() {
                view! { <strong>{text}</strong> }.into_any()
            } else {
                text.into_any()
            }
        });
        [slice.name.clone().into_any(), engine::words::number(slice.events as f64).into_any()]
            .into_iter()
            .chain(cells)
            .collect()
    });
    plain_table(
        title.clone(),
        [(title, false), (t!("column-events"), true)].into_iter().chain(methods).collect(),
        rows.collect(),
    )
}
