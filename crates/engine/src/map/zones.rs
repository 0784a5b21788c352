//! The five classes of a map, and how the ground and the events fall into them.

use super::make::MapResults;
use super::surface::Level;
use crate::hazard::RiskClasses;
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};

pub(super) const CLASSES: usize = RiskClasses::COUNT;
/// The share of the area below each class from "low" up.
pub(super) const AREA_SHARES: [f64; 4] = RiskClasses::BREAKS;
/// The share of the events below each. "Very high" then catches half of them.
const EVENT_SHARES: [f64; 4] = [0.03, 0.10, 0.25, 0.50];
/// The paper's, which are scores of a model that was trained on as many events as other cells.
const BALANCED_SCORES: [f64; 4] = [0.15, 0.4, 0.6, 0.8];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum BreakRule {
    #[default]
    Area,
    Events,
    Paper,
    /// The probabilities at which the classes from "low" up begin.
    Own([f64; 4]),
}

impl BreakRule {
    pub fn key(self) -> &'static str {
        match self {
            Self::Area => "area",
            Self::Events => "events",
            Self::Paper => "paper",
            Self::Own(_) => "own",
        }
    }

    pub fn own(probabilities: [f64; 4]) -> Result<Self> {
        let is_sound = probabilities.is_sorted_by(|a, b| a < b)
            && probabilities[0] > 0.0
            && probabilities[3] < 1.0;
        if is_sound { Ok(Self::Own(probabilities)) } else { Err(Problem::BadBreaks) }
    }
}

/// The lowest level of each class from "low" up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Breaks(pub [Level; 4]);

impl Breaks {
    /// Cells with one and the same level stay together, in the class that most of them would be in.
    pub(super) fn by_area(census: &[(Level, u32, u32)], shares: [f64; 4]) -> Self {
        let total: f64 = census.iter().map(|&(_, cells, _)| f64::from(cells)).sum();
        Self(shares.map(|share| {
            let mut below = 0.0;
            let first = census.iter().find(|&&(_, cells, _)| {
                below += f64::from(cells);
                below - f64::from(cells) / 2.0 > share * total
            });
            first.map_or(Level(u16::MAX), |&(level, ..)| level)
        }))
    }

    /// The probability at which a class begins.
    pub fn start_of(&self, class: usize) -> f64 {
        class.checked_sub(1).map_or(0.0, |below| self.0[below].probability())
    }

    #[inline]
    pub fn class_of(&self, level: Level) -> Option<usize> {
        (level != Level::NO_DATA)
            .then(|| self.0.iter().map(|&start| usize::from(start <= level)).sum())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Zone {
    /// Of the surveyed ground.
    pub area_share: f64,
    /// On the whole map.
    pub square_kilometres: f64,
    /// Event cells, each by the score of a model that had not seen it.
    pub events: usize,
    pub event_share: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DistrictSummary {
    /// Its place among the overlay's districts.
    pub number: usize,
    pub name: String,
    pub square_kilometres: f64,
    /// Of its cells with data.
    pub class_shares: [f64; CLASSES],
    pub surveyed_share: f64,
    pub events: usize,
    /// The sum of its cells' probabilities.
    pub expected_events: f64,
}

impl DistrictSummary {
    pub fn high_share(&self) -> f64 {
        self.class_shares[CLASSES - 2..].iter().sum()
    }
}

impl MapResults {
    /// The held-out levels of the events, rising.
    pub(super) fn event_levels(&self) -> Vec<Level> {
        let model = &self.model;
        let events = (0..model.labels.len())
            .filter(|&site| model.labels[site] == 1 && model.was_tested[site]);
        let mut levels: Vec<Level> =
            events.map(|site| Level::of(model.risks[site].into())).collect();
        levels.sort_unstable();
        levels
    }

    pub(super) fn surveyed_cells(&self) -> f64 {
        self.census.iter().map(|&(_, cells, _)| f64::from(cells)).sum()
    }

    pub(super) fn cell_square_kilometres(&self) -> f64 {
        let (width, height) = self.surface.frame.middle_cell_metres();
        width * height / 1e6
    }

    pub fn breaks(&self, rule: BreakRule) -> Breaks {
        match rule {
            BreakRule::Area => Breaks::by_area(&self.census, AREA_SHARES),
            BreakRule::Events => Breaks::by_area(
                &self.event_levels().into_iter().map(|level| (level, 1, 1)).collect::<Vec<_>>(),
                EVENT_SHARES,
            ),
            BreakRule::Paper => Breaks(BALANCED_SCORES.map(|score| {
                let events = self.model.events() as f64;
                let odds = score / (1.0 - score) * events / (self.surveyed_cells() - events);
                Level::of(odds / (1.0 + odds))
            })),
            BreakRule::Own(probabilities) => Breaks(probabilities.map(Level::of)),
        }
    }

    pub fn zones(&self, breaks: Breaks) -> [Zone; CLASSES] {
        let (mut zones, events) = (<[Zone; CLASSES]>::default(), self.event_levels());
        let (surveyed, cell_area) = (self.surveyed_cells(), self.cell_square_kilometres());
        for &(level, cells, all) in &self.census {
            let zone = &mut zones[breaks.class_of(level).unwrap_or(0)];
            zone.area_share += f64::from(cells) / surveyed;
            zone.square_kilometres += f64::from(all) * cell_area;
        }
        events
            .iter()
            .filter_map(|&level| breaks.class_of(level))
            .for_each(|class| zones[class].events += 1);
        zones.map(|zone| Zone { event_share: zone.events as f64 / events.len() as f64, ..zone })
    }

    /// The districts that have any cell with data.
    pub fn districts(&self, breaks: Breaks) -> Vec<DistrictSummary> {
        let (surface, probabilities) = (&self.surface, Level::probabilities());
        let summaries =
            self.overlay.districts.iter().enumerate().filter_map(|(number, district)| {
                let (mut counts, mut surveyed, mut expected_events) =
                    ([0_u32; CLASSES], 0_u32, 0.0);
                for cell in district.shape.spans(&surface.frame).into_iter().flatten() {
                    let Some(class) = breaks.class_of(surface.level(cell)) else { continue };
                    counts[class] += 1;
                    surveyed += u32::from(surface.is_surveyed(cell));
                    expected_events += f64::from(probabilities[usize::from(surface.level(cell).0)]);
                }
                let cells =
                    Some(f64::from(counts.iter().sum::<u32>())).filter(|&cells| cells > 0.0)?;
                Some(DistrictSummary {
                    number,
                    name: district.name.clone(),
                    square_kilometres: cells * self.cell_square_kilometres(),
                    class_shares: counts.map(|count| f64::from(count) / cells),
                    surveyed_share: f64::from(surveyed) / cells,
                    events: district.count(&self.overlay.events),
                    expected_events,
                })
            });
        summaries.collect()
    }
}
