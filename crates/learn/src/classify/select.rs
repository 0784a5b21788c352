//! Feature selection by a vote of a random forest, AdaBoost and an L1 logistic regression.

use crate::Dataset;
use crate::linear::LinearSettings;
use crate::trees::{AdaBoostSettings, Cuts, Draw, ForestSettings};

/// A model votes for a column that has at least this share of the mean importance.
const SHARE_OF_MEAN: f32 = 0.75;

/// The columns with at least two votes of three, or all if there is none. Columns must be on one scale.
pub fn select_columns(data: &Dataset, seed: u64) -> Vec<usize> {
    let columns = data.features.ncols();
    let present: Vec<usize> =
        (0..data.classes).filter(|&class| !data.rows_by_class()[class].is_empty()).collect();
    if present.len() < 2 {
        return (0..columns).collect();
    }
    let lasso = present[usize::from(present.len() == 2)..]
        .iter()
        .map(|&class| LinearSettings::Lasso.fit(data, class).weights.abs());
    let importances = [
        ForestSettings { trees: 50, cuts: Cuts::Best(Draw::Bootstrap), tries_all_columns: false }
            .fit(data, seed)
            .gains,
        AdaBoostSettings { rows: Draw::All, undersamples_rounds: false }.fit(data, seed).gains,
        lasso.reduce(|total, next| total + next).unwrap_or_default().to_vec(),
    ];
    let votes = |column: usize| {
        importances
            .iter()
            .filter(|importance| {
                importance[column] > SHARE_OF_MEAN * importance.iter().sum::<f32>() / columns as f32
            })
            .count()
    };
    let chosen: Vec<usize> = (0..columns).filter(|&column| votes(column) >= 2).collect();
    if chosen.is_empty() { (0..columns).collect() } else { chosen }
}
