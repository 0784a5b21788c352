//! One project's work on one question, and everything that changes it.
//!
//! A result keeps the file and setup that made it. Opening another file or changing a setting only
//! marks it out of date, so nothing is lost until a new run succeeds.

use super::saved::{
    FILE, FITTED_SETUP, LEFT_BEHIND, MODEL, Outcome, RESULTS, SETUP, Saved, blob_name, fitted_file,
};
use super::{Workflow, words};
use crate::browser::{attempt, download, read_file};
use crate::projects::ProjectId;
use crate::route::{Route, Step};
use crate::runner::Runner;
use crate::storage::Saver;
use crate::workers::run_quick;
use engine::job::Job;
use engine::subject::{Fit, Inspect, Inspection, Setup};
use engine::table::{File, ReadOptions};
use engine::{Problem, Result, stored};
use leptos::prelude::*;
use std::ops::Deref;
use std::sync::Arc;

/// What the frame and the first screen need of any question's work.
pub trait Work: Send + Sync {
    /// The file's name, and the headline if there is a result.
    fn summary(&self) -> Option<(String, Option<String>)>;
    fn is_running(&self) -> bool;
    fn furthest_route(&self) -> Route;
    /// Shows the work where it has got to. The example is made and run on first use.
    fn resume(&self);
    /// A file that cannot be read changes nothing.
    fn open_files(&self, chosen: Vec<web_sys::File>);
}

impl<W: Workflow> Work for Bench<W> {
    fn summary(&self) -> Option<(String, Option<String>)> {
        Some((
            self.file.get()?.name.clone(),
            self.outcome.get().map(|outcome| W::verdict(&outcome.results).headline),
        ))
    }

    fn is_running(&self) -> bool {
        self.runner.is_running()
    }

    fn furthest_route(&self) -> Route {
        Route::to(self.id, W::TOPIC, self.furthest_step())
    }

    fn resume(&self) {
        self.start_example();
        let is_starting = self.id == ProjectId::Example;
        self.go(if is_starting { Step::Results(0) } else { self.furthest_step() });
    }

    /// Takes the first. One with the same columns as the last keeps their roles.
    fn open_files(&self, chosen: Vec<web_sys::File>) {
        let state = *self;
        self.go(Step::Data);
        self.attempt(async move {
            let file = read_file(&chosen[0]).await?;
            let known = [
                state.file.get_untracked(),
                state.outcome.get_untracked().map(|outcome| Arc::clone(&outcome.file)),
            ];
            let file = known
                .into_iter()
                .flatten()
                .find(|known| **known == file)
                .unwrap_or_else(|| Arc::new(file));
            let (old_file, old) = (state.file.get_untracked(), state.setup.get_untracked());
            let is_same = old_file.as_ref().is_some_and(|old| Arc::ptr_eq(old, &file));
            let options = match is_same {
                true => old.options.clone(),
                false => ReadOptions { as_panel: W::TAKES_PANELS, ..ReadOptions::default() },
            };
            state.inspect(file, options, Some(old.roles.clone())).await?;
            if !is_same && !old.options.changes.is_empty() {
                state.left_behind.set(old_file.map(|file| (file, old)));
            }
            state.go(Step::Columns);
            Ok(())
        });
    }
}

#[derive(Clone, Copy)]
pub struct Bench<W: Workflow> {
    pub id: ProjectId,
    pub file: RwSignal<Option<Arc<File>>>,
    pub setup: RwSignal<Setup<W>>,
    /// Of the present file. It lags behind `setup` while `is_checking` holds.
    pub inspection: RwSignal<Option<Arc<Inspection<W>>>>,
    pub is_checking: RwSignal<bool>,
    pub outcome: RwSignal<Option<Arc<Outcome<W>>>>,
    /// A file and setup whose changes are out of use, so that the user can go back to them.
    pub left_behind: RwSignal<Option<(Arc<File>, Setup<W>)>>,
    pub problem: RwSignal<Option<Problem>>,
    pub runner: Runner,
    /// Counts inspections, so that only the latest one's answer is taken.
    inspections: StoredValue<u32>,
    /// Options that are adopted once the file has been read with them.
    unread: StoredValue<Option<ReadOptions>>,
    saver: Saver,
}

impl<W: Workflow> Bench<W> {
    pub fn new(id: ProjectId, saver: Saver, saved: Saved<W>) -> Self {
        let left_behind = RwSignal::new(saved.left_behind);
        saver.follow(&blob_name::<W>(LEFT_BEHIND), left_behind);
        Self {
            id,
            file: RwSignal::new(saved.file),
            setup: RwSignal::new(saved.setup),
            inspection: RwSignal::new(None),
            is_checking: RwSignal::new(false),
            outcome: RwSignal::new(saved.outcome),
            left_behind,
            unread: StoredValue::new(None),
            problem: RwSignal::new(None),
            runner: Runner::default(),
            inspections: StoredValue::new(0),
            saver,
        }
    }

    pub fn is_stale(self) -> bool {
        let is_current = |outcome: &Outcome<W>| {
            self.file.read().as_ref().is_some_and(|file| Arc::ptr_eq(file, &outcome.file))
                && W::is_same(&outcome.results, &outcome.setup, &self.setup.read())
        };
        self.outcome.get().is_some_and(|outcome| !is_current(&outcome))
    }

    /// Calls `retire` with the old outcome and the one that replaces it.
    pub fn on_new_outcome(self, retire: impl Fn(&Outcome<W>, &Outcome<W>) + 'static) {
        let on_change =
            move |new: &Option<Arc<Outcome<W>>>, old: Option<&Option<Arc<Outcome<W>>>>, _| {
                if let (Some(new), Some(Some(old))) = (new, old) {
                    retire(old, new);
                }
            };
        Effect::watch(move || self.outcome.get(), on_change, false);
    }

    pub fn furthest_step(self) -> Step {
        if self.runner.is_running() || self.outcome.read().is_some() {
            Step::Results(0)
        } else if self.file.read().is_some() {
            Step::Columns
        } else {
            Step::Data
        }
    }

    fn go(self, step: Step) {
        Route::to(self.id, W::TOPIC, step).go();
    }

    pub fn attempt(self, action: impl Future<Output = Result<()>> + 'static) {
        attempt(self.problem, action);
    }

    /// Reads `file`, and makes it the present one if that works.
    async fn inspect(
        self,
        file: Arc<File>,
        options: ReadOptions,
        roles: Option<W::Roles>,
    ) -> Result<()> {
        let number = self.inspections.get_value() + 1;
        self.inspections.set_value(number);
        self.is_checking.set(true);
        let is_new =
            self.file.read_untracked().as_ref().is_none_or(|present| !Arc::ptr_eq(present, &file));
        let outcome = run_quick(W::inspect_job(Inspect {
            file: File::clone(&file),
            options: options.clone(),
            roles,
            is_new,
        }))
        .await;
        if self.inspections.get_value() != number {
            return Ok(());
        }
        self.is_checking.set(false);
        self.unread.set_value(None);
        let inspection = outcome?;
        let setup = Setup {
            options,
            roles: inspection.roles.clone(),
            settings: self.setup.get_untracked().settings,
        };
        self.inspection.set(Some(Arc::new(inspection)));
        self.adopt(is_new.then_some(file), setup);
        Ok(())
    }

    fn adopt(self, file: Option<Arc<File>>, setup: Setup<W>) {
        if file.is_none() && setup == *self.setup.read_untracked() {
            return;
        }
        let mut blobs = vec![(SETUP, stored::encode(&setup))];
        if let Some(file) = &file {
            blobs.push((FILE, stored::encode(file)));
            blobs.extend(
                self.outcome.get_untracked().map(|outcome| fitted_file(&outcome, Some(file))),
            );
        }
        self.save(blobs);
        self.setup.set(setup);
        if file.is_some() {
            self.file.set(file);
        }
    }

    fn save(self, blobs: Vec<(&str, Result<Vec<u8>>)>) {
        self.saver.save(blobs.into_iter().map(|(part, blob)| (blob_name::<W>(part), blob)));
    }

    fn inspect_again(self, options: ReadOptions) {
        if let Some(file) = self.file.get_untracked() {
            self.attempt(self.inspect(file, options, Some(self.setup.get_untracked().roles)));
        }
    }

    /// Stored work is inspected only when the Columns step is first shown.
    pub fn ensure_inspected(self) {
        if self.inspection.read_untracked().is_none() && !self.is_checking.get_untracked() {
            self.inspect_again(self.setup.get_untracked().options);
        }
    }

    pub fn set_options(self, options: ReadOptions) {
        self.unread.set_value(Some(options.clone()));
        self.inspect_again(options);
    }

    pub fn change_roles(self, change: impl FnOnce(&mut W::Roles)) {
        self.change_setup(|setup| change(&mut setup.roles));
    }

    /// For a change that cannot make the file unreadable. It holds at once, so the next builds on it.
    pub fn change_setup(self, change: impl FnOnce(&mut Setup<W>)) {
        let mut setup = self.setup.get_untracked();
        let adopted =
            self.unread.get_value().map(|unread| std::mem::replace(&mut setup.options, unread));
        change(&mut setup);
        let wanted = setup.options.clone();
        self.unread.set_value(adopted.is_some().then(|| wanted.clone()));
        self.adopt(None, Setup { options: adopted.unwrap_or(setup.options), ..setup });
        self.inspect_again(wanted);
    }

    pub fn set_settings(self, settings: W::Settings) {
        self.adopt(None, Setup { settings, ..self.setup.get_untracked() });
    }

    /// Returns to the file and setup that the result was made from.
    pub fn undo_changes(self) {
        if let Some(outcome) = self.outcome.get_untracked() {
            self.return_to(Arc::clone(&outcome.file), outcome.setup.clone());
        }
    }

    pub fn return_to(self, file: Arc<File>, setup: Setup<W>) {
        let present = self.setup.get_untracked();
        let has_own_changes = !setup.options.changes.starts_with(&present.options.changes);
        self.left_behind
            .set(self.file.get_untracked().filter(|_| has_own_changes).map(|file| (file, present)));
        self.adopt(Some(file), setup.clone());
        self.inspect_again(setup.options);
    }

    /// Makes the example and runs it, unless that has been done.
    pub fn start_example(self) {
        if self.id == ProjectId::Example
            && untrack(|| self.furthest_step() <= Step::Columns)
            && !self.is_checking.get_untracked()
        {
            self.is_checking.set(true);
            self.attempt(async move {
                let file = run_quick(W::example_job())
                    .await
                    .inspect_err(|_| self.is_checking.set(false))?;
                self.inspect(Arc::new(file), ReadOptions::default(), None)
                    .await
                    .map(|()| self.run())
            });
        }
    }

    pub fn fit(self) {
        self.run();
        self.go(Step::Results(0));
    }

    fn run(self) {
        let Some(file) = self.file.get_untracked() else { return };
        let setup = self.setup.get_untracked();
        let running =
            self.runner.run(W::fit_job(Fit { file: File::clone(&file), setup: setup.clone() }));
        self.attempt(async move {
            let outcome = Outcome::new(file, setup, running.await?)?;
            let blobs = vec![
                fitted_file(&outcome, self.file.get_untracked().as_ref()),
                (FITTED_SETUP, stored::encode(&outcome.setup)),
                (RESULTS, Ok(outcome.stored.results.clone())),
                (MODEL, Ok(outcome.stored.model.clone())),
            ];
            self.save(blobs);
            self.outcome.set(Some(outcome));
            Ok(())
        });
    }

    /// Runs other settings on the file and columns of the present result.
    pub fn fit_again_with(self, settings: W::Settings) {
        if self.is_stale() {
            self.undo_changes();
        }
        self.set_settings(settings);
        self.fit();
    }

    /// Saves the file that `job` writes.
    pub fn download(self, name: String, job: impl Job<Output: Deref<Target = Vec<u8>>> + 'static) {
        self.attempt(async move { download(&name, &run_quick(job).await?) });
    }

    pub fn download_template(self) {
        self.download(words::<W>("template-file"), W::template_job());
    }

    pub fn download_file(self) {
        self.attempt(async move {
            self.file.get_untracked().map_or(Ok(()), |file| download(&file.name, &file.bytes))
        });
    }
}
