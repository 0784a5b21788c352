//! The three steps from a file to a result, and the warning that a result has fallen behind them.

use super::{Button, Icon, Tone, banner, button, icon};
use crate::projects::ProjectId;
use crate::route::{Route, Step, Topic};
use engine::t;
use leptos::prelude::*;

pub fn step_links(
    names: [String; 3],
    id: ProjectId,
    topic: Topic,
    step: Memo<Step>,
    reached: Memo<Step>,
) -> AnyView {
    let steps = [Step::Data, Step::Columns, Step::Results(0)].into_iter().zip(names);
    let step_link = move |(number, (target, name)): (usize, (Step, String))| {
        let mark = move || {
            if target < reached.get() && target != step.get() {
                icon(Icon::Check).into_any()
            } else {
                (number + 1).into_any()
            }
        };
        let href = move || (target <= reached.get()).then(|| Route::to(id, topic, target).href());
        view! {
            <li>
                <a href=href aria-current=move || (target == step.get()).then_some("step")>
                    <span class="step-mark" aria-hidden="true">{mark}</span>
                    {name}
                </a>
            </li>
        }
    };
    view! { <nav aria-label=t!("steps")><ol class="steps">{steps.enumerate().map(step_link).collect_view()}</ol></nav> }.into_any()
}

pub fn stale_banner(
    text: String,
    run_words: String,
    run: impl Fn() + 'static,
    undo: impl Fn() + 'static,
) -> AnyView {
    let buttons = vec![
        button(Button::Plain, run_words, run),
        button(Button::Plain, t!("undo-changes"), undo),
    ];
    banner(Tone::Warning, t!("stale-title"), text, buttons)
}
