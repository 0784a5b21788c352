//! Questions about one unit. The worker keeps the model open, so that they are answered at once.

use super::steps::{Field, NextSteps, changed};
use super::{Opened, Source};
use crate::capability::input::IndexSetup;
use crate::capability::method::{Case, Ratings, expected_grades};
use crate::features::Feature;
use crate::job::{Context, Job};
use crate::{Result, t};
use learn::Class;
use learn::explain::Explanation;
use ndarray::{ArrayView1, ArrayView2, Axis};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

thread_local! {
    static KEPT: RefCell<Option<(u32, Opened)>> = const { RefCell::new(None) };
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Question {
    Why,
    WhatNext(IndexSetup),
    /// New values for some of the model's columns.
    WhatIf(Vec<(usize, f32)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitReasons {
    pub grades: Vec<String>,
    /// Each player's name, with the unit's latest value.
    pub players: Vec<String>,
    /// How many of them are indicators. The last may be the earlier grade.
    pub indicators: usize,
    pub explanation: Explanation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhatIf {
    pub grade: Class,
    pub probabilities: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Why(UnitReasons),
    WhatNext(NextSteps),
    WhatIf(WhatIf),
}

#[derive(Serialize, Deserialize)]
pub struct Examine {
    /// Names the model. The same key must always mean the same one.
    pub key: u32,
    pub source: Option<Source>,
    pub unit: usize,
    pub question: Question,
}

impl Job for Examine {
    /// `None` asks for the job again, with its source.
    type Output = Option<Finding>;

    async fn run(self, _: &Context<'_>) -> Result<Option<Finding>> {
        if let Some(source) = &self.source {
            KEPT.set(Some((self.key, Opened::of(source)?)));
        }
        Ok(KEPT.with_borrow(|kept| {
            let (_, opened) = kept.as_ref().filter(|(key, _)| *key == self.key)?;
            Some(opened.answer(self.unit, &self.question))
        }))
    }
}

fn latest(case: &Case) -> ArrayView1<'_, f32> {
    case.values.row(case.values.nrows() - 1)
}

impl Opened {
    fn answer(&self, unit: usize, question: &Question) -> Finding {
        let given = self.case(unit);
        let case = self.model.filled(vec![given.clone()]).remove(0);
        let rate = |row: ArrayView1<f32>| self.model.rate_instead(&case, row.insert_axis(Axis(0)));
        match question {
            Question::Why => Finding::Why(UnitReasons {
                grades: self.model.grades.clone(),
                players: self.players(&given),
                indicators: self.model.indicators().len(),
                explanation: self.model.explain(&case),
            }),
            Question::WhatNext(setup) => {
                let grade = rate(latest(&case)).grades[0];
                Finding::WhatNext(self.next_steps(unit, &case, grade, setup))
            }
            Question::WhatIf(changes) => {
                let Ratings { grades, probabilities } =
                    rate(changed(latest(&case), changes).view());
                Finding::WhatIf(WhatIf {
                    grade: grades[0],
                    probabilities: probabilities.row(0).to_vec(),
                })
            }
        }
    }

    fn players(&self, case: &Case) -> Vec<String> {
        let values = self.model.indicators().iter().zip(latest(case));
        let grade = case.last_grade().map_or_else(
            || t!("no-grade"),
            |(_, grade)| self.model.grades[usize::from(grade)].clone(),
        );
        values
            .map(|(indicator, &value)| (indicator.name.clone(), indicator.show(value)))
            .chain([(t!("last-grade"), grade)])
            .map(|(name, value)| {
                t!("name-value", name = crate::words::shorten(&name, 36), value = value)
            })
            .take(self.model.players())
            .collect()
    }

    fn next_steps(&self, unit: usize, case: &Case, grade: Class, setup: &IndexSetup) -> NextSteps {
        fn name(indicator: &Feature) -> Option<(&str, String)> {
            indicator.has_order().then(|| (&indicator.name[..], indicator.name.clone()))
        }
        let goal = self
            .model
            .grades
            .get(usize::from(grade) + 1)
            .map(|next| t!("goal-grade", grade = next));
        let judge = |rows: ArrayView2<f32>| {
            let ratings = self.model.rate_instead(case, rows);
            let merits = expected_grades(ratings.probabilities.view());
            merits
                .iter()
                .zip(ratings.grades)
                .map(|(&merit, rated)| (merit.into(), rated > grade))
                .collect()
        };
        let names = self.model.indicators().iter().map(name).collect();
        Field { names, latest: self.latest_values(), unit, setup }.next_steps(
            latest(case),
            goal,
            &judge,
        )
    }
}
