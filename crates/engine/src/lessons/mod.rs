//! Short experiments for a class, on the same code as the jobs.
//!
//! A step is worked out afresh from the lesson's [`Code`], so that every screen shows the same and
//! nothing is stored. A lesson's words are the messages `lesson-<key>-…`.

mod accuracy;
mod autoencoder;
mod budget;
mod code;
mod leak;
mod losses;
mod neighbors;
mod plane;
mod samplers;

pub use code::{Code, Spot};

use crate::chart::Chart;
use crate::job::{Context, Job};
use crate::{Result, t};
use serde::{Deserialize, Serialize};

/// A setting's key, and the messages of its choices. The first is the default.
pub type Dial = (&'static str, &'static [&'static str]);

pub struct Lesson {
    pub key: &'static str,
    pub dials: &'static [Dial],
    /// Steps count from 0.
    pub last_step: usize,
    /// If the first chart takes clicks: the messages of the kinds of spot that a click can add.
    pub brushes: &'static [&'static str],
}

pub const LESSONS: [Lesson; 7] = [
    accuracy::LESSON,
    samplers::LESSON,
    leak::LESSON,
    losses::LESSON,
    autoencoder::LESSON,
    neighbors::LESSON,
    budget::LESSON,
];

impl Lesson {
    pub fn words(&self, part: &str) -> String {
        t!(&format!("lesson-{}-{part}", self.key))
    }
}

/// What one step shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub headline: String,
    pub charts: Vec<Chart>,
}

#[derive(Serialize, Deserialize)]
pub struct RunLesson {
    pub code: Code,
    pub step: usize,
}

impl Job for RunLesson {
    type Output = Scene;

    async fn run(self, context: &Context<'_>) -> Result<Scene> {
        let (code, step) = (&self.code, self.step.min(self.code.lesson().last_step));
        match code.number {
            0 => Ok(accuracy::scene(code, step)),
            1 => samplers::scene(context, code, step).await,
            2 => leak::scene(context, code, step).await,
            3 => Ok(losses::scene(code, step)),
            4 => Ok(autoencoder::scene(code, step)),
            5 => neighbors::scene(context, code, step).await,
            _ => Ok(budget::scene(code, step)),
        }
    }
}
