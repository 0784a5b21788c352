//! A running job's stage, progress and time left.

use crate::runner::Runner;
use engine::t;
use engine::words::describe;
use leptos::prelude::*;

pub fn progress_card(runner: Runner, title: String) -> impl IntoView {
    let stage =
        Memo::new(move |_| runner.status.get().map(|status| describe("stage", &status.stage)));
    let time_left = move || match runner.status.get().and_then(|status| status.seconds_left) {
        None => String::new(),
        Some(seconds) if seconds < 90.0 => t!("seconds-left", count = seconds.ceil()),
        Some(seconds) => t!("minutes-left", count = (seconds / 60.0).round()),
    };
    view! {
        <section class="card working">
            <h2>{title.clone()}</h2>
            <progress aria-label=title max="1" value=move || runner.status.get().map_or(0.0, |status| status.done)></progress>
            <div class="waiting">
                <button on:click=move |_| runner.cancel()>{t!("cancel")}</button>
                <span role="status">{stage}</span>
                <span class="hint">{time_left}</span>
            </div>
        </section>
    }
}
