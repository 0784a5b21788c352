//! Uses a fitted model: on the rows of another file, and to say why one place scored as it did.

use super::Model;
use super::method::score;
use crate::features::{Feature, read_known};
use crate::job::{Context, Job};
use crate::table::{File, ReadOptions, Table};
use crate::{Notice, Result, stored};
use learn::explain::Explanation;
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Enough for exact SHAP values of eight factors.
const COALITIONS: usize = 256;

#[derive(Serialize, Deserialize)]
pub struct ScoreFile {
    /// [`Model`] in its stored form.
    #[serde(with = "serde_bytes")]
    pub model: Vec<u8>,
    pub file: File,
    pub options: ReadOptions,
    /// The column that names places, if the file has it too.
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    pub lines: Vec<u32>,
    pub names: Vec<String>,
    pub probabilities: Vec<f64>,
    pub notes: Vec<Notice>,
}

impl Job for ScoreFile {
    type Output = Scored;

    async fn run(self, context: &Context<'_>) -> Result<Scored> {
        let table = Table::read(&self.file, &self.options)?;
        score_table(
            context,
            Rc::new(stored::decode(&self.model)?),
            table,
            &self.file.name,
            self.name.as_deref(),
        )
        .await
    }
}

pub async fn score_table(
    context: &Context<'_>,
    model: Rc<Model>,
    table: Table,
    file_name: &str,
    name: Option<&str>,
) -> Result<Scored> {
    let (values, notes) =
        read_known(&model.features, &table, &(0..table.lines.len()).collect::<Vec<_>>())
            .map_err(|problem| problem.in_file(file_name))?;
    let names = name
        .and_then(|name| table.column(name).ok())
        .map(|column| column.texts().map(String::from).collect())
        .unwrap_or_default();
    let probabilities = score(context, context.remaining(), context.share(model), &values).await?;
    Ok(Scored { lines: table.lines, names, probabilities, notes: [table.notes, notes].concat() })
}

#[derive(Serialize, Deserialize)]
pub struct ExplainSite {
    #[serde(with = "serde_bytes")]
    pub model: Vec<u8>,
    pub file: File,
    pub options: ReadOptions,
    /// A row of the file's table.
    pub row: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reasons {
    /// Each factor, and the place's value of it. A gap is NaN.
    pub values: Vec<(Feature, f32)>,
    pub explanation: Explanation,
}

impl Reasons {
    /// `values` has one row.
    pub(crate) fn new(model: Model, values: Array2<f32>) -> Self {
        let explanation = model.explain(model.fill(values.clone()).row(0), COALITIONS, 0);
        Self { values: model.features.into_iter().zip(values).collect(), explanation }
    }
}

impl Job for ExplainSite {
    type Output = Reasons;

    async fn run(self, _: &Context<'_>) -> Result<Reasons> {
        let model: Model = stored::decode(&self.model)?;
        let (values, _) =
            read_known(&model.features, &Table::read(&self.file, &self.options)?, &[self.row])?;
        Ok(Reasons::new(model, values))
    }
}
