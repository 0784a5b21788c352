//! The hazard by district, from a map or from a table of places.

use super::listing::{DISTRICT_WORDS, Listing};
use crate::features::{has_word, looks_like_id};
use crate::geo::{Point, Shape};
use crate::hazard::{FitHazard, Results, RiskClasses};
use crate::job::{Context, Job};
use crate::map::{Breaks, MapResults};
use crate::table::{Column, Levels, Table, fold};
use crate::{Result, stored};
use serde::{Deserialize, Serialize};

const MOST_DISTRICTS: usize = 20_000;

/// Sums over a district's ground or places, so that the parts of one district can be added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Danger {
    /// Square kilometres, or places.
    pub size: f64,
    pub expected_events: f64,
    /// How much of `size` is in the two highest classes.
    pub high: f64,
    pub events: usize,
    /// Rings, or one point. Down the page is up the numbers.
    pub outline: Shape,
}

impl Danger {
    pub(super) fn add(&mut self, part: &Self) {
        self.size += part.size;
        self.expected_events += part.expected_events;
        self.high += part.high;
        self.events += part.events;
        self.outline.0.extend(part.outline.0.iter().cloned());
    }

    pub fn rate(&self) -> f64 {
        self.expected_events / self.size
    }

    pub fn high_share(&self) -> f64 {
        self.high / self.size
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dangers {
    pub listing: Listing,
    pub dangers: Vec<Danger>,
    pub is_from_map: bool,
    /// Whether its names are known to be districts. If not, it counts only where they match some.
    pub is_of_districts: bool,
}

impl Dangers {
    /// `None` if the map has no districts.
    pub fn of_map(results: &MapResults, breaks: Breaks) -> Option<Self> {
        let summaries = results.districts(breaks);
        let districts =
            || summaries.iter().map(|summary| &results.overlay.districts[summary.number]);
        let (width, height) = results.surface.frame.middle_cell_metres();
        let attribute = |(at, (header, _)): (usize, &(String, String))| {
            (
                header.clone(),
                districts().map(|district| district.attributes[at].1.clone()).collect(),
            )
        };
        let mut columns =
            vec![(String::new(), districts().map(|district| district.name.clone()).collect())];
        columns.extend(districts().next()?.attributes.iter().enumerate().map(attribute));
        let dangers = summaries.iter().zip(districts()).map(|(summary, district)| {
            let in_metres =
                |ring: &Vec<Point>| ring.iter().map(|(x, y)| (x * width, y * height)).collect();
            Danger {
                size: summary.square_kilometres,
                expected_events: summary.expected_events,
                high: summary.high_share() * summary.square_kilometres,
                events: summary.events,
                outline: Shape(district.shape.0.iter().map(in_metres).collect()),
            }
        });
        Some(Self {
            listing: Listing(columns),
            dangers: dangers.collect(),
            is_from_map: true,
            is_of_districts: true,
        })
    }
}

/// Sums a hazard model's places by each column that could be their district. The likeliest is first.
#[derive(Serialize, Deserialize)]
pub struct GroupPlaces {
    pub input: FitHazard,
    #[serde(with = "serde_bytes")]
    pub results: Vec<u8>,
}

impl Job for GroupPlaces {
    type Output = Vec<Dangers>;

    async fn run(self, _: &Context<'_>) -> Result<Vec<Dangers>> {
        let (results, roles): (Results, _) =
            (stored::decode(&self.results)?, &self.input.setup.roles);
        let table = Table::read(&self.input.file, &self.input.setup.options)?;
        let is_named = |column: &Column| has_word(&column.name, &DISTRICT_WORDS);
        let has_role =
            |column: &Column| [&roles.group, &roles.name].contains(&&Some(column.name.clone()));
        let mut columns: Vec<&Column> = (table.columns.iter())
            .filter(|column| is_named(column) || has_role(column) || looks_like_id(column))
            .filter(|column| can_name(column))
            .collect();
        columns.sort_by_key(|column| (!is_named(column), !has_role(column)));
        let classes = RiskClasses::new(&results);
        let group = |column: &Column| {
            let levels = Levels::new(results.rows.iter().map(|&row| column.text(row)), fold);
            // Places that are numbered 1, 2, 3 are not the districts that are numbered so.
            let numbers_places = column.numbers().is_some()
                && 2 * levels.names.len() > results.rows.len()
                && !is_named(column);
            if numbers_places || !(2..=MOST_DISTRICTS).contains(&levels.names.len()) {
                return None;
            }
            let mut dangers = vec![Danger::default(); levels.names.len()];
            let mut centers = vec![(0.0, 0.0, 0.0); levels.names.len()];
            for (site, level) in levels.of_row.iter().enumerate() {
                let Some(level) = level.map(|level| level as usize) else { continue };
                let (danger, risk) = (&mut dangers[level], results.risks[site]);
                danger.size += 1.0;
                danger.expected_events += f64::from(risk);
                danger.high += f64::from(classes.of(risk) >= RiskClasses::COUNT - 2);
                danger.events += usize::from(results.labels[site]);
                if let Some((x, y)) = results.places.get(site).filter(|(x, y)| (x + y).is_finite())
                {
                    centers[level] =
                        (centers[level].0 + x, centers[level].1 - y, centers[level].2 + 1.0);
                }
            }
            for (danger, (x, y, count)) in dangers.iter_mut().zip(centers) {
                danger.outline.0.extend((count > 0.0).then(|| vec![(x / count, y / count)]));
            }
            let listing = Listing(vec![(column.name.clone(), levels.names)]);
            Some(Dangers {
                listing,
                dangers,
                is_from_map: false,
                is_of_districts: is_named(column),
            })
        };
        Ok(columns.into_iter().filter_map(group).collect())
    }
}

fn can_name(column: &Column) -> bool {
    column
        .numbers()
        .is_none_or(|numbers| numbers.iter().all(|number| number.is_nan() || number.fract() == 0.0))
}
