//! The scripts `hazard` and `resample`.

use super::{TableRequest, Text, apply_settings, sentences};
use crate::Result;
use crate::hazard::{
    FitHazard, HazardSettings, Metric, Roles, Setup, Validation, model_of, resample_table,
    score_table,
};
use crate::job::Context;
use crate::settings::SettingValue;
use crate::table::{File, Table};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct SitesRequest {
    #[serde(flatten)]
    table: TableRequest,
    label: String,
    positive: Text,
    ignore: Option<Vec<String>>,
    x: Option<String>,
    y: Option<String>,
    group: Option<String>,
    sampler: Option<Text>,
    classifier: Option<Text>,
    calibrate: Option<Text>,
    seed: Option<Text>,
    settings: Option<BTreeMap<String, Text>>,
    validate: Option<bool>,
    score: Option<File>,
}

impl SitesRequest {
    fn into_job(self) -> Result<FitHazard> {
        let mut settings = HazardSettings::default();
        apply_settings(
            &mut settings,
            self.settings,
            [
                ("sampler", self.sampler),
                ("classifier", self.classifier),
                ("calibrate", self.calibrate),
                ("seed", self.seed),
            ],
        )?;
        let roles = Roles {
            label: Some(self.label),
            positive: Some(self.positive.into()),
            x: self.x,
            y: self.y,
            group: self.group,
            name: None,
            ignore: self.ignore.unwrap_or_default(),
        };
        let (file, options) = self.table.into_parts();
        Ok(FitHazard { file, setup: Setup { options, roles, settings } })
    }
}

#[derive(Serialize)]
pub struct HazardReply {
    probabilities: Vec<f64>,
    flagged: Vec<bool>,
    threshold: f64,
    validation: Option<ValidationReply>,
    notes: Vec<String>,
}

#[derive(Serialize)]
pub struct ValidationReply {
    scheme: String,
    #[serde(flatten)]
    figures: BTreeMap<String, Option<f64>>,
    intervals: BTreeMap<String, Option<(f64, f64)>>,
}

impl ValidationReply {
    pub fn of(validation: &Validation) -> Self {
        let named = || {
            <Metric as strum::VariantNames>::VARIANTS
                .iter()
                .zip(Metric::ALL)
                .map(|(name, &metric)| (name.replace('-', "_"), validation.figure(metric)))
        };
        Self {
            scheme: Some(validation.scheme).show(),
            figures: named()
                .map(|(name, figure)| (name, figure.map(|figure| figure.value)))
                .collect(),
            intervals: named()
                .map(|(name, figure)| (name, figure.map(|figure| (figure.low, figure.high))))
                .collect(),
        }
    }
}

pub async fn hazard(mut request: SitesRequest, context: &Context<'_>) -> Result<HazardReply> {
    let (score, validate) = (request.score.take(), request.validate.unwrap_or(true));
    let job = request.into_job()?;
    let options = job.setup.options.for_another_file();
    // The second file is read here while the workers begin to train.
    let read = async {
        score.map(|file| Table::read(&file, &options).map(|table| (table, file.name))).transpose()
    };
    let (trained, read) = futures::future::join(model_of(context, job, validate), read).await;
    let (model, validations, mut notes) = trained?;
    let (threshold, mut probabilities) = (model.threshold, Vec::new());
    if let Some((table, file_name)) = read? {
        let scored = score_table(context, model, table, &file_name, None).await?;
        probabilities = scored.probabilities;
        notes.extend(scored.notes);
    }
    let flagged = probabilities.iter().map(|&probability| probability > threshold).collect();
    Ok(HazardReply {
        probabilities,
        flagged,
        threshold,
        validation: validations.first().map(ValidationReply::of),
        notes: sentences(&notes),
    })
}

#[derive(Serialize)]
pub struct ResampleReply {
    kept: Vec<usize>,
    synthetic: usize,
    counts: BTreeMap<String, usize>,
    notes: Vec<String>,
}

pub async fn resample(request: SitesRequest, context: &Context<'_>) -> Result<ResampleReply> {
    let table = resample_table(context, &request.into_job()?).await?;
    Ok(ResampleReply {
        kept: table.after.kept.iter().map(|&site| table.rows[site]).collect(),
        synthetic: table.after.sources.len(),
        counts: table.counts().into_iter().map(|(name, [.., after])| (name, after)).collect(),
        notes: sentences(&table.notes),
    })
}
