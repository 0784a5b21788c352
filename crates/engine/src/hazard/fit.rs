//! Hazards as a subject: the jobs behind its Columns and Results steps.

use super::input::{Roles, Sites, guess_positive, guess_roles};
use super::method::{Outcome, describe_factors, score, train};
use super::{HazardSettings, Results};
use crate::features::{Caution, ColumnRoles, cautions};
use crate::job::Context;
use crate::subject::{self, Fitted, Subject};
use crate::table::Table;
use crate::{Notice, Result, stored};
use learn::metrics::{Ranking, calibration_curve};
use learn::take_rows;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const CURVE_POINTS: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hazard;

pub type Setup = subject::Setup<Hazard>;
pub type FitHazard = subject::Fit<Hazard>;
pub type InspectSites = subject::Inspect<Hazard>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub sites: usize,
    pub events: usize,
    pub factors: usize,
}

impl Subject for Hazard {
    const KEY: &'static str = "hazard";

    type Roles = Roles;
    type Settings = HazardSettings;
    type Overview = Overview;
    type Results = Results;

    fn guess(table: &Table) -> Roles {
        guess_roles(table)
    }

    fn complete(table: &Table, roles: &mut Roles) {
        if roles.positive.is_none() {
            roles.positive = roles.column(table, "label").ok().flatten().and_then(guess_positive);
        }
    }

    fn cautions(table: &Table, roles: &Roles) -> Vec<Option<Caution>> {
        cautions(table, None, roles.label.as_deref())
    }

    fn check(table: &Table, roles: &Roles) -> Result<(Overview, Vec<Notice>)> {
        let sites = Sites::new(table, roles)?;
        sites.check_testable()?;
        Ok((
            Overview {
                sites: sites.rows.len(),
                events: sites.events(),
                factors: sites.features.len(),
            },
            sites.notes,
        ))
    }

    async fn fit(context: &Context<'_>, job: FitHazard) -> Result<Fitted> {
        let (sites, lines, names) = job.read(|table, roles| {
            let sites = Sites::new(table, roles)?;
            let names = roles.column(table, "place")?.map(|column| {
                sites.rows.iter().map(|&row| column.text(row).into_owned()).collect()
            });
            let lines = sites.rows.iter().map(|&row| table.lines[row]).collect();
            Ok((sites, lines, names.unwrap_or_default()))
        })?;
        drop(job.file);
        let Setup { roles, settings, .. } = job.setup;
        let (results, model) = results_of(context, 1.0, sites, &settings, true).await?;
        let results =
            Results { lines, names, axes: roles.x.zip(roles.y), group: roles.group, ..results };
        Ok(Fitted { results: stored::encode(&results)?, model: stored::encode(&model)? })
    }
}

/// Trains and validates, in `share` of the job's progress. The results do not name their sites.
pub async fn results_of(
    context: &Context<'_>,
    share: f32,
    sites: Sites,
    settings: &HazardSettings,
    describes_factors: bool,
) -> Result<(Results, Rc<super::Model>)> {
    let (labels, seed) = (&sites.training.labels, settings.seed.into());
    let Outcome { model, validations, mut risks, filled, notes } =
        train(context, 0.85 * share, &sites, settings, true).await?;
    let (shared, mut factors) = (context.share(Rc::clone(&model)), Vec::new());
    if describes_factors {
        factors = describe_factors(context, 0.15 * share, (&model, shared), &filled, labels, seed)
            .await?;
    }

    let was_tested: Vec<bool> = risks.iter().map(|risk| !risk.is_nan()).collect();
    let (tested, untested): (Vec<usize>, Vec<usize>) =
        (0..risks.len()).partition(|&site| was_tested[site]);
    let (tested_risks, tested_labels): (Vec<f64>, Vec<u8>) =
        tested.into_iter().map(|site| (risks[site], labels[site])).unzip();
    let ranking = Ranking::of_events(&tested_risks, &tested_labels);
    untested
        .iter()
        .zip(score(context, 0.0, shared, &take_rows(filled.view(), &untested)).await?)
        .for_each(|(&site, risk)| risks[site] = risk);
    let results = Results {
        labels: labels.clone(),
        risks: risks.into_iter().map(|risk| risk as f32).collect(),
        roc_curve: ranking.roc_curve(CURVE_POINTS),
        precision_curve: ranking.precision_curve(CURVE_POINTS),
        calibration_curve: calibration_curve(&tested_risks, &tested_labels),
        threshold: model.threshold,
        members: model.weights(),
        axes: None,
        group: None,
        notes: [sites.notes, notes].concat(),
        rows: sites.rows,
        places: sites.places,
        lines: Vec::new(),
        names: Vec::new(),
        was_tested,
        validations,
        factors,
    };
    context.forget(shared);
    Ok((results, model))
}

/// The model and its validations alone, for scripts.
pub async fn model_of(
    context: &Context<'_>,
    job: FitHazard,
    validate: bool,
) -> Result<(Rc<super::Model>, Vec<super::Validation>, Vec<Notice>)> {
    let sites = job.read(Sites::new)?;
    drop(job.file);
    let Outcome { model, validations, notes, .. } =
        train(context, 0.9, &sites, &job.setup.settings, validate).await?;
    Ok((model, validations, [sites.notes, notes].concat()))
}
