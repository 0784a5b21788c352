//! What the questions that start from a table have in common: Data, Columns and Results.

use crate::features::{Caution, ColumnRoles, Role};
use crate::job::{Context, Job, Request};
use crate::settings::Settings;
use crate::table::{File, ReadOptions, Table, TableSummary, label_key};
use crate::{Notice, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// A value that can be shown, compared, sent and stored.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data
    for T
{
}

pub trait Subject: Copy + Debug + Default + PartialEq + Send + Sync + 'static {
    /// Names its blobs in storage, its place in the address, and its messages.
    const KEY: &'static str;

    /// Whether it wants a row for each unit and year.
    const TAKES_PANELS: bool = false;

    type Roles: ColumnRoles + Data + Default;
    type Settings: Settings + Data + Default;
    /// What would be modelled, in a few counts.
    type Overview: Data;
    type Results: Data;

    /// Guesses the named roles.
    fn guess(table: &Table) -> Self::Roles;
    /// Guesses what is still unsaid about the values of the column to be predicted.
    fn complete(table: &Table, roles: &mut Self::Roles);
    /// One for each of the table's columns, were it a feature.
    fn cautions(table: &Table, roles: &Self::Roles) -> Vec<Option<Caution>>;
    /// Makes every check that comes before training. Also gives the notes so far.
    fn check(table: &Table, roles: &Self::Roles) -> Result<(Self::Overview, Vec<Notice>)>;
    fn fit(context: &Context, job: Fit<Self>) -> impl Future<Output = Result<Fitted>>;

    /// Whether the user has said all that a run needs.
    fn is_ready(_: &Self::Overview) -> bool {
        true
    }

    /// Whether results that were made with one setup still hold for another.
    fn is_same(_: &Self::Results, made_with: &Setup<Self>, present: &Setup<Self>) -> bool {
        made_with == present
    }
}

/// All the user's choices. With the file, they fix the result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, bound = "")]
pub struct Setup<S: Subject> {
    pub options: ReadOptions,
    pub roles: S::Roles,
    pub settings: S::Settings,
}

/// The job behind the Results step.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Fit<S: Subject> {
    pub file: File,
    pub setup: Setup<S>,
}

impl<S: Subject> Fit<S> {
    /// Checks the settings, reads the table, and lets `build` check it. Refusals name the file.
    pub(crate) fn read<T>(&self, build: impl FnOnce(&Table, &S::Roles) -> Result<T>) -> Result<T> {
        self.setup.settings.check()?;
        build(&Table::read(&self.file, &self.setup.options)?, &self.setup.roles)
            .map_err(|problem| problem.in_file(&self.file.name))
    }
}

/// Results and a model in their stored form, so that the page's thread encodes neither.
#[derive(Serialize, Deserialize)]
pub struct Fitted {
    #[serde(with = "serde_bytes")]
    pub results: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub model: Vec<u8>,
}

impl<S: Subject> Job for Fit<S>
where
    Self: Into<Request>,
{
    type Output = Fitted;

    async fn run(self, context: &Context<'_>) -> Result<Fitted> {
        S::fit(context, self).await
    }
}

/// The job behind the Columns step: read the file, guess roles, and check them without training.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Inspect<S: Subject> {
    pub file: File,
    pub options: ReadOptions,
    /// Guessed if absent, or if they name a column that the table does not have.
    pub roles: Option<S::Roles>,
    /// The roles come from an earlier file, so they are kept only if this one passes with them.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Inspection<S: Subject> {
    pub table: TableSummary,
    pub roles: S::Roles,
    /// One for each column of `table`.
    pub cautions: Vec<Option<Caution>>,
    /// The values of the column to be predicted, each with its count of rows.
    pub targets: Vec<(String, usize)>,
    /// What would be modelled, or what stands in the way.
    pub overview: Result<S::Overview>,
    pub notes: Vec<Notice>,
}

impl<S: Subject> Inspection<S> {
    pub fn count_of(&self, target: &str) -> usize {
        self.targets
            .iter()
            .find(|(name, _)| label_key(name) == label_key(target))
            .map_or(0, |&(_, count)| count)
    }
}

/// The named roles, with every doubtful column left out.
fn guess_all<S: Subject>(table: &Table) -> S::Roles {
    let mut roles = S::guess(table);
    for (column, caution) in table.columns.iter().zip(S::cautions(table, &roles)) {
        if caution.is_some() && roles.of(&column.name) == Role::Feature {
            roles.assign(&column.name, Role::Ignored);
        }
    }
    roles
}

impl<S: Subject> Job for Inspect<S>
where
    Self: Into<Request>,
{
    type Output = Inspection<S>;

    async fn run(self, _: &Context<'_>) -> Result<Inspection<S>> {
        const MOST_TARGETS: usize = 100;
        let table = Table::read(&self.file, &self.options)?;
        let mut roles = match self.roles {
            Some(roles) if !self.is_new && roles.free_columns(&table).is_ok() => roles,
            earlier => {
                let guessed = guess_all::<S>(&table);
                // A new file's ids, groups and coordinates must not slip in as features.
                let is_as_careful = |roles: &S::Roles| {
                    table.columns.iter().all(|column| {
                        guessed.of(&column.name) == Role::Feature
                            || roles.of(&column.name) != Role::Feature
                    })
                };
                earlier
                    .filter(|roles| is_as_careful(roles) && S::check(&table, roles).is_ok())
                    .unwrap_or(guessed)
            }
        };
        S::complete(&table, &mut roles);
        let cautions = S::cautions(&table, &roles);
        let targets = roles
            .column(&table, S::Roles::KEYS[0])?
            .and_then(|column| column.few_levels(MOST_TARGETS))
            .unwrap_or_default();
        let checked = S::check(&table, &roles);
        Ok(Inspection {
            table: TableSummary::of(&table),
            targets: targets.names.into_iter().zip(targets.counts).collect(),
            notes: checked.as_ref().map_or(&table.notes, |(_, notes)| notes).clone(),
            overview: checked.map(|(overview, _)| overview),
            cautions,
            roles,
        })
    }
}
