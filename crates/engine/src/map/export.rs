//! A map as GeoTIFF, and its tables as a workbook.

use super::make::MapResults;
use super::surface::Level;
use super::zones::{BreakRule, Breaks, CLASSES};
use crate::chart::Ink;
use crate::geo::{Band, write_geotiff};
use crate::hazard::{RiskClasses, reliability_sheet};
use crate::job::{Context, Job};
use crate::table::OutputCell::{Number, Share};
use crate::table::{Format, OutputSheet, write};
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MapFile {
    Probabilities,
    Classes,
    Tables,
}

#[derive(Serialize, Deserialize)]
pub struct ExportMap {
    pub results: Arc<MapResults>,
    pub rule: BreakRule,
    pub what: MapFile,
}

impl Job for ExportMap {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        self.results.export(self.what, self.rule).map(ByteBuf::from)
    }
}

impl MapResults {
    pub fn export(&self, what: MapFile, rule: BreakRule) -> Result<Vec<u8>> {
        let (surface, breaks) = (&self.surface, self.breaks(rule));
        match what {
            MapFile::Probabilities => {
                let probabilities = Level::probabilities();
                write_geotiff(
                    &surface.frame,
                    Band::Numbers(
                        surface.levels().map(|level| probabilities[usize::from(level.0)]).collect(),
                    ),
                )
            }
            MapFile::Classes => {
                let classes = surface
                    .levels()
                    .map(|level| breaks.class_of(level).map_or(0, |class| class as u8 + 1));
                let colors: [_; CLASSES] = std::array::from_fn(|class| Ink::Risk(class).rgb());
                write_geotiff(&surface.frame, Band::Classes(classes.collect(), &colors))
            }
            MapFile::Tables => write(&self.sheets(breaks), Format::Excel),
        }
    }

    pub(crate) fn sheets(&self, breaks: Breaks) -> Vec<OutputSheet> {
        let notes =
            self.verdict(breaks).lines().chain(self.model.notes.iter().map(ToString::to_string));
        let mut sheets = self.tables(breaks);
        sheets.extend([
            reliability_sheet(&self.model),
            OutputSheet::of_lines(t!("sheet-notes"), notes),
        ]);
        sheets
    }

    /// The classes, and the districts if there are any, with the most exposed first.
    pub(crate) fn tables(&self, breaks: Breaks) -> Vec<OutputSheet> {
        let zones = self.zones(breaks).into_iter().enumerate().map(|(class, zone)| {
            vec![
                RiskClasses::name(class).into(),
                Number(breaks.start_of(class)),
                Share(zone.area_share),
                Share(zone.event_share),
                Number(zone.events as f64),
                Number(zone.square_kilometres),
            ]
        });
        let zones = OutputSheet {
            name: t!("map-tab-classes"),
            header: vec![
                t!("column-risk-class"),
                t!("column-from"),
                t!("column-area-share"),
                t!("column-event-share"),
                t!("column-events"),
                t!("column-area"),
            ],
            rows: zones.collect(),
        };
        let mut districts = self.districts(breaks);
        districts.sort_by(|a, b| b.high_share().total_cmp(&a.high_share()));
        let districts = districts.into_iter().map(|district| {
            let figures = [
                Number(district.square_kilometres),
                Share(district.surveyed_share),
                Number(district.events as f64),
                Number(district.expected_events),
            ];
            [district.name.into()]
                .into_iter()
                .chain(figures)
                .chain(district.class_shares.map(Share))
                .collect()
        });
        let header = [
            t!("column-unit"),
            t!("column-area"),
            t!("column-surveyed"),
            t!("column-events"),
            t!("column-expected"),
        ];
        let districts = OutputSheet {
            name: t!("map-tab-districts"),
            header: header.into_iter().chain((0..CLASSES).map(RiskClasses::name)).collect(),
            rows: districts.collect(),
        };
        [zones, districts].into_iter().filter(|sheet| !sheet.rows.is_empty()).collect()
    }
}
