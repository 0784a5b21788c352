//! What the overview knows of each district, from each source.

use crate::capability::{Answer, Trend, Unit};
use crate::features::{has_word, looks_like_id};
use crate::geo::{Point, Shape};
use crate::hazard::{FitHazard, Results, RiskClasses};
use crate::job::{Context, Job};
use crate::map::{Breaks, MapResults};
use crate::table::{Column, File, Levels, ReadOptions, Table, fold, is_total};
use crate::words::fixed;
use crate::{Problem, Result, stored};
use serde::{Deserialize, Serialize};

const MOST_DISTRICTS: usize = 20_000;
pub(super) const DISTRICT_WORDS: [&str; 17] = [
    "district",
    "county",
    "township",
    "town",
    "municipality",
    "region",
    "province",
    "ward",
    "village",
    "state",
    "name",
    "区县",
    "乡镇",
    "县",
    "镇",
    "村",
    "名称",
];

/// The districts of one source, by every column that might name them. The likeliest is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing(pub Vec<(String, Vec<String>)>);

impl Listing {
    pub fn names(&self) -> &[String] {
        self.0.first().map_or(&[], |(_, names)| names)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readiness {
    /// The grade, or the score of an index with no grades.
    pub label: String,
    /// The grade's place and the number of grades, and whether it is official.
    pub grade: Option<(usize, usize, bool)>,
    pub trend: Option<Trend>,
    /// From 0 at the top of the scale to 1 at its foot.
    pub gap: f64,
}

impl Answer {
    pub fn units(&self) -> &[Unit] {
        match self {
            Self::Model(results) => &results.units,
            Self::Index(results) => &results.units,
        }
    }

    /// At the unit's latest period. Without an official grade, the gap is from the expected one.
    pub fn readiness(&self, unit: usize) -> Option<Readiness> {
        match self {
            Self::Model(results) => {
                let (standing, count) = (results.latest(unit), results.grades.len());
                let chances = results.ratings.probabilities.row(standing.row);
                let expected =
                    (0..).zip(chances).map(|(grade, &chance)| f64::from(grade) * f64::from(chance));
                let level = standing.official.map_or_else(|| expected.sum(), f64::from);
                Some(Readiness {
                    label: results.grade_name(standing.grade()).to_owned(),
                    grade: Some((standing.grade().into(), count, standing.official.is_some())),
                    trend: standing.trend,
                    gap: (1.0 - level / (count - 1) as f64).max(0.0),
                })
            }
            Self::Index(results) => {
                let row = results.latest_row(unit);
                let score = results.scores[row]?;
                let has_before = row > results.histories.rows_of(unit).start;
                let trend = |before: f64| match score - before {
                    0.1.. => Trend::Up,
                    ..-0.1 => Trend::Down,
                    _ => Trend::Steady,
                };
                Some(Readiness {
                    label: results.grade_name(row).map_or_else(|| fixed(score, 1), String::from),
                    grade: None,
                    trend: has_before.then(|| results.scores[row - 1].map(trend)).flatten(),
                    gap: (1.0 - score / 10.0).max(0.0),
                })
            }
        }
    }
}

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
        Some(Self { listing: Listing(columns), dangers: dangers.collect(), is_from_map: true })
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
            if !(2..=MOST_DISTRICTS).contains(&levels.names.len()) {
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
            Some(Dangers { listing, dangers, is_from_map: false })
        };
        Ok(columns.into_iter().filter_map(group).collect())
    }
}

fn can_name(column: &Column) -> bool {
    column
        .numbers()
        .is_none_or(|numbers| numbers.iter().all(|number| number.is_nan() || number.fract() == 0.0))
}

/// A table with a row for each district, and columns such as its people and the cost of its works.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub file: String,
    pub listing: Listing,
    /// Each column of numbers, or the reason that it cannot be used.
    pub numbers: Vec<(String, Result<Vec<Option<f64>>>)>,
    pub notes: Vec<crate::Notice>,
}

impl Facts {
    pub fn guess(&self, words: &[&str]) -> Option<String> {
        self.numbers.iter().map(|(name, _)| name).find(|name| has_word(name, words)).cloned()
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadFacts(pub File);

impl Job for ReadFacts {
    type Output = Facts;

    async fn run(self, _: &Context<'_>) -> Result<Facts> {
        let table = Table::read(&self.0, &ReadOptions::default())?;
        let mut names: Vec<&Column> = (table.columns.iter())
            .filter(|column| {
                column.numbers().is_none()
                    || looks_like_id(column)
                    || has_word(&column.name, &DISTRICT_WORDS)
            })
            .collect();
        names.sort_by_cached_key(|column| {
            let distinct = Levels::new(column.texts(), fold).names.len();
            (column.numbers().is_some() || looks_like_id(column), std::cmp::Reverse(distinct))
        });
        let rows: Vec<usize> = (0..table.lines.len())
            .filter(|&row| names.iter().all(|column| !is_total(&column.text(row))))
            .collect();
        let values = |column: &Column| {
            let numbers = column.numbers()?;
            let read = || {
                column.settled()?;
                if let Some(&row) = rows.iter().find(|&&row| numbers[row] < 0.0) {
                    return Err(Problem::NegativeAmount {
                        column: column.name.clone(),
                        row: table.lines[row],
                    });
                }
                Ok(rows
                    .iter()
                    .map(|&row| Some(numbers[row]).filter(|number| !number.is_nan()))
                    .collect())
            };
            Some((column.name.clone(), read().map_err(|problem| problem.in_file(&self.0.name))))
        };
        let numbers: Vec<_> = table.columns.iter().filter_map(values).collect();
        if names.is_empty() || numbers.is_empty() {
            return Err(Problem::NotFacts.in_file(&self.0.name));
        }
        let texts = |column: &&Column| {
            (column.name.clone(), rows.iter().map(|&row| column.text(row).into_owned()).collect())
        };
        Ok(Facts {
            file: self.0.name.clone(),
            listing: Listing(names.iter().map(texts).collect()),
            numbers,
            notes: table.notes.clone(),
        })
    }
}
