//! The requests and replies of `window.seawall`. docs/scripting.md fixes their names.

mod capability;
mod hazard;
mod index;
mod map;
mod plans;

use crate::job::Context;
use crate::settings::Settings;
use crate::table::{Answer, File, Kind, ReadOptions, Table, Value};
use crate::{Notice, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "kebab-case")]
pub enum ScriptRequest {
    ReadTable(TableRequest),
    Capability(Box<capability::CapabilityRequest>),
    Index(Box<index::IndexRequest>),
    Hazard(Box<hazard::SitesRequest>),
    Resample(Box<hazard::SitesRequest>),
    Map(Box<map::MapRequest>),
    Recommend(Box<plans::RecommendRequest>),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Table { columns: Vec<ColumnReply>, rows: Vec<Vec<Value>>, notes: Vec<String> },
    Capability(capability::CapabilityReply),
    Index(index::IndexReply),
    Hazard(hazard::HazardReply),
    Resample(hazard::ResampleReply),
    Map(map::MapReply),
    Recommend(plans::RecommendReply),
}

impl ScriptRequest {
    pub async fn run(self, context: &Context<'_>) -> Result<Reply> {
        match self {
            Self::ReadTable(request) => read_table(request),
            Self::Capability(request) => {
                capability::rate(*request, context).await.map(Reply::Capability)
            }
            Self::Index(request) => index::index(*request).map(Reply::Index),
            Self::Hazard(request) => hazard::hazard(*request, context).await.map(Reply::Hazard),
            Self::Map(request) => map::map(*request, context).await.map(Reply::Map),
            Self::Recommend(request) => {
                plans::recommend(*request, context).await.map(Reply::Recommend)
            }
            Self::Resample(request) => {
                hazard::resample(*request, context).await.map(Reply::Resample)
            }
        }
    }
}

#[derive(Deserialize)]
pub struct TableRequest {
    file: File,
    sheet: Option<Text>,
    header_row: Option<u32>,
    last_row: Option<u32>,
    panel: Option<bool>,
    answers: Option<BTreeMap<String, Answer>>,
}

impl TableRequest {
    fn into_parts(self) -> (File, ReadOptions) {
        let Self { file, sheet, header_row, last_row, panel, answers } = self;
        (
            file,
            ReadOptions {
                sheet: sheet.map(String::from),
                header_row,
                last_row,
                as_panel: panel.unwrap_or(false),
                answers: answers.unwrap_or_default(),
                changes: Vec::new(),
            },
        )
    }
}

/// A name, grade or setting, however the script wrote it.
#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Words(String),
    Number(f64),
    Truth(bool),
    Numbers(Vec<f64>),
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        match text {
            Text::Words(words) => words,
            Text::Number(number) => number.to_string(),
            Text::Truth(truth) => truth.to_string(),
            Text::Numbers(numbers) => {
                numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(", ")
            }
        }
    }
}

/// Applies a request's `settings`, and then those that have a field of their own.
fn apply_settings<const N: usize>(
    settings: &mut impl Settings,
    changes: Option<BTreeMap<String, Text>>,
    fields: [(&str, Option<Text>); N],
) -> Result<()> {
    let fields = fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    changes
        .into_iter()
        .flatten()
        .chain(fields)
        .try_for_each(|(key, value)| settings.set(&key, &String::from(value)))
}

fn sentences(notes: &[Notice]) -> Vec<String> {
    notes.iter().map(ToString::to_string).collect()
}

#[derive(Serialize)]
pub struct ColumnReply {
    name: String,
    kind: Kind,
}

fn read_table(request: TableRequest) -> Result<Reply> {
    let (file, options) = request.into_parts();
    let table = Table::read(&file, &options)?;
    table
        .columns
        .iter()
        .try_for_each(|column| column.settled().map(drop))
        .map_err(|problem| problem.in_file(&file.name))?;
    Ok(Reply::Table {
        rows: (0..table.lines.len())
            .map(|row| table.columns.iter().map(|column| column.value(row)).collect())
            .collect(),
        notes: sentences(&table.notes),
        columns: table
            .columns
            .into_iter()
            .map(|column| ColumnReply { name: column.name, kind: column.kind })
            .collect(),
    })
}
