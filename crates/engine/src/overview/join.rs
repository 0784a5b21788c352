//! Matches one source's districts to the list that the overview is built on.

use super::listing::Listing;
use crate::capability::Unit;
use crate::features::has_word;
use crate::table::header_key;
use crate::words::shorten;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

const CODE_WORDS: [&str; 11] =
    ["pcode", "adcode", "code", "id", "fips", "geoid", "iso", "iso3", "代码", "编码", "编号"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    Hazard,
    Facts,
}

/// The user's own matches: for a source's district, a unit's id, or "" for none.
pub type Answers = BTreeMap<(Side, String), String>;

/// A district of a source that its code or name does not settle.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// Finds it in [`Answers`].
    pub key: (Side, String),
    pub name: String,
    /// What else the source says of it.
    pub details: String,
    /// The units of that name. With none, the name is unknown.
    pub namesakes: Vec<usize>,
    /// The one that the user has named.
    pub unit: Option<usize>,
}

pub struct Join {
    /// For each of the source's districts.
    pub units: Vec<Option<usize>>,
    pub code_column: Option<String>,
    pub doubts: Vec<Doubt>,
}

/// A spreadsheet drops a code's leading zeros.
fn key_of(text: &str) -> String {
    let key = header_key(text.strip_suffix(".0").unwrap_or(text));
    match key.trim_start_matches('0') {
        rest if !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit()) => {
            rest.to_owned()
        }
        _ => key,
    }
}

struct Directory(HashMap<String, Vec<usize>>);

impl Directory {
    fn new<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut places = HashMap::<_, Vec<_>>::new();
        for (at, key) in texts.map(key_of).enumerate().filter(|(_, key)| !key.is_empty()) {
            places.entry(key).or_default().push(at);
        }
        Self(places)
    }

    fn find(&self, text: &str) -> &[usize] {
        self.0.get(&key_of(text)).map_or(&[], Vec::as_slice)
    }

    fn hits(&self, texts: &[String]) -> usize {
        texts.iter().filter(|text| !self.find(text).is_empty()).count()
    }
}

/// The list to build on where there is no rating. An id is the source's own code, or else the name.
pub fn units_of(listing: &Listing) -> Vec<Unit> {
    let names = listing.names();
    let are_distinct =
        |texts: &[String]| Directory::new(texts.iter().map(String::as_str)).0.len() == texts.len();
    let codes = listing
        .0
        .iter()
        .find(|(header, texts)| has_word(header, &CODE_WORDS) && are_distinct(texts));
    let own = Directory::new(names.iter().map(String::as_str));
    let unit = |(at, name): (usize, &String)| {
        let id = match (codes, own.find(name).partition_point(|&other| other < at)) {
            (Some((_, codes)), _) => codes[at].clone(),
            (None, 0) => name.clone(),
            (None, repeat) => format!("{name} ({})", repeat + 1),
        };
        Unit { name: Some(name.clone()).filter(|name| *name != id), id }
    };
    names.iter().enumerate().map(unit).collect()
}

pub fn join(units: &[Unit], listing: &Listing, side: Side, answers: &Answers) -> Join {
    let by_id = Directory::new(units.iter().map(|unit| unit.id.as_str()));
    let by_name = Directory::new(units.iter().map(Unit::title));
    let is_numbers =
        |texts: &[String]| texts.iter().all(|text| text.parse::<f64>().is_ok() || text.is_empty());
    let worded = listing.0.iter().rev().filter(|(_, texts)| !is_numbers(texts));
    let names = worded
        .max_by_key(|(_, texts)| by_name.hits(texts))
        .map_or(listing.names(), |(_, texts)| texts);
    // A column of row numbers can pass for codes, so where names match as well, the two must agree.
    let is_code = |(header, codes): &&(String, Vec<String>)| {
        let both =
            codes.iter().zip(names).map(|(code, name)| (by_id.find(code), by_name.find(name)));
        let agreements: Vec<bool> = both
            .filter(|(coded, named)| !coded.is_empty() && !named.is_empty())
            .map(|(coded, named)| named.contains(&coded[0]))
            .collect();
        let agreeing = agreements.iter().filter(|&&agrees| agrees).count();
        let is_plausible = !is_numbers(codes) || has_word(header, &CODE_WORDS) || agreeing > 0;
        codes != names
            && is_plausible
            && agreeing * 5 >= agreements.len() * 4
            && by_id.hits(codes) > 0
    };
    let codes = listing.0.iter().filter(is_code).max_by_key(|(_, codes)| by_id.hits(codes));
    let own = Directory::new(names.iter().map(String::as_str));

    let mut join = Join {
        units: Vec::new(),
        code_column: codes.map(|(header, _)| header.clone()),
        doubts: Vec::new(),
    };
    let mut doubted = Vec::new();
    for (at, name) in names.iter().enumerate() {
        if let Some(&[unit]) = codes.map(|(_, codes)| by_id.find(&codes[at])) {
            join.units.push(Some(unit));
            continue;
        }
        let namesakes =
            Some(by_name.find(name)).filter(|found| !found.is_empty()).unwrap_or(by_id.find(name));
        // Codes that differ say that these are two districts, whatever their names.
        let has_other_code = codes.is_some_and(|(_, codes)| !codes[at].is_empty());
        if let ([unit], [_], false) = (namesakes, own.find(name), has_other_code) {
            join.units.push(Some(*unit));
            continue;
        }
        let repeat = own.find(name).partition_point(|&other| other < at);
        let others = listing
            .0
            .iter()
            .map(|(_, texts)| &texts[at])
            .filter(|text| *text != name && !text.is_empty());
        let details = others.take(3).map(|text| shorten(text, 24)).collect::<Vec<_>>().join(" · ");
        let key = (side, format!("{name}#{details}#{repeat}"));
        doubted.push(at);
        join.units.push(None);
        join.doubts.push(Doubt {
            key,
            name: name.clone(),
            details,
            namesakes: namesakes.to_vec(),
            unit: None,
        });
    }
    for (at, doubt) in doubted.into_iter().zip(&mut join.doubts) {
        let named = answers
            .get(&doubt.key)
            .and_then(|id| by_id.find(id).iter().find(|&&unit| units[unit].id == *id));
        // A district may have many parts on a map, but only one row of facts.
        doubt.unit = named
            .copied()
            .filter(|&unit| side == Side::Hazard || !join.units.contains(&Some(unit)));
        join.units[at] = doubt.unit;
    }
    join
}
