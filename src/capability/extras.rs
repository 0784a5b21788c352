//! What a user adds to a rating: its reasons, a comparison and a new year. Also the one-district form.

use super::{Rating, State};
use crate::projects::Project;
use crate::runner::Runner;
use crate::storage::{Saver, Snapshot};
use crate::workers::run_quick;
use engine::capability::index::Form;
use engine::capability::insight::{
    Examine, Finding, NewYear, NextSteps, Question, Reasons, Source, UnitReasons,
};
use engine::capability::{Answer, Comparison, IndexSetup, Setup};
use engine::{Problem, Result};
use leptos::prelude::*;
use std::sync::Arc;

const REASONS: &str = "capability/reasons";
const COMPARISON: &str = "capability/comparison";
pub const NEW_YEAR: &str = "capability/new-year";
const FORM: &str = "capability/form";

#[derive(Default)]
pub struct SavedInsights(Option<Arc<Reasons>>, Comparison, Option<Arc<NewYear>>, Form);

impl SavedInsights {
    pub fn decode(snapshot: &Snapshot) -> Result<Self> {
        Ok(Self(
            snapshot.decode(REASONS)?.flatten(),
            snapshot.decode(COMPARISON)?.unwrap_or_default(),
            snapshot.decode(NEW_YEAR)?.flatten(),
            snapshot.decode(FORM)?.unwrap_or_default(),
        ))
    }
}

#[derive(Clone, Copy)]
pub struct Insights {
    pub reasons: RwSignal<Option<Arc<Reasons>>>,
    pub comparison: RwSignal<Comparison>,
    pub new_year: RwSignal<Option<Arc<NewYear>>>,
    pub form: RwSignal<Form>,
    /// The unit that the tabs show.
    pub chosen: StoredValue<Option<usize>>,
    pub explainer: Runner,
    pub comparer: Runner,
    pub rater: Runner,
}

impl Insights {
    pub fn new(state: State, saver: Saver, saved: SavedInsights) -> Self {
        let insights = Self {
            reasons: RwSignal::new(saved.0),
            comparison: RwSignal::new(saved.1),
            new_year: RwSignal::new(saved.2),
            form: RwSignal::new(saved.3),
            chosen: StoredValue::new(None),
            explainer: Runner::default(),
            comparer: Runner::default(),
            rater: Runner::default(),
        };
        saver.follow(REASONS, insights.reasons);
        saver.follow(COMPARISON, insights.comparison);
        saver.follow(NEW_YEAR, insights.new_year);
        saver.follow(FORM, insights.form);
        state.on_new_outcome(move |old, new| insights.retire(old, new));
        insights
    }

    /// Reasons and a new year belong to one model. A comparison outlives a change of settings.
    fn retire(self, old: &Rating, new: &Rating) {
        [self.explainer, self.comparer, self.rater].into_iter().for_each(Runner::cancel);
        self.chosen.set_value(None);
        self.reasons.set(None);
        self.new_year.set(None);
        let basis = |rating: &Rating| {
            let mut setup = Setup { settings: Default::default(), ..rating.setup.clone() };
            setup.roles.index = Default::default();
            setup
        };
        if !Arc::ptr_eq(&old.file, &new.file) || basis(old) != basis(new) {
            self.comparison.set(Comparison::default());
        }
    }
}

pub fn source_of(rating: &Rating) -> Source {
    Source { input: rating.input(), model: rating.stored.model.clone() }
}

/// Sends the model along only if the worker does not have it open.
pub async fn examine(rating: &Rating, unit: usize, question: Question) -> Result<Finding> {
    let ask = |source| {
        run_quick(Examine { key: rating.number, source, unit, question: question.clone() })
    };
    match ask(None).await? {
        Some(finding) => Ok(finding),
        None => ask(Some(source_of(rating))).await?.ok_or_else(|| Problem::internal("no model")),
    }
}

pub async fn next_steps(rating: &Rating, unit: usize, setup: IndexSetup) -> Result<NextSteps> {
    if let Answer::Index(results) = &rating.results {
        return Ok(results.next_steps(unit, &setup));
    }
    match examine(rating, unit, Question::WhatNext(setup)).await? {
        Finding::WhatNext(steps) => Ok(steps),
        _ => Err(Problem::internal("not what was asked")),
    }
}

/// For a briefing: the model's reasons, and the next steps.
pub async fn findings(
    project: Project,
    rating: &Rating,
    unit: usize,
) -> Result<(Option<UnitReasons>, NextSteps)> {
    let steps =
        next_steps(rating, unit, project.capability.setup.get_untracked().roles.index).await?;
    if matches!(rating.results, Answer::Model(_))
        && let Finding::Why(reasons) = examine(rating, unit, Question::Why).await?
    {
        return Ok((Some(reasons), steps));
    }
    Ok((None, steps))
}
