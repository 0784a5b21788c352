//! The script `index`.

use super::capability::period_value;
use super::{TableRequest, sentences};
use crate::capability::index::IndexResults;
use crate::capability::{Direction, Roles, Weighting};
use crate::features::{ColumnRoles, Feature};
use crate::table::{Table, Value};
use crate::{Problem, Result, t};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct IndexRequest {
    #[serde(flatten)]
    table: TableRequest,
    unit: String,
    period: Option<String>,
    higher_is_better: Option<Vec<String>>,
    lower_is_better: Option<Vec<String>>,
    weights: Option<Weighting>,
}

#[derive(Serialize)]
pub struct IndexReply {
    scores: Vec<ScoreReply>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct ScoreReply {
    unit: String,
    period: Value,
    score: Option<f64>,
    rank: Option<u32>,
}

/// Leaves out every column that `directed` does not name.
fn direct(
    table: &Table,
    mut roles: Roles,
    directed: [(Option<Vec<String>>, Direction); 2],
) -> Result<Roles> {
    let mut free: Vec<String> =
        roles.free_columns(table)?.iter().map(|column| column.name.clone()).collect();
    for (names, direction) in directed {
        for name in names.unwrap_or_default() {
            let found = table.column(&name)?.settled()?;
            let column = found.name.clone();
            if !Feature::of(found).is_some_and(|feature| feature.has_order())
                && found.texts().any(|text| !text.is_empty())
            {
                return Err(Problem::NotNumbers { column });
            }
            let place = free.iter().position(|other| *other == column);
            roles.index.mark(&column).direction = Some(direction);
            free.remove(place.ok_or(Problem::ColumnHasTwoRoles { column })?);
        }
    }
    Ok(Roles { ignore: free, ..roles })
}

pub fn index(request: IndexRequest) -> Result<IndexReply> {
    let mut roles = Roles { unit: Some(request.unit), period: request.period, ..Roles::default() };
    roles.index.weighting = request.weights.unwrap_or_default();
    if roles.index.weighting == Weighting::Ahp {
        return Err(Problem::BadRequest { detail: t!("ahp-needs-page") });
    }
    let (file, options) = request.table.into_parts();
    let table = Table::read(&file, &options)?;
    let directed = [
        (request.higher_is_better, Direction::Higher),
        (request.lower_is_better, Direction::Lower),
    ];
    let results = direct(&table, roles, directed)
        .and_then(|roles| IndexResults::read(&table, &roles))
        .map_err(|problem| problem.in_file(&file.name))?;
    let score = |row: usize| ScoreReply {
        unit: results.units[results.histories.unit_of(row)].id.clone(),
        period: period_value(results.period_of(row)),
        score: results.scores[row],
        rank: results.ranks[row],
    };
    Ok(IndexReply {
        scores: results.file_order.iter().map(|&row| score(row as usize)).collect(),
        notes: sentences(&results.notes),
    })
}
