//! What must hold for any input.
#![cfg(test)]

use learn::decide::DecisionRule;
use learn::metrics::bootstrap;
use learn::neighbors::{Nearest, NeighborIndex};
use learn::preprocess::{ColumnKind, Imputer, Scaler, Scaling};
use learn::validate::group_folds;
use ndarray::{Array2, ArrayView1, array};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Small whole numbers, so that ties and duplicates are common and sums are exact.
fn gappy_table() -> impl Strategy<Value = Array2<f32>> {
    (1..60_usize, 1..7_usize).prop_flat_map(|shape| {
        let cell = prop_oneof![5 => (0..4_u8).prop_map(f32::from), 1 => Just(f32::NAN)];
        prop::collection::vec(cell, shape.0 * shape.1)
            .prop_map(move |cells| Array2::from_shape_vec(shape, cells).unwrap())
    })
}

fn distance(a: ArrayView1<f32>, b: ArrayView1<f32>) -> f32 {
    let squares: Vec<f32> =
        a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).filter(|square| !square.is_nan()).collect();
    squares.iter().sum::<f32>() / squares.len() as f32
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rounding_loses_no_neighbour_whatever_the_scales(seed: u64, columns in 1..12_usize, outlier in prop::sample::select(&[1.0, 1e4, 1e15][..]), shift in prop::sample::select(&[0.0, 0.5, 30.0][..])) {
        let mut random = learn::random::seeded(seed);
        let mut draw = |rows| Array2::from_shape_simple_fn((rows, columns), || rand::RngExt::random::<f32>(&mut random));
        let (mut table, queries) = (draw(200), draw(8) + shift as f32);
        table[[150, 0]] = outlier as f32;
        let mut found = vec![Nearest::new(3); queries.nrows()];
        NeighborIndex::new(table.view()).search(queries.view(), &mut found);
        for (query, found) in queries.outer_iter().zip(found) {
            let mut rows: Vec<usize> = (0..table.nrows()).collect();
            rows.sort_by(|&a, &b| distance(query, table.row(a)).total_cmp(&distance(query, table.row(b))));
            prop_assert_eq!(&found.rows().collect::<Vec<_>>(), &rows[..3]);
        }
    }

    #[test]
    fn search_finds_what_sorting_all_rows_finds(table in gappy_table(), k in 1..6_usize) {
        let mut found = vec![Nearest::new(k); table.nrows()];
        NeighborIndex::new(table.view()).search(table.view(), &mut found);
        for (query, found) in table.outer_iter().zip(found) {
            let mut rows: Vec<usize> = (0..table.nrows()).filter(|&row| !distance(query, table.row(row)).is_nan()).collect();
            rows.sort_by(|&a, &b| distance(query, table.row(a)).total_cmp(&distance(query, table.row(b))));
            rows.truncate(k);
            prop_assert_eq!(found.rows().collect::<Vec<_>>(), rows);
        }
    }

    #[test]
    fn filling_and_scaling_leave_no_gap(table in gappy_table(), rank in any::<bool>()) {
        let filled = Imputer::new(table.clone(), vec![ColumnKind::Number; table.ncols()], 5).search().fill(table.view());
        prop_assert!(table.iter().zip(&filled).all(|(before, after)| before.is_nan() || before == after));
        let scaled = Scaler::fit(filled.view(), if rank { Scaling::Rank } else { Scaling::MinMax }).apply(filled);
        prop_assert!(scaled.iter().all(|value| (0.0..=1.0).contains(value)));
    }

    #[test]
    fn folds_keep_groups_whole_and_none_is_empty(rows in prop::collection::vec((0..12_u32, 0..3_u8), 1..80), seed in any::<u64>()) {
        let (groups, labels): (Vec<u32>, Vec<u8>) = rows.into_iter().unzip();
        let folds = group_folds(&groups, &labels, 3, 5, seed);
        let distinct = |mut values: Vec<(u32, u8)>| { values.sort_unstable(); values.dedup(); values.len() };
        let group_count = distinct(groups.iter().map(|&group| (group, 0)).collect());
        prop_assert_eq!(distinct(groups.iter().copied().zip(folds.iter().copied()).collect()), group_count);
        prop_assert_eq!(distinct(folds.iter().map(|&fold| (0, fold)).collect()), group_count.min(5));
    }
}

#[test]
fn a_category_is_filled_by_vote() {
    let table = array![[0.0, f32::NAN], [0.1, 0.0], [0.2, 2.0], [0.3, 2.0], [9.0, 1.0]];
    let imputer = Imputer::new(
        table.clone(),
        vec![ColumnKind::Number, ColumnKind::Category { levels: 3 }],
        3,
    );
    assert_eq!(imputer.search().fill(table.view())[[0, 1]], 2.0);
}

#[test]
fn the_balanced_rule_answers_a_rare_class_that_is_never_the_most_probable() {
    let probabilities = Array2::from_shape_fn((100, 2), |(row, class)| {
        if row < 10 { [0.4, 0.6][class] } else { [0.01, 0.99][class] }
    });
    let rare = |rule: DecisionRule| {
        rule.decide(probabilities.view()).iter().filter(|&&class| class == 0).count()
    };
    assert_eq!(rare(DecisionRule::most_probable(2)), 0);
    assert_eq!(rare(DecisionRule::balanced(probabilities.view())), 10);
}

#[test]
fn copies_of_a_row_do_not_narrow_its_interval() {
    let interval = |copies: u32| {
        let groups: Vec<u32> = (0..40 * copies).map(|row| row / copies).collect();
        let share_of_odd = |weights: &[f64]| {
            weights
                .iter()
                .zip(&groups)
                .map(|(weight, group)| weight * f64::from(group % 2))
                .sum::<f64>()
                / weights.iter().sum::<f64>()
        };
        bootstrap(&groups, 400, 0, |weights| vec![Some(share_of_odd(weights))])[0].unwrap()
    };
    assert_eq!(interval(1), interval(8));
    // A share of 0.5 in 40 has a standard error of 0.079, so 90% lie within 0.13.
    assert!((interval(1).high - interval(1).low - 0.26).abs() < 0.04);
}
