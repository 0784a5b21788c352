//! Points, lines and polygons, and the cells that they cover.

use super::{Crs, Frame, Point, Transform};
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ShapeKind {
    Points,
    Lines,
    Polygons,
}

/// One point, or the paths of one line, or the rings of one polygon. A ring within a ring is a hole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shape(pub Vec<Vec<Point>>);

#[derive(Clone, Debug, PartialEq)]
pub struct Shapes {
    pub kind: ShapeKind,
    pub shapes: Vec<Shape>,
    /// By name, with a text for each shape.
    pub attributes: BTreeMap<String, Vec<String>>,
    pub crs: Option<Crs>,
}

/// A feature as a file has it.
pub(super) type Record = (ShapeKind, Shape, Vec<(String, String)>);

impl Shapes {
    /// One set for each kind among the records.
    pub(super) fn by_kind(records: Vec<Record>, crs: Option<Crs>) -> Result<Vec<Self>> {
        const MOST_ATTRIBUTES: usize = 255;
        let mut sets: BTreeMap<ShapeKind, Self> = BTreeMap::new();
        let is_sound = |shape: &Shape| {
            shape.points().next().is_some()
                && shape.points().all(|(x, y)| x.abs() < 1e12 && y.abs() < 1e12)
        };
        for (kind, shape, attributes) in records.into_iter().filter(|record| is_sound(&record.1)) {
            let set = sets.entry(kind).or_insert_with(|| Self {
                kind,
                shapes: Vec::new(),
                attributes: BTreeMap::new(),
                crs: crs.clone(),
            });
            for (name, text) in attributes {
                if set.attributes.len() < MOST_ATTRIBUTES || set.attributes.contains_key(&name) {
                    let texts = set.attributes.entry(name).or_default();
                    texts.resize(set.shapes.len(), String::new());
                    texts.push(text);
                }
            }
            set.shapes.push(shape);
        }
        for set in sets.values_mut() {
            set.attributes
                .values_mut()
                .for_each(|texts| texts.resize(set.shapes.len(), String::new()));
        }
        Some(sets.into_values().collect::<Vec<_>>())
            .filter(|sets| !sets.is_empty())
            .ok_or(Problem::NoShapes)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.shapes.iter().flat_map(Shape::points)
    }

    /// Its own system, or longitude and latitude if it names none and its numbers could be those.
    pub fn likely_crs(&self) -> Option<Crs> {
        let could_be_degrees = || self.points().all(|(x, y)| x.abs() <= 180.0 && y.abs() <= 180.0);
        self.crs.clone().or_else(|| could_be_degrees().then(Crs::longitude_latitude))
    }

    /// The shapes in the columns and rows of `frame`. With no system of their own, they are taken to
    /// be in the frame's if any of them then lies on it.
    pub fn located(&self, frame: &Frame) -> Result<Vec<Shape>> {
        let is_on_frame =
            || self.points().any(|point| frame.cell_at(frame.locate(point)).is_some());
        let crs = self.likely_crs().filter(|_| self.crs.is_some() || !is_on_frame());
        let transform = Transform::new(crs.as_ref(), frame.crs.as_ref())?;
        let path = |path: &Vec<Point>| {
            path.iter()
                .map(|&point| frame.locate(transform.apply(point)))
                .filter(|(x, y)| (x + y).is_finite())
                .collect()
        };
        Ok(self.shapes.iter().map(|shape| Shape(shape.0.iter().map(path).collect())).collect())
    }
}

// These take a shape that is in columns and rows.
impl Shape {
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.0.iter().flatten().copied()
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0
            .iter()
            .flat_map(|ring| ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)))
    }

    /// The runs of cells whose middles lie inside the polygon.
    pub fn spans(&self, frame: &Frame) -> Vec<Range<usize>> {
        let first_from =
            |place: f64, count: usize| ((place - 0.5).ceil().max(0.0) as usize).min(count);
        let mut crossings = Vec::new();
        for (from, to) in self.edges() {
            for row in
                first_from(from.1.min(to.1), frame.rows)..first_from(from.1.max(to.1), frame.rows)
            {
                let x = from.0 + (to.0 - from.0) * (row as f64 + 0.5 - from.1) / (to.1 - from.1);
                crossings.push(row * frame.columns + first_from(x, frame.columns));
            }
        }
        crossings.sort_unstable();
        crossings
            .chunks_exact(2)
            .map(|pair| pair[0]..pair[1])
            .filter(|span| !span.is_empty())
            .collect()
    }

    pub fn contains(&self, (x, y): Point) -> bool {
        let crosses = |&(from, to): &(Point, Point)| {
            (from.1 > y) != (to.1 > y)
                && x < from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1)
        };
        self.edges().filter(crosses).count() % 2 == 1
    }

    /// Calls `mark` with each cell that the shape touches, some of them more than once.
    pub fn trace(&self, kind: ShapeKind, frame: &Frame, mut mark: impl FnMut(usize)) {
        self.points().filter_map(|point| frame.cell_at(point)).for_each(&mut mark);
        if kind == ShapeKind::Polygons {
            self.spans(frame).into_iter().flatten().for_each(&mut mark);
        }
        for pair in self.0.iter().flat_map(|path| path.windows(2)) {
            let (from, step) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            // Only the part on the frame is walked, however far the line runs.
            let within = |from: f64, step: f64, count: usize| {
                let (enter, leave) = (-from / step, (count as f64 - from) / step);
                (enter.min(leave), enter.max(leave))
            };
            let (across, down) =
                (within(from.0, step.0, frame.columns), within(from.1, step.1, frame.rows));
            let (start, end) = (across.0.max(down.0).max(0.0), across.1.min(down.1).min(1.0));
            let count = (2.0 * (end - start) * step.0.abs().max(step.1.abs())).ceil() as usize;
            let shares = (0..count)
                .map(|number| start + (end - start) * (number as f64 + 0.5) / count as f64);
            shares
                .filter_map(|share| {
                    frame.cell_at((from.0 + share * step.0, from.1 + share * step.1))
                })
                .for_each(&mut mark);
        }
    }

    /// One place that stands for the shape: within a polygon, and halfway along a line's points.
    pub fn anchor(&self, kind: ShapeKind, frame: &Frame) -> Option<Point> {
        let spans = if kind == ShapeKind::Polygons { self.spans(frame) } else { Vec::new() };
        let inside = spans.get(spans.len() / 2).map(|span| span.start.midpoint(span.end - 1));
        let inside = inside
            .map(|cell| ((cell % frame.columns) as f64 + 0.5, (cell / frame.columns) as f64 + 0.5));
        inside.or_else(|| self.points().nth(self.points().count() / 2))
    }
}

/// The smallest convex polygon around `points`, by Andrew's monotone chain.
pub fn convex_hull(mut points: Vec<Point>) -> Shape {
    points.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &point in points {
            while let [.., a, b] = chain[..]
                && (b.0 - a.0) * (point.1 - a.1) <= (b.1 - a.1) * (point.0 - a.0)
            {
                chain.pop();
            }
            chain.push(point);
        }
        chain
    };
    Shape(vec![[half(&mut points.iter()), half(&mut points.iter().rev())].concat()])
}
