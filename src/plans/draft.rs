//! The draft: the chosen sections as one plan, to edit, print and save as a Word file.

use super::plan_editor::{document, heading_fields, sections_editor};
use super::{Desk, Tab};
use crate::widgets::{Button, button, download_button};
use engine::plans::files::Export;
use engine::plans::present::default_name;
use engine::plans::{Plan, Section};
use engine::t;
use leptos::prelude::*;

impl Desk {
    /// An edited section no longer counts as its source, so unticking the source cannot remove the edits.
    pub(super) fn is_drafted(self, section: &Section) -> bool {
        self.draft.read().sections.contains(section)
    }

    /// A new section goes among those of its topic, in the order of a plan.
    pub(super) fn set_drafted(self, sections: &[Section], is_template: bool, is_wanted: bool) {
        let ontology = self.ontology.get_untracked();
        let order = |section: &Section| ontology.topics.find(&section.topic).unwrap_or(u16::MAX);
        let mut draft = self.draft.write();
        if !is_wanted {
            return draft.sections.retain(|section| !sections.contains(section));
        }
        if draft.name.is_empty() {
            draft.name =
                t!("draft-name", event = default_name(&ontology, &self.event.read_untracked()));
        }
        if is_template && !std::mem::replace(&mut draft.is_template, true) {
            draft.summary =
                [draft.summary.as_str(), &t!("draft-notice")].join("\n").trim().to_owned();
        }
        for section in sections {
            if !draft.sections.contains(section) {
                let place = draft
                    .sections
                    .iter()
                    .position(|other| order(other) > order(section))
                    .unwrap_or(draft.sections.len());
                draft.sections.insert(place, section.clone());
            }
        }
    }
}

pub fn tab(desk: Desk) -> AnyView {
    let is_empty = Memo::new(move |_| desk.draft.read().sections.is_empty());
    (move || {
        desk.replaced.track();
        if is_empty.get() {
            return view! {
                <section class="card">
                    <h2>{t!("draft-empty-title")}</h2>
                    <p>{t!("draft-empty-text")}</p>
                    <div class="actions"><a class="button primary" href=Tab::Recommend.route(desk.id).href()>{t!("draft-choose")}</a></div>
                </section>
            }
            .into_any();
        }
        untrack(|| editor(desk))
    })
    .into_any()
}

fn editor(desk: Desk) -> AnyView {
    let draft = desk.draft;
    let remove = Callback::new(move |place: usize| {
        let mut changed = draft.get_untracked();
        let removed = changed.sections.remove(place);
        desk.replace(t!("deleted-item", name = removed.title), draft, changed);
    });
    let save = move || {
        desk.export(
            t!("document-file", name = &draft.read_untracked().name),
            Export::Document(draft.get_untracked()),
        )
    };
    view! {
        <div class="on-screen editor">
            <section class="card">
                <div class="actions">
                    {download_button(t!("save-word"), save)}
                    {button(Button::Plain, t!("print"), || drop(window().print()))}
                    {button(Button::Plain, t!("draft-to-library"), move || desk.edit_plan(draft.get_untracked(), false))}
                    {button(Button::Plain, t!("clear-draft"), move || desk.replace(t!("draft-cleared"), draft, Plan::default()))}
                </div>
                {heading_fields(draft)}
            </section>
            {sections_editor(desk, draft, false, Some(remove))}
        </div>
        <article class="on-paper">{move || view! { <h2>{draft.read().name.clone()}</h2>{document(&draft.read())} }}</article>
    }
    .into_any()
}
