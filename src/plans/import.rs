//! Files on their way in. A table is shown, with what its columns will become, before it changes anything.

use super::{Desk, Tab};
use crate::browser::{attempt, has_extension, read_file};
use crate::widgets::{
    Banner, Button, DataTable, Select, TableColumn, Tone, button, notes_list, preview, questions,
    table_position,
};
use crate::workers::run_quick;
use engine::plans::Base;
use engine::plans::files::{Content, Destination, Import, Imported, Mapping, ReadDocuments};
use engine::table::{File, ReadOptions};
use engine::words::{describe, number};
use engine::{Problem, Result, t};
use leptos::prelude::*;
use std::sync::Arc;

pub struct Staged {
    file: Arc<File>,
    options: ReadOptions,
    /// The base that it was merged with.
    base: Arc<Base>,
    imported: Imported,
}

#[derive(Clone, Copy, Default)]
pub struct Inbox {
    pub staged: RwSignal<Option<Arc<Staged>>>,
    pub is_reading: RwSignal<bool>,
    /// Tables that came together with the staged one, the next one last.
    waiting: StoredValue<Vec<web_sys::File>, LocalStorage>,
}

impl Desk {
    /// Word files become plans, and anything else is taken for a table.
    pub(super) fn take_files(self, files: Vec<web_sys::File>) {
        let is_document = |file: &web_sys::File| {
            has_extension(file, &["docx", "docm", "doc", "odt", "pdf", "rtf", "wps"])
        };
        let (documents, mut tables): (Vec<_>, Vec<_>) = files.into_iter().partition(is_document);
        // Records of use need their events, and those are usually named for what they are.
        tables.sort_by_key(|file| {
            !["use", "使用"].iter().any(|word| file.name().to_lowercase().contains(word))
        });
        let is_in_library = crate::route::Route::current() == Some(Tab::Library.route(self.id));
        self.go(if tables.is_empty() || is_in_library { Tab::Library } else { Tab::Events });
        self.inbox.waiting.set_value(tables);
        self.read(async move {
            let outcome = self.read_documents(documents).await;
            self.stage_next().await.and(outcome)
        });
    }

    fn read(self, action: impl Future<Output = Result<()>> + 'static) {
        self.inbox.is_reading.set(true);
        attempt(self.problem, async move {
            let outcome = action.await;
            self.inbox.is_reading.set(false);
            outcome
        });
    }

    async fn read_documents(self, chosen: Vec<web_sys::File>) -> Result<()> {
        let (mut problems, mut files) = (Vec::new(), Vec::new());
        for file in &chosen {
            read_file(file)
                .await
                .map_or_else(|problem| problems.push(problem), |file| files.push(file));
        }
        if !files.is_empty() {
            let sheets = self.knowledge.read_untracked().sheets();
            for plan in run_quick(ReadDocuments { files, sheets }).await? {
                plan.map_or_else(
                    |problem| problems.push(problem),
                    |plan| self.edit_plan(plan, true),
                );
            }
        }
        Problem::all(problems)
    }

    async fn stage_next(self) -> Result<()> {
        let next = self.inbox.waiting.write_value().pop();
        let Some(next) = next else { return Ok(()) };
        self.stage(Arc::new(read_file(&next).await?), ReadOptions::default(), Mapping::new()).await
    }

    async fn stage(self, file: Arc<File>, options: ReadOptions, mapping: Mapping) -> Result<()> {
        let knowledge = self.knowledge.get_untracked();
        let (sheets, base) = (knowledge.sheets(), knowledge.base);
        let job = Import {
            file: File::clone(&file),
            options: options.clone(),
            mapping,
            sheets,
            base: Base::clone(&base),
        };
        let imported = run_quick(job).await?;
        self.inbox.staged.set(Some(Arc::new(Staged { file, options, base, imported })));
        Ok(())
    }

    fn restage(self, change: impl FnOnce(&mut ReadOptions, &mut Mapping)) {
        let Some(staged) = self.inbox.staged.get_untracked() else { return };
        let (mut options, mut mapping) = (staged.options.clone(), staged.imported.mapping.clone());
        change(&mut options, &mut mapping);
        self.read(self.stage(Arc::clone(&staged.file), options, mapping));
    }

    fn finish_import(self, is_taken: bool) {
        self.read(async move {
            while let Some(staged) = self.inbox.staged.get_untracked().filter(|_| is_taken) {
                // The base may have been edited on another tab since the file was read.
                if Arc::ptr_eq(&staged.base, &self.base.get_untracked()) {
                    let merged = staged.imported.merged.clone()?;
                    self.change_base(t!("imported", file = &staged.file.name), |base| {
                        *base = merged
                    });
                    break;
                }
                self.stage(
                    Arc::clone(&staged.file),
                    staged.options.clone(),
                    staged.imported.mapping.clone(),
                )
                .await?;
            }
            self.inbox.staged.set(None);
            self.stage_next().await
        });
    }
}

/// The staged table if there is one, and otherwise `rest`.
pub fn staged_or(desk: Desk, rest: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let file = Memo::new(move |_| {
        desk.inbox
            .staged
            .read()
            .as_ref()
            .map(|staged| (Arc::as_ptr(&staged.file).addr(), staged.imported.table.clone()))
    });
    (move || {
        file.with(|_| ());
        untrack(|| desk.inbox.staged.get().map_or_else(&rest, |staged| review(desk, staged)))
    })
    .into_any()
}

fn review(desk: Desk, first: Arc<Staged>) -> AnyView {
    let (table, content, name) =
        (first.imported.table.clone(), first.imported.content, first.file.name.clone());
    let staged =
        Signal::derive(move || desk.inbox.staged.get().unwrap_or_else(|| Arc::clone(&first)));
    let set_options = move |new| desk.restage(|options, _| *options = new);
    let status = move || {
        let Staged { options, imported, .. } = &*staged.get();
        let is_used = |column: &str| {
            imported
                .mapping
                .get(column)
                .is_some_and(|to| matches!(to, Destination::Own | Destination::Property(_)))
        };
        let is_asked = imported
            .table
            .columns
            .iter()
            .any(|column| column.question.is_some() && is_used(&column.name));
        let problem = imported.merged.as_ref().err().filter(|_| !is_asked).map(ToString::to_string);
        view! {
            {questions(&imported.table, options, is_used, set_options)}
            {problem.map(|text| view! { <Banner tone=Tone::Error title=t!("there-is-a-problem")><p>{text}</p></Banner> })}
            {(!imported.notes.is_empty()).then(|| notes_list(&imported.notes))}
        }
    };
    view! {
        <section class="card">
            <h2>{t!("import-title", file = name, rows = table.rows, content = describe("content", &content))}</h2>
            <p class="hint">{t!("import-hint")}</p>
            {status}
            <div class="actions">
                <button class="primary" disabled=move || staged.read().imported.merged.is_err() || desk.inbox.is_reading.get() on:click=move |_| desk.finish_import(true)>{t!("import")}</button>
                {button(Button::Plain, t!("cancel"), move || desk.finish_import(false))}
            </div>
        </section>
        {(content == Content::Events).then(|| mapping_card(desk, staged))}
        <section class="card">
            <h2>{t!("preview")}</h2>
            {preview(&table)}
            {table_position(Signal::stored(table.clone()), Signal::derive(move || staged.read().options.clone()), set_options)}
        </section>
    }
    .into_any()
}

fn mapping_card(desk: Desk, staged: Signal<Arc<Staged>>) -> AnyView {
    let columns = StoredValue::new(staged.read_untracked().imported.table.columns.clone());
    let fixed = Destination::FIXED.map(|(destination, key, _)| {
        (destination.key(), t!(&format!("destination-{}", key.replace('_', "-"))))
    });
    let ontology = desk.ontology.get_untracked();
    let properties = ontology.properties.iter().map(|property| {
        (
            Destination::Property(property.id.clone()).key(),
            t!("name-value", name = property.feature.label(), value = property.title()),
        )
    });
    let options = Signal::stored(fixed.into_iter().chain(properties).collect::<Vec<_>>());
    let choice = move |row: usize| {
        let name = StoredValue::new(columns.read_value()[row].name.clone());
        let value = Memo::new(move |_| {
            staged
                .read()
                .imported
                .mapping
                .get(&*name.read_value())
                .map(Destination::key)
                .unwrap_or_default()
        });
        let choose = move |key: String| {
            let chosen = Destination::from_key(&key);
            desk.restage(|_, mapping| {
                mapping
                    .values_mut()
                    .filter(|other| chosen.is_exclusive() && **other == chosen)
                    .for_each(|other| *other = Destination::Own);
                mapping.insert(name.get_value(), chosen);
            });
        };
        view! { <Select label=t!("destination-of", column = name.get_value()) options value on_change=choose /> }
    };
    let values = move |row: usize| match &columns.read_value()[row] {
        engine::table::ColumnSummary { range: Some((low, high)), .. } => {
            t!("range", low = number(*low), high = number(*high))
        }
        column => engine::words::shorten(&column.examples.join(&t!("list-separator")), 60),
    };
    let shown = vec![
        TableColumn::new(t!("column-use"), move |row| columns.read_value()[row].name.clone()),
        TableColumn::new(t!("column-values"), values).class("hint wraps"),
        TableColumn::new(t!("column-destination"), choice).class("control"),
    ];
    view! {
        <section class="card">
            <h2>{t!("mapping-title")}</h2>
            <p class="hint">{t!("mapping-hint")}</p>
            <DataTable label=t!("mapping-title") columns=shown rows=columns.read_value().len() />
        </section>
    }
    .into_any()
}
