//! The example's people, and what it would cost to strengthen each district.

use super::districts::names;
use super::normal;
use super::terrain::DISTRICTS_ACROSS;
use crate::table::{File, Format, OutputCell, OutputSheet, write};
use crate::{Result, t};
use learn::random::seeded;

pub struct Town {
    pub name: String,
    /// Its column and row among the districts, from the north-west. The sea is to the east.
    pub place: (usize, usize),
    pub people: f64,
    pub cost: f64,
}

pub fn towns(seed: u64) -> Vec<Town> {
    let mut random = seeded(seed);
    let town = |(number, name): (usize, String)| {
        let place = (number % DISTRICTS_ACROSS, number / DISTRICTS_ACROSS);
        let people = (8.6 + 0.1 * place.0 as f64 + normal(&mut random, 0.6)).exp();
        let cost = 4.0 * people.sqrt() * normal(&mut random, 0.25).exp();
        Town {
            name,
            place,
            people: (people / 100.0).round() * 100.0,
            cost: (cost / 10.0).round() * 10.0,
        }
    };
    names(&mut seeded(seed)).into_iter().enumerate().map(town).collect()
}

pub fn towns_file(seed: u64) -> Result<File> {
    let row = |town: Town| {
        vec![town.name.into(), OutputCell::Number(town.people), OutputCell::Number(town.cost)]
    };
    let sheet = OutputSheet {
        name: String::new(),
        header: vec![t!("column-unit"), t!("factor-people"), t!("column-cost")],
        rows: towns(seed).into_iter().map(row).collect(),
    };
    Ok(File::new(t!("example-towns-file"), write(&[sheet], Format::Csv)?))
}
