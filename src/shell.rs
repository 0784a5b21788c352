//! The frame around every page: navigation, the project, and whether work is saved.

use crate::browser::{dropped_files, has_extension};
use crate::projects::{self, ProjectId, Projects, Stored, save_status};
use crate::route::{Page, Route, Step, Topic};
use crate::storage::{SaveStatus, Saver};
use crate::theme::Themes;
use crate::widgets::{Icon, icon, problem_banner};
use crate::{home, language, lessons, manual, map, plans, workbench};
use engine::capability::Capability;
use engine::hazard::Hazard;
use engine::{project_file, t};
use leptos::{ev, html, prelude::*};
use std::mem::discriminant;

pub fn app(stored: Stored) -> impl IntoView {
    let projects = Projects::new(stored);
    let themes = Themes::new();
    provide_context(themes);
    let route = follow_address(projects);
    guard_window(projects, route);

    let main = NodeRef::<html::Main>::new();
    let focus_main = move || main.get_untracked().map(|main| main.focus());
    // A new page starts at its top, for the eye and for a screen reader. A new tab does not.
    let place = Memo::new(move |_| route.get().with_step(|step| step.min(Step::Results(0))));
    Effect::watch(
        move || place.get(),
        move |_, _, _| (focus_main(), window().scroll_to_with_x_and_y(0.0, 0.0)),
        false,
    );
    let page = Memo::new(move |_| route.get().with_step(|_| Step::Data));
    let step = Memo::new(move |_| route.get().step());
    let side = move || {
        projects.track();
        untrack(|| sidebar(projects, route, themes))
    };
    // A lesson on a projector is no place for them.
    let id = Memo::new(move |_| {
        Some(route.get()).filter(|route| route.page != Page::Lessons).map(|route| route.project)
    });
    let notices = move || {
        projects.track();
        let project = projects.get(id.get()?);
        Some(untrack(|| projects::storage_notices(projects, project)))
    };
    let content = move || {
        projects.track();
        let page = page.get();
        untrack(|| content(projects, page, step))
    };
    view! {
        <button class="skip" on:click=move |_| drop(focus_main())>{move || { projects.track(); t!("skip-to-content") }}</button>
        <div class="shell">{side}<main node_ref=main tabindex="-1">{notices}{problem_banner(projects.problem)}{content}</main></div>
    }
}

fn content(projects: Projects, route: Route, step: Memo<Option<Step>>) -> AnyView {
    let id = route.project;
    let project = projects.get(id);
    let is_locked = project.saver.status.get() == SaveStatus::Locked;
    match route.page {
        Page::Projects => projects::page(projects),
        Page::Home => home::page(projects, id),
        Page::Lessons => lessons::page(id),
        Page::Manual(page) => manual::page(id, page),
        Page::Question(..) if is_locked => {
            (plain_head(project.name()), projects::unlock_card(projects, project)).into_any()
        }
        Page::Question(Topic::Capability, _) => workbench::page::<Capability>(projects, id, step),
        Page::Question(Topic::Hazard, _) => workbench::page::<Hazard>(projects, id, step),
        Page::Question(Topic::Map, _) => map::page(projects, id, step),
        Page::Question(Topic::Plans, _) => plans::page(projects, id, step),
    }
}

/// With no place in the address, the page opens at the user's own work if there is one piece of it.
fn follow_address(projects: Projects) -> ReadSignal<Route> {
    let first = Route::current().unwrap_or_else(|| {
        let works = Topic::ALL.map(|topic| projects.get(ProjectId::Own).work(topic));
        let begun: Vec<Route> = untrack(|| {
            works
                .iter()
                .filter(|work| work.summary().is_some())
                .map(|work| work.furthest_route())
                .collect()
        });
        let first = if let [only] = begun[..] { only } else { Route::default() };
        first.replace();
        first
    });
    let (route, set_route) = signal(first);
    window_event_listener(ev::hashchange, move |_| {
        set_route.set(Route::current().unwrap_or_default())
    });
    route
}

/// Takes a file that is dropped anywhere, and asks before unsaved work is closed.
fn guard_window(projects: Projects, route: ReadSignal<Route>) {
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(mut files) = dropped_files(&event) {
            if has_extension(&files[0], &[project_file::EXTENSION]) {
                return projects.import(files.remove(0));
            }
            let is_layer = |file: &web_sys::File| {
                has_extension(file, &["tif", "tiff", "asc", "geojson", "shp"])
            };
            let topic = if files.iter().any(is_layer) {
                Some(Topic::Map)
            } else {
                route.get_untracked().topic()
            };
            projects.get(ProjectId::Own).work(topic.unwrap_or(Topic::Capability)).open_files(files);
        }
    });
    window_event_listener(ev::beforeunload, move |event| {
        if projects.has_unsaved_work() {
            event.prevent_default();
        }
    });
}

fn sidebar(projects: Projects, route: ReadSignal<Route>, themes: Themes) -> AnyView {
    let link = move |topic: Topic| {
        let work = move || projects.get(route.get().project).work(topic);
        view! {
            <a href=move || work().furthest_route().href() aria-current=move || (route.get().topic() == Some(topic)).then_some("page")>
                {t!(topic.key())}
                <Show when=move || work().is_running()>
                    <span class="spinner" role="img" aria-label=t!("working")></span>
                </Show>
            </a>
        }
    };
    let address = move |page: Page| {
        // The Projects page is about the user's own, wherever they came from.
        let project = if page == Page::Projects { ProjectId::Own } else { route.get().project };
        Route { page, project }.href()
    };
    let page_link = move |page: Page, name: String| {
        view! { <a href=move || address(page) aria-current=move || (discriminant(&route.get().page) == discriminant(&page)).then_some("page")>{name}</a> }
    };
    view! {
        <header class="sidebar">
            <a class="brand" href=move || address(Page::Home)>{icon(Icon::Seawall)}"Seawall"</a>
            {projects::picker(projects, route)}
            <nav aria-label=t!("main-navigation")>
                {page_link(Page::Home, t!("overview"))}
                {Topic::ALL.map(link)}
                {page_link(Page::Lessons, t!("lessons"))}
                {page_link(Page::Projects, t!("projects"))}
                {page_link(Page::Manual(0), t!("manual"))}
            </nav>
            <div class="sidebar-foot">
                {language::picker(projects)}
                {themes.picker()}
                <p class="offline">{icon(Icon::Lock)}<span>{t!("offline")}</span></p>
            </div>
        </header>
    }
    .into_any()
}

pub fn plain_head(title: String) -> AnyView {
    view! { <div class="page-head"><h1>{title}</h1></div> }.into_any()
}

/// A question's title, and beside it whether the work is saved and any `tools`.
pub fn page_head(title: String, id: ProjectId, saver: Saver, tools: AnyView) -> AnyView {
    view! {
        <div class="page-head">
            <h1>{title}</h1>
            {(id == ProjectId::Example).then(|| view! { <span class="tag">{t!("invented-data")}</span> })}
            <div class="page-tools">{save_status(saver)}{tools}</div>
        </div>
    }
    .into_any()
}
