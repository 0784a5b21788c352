//! The quick jobs: a look at the layers before any training, and the reasons for one cell.

use super::events::{Drawn, Inventory};
use super::setup::{MapInput, Role};
use super::stack::{Stack, frame_of};
use super::surface::{Overlay, Surface, relief};
use crate::geo::{Content, Frame};
use crate::hazard::{Model, Reasons};
use crate::job::{Context, Job};
use crate::{Notice, Problem, Result, stored};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const PREVIEW_CELLS: usize = 700;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The hillshade and the surveyed area, coarsely. With no grid, an empty frame around the shapes.
    pub surface: Arc<Surface>,
    pub overlay: Arc<Overlay>,
    pub events_by_district: Vec<(String, usize)>,
    /// The counts of event cells, cells with data and factors, or what stands in the way.
    pub outlook: Result<[usize; 3]>,
    pub notes: Vec<Notice>,
}

#[derive(Serialize, Deserialize)]
pub struct CheckMap(pub MapInput);

impl Job for CheckMap {
    type Output = Preview;

    async fn run(self, _: &Context<'_>) -> Result<Preview> {
        let mut notes = Vec::new();
        let (setup, loaded) = self.0.load(&mut notes)?;
        let around_shapes = || {
            let sets = loaded.iter().filter_map(|(layer, content)| {
                if let Content::Shapes(shapes) = content {
                    Some((layer.role, shapes))
                } else {
                    None
                }
            });
            let (_, widest) =
                sets.max_by_key(|&(role, _)| (role == Role::Districts, role == Role::Inventory))?;
            Some(Frame::around(widest.points(), PREVIEW_CELLS, widest.likely_crs()))
        };
        let frame = frame_of(&loaded).or_else(around_shapes).ok_or(Problem::NoGrid)?;
        let (drawn, small) = (Drawn::new(&loaded, &frame)?, frame.coarsened(PREVIEW_CELLS));
        let mut surface =
            Surface { relief: vec![0; small.cells()], levels: Vec::new(), frame: small };
        let outlook = Stack::new(loaded, &mut notes).and_then(|stack| {
            let inventory = Inventory::new(&stack, &drawn, setup.survey, &mut notes);
            let source = |cell: usize| {
                frame
                    .cell_at(frame.locate(surface.frame.center_of(cell)))
                    .filter(|&source| stack.has_data[source])
            };
            let (cells, sources): (Vec<usize>, Vec<usize>) =
                (0..surface.frame.cells()).filter_map(|cell| Some((cell, source(cell)?))).unzip();
            for ((cell, &source), shade) in
                cells.into_iter().zip(&sources).zip(stack.factors(&sources).1)
            {
                surface.relief[cell] = relief(
                    shade,
                    inventory.as_ref().map_or(true, |inventory| inventory.is_surveyed[source]),
                );
            }
            let sites = inventory?.sites(&stack, &drawn, 0, Vec::new())?;
            Ok([
                sites.events(),
                stack.has_data.iter().filter(|&&has_data| has_data).count(),
                stack.features.len(),
            ])
        });
        let (across, down) = (
            surface.frame.columns as f64 / frame.columns as f64,
            surface.frame.rows as f64 / frame.rows as f64,
        );
        Ok(Preview {
            events_by_district: drawn.events_by_district(),
            overlay: drawn.overlay.scaled(across, down).into(),
            surface: surface.into(),
            outlook,
            notes,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExplainCell {
    pub input: MapInput,
    /// [`Model`] in its stored form.
    #[serde(with = "serde_bytes")]
    pub model: Vec<u8>,
    /// One that has data.
    pub cell: usize,
}

impl Job for ExplainCell {
    type Output = Reasons;

    async fn run(self, _: &Context<'_>) -> Result<Reasons> {
        let model: Model = stored::decode(&self.model)?;
        let stack = Stack::new(self.input.load(&mut Vec::new())?.1, &mut Vec::new())?;
        let values = learn::take_columns(stack.factors(&[self.cell]).0.view(), &model.columns);
        Ok(Reasons::new(model, values))
    }
}
