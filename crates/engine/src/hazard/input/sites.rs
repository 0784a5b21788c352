//! A checked table of labelled places, ready for the method.

use super::Roles;
use crate::features::{ColumnRoles, Feature, cautions, check_size, choose_features, read_features};
use crate::table::{Column, Levels, Table, fold, is_missing_marker, label_key};
use crate::words::excerpt;
use crate::{Notice, Problem, Result, t};
use learn::Class;
use learn::preprocess::ColumnKind;
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What a browser's workers can hold while they train.
const MOST_ROWS: usize = 1_000_000;
const MOST_CELLS: usize = 30_000_000;

/// What every fold learns from.
#[derive(Serialize, Deserialize)]
pub struct Training {
    /// One column for each feature, with NaN for a gap.
    #[serde(with = "learn::as_bytes")]
    pub values: Array2<f32>,
    pub kinds: Vec<ColumnKind>,
    /// 1 for an event.
    pub labels: Vec<Class>,
    pub class_names: Vec<String>,
}

pub struct Sites {
    pub training: Rc<Training>,
    pub features: Vec<Feature>,
    /// Each site's row in the table.
    pub rows: Vec<usize>,
    /// Empty if there is no such column. A place with no position is NaN.
    pub places: Vec<(f64, f64)>,
    pub groups: Vec<u32>,
    /// How many real places each site without an event stands for. It is 1 unless they are a sample.
    pub thinning: f64,
    pub notes: Vec<Notice>,
}

/// The rows that have a label, their labels, and which level is the event.
pub fn labelled_rows(
    table: &Table,
    roles: &Roles,
    notes: &mut Vec<Notice>,
) -> Result<(Vec<usize>, Levels, usize)> {
    let column = roles.column(table, "label")?.ok_or(Problem::ChooseLabel)?;
    let positive = roles.positive.as_deref().ok_or(Problem::ChooseLabel)?;
    let all = Levels::new(column.texts(), label_key);
    // "None" beside "landslide" is a label, while "NA" beside two other labels is a gap.
    let has_two_others = all.names.iter().filter(|name| !is_missing_marker(name)).count() > 1;
    let is_label: Vec<bool> = all
        .names
        .iter()
        .map(|name| {
            !has_two_others || !is_missing_marker(name) || label_key(name) == label_key(positive)
        })
        .collect();
    let rows: Vec<usize> = (0..table.lines.len())
        .filter(|&row| all.of_row[row].is_some_and(|level| is_label[level as usize]))
        .collect();
    let levels = if rows.len() < table.lines.len() {
        notes.push(Notice::UnlabelledRows {
            column: column.name.clone(),
            count: table.lines.len() - rows.len(),
        });
        Levels::new(rows.iter().map(|&row| column.text(row)), label_key)
    } else {
        all
    };
    let event = levels.names.iter().position(|name| label_key(name) == label_key(positive));
    let values = || levels.names.iter().map(|name| excerpt(name)).collect();
    let event = event.ok_or_else(|| Problem::NoEvents {
        column: column.name.clone(),
        positive: positive.to_owned(),
        values: values(),
    })?;
    if levels.names.len() < 2 {
        return Err(Problem::OnlyEvents {
            column: column.name.clone(),
            positive: positive.to_owned(),
        });
    }
    Ok((rows, levels, event))
}

impl Sites {
    pub fn new(table: &Table, roles: &Roles) -> Result<Self> {
        let free = roles.free_columns(table)?;
        let mut notes = table.notes.clone();
        let (rows, levels, event) = labelled_rows(table, roles, &mut notes)?;
        let chosen = choose_features(
            table,
            &cautions(table, None, roles.label.as_deref()),
            &free,
            &mut notes,
        )?;
        check_size(rows.len(), &chosen, MOST_ROWS, MOST_CELLS)?;

        let positive = levels.names[event].clone();
        let others: Vec<String> = levels
            .names
            .iter()
            .filter(|name| **name != positive)
            .map(|name| excerpt(name))
            .collect();
        let negative = if let [only] = others.as_slice() { only.clone() } else { t!("no-event") };
        if others.len() > 1 {
            notes.push(Notice::OtherLabels { positive: positive.clone(), values: others });
        }
        let training = Training {
            values: read_features(&chosen, &rows),
            kinds: chosen.iter().map(|(feature, _)| feature.kind()).collect(),
            labels: levels
                .of_row
                .iter()
                .map(|&level| Class::from(level == Some(event as u32)))
                .collect(),
            class_names: vec![negative, positive],
        };
        let mut places: Vec<_> = match (roles.column(table, "x")?, roles.column(table, "y")?) {
            (Some(x), Some(y)) => coordinates(x, &rows)?.zip(coordinates(y, &rows)?).collect(),
            (None, None) => Vec::new(),
            _ => return Err(Problem::OneCoordinate),
        };
        notes.extend(
            roles.x.as_ref().and_then(|x| super::zones::set_apart(table, x, &rows, &mut places)),
        );
        let unplaced = places.iter().filter(|(x, y)| (x + y).is_nan()).count();
        notes.extend((unplaced > 0).then_some(Notice::UnplacedRows { count: unplaced }));
        // Rows with no group form one of their own.
        let groups = roles
            .column(table, "group")?
            .map(|column| Levels::new(rows.iter().map(|&row| column.text(row)), fold).of_row)
            .unwrap_or_default();
        let groups = groups.into_iter().map(|group| group.map_or(0, |group| group + 1)).collect();
        Ok(Self {
            training: Rc::new(training),
            features: chosen.into_iter().map(|(feature, _)| feature).collect(),
            rows,
            places,
            groups,
            thinning: 1.0,
            notes,
        })
    }

    pub fn events(&self) -> usize {
        self.training.labels.iter().filter(|&&label| label == 1).count()
    }

    /// Refuses too few rows of either kind to hold some back.
    pub fn check_testable(&self) -> Result<()> {
        const LEAST: usize = 3;
        let (events, others) = (self.events(), self.rows.len() - self.events());
        if events.min(others) < LEAST {
            Err(Problem::TooFewEvents { events, others, least: LEAST })
        } else {
            Ok(())
        }
    }
}

fn coordinates(column: &Column, rows: &[usize]) -> Result<impl Iterator<Item = f64>> {
    let numbers = column
        .settled()?
        .numbers()
        .ok_or_else(|| Problem::NotNumbers { column: column.name.clone() })?;
    Ok(rows.iter().map(|&row| numbers[row]))
}
