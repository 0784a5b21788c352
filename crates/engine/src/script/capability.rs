//! The script `capability`.

use super::{TableRequest, Text, apply_settings, sentences};
use crate::Result;
use crate::capability::insight::{Opened, explain_units};
use crate::capability::{
    self, Panel, Period, Rate, Rater, Recipe, RecipeSettings, Roles, Scores, Setup, Validation,
};
use crate::job::Context;
use crate::table::Value;
use learn::metrics::Estimate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct CapabilityReply {
    ratings: Vec<RatingReply>,
    validation: Option<Box<ValidationReply>>,
    validation_by_year: Option<Box<ValidationReply>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanations: Option<Vec<ExplanationReply>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct ExplanationReply {
    unit: String,
    base: f64,
    value: f64,
    contributions: BTreeMap<String, f64>,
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
    let mut settings = RecipeSettings::of(request.recipe.unwrap_or_default());
    apply_settings(&mut settings, request.settings, [("seed", request.seed)])?;
    let roles = Roles {
        unit: Some(request.unit),
        period: request.period,
        grade: Some(request.grade.clone()),
        grades: request.grades.into_iter().map(String::from).collect(),
        ignore: request.ignore.unwrap_or_default(),
        ..Roles::default()
    };
    let (file, options) = request.table.into_parts();
    let job = Rate { file, setup: Setup { options, roles, settings } };
    let panel = job.read(Panel::trainable)?;
    drop(job.file);
    let (results, model, ratings) =
        capability::rate(context, &panel, &job.setup.settings, request.validate.unwrap_or(true))
            .await?;
    let explanations = match request.explain {
        Some(true) => Some(explain(context, &Opened::new(model, panel)?, request.grade).await?),
        _ => None,
    };
    let rating = |row: usize| RatingReply {
        unit: results.units[results.histories.unit_of(row)].id.clone(),
        period: period_value(results.period_of(row)),
        grade: results.grade_name(ratings.grades[row]).to_owned(),
        probabilities: ratings.probabilities.row(row).to_vec(),
    };
    Ok(CapabilityReply {
        ratings: results.file_order.iter().map(|&row| rating(row as usize)).collect(),
        validation: results.by_unit.as_ref().map(ValidationReply::of),
        validation_by_year: results.by_year.as_ref().map(ValidationReply::of),
        explanations,
        notes: sentences(&results.notes),
    })
}

pub fn period_value(period: &Period) -> Value {
    let label =
        || if period.label.is_empty() { Value::Missing } else { Value::Text(period.label.clone()) };
    period.number.map_or_else(label, Value::Number)
}

/// The last grade's contribution goes by the name of the grade column.
async fn explain(
    context: &Context<'_>,
    opened: &Opened,
    grade: String,
) -> Result<Vec<ExplanationReply>> {
    let indicators = opened.model.indicators().iter().map(|indicator| indicator.name.clone());
    let players: Vec<String> = indicators.chain([grade]).collect();
    let explained = explain_units(context, opened, 0.0).await?.into_iter().zip(&opened.panel.units);
    let replies = explained.map(|(explanation, unit)| ExplanationReply {
        unit: unit.id.clone(),
        base: explanation.base,
        value: explanation.value,
        contributions: players.iter().cloned().zip(explanation.contributions).collect(),
    });
    Ok(replies.collect())
}
