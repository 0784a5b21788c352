//! One project's capability work, and everything that changes it.
//!
//! A rating keeps the file and setup that made it. Opening another file or changing a setting only
//! marks it out of date, so nothing is lost until a new rating succeeds.

use crate::browser::{download, read_file};
use crate::project::ProjectId;
use crate::route::{Route, Step, Tab};
use crate::runner::Runner;
use crate::storage::{Saver, Snapshot};
use crate::workers::run_quick;
use engine::capability::{
    ExportRatings, Inspect, Inspection, MakeTemplate, Rate, RecipeSettings, Results, Roles, Setup,
};
use engine::example::MakeDistricts;
use engine::table::{File, Format, ReadOptions};
use engine::{Problem, Result, stored, t};
use leptos::prelude::*;
use std::sync::Arc;

const FILE: &str = "capability/file";
const SETUP: &str = "capability/setup";
const RATED_FILE: &str = "capability/rated-file";
const RATED_SETUP: &str = "capability/rated-setup";
const RESULTS: &str = "capability/results";
const MODEL: &str = "capability/model";
pub const OPENED_BLOBS: [&str; 5] = [FILE, SETUP, RATED_FILE, RATED_SETUP, RESULTS];

pub struct Rating {
    pub file: Arc<File>,
    pub setup: Setup,
    pub results: Results,
    stored_results: Vec<u8>,
}

impl Rating {
    fn new(file: Arc<File>, setup: Setup, stored_results: Vec<u8>) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            file,
            setup,
            results: stored::decode(&stored_results)?,
            stored_results,
        }))
    }
}

#[derive(Default)]
pub struct Saved {
    file: Option<Arc<File>>,
    setup: Setup,
    rating: Option<Arc<Rating>>,
}

impl Saved {
    pub fn decode(snapshot: &Snapshot) -> Result<Self> {
        let file: Option<Arc<File>> = snapshot.decode(FILE)?;
        let rating = snapshot.bytes(RESULTS).map(|results| {
            let rated_file = if snapshot.bytes(RATED_FILE) == snapshot.bytes(FILE) {
                file.clone()
            } else {
                snapshot.decode(RATED_FILE)?
            };
            let (file, setup) =
                rated_file.zip(snapshot.decode(RATED_SETUP)?).ok_or(Problem::StoredUnreadable)?;
            Rating::new(file, setup, results.to_vec())
        });
        Ok(Self {
            rating: rating.transpose()?,
            setup: snapshot.decode(SETUP)?.unwrap_or_default(),
            file,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Capability {
    pub id: ProjectId,
    pub file: RwSignal<Option<Arc<File>>>,
    pub setup: RwSignal<Setup>,
    /// Of the present file. It lags behind `setup` while `is_checking` holds.
    pub inspection: RwSignal<Option<Arc<Inspection>>>,
    pub is_checking: RwSignal<bool>,
    pub rating: RwSignal<Option<Arc<Rating>>>,
    pub problem: RwSignal<Option<Problem>>,
    pub runner: Runner,
    /// Counts inspections, so that only the latest one's answer is taken.
    inspections: StoredValue<u32>,
    saver: Saver,
}

impl Capability {
    pub fn new(id: ProjectId, saver: Saver, saved: Saved) -> Self {
        Self {
            id,
            file: RwSignal::new(saved.file),
            setup: RwSignal::new(saved.setup),
            inspection: RwSignal::new(None),
            is_checking: RwSignal::new(false),
            rating: RwSignal::new(saved.rating),
            problem: RwSignal::new(None),
            runner: Runner::default(),
            inspections: StoredValue::new(0),
            saver,
        }
    }

    pub fn has_file(self) -> bool {
        self.file.read().is_some()
    }

    pub fn is_stale(self) -> bool {
        let is_current = |rating: &Rating| {
            self.file.read().as_ref().is_some_and(|file| Arc::ptr_eq(file, &rating.file))
                && *self.setup.read() == rating.setup
        };
        self.rating.get().is_some_and(|rating| !is_current(&rating))
    }

    pub fn furthest_step(self) -> Step {
        if self.runner.is_running() || self.rating.read().is_some() {
            Step::Results(Tab::default())
        } else if self.has_file() {
            Step::Columns
        } else {
            Step::Data
        }
    }

    pub fn furthest_route(self) -> Route {
        Route::capability(self.id, self.furthest_step())
    }

    fn go(self, step: Step) {
        Route::capability(self.id, step).go();
    }

    /// Runs `action` apart from any view, so that moving to another page does not stop it.
    fn attempt(self, action: impl Future<Output = Result<()>> + 'static) {
        self.problem.set(None);
        wasm_bindgen_futures::spawn_local(async move {
            if let Err(problem) = action.await {
                self.problem.set(Some(problem));
            }
        });
    }

    /// Shows the project where its work has got to. The example is made and rated on first use.
    pub fn resume(self) {
        if self.id == ProjectId::Own || self.furthest_step() > Step::Columns {
            return self.furthest_route().go();
        }
        self.attempt(async move {
            let opened = async {
                self.inspect(
                    Arc::new(run_quick(MakeDistricts { seed: 0 }).await?),
                    ReadOptions::default(),
                    None,
                )
                .await
            };
            opened.await.map(|()| self.rate()).inspect_err(|_| self.go(Step::Data))
        });
    }

    /// A file that cannot be read changes nothing. One with the same columns keeps their roles.
    pub fn open_file(self, chosen: web_sys::File) {
        self.go(Step::Data);
        self.attempt(async move {
            let file = read_file(&chosen).await?;
            let known = [
                self.file.get_untracked(),
                self.rating.get_untracked().map(|rating| Arc::clone(&rating.file)),
            ];
            let file = known
                .into_iter()
                .flatten()
                .find(|known| **known == file)
                .unwrap_or_else(|| Arc::new(file));
            let roles = Some(self.setup.get_untracked().roles)
                .filter(|roles| roles.unit.is_some() && roles.grade.is_some());
            self.inspect(file, ReadOptions::default(), roles).await?;
            self.go(Step::Columns);
            Ok(())
        });
    }

    /// Reads `file`, and makes it the present one if that works.
    async fn inspect(
        self,
        file: Arc<File>,
        options: ReadOptions,
        roles: Option<Roles>,
    ) -> Result<()> {
        let number = self.inspections.get_value() + 1;
        self.inspections.set_value(number);
        self.is_checking.set(true);
        let is_new =
            self.file.read_untracked().as_ref().is_none_or(|present| !Arc::ptr_eq(present, &file));
        let outcome = run_quick(Inspect {
            file: File::clone(&file),
            options: options.clone(),
            roles,
            is_new,
        })
        .await;
        if self.inspections.get_value() != number {
            return Ok(());
        }
        self.is_checking.set(false);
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

    fn adopt(self, file: Option<Arc<File>>, setup: Setup) {
        if file.is_none() && setup == *self.setup.read_untracked() {
            return;
        }
        self.saver.save(
            file.iter()
                .map(|file| (FILE, stored::encode(file)))
                .chain([(SETUP, stored::encode(&setup))]),
        );
        self.setup.set(setup);
        if file.is_some() {
            self.file.set(file);
        }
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
        self.inspect_again(options);
    }

    pub fn change_roles(self, change: impl FnOnce(&mut Roles)) {
        let mut setup = self.setup.get_untracked();
        change(&mut setup.roles);
        self.adopt(None, setup.clone());
        self.inspect_again(setup.options);
    }

    pub fn set_settings(self, settings: RecipeSettings) {
        self.adopt(None, Setup { settings, ..self.setup.get_untracked() });
    }

    /// Returns to the file and setup that the rating was made from.
    pub fn undo_changes(self) {
        if let Some(rating) = self.rating.get_untracked() {
            self.adopt(Some(Arc::clone(&rating.file)), rating.setup.clone());
            self.inspect_again(rating.setup.options.clone());
        }
    }

    pub fn rate(self) {
        let Some(file) = self.file.get_untracked() else { return };
        let setup = self.setup.get_untracked();
        let running = self.runner.run(Rate { file: File::clone(&file), setup: setup.clone() });
        self.go(Step::Results(Tab::default()));
        self.attempt(async move {
            let rated = running.await?;
            let rating = Rating::new(file, setup, rated.results.clone())?;
            let inputs = [
                (RATED_FILE, stored::encode(&rating.file)),
                (RATED_SETUP, stored::encode(&rating.setup)),
            ];
            self.saver.save(
                inputs.into_iter().chain([(RESULTS, Ok(rated.results)), (MODEL, Ok(rated.model))]),
            );
            self.rating.set(Some(rating));
            Ok(())
        });
    }

    pub fn export(self, format: Format) {
        let Some(rating) = self.rating.get_untracked() else { return };
        let source =
            rating.file.name.rsplit_once('.').map_or(rating.file.name.as_str(), |(stem, _)| stem);
        let name = t!("ratings-file", source = source, extension = format.extension());
        self.attempt(async move {
            download(
                &name,
                &run_quick(ExportRatings { results: rating.stored_results.clone(), format })
                    .await?,
            )
        });
    }

    pub fn download_template(self) {
        self.attempt(async { download(&t!("template-file"), &run_quick(MakeTemplate).await?) });
    }

    pub fn download_file(self) {
        self.attempt(async move {
            self.file.get_untracked().map_or(Ok(()), |file| download(&file.name, &file.bytes))
        });
    }
}
