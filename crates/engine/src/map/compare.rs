//! A second map on the same cells, from another model or from a file, and how far the two agree.

use super::layers::whole_values;
use super::make::MapResults;
use super::surface::{Census, Level, Surface};
use super::zones::{Breaks, CLASSES};
use crate::geo::{Content, Frame, Sampling, Source};
use crate::job::{Context, Job};
use crate::table::ReadOptions;
use crate::{Problem, Result};
use learn::metrics::Confusion;
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    pub name: String,
    pub surface: Arc<Surface>,
    census: Census,
    /// Set for a map that came in classes. Any other is cut to the same areas as the first map.
    own_breaks: Option<Breaks>,
    /// The held-out levels of the events, for a map that Seawall made.
    held_out: Option<Vec<Level>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Agreement {
    /// Shares of the cells that both maps have, by the first map's class and then the rival's.
    pub shares: Array2<f64>,
    pub kappa: Option<f64>,
    /// For each map: the share of the surveyed area in the two highest classes, and of the events.
    pub high: [(f64, f64); 2],
    pub is_held_out: bool,
}

impl Agreement {
    /// The share of the cells whose classes differ by no more than `steps`.
    pub fn within(&self, steps: usize) -> f64 {
        self.shares
            .indexed_iter()
            .filter(|((own, other), _)| own.abs_diff(*other) <= steps)
            .map(|(_, share)| share)
            .sum()
    }
}

impl Rival {
    pub fn of_model(name: String, results: MapResults) -> Self {
        Self {
            name,
            held_out: Some(results.event_levels()),
            surface: results.surface,
            census: results.census,
            own_breaks: None,
        }
    }

    pub fn breaks(&self, first: &MapResults, first_breaks: Breaks) -> Breaks {
        let zones = first.zones(first_breaks);
        let below =
            std::array::from_fn(|class| zones[..=class].iter().map(|zone| zone.area_share).sum());
        self.own_breaks.unwrap_or_else(|| Breaks::by_area(&self.census, below))
    }

    pub fn agreement(&self, first: &MapResults, first_breaks: Breaks) -> Agreement {
        let (breaks, mut counts) = (self.breaks(first, first_breaks), [[0_u32; CLASSES]; CLASSES]);
        for (own, other) in first.surface.levels().zip(self.surface.levels()) {
            if let Some((own, other)) = first_breaks.class_of(own).zip(breaks.class_of(other)) {
                counts[own][other] += 1;
            }
        }
        let counts =
            Array2::from_shape_fn((CLASSES, CLASSES), |(own, other)| f64::from(counts[own][other]));
        let sites =
            first.model.rows.iter().zip(&first.model.labels).filter(|(_, label)| **label == 1);
        let at_events = || {
            sites
                .clone()
                .map(|(&cell, _)| self.surface.level(cell))
                .filter(|&level| level != Level::NO_DATA)
                .collect()
        };
        let high = |census: &Census, events: Vec<Level>, breaks: Breaks| {
            let is_high = |level: Level| breaks.class_of(level) >= Some(CLASSES - 2);
            let area = |only_high: bool| {
                census
                    .iter()
                    .filter(|count| !only_high || is_high(count.0))
                    .map(|count| f64::from(count.1))
                    .sum::<f64>()
            };
            (
                area(true) / area(false).max(1.0),
                events.iter().filter(|&&level| is_high(level)).count() as f64
                    / events.len().max(1) as f64,
            )
        };
        Agreement {
            high: [
                high(&first.census, first.event_levels(), first_breaks),
                high(&self.census, self.held_out.clone().unwrap_or_else(at_events), breaks),
            ],
            is_held_out: self.held_out.is_some(),
            shares: &counts / counts.sum().max(1.0),
            kappa: Confusion(counts).kappa(),
        }
    }
}

/// Reads a map in which a higher value is a higher risk, unless it `is_reversed`.
#[derive(Serialize, Deserialize)]
pub struct ImportMap {
    pub source: Source,
    pub is_reversed: bool,
    /// The first map, without its levels.
    frame: Frame,
    #[serde(with = "serde_bytes")]
    relief: Vec<u8>,
}

impl ImportMap {
    pub fn new(source: Source, is_reversed: bool, first: &Surface) -> Self {
        Self { source, is_reversed, frame: first.frame.clone(), relief: first.relief.clone() }
    }

    fn read(self) -> Result<Rival> {
        const RANKS: usize = 60_000;
        let layer = self.source.read(None, &ReadOptions::default(), &mut Vec::new())?.remove(0);
        let Content::Grid(grid) = layer.content else { return Err(Problem::RivalNotAGrid) };
        let (mut values, _) = grid.onto(&self.frame, Sampling::Nearest)?;
        for (value, &relief) in values.iter_mut().zip(&self.relief) {
            *value = if relief == 0 {
                f32::NAN
            } else if self.is_reversed {
                -*value
            } else {
                *value
            };
        }
        let classes = whole_values(&values, CLASSES);
        let known = || values.iter().copied().filter(|value| !value.is_nan());
        let mut steps = classes
            .clone()
            .unwrap_or_else(|| known().step_by(known().count().div_ceil(RANKS).max(1)).collect());
        steps.sort_unstable_by(f32::total_cmp);
        if steps.is_empty() {
            return Err(Problem::LayerOffGrid { layer: layer.name });
        }
        // Fewer than five classes are spread from the lowest to the highest.
        let spread = |rank: usize| {
            if classes.is_some() {
                (rank * (CLASSES - 1)).div_ceil(steps.len().max(2) - 1)
            } else {
                rank
            }
        };
        let level = |&value: &f32| {
            if value.is_nan() {
                0
            } else {
                1 + spread(steps.partition_point(|&step| step < value)) as u16
            }
        };
        let surface = Surface {
            levels: values.iter().flat_map(|value| level(value).to_le_bytes()).collect(),
            frame: self.frame,
            relief: self.relief,
        };
        let own_breaks = classes.map(|_| Breaks([2, 3, 4, 5].map(Level)));
        Ok(Rival {
            name: layer.name,
            census: surface.census(),
            surface: surface.into(),
            own_breaks,
            held_out: None,
        })
    }
}

impl Job for ImportMap {
    type Output = Rival;

    async fn run(self, _: &Context<'_>) -> Result<Rival> {
        let name = self.source.file.name.clone();
        self.read().map_err(|problem| problem.in_file(&name))
    }
}
