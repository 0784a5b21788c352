//! A lesson, its settings and its seed, as a few characters that can be read off a board.
//!
//! `2BA7` is lesson 2, the second choice of its first setting, the first of its second, and seed 7.
//! Spots that were clicked follow a hyphen, as three letters each.

use super::{LESSONS, Lesson};
use crate::table::fold;
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};
use std::fmt;

pub const SIDE: u8 = 26;
const MOST_SPOTS: usize = 300;

/// A place on a lesson's grid, and which brush put it there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub brush: u8,
    pub x: u8,
    pub y: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    /// From 0.
    pub number: usize,
    pub choices: Vec<usize>,
    pub seed: u16,
    pub spots: Vec<Spot>,
}

impl Code {
    pub fn new(number: usize) -> Self {
        Self { number, choices: vec![0; LESSONS[number].dials.len()], seed: 1, spots: Vec::new() }
    }

    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.number]
    }

    /// Adds a spot, or takes away the one that is there.
    pub fn toggle(&mut self, brush: u8, (x, y): (f64, f64)) {
        let [x, y] = [x, y].map(|value| (value.round() as u8).min(SIDE - 1));
        match self.spots.iter().position(|spot| (spot.x, spot.y) == (x, y)) {
            Some(known) => _ = self.spots.remove(known),
            None => {
                self.spots.extend((self.spots.len() < MOST_SPOTS).then_some(Spot { brush, x, y }))
            }
        }
    }

    /// Case, width and spaces make no difference.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(&fold(text).replace(' ', "")).ok_or(Problem::BadLessonCode)
    }

    fn read(text: &str) -> Option<Self> {
        let (head, spots) = text.split_once('-').unwrap_or((text, ""));
        let number = usize::from(head.bytes().next()?.checked_sub(b'1')?);
        let lesson = LESSONS.get(number)?;
        let (letters, seed) = head.get(1..)?.split_at_checked(lesson.dials.len())?;
        let below = |letter: u8, count: usize| {
            letter.checked_sub(b'a').filter(|&at| usize::from(at) < count)
        };
        let choices = letters
            .bytes()
            .zip(lesson.dials)
            .map(|(letter, dial)| below(letter, dial.1.len()).map(usize::from));
        let spot = |letters: &[u8]| {
            let &[brush, x, y] = letters else { return None };
            Some(Spot {
                brush: below(brush, lesson.brushes.len())?,
                x: below(x, SIDE.into())?,
                y: below(y, SIDE.into())?,
            })
        };
        Some(Self {
            number,
            choices: choices.collect::<Option<_>>()?,
            seed: seed.parse().ok()?,
            spots: spots.as_bytes().chunks(3).take(MOST_SPOTS).map(spot).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let choices: String =
            self.choices.iter().map(|&choice| char::from(b'A' + choice as u8)).collect();
        let spots = self
            .spots
            .iter()
            .flat_map(|spot| [spot.brush, spot.x, spot.y])
            .map(|at| char::from(b'a' + at));
        let hyphen = if self.spots.is_empty() { "" } else { "-" };
        write!(
            formatter,
            "{}{choices}{}{hyphen}{}",
            self.number + 1,
            self.seed,
            spots.collect::<String>()
        )
    }
}
