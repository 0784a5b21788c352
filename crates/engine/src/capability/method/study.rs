//! One fit of the whole method: on all rows, or on the years before one that is held back.

use crate::capability::RecipeSettings;
use crate::capability::input::{Histories, Panel};
use crate::features::{ColumnChoice, Feature, imputer_of};
use learn::preprocess::Imputer;
use learn::random::part_seed;
use learn::validate::group_folds;
use std::ops::Range;

pub const FOLDS: usize = 5;
/// How many of the latest graded years are each held back in turn.
const YEARS_HELD_BACK: usize = 3;
pub const MOST_DONORS: usize = 40_000;

pub struct Study {
    /// Which of the panel's rows take part.
    pub panel_rows: Vec<usize>,
    /// Those rows, with no grade in the held-back year.
    pub histories: Histories,
    /// The rows from which anything may be learnt, even without grades.
    pub fit_spans: Vec<Range<u32>>,
    /// The rows to be rated.
    pub targets: Vec<usize>,
    pub columns: ColumnChoice,
    /// The graded rows of each fold. A unit's rows are all in one.
    pub folds: Vec<Vec<usize>>,
    pub seed: u64,
}

impl Study {
    pub fn whole(panel: &Panel, settings: &RecipeSettings) -> Self {
        Self::new(panel, settings, 0, None)
    }

    /// One study for each of the latest graded years that has enough grades before it.
    pub fn by_year(panel: &Panel, settings: &RecipeSettings) -> Vec<Self> {
        let mut is_graded = vec![false; panel.periods.len()];
        panel
            .histories
            .graded()
            .for_each(|(row, _)| is_graded[panel.histories.periods[row] as usize] = true);
        let rounds = panel
            .periods
            .chunk_by(|a, b| a.round == b.round)
            .scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
        let graded: Vec<Range<usize>> =
            rounds.filter(|round| is_graded[round.clone()].contains(&true)).skip(1).collect();
        let latest = graded[graded.len().saturating_sub(YEARS_HELD_BACK)..].iter().cloned();
        let studies = latest
            .enumerate()
            .map(|(number, round)| Self::new(panel, settings, number + 1, Some(round)));
        studies
            .filter(|study| {
                study.histories.has_enough_grades()
                    && study.histories.only_grade().is_none()
                    && !study.columns.used.is_empty()
            })
            .collect()
    }

    fn new(
        panel: &Panel,
        settings: &RecipeSettings,
        number: usize,
        held_back: Option<Range<usize>>,
    ) -> Self {
        let mut study = Self {
            panel_rows: Vec::new(),
            histories: Histories::default(),
            fit_spans: Vec::new(),
            targets: Vec::new(),
            columns: ColumnChoice::default(),
            folds: Vec::new(),
            seed: part_seed(u64::from(settings.seed), number),
        };
        study.take_rows(&panel.histories, held_back);
        study.columns = ColumnChoice::new(&panel.values, &study.fit_rows(), settings.sparse_limit);
        study.split(panel.grades.len());
        study
    }

    fn take_rows(&mut self, all: &Histories, held_back: Option<Range<usize>>) {
        let hidden = held_back.clone().unwrap_or(usize::MAX..usize::MAX);
        for unit in 0..all.spans.len() {
            let start = self.panel_rows.len() as u32;
            let mut fit_end = start;
            for row in all.rows_of(unit).take_while(|&row| (all.periods[row] as usize) < hidden.end)
            {
                let is_hidden = hidden.contains(&(all.periods[row] as usize));
                if held_back.is_none() || (is_hidden && all.grades[row].is_some()) {
                    self.targets.push(self.panel_rows.len());
                }
                fit_end += u32::from(!is_hidden);
                self.panel_rows.push(row);
                self.histories.periods.push(all.periods[row]);
                self.histories.grades.push(all.grades[row].filter(|_| !is_hidden));
            }
            self.histories
                .spans
                .extend(Some(start..self.panel_rows.len() as u32).filter(|span| !span.is_empty()));
            self.fit_spans.extend(Some(start..fit_end).filter(|span| !span.is_empty()));
        }
    }

    /// The panel's rows from which anything may be learnt.
    fn fit_rows(&self) -> Vec<usize> {
        self.fit_spans
            .iter()
            .flat_map(Range::clone)
            .map(|row| self.panel_rows[row as usize])
            .collect()
    }

    fn split(&mut self, classes: usize) {
        let (rows, grades): (Vec<usize>, Vec<u8>) = self.histories.graded().unzip();
        let units: Vec<u32> = rows.iter().map(|&row| self.histories.unit_of(row) as u32).collect();
        self.folds = vec![Vec::new(); FOLDS];
        for (row, fold) in
            rows.into_iter().zip(group_folds(&units, &grades, classes, FOLDS, self.seed))
        {
            self.folds[usize::from(fold)].push(row);
        }
        self.folds.retain(|fold| !fold.is_empty());
    }

    pub fn imputer(&self, panel: &Panel, neighbors: usize) -> Imputer {
        let kinds: Vec<_> = panel.indicators.iter().map(Feature::kind).collect();
        imputer_of(
            &panel.values,
            &kinds,
            &self.fit_rows(),
            &self.columns,
            (neighbors, MOST_DONORS),
            self.seed,
        )
    }

    /// Every row whose members' outputs go into the targets' ratings.
    pub fn targets_and_their_last_graded_rows(&self) -> Vec<usize> {
        let lasts = self
            .targets
            .iter()
            .filter_map(|&row| Some(self.histories.earlier_grades(row).next()?.0));
        let mut rows: Vec<usize> = lasts.chain(self.targets.iter().copied()).collect();
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// The first folds, apart from `except`, that together hold `enough` rows.
    pub fn calibration_folds(
        &self,
        enough: usize,
        except: Option<usize>,
    ) -> impl Iterator<Item = usize> {
        let mut held = 0;
        (0..self.folds.len()).filter(move |&fold| Some(fold) != except).take_while(move |&fold| {
            held += self.folds[fold].len();
            held - self.folds[fold].len() < enough
        })
    }
}
