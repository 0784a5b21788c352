//! The job that makes a map: sample, train and validate, then score every cell, tile by tile.

use super::events::{Drawn, Inventory};
use super::setup::{Loaded, MapInput, MapSetup};
use super::stack::{Stack, frame_of};
use super::surface::{Census, Level, Overlay, Surface, relief};
use super::zones::{AREA_SHARES, Breaks};
use crate::geo::Frame;
use crate::hazard::{self, Model, results_of};
use crate::job::{Context, Job, Shared, SharedId, Stage, Store, Task, Update};
use crate::settings::Settings;
use crate::subject::Fitted;
use crate::{Notice, Problem, Result, stored};
use futures::{StreamExt, TryStreamExt};
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::ops::Range;
use std::rc::Rc;

const TILE_CELLS: usize = 16_384;
const MOST_CELLS_WITH_FOREST: usize = 2_000_000;
/// Tiles are made a few at a time, so that the factors of a whole map are never in memory.
const TILES_A_WAVE: usize = 8;
/// Training takes about as long as scoring this many cells.
const TRAINING_IN_CELLS: f32 = 800_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapResults {
    pub surface: std::sync::Arc<Surface>,
    pub overlay: std::sync::Arc<Overlay>,
    pub census: Census,
    /// Of the training sample. Its rows are cells.
    pub model: hazard::Results,
}

/// What [`MakeMap`] reports on its way.
#[derive(Serialize, Deserialize)]
pub enum Piece {
    /// The breaks are the sample's, until the whole map gives its own.
    Start(Frame, Breaks),
    /// The first cell, and the planes from there on.
    Cells(usize, ByteBuf, ByteBuf),
}

/// Everything that comes before a model.
pub(super) fn lay_out(
    loaded: Loaded,
    setup: &MapSetup,
    notes: &mut Vec<Notice>,
) -> Result<(Stack, Drawn, Inventory)> {
    let drawn = Drawn::new(&loaded, &frame_of(&loaded).ok_or(Problem::NoGrid)?)?;
    let stack = Stack::new(loaded, notes)?;
    let inventory = Inventory::new(&stack, &drawn, setup.survey, notes)?;
    Ok((stack, drawn, inventory))
}

#[derive(Serialize, Deserialize)]
pub struct MakeMap(pub MapInput);

impl Job for MakeMap {
    type Output = Fitted;

    async fn run(self, context: &Context<'_>) -> Result<Fitted> {
        let mut notes = Vec::new();
        let (setup, loaded) = self.0.load(&mut notes)?;
        let (results, model) = make_map(context, &setup, loaded, notes, true).await?;
        Ok(Fitted { results: stored::encode(&results)?, model: stored::encode(&model)? })
    }
}

/// If it `is_shown`, the job reports its pieces and describes its factors.
pub async fn make_map(
    context: &Context<'_>,
    setup: &MapSetup,
    loaded: Loaded,
    mut notes: Vec<Notice>,
    is_shown: bool,
) -> Result<(MapResults, Rc<Model>)> {
    setup.settings.check()?;
    let (stack, drawn, inventory) = lay_out(loaded, setup, &mut notes)?;
    let sites = inventory.sites(&stack, &drawn, setup.settings.seed.into(), notes)?;
    let cells = stack.frame.cells();
    let share = TRAINING_IN_CELLS / (TRAINING_IN_CELLS + cells as f32);
    let mut settings = setup.settings.clone();
    settings.is_without_forest = cells > MOST_CELLS_WITH_FOREST;
    let (results, model) = results_of(context, share, sites, &settings, is_shown).await?;
    if is_shown {
        let mut sample: Vec<_> =
            results.risks.iter().map(|&risk| (Level::of(risk.into()), 1, 1)).collect();
        sample.sort_unstable();
        context.show_partial(&Piece::Start(
            stack.frame.clone(),
            Breaks::by_area(&sample, AREA_SHARES),
        ));
    }

    let (shared, columns, mut surface) =
        (context.share(Rc::clone(&model)), &model.columns, Surface::blank(stack.frame.clone()));
    let score_wave = async |wave: Range<usize>| {
        let with_data: Vec<usize> = wave.clone().filter(|&cell| stack.has_data[cell]).collect();
        let (mut levels, mut reliefs) = (vec![0; 2 * wave.len()], vec![0; wave.len()]);
        let tiles = with_data.chunks(TILE_CELLS).map(|tile| {
            let (values, shades) = stack.factors(tile);
            tile.iter().zip(shades).for_each(|(&cell, shade)| {
                reliefs[cell - wave.start] = relief(shade, inventory.is_surveyed[cell])
            });
            ScoreTile {
                model: shared,
                values: if columns.len() < values.ncols() {
                    learn::take_columns(values.view(), columns)
                } else {
                    values
                },
            }
        });
        let tiles = tiles.collect();
        let scored = context
            .map(Stage::Scoring, (1.0 - share) * wave.len() as f32 / cells as f32, tiles)
            .await?;
        for (cell, level) in
            with_data.iter().zip(scored.iter().flat_map(|tile| tile.chunks_exact(2)))
        {
            levels[2 * (cell - wave.start)..][..2].copy_from_slice(level);
        }
        Result::Ok((wave.start, levels, reliefs))
    };
    let waves = (0..cells)
        .step_by(TILE_CELLS * TILES_A_WAVE)
        .map(|first| first..cells.min(first + TILE_CELLS * TILES_A_WAVE));
    // The next wave is made ready while the workers score this one.
    let mut scored = std::pin::pin!(futures::stream::iter(waves).map(&score_wave).buffered(2));
    while let Some((first, levels, reliefs)) = scored.try_next().await? {
        surface.paste(first, &levels, &reliefs);
        if is_shown {
            context.show_partial(&Piece::Cells(first, levels.into(), reliefs.into()));
        }
    }
    Ok((
        MapResults {
            census: surface.census(),
            surface: surface.into(),
            overlay: drawn.overlay.into(),
            model: results,
        },
        Rc::clone(&model),
    ))
}

#[derive(Serialize, Deserialize)]
pub struct ScoreTile {
    model: Shared<Model>,
    #[serde(with = "learn::as_bytes")]
    values: Array2<f32>,
}

impl Task for ScoreTile {
    /// A [`Level`] for each row.
    type Output = ByteBuf;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.model.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<ByteBuf> {
        let probabilities = store.get(self.model)?.score(self.values.view());
        Ok(probabilities
            .into_iter()
            .flat_map(|probability| Level::of(probability).0.to_le_bytes())
            .collect::<Vec<u8>>()
            .into())
    }
}
