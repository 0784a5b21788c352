//! Capability as a subject: the jobs behind its Columns and Results steps.

use super::input::{Panel, Roles, guess_order, guess_roles};
use super::method::{Model, Outcome, Ratings, train};
use super::{RecipeSettings, Results};
use crate::features::{Caution, ColumnRoles, cautions};
use crate::job::Context;
use crate::subject::{self, Fitted, Subject};
use crate::table::Table;
use crate::{Notice, Result, stored};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Capability;

pub type Setup = subject::Setup<Capability>;
pub type Rate = subject::Fit<Capability>;
pub type InspectDistricts = subject::Inspect<Capability>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub units: usize,
    pub graded_units: usize,
    pub periods: usize,
    pub indicators: usize,
    pub gap_share: f64,
}

impl Subject for Capability {
    const KEY: &'static str = "capability";

    type Roles = Roles;
    type Settings = RecipeSettings;
    type Overview = Overview;
    type Results = Results;

    fn guess(table: &Table) -> Roles {
        guess_roles(table)
    }

    fn complete(table: &Table, roles: &mut Roles) {
        if let Some(column) =
            roles.column(table, "grade").ok().flatten().filter(|_| roles.grades.is_empty())
        {
            roles.grades = guess_order(column).0;
        }
    }

    fn cautions(table: &Table, roles: &Roles) -> Vec<Option<Caution>> {
        cautions(table, roles.unit.as_deref(), roles.grade.as_deref())
    }

    fn check(table: &Table, roles: &Roles) -> Result<(Overview, Vec<Notice>)> {
        let panel = Panel::trainable(table, roles)?;
        let overview = Overview {
            units: panel.units.len(),
            graded_units: panel.histories.graded_units(),
            periods: panel.periods.len(),
            indicators: panel.indicators.len(),
            gap_share: panel.values.iter().filter(|value| value.is_nan()).count() as f64
                / panel.values.len() as f64,
        };
        Ok((overview, panel.notes))
    }

    async fn fit(context: &Context<'_>, job: Rate) -> Result<Fitted> {
        let (results, model, _) = rate(context, job, true).await?;
        Ok(Fitted { results: stored::encode(&results)?, model: stored::encode(&model)? })
    }
}

/// The results, the final model, and its own answer for every row.
pub async fn rate(
    context: &Context<'_>,
    job: Rate,
    validate: bool,
) -> Result<(Results, Model, Ratings)> {
    let panel = job.read(Panel::trainable)?;
    drop(job.file);
    let Outcome {
        model,
        ratings,
        unseen_ratings,
        known_shares,
        by_unit,
        by_year,
        technical,
        notes,
    } = train(context, &panel, &job.setup.settings, validate).await?;
    let Panel { units, periods, grades, histories, file_order, notes: data_notes, .. } = panel;
    let notes = [data_notes, notes].concat();
    Ok((
        Results {
            grades,
            units,
            periods,
            histories,
            file_order,
            ratings: unseen_ratings,
            known_shares,
            by_unit,
            by_year,
            technical,
            notes,
        },
        model,
        ratings,
    ))
}
