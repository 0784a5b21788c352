//! How good the top of a ranked list is. `gains` holds every item's worth, in the order of the list.

/// The share of the first `count` places that hold an item of any worth.
pub fn precision_at(gains: &[f64], count: usize) -> f64 {
    gains.iter().take(count).filter(|&&gain| gain > 0.0).count() as f64 / count as f64
}

#[derive(Clone, Copy)]
pub enum Discount {
    /// Place i is divided by log₂(i + 1).
    Usual,
    /// Järvelin and Kekäläinen's: the first two places count fully, and place i is divided by log₂ i.
    FromThirdPlace,
}

/// Normalised discounted cumulative gain, or `None` if no item is worth anything.
///
/// ```
/// use learn::metrics::{Discount, ndcg_at};
/// let worst_order = ndcg_at(&[1.0, 2.0, 3.0, 4.0, 5.0], 5, Discount::FromThirdPlace);
/// assert!(worst_order.is_some_and(|value| (value - 0.734060709).abs() < 1e-9));
/// assert_eq!(ndcg_at(&[0.0, 0.0, 1.0], 5, Discount::Usual), Some(0.5));
/// ```
pub fn ndcg_at(gains: &[f64], count: usize, discount: Discount) -> Option<f64> {
    let divisor = |place: usize| match discount {
        Discount::Usual => (place as f64 + 1.0).log2(),
        Discount::FromThirdPlace => (place as f64).log2().max(1.0),
    };
    let total =
        |gains: &[f64]| (1..=count).zip(gains).map(|(place, gain)| gain / divisor(place)).sum();
    let mut best = gains.to_vec();
    best.sort_by(|a, b| b.total_cmp(a));
    super::ratio(total(gains), total(&best))
}
