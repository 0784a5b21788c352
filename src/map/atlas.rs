//! One project's layers and map, and everything that changes them.
//!
//! A file stays stored while the present layers or the last map use it, so no change loses a map.

use crate::browser::{attempt, download, read_file};
use crate::projects::ProjectId;
use crate::route::{Route, Step, Topic};
use crate::runner::Runner;
use crate::storage::{Saver, Snapshot};
use crate::workbench::Work;
use crate::workers::run_quick;
use engine::example::MakeTerrain;
use engine::geo::Source;
use engine::map::{
    BreakRule, CheckMap, ExportMap, MakeMap, MapFile, MapInput, MapResults, MapSetup, Preview,
    ReadSource, Rival,
};
use engine::report::Part;
use engine::table::File;
use engine::{Problem, Result, stored, t};
use leptos::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

const SOURCES: &str = "map/sources";
const SETUP: &str = "map/setup";
const FITTED_SETUP: &str = "map/fitted-setup";
const RESULTS: &str = "map/results";
const MODEL: &str = "map/model";
const RULE: &str = "map/rule";
pub const RIVAL: &str = "map/rival";

type Sources = BTreeMap<u32, Arc<Source>>;

pub struct Outcome {
    pub setup: MapSetup,
    pub results: Arc<MapResults>,
    /// In its stored form.
    pub model: Vec<u8>,
}

#[derive(Default)]
pub struct SavedAtlas {
    sources: Sources,
    setup: MapSetup,
    outcome: Option<Arc<Outcome>>,
    rule: BreakRule,
    rival: Option<Arc<Rival>>,
}

impl SavedAtlas {
    pub fn decode(snapshot: &Snapshot) -> Result<Self> {
        let outcome = snapshot.decode(RESULTS)?.map(|results| {
            let (setup, model) = snapshot
                .decode(FITTED_SETUP)?
                .zip(snapshot.bytes(MODEL))
                .ok_or(Problem::StoredUnreadable)?;
            Result::Ok(Arc::new(Outcome { setup, results, model: model.to_vec() }))
        });
        Ok(Self {
            sources: snapshot.decode(SOURCES)?.unwrap_or_default(),
            setup: snapshot.decode(SETUP)?.unwrap_or_default(),
            outcome: outcome.transpose()?,
            rule: snapshot.decode(RULE)?.unwrap_or_default(),
            rival: snapshot.decode(RIVAL)?.flatten(),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Atlas {
    pub id: ProjectId,
    pub sources: RwSignal<Sources>,
    pub setup: RwSignal<MapSetup>,
    /// Of the present layers. It lags behind them while `is_checking` holds.
    pub preview: RwSignal<Option<Arc<Result<Preview>>>>,
    pub is_checking: RwSignal<bool>,
    pub is_reading: RwSignal<bool>,
    pub outcome: RwSignal<Option<Arc<Outcome>>>,
    pub rule: RwSignal<BreakRule>,
    pub rival: RwSignal<Option<Arc<Rival>>>,
    pub problem: RwSignal<Option<Problem>>,
    pub runner: Runner,
    pub rival_runner: Runner,
    /// The setup of the map that is being made.
    in_making: StoredValue<Option<MapSetup>>,
    saver: Saver,
}

impl Atlas {
    pub fn new(id: ProjectId, saver: Saver, saved: SavedAtlas) -> Self {
        let atlas = Self {
            id,
            sources: RwSignal::new(saved.sources),
            setup: RwSignal::new(saved.setup),
            preview: RwSignal::new(None),
            is_checking: RwSignal::new(false),
            is_reading: RwSignal::new(false),
            outcome: RwSignal::new(saved.outcome),
            rule: RwSignal::new(saved.rule),
            rival: RwSignal::new(saved.rival),
            problem: RwSignal::new(None),
            runner: Runner::default(),
            rival_runner: Runner::default(),
            in_making: StoredValue::new(None),
            saver,
        };
        saver.follow(RULE, atlas.rule);
        saver.follow(RIVAL, atlas.rival);
        atlas
    }

    pub fn furthest_step(self) -> Step {
        if self.runner.is_running() || self.outcome.read().is_some() {
            Step::Results(0)
        } else if self.setup.read().layers.is_empty() {
            Step::Data
        } else {
            Step::Columns
        }
    }

    fn go(self, step: Step) {
        Route::to(self.id, Topic::Map, step).go();
    }

    pub fn input(self, setup: MapSetup) -> MapInput {
        let mut sources = self.sources.get_untracked();
        sources.retain(|&id, _| setup.uses(id));
        MapInput { sources, setup }
    }

    pub fn change(self, change: impl FnOnce(&mut MapSetup)) {
        self.change_with(Sources::new(), change);
    }

    fn change_with(self, added: Sources, change: impl FnOnce(&mut MapSetup)) {
        let (old, mut setup) = (self.setup.get_untracked(), self.setup.get_untracked());
        change(&mut setup);
        let (mut sources, outcome) = (self.sources.get_untracked(), self.outcome.get_untracked());
        let before: Vec<u32> = sources.keys().copied().collect();
        sources.extend(added);
        let making = self.in_making.get_value();
        sources.retain(|&id, _| {
            outcome
                .iter()
                .map(|outcome| &outcome.setup)
                .chain(&making)
                .chain([&setup])
                .any(|setup| setup.uses(id))
        });
        let files =
            (!sources.keys().eq(&before)).then(|| (SOURCES.to_owned(), stored::encode(&sources)));
        self.saver.save(files.into_iter().chain([(SETUP.to_owned(), stored::encode(&setup))]));
        let needs_check = (&old.layers, old.survey) != (&setup.layers, setup.survey);
        self.sources.set(sources);
        self.setup.set(setup);
        if needs_check {
            self.check();
        }
    }

    /// Brings the preview up to date. Changes that come meanwhile are checked together, next.
    pub fn check(self) {
        if self.is_checking.get_untracked() {
            return;
        }
        self.is_checking.set(true);
        wasm_bindgen_futures::spawn_local(async move {
            let mut checked = None;
            while let Some(setup) =
                Some(self.setup.get_untracked()).filter(|setup| checked.as_ref() != Some(setup))
            {
                checked = Some(setup.clone());
                self.preview.set(Some(Arc::new(run_quick(CheckMap(self.input(setup))).await)));
            }
            self.is_checking.set(false);
        });
    }

    /// A file that cannot be read is reported, and the others are added. One of the same name is replaced.
    async fn add(self, files: Vec<File>) -> Result<()> {
        let (mut read, mut problems) = (Vec::new(), Vec::new());
        let sources = Source::group(files)?;
        for source in sources.into_iter().map(Arc::new) {
            let job = ReadSource {
                source: Arc::clone(&source),
                coordinates: None,
                options: Default::default(),
            };
            run_quick(job).await.map_or_else(
                |problem| problems.push(problem),
                |layers| read.push((source, layers)),
            );
        }
        let known = self.sources.get_untracked();
        let numbered = (known.keys().last().map_or(0, |last| last + 1)..).zip(read);
        let (added, layers): (Sources, Vec<_>) =
            numbered.map(|(id, (source, layers))| ((id, source), (id, layers))).unzip();
        let is_replaced = |old: &Source| added.values().any(|new| new.file.name == old.file.name);
        let replaced: Vec<u32> =
            known.iter().filter(|(_, old)| is_replaced(old)).map(|(&id, _)| id).collect();
        if !added.is_empty() {
            self.change_with(added, |setup| {
                replaced.into_iter().for_each(|id| setup.remove_source(id));
                setup.add(layers);
            });
        }
        Problem::all(problems)
    }

    /// Makes the example and runs it, unless that has been done.
    pub fn start_example(self) {
        if self.id == ProjectId::Example
            && untrack(|| self.furthest_step() <= Step::Columns)
            && !self.is_reading.get_untracked()
        {
            self.is_reading.set(true);
            attempt(self.problem, async move {
                let added =
                    async { self.add(run_quick(MakeTerrain { seed: 0 }).await?).await }.await;
                self.is_reading.set(false);
                added.map(|()| self.run())
            });
        }
    }

    pub fn make(self) {
        self.run();
        self.go(Step::Results(0));
    }

    fn run(self) {
        let setup = self.setup.get_untracked();
        self.rival_runner.cancel();
        self.in_making.set_value(Some(setup.clone()));
        let running = self.runner.run(MakeMap(self.input(setup.clone())));
        attempt(self.problem, async move {
            let made = running.await?;
            let outcome = Outcome {
                results: stored::decode(&made.results)?,
                model: made.model.clone(),
                setup,
            };
            let blobs = [
                (FITTED_SETUP, stored::encode(&outcome.setup)),
                (RESULTS, Ok(made.results)),
                (MODEL, Ok(made.model)),
                (RIVAL, stored::encode(&None::<Rival>)),
            ];
            self.saver.save(blobs.map(|(name, blob)| (name.to_owned(), blob)));
            // A rival lies on the old map's cells.
            self.rival.set(None);
            self.outcome.set(Some(Arc::new(outcome)));
            Ok(())
        });
    }

    /// For the workbook of all results.
    pub fn results(self) -> Option<Part> {
        let results = Arc::clone(&self.outcome.get()?.results);
        let breaks = results.breaks(self.rule.get());
        Some(Part::Map(results, breaks))
    }

    pub fn export(self, outcome: &Outcome, name: String, what: MapFile) {
        let job = ExportMap {
            results: Arc::clone(&outcome.results),
            rule: self.rule.get_untracked(),
            what,
        };
        attempt(self.problem, async move { download(&name, &run_quick(job).await?) });
    }
}

impl Work for Atlas {
    fn summary(&self) -> Option<(String, Option<String>)> {
        let headline = self.outcome.get().map(|outcome| {
            outcome.results.verdict(outcome.results.breaks(self.rule.get())).headline
        });
        (self.furthest_step() > Step::Data).then(|| (t!("map-work"), headline))
    }

    fn is_running(&self) -> bool {
        self.runner.is_running() || self.rival_runner.is_running()
    }

    fn furthest_route(&self) -> Route {
        Route::to(self.id, Topic::Map, self.furthest_step())
    }

    fn resume(&self) {
        self.start_example();
        let is_starting = self.id == ProjectId::Example;
        self.go(if is_starting { Step::Results(0) } else { self.furthest_step() });
    }

    fn open_files(&self, chosen: Vec<web_sys::File>) {
        let atlas = *self;
        self.go(self.furthest_step().min(Step::Columns));
        self.is_reading.set(true);
        attempt(self.problem, async move {
            let outcome = async {
                atlas.add(futures::future::try_join_all(chosen.iter().map(read_file)).await?).await
            }
            .await;
            atlas.is_reading.set(false);
            atlas.go(atlas.furthest_step().min(Step::Columns));
            outcome
        });
    }
}
