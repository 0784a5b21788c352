//! The order of the grades, and how many rows have each.

use super::State;
use crate::widgets::{GradeChip, Icon, icon};
use engine::capability::Capability;
use engine::subject::Inspection;
use engine::t;
use leptos::prelude::*;
use std::sync::Arc;

pub fn card(state: State, inspection: Signal<Arc<Inspection<Capability>>>) -> impl IntoView {
    let grades = Memo::new(move |_| state.setup.read().roles.grades.clone());
    let item = move |name: String| {
        let name = StoredValue::new(name);
        let place_in =
            move |grades: &[String]| grades.iter().position(|grade| *grade == *name.read_value());
        let place = move || place_in(&grades.read()).unwrap_or_default();
        let count = move || inspection.read().count_of(&name.read_value());
        let share = move || {
            count() as f64
                / inspection.read().targets.iter().map(|target| target.1).max().unwrap_or(1) as f64
        };
        let mover = move |words: String, symbol: Icon, step: isize| {
            let other = move || {
                place().checked_add_signed(step).filter(|&other| other < grades.read().len())
            };
            let swap = move |_| {
                other()
                    .into_iter()
                    .for_each(|other| state.change_roles(|roles| roles.grades.swap(place(), other)))
            };
            view! { <button class="square" aria-label=words.clone() title=words aria-disabled=move || other().is_none().to_string() on:click=swap>{icon(symbol)}</button> }
        };
        view! {
            <li>
                {move || view! { <GradeChip name=name.get_value() index=place() of=grades.read().len() is_official=true /> }}
                <span class="meter" style=("--share", move || share().to_string())></span>
                <span class="number">{move || t!("row-count", count = count())}</span>
                {mover(t!("move-better", grade = name.get_value()), Icon::Up, 1)}
                {mover(t!("move-worse", grade = name.get_value()), Icon::Down, -1)}
            </li>
        }
    };
    view! {
        <section class="card">
            <div class="card-head">
                <h2>{t!("order-title")}</h2>
                <button class="link" disabled=move || grades.read().is_empty() on:click=move |_| state.change_roles(|roles| roles.grades.reverse())>{t!("order-reverse")}</button>
            </div>
            <p class="hint">{move || if grades.read().is_empty() { t!("order-empty") } else { t!("order-hint") }}</p>
            <ol class="grade-order"><For each=move || grades.get().into_iter().rev() key=Clone::clone children=item /></ol>
        </section>
    }
}
