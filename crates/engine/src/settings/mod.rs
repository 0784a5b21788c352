//! Settings that are declared once, and drive both the form and the check.
//!
//! A setting's label and help are the messages `setting-<key>` and `setting-<key>-help`.

mod choices;

use crate::table::label_key;
use crate::{Problem, Result, t, words};

/// What a setting may hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Whole(f64, f64),
    Decimal(f64, f64),
    /// Up to `most` whole numbers from 1 to `largest`.
    List {
        most: usize,
        largest: usize,
    },
    /// One of these names. Each has the message `choice-<name>`.
    Choice(Vec<&'static str>),
}

impl Allowed {
    fn admits(&self, text: &str) -> bool {
        match *self {
            Self::Whole(low, high) | Self::Decimal(low, high) => {
                text.parse().is_ok_and(|value| (low..=high).contains(&value))
            }
            Self::List { most, largest } => Vec::parse(text).is_some_and(|sizes| {
                (1..=most).contains(&sizes.len())
                    && sizes.iter().all(|size| (1..=largest).contains(size))
            }),
            Self::Choice(ref names) => names.contains(&text),
        }
    }

    pub fn in_words(&self) -> String {
        match *self {
            Self::Whole(low, high) => t!("allowed-whole", low = low, high = high),
            Self::Decimal(low, high) => t!("allowed-decimal", low = low, high = high),
            Self::List { most, largest } => t!("allowed-list", most = most, largest = largest),
            Self::Choice(ref names) => {
                t!("allowed-choice", names = names.join(&t!("list-separator")))
            }
        }
    }
}

/// One setting as the form shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub key: &'static str,
    pub group: &'static str,
    pub allowed: Allowed,
    pub value: String,
}

impl Field {
    pub fn label(&self) -> String {
        t!(&format!("setting-{}", self.key))
    }

    pub fn help(&self) -> String {
        t!(&format!("setting-{}-help", self.key))
    }

    fn parse<T: SettingValue>(&self, text: &str) -> Result<T> {
        let refusal = || Problem::BadSetting {
            setting: self.label(),
            value: words::excerpt(text),
            allowed: self.allowed.in_words(),
        };
        T::parse(text.trim()).filter(|value| self.allowed.admits(&value.show())).ok_or_else(refusal)
    }
}

pub trait Settings: Clone {
    fn fields(&self) -> Vec<Field>;

    /// Changes one setting, or refuses and changes nothing.
    fn set(&mut self, key: &str, text: &str) -> Result<()>;

    /// Checks settings that did not come through [`Self::set`], such as stored ones.
    fn check(&self) -> Result<()> {
        self.fields().iter().try_for_each(|field| self.clone().set(field.key, &field.value))
    }
}

pub(crate) fn parse_field<T: SettingValue>(fields: &[Field], key: &str, text: &str) -> Result<T> {
    fields
        .iter()
        .find(|field| field.key == key)
        .ok_or_else(|| unknown_setting(fields, key))?
        .parse(text)
}

pub(crate) fn unknown_setting(fields: &[Field], key: &str) -> Problem {
    let keys: Vec<&str> = fields.iter().map(|field| field.key).collect();
    Problem::BadRequest {
        detail: t!("unknown-setting", key = key, keys = keys.join(&t!("list-separator"))),
    }
}

pub trait SettingValue: Sized {
    fn parse(text: &str) -> Option<Self>;
    fn show(&self) -> String;
}

macro_rules! numeric_values {
    ($($kind:ty),*) => {$(
        impl SettingValue for $kind {
            fn parse(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn show(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

numeric_values!(usize, u32, f32);

impl SettingValue for Vec<usize> {
    fn parse(text: &str) -> Option<Self> {
        text.split([',', '，', '、', ' ', '[', ']'])
            .filter(|part| !part.is_empty())
            .map(|part| part.parse().ok())
            .collect()
    }

    fn show(&self) -> String {
        self.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
    }
}

/// A setting that is one of a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [(&'static str, Self)];

    fn allowed() -> Allowed {
        Allowed::Choice(Self::ALL.iter().map(|&(name, _)| name).collect())
    }
}

impl<T: Choice> SettingValue for T {
    fn parse(text: &str) -> Option<Self> {
        // A script says `true` where the form says "yes".
        T::ALL.iter().find(|(name, _)| label_key(name) == label_key(text)).map(|&(_, value)| value)
    }

    fn show(&self) -> String {
        T::ALL.iter().find(|(_, value)| value == self).map_or("", |&(name, _)| name).to_owned()
    }
}

pub fn all_choices<T: Choice>() -> impl Iterator<Item = T> {
    T::ALL.iter().map(|&(_, choice)| choice)
}

/// A choice's name as the user sees it.
pub fn choice_label(choice: impl Choice) -> String {
    t!(&format!("choice-{}", choice.show()))
}

/// Implements [`Settings`] for a struct, from each field's group and range.
macro_rules! declare_settings {
    ($name:ident { $($group:literal: { $($field:ident: $allowed:expr),* $(,)? })* }) => {
        impl $crate::settings::Settings for $name {
            fn fields(&self) -> Vec<$crate::settings::Field> {
                vec![$($($crate::settings::Field {
                    key: stringify!($field),
                    group: $group,
                    allowed: $allowed,
                    value: $crate::settings::SettingValue::show(&self.$field),
                }),*),*]
            }

            fn set(&mut self, key: &str, text: &str) -> $crate::Result<()> {
                let fields = self.fields();
                match key {
                    $($(stringify!($field) => self.$field = $crate::settings::parse_field(&fields, key, text)?,)*)*
                    _ => return Err($crate::settings::unknown_setting(&fields, key)),
                }
                Ok(())
            }
        }
    };
}

pub(crate) use declare_settings;
