//! The event base: browse, search, add, edit, delete, import and export.

use super::event_editor::editor;
use super::import::staged_or;
use super::{Desk, Tab};
use crate::widgets::{
    Button, DataTable, FileDrop, SortKey, TableColumn, button, download_button, search_field,
};
use engine::plans::Event;
use engine::plans::files::Export;
use engine::plans::present::hazard_name;
use engine::t;
use engine::table::{Format, fold};
use engine::words::shorten;
use leptos::prelude::*;
use std::sync::Arc;

/// Files go to `own`, the user's own project, whichever project is shown.
pub fn tab(desk: Desk, own: Desk) -> AnyView {
    let query = RwSignal::new(String::new());
    staged_or(desk, move || {
        (move || {
            let edited = desk.edited_event.get();
            untrack(|| {
                edited.map_or_else(
                    || browse(desk, own, query),
                    |(event, is_present)| editor(desk, event, is_present),
                )
            })
        })
        .into_any()
    })
}

fn browse(desk: Desk, own: Desk, query: RwSignal<String>) -> AnyView {
    let export =
        move |name: String, events, format| desk.export(name, Export::Events(events, format));
    let export_all = move |format: Format| {
        export(
            t!("events-file", extension = format.extension()),
            desk.base.read_untracked().events.clone(),
            format,
        )
    };
    let has_events = Memo::new(move |_| !desk.base.read().events.is_empty());
    view! {
        <div class="pair">
            <FileDrop title=t!("events-drop-title") hint=t!("drop-hint") takes_many=true is_slim=true is_busy=own.inbox.is_reading on_files=move |files| own.take_files(files) />
            <section class="card">
                <h2>{t!("events-shape-title")}</h2>
                <p>{t!("events-shape-text")}</p>
                <div class="actions">
                    {button(Button::Plain, t!("add-event"), move || desk.edit_event(Event::default(), false))}
                    {download_button(t!("download-template"), move || export(t!("events-template-file"), Vec::new(), Format::Excel))}
                </div>
            </section>
        </div>
        <Show when=move || has_events.get()>
            <section class="card">
                <div class="card-head">
                    <h2>{move || t!("events-title", count = desk.base.read().events.len())}</h2>
                    <div class="actions">
                        {download_button(t!("export-excel"), move || export_all(Format::Excel))}
                        {download_button(t!("export-csv"), move || export_all(Format::Csv))}
                        {button(Button::Plain, t!("delete-all"), move || desk.change_base(t!("deleted-all-events"), |base| base.events.clear()))}
                    </div>
                </div>
                <div class="field-row">{search_field(t!("search-events"), query)}</div>
                {move || table(desk, query)}
            </section>
        </Show>
    }
    .into_any()
}

fn table(desk: Desk, query: RwSignal<String>) -> AnyView {
    let (base, ontology) =
        (StoredValue::new(desk.base.get()), StoredValue::new(desk.ontology.get()));
    let event = move |row: usize| Arc::clone(&base.read_value().events[row]);
    let hazard = move |row: usize| hazard_name(&ontology.read_value(), &event(row));
    let rows = base.read_value().events.len();
    let texts = Memo::new(move |_| {
        let text = |row| {
            [
                &event(row).id,
                &event(row).name,
                &event(row).date,
                &event(row).place,
                &event(row).report,
                &hazard(row),
            ]
            .map(String::as_str)
            .join(" ")
        };
        (0..rows).map(|row| fold(&text(row))).collect::<Vec<_>>()
    });
    let kept = Memo::new(move |_| match fold(&query.get()).as_str() {
        "" => vec![true; rows],
        words => texts
            .read()
            .iter()
            .map(|text| words.split(' ').all(|word| text.contains(word)))
            .collect(),
    });
    let text_column = |title: String, text: Arc<dyn Fn(usize) -> String + Send + Sync>| {
        let shown = Arc::clone(&text);
        let key = move |row| {
            Some(text(row))
                .filter(|text| !text.is_empty())
                .map_or(SortKey::Missing, |text| SortKey::Text(text.to_lowercase()))
        };
        TableColumn::new(title, move |row| shorten(&shown(row), 60)).sorted_by(key)
    };
    let count_column = |title: String, count: fn(&Event) -> usize| {
        let column = TableColumn::new(title, move |row| count(&event(row))).class("number");
        column.sorted_by(move |row| SortKey::Number(count(&event(row)) as i64)).falls_first(true)
    };
    let actions = move |row: usize| {
        let reuse = move || {
            let facts = Event {
                id: String::new(),
                name: String::new(),
                date: String::new(),
                uses: Vec::new(),
                ..Event::clone(&event(row))
            };
            desk.replace(t!("event-copied", name = event(row).title()), desk.event, facts);
            desk.go(Tab::Recommend);
        };
        let delete = move || {
            desk.change_base(t!("deleted-item", name = event(row).title()), |base| {
                drop(base.events.remove(row))
            })
        };
        view! {
            <div class="row-actions">
                {button(Button::Link, t!("edit"), move || desk.edit_event(Event::clone(&event(row)), false))}
                {button(Button::Link, t!("find-similar"), reuse)}
                {button(Button::Link, t!("delete"), delete)}
            </div>
        }
    };
    let columns = vec![
        text_column(t!("column-past"), Arc::new(move |row| event(row).title().to_owned()))
            .class("wraps"),
        text_column(t!("event-date"), Arc::new(move |row| event(row).date.clone()))
            .falls_first(true),
        text_column(t!("column-hazard"), Arc::new(hazard)),
        text_column(t!("event-place"), Arc::new(move |row| event(row).place.clone())),
        count_column(t!("column-facts"), |event| event.facts.len()),
        count_column(t!("plans"), |event| event.uses.len()),
        TableColumn::new(t!("column-actions"), actions),
    ];
    view! { <DataTable label=t!("plans-tab-events") columns rows kept sorted_by=1 /> }.into_any()
}
