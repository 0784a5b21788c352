//! SHAP against the definition: the mean gain over every order of the players.
#![cfg(test)]

use learn::explain::shapley;

const PLAYERS: usize = 6;

/// A game in which up to four players interact.
fn worth(coalition: &[bool]) -> f64 {
    let [a, b, c, d, e, f] = std::array::from_fn(|player| f64::from(coalition[player]));
    1.0 + 2.0 * a + 3.0 * b * c - 4.0 * a * c * d + 5.0 * b * d * e * a + (a + e + f).sqrt()
}

fn by_every_order(order: &mut Vec<usize>, totals: &mut [f64]) {
    let present =
        |order: &[usize]| (0..PLAYERS).map(|player| order.contains(&player)).collect::<Vec<_>>();
    for player in (0..PLAYERS).filter(|player| !order.contains(player)).collect::<Vec<_>>() {
        let before = worth(&present(order));
        order.push(player);
        let orders_that_start_so: usize = (1..=PLAYERS - order.len()).product();
        totals[player] += (worth(&present(order)) - before) * orders_that_start_so as f64 / 720.0;
        by_every_order(order, totals);
        order.pop();
    }
}

#[test]
fn exact_and_sampled_values_match_full_enumeration() {
    let mut expected = [0.0; PLAYERS];
    by_every_order(&mut Vec::new(), &mut expected);
    let explain = |budget, seed| {
        shapley(PLAYERS, budget, seed, |coalitions| {
            coalitions.iter().map(|coalition| worth(coalition)).collect()
        })
    };
    assert!(
        explain(64, 0)
            .contributions
            .iter()
            .zip(expected)
            .all(|(ours, exact)| (ours - exact).abs() < 1e-12)
    );
    for (player, exact) in expected.into_iter().enumerate() {
        let mean =
            (0..400).map(|seed| explain(60, seed).contributions[player]).sum::<f64>() / 400.0;
        assert!((mean - exact).abs() < 0.1, "{player}: {mean} against {exact}");
    }
    let sampled = explain(60, 1);
    assert!(
        (sampled.base + sampled.contributions.iter().sum::<f64>() - sampled.value).abs() < 1e-12
    );
}
