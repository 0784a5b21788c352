//! The first columns of every exported table: which unit and period a row is about.

use crate::capability::input::{Histories, Period, Unit};
use crate::t;
use crate::table::OutputCell;

pub struct RowLabels<'a> {
    units: &'a [Unit],
    periods: &'a [Period],
    histories: &'a Histories,
    has_names: bool,
    has_periods: bool,
}

impl<'a> RowLabels<'a> {
    pub fn new(units: &'a [Unit], periods: &'a [Period], histories: &'a Histories) -> Self {
        let has_names = units.iter().any(|unit| unit.name.is_some());
        Self { units, periods, histories, has_names, has_periods: !periods[0].label.is_empty() }
    }

    pub fn header(&self) -> Vec<String> {
        let mut header = vec![t!("column-unit")];
        header.extend(self.has_names.then(|| t!("column-name")));
        header.extend(self.has_periods.then(|| t!("column-period")));
        header
    }

    pub fn cells(&self, row: usize) -> Vec<OutputCell> {
        let unit = &self.units[self.histories.unit_of(row)];
        let period = &self.periods[self.histories.periods[row] as usize];
        let name = || unit.name.clone().map_or(OutputCell::Empty, OutputCell::Text);
        let when = || {
            period.number.map_or_else(|| OutputCell::Date(period.label.clone()), OutputCell::Number)
        };
        let mut cells = vec![OutputCell::from(&unit.id)];
        cells.extend(self.has_names.then(name));
        cells.extend(self.has_periods.then(when));
        cells
    }
}
