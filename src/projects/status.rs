//! What the frame says of the open project: which it is, and whether it is safe.

use super::shelf::example_key;
use super::{Project, ProjectId, Projects, keeping};
use crate::browser::clock_time;
use crate::route::{Page, Route};
use crate::storage::{FileCopy, SaveStatus, Saver};
use crate::widgets::{Button, Select, Tone, banner, button, group, hint};
use engine::t;
use leptos::prelude::*;

pub(super) fn status_in_words(status: &SaveStatus) -> String {
    match *status {
        SaveStatus::Nothing => String::new(),
        SaveStatus::Saving => t!("saving"),
        SaveStatus::Saved(moment) => t!("saved", time = clock_time(moment)),
        SaveStatus::Locked => t!("locked"),
        _ => t!("not-saved"),
    }
}

pub(super) fn copy_in_words(copy: Option<FileCopy>) -> String {
    match copy {
        None => t!("copy-never"),
        Some(FileCopy { saved_at, is_current: true }) => {
            t!("copy-current", time = clock_time(saved_at))
        }
        Some(FileCopy { saved_at, .. }) => t!("copy-behind", time = clock_time(saved_at)),
    }
}

pub fn save_status(saver: Saver) -> AnyView {
    let words = move || status_in_words(&saver.status.read());
    view! { <span class="save-status" role="status">{words}</span> }.into_any()
}

/// Chooses the project, and says when it was last saved to a file.
pub fn picker(projects: Projects, route: ReadSignal<Route>) -> AnyView {
    let own = projects.get(ProjectId::Own);
    let options = Memo::new(move |_| {
        let entries = projects.entries().into_iter().map(|entry| (entry.key, entry.name));
        entries.chain([(example_key().to_owned(), t!("project-example"))]).collect::<Vec<_>>()
    });
    let switch = move |key: String| {
        let (route, id) = (
            route.get_untracked(),
            if key == example_key() { ProjectId::Example } else { ProjectId::Own },
        );
        projects.attempt(async move {
            if id == ProjectId::Own {
                projects.open(&key).await;
            }
            match route.topic() {
                Some(topic) => untrack(|| projects.get(id).work(topic).resume()),
                None if id == ProjectId::Own => Route { project: id, ..route }.go(),
                None => Route { project: id, page: Page::Home }.go(),
            }
            Ok(())
        });
    };
    let value = Signal::derive(move || projects.get(route.get().project).saver.key());
    let has_work = Memo::new(move |_| {
        route.get().project == ProjectId::Own
            && !matches!(own.saver.status.get(), SaveStatus::Nothing | SaveStatus::Locked)
    });
    let copy = move || {
        has_work.get().then(|| {
            let words = move || hint(copy_in_words(own.saver.copy.get()));
            let save = button(Button::Link, t!("save-project"), move || projects.export(own));
            group("file-copy", vec![words.into_any(), save])
        })
    };
    view! { <div class="project"><Select label=t!("project") options value on_change=switch />{copy}</div> }.into_any()
}

/// The question of how to keep new work, or why it is not being kept.
pub fn storage_notices(projects: Projects, project: Project) -> AnyView {
    let saver = project.saver;
    // A retry passes through `Saving`, which must not wipe a half-typed passphrase.
    let settled = Memo::new(move |last: Option<&SaveStatus>| match saver.status.get() {
        SaveStatus::Saving => last.cloned().unwrap_or(SaveStatus::Saving),
        SaveStatus::Saved(_) => SaveStatus::Nothing,
        status => status,
    });
    let notice = move || {
        let as_new = || button(Button::Plain, t!("keep-as-new"), move || projects.keep_as_new());
        let (text, action) = match settled.get() {
            SaveStatus::Unasked => {
                return untrack(|| keeping::question(projects, project, Callback::new(|()| ())));
            }
            SaveStatus::Failed => (
                t!("storage-failed"),
                Some(button(Button::Plain, t!("try-again"), move || saver.retry())),
            ),
            SaveStatus::Conflict => {
                (t!("storage-conflict"), (project.id == ProjectId::Own).then(as_new))
            }
            SaveStatus::Unreadable(problem) => {
                (problem.to_string(), (project.id == ProjectId::Own).then(as_new))
            }
            _ => return ().into_any(),
        };
        let save = button(Button::Download, t!("save-project"), move || projects.export(project));
        banner(
            Tone::Warning,
            t!("storage-warning"),
            text,
            [save].into_iter().chain(action).collect(),
        )
    };
    notice.into_any()
}
