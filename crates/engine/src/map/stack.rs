//! Every factor on one grid. Those of the terrain are worked out for a cell when it is asked for.

use super::layers::whole_values;
use super::setup::{LayerSetup, Loaded, Role};
use crate::features::Feature;
use crate::geo::{Content, Frame, Sampling, Shapes, Terrain, check_layers, distances};
use crate::table::{Levels, fold};
use crate::{Notice, Problem, Result, t};
use ndarray::Array2;

pub(super) const MOST_CATEGORIES: usize = 60;

struct Plane {
    role: Role,
    values: Vec<f32>,
}

pub struct Stack {
    pub frame: Frame,
    pub features: Vec<Feature>,
    /// By cell: whether every layer has data there.
    pub has_data: Vec<bool>,
    planes: Vec<Plane>,
}

/// Polygons as categories. Ground outside them all is a category too.
fn categories(
    shapes: &Shapes,
    layer: &LayerSetup,
    frame: &Frame,
) -> Result<(Vec<f32>, Vec<String>)> {
    let unnamed = vec![layer.info.name.clone(); shapes.shapes.len()];
    let levels = Levels::new(shapes.attributes.get(&layer.attribute).unwrap_or(&unnamed), fold);
    let mut values = vec![levels.names.len() as f32; frame.cells()];
    for (shape, level) in shapes.located(frame)?.iter().zip(levels.of_row) {
        for (span, level) in shape.spans(frame).into_iter().filter_map(|span| Some((span, level?)))
        {
            values[span].fill(level as f32);
        }
    }
    Ok((values, levels.names.into_iter().chain([t!("outside-polygons")]).collect()))
}

/// A layer's values on `frame`, and the names of its categories.
fn align(
    layer: &LayerSetup,
    content: Content,
    frame: &Frame,
    notes: &mut Vec<Notice>,
) -> Result<(Vec<f32>, Vec<String>)> {
    let name = || layer.info.name.clone();
    let too_many = || Problem::TooManyCategories { layer: name(), limit: MOST_CATEGORIES };
    match content {
        Content::Grid(grid) => {
            let is_smooth = matches!(layer.role, Role::Elevation | Role::Number);
            notes.extend(
                (grid.frame.crs.is_some() != frame.crs.is_some())
                    .then(|| Notice::SystemAssumed { layer: name() }),
            );
            let (mut values, was_resampled) =
                grid.onto(frame, if is_smooth { Sampling::Bilinear } else { Sampling::Nearest })?;
            notes.extend(was_resampled.then(|| Notice::Resampled { layer: name() }));
            if layer.role != Role::Category {
                return Ok((values, Vec::new()));
            }
            let codes = whole_values(&values, MOST_CATEGORIES).ok_or_else(too_many)?;
            for value in values.iter_mut().filter(|value| !value.is_nan()) {
                *value = codes.partition_point(|code| code < value) as f32;
            }
            Ok((values, codes.iter().map(f32::to_string).collect()))
        }
        Content::Shapes(shapes) if layer.role == Role::Category => {
            Some(categories(&shapes, layer, frame)?)
                .filter(|(_, names)| names.len() <= MOST_CATEGORIES + 1)
                .ok_or_else(too_many)
        }
        Content::Shapes(shapes) => {
            let mut is_marked = vec![false; frame.cells()];
            for shape in shapes.located(frame)? {
                shape.trace(shapes.kind, frame, |cell| is_marked[cell] = true);
            }
            Ok((distances(frame, &is_marked), Vec::new()))
        }
    }
}

/// The cells of the elevation, or else of the finest grid.
pub(super) fn frame_of(loaded: &Loaded) -> Option<Frame> {
    let grids = loaded.iter().filter_map(|(layer, content)| {
        if let Content::Grid(grid) = content { Some((layer.role, &grid.frame)) } else { None }
    });
    let coarseness = |&(role, frame): &(Role, &Frame)| {
        if role == Role::Elevation { 0.0 } else { frame.middle_cell_metres().1 }
    };
    grids.min_by(|a, b| coarseness(a).total_cmp(&coarseness(b))).map(|(_, frame)| frame.clone())
}

impl Stack {
    pub fn new(loaded: Loaded, notes: &mut Vec<Notice>) -> Result<Self> {
        let frame = frame_of(&loaded).ok_or(Problem::NoGrid)?;
        let is_factor =
            |role: Role| !matches!(role, Role::Inventory | Role::Districts | Role::Surveyed);
        let factors: Loaded =
            loaded.into_iter().filter(|(layer, _)| is_factor(layer.role)).collect();
        check_layers(&frame, factors.len())?;
        let mut stack = Self {
            features: Vec::new(),
            has_data: vec![true; frame.cells()],
            planes: Vec::new(),
            frame,
        };
        for (layer, content) in factors {
            let (values, levels) = align(&layer, content, &stack.frame, notes)?;
            let (name, mut gaps) = (layer.info.name.clone(), 0);
            for (has_data, value) in stack.has_data.iter_mut().zip(&values) {
                gaps += usize::from(value.is_nan());
                *has_data &= !value.is_nan();
            }
            if gaps == values.len() {
                return Err(Problem::LayerOffGrid { layer: name });
            }
            notes.extend(
                (gaps > 0).then(|| Notice::CellsWithoutData { layer: name.clone(), cells: gaps }),
            );
            let facing =
                |name: &str| [t!("factor-north", name = name), t!("factor-east", name = name)];
            let names: Vec<String> = match layer.role {
                Role::Elevation => {
                    notes.push(Notice::TerrainDerived { layer: name });
                    [t!("choice-elevation"), t!("factor-slope"), t!("factor-curvature")]
                        .into_iter()
                        .chain(facing(&t!("factor-aspect")))
                        .collect()
                }
                Role::Direction => facing(&name).into(),
                Role::Distance => vec![t!("factor-distance", name = name)],
                _ => vec![name],
            };
            stack
                .features
                .extend(names.into_iter().map(|name| Feature { name, levels: levels.clone() }));
            stack.planes.push(Plane { role: layer.role, values });
        }
        Ok(stack)
    }

    /// Appends a cell's factors to `row`, and gives its hillshade.
    #[inline]
    fn push_factors(&self, cell: usize, metres: (f64, f64), row: &mut Vec<f32>) -> Option<f32> {
        let mut shade = None;
        for Plane { role, values } in &self.planes {
            match role {
                Role::Elevation => {
                    let terrain = Terrain::at(
                        values,
                        &self.frame,
                        (cell % self.frame.columns, cell / self.frame.columns),
                        metres,
                    );
                    let (north, east) = terrain.facing();
                    row.extend([
                        values[cell],
                        terrain.slope_degrees(),
                        terrain.curvature,
                        north,
                        east,
                    ]);
                    shade = Some(terrain.shade());
                }
                // A negative direction marks flat ground.
                Role::Direction if values[cell] < 0.0 => row.extend([0.0; 2]),
                Role::Direction => {
                    row.extend([values[cell].to_radians().cos(), values[cell].to_radians().sin()])
                }
                _ => row.push(values[cell]),
            }
        }
        shade
    }

    /// The factors of cells that have data, a row for each, and each cell's hillshade.
    #[inline(never)]
    pub fn factors(&self, cells: &[usize]) -> (Array2<f32>, Vec<Option<f32>>) {
        let (mut values, mut shades) = (
            Vec::with_capacity(cells.len() * self.features.len()),
            Vec::with_capacity(cells.len()),
        );
        for same_row in cells.chunk_by(|a, b| a / self.frame.columns == b / self.frame.columns) {
            let metres = self.frame.cell_metres(same_row[0] / self.frame.columns);
            shades
                .extend(same_row.iter().map(|&cell| self.push_factors(cell, metres, &mut values)));
        }
        (
            Array2::from_shape_vec((cells.len(), self.features.len()), values).unwrap_or_default(),
            shades,
        )
    }
}
