//! What each column is for.

use crate::table::{Column, Table};
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};

/// Columns by their header. Every column not named here is an indicator.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Roles {
    pub unit: Option<String>,
    /// A readable name for units that `unit` gives by code.
    pub name: Option<String>,
    pub period: Option<String>,
    pub grade: Option<String>,
    /// Worst first.
    pub grades: Vec<String>,
    pub ignore: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Indicator,
    Unit,
    Name,
    Period,
    Grade,
    Ignored,
}

impl Roles {
    pub fn of(&self, column: &str) -> Role {
        let singles = [
            (Role::Unit, &self.unit),
            (Role::Name, &self.name),
            (Role::Period, &self.period),
            (Role::Grade, &self.grade),
        ];
        let other = if self.ignore.iter().any(|ignored| ignored == column) {
            Role::Ignored
        } else {
            Role::Indicator
        };
        singles
            .into_iter()
            .find(|(_, holder)| holder.as_deref() == Some(column))
            .map_or(other, |(role, _)| role)
    }

    /// Gives `column` a role. A column that loses its role to it is left out, not made an indicator.
    pub fn assign(&mut self, column: &str, role: Role) {
        self.ignore.retain(|ignored| ignored != column);
        if (role == Role::Grade) != (self.of(column) == Role::Grade) {
            self.grades.clear();
        }
        let singles = [
            (Role::Unit, &mut self.unit),
            (Role::Name, &mut self.name),
            (Role::Period, &mut self.period),
            (Role::Grade, &mut self.grade),
        ];
        for (held, holder) in singles {
            holder.take_if(|holder| holder == column);
            if held == role {
                self.ignore.extend(holder.replace(column.to_owned()));
            }
        }
        if role == Role::Ignored {
            self.ignore.push(column.to_owned());
        }
    }

    pub(super) fn resolve<'a>(&self, table: &'a Table) -> Result<RoleColumns<'a>> {
        let find = |name: &Option<String>| name.as_ref().map(|name| table.column(name)).transpose();
        let (unit, name, period, grade) =
            (find(&self.unit)?, find(&self.name)?, find(&self.period)?, find(&self.grade)?);
        let mut taken: Vec<&str> = Vec::new();
        for column in [unit, name, period, grade].into_iter().flatten() {
            if taken.contains(&column.name.as_str()) {
                return Err(Problem::ColumnHasTwoRoles { column: column.name.clone() });
            }
            taken.push(&column.name);
        }
        // A misspelt name must not let the column that it meant into the model.
        for ignored in &self.ignore {
            taken.push(&table.column(ignored)?.name);
        }
        let others =
            table.columns.iter().filter(|column| !taken.contains(&column.name.as_str())).collect();
        Ok(RoleColumns {
            unit: unit.ok_or(Problem::ChooseUnit)?,
            name,
            period,
            grade: grade.ok_or(Problem::ChooseGrade)?,
            others,
        })
    }
}

pub(super) struct RoleColumns<'a> {
    pub unit: &'a Column,
    pub name: Option<&'a Column>,
    pub period: Option<&'a Column>,
    pub grade: &'a Column,
    pub others: Vec<&'a Column>,
}
