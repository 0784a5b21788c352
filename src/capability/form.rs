//! The form for one district, for an office that has no table.

use crate::widgets::{
    Banner, Tone, banded_chart, checkbox, group, hint, number_input, plain_table,
};
use engine::capability::index::Form;
use engine::capability::index::show_score;
use engine::example::indicator_system;
use engine::t;
use leptos::prelude::*;

pub fn card(form: RwSignal<Form>) -> AnyView {
    let titles = [t!("column-value"), t!("column-scores-0"), t!("column-scores-10")];
    let rows = indicator_system().into_iter().map(|indicator| {
        let input = |(place, title): (usize, &String)| {
            let id = StoredValue::new(indicator.id.clone());
            number_input(
                t!("name-value", name = indicator.name(), value = title),
                form.read_untracked().entries.get(&indicator.id).and_then(|entry| entry[place]),
                Callback::new(move |value| {
                    form.write().entries.entry(id.get_value()).or_default()[place] = value
                }),
            )
        };
        [indicator.name().into_any()]
            .into_iter()
            .chain(titles.iter().enumerate().map(input))
            .collect()
    });
    let columns =
        [t!("column-indicator")].into_iter().chain(titles.clone()).map(|title| (title, false));
    let table = plain_table(t!("form-title"), columns.collect(), rows.collect());
    let confirm = checkbox(
        t!("goalposts-confirm"),
        Signal::derive(move || form.read().has_goalposts),
        move |is_on| form.write().has_goalposts = is_on,
    );
    let outcome = group("sticky", vec![confirm, (move || outcome(&form.read())).into_any()]);
    view! {
        <details class="card" open={form.read_untracked().known() > 0}>
            <summary><h2>{t!("form-title")}</h2></summary>
            {hint(t!("form-hint"))}
            {group("pair marks form", vec![table, outcome])}
        </details>
    }
    .into_any()
}

fn outcome(form: &Form) -> AnyView {
    match form.score() {
        Err(problem) => {
            view! { <Banner tone=Tone::Error title=problem.to_string()>""</Banner> }.into_any()
        }
        Ok(None) => hint(t!("form-empty")),
        Ok(Some((score, profile))) => {
            let grade = form.has_goalposts.then(|| super::index::grade_chip(score));
            view! {
                <h3 role="status">{t!("form-score", score = show_score(score))}" "{grade}</h3>
                {hint(t!("form-known", known = form.known(), all = form.entries.len()))}
                {banded_chart(profile)}
            }
            .into_any()
        }
    }
}
