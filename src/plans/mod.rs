//! The Plans page: which plan fits this event?

mod desk;
mod draft;
mod evaluation;
mod event_editor;
mod event_form;
mod events;
mod import;
mod library;
mod method;
mod neighbors;
mod plan_editor;
mod recommend;
mod thesaurus;

pub use desk::{Desk, SavedDesk};

use crate::projects::{Project, ProjectId, Projects, report_button};
use crate::route::{Route, Step, Topic};
use crate::shell::page_head;
use crate::widgets::{problem_banner, tab_links, undo_banner};
use engine::plans::Event;
use engine::plans::present::Advice;
use engine::report::Report;
use engine::t;
use leptos::prelude::*;

pub const TABS: [&str; 6] = ["recommend", "draft", "events", "library", "evaluation", "method"];

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Recommend,
    Draft,
    Events,
    Library,
    Evaluation,
    Method,
}

impl Tab {
    const ALL: [Self; 6] =
        [Self::Recommend, Self::Draft, Self::Events, Self::Library, Self::Evaluation, Self::Method];

    fn route(self, project: ProjectId) -> Route {
        Route::to(project, Topic::Plans, Step::Results(self as usize))
    }
}

pub fn page(projects: Projects, id: ProjectId, wanted: Memo<Option<Step>>) -> AnyView {
    let (project, own) = (projects.get(id), projects.get(ProjectId::Own).plans);
    let desk = project.plans;
    desk.learn();
    let tab = Memo::new(move |_| if let Some(Step::Results(tab)) = wanted.get() { tab } else { 0 });
    let links = Tab::ALL
        .map(|tab| (t!(&format!("plans-tab-{}", TABS[tab as usize])), tab.route(id).href()));
    let undo = move || {
        let title = desk.undo.read().as_ref()?.what.clone();
        Some(undo_banner(title, move || desk.undo_change(), move || desk.undo.set(None)))
    };
    let has_advice = Memo::new(move |_| tab.get() == 0 && *desk.event.read() != Event::default());
    let tools = move || {
        has_advice.get().then(|| report_button(Topic::Plans.key(), move || report(project)))
    };
    let content = move || {
        let tab = Tab::ALL.get(tab.get()).copied();
        untrack(|| match tab {
            Some(Tab::Draft) => draft::tab(desk),
            Some(Tab::Events) => events::tab(desk, own),
            Some(Tab::Library) => library::tab(desk, own),
            Some(Tab::Evaluation) => evaluation::tab(desk),
            Some(Tab::Method) => method::tab(desk),
            _ => recommend::tab(desk),
        })
    };
    view! {
        {page_head(t!("plans-question"), id, project.saver, tools.into_any())}
        {tab_links(t!("plans"), links.to_vec(), tab)}
        {problem_banner(desk.problem)}
        {undo}
        {content}
    }
    .into_any()
}

fn report(project: Project) -> Option<Report> {
    let (desk, learned) = (project.plans, project.plans.learned.get()?);
    let ((knowledge, recommender), event) = (&*learned, desk.event.get());
    let evaluated = desk.evaluated.get().filter(|evaluated| evaluated.0 == *knowledge);
    let (events, plans) = (knowledge.base.events.len(), knowledge.base.plans.len());
    let byline = project.byline(&t!("report-plans-source", events = events, plans = plans));
    let evaluation = evaluated.as_ref().map(|evaluated| &evaluated.1);
    Some(Advice::new(recommender, &event).report(recommender, &event, evaluation, &byline))
}

/// The options of a select, after one for "none".
pub fn or_none(
    none: String,
    options: impl Iterator<Item = (String, String)>,
) -> Vec<(String, String)> {
    [(String::new(), none)].into_iter().chain(options).collect()
}

/// A tree's terms as options. Indenting shows what lies beneath what, unless the tree is one chain.
pub fn term_options(
    tree: &engine::plans::ontology::Tree,
) -> impl Iterator<Item = (String, String)> {
    let is_chain = tree.terms.iter().any(|term| usize::from(term.depth) > tree.terms.len());
    tree.in_order().into_iter().map(move |term| {
        let term = tree.term(term);
        let indent = if is_chain { 0 } else { usize::from(term.depth - 2) };
        (term.id.clone(), "\u{2003}".repeat(indent) + &term.label)
    })
}

fn template_tag(plan: &engine::plans::Plan) -> Option<AnyView> {
    plan.is_template
        .then(|| view! { <span class="tag quiet">{t!("template-tag")}</span> }.into_any())
}
