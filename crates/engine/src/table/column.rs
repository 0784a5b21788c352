//! A column whose kind is known.

mod typing;

pub(super) use typing::Conventions;

use super::date::iso;
use super::label::{Levels, label_key};
use super::write::starts_like_formula;
use crate::{Problem, Result};
use cells::Cells;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Number,
    Category,
    Text,
    Date,
}

/// One cell, as scripts receive it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Missing,
    Number(f64),
    Text(String),
}

pub struct Column {
    pub name: String,
    pub kind: Kind,
    /// Set if the column can be read in two ways and the user has not said which.
    pub question: Option<Problem>,
    cells: Cells,
    /// For a number column, with NaN for a gap.
    numbers: Vec<f64>,
    dates: Vec<Option<DateTime>>,
}

impl Column {
    /// This column, or the question that must be answered before its values are used.
    pub fn settled(&self) -> Result<&Self> {
        self.question.clone().map_or(Ok(self), Err)
    }

    pub fn numbers(&self) -> Option<&[f64]> {
        (self.kind == Kind::Number).then_some(&self.numbers)
    }

    pub fn dates(&self) -> Option<&[Option<DateTime>]> {
        (self.kind == Kind::Date).then_some(&self.dates)
    }

    pub fn value(&self, row: usize) -> Value {
        let value = match self.kind {
            Kind::Number => {
                Some(self.numbers[row]).filter(|number| !number.is_nan()).map(Value::Number)
            }
            Kind::Date => self.dates[row].map(iso).map(Value::Text),
            Kind::Category | Kind::Text => Some(self.written(row))
                .filter(|text| !text.is_empty())
                .map(|text| Value::Text(text.to_owned())),
        };
        value.unwrap_or(Value::Missing)
    }

    /// The cell as the file has it.
    pub fn written(&self, row: usize) -> &str {
        self.cells.get(row)
    }

    /// The cell as a name or a grade: `3.0` is `3`, while `1.10` stays apart from `1.1`.
    pub fn text(&self, row: usize) -> Cow<'_, str> {
        let written = self.written(row);
        match self.kind {
            Kind::Number
                if self.numbers[row].fract() == 0.0
                    && !written.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                self.numbers[row].to_string().into()
            }
            Kind::Date => self.dates[row].map_or(written.into(), |moment| iso(moment).into()),
            _ => written.into(),
        }
    }

    /// Like [`Self::text`], without the apostrophe that keeps an exported text from being a formula.
    pub fn free_text(&self, row: usize) -> String {
        let text = self.text(row);
        text.strip_prefix('\'')
            .filter(|rest| starts_like_formula(rest))
            .unwrap_or(&text)
            .replace("\r\n", "\n")
    }

    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.cells.len()).map(|row| self.text(row))
    }

    /// The column's distinct labels, or `None` if there are more than `most`.
    pub fn few_levels(&self, most: usize) -> Option<Levels> {
        // A look at the top spares a column of measurements the full count.
        let has_few = |levels: &Levels| levels.names.len() <= most;
        let top = Levels::new(self.texts().take(most * 8), label_key);
        has_few(&top).then(|| Levels::new(self.texts(), label_key)).filter(has_few)
    }
}
