//! The bundled system of 27 indicators, from `assets/indicator-system.csv`.

use crate::t;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    Level,
    /// Spread on a logarithmic scale, as counts are.
    Skewed,
}

#[derive(Clone, Debug, Deserialize)]
pub struct SystemIndicator {
    pub id: String,
    pub dimension: String,
    form: Form,
    /// Illustrative ends of the range. `worst` is the larger where lower is better.
    pub worst: f64,
    pub best: f64,
    decimals: i32,
}

pub fn indicator_system() -> Vec<SystemIndicator> {
    let text = include_str!("../../../../assets/indicator-system.csv");
    csv::Reader::from_reader(text.as_bytes()).into_deserialize().flatten().collect()
}

impl SystemIndicator {
    pub fn name(&self) -> String {
        t!(&format!("indicator-{}", self.id))
    }

    /// The value that lies `quality` of the way from worst to best.
    pub(super) fn value_at(&self, quality: f64) -> f64 {
        let value = match self.form {
            Form::Level => self.worst + quality * (self.best - self.worst),
            Form::Skewed => self.worst * (self.best / self.worst).powf(quality),
        };
        (value * 10_f64.powi(self.decimals)).round() / 10_f64.powi(self.decimals)
    }
}
