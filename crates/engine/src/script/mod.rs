//! The requests and replies of `window.seawall`. docs/scripting.md fixes their names.

use crate::capability::{
    self, Rate, Rater, Recipe, RecipeSettings, Roles, Scores, Setup, Validation,
};
use crate::job::Context;
use crate::settings::Settings;
use crate::table::{Answer, File, Kind, ReadOptions, Table, Value};
use crate::{Notice, Problem, Result, t};
use learn::metrics::Estimate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "kebab-case")]
pub enum ScriptRequest {
    ReadTable(TableRequest),
    Capability(Box<CapabilityRequest>),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Table {
        columns: Vec<ColumnReply>,
        rows: Vec<Vec<Value>>,
        notes: Vec<String>,
    },
    Capability {
        ratings: Vec<RatingReply>,
        validation: Option<Box<ValidationReply>>,
        validation_by_year: Option<Box<ValidationReply>>,
        notes: Vec<String>,
    },
}

impl ScriptRequest {
    pub async fn run(self, context: &Context<'_>) -> Result<Reply> {
        match self {
            Self::ReadTable(request) => read_table(request),
            Self::Capability(request) => rate(*request, context).await,
        }
    }
}

#[derive(Deserialize)]
pub struct TableRequest {
    file: File,
    sheet: Option<Text>,
    header_row: Option<u32>,
    last_row: Option<u32>,
    answers: Option<BTreeMap<String, Answer>>,
}

impl TableRequest {
    fn into_parts(self) -> (File, ReadOptions) {
        let Self { file, sheet, header_row, last_row, answers } = self;
        (
            file,
            ReadOptions {
                sheet: sheet.map(String::from),
                header_row,
                last_row,
                answers: answers.unwrap_or_default(),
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

#[derive(Deserialize)]
pub struct CapabilityRequest {
    #[serde(flatten)]
    table: TableRequest,
    unit: String,
    period: Option<String>,
    grade: String,
    grades: Vec<Text>,
    ignore: Option<Vec<String>>,
    recipe: Option<Recipe>,
    settings: Option<BTreeMap<String, Text>>,
    validate: Option<bool>,
    explain: Option<bool>,
    seed: Option<Text>,
}

#[derive(Serialize)]
pub struct RatingReply {
    unit: String,
    period: Value,
    grade: String,
    probabilities: Vec<f32>,
}

#[derive(Serialize)]
struct Figures<T> {
    accuracy: Option<T>,
    macro_f1: Option<T>,
    auc: Option<T>,
    kappa: Option<T>,
}

impl<T> Figures<T> {
    fn of(scores: &Scores, pick: fn(Estimate) -> T) -> Self {
        Self {
            accuracy: scores.accuracy.map(pick),
            macro_f1: scores.macro_f1.map(pick),
            auc: scores.auc.map(pick),
            kappa: scores.kappa.map(pick),
        }
    }
}

#[derive(Serialize)]
pub struct ValidationReply {
    #[serde(flatten)]
    figures: Figures<f64>,
    intervals: Figures<(f64, f64)>,
    rows: usize,
    units: usize,
    most_common: Option<Figures<f64>>,
    same_as_last: Option<Figures<f64>>,
}

impl ValidationReply {
    fn of(validation: &Validation) -> Box<Self> {
        let values = |scores: &Scores| Figures::of(scores, |estimate| estimate.value);
        let rule = |rater: Rater| {
            validation.scores.iter().find(|scores| scores.rater == rater).map(values)
        };
        Box::new(Self {
            figures: values(validation.model()),
            intervals: Figures::of(validation.model(), |estimate| (estimate.low, estimate.high)),
            rows: validation.rows,
            units: validation.units,
            most_common: rule(Rater::MostCommon),
            same_as_last: rule(Rater::SameAsLast),
        })
    }
}

async fn rate(request: CapabilityRequest, context: &Context<'_>) -> Result<Reply> {
    if request.explain == Some(true) {
        return Err(Problem::BadRequest { detail: t!("no-explanations") });
    }
    let mut settings = RecipeSettings::of(request.recipe.unwrap_or_default());
    for (key, value) in request
        .settings
        .into_iter()
        .flatten()
        .chain(request.seed.map(|seed| ("seed".to_owned(), seed)))
    {
        settings.set(&key, &String::from(value))?;
    }
    let roles = Roles {
        unit: Some(request.unit),
        name: None,
        period: request.period,
        grade: Some(request.grade),
        grades: request.grades.into_iter().map(String::from).collect(),
        ignore: request.ignore.unwrap_or_default(),
    };
    let (file, options) = request.table.into_parts();
    let job = Rate { file, setup: Setup { options, roles, settings } };
    let (results, _, ratings) =
        capability::rate(context, job, request.validate.unwrap_or(true)).await?;
    let rating = |row: usize| {
        let period = results.period_of(row);
        let label = || {
            if period.label.is_empty() { Value::Missing } else { Value::Text(period.label.clone()) }
        };
        RatingReply {
            unit: results.units[results.histories.unit_of(row)].id.clone(),
            period: period.number.map_or_else(label, Value::Number),
            grade: results.grade_name(ratings.grades[row]).to_owned(),
            probabilities: ratings.probabilities.row(row).to_vec(),
        }
    };
    Ok(Reply::Capability {
        ratings: results.file_order.iter().map(|&row| rating(row as usize)).collect(),
        validation: results.by_unit.as_ref().map(ValidationReply::of),
        validation_by_year: results.by_year.as_ref().map(ValidationReply::of),
        notes: sentences(&results.notes),
    })
}
