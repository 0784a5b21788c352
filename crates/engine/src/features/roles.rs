//! What each column is for. Every column that has no role and is not ignored is a feature.

use crate::table::{Column, Table};
use crate::{Problem, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Feature,
    Ignored,
    /// A role that one column has, by its key. Its words are the message `role-<key>`.
    Named(&'static str),
}

pub trait ColumnRoles {
    /// The keys of the named roles. The first is the column to be predicted.
    const KEYS: &'static [&'static str];

    /// Who holds each named role, in the order of [`Self::KEYS`], and the ignored columns.
    fn parts(&self) -> (Vec<&Option<String>>, &[String]);
    fn parts_mut(&mut self) -> (Vec<&mut Option<String>>, &mut Vec<String>);
    /// Forgets what was said about the values of the column to be predicted.
    fn forget_target_values(&mut self);

    fn holder(&self, key: &str) -> Option<&str> {
        Self::KEYS.iter().zip(self.parts().0).find(|(held, _)| **held == key)?.1.as_deref()
    }

    fn of(&self, column: &str) -> Role {
        let other = if self.parts().1.iter().any(|ignored| ignored == column) {
            Role::Ignored
        } else {
            Role::Feature
        };
        Self::KEYS
            .iter()
            .find(|key| self.holder(key) == Some(column))
            .map_or(other, |key| Role::Named(key))
    }

    /// Gives `column` a role. A column that loses its role to it is left out, not made a feature.
    fn assign(&mut self, column: &str, role: Role) {
        let target = Role::Named(Self::KEYS[0]);
        if (role == target) != (self.of(column) == target) {
            self.forget_target_values();
        }
        let (holders, ignored) = self.parts_mut();
        ignored.retain(|ignored| ignored != column);
        for (key, holder) in Self::KEYS.iter().zip(holders) {
            holder.take_if(|holder| holder == column);
            if role == Role::Named(key) {
                ignored.extend(holder.replace(column.to_owned()));
            }
        }
        if role == Role::Ignored {
            ignored.push(column.to_owned());
        }
    }

    fn column<'a>(&self, table: &'a Table, key: &str) -> Result<Option<&'a Column>> {
        self.holder(key).map(|name| table.column(name)).transpose()
    }

    /// The columns that are left to be features. Refuses a name that the table does not have, since
    /// a misspelt one would let the column that it meant into the model.
    fn free_columns<'a>(&self, table: &'a Table) -> Result<Vec<&'a Column>> {
        let (holders, ignored) = self.parts();
        let mut taken: Vec<&str> = Vec::new();
        for name in holders.into_iter().flatten() {
            let column = &table.column(name)?.name;
            if taken.contains(&column.as_str()) {
                return Err(Problem::ColumnHasTwoRoles { column: column.clone() });
            }
            taken.push(column);
        }
        for name in ignored {
            taken.push(&table.column(name)?.name);
        }
        Ok(table.columns.iter().filter(|column| !taken.contains(&column.name.as_str())).collect())
    }
}

/// The free column that is likeliest, and the leftmost of equals.
pub fn best_free_column<'a, T: Ord>(
    table: &'a Table,
    roles: &impl ColumnRoles,
    likeness: impl Fn(&Column) -> Option<T>,
) -> Option<&'a Column> {
    let free = table.columns.iter().filter(|column| roles.of(&column.name) == Role::Feature);
    free.rev()
        .filter_map(|column| Some((likeness(column)?, column)))
        .max_by(|a, b| a.0.cmp(&b.0))
        .map(|(_, column)| column)
}
