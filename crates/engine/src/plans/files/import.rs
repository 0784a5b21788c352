//! The jobs that read a user's file. They change nothing: the page takes what they give, or not.

use super::events::{Destination, Mapping, check_ids, guess_mapping, read_events};
use super::plans::read_plans;
use super::uses::{add_uses, read_uses};
use super::{MOST_EVENTS, MOST_FACTS};
use crate::job::{Context, Job};
use crate::plans::base::{Base, Event};
use crate::plans::library::{Plan, templates_in_any_language};
use crate::plans::ontology::{Ontology, Sheets};
use crate::table::{File, ReadOptions, Table, TableSummary, fold};
use crate::{Notice, Problem, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a table holds, by its headers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Content {
    Events,
    Uses,
    Plans,
}

#[derive(Serialize, Deserialize)]
pub struct Import {
    pub file: File,
    pub options: ReadOptions,
    /// The user's choices so far. Other columns are guessed.
    pub mapping: Mapping,
    pub sheets: Option<Sheets>,
    pub base: Base,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub table: TableSummary,
    pub content: Content,
    pub mapping: Mapping,
    /// The base with the file in it, or what stands in the way.
    pub merged: Result<Base>,
    pub notes: Vec<Notice>,
}

impl Job for Import {
    type Output = Imported;

    async fn run(self, _: &Context<'_>) -> Result<Imported> {
        let (table, ontology) =
            (Table::read(&self.file, &self.options)?, Ontology::own_or_bundled(self.sheets)?);
        let (mut notes, mut base, mut mapping) = (table.notes.clone(), self.base, Mapping::new());
        let content = match ["plan_id", "event_id"].map(|name| table.column(name).is_ok()) {
            [true, true] => Content::Uses,
            [true, false] => Content::Plans,
            _ => Content::Events,
        };
        let merged = match content {
            Content::Events => {
                mapping = guess_mapping(&table, &ontology, self.mapping, &mut notes);
                merge_events(&mut base, &table, &mapping, &ontology, &mut notes)
            }
            Content::Uses => read_uses(&table).and_then(|uses| {
                let mut events: Vec<Event> =
                    base.events.iter().map(|event| Event::clone(event)).collect();
                if events.is_empty() {
                    return Err(Problem::UsesBeforeEvents);
                }
                add_uses(&mut events, uses, &mut notes);
                base.put_events(events);
                Ok(())
            }),
            Content::Plans => read_plans(&table, &ontology).map(|plans| {
                plans.into_iter().for_each(|plan| merge_plan(&mut base, plan));
            }),
        };
        let merged = merged
            .map(|()| adopt_named_plans(base))
            .map_err(|problem| problem.in_file(&self.file.name));
        Ok(Imported { table: TableSummary::of(&table), content, mapping, merged, notes })
    }
}

/// A file's empty cell or missing column takes nothing away from an event that is already known.
fn merge_events(
    base: &mut Base,
    table: &Table,
    mapping: &Mapping,
    ontology: &Ontology,
    notes: &mut Vec<Notice>,
) -> Result<()> {
    if let Some((name, _)) =
        mapping.iter().find(|(_, destination)| **destination == Destination::Id)
    {
        check_ids(table, table.column(name)?)?;
    }
    let known: BTreeMap<String, &Event> =
        base.events.iter().map(|event| (fold(&event.id), &**event)).collect();
    let mut events = read_events(table, mapping, ontology, notes)?;
    let mut updated = 0;
    for event in &mut events {
        let Some(&old) = known.get(&fold(&event.id)) else { continue };
        let new = std::mem::replace(event, old.clone());
        let texts = [
            (&mut event.name, new.name),
            (&mut event.date, new.date),
            (&mut event.place, new.place),
            (&mut event.report, new.report),
        ];
        texts.into_iter().filter(|(_, new)| !new.is_empty()).for_each(|(old, new)| *old = new);
        event.facts.extend(new.facts);
        new.uses.into_iter().for_each(|record| event.record(record));
        updated += 1;
    }
    if updated > 0 {
        notes.push(Notice::EventsUpdated { count: updated });
    }
    base.put_events(events);
    if base.events.len() > MOST_EVENTS {
        return Err(Problem::TooManyRows { limit: MOST_EVENTS });
    }
    if base.events.iter().map(|event| event.facts.len()).sum::<usize>() > MOST_FACTS {
        return Err(Problem::TooManyFacts { limit: MOST_FACTS });
    }
    Ok(())
}

fn merge_plan(base: &mut Base, plan: Plan) {
    let is_template = |template: &Plan| *template == Plan { is_template: true, ..plan.clone() };
    let is_name_only = plan == Plan { name: plan.name.clone(), ..Plan::named(&plan.id) };
    if templates_in_any_language().any(|template| is_template(template)) {
        base.deleted_templates.remove(&plan.id);
    } else if let Some(old) = base.plans.iter().find(|old| is_name_only && old.id == plan.id) {
        base.put_plan(Plan { name: plan.name, ..Plan::clone(old) });
    } else {
        base.put_plan(plan);
    }
}

/// A record may name a plan by its name. One that names no known plan adds it to the library.
fn adopt_named_plans(mut base: Base) -> Base {
    let library = base.library();
    let others =
        templates_in_any_language().filter(|plan| !base.deleted_templates.contains(&plan.id));
    let names = others
        .cloned()
        .chain(library.iter().rev().cloned())
        .map(|plan| (fold(&plan.name), plan.id.clone()));
    let mut ids: BTreeMap<String, String> =
        names.chain(library.iter().map(|plan| (fold(&plan.id), plan.id.clone()))).collect();
    for event in &mut base.events {
        let mut uses = event.uses.clone();
        for record in &mut uses {
            let adopt = || {
                // A semicolon parts the plans of an exported event.
                let plan = Plan {
                    name: record.plan.clone(),
                    ..Plan::named(&record.plan.replace([';', '；', '\n'], ","))
                };
                let id = plan.id.clone();
                if !base.deleted_templates.contains(&id) {
                    base.plans.push(plan.into());
                }
                id
            };
            record.plan = ids.entry(fold(&record.plan)).or_insert_with(adopt).clone();
        }
        if uses != event.uses {
            let event = Arc::make_mut(event);
            event.uses.clear();
            uses.into_iter().for_each(|record| event.record(record));
        }
    }
    base
}

#[derive(Serialize, Deserialize)]
pub struct ImportOntology(pub File);

impl Job for ImportOntology {
    type Output = Arc<Ontology>;

    async fn run(self, _: &Context<'_>) -> Result<Self::Output> {
        Ontology::from_workbook(&self.0)
    }
}
