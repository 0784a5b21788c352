//! Step 3: the job as it runs, and then its verdict and tabs.

use super::{Outcome, Workflow, words};
use crate::projects::Project;
use crate::route::{Route, Step};
use crate::widgets::{progress_card, stale_banner, tab_links, verdict_card};
use engine::t;
use leptos::prelude::*;
use std::sync::Arc;

pub fn step<W: Workflow>(project: Project, tab: Memo<usize>) -> impl IntoView {
    let state = W::bench(project);
    let is_running = Memo::new(move |_| state.runner.is_running());
    move || match is_running.get() {
        true => {
            (progress_card(state.runner, words::<W>("working")), W::while_working(state)).into_any()
        }
        false => state.outcome.get().map(|outcome| finished(project, outcome, tab)).into_any(),
    }
}

fn finished<W: Workflow>(
    project: Project,
    outcome: Arc<Outcome<W>>,
    tab: Memo<usize>,
) -> impl IntoView {
    let (state, tabs) = (W::bench(project), W::TOPIC.tabs());
    let link = |(number, key): (usize, &&str)| {
        let href = Route::to(state.id, W::TOPIC, Step::Results(number)).href();
        Some((number, (W::tab_name(&outcome.results, key)?, href)))
    };
    let (numbers, links): (Vec<usize>, Vec<_>) = tabs.iter().enumerate().filter_map(link).unzip();
    let shown =
        Memo::new(move |_| numbers.iter().position(|&number| number == tab.get()).unwrap_or(0));
    let (links, source) = (tab_links(t!("step-results"), links, shown), outcome.file.name.clone());
    view! {
        <Show when=move || state.is_stale()>
            {stale_banner(t!("stale-text", file = &source), words::<W>("run-again"), move || state.fit(), move || state.undo_changes())}
        </Show>
        {verdict_card(W::verdict(&outcome.results))}
        {links}
        {move || tabs.get(tab.get()).map(|key| untrack(|| W::tab(project, Arc::clone(&outcome), key)))}
    }
}
