//! Invented rows with two columns, and how they are drawn.

use super::code::SIDE;
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::example::normal;
use crate::t;
use learn::Class;
use learn::random::Random;
use ndarray::{Array2, ArrayView2};

const LAST: f64 = SIDE as f64 - 1.0;
pub const INKS: [Ink; 2] = [Ink::Accent, Ink::Risk(3)];

/// Two clouds that overlap, on a grid of [`SIDE`] by [`SIDE`]. The rare rows come last.
pub fn clouds(counts: [usize; 2], random: &mut Random) -> (Vec<[f32; 2]>, Vec<Class>) {
    let mut row = |class: Class| {
        let (center, spread) = if class == 0 { (10.0, 3.8) } else { (17.0, 2.8) };
        [(); 2].map(|()| (center + normal(random, spread)).clamp(0.0, LAST) as f32)
    };
    let labels: Vec<Class> = [vec![0; counts[0]], vec![1; counts[1]]].concat();
    (labels.iter().map(|&class| row(class)).collect(), labels)
}

/// Rows on the scale that classifiers like.
pub fn scaled(rows: ArrayView2<f32>) -> Array2<f32> {
    rows.mapv(|value| (value - LAST as f32 / 2.0) / 5.0)
}

pub fn point(row: [f32; 2]) -> Point {
    Point::at(row[0].into(), row[1].into())
}

pub fn class_name(class: usize) -> String {
    if class == 0 { t!("lesson-common") } else { t!("lesson-rare") }
}

/// The ground as a classifier divides it. `predict` takes scaled rows.
pub fn ground(predict: impl Fn(ArrayView2<f32>) -> Array2<f32>) -> Vec<Series> {
    let cells: Vec<[f32; 2]> =
        (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| [x.into(), y.into()])).collect();
    let shares = predict(scaled(ndarray::aview2(&cells)).view());
    let side = |is_rare: bool| {
        let cells = cells.iter().zip(shares.outer_iter());
        cells
            .filter(move |(_, shares)| (shares[1] > shares[0]) == is_rare)
            .map(|(&cell, _)| point(cell))
    };
    vec![
        Series::new(t!("lesson-called-common"), Ink::Grid, Mark::Tiles, side(false)),
        Series::new(t!("lesson-called-rare"), INKS[1], Mark::Tiles, side(true)),
    ]
}

pub fn chart(title: String, note: String, mut series: Vec<Series>) -> Chart {
    series.retain(|series| !series.points.is_empty());
    let axis = |title| Axis::around(title, [-0.1, LAST]);
    Chart { title, note, x: axis(t!("lesson-slope")), y: axis(t!("lesson-rain")), series }
}

/// Lines over the steps so far, on a share's scale.
pub fn curves(
    title: String,
    x: Axis,
    y_title: String,
    lines: Vec<(String, Ink, Vec<f64>)>,
) -> Chart {
    let line = |(name, ink, values): (String, Ink, Vec<f64>)| {
        let points = (0..).zip(values).map(|(step, value)| Point::at(f64::from(step), value));
        Series::new(name, ink, Mark::LineWithDots, points)
    };
    Chart {
        title,
        note: String::new(),
        x,
        y: Axis::share(y_title),
        series: lines.into_iter().map(line).collect(),
    }
}
