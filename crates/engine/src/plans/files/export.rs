//! Writes the event base, the library, the ontology or a draft as a file that can be read back.

use super::docx::write_docx;
use super::events::Destination;
use super::plans::plans_sheet;
use super::uses::write_use_list;
use crate::job::{Context, Job};
use crate::plans::base::{Event, Fact, Role};
use crate::plans::library::Plan;
use crate::plans::ontology::{HAZARD, Ontology, Sheets};
use crate::table::{Format, OutputCell, OutputSheet, write};
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub enum Export {
    /// With no events, it is a template to fill in.
    Events(Vec<Arc<Event>>, Format),
    Plans(Vec<Arc<Plan>>, Format),
    Ontology,
    Document(Plan),
}

#[derive(Serialize, Deserialize)]
pub struct ExportPlans {
    pub what: Export,
    pub sheets: Option<Sheets>,
}

impl Job for ExportPlans {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        let bytes = match self.what {
            Export::Events(events, format) => {
                let help = OutputSheet::of_lines(
                    t!("sheet-help"),
                    t!("events-help").lines().map(String::from),
                );
                let sheets =
                    [events_sheet(&events, &*Ontology::own_or_bundled(self.sheets)?), help];
                write(&sheets[..if events.is_empty() { 2 } else { 1 }], format)
            }
            Export::Plans(plans, format) => write(&[plans_sheet(&plans)], format),
            Export::Ontology => self.sheets.unwrap_or_else(Sheets::bundled).to_workbook(),
            Export::Document(plan) => write_docx(&plan),
        };
        bytes.map(ByteBuf::from)
    }
}

fn events_sheet(events: &[Arc<Event>], ontology: &Ontology) -> OutputSheet {
    let mut keys: BTreeSet<&str> =
        events.iter().flat_map(|event| event.facts.keys()).map(String::as_str).collect();
    if events.is_empty() {
        keys.extend(
            ontology
                .key_facts(None)
                .into_iter()
                .map(|fact| ontology.properties[fact].id.as_str())
                .chain([HAZARD]),
        );
    }
    let known = ontology
        .properties
        .iter()
        .enumerate()
        .filter(|(_, property)| keys.remove(property.id.as_str()));
    // Two properties of an edited ontology may share a label, but never an id.
    let header_of = |(number, property): (usize, &crate::plans::ontology::Property)| {
        let title =
            Some(property.title()).filter(|title| ontology.find_property(title) == Some(number));
        (property.id.clone(), title.unwrap_or_else(|| property.id.clone()))
    };
    let mut facts: Vec<(String, String)> = known.map(header_of).collect();
    facts.extend(keys.into_iter().map(|key| {
        // An own property must not be read back as something else.
        let is_taken = Destination::of_header(key, ontology).is_some();
        (key.to_owned(), if is_taken { t!("own-property", name = key) } else { key.to_owned() })
    }));
    let row = |event: &Arc<Event>| {
        let uses = [Role::Used, Role::Referenced].map(|role| write_use_list(event, role));
        let texts =
            [&event.id, &event.name, &event.date, &event.place, &event.report, &uses[0], &uses[1]];
        let facts = facts.iter().map(|(key, _)| match event.facts.get(key) {
            None => OutputCell::Empty,
            Some(Fact::Number(value)) => OutputCell::Number(*value),
            Some(Fact::Text(text)) => text.into(),
        });
        let mut cells: Vec<_> = texts.into_iter().map(OutputCell::from).chain(facts).collect();
        cells[2] = OutputCell::Date(event.date.clone());
        cells
    };
    let fixed = Destination::FIXED
        .into_iter()
        .filter(|fixed| fixed.0.is_exclusive())
        .map(|fixed| fixed.1.to_owned());
    OutputSheet {
        name: t!("sheet-events"),
        header: fixed.chain(facts.iter().map(|(_, header)| header.clone())).collect(),
        rows: events.iter().map(row).collect(),
    }
}
