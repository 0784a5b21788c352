//! The overview: the districts in order of priority, and a briefing on each.

mod briefing;
mod list;
mod matching;
mod rule;
mod state;

pub use state::{Overview, SavedOverview};

use crate::browser::attempt;
use crate::projects::{Project, Projects, report_button, workbook_button};
use crate::shell::page_head;
use crate::widgets::{ChartCard, Tone, banner, group, problem_banner, verdict_card};
use engine::overview::Priorities;
use engine::t;
use leptos::prelude::*;
use std::sync::Arc;

pub fn page(projects: Projects, project: Project) -> AnyView {
    Effect::new(move || {
        project.hazard.outcome.track();
        attempt(project.overview.problem, project.prepare_overview());
    });
    let dangers = Memo::new(move |_| project.dangers());
    let outcome =
        Memo::new(move |_| project.priorities(&dangers.read()).map(|found| found.map(Arc::new)));
    let priorities = move || outcome.get().ok().flatten();
    // By unit, so that it stays chosen when the rule changes the order.
    let chosen = RwSignal::new(None);
    let report = move || {
        let priorities = priorities()?;
        Some(priorities.report(project.cautions(&priorities), &project.byline(&t!("overview"))))
    };
    let tools = vec![report_button("overview", report), workbook_button(projects, project)];
    let answer = move || match outcome.get() {
        Ok(Some(priorities)) => answer(project, priorities, chosen),
        Ok(None) => {
            banner(Tone::Info, t!("overview-no-rating"), t!("overview-no-hazard"), Vec::new())
        }
        Err(problem) => {
            banner(Tone::Error, t!("there-is-a-problem"), problem.to_string(), Vec::new())
        }
    };
    let has_two_sources = Memo::new(move |_| dangers.read().iter().all(|found| !found.is_empty()));
    vec![
        page_head(t!("overview-question"), project.id, project.saver, tools.into_any()),
        problem_banner(project.overview.problem).into_any(),
        answer.into_any(),
        matching::card(project.overview, Signal::derive(priorities)),
        group(
            "pair top on-screen",
            vec![rule::card(project, has_two_sources), rule::facts_card(project)],
        ),
    ]
    .into_any()
}

fn answer(
    project: Project,
    priorities: Arc<Priorities>,
    chosen: RwSignal<Option<usize>>,
) -> AnyView {
    let (verdict, chart) =
        (verdict_card(priorities.verdict(project.cautions(&priorities))), priorities.chart());
    let place = chosen
        .get_untracked()
        .and_then(|unit| priorities.rows.iter().position(|row| row.unit == unit));
    let (selected, priorities) = (RwSignal::new(place.or(Some(0))), StoredValue::new(priorities));
    let remember = move |place: &Option<usize>, _: Option<&Option<usize>>, _| {
        chosen.set(place.map(|place| priorities.read_value().rows[place].unit))
    };
    Effect::watch(move || selected.get(), remember, false);
    untrack(|| {
        let chart =
            chart.map(|chart| group("card", vec![view! { <ChartCard chart /> }.into_any()]));
        let left =
            [list::map(priorities, selected), Some(list::table(priorities, selected)), chart];
        let columns = vec![
            group("advice", left.into_iter().flatten().collect()),
            briefing::panel(project, priorities, selected),
        ];
        vec![verdict, group("districts", columns)].into_any()
    })
}
