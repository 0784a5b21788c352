//! The job behind "Rate districts" and the `capability` script.

use super::input::{Panel, Roles};
use super::method::{Model, Outcome, Ratings, train};
use super::{RecipeSettings, Results};
use crate::job::{Context, Job};
use crate::settings::Settings;
use crate::table::{File, ReadOptions, Table};
use crate::{Result, stored};
use serde::{Deserialize, Serialize};

/// All the user's choices. With the file, they fix the result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub options: ReadOptions,
    pub roles: Roles,
    pub settings: RecipeSettings,
}

#[derive(Serialize, Deserialize)]
pub struct Rate {
    pub file: File,
    pub setup: Setup,
}

/// [`Results`] and [`Model`] in their stored form, so that the page thread encodes neither.
#[derive(Serialize, Deserialize)]
pub struct Rated {
    #[serde(with = "serde_bytes")]
    pub results: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub model: Vec<u8>,
}

impl Job for Rate {
    type Output = Rated;

    async fn run(self, context: &Context<'_>) -> Result<Rated> {
        let (results, model, _) = rate(context, self, true).await?;
        Ok(Rated { results: stored::encode(&results)?, model: stored::encode(&model)? })
    }
}

/// The results, the final model, and its own answer for every row.
pub async fn rate(
    context: &Context<'_>,
    Rate { file, setup }: Rate,
    validate: bool,
) -> Result<(Results, Model, Ratings)> {
    setup.settings.check()?;
    let panel = Panel::new(&Table::read(&file, &setup.options)?, &setup.roles)
        .map_err(|problem| problem.in_file(&file.name))?;
    panel.check_trainable(&setup.roles).map_err(|problem| problem.in_file(&file.name))?;
    drop(file);
    let Outcome {
        model,
        ratings,
        unseen_ratings,
        known_shares,
        by_unit,
        by_year,
        technical,
        notes,
    } = train(context, &panel, &setup.settings, validate).await?;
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
