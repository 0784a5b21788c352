//! A district's briefing, beside the list and as a file.

use crate::browser::{attempt, download};
use crate::capability::findings;
use crate::projects::Project;
use crate::widgets::{download_button, group, waiting};
use engine::overview::{Briefing, Findings, Priorities};
use engine::report::Report;
use engine::{Result, t};
use leptos::prelude::*;
use std::sync::Arc;

/// Without a budget, this many from the top are saved together.
const FIRST_FEW: usize = 10;

async fn brief(project: Project, priorities: &Priorities, place: usize) -> Result<Briefing> {
    let (rating, learned) =
        (project.capability.outcome.get_untracked(), project.plans.recommender().await?);
    let (mut reasons, mut steps) = (None, None);
    if let Some(rating) = &rating {
        (reasons, steps) = findings(project, rating, priorities.rows[place].unit)
            .await
            .map(|(reasons, steps)| (reasons, Some(steps)))?;
    }
    let findings = Findings {
        answer: rating.as_ref().map(|rating| &rating.results),
        reasons,
        steps,
        recommender: &learned.1,
        events: &learned.0.base.events,
        hazard: &project.overview.rule.get_untracked().hazard,
    };
    Ok(priorities.briefing(place, &findings))
}

fn save(project: Project, priorities: Arc<Priorities>, places: Vec<usize>, name: String) {
    attempt(project.overview.problem, async move {
        let (byline, mut whole) = (project.byline(&t!("overview")), None::<Report>);
        for place in places {
            let page = brief(project, &priorities, place).await?.report(&byline);
            whole = Some(match whole {
                Some(before) => before.followed_by(&page),
                None => page,
            });
        }
        whole.map_or(Ok(()), |whole| download(&name, whole.to_html().as_bytes()))
    });
}

pub fn panel(
    project: Project,
    priorities: StoredValue<Arc<Priorities>>,
    selected: RwSignal<Option<usize>>,
) -> AnyView {
    let shown = RwSignal::new(None);
    Effect::new(move || {
        let (Some(place), priorities) = (selected.get(), priorities.get_value()) else { return };
        project.overview.rule.track();
        attempt(project.overview.problem, async move {
            let briefing = brief(project, &priorities, place).await?;
            if selected.try_get_untracked() == Some(Some(place)) {
                shown.set(Some((place, briefing)));
            }
            Ok(())
        });
    });
    let all = priorities.get_value();
    let is_first = |&place: &usize| {
        if all.budget.is_some() { all.rows[place].is_shortlisted } else { place < FIRST_FEW }
    };
    let first = StoredValue::new((0..all.ranked()).filter(is_first).collect::<Vec<_>>());
    let content = move || {
        let Some((place, Briefing { name, headline, sections, .. })) = shown.get() else {
            return waiting(t!("stage-explaining"));
        };
        let section = |(title, lines): (String, Vec<String>)| {
            view! { <div><h3>{title}</h3>{lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</div> }
        };
        let (file, count) = (t!("briefing-file", name = &name), first.read_value().len());
        let mut buttons = vec![download_button(t!("save-briefing"), move || {
            save(project, priorities.get_value(), vec![place], file.clone())
        })];
        buttons.extend((count > 1).then(|| {
            download_button(t!("save-briefings", count = count), move || {
                save(project, priorities.get_value(), first.get_value(), t!("briefings-file"))
            })
        }));
        view! { <h2>{name}</h2><p>{headline}</p>{sections.into_iter().map(section).collect_view()}{group("actions", buttons)} }.into_any()
    };
    view! { <aside class="card briefing" aria-live="polite">{content}</aside> }.into_any()
}
