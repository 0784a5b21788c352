//! What can be asked of a finished rating: why, what next, and how a new year looks.

mod charts;
mod examine;
mod new_year;
mod reasons;
mod steps;

pub use examine::{Examine, Finding, Question, UnitReasons, WhatIf};
pub use new_year::{ExportNewYear, Moved, NewYear, RateNewYear};
pub use reasons::{ExplainAll, ExportReasons, Reasons};
pub(crate) use reasons::{ExplainCases, explain_units};
pub use steps::{Change, NextSteps, Slider};

use super::input::Panel;
use super::method::Case;
use super::{Model, Rate};
use crate::{Result, stored};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// A stored model, and the file and setup that it was made from.
#[derive(Serialize, Deserialize)]
pub struct Source {
    pub input: Rate,
    #[serde(with = "serde_bytes")]
    pub model: Vec<u8>,
}

/// A model and its panel, ready for questions.
pub(crate) struct Opened {
    pub model: std::rc::Rc<Model>,
    pub panel: Panel,
    /// The panel's, in the model's columns.
    values: Array2<f32>,
}

impl Opened {
    pub fn new(model: Model, panel: Panel) -> Result<Self> {
        Ok(Self { values: model.values_of(&panel)?, model: model.into(), panel })
    }

    fn of(source: &Source) -> Result<Self> {
        Self::new(stored::decode(&source.model)?, source.input.read(Panel::new)?)
    }

    fn case(&self, unit: usize) -> Case {
        Case::of(&self.panel, &self.values, unit)
    }

    fn latest_values(&self) -> Array2<f32> {
        learn::take_rows(self.values.view(), &self.panel.histories.latest_rows())
    }
}
