//! A table of events: which column holds what, and reading its rows.

use super::uses::read_use_list;
use super::{MOST_EVENTS, MOST_FACTS};
use crate::plans::base::{Event, Fact, Role};
use crate::plans::ontology::{Kind, Ontology, Property};
use crate::table::{self, Column, Levels, Table, Value, fold, header_key, is_missing_marker};
use crate::words::excerpt;
use crate::{Notice, Problem, Result, t};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Destination {
    Id,
    Name,
    Date,
    Place,
    Report,
    Used,
    Referenced,
    /// A property of its own, under the column's name.
    Own,
    Ignored,
    /// By id.
    Property(String),
}

/// By column name.
pub type Mapping = BTreeMap<String, Destination>;

impl Destination {
    /// Each with its key, which is also its header in an exported file, and its other headers.
    pub const FIXED: [(Self, &str, &[&str]); 9] = [
        (Self::Id, "event_id", &["id", "event", "事件编号", "编号"]),
        (Self::Name, "name", &["title", "eventname", "事件名称", "名称"]),
        (Self::Date, "date", &["startdate", "begindate", "eventdate", "日期", "发生日期"]),
        (Self::Place, "place", &["placename", "district", "location", "地点", "地区"]),
        (
            Self::Report,
            "report",
            &["text", "damagereport", "damagetext", "description", "narrative", "灾情描述", "灾情"],
        ),
        (Self::Used, "plans_used", &["plans", "usedplans", "所用预案"]),
        (Self::Referenced, "plans_referenced", &["referencedplans", "参考预案"]),
        (Self::Own, "own", &[]),
        (Self::Ignored, "ignored", &[]),
    ];

    pub fn key(&self) -> String {
        match self {
            Self::Property(id) => format!("property:{id}"),
            _ => Self::FIXED
                .iter()
                .find(|fixed| fixed.0 == *self)
                .map_or("", |fixed| fixed.1)
                .to_owned(),
        }
    }

    pub fn from_key(key: &str) -> Self {
        let fixed = Self::FIXED.into_iter().find(|fixed| fixed.1 == key).map(|fixed| fixed.0);
        fixed.unwrap_or_else(|| Self::Property(key.trim_start_matches("property:").to_owned()))
    }

    /// What a header names, and whether it is the very name that Seawall writes.
    pub(super) fn of_header(header: &str, ontology: &Ontology) -> Option<(Self, bool)> {
        let key = header_key(header);
        let fixed = Self::FIXED.into_iter().filter(|fixed| fixed.0.is_exclusive()).find_map(
            |(destination, own, others)| {
                let is_exact = header_key(own) == key;
                (is_exact || others.contains(&key.as_str())).then_some((destination, is_exact))
            },
        );
        fixed.or_else(|| {
            let id = &ontology.properties[ontology.find_property(header)?].id;
            Some((Self::Property(id.clone()), header_key(id) == key))
        })
    }

    /// Whether only one column can have it.
    pub fn is_exclusive(&self) -> bool {
        !matches!(self, Self::Own | Self::Ignored)
    }
}

/// Whether the column's values can be those of the property, whatever its header says.
fn suits(column: &Column, property: &Property, table: &Table) -> bool {
    let has_other_unit = table.notes.iter().any(|note| {
        matches!(note, Notice::UnitRemoved { column: name, unit }
            if *name == column.name && !property.unit.is_empty() && header_key(unit) != header_key(&property.unit))
    });
    let is_blank = || column.texts().all(|text| text.is_empty());
    match property.kind {
        Kind::Number(_) => column.kind == table::Kind::Number && !has_other_unit,
        Kind::Text { .. } => column.kind != table::Kind::Number || is_blank(),
        _ => true,
    }
}

/// Completes `mapping` from the headers. The exact name of a destination wins it over another name.
pub fn guess_mapping(
    table: &Table,
    ontology: &Ontology,
    mut mapping: Mapping,
    notes: &mut Vec<Notice>,
) -> Mapping {
    mapping.retain(|name, _| table.columns.iter().any(|column| column.name == *name));
    let open = table.columns.iter().filter(|column| !mapping.contains_key(&column.name));
    let mut named: Vec<_> =
        open.map(|column| (column, Destination::of_header(&column.name, ontology))).collect();
    named.sort_by_key(|(_, guess)| !guess.as_ref().is_some_and(|guess| guess.1));
    let mut taken: BTreeSet<Destination> = mapping.values().cloned().collect();
    for (column, guess) in named {
        let mut guess = guess.map(|(destination, _)| destination);
        if let Some(Destination::Property(id)) = &guess
            && let Some(property) =
                ontology.property(id).filter(|property| !suits(column, property, table))
        {
            notes.push(Notice::NotThatProperty {
                column: column.name.clone(),
                property: property.title(),
            });
            guess = None;
        }
        let otherwise =
            if column.kind == table::Kind::Date { Destination::Date } else { Destination::Own };
        let free = [guess, Some(otherwise)]
            .into_iter()
            .flatten()
            .find(|wanted| !wanted.is_exclusive() || taken.insert(wanted.clone()));
        mapping.insert(column.name.clone(), free.unwrap_or(Destination::Ignored));
    }
    mapping
}

/// The name under which a column's facts are kept, if it holds facts.
pub(crate) fn fact_key(
    column: &str,
    destination: &Destination,
    ontology: &Ontology,
) -> Option<String> {
    match destination {
        Destination::Property(id) => Some(id.clone()),
        Destination::Own if ontology.property(column).is_some() => {
            Some(t!("own-property", name = column))
        }
        Destination::Own => Some(column.to_owned()),
        _ => None,
    }
}

/// An event with no id has an empty one.
pub fn read_events(
    table: &Table,
    mapping: &Mapping,
    ontology: &Ontology,
    notes: &mut Vec<Notice>,
) -> Result<Vec<Event>> {
    if table.lines.len() > MOST_EVENTS {
        return Err(Problem::TooManyRows { limit: MOST_EVENTS });
    }
    let mut events = vec![Event::default(); table.lines.len()];
    let (mut own, mut facts) = (Vec::new(), 0);
    for column in &table.columns {
        let destination = mapping.get(&column.name).unwrap_or(&Destination::Ignored);
        if let Some(key) = fact_key(&column.name, destination, ontology) {
            let property = ontology.property(&key);
            own.extend(property.is_none().then(|| column.name.clone()));
            for (event, fact) in
                events.iter_mut().zip(read_facts(column.settled()?, property, ontology, notes)?)
            {
                facts += usize::from(fact.is_some());
                event.facts.extend(fact.map(|fact| (key.clone(), fact)));
            }
            if facts > MOST_FACTS {
                return Err(Problem::TooManyFacts { limit: MOST_FACTS });
            }
            continue;
        }
        for (row, event) in events.iter_mut().enumerate() {
            let text = || column.free_text(row);
            let uses = |role| read_use_list(&text(), role, &column.name, table.lines[row]);
            match destination {
                Destination::Id => event.id = text(),
                Destination::Name => event.name = text(),
                // A date is only shown, so one that can be read in two ways stays as it was written.
                Destination::Date if column.question.is_some() => {
                    event.date = column.written(row).to_owned()
                }
                Destination::Date => event.date = text(),
                Destination::Place => event.place = text(),
                Destination::Report => event.report = text(),
                Destination::Used => {
                    uses(Role::Used)?.into_iter().for_each(|record| event.record(record))
                }
                Destination::Referenced => {
                    uses(Role::Referenced)?.into_iter().for_each(|record| event.record(record))
                }
                _ => (),
            }
        }
    }
    if !own.is_empty() {
        notes.push(Notice::OwnProperties { columns: own });
    }
    Ok(events)
}

/// Refuses ids that are empty or repeated, since records of use could not tell their events apart.
pub(crate) fn check_ids(table: &Table, column: &Column) -> Result<()> {
    let ids = Levels::new(column.texts(), fold);
    let rows_of = |level: Option<u32>| -> Vec<u32> {
        ids.of_row
            .iter()
            .zip(&table.lines)
            .filter(|(of, _)| **of == level)
            .map(|(_, &line)| line)
            .collect()
    };
    if ids.of_row.contains(&None) {
        return Err(Problem::EmptyCells { column: column.name.clone(), rows: rows_of(None) });
    }
    ids.counts.iter().position(|&count| count > 1).map_or(Ok(()), |level| {
        Err(Problem::RepeatedEvent {
            event: excerpt(&ids.names[level]),
            rows: rows_of(Some(level as u32)),
        })
    })
}

fn read_facts(
    column: &Column,
    property: Option<&Property>,
    ontology: &Ontology,
    notes: &mut Vec<Notice>,
) -> Result<Vec<Option<Fact>>> {
    let rows = 0..column.texts().count();
    let fact = |row: usize| match column.value(row) {
        Value::Missing => None,
        Value::Number(value) => Some(Fact::Number(value)),
        // Among an office's own codes, "NA" may be a real one.
        Value::Text(text)
            if property.is_some()
                && is_missing_marker(&text)
                && !text.eq_ignore_ascii_case("none") =>
        {
            None
        }
        Value::Text(_) => Some(Fact::Text(column.free_text(row))),
    };
    let mut facts: Vec<Option<Fact>> = rows.map(fact).collect();
    match property.map(|property| (&property.kind, property.unit.as_str())) {
        Some((Kind::Number(_), unit)) => {
            let numbers = column
                .numbers()
                .ok_or_else(|| Problem::NotAProperty { column: column.name.clone() })?;
            let known = || numbers.iter().filter(|number| !number.is_nan());
            // A spreadsheet keeps 35% as 0.35.
            let are_shares = column.texts().any(|text| text.ends_with('%'))
                || (known().all(|share| (0.0..=1.0).contains(share))
                    && known().any(|share| share.fract() > 0.0));
            if unit == "%" && are_shares {
                notes.push(Notice::SharesAsPercent { column: column.name.clone() });
                let percent = |&share: &f64| {
                    (!share.is_nan()).then(|| Fact::Number((share * 1e10).round() / 1e8))
                };
                facts = numbers.iter().map(percent).collect();
            }
        }
        Some((&Kind::Class { tree }, _)) => {
            let mut values = Levels::new(facts.iter().flatten().map(Fact::written), fold).names;
            values.retain(|name| ontology.trees[tree].find(name).is_none());
            if !values.is_empty() {
                notes.push(Notice::UnknownClasses {
                    column: column.name.clone(),
                    values: values.iter().map(|name| excerpt(name)).collect(),
                });
            }
        }
        _ => (),
    }
    Ok(facts)
}
