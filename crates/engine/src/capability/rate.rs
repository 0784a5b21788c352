//! Capability as a subject: the jobs behind its Columns and Results steps.

use super::index::{self, Candidate, IndexResults};
use super::input::{Approach, Panel, Roles, guess_order, guess_roles};
use super::method::{Model, Outcome, Ratings, train};
use super::{Answer, ENOUGH_UNITS, RecipeSettings, Results};
use crate::features::{Caution, ColumnRoles, cautions};
use crate::job::Context;
use crate::subject::{self, Fitted, Subject};
use crate::table::Table;
use crate::{Notice, Result, stored};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow::{Break, Continue};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Capability;

pub type Setup = subject::Setup<Capability>;
pub type Rate = subject::Fit<Capability>;
pub type InspectDistricts = subject::Inspect<Capability>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub approach: Approach,
    pub units: usize,
    pub graded_units: usize,
    pub periods: usize,
    pub indicators: usize,
    pub gap_share: f64,
    /// The indicators that can have a direction.
    pub candidates: Vec<Candidate>,
    /// For the index: a first look at it, or what the user has still to say.
    pub outlook: Option<Result<Outlook>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub dimensions: Vec<String>,
    /// The worst units and the best.
    pub extremes: [Vec<String>; 2],
}

fn approach(panel: &Panel, roles: &Roles) -> Approach {
    let is_graded =
        panel.histories.graded_units() >= ENOUGH_UNITS && panel.histories.only_grade().is_none();
    roles.approach.unwrap_or(if is_graded { Approach::Model } else { Approach::Index })
}

impl Subject for Capability {
    const KEY: &'static str = "capability";
    const TAKES_PANELS: bool = true;

    type Roles = Roles;
    type Settings = RecipeSettings;
    type Overview = Overview;
    type Results = Answer;

    fn guess(table: &Table) -> Roles {
        guess_roles(table)
    }

    fn complete(table: &Table, roles: &mut Roles) {
        roles.index.suggest(table);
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
        let panel = Panel::new(table, roles)?;
        let mut overview = Overview {
            approach: approach(&panel, roles),
            candidates: index::candidates(&panel),
            outlook: None,
            units: panel.units.len(),
            graded_units: panel.histories.graded_units(),
            periods: panel.periods.len(),
            indicators: panel.indicators.len(),
            gap_share: panel.values.iter().filter(|value| value.is_nan()).count() as f64
                / panel.values.len() as f64,
        };
        let notes = panel.notes.clone();
        if overview.approach == Approach::Model {
            panel.check_trainable(roles)?;
        } else {
            let results = IndexResults::new(table, panel, &roles.index);
            overview.outlook = Some(results.map(|results| Outlook {
                extremes: results.extremes(),
                dimensions: results.index.dimensions,
            }));
        }
        Ok((overview, notes))
    }

    fn is_ready(overview: &Overview) -> bool {
        !matches!(overview.outlook, Some(Err(_)))
    }

    /// What can be changed is no part of a result, and no mark is part of the model's.
    fn is_same(answer: &Answer, made_with: &Setup, present: &Setup) -> bool {
        let essence = |setup: &Setup| {
            let mut setup = setup.clone();
            match answer {
                Answer::Model(_) => setup.roles.index = Default::default(),
                Answer::Index(_) => setup
                    .roles
                    .index
                    .marks
                    .values_mut()
                    .for_each(|marks| marks.is_changeable = false),
            }
            setup
        };
        essence(made_with) == essence(present)
    }

    async fn fit(context: &Context<'_>, job: Rate) -> Result<Fitted> {
        let prepared = job.read(|table, roles| {
            let panel = Panel::new(table, roles)?;
            Ok(match approach(&panel, roles) {
                Approach::Model => panel.check_trainable(roles).map(|()| Continue(panel))?,
                Approach::Index => Break(IndexResults::new(table, panel, &roles.index)?),
            })
        })?;
        drop(job.file);
        let settings = &job.setup.settings;
        let (answer, model) = match prepared {
            Break(results) => {
                (Answer::Index(results.with_rank_ranges(settings.seed.into()).into()), Vec::new())
            }
            Continue(panel) => {
                let (results, model, _) = rate(context, &panel, settings, true).await?;
                (Answer::Model(results.into()), stored::encode(&model)?)
            }
        };
        Ok(Fitted { results: stored::encode(&answer)?, model })
    }
}

/// The results, the final model, and its own answer for every row.
pub async fn rate(
    context: &Context<'_>,
    panel: &Panel,
    settings: &RecipeSettings,
    validate: bool,
) -> Result<(Results, Model, Ratings)> {
    let Outcome {
        model,
        ratings,
        unseen_ratings,
        known_shares,
        by_unit,
        by_year,
        technical,
        doubts,
        notes,
    } = train(context, panel, settings, validate).await?;
    let notes = [panel.notes.clone(), notes].concat();
    Ok((
        Results {
            grades: panel.grades.clone(),
            units: panel.units.clone(),
            periods: panel.periods.clone(),
            histories: panel.histories.clone(),
            file_order: panel.file_order.clone(),
            doubts,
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
