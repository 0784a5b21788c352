//! The plan library: the office's own plans, and the templates.

use super::import::staged_or;
use super::plan_editor::{document, heading_fields, sections_editor, tag_fields};
use super::{Desk, Tab, template_tag};
use crate::widgets::{
    Banner, Button, DataTable, FileDrop, LiveField, SortKey, TableColumn, Tone, button,
    download_button, search_field,
};
use engine::plans::Plan;
use engine::plans::files::{Export, plan_from_text};
use engine::plans::present::tags_in_words;
use engine::t;
use engine::table::{Format, fold};
use engine::words::shorten;
use leptos::prelude::*;
use std::sync::Arc;

impl Desk {
    /// Plans take turns in the editor. `is_suggested` says that Seawall chose the tags.
    pub(super) fn edit_plan(self, plan: Plan, is_suggested: bool) {
        self.edited_plans.write().push((plan, is_suggested));
        self.go(Tab::Library);
    }
}

/// New files and pasted text go to `own`, the user's own project, whichever project is shown.
pub fn tab(desk: Desk, own: Desk) -> AnyView {
    let (query, closed) = (RwSignal::new(String::new()), Trigger::new());
    let is_editing = Memo::new(move |_| !desk.edited_plans.read().is_empty());
    staged_or(desk, move || {
        (move || {
            is_editing.with(|_| ());
            closed.track();
            let first = desk.edited_plans.read_untracked().first().cloned();
            untrack(|| {
                first.map_or_else(
                    || browse(desk, own, query),
                    |(plan, is_suggested)| editor(desk, plan, is_suggested, closed),
                )
            })
        })
        .into_any()
    })
}

fn editor(desk: Desk, initial: Plan, is_suggested: bool, closed: Trigger) -> AnyView {
    let title = if initial.name.is_empty() {
        t!("new-plan")
    } else {
        t!("edit-title", name = &initial.name)
    };
    let plan = RwSignal::new(initial);
    Effect::watch(
        move || plan.get(),
        move |plan, _, _| {
            desk.edited_plans.update_untracked(|edited| {
                edited.iter_mut().take(1).for_each(|first| first.0 = plan.clone())
            })
        },
        false,
    );
    let close = move || {
        desk.edited_plans.write().remove(0);
        desk.problem.set(None);
        closed.notify();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let save = move || {
        let plan = plan.get_untracked().into_own();
        match plan.check_triggers(&desk.ontology.get_untracked()) {
            Ok(()) => {
                desk.change_base(t!("saved-item", name = &plan.name), |base| base.put_plan(plan));
                close();
            }
            Err(problem) => desk.problem.set(Some(problem)),
        }
    };
    let actions = move || {
        let (yes, no) = if is_suggested {
            (t!("confirm-plan"), t!("skip-plan"))
        } else {
            (t!("save-plan"), t!("cancel"))
        };
        view! { <div class="actions">{button(Button::Primary, yes, save)}{button(Button::Plain, no, close)}</div> }
    };
    let waiting =
        move || t!("confirm-tags-text", waiting = desk.edited_plans.read().len().saturating_sub(1));
    view! {
        <div class="editor">
            <div class="card-head"><h2>{title}</h2>{actions()}</div>
            {is_suggested.then(|| view! { <Banner tone=Tone::Info title=t!("confirm-tags-title")><p>{waiting}</p></Banner> })}
            <section class="card">{heading_fields(plan)}{tag_fields(desk, plan)}</section>
            {sections_editor(desk, plan, true, None)}
            {actions()}
        </div>
    }
    .into_any()
}

fn browse(desk: Desk, own: Desk, query: RwSignal<String>) -> AnyView {
    let pasted = StoredValue::new(String::new());
    let read_pasted =
        move || match plan_from_text(&pasted.read_value(), &own.ontology.get_untracked()) {
            Ok(plan) => own.edit_plan(plan, true),
            Err(problem) => desk.problem.set(Some(problem)),
        };
    let export = move |format: Format| {
        desk.export(
            t!("library-file", extension = format.extension()),
            Export::Plans(desk.base.read_untracked().library(), format),
        )
    };
    let restore = move || {
        let count = desk.base.read().deleted_templates.len();
        let restore = move || {
            desk.change_base(t!("templates-restored"), |base| base.deleted_templates.clear())
        };
        (count > 0).then(|| button(Button::Plain, t!("restore-templates", count = count), restore))
    };
    view! {
        <div class="pair">
            <FileDrop title=t!("plans-drop-title") hint=t!("plans-drop-hint") takes_many=true is_slim=true is_busy=own.inbox.is_reading on_files=move |files| own.take_files(files) />
            <section class="card">
                <LiveField label=t!("paste-plan") initial=String::new() lines=3 on_input=Callback::new(move |text: String| pasted.set_value(text)) />
                <div class="actions">
                    {button(Button::Plain, t!("read-pasted"), read_pasted)}
                    {button(Button::Plain, t!("write-plan"), move || desk.edit_plan(Plan::default(), false))}
                </div>
            </section>
        </div>
        <div class="card-head">
            <div class="field-row grows">{search_field(t!("search-plans"), query)}</div>
            <div class="actions">
                {restore}
                {download_button(t!("export-excel"), move || export(Format::Excel))}
                {download_button(t!("export-csv"), move || export(Format::Csv))}
            </div>
        </div>
        {move || shelf(desk, query)}
    }
    .into_any()
}

fn shelf(desk: Desk, query: RwSignal<String>) -> AnyView {
    let plans = StoredValue::new(desk.base.read().library());
    let (plan, rows) =
        (move |row: usize| Arc::clone(&plans.read_value()[row]), plans.read_value().len());
    let kept = Memo::new(move |_| {
        let words = fold(&query.get());
        let has = |plan: &Plan, word: &str| {
            let sections = plan.sections.iter().flat_map(|section| [&section.title, &section.text]);
            [&plan.name, &plan.summary]
                .into_iter()
                .chain(&plan.hazards)
                .chain(sections)
                .any(|text| text.to_lowercase().contains(word))
        };
        plans
            .read_value()
            .iter()
            .map(|plan| words.split(' ').all(|word| has(plan, word)))
            .collect::<Vec<_>>()
    });
    let columns = vec![
        TableColumn::new(
            t!("column-plan"),
            move |row| view! { <button class="link name">{shorten(&plan(row).name, 80)}</button> },
        )
        .sorted_by(move |row| SortKey::Text(plan(row).name.to_lowercase()))
        .class("wraps"),
        TableColumn::new(t!("column-source"), move |row| {
            if plan(row).is_template { t!("source-template") } else { t!("source-own") }
        })
        .sorted_by(move |row| SortKey::Number(plan(row).is_template.into()))
        .class("hint"),
    ];
    let selected = RwSignal::new(None);
    view! {
        <div class="shelf">
            <section class="card"><DataTable label=t!("plans-tab-library") columns rows kept selected page_rows=15 /></section>
            {move || selected.get().map(|row| viewer(desk, plan(row)))}
        </div>
    }
    .into_any()
}

fn viewer(desk: Desk, shown: Arc<Plan>) -> AnyView {
    let plan = StoredValue::new(Plan::clone(&shown));
    let delete = move || {
        desk.change_base(t!("deleted-item", name = &plan.read_value().name), |base| {
            base.delete_plan(&plan.read_value().id)
        })
    };
    let save = move || {
        desk.export(
            t!("document-file", name = &plan.read_value().name),
            Export::Document(plan.get_value().with_notice()),
        )
    };
    view! {
        <article class="card">
            <h2>{shown.name.clone()}{template_tag(&shown)}</h2>
            <p class="hint">{tags_in_words(&desk.ontology.get(), &shown)}</p>
            <div class="actions">
                {button(Button::Plain, if shown.is_template { t!("adapt-template") } else { t!("edit") }, move || desk.edit_plan(plan.get_value(), false))}
                {download_button(t!("save-word"), save)}
                {button(Button::Plain, t!("delete"), delete)}
            </div>
            {document(&shown.with_notice())}
        </article>
    }
    .into_any()
}
