//! The frame around every page: navigation, the project, and whether work is saved.

use crate::browser::{clock_time, dropped_files, has_extension};
use crate::project::{ProjectId, Projects, Stored};
use crate::route::{Page, Route, Topic};
use crate::storage::{SaveStatus, Saver};
use crate::theme::Themes;
use crate::widgets::{Banner, Icon, Select, Tone, icon};
use crate::{home, map, plans, workbench};
use engine::capability::Capability;
use engine::hazard::Hazard;
use engine::t;
use leptos::{ev, html, prelude::*};

pub fn app(stored: Stored) -> impl IntoView {
    let projects = Projects::open(&stored);
    let themes = Themes::new();
    provide_context(themes);
    let route = follow_address(projects);
    let project = Memo::new(move |_| route.get().project);
    let step =
        Memo::new(
            move |_| if let Page::Question(_, step) = route.get().page { Some(step) } else { None },
        );
    let topic = Memo::new(move |_| route.get().topic());
    guard_window(projects, topic);

    let main = NodeRef::<html::Main>::new();
    let focus_main = move || main.get_untracked().map(|main| main.focus());
    // A new page starts at its top, for the eye and for a screen reader. A new tab does not.
    let place = Memo::new(move |_| {
        (project.get(), topic.get(), step.get().as_ref().map(std::mem::discriminant))
    });
    Effect::watch(
        move || place.get(),
        move |_, _, _| (focus_main(), window().scroll_to_with_x_and_y(0.0, 0.0)),
        false,
    );

    view! {
        <button class="skip" on:click=move |_| drop(focus_main())>{t!("skip-to-content")}</button>
        <div class="shell">
            {sidebar(projects, route, themes)}
            <main node_ref=main tabindex="-1">
                {move || storage_warning(projects.get(project.get()).saver)}
                {move || match topic.get() {
                    None => home::page(projects).into_any(),
                    Some(Topic::Capability) => workbench::page::<Capability>(projects, project.get(), step),
                    Some(Topic::Hazard) => workbench::page::<Hazard>(projects, project.get(), step),
                    Some(Topic::Map) => map::page(projects, project.get(), step),
                    Some(Topic::Plans) => plans::page(projects, project.get(), step),
                }}
            </main>
        </div>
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
fn guard_window(projects: Projects, topic: Memo<Option<Topic>>) {
    let own = projects.get(ProjectId::Own);
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(files) = dropped_files(&event) {
            let is_layer = |file: &web_sys::File| {
                has_extension(file, &["tif", "tiff", "asc", "geojson", "shp"])
            };
            let topic =
                if files.iter().any(is_layer) { Some(Topic::Map) } else { topic.get_untracked() };
            own.work(topic.unwrap_or(Topic::Capability)).open_files(files);
        }
    });
    window_event_listener(ev::beforeunload, move |event| {
        if own.saver.has_unsaved_work() {
            event.prevent_default();
        }
    });
}

fn sidebar(projects: Projects, route: ReadSignal<Route>, themes: Themes) -> impl IntoView {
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
    let is_home = move || route.get().page == Page::Home;
    let home = move || Route { page: Page::Home, ..route.get() }.href();
    let options = ProjectId::ALL
        .map(|id| (id.key().to_owned(), t!(&format!("project-{}", id.key()))))
        .to_vec();
    let switch = move |key: String| {
        if let Some(id) = ProjectId::ALL.into_iter().find(|id| id.key() == key) {
            match route.get_untracked().topic() {
                Some(topic) => projects.get(id).work(topic).resume(),
                None => Route { project: id, page: Page::Home }.go(),
            }
        }
    };
    view! {
        <header class="sidebar">
            <a class="brand" href=home>{icon(Icon::Seawall)}"Seawall"</a>
            <div class="project">
                <Select label=t!("project") options value=Signal::derive(move || route.get().project.key().to_owned()) on_change=switch />
            </div>
            <nav aria-label=t!("main-navigation")>
                <a href=home aria-current=move || is_home().then_some("page")>{t!("overview")}</a>
                {Topic::ALL.map(link)}
            </nav>
            <div class="sidebar-foot">
                {themes.picker()}
                <p class="offline">{icon(Icon::Lock)}<span>{t!("offline")}</span></p>
            </div>
        </header>
    }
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

fn save_status(saver: Saver) -> impl IntoView {
    let words = move || match saver.status.get() {
        SaveStatus::Nothing => String::new(),
        SaveStatus::Saving => t!("saving"),
        SaveStatus::Saved(moment) => t!("saved", time = clock_time(moment)),
        _ => t!("not-saved"),
    };
    view! { <span class="save-status" role="status">{words}</span> }
}

fn storage_warning(saver: Saver) -> Option<impl IntoView> {
    let text = match saver.status.get() {
        SaveStatus::Failed => t!("storage-failed"),
        SaveStatus::Conflict => t!("storage-conflict"),
        SaveStatus::Locked(problem) => problem.to_string(),
        _ => return None,
    };
    Some(view! { <Banner tone=Tone::Warning title=t!("storage-warning")><p>{text}</p></Banner> })
}
