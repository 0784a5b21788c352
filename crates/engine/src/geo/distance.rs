//! The exact distance from every cell to the nearest marked one (Felzenszwalb and Huttenlocher, 2012).

use super::Frame;

/// In metres between the cells' middles. NaN everywhere if no cell is marked.
pub fn distances(frame: &Frame, is_marked: &[bool]) -> Vec<f32> {
    // First the rows to the nearest mark in the same column, downwards and then upwards.
    let mut steps: Vec<f32> =
        is_marked.iter().map(|&is_marked| if is_marked { 0.0 } else { f32::INFINITY }).collect();
    let (downwards, upwards) = (
        (1..frame.rows).map(|row| (row - 1, row)),
        (1..frame.rows).rev().map(|row| (row, row - 1)),
    );
    for (from, to) in downwards.chain(upwards) {
        for column in 0..frame.columns {
            steps[to * frame.columns + column] =
                steps[to * frame.columns + column].min(steps[from * frame.columns + column] + 1.0);
        }
    }
    let mut envelope = Vec::new();
    for (row, steps) in steps.chunks_mut(frame.columns).enumerate() {
        along_row(steps, frame.cell_metres(row), &mut envelope);
    }
    steps
}

/// A parabola of the lower envelope: where it is lowest, its height there, and where it takes over.
type Parabola = (f64, f64, f64);

#[inline(never)]
fn along_row(cells: &mut [f32], (width, height): (f64, f64), envelope: &mut Vec<Parabola>) {
    envelope.clear();
    for (column, &steps) in cells.iter().enumerate().filter(|(_, steps)| steps.is_finite()) {
        let (x, square) = (column as f64 * width, (f64::from(steps) * height).powi(2));
        let crossing = |&(other_x, other_square, _): &Parabola| {
            (square + x * x - other_square - other_x * other_x) / (2.0 * (x - other_x))
        };
        while envelope.pop_if(|last| crossing(last) <= last.2).is_some() {}
        envelope.push((x, square, envelope.last().map_or(f64::MIN, crossing)));
    }
    let mut lowest = envelope.as_slice();
    for (column, cell) in cells.iter_mut().enumerate() {
        let x = column as f64 * width;
        while lowest.get(1).is_some_and(|next| next.2 < x) {
            lowest = &lowest[1..];
        }
        *cell = lowest
            .first()
            .map_or(f32::NAN, |(from, square, _)| ((x - from).powi(2) + square).sqrt() as f32);
    }
}
