//! The Projects page.

use super::shelf::Entry;
use super::status::{copy_in_words, status_in_words};
use super::{Project, ProjectId, Projects, keeping, unlock_card, workbook_button};
use crate::browser::{attempt, save_own_copy};
use crate::shell::plain_head;
use crate::storage::SaveStatus;
use crate::widgets::{
    Button, FileDrop, TextField, Tone, banner, button, card, download_button, group, hint,
    labelled_link, plain_table, undo_banner,
};
use engine::t;
use engine::words::shorten;
use leptos::prelude::*;

const LONGEST_NAME: usize = 80;

pub fn page(projects: Projects) -> AnyView {
    wasm_bindgen_futures::spawn_local(projects.refresh());
    let own = projects.get(ProjectId::Own);
    let undo = move || {
        let title = t!("deleted-item", name = &projects.deleted.read().last()?.name);
        let undo = move || projects.attempt(projects.undo_delete());
        Some(undo_banner(title, undo, move || projects.deleted.write().clear()))
    };
    let open = match own.saver.status.get_untracked() {
        SaveStatus::Locked => unlock_card(projects, own),
        _ => open_card(projects, own),
    };
    let import = view! {
        <FileDrop title=t!("open-project") hint=t!("open-project-hint") is_slim=true takes_cells=false is_busy=projects.is_busy on_files=move |mut files| projects.import(files.remove(0)) />
    };
    let new = button(Button::Plain, t!("new-project"), move || projects.create());
    let list = vec![(move || table(projects)).into_any(), group("actions", vec![new])];
    let copy = download_button(t!("save-own-copy"), move || {
        attempt(projects.problem, async { save_own_copy() })
    });
    vec![
        plain_head(t!("projects")),
        undo.into_any(),
        open,
        group("pair", vec![card(t!("all-projects"), String::new(), list), import.into_any()]),
        group(
            "pair",
            vec![
                card(t!("own-copy-title"), t!("own-copy-hint"), group("actions", vec![copy])),
                erase_card(projects),
            ],
        ),
    ]
    .into_any()
}

fn open_card(projects: Projects, project: Project) -> AnyView {
    let saver = project.saver;
    let rename = move |name: String| match name.trim() {
        "" => Err(t!("name-needed")),
        name => {
            saver.rename(shorten(name, LONGEST_NAME));
            Ok(())
        }
    };
    let name = view! { <TextField label=t!("project-name") value=Signal::derive(move || project.name()) on_change=rename /> };
    let is_changing = RwSignal::new(false);
    let is_stuck =
        Memo::new(move |_| matches!(saver.status.get(), SaveStatus::Failed | SaveStatus::Conflict));
    let kept = move || {
        // While a write fails, storage may not be as the user chose.
        let words = saver
            .keeping
            .read()
            .as_ref()
            .filter(|_| !is_stuck.get())
            .map(keeping::keeping_in_words)?;
        let change =
            button(Button::Link, t!("change-keeping"), move || is_changing.update(|is| *is = !*is));
        Some(group("beside", vec![hint(words), change]))
    };
    let actions = vec![
        button(Button::Primary, t!("save-project"), move || projects.export(project)),
        button(Button::Plain, t!("duplicate"), move || projects.duplicate()),
        workbook_button(projects, project),
    ];
    let copy = move || hint(t!("project-file-about", copy = copy_in_words(saver.copy.get())));
    let parts = vec![
        group("field-row wide", vec![name.into_any()]),
        kept.into_any(),
        copy.into_any(),
        group("actions", actions),
    ];
    let question = move || {
        let close = Callback::new(move |()| _ = is_changing.try_set(false));
        is_changing.get().then(|| untrack(|| keeping::question(projects, project, close)))
    };
    (card(t!("this-project"), String::new(), parts), question).into_any()
}

fn table(projects: Projects) -> AnyView {
    let open_key = projects.get(ProjectId::Own).saver.key();
    let row = |entry: Entry| {
        let (name, key, status) =
            (entry.name.clone(), entry.key.clone(), status_in_words(&entry.status));
        let open = match key == open_key {
            true => t!("is-open").into_any(),
            false => labelled_link(t!("open"), t!("open-item", name = &name), move || {
                let key = key.clone();
                projects.attempt(async move {
                    projects.open(&key).await;
                    Ok(())
                });
            }),
        };
        let delete = move || projects.attempt(projects.delete(entry.clone()));
        let delete = labelled_link(t!("delete"), t!("delete-item", name = &name), delete);
        vec![name.into_any(), status.into_any(), group("row-actions", vec![open, delete])]
    };
    let columns =
        [t!("column-name"), t!("in-browser"), t!("column-actions")].map(|title| (title, false));
    let rows = projects.entries().into_iter().map(row).collect();
    group("wrapping", vec![plain_table(t!("all-projects"), columns.to_vec(), rows)])
}

fn erase_card(projects: Projects) -> AnyView {
    let is_asking = RwSignal::new(false);
    let question = move || {
        is_asking.get().then(|| {
            let actions = vec![
                button(Button::Plain, t!("erase-confirm"), move || {
                    projects.attempt(projects.erase_everything())
                }),
                button(Button::Plain, t!("cancel"), move || is_asking.set(false)),
            ];
            banner(Tone::Error, t!("erase-question"), t!("erase-warning"), actions)
        })
    };
    let ask = button(Button::Plain, t!("erase"), move || is_asking.set(true));
    card(t!("erase-title"), t!("erase-hint"), (group("actions", vec![ask]), question))
}
