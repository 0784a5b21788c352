//! Rates a new file with the saved model. Each unit keeps the history that the model was made from.

use super::{Opened, Source};
use crate::capability::input::{Histories, Panel, Period, Roles, Unit};
use crate::capability::{Answer, Results};
use crate::features::seen_range;
use crate::job::{Context, Job};
use crate::table::{File, Format, OutputCell, OutputSheet, Table, fold, write};
use crate::{Notice, Problem, Result, stored, t};
use learn::Class;
use ndarray::Axis;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moved {
    pub unit: Unit,
    pub period: String,
    /// Its grade before the new file, official or else the model's. A new unit has none.
    pub before: Option<Class>,
    pub rated: Class,
    pub confidence: f32,
    /// The indicators whose value lies outside all that the model has seen.
    pub outside: Vec<String>,
}

impl Moved {
    pub fn change(&self) -> Option<i8> {
        Some(self.rated as i8 - self.before? as i8)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewYear {
    pub file: String,
    pub grades: Vec<String>,
    /// Each unit of the new file, at its latest period there.
    pub units: Vec<Moved>,
    pub notes: Vec<Notice>,
}

#[derive(Serialize, Deserialize)]
pub struct RateNewYear {
    pub source: Source,
    /// An [`Answer`] in its stored form.
    #[serde(with = "serde_bytes")]
    pub results: Vec<u8>,
    pub file: File,
}

impl Job for RateNewYear {
    type Output = NewYear;

    async fn run(self, _: &Context<'_>) -> Result<NewYear> {
        let (old, setup) = (Opened::of(&self.source)?, &self.source.input.setup);
        let Answer::Model(results) = stored::decode(&self.results)? else {
            return Err(Problem::StoredUnreadable);
        };
        let options = setup.options.for_another_file();
        let table = Table::read(&self.file, &options)?;
        let new = read_new(&old, &table, &setup.roles)
            .map_err(|problem| problem.in_file(&self.file.name))?;
        let units = rate(&old, &results, &new);
        Ok(NewYear {
            file: self.file.name,
            grades: results.grades.clone(),
            units,
            notes: new.notes,
        })
    }
}

/// The new file needs no column of grades or of names.
fn read_new(old: &Opened, table: &Table, roles: &Roles) -> Result<Panel> {
    let indicators = old.model.indicators();
    let is_absent = |name: &String| table.column(name).is_err();
    let columns: Vec<String> =
        indicators.iter().map(|indicator| indicator.name.clone()).filter(is_absent).collect();
    if !columns.is_empty() {
        return Err(Problem::IndicatorsMissing { columns });
    }
    let mut roles = roles.clone();
    roles.grade.take_if(|name| is_absent(name));
    roles.name.take_if(|name| is_absent(name));
    Panel::for_model(table, &roles, indicators)
}

/// The place in time of each old period and each new one. Numbers go by their size, and any other
/// label that the old file lacks comes after all of that file.
fn timeline(old: &[Period], new: &[Period]) -> [Vec<u32>; 2] {
    let same = |a: &Period, b: &Period| fold(&a.label) == fold(&b.label);
    let mut all: Vec<&Period> = old.iter().collect();
    all.extend(new.iter().filter(|period| !old.iter().any(|known| same(known, period))));
    if all.iter().all(|period| period.number.is_some()) {
        all.sort_by(|a, b| a.number.unwrap_or_default().total_cmp(&b.number.unwrap_or_default()));
    }
    let place =
        |period| all.iter().position(|known| same(known, period)).unwrap_or_default() as u32;
    [old, new].map(|periods| periods.iter().map(place).collect())
}

fn rate(old: &Opened, results: &Results, new: &Panel) -> Vec<Moved> {
    let [old_times, new_times] = timeline(&old.panel.periods, &new.periods);
    let known: HashMap<String, usize> =
        old.panel.units.iter().map(|unit| fold(&unit.id)).zip(0..).collect();
    let (mut histories, mut rows, mut befores) = (Histories::default(), Vec::new(), Vec::new());
    for (unit, about) in new.units.iter().enumerate() {
        let old_rows =
            known.get(&fold(&about.id)).map_or(0..0, |&unit| old.panel.histories.rows_of(unit));
        let new_time = |row: usize| new_times[new.histories.periods[row] as usize];
        let now = new_time(new.histories.rows_of(unit).end - 1);
        let earlier =
            old_rows.map(|row| (old_times[old.panel.histories.periods[row] as usize], row));
        let earlier: Vec<(u32, usize)> = earlier.filter(|&(time, _)| time <= now).collect();
        // A period that both files have is compared with the one before it, if there is one.
        let before = earlier.iter().rfind(|(time, _)| *time < now).or(earlier.last());
        befores.push(before.map(|&(_, row)| results.grade_of(row)));
        let mut history: BTreeMap<u32, (usize, Option<Class>)> = earlier
            .iter()
            .map(|&(time, row)| (time, (row, old.panel.histories.grades[row])))
            .collect();
        for row in new.histories.rows_of(unit) {
            let grade =
                new.histories.grades[row].or(history.get(&new_time(row)).and_then(|old| old.1));
            history.insert(new_time(row), (old.values.nrows() + row, grade));
        }
        histories.spans.push(rows.len() as u32..(rows.len() + history.len()) as u32);
        for (time, (row, grade)) in history {
            histories.periods.push(time);
            histories.grades.push(grade);
            rows.push(row);
        }
    }
    let both =
        ndarray::concatenate(Axis(0), &[old.values.view(), new.values.view()]).unwrap_or_default();
    let ratings = old.model.rate_values(learn::take_rows(both.view(), &rows).view(), &histories);
    let seen: Vec<(f32, f32)> = old.values.columns().into_iter().map(seen_range).collect();
    let moved = |(unit, (rated, own)): (usize, (usize, usize))| {
        let cells = old.model.indicators().iter().zip(new.values.row(own)).zip(&seen);
        let outside = cells.filter(|((_, value), (low, high))| *value < low || *value > high);
        Moved {
            unit: new.units[unit].clone(),
            period: new.periods[new.histories.periods[own] as usize].label.clone(),
            before: befores[unit],
            rated: ratings.grades[rated],
            confidence: ratings.confidence(rated),
            outside: outside.map(|((indicator, _), _)| indicator.name.clone()).collect(),
        }
    };
    histories
        .latest_rows()
        .into_iter()
        .zip(new.histories.latest_rows())
        .enumerate()
        .map(moved)
        .collect()
}

#[derive(Serialize, Deserialize)]
pub struct ExportNewYear(pub NewYear);

impl Job for ExportNewYear {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        write(&self.0.sheets(), Format::Excel).map(ByteBuf::from)
    }
}

impl NewYear {
    pub fn sheets(&self) -> Vec<OutputSheet> {
        let Self { grades, units, notes, .. } = self;
        let grade = |grade: Option<Class>| {
            grade.map_or(OutputCell::Empty, |grade| (&grades[usize::from(grade)]).into())
        };
        let row = |moved: &Moved| {
            vec![
                (&moved.unit.id).into(),
                moved.unit.title().into(),
                moved
                    .period
                    .parse()
                    .map_or_else(|_| OutputCell::Date(moved.period.clone()), OutputCell::Number),
                grade(moved.before),
                grade(Some(moved.rated)),
                moved
                    .change()
                    .map_or(OutputCell::Empty, |change| OutputCell::Number(change.into())),
                OutputCell::Share(moved.confidence.into()),
                moved.outside.join(&t!("list-separator")).into(),
            ]
        };
        let header = vec![
            t!("column-unit"),
            t!("column-name"),
            t!("column-period"),
            t!("column-before"),
            t!("column-rated"),
            t!("column-moved"),
            t!("column-confidence"),
            t!("column-outside"),
        ];
        vec![
            OutputSheet { name: t!("sheet-latest"), header, rows: units.iter().map(row).collect() },
            OutputSheet::of_lines(t!("sheet-notes"), notes.iter().map(ToString::to_string)),
        ]
    }
}
