//! The inventory on the grid, the ground that was surveyed, and the cells that a model learns from.

use super::setup::{Loaded, Role, Survey};
use super::stack::Stack;
use super::surface::{District, Overlay};
use crate::geo::{Content, Frame, Point, Shape, ShapeKind, Shapes, convex_hull};
use crate::hazard::{Sites, Training};
use crate::table::{Levels, fold};
use crate::{Notice, Problem, Result, t};
use learn::random::sample_sorted;
use std::collections::BTreeSet;
use std::rc::Rc;

const OTHERS_AN_EVENT: usize = 20;
const LEAST_OTHERS: usize = 4000;
/// Past this, there are only two others for each event.
const MANY_OTHERS: usize = 16_000;
const MOST_EVENTS: usize = 100_000;

/// The layers of shapes, in the grid's columns and rows.
#[derive(Default)]
pub struct Drawn {
    pub overlay: Overlay,
    /// The polygons of events. Their cells are not ground without an event.
    footprints: Vec<Shape>,
    boundary: Vec<Shape>,
    /// Whether events would lie on the grid if their x and y changed places.
    fits_swapped: bool,
    /// The inventory's own account of each event's district.
    named_districts: Vec<String>,
}

fn swapped(shapes: &Shapes) -> Shapes {
    let swap = |shape: &Shape| {
        Shape(shape.0.iter().map(|path| path.iter().map(|&(x, y)| (y, x)).collect()).collect())
    };
    Shapes { shapes: shapes.shapes.iter().map(swap).collect(), ..shapes.clone() }
}

impl Drawn {
    pub fn new(loaded: &Loaded, frame: &Frame) -> Result<Self> {
        let mut drawn = Self::default();
        for (layer, content) in loaded {
            let Content::Shapes(shapes) = content else { continue };
            let (located, texts) =
                (shapes.located(frame)?, shapes.attributes.get(&layer.attribute));
            let is_on_grid = |shapes: &[Shape]| {
                shapes.iter().flat_map(Shape::points).any(|place| frame.cell_at(place).is_some())
            };
            match layer.role {
                Role::Inventory => {
                    drawn.fits_swapped |=
                        !is_on_grid(&located) && is_on_grid(&swapped(shapes).located(frame)?);
                    drawn.overlay.events.extend(
                        located
                            .iter()
                            .map(|shape| shape.anchor(shapes.kind, frame).unwrap_or((-1.0, -1.0))),
                    );
                    drawn.named_districts.extend(texts.into_iter().flatten().cloned());
                    drawn
                        .footprints
                        .extend(located.into_iter().filter(|_| shapes.kind == ShapeKind::Polygons));
                }
                Role::Districts => {
                    let name = |number: usize| {
                        texts.map(|texts| texts[number].clone()).filter(|name| !name.is_empty())
                    };
                    let name = |number: usize| {
                        name(number).unwrap_or_else(|| {
                            t!("numbered-layer", name = &layer.info.name, number = number + 1)
                        })
                    };
                    drawn.overlay.districts = located
                        .into_iter()
                        .enumerate()
                        .map(|(number, shape)| {
                            let all = shapes
                                .attributes
                                .iter()
                                .map(|(key, texts)| (key.clone(), texts[number].clone()));
                            District { name: name(number), shape, attributes: all.collect() }
                        })
                        .collect();
                }
                Role::Surveyed => drawn.boundary.extend(located),
                Role::Distance if shapes.kind == ShapeKind::Lines => {
                    drawn.overlay.lines.extend(located)
                }
                _ => (),
            }
        }
        Ok(drawn)
    }

    /// By the boundaries if there are any, and else by the inventory's own column. Most first.
    pub fn events_by_district(&self) -> Vec<(String, usize)> {
        let Overlay { districts, events, .. } = &self.overlay;
        let mut counts: Vec<(String, usize)> = if districts.is_empty() {
            let levels = Levels::new(&self.named_districts, fold);
            levels.names.into_iter().zip(levels.counts).collect()
        } else {
            districts
                .iter()
                .map(|district| (district.name.clone(), district.count(events)))
                .collect()
        };
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }
}

/// The events' convex hull, widened by about half the gap between neighbours, since ground just
/// beyond the outermost events was looked at too.
fn outline(events: &BTreeSet<usize>, frame: &Frame) -> Shape {
    const CORNERS: u8 = 16;
    let middles = events
        .iter()
        .map(|cell| ((cell % frame.columns) as f64 + 0.5, (cell / frame.columns) as f64 + 0.5));
    let hull = convex_hull(middles.collect());
    let area = hull.spans(frame).iter().map(|span| span.len()).sum::<usize>() as f64;
    let margin = (0.5 * (area / events.len() as f64).sqrt()).max(3.0);
    let around = |(x, y): Point| {
        let angles = (0..CORNERS)
            .map(|corner| f64::from(corner) * std::f64::consts::TAU / f64::from(CORNERS));
        angles.map(move |angle| (x + margin * angle.cos(), y + margin * angle.sin()))
    };
    convex_hull(hull.points().flat_map(around).collect())
}

pub struct Inventory {
    /// The cells that hold an event, have data and were surveyed.
    pub events: BTreeSet<usize>,
    /// By cell.
    pub is_surveyed: Vec<bool>,
}

impl Inventory {
    pub fn new(
        stack: &Stack,
        drawn: &Drawn,
        survey: Survey,
        notes: &mut Vec<Notice>,
    ) -> Result<Self> {
        let (frame, places) = (&stack.frame, &drawn.overlay.events);
        if places.is_empty() {
            return Err(Problem::NoInventory);
        }
        if places.len() > MOST_EVENTS {
            return Err(Problem::TooManyRows { limit: MOST_EVENTS });
        }
        let mut cells: Vec<usize> =
            places.iter().filter_map(|&place| frame.cell_at(place)).collect();
        if cells.is_empty() {
            let system = frame.crs.as_ref().map_or_else(|| t!("unknown"), |crs| crs.name.clone());
            return Err(if drawn.fits_swapped {
                Problem::EventsSwapped
            } else {
                Problem::EventsOffGrid { count: places.len(), system }
            });
        }
        let mut keep = |cells: &mut Vec<usize>, is_kept: &[bool], note: fn(usize) -> Notice| {
            let before = cells.len();
            cells.retain(|&cell| is_kept[cell]);
            notes.extend((cells.len() < before).then(|| note(before - cells.len())));
        };
        let outside = places.len() - cells.len();
        keep(&mut cells, &stack.has_data, |count| Notice::EventsOnNoData { count });
        if cells.is_empty() {
            return Err(Problem::EventsAllOnNoData);
        }
        let mut is_surveyed = vec![survey == Survey::Everywhere; frame.cells()];
        let outline = [outline(&cells.iter().copied().collect(), frame)];
        for shape in if survey == Survey::Boundary { &drawn.boundary[..] } else { &outline } {
            shape.spans(frame).into_iter().for_each(|span| is_surveyed[span].fill(true));
        }
        keep(&mut cells, &is_surveyed, |count| Notice::EventsNotSurveyed { count });
        let events: BTreeSet<usize> = cells.iter().copied().collect();
        notes.extend((outside > 0).then_some(Notice::EventsOutside { count: outside }));
        notes.extend(
            (events.len() < cells.len())
                .then(|| Notice::EventsShareCells { count: cells.len() - events.len() }),
        );
        notes.extend((survey == Survey::Outline).then_some(Notice::SurveyOutline));
        Ok(Self { events, is_surveyed })
    }

    /// Every event cell, and a sample of the other surveyed cells.
    pub fn sites(
        &self,
        stack: &Stack,
        drawn: &Drawn,
        seed: u64,
        mut notes: Vec<Notice>,
    ) -> Result<Sites> {
        let mut is_quiet: Vec<bool> = stack
            .has_data
            .iter()
            .zip(&self.is_surveyed)
            .map(|(has_data, is_surveyed)| has_data & is_surveyed)
            .collect();
        drawn
            .footprints
            .iter()
            .flat_map(|shape| shape.spans(&stack.frame))
            .for_each(|span| is_quiet[span].fill(false));
        self.events.iter().for_each(|&cell| is_quiet[cell] = false);
        let (events, quiet) =
            (self.events.len(), is_quiet.iter().filter(|&&is_quiet| is_quiet).count());
        let wanted = (OTHERS_AN_EVENT * events).clamp(LEAST_OTHERS, MANY_OTHERS.max(2 * events));
        let mut drawn_places = sample_sorted(quiet, wanted, seed).into_iter().peekable();
        let quiet_cells = (0..is_quiet.len()).filter(|&cell| is_quiet[cell]).enumerate();
        let mut cells: Vec<usize> = quiet_cells
            .filter(|(place, _)| drawn_places.next_if_eq(place).is_some())
            .map(|(_, cell)| cell)
            .collect();
        let others = cells.len();
        cells.extend(&self.events);
        cells.sort_unstable();
        notes.push(Notice::CellsSampled { events, others, of: quiet });
        let training = Training {
            values: stack.factors(&cells).0,
            kinds: stack.features.iter().map(|feature| feature.kind()).collect(),
            labels: cells.iter().map(|cell| self.events.contains(cell).into()).collect(),
            class_names: vec![t!("no-event"), t!("column-event")],
        };
        let (width, height) = stack.frame.middle_cell_metres();
        let places = cells.iter().map(|cell| {
            (
                (cell % stack.frame.columns) as f64 * width,
                (cell / stack.frame.columns) as f64 * -height,
            )
        });
        let sites = Sites {
            training: Rc::new(training),
            features: stack.features.clone(),
            places: places.collect(),
            groups: Vec::new(),
            thinning: quiet as f64 / others.max(1) as f64,
            rows: cells,
            notes,
        };
        sites.check_testable().map(|()| sites)
    }
}
