//! An editor for pairwise judgements, with the weights and the consistency that follow from them.

use super::{Banner, Tone, share_bar};
use engine::ahp::Judgements;
use engine::t;
use engine::words::{fixed, number, percent};
use leptos::prelude::*;

fn in_words(times: f64) -> String {
    if times < 1.0 { format!("1/{}", number(times.recip())) } else { number(times) }
}

/// Saaty's scale, and the present value if it is not on it.
fn choices(present: f64) -> Vec<f64> {
    let wholes = (1..=9).map(f64::from);
    let mut choices: Vec<f64> =
        wholes.clone().chain(wholes.map(f64::recip)).chain([present]).collect();
    choices.sort_by(|a, b| b.total_cmp(a));
    choices.dedup_by_key(|times| in_words(*times));
    choices
}

pub fn judgements_editor(
    items: Vec<String>,
    judgements: Signal<Judgements>,
    on_change: Callback<Judgements>,
) -> AnyView {
    let (weights, worst) = (
        Memo::new(move |_| judgements.read().weights()),
        Memo::new(move |_| judgements.read().worst_fit()),
    );
    let cell = |item: usize, other: usize| {
        let times = Memo::new(move |_| judgements.read().get(item, other));
        if other <= item {
            return view! { <td class="mirror">{move || in_words(times.get())}</td> }.into_any();
        }
        let option = move |choice: f64| view! { <option value=choice.to_string() prop:selected=move || in_words(times.get()) == in_words(choice)>{in_words(choice)}</option> };
        let change = move |value: String| {
            let mut changed = judgements.get_untracked();
            changed.set(item, other, value.parse().unwrap_or(1.0));
            on_change.run(changed);
        };
        view! {
            <td class:worst=move || worst.get().is_some_and(|worst| (worst.0, worst.1) == (item, other))>
                <select aria-label=t!("judgement-of", item = &items[item], other = &items[other]) on:change:target=move |event| change(event.target().value())>
                    <For each=move || choices(times.get()) key=|choice| in_words(*choice) children=option />
                </select>
            </td>
        }
        .into_any()
    };
    let row = |(item, name): (usize, &String)| {
        let weight = move || {
            weights.read().get(item).map(|&weight| {
                share_bar(
                    weight as f32 / weights.read().iter().copied().fold(0.0, f64::max) as f32,
                    percent(weight),
                )
            })
        };
        view! { <tr><th scope="row">{name.clone()}</th>{(0..items.len()).map(|other| cell(item, other)).collect_view()}<td>{weight}</td></tr> }
    };
    let (head, body) = (
        items.iter().map(|name| view! { <th scope="col">{name.clone()}</th> }).collect_view(),
        items.iter().enumerate().map(row).collect_view(),
    );
    let consistency = move || {
        let ratio = fixed(judgements.read().consistency_ratio(), 2);
        let Some((item, other, implied)) = worst.get() else {
            return view! { <p role="status">{t!("judgements-consistent", ratio = ratio)}</p> }
                .into_any();
        };
        let implied = if implied < 1.0 {
            implied.recip().round().min(9.0).recip()
        } else {
            implied.round().min(9.0)
        };
        let text = t!(
            "judgements-worst",
            item = &items[item],
            other = &items[other],
            times = in_words(judgements.read().get(item, other)),
            implied = in_words(implied)
        );
        view! { <Banner tone=Tone::Warning title=t!("judgements-inconsistent", ratio = ratio)><p>{text}</p></Banner> }.into_any()
    };
    view! {
        <div class="table-scroll" tabindex="0" role="group" aria-label=t!("judgements-title")>
            <table class="judgements" aria-label=t!("judgements-title")>
                <thead><tr><td></td>{head}<th scope="col">{t!("column-weight")}</th></tr></thead>
                <tbody>{body}</tbody>
            </table>
        </div>
        {consistency}
    }
    .into_any()
}
