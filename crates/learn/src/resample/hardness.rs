//! The instance hardness threshold (Smith, Martinez and Giraud-Carrier, 2014): keeps the rows that a
//! cross-validated random forest is surest of. Rows that tie with the last one kept stay too.

use super::{Pool, Refusal};
use crate::classify::Classifier;
use crate::validate::group_folds;
use crate::{Dataset, take_rows};
use rand::RngExt;

const FOLDS: u8 = 5;

pub fn keep_easiest(pool: &mut Pool) -> Result<(), Refusal> {
    let (rows, classes, seed) = (pool.all_rows(), pool.counts().len(), pool.random.random());
    let places = pool.places(&rows);
    let folds = group_folds(
        &(0..rows.len() as u32).collect::<Vec<_>>(),
        &pool.labels,
        classes,
        FOLDS.into(),
        seed,
    );
    let mut ease = vec![0.0; rows.len()];
    for fold in 0..FOLDS {
        let (held_out, training): (Vec<usize>, Vec<usize>) =
            rows.iter().partition(|&&row| folds[row] == fold);
        let data = Dataset::new(
            take_rows(places.view(), &training),
            training.iter().map(|&row| pool.labels[row]).collect(),
            classes,
            false,
        );
        let shares = Classifier::RandomForest
            .fit(&data, seed)
            .predict(take_rows(places.view(), &held_out).view());
        held_out
            .into_iter()
            .enumerate()
            .for_each(|(at, row)| ease[row] = shares[[at, usize::from(pool.labels[row])]]);
    }
    let mut kept = Vec::new();
    for (mut rows, count) in pool.surpluses() {
        rows.sort_by(|&a, &b| ease[b].total_cmp(&ease[a]));
        let least = ease[rows[count - 1]] - 1e-6;
        kept.extend(rows.into_iter().filter(|&row| ease[row] >= least));
    }
    pool.keep_only(kept)
}
