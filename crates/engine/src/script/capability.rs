//! The script `capability`.

use super::{TableRequest, Text, apply_settings, sentences};
use crate::capability::{
    self, Rate, Rater, Recipe, RecipeSettings, Roles, Scores, Setup, Validation,
};
use crate::job::Context;
use crate::table::Value;
use crate::{Problem, Result, t};
use learn::metrics::Estimate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct CapabilityReply {
    ratings: Vec<RatingReply>,
    validation: Option<Box<ValidationReply>>,
    validation_by_year: Option<Box<ValidationReply>>,
    notes: Vec<String>,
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

pub async fn rate(request: CapabilityRequest, context: &Context<'_>) -> Result<CapabilityReply> {
    if request.explain == Some(true) {
        return Err(Problem::BadRequest { detail: t!("no-explanations") });
    }
    let mut settings = RecipeSettings::of(request.recipe.unwrap_or_default());
    apply_settings(&mut settings, request.settings, [("seed", request.seed)])?;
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
    Ok(CapabilityReply {
        ratings: results.file_order.iter().map(|&row| rating(row as usize)).collect(),
        validation: results.by_unit.as_ref().map(ValidationReply::of),
        validation_by_year: results.by_year.as_ref().map(ValidationReply::of),
        notes: sentences(&results.notes),
    })
}
