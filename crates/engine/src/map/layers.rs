//! What the layer list shows of each layer in a file.

use super::setup::Role;
use crate::geo::{Content, Coordinates, Frame, Layer, Sampling, ShapeKind, Source, Transform};
use crate::job::{Context, Job};
use crate::table::{Levels, ReadOptions, fold, parse_number};
use crate::words::number;
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The longer side of a thumbnail.
const THUMBNAIL: usize = 96;
/// A grid of whole numbers with no more values than this is taken for categories.
const FEW_VALUES: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerInfo {
    pub name: String,
    /// `None` for a grid.
    pub shapes: Option<ShapeKind>,
    /// Of cells with data, or of shapes.
    pub count: usize,
    pub range: Option<(f32, f32)>,
    pub is_categorical: bool,
    /// For a grid: its columns and rows, and the metres of a cell.
    pub size: Option<(usize, usize, f64)>,
    pub system: Option<String>,
    /// Each with its count of different values, and whether they are words.
    pub attributes: Vec<(String, usize, bool)>,
    /// For a table: the columns that place it, and all those that could.
    pub coordinates: Option<Coordinates>,
    pub number_columns: Vec<String>,
    /// Its width, and a shade from 1 to 255 for each pixel. 0 is nothing.
    pub thumbnail: (usize, serde_bytes::ByteBuf),
}

/// The different values of a grid, unless there are more than `most` or any is not whole.
#[inline(never)]
pub(super) fn whole_values(values: &[f32], most: usize) -> Option<Vec<f32>> {
    let mut found = BTreeSet::new();
    for run in values.chunk_by(|a, b| a.to_bits() == b.to_bits()).filter(|run| !run[0].is_nan()) {
        if run[0].fract() != 0.0 || (found.insert(run[0] as i64) && found.len() > most) {
            return None;
        }
    }
    Some(found.into_iter().map(|value| value as f32).collect())
}

/// By rank, so that a few extreme cells do not wash out the rest.
fn shades(values: &[f32]) -> Vec<u8> {
    let mut sorted: Vec<f32> = values.iter().copied().filter(|value| !value.is_nan()).collect();
    sorted.sort_unstable_by(f32::total_cmp);
    sorted.dedup();
    let shade = |value: f32| {
        1 + 254 * sorted.partition_point(|&other| other < value)
            / sorted.len().saturating_sub(1).max(1)
    };
    values.iter().map(|&value| if value.is_nan() { 0 } else { shade(value) as u8 }).collect()
}

impl LayerInfo {
    pub(crate) fn of(layer: &Layer) -> Result<Self> {
        let (coordinates, number_columns) = layer.coordinates.clone().unzip();
        let mut info = Self {
            name: layer.name.clone(),
            shapes: None,
            count: 0,
            range: None,
            is_categorical: false,
            size: None,
            system: None,
            attributes: Vec::new(),
            coordinates,
            number_columns: number_columns.unwrap_or_default(),
            thumbnail: Default::default(),
        };
        match &layer.content {
            Content::Grid(grid) => {
                let (mut low, mut high) = (f32::MAX, f32::MIN);
                for &value in grid.values.iter().filter(|value| !value.is_nan()) {
                    (low, high, info.count) = (low.min(value), high.max(value), info.count + 1);
                }
                let small = grid.frame.coarsened(THUMBNAIL);
                let values =
                    grid.resampled(&small, &Transform::new(None, None)?, Sampling::Nearest);
                info.range = (info.count > 0).then_some((low, high));
                info.is_categorical = whole_values(&grid.values, FEW_VALUES).is_some();
                info.size =
                    Some((grid.frame.columns, grid.frame.rows, grid.frame.middle_cell_metres().1));
                info.system = grid.frame.crs.as_ref().map(|crs| crs.name.clone());
                info.thumbnail = (small.columns, shades(&values).into());
            }
            Content::Shapes(shapes) => {
                let frame = Frame::around(shapes.points(), THUMBNAIL, shapes.crs.clone());
                let mut pixels = vec![0; frame.cells()];
                for shape in shapes.located(&frame)? {
                    shape.trace(shapes.kind.min(ShapeKind::Lines), &frame, |cell| {
                        pixels[cell] = u8::MAX
                    });
                }
                let attributes = shapes.attributes.iter().map(|(name, texts)| {
                    let values = Levels::new(texts, fold).names;
                    (
                        name.clone(),
                        values.len(),
                        values.iter().any(|text| parse_number(text).is_none()),
                    )
                });
                info.attributes = attributes.collect();
                (info.shapes, info.count) = (Some(shapes.kind), shapes.shapes.len());
                info.system = shapes.crs.as_ref().map(|crs| crs.name.clone());
                info.thumbnail = (frame.columns, pixels.into());
            }
        }
        Ok(info)
    }

    /// What names the districts or the categories. For an inventory, what names each event's district.
    pub(super) fn likeliest_attribute(&self, role: Role) -> Option<String> {
        let has = |name: &str, words: &[&str]| words.iter().any(|word| fold(name).contains(word));
        let usable = self.attributes.iter().rev().filter(|(name, values, _)| match role {
            Role::Districts => true,
            Role::Category => (2..=super::stack::MOST_CATEGORIES).contains(values),
            _ => {
                role == Role::Inventory
                    && has(name, &["district", "county", "town", "municip", "区", "县", "乡"])
            }
        });
        let best = usable.max_by_key(|(name, values, are_words)| {
            (*are_words, *values, has(name, &["name", "名"]))
        });
        best.map(|(name, ..)| name.clone())
    }

    pub fn description(&self) -> String {
        let what = match (self.shapes, self.size, self.range) {
            (Some(kind), ..) => t!("layer-shapes", count = self.count, kind = kind as usize),
            (_, Some((columns, rows, metres)), Some((low, high))) => {
                t!(
                    "layer-grid",
                    columns = columns,
                    rows = rows,
                    metres = number((metres * 10.0).round() / 10.0),
                    low = low,
                    high = high
                )
            }
            _ => t!("layer-empty"),
        };
        [what].into_iter().chain(self.system.clone()).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadSource {
    pub source: std::sync::Arc<Source>,
    pub coordinates: Option<Coordinates>,
    pub options: ReadOptions,
}

impl Job for ReadSource {
    type Output = Vec<LayerInfo>;

    async fn run(self, _: &Context<'_>) -> Result<Vec<LayerInfo>> {
        self.source
            .read(self.coordinates, &self.options, &mut Vec::new())?
            .iter()
            .map(LayerInfo::of)
            .collect()
    }
}
