//! Which projects there are, and which is open.
//!
//! A project stays in memory once it has been opened, so its jobs go on and unsaved work is kept.

use super::project::{Decoded, shown_name};
use super::{Project, ProjectId};
use crate::browser::{Setting, attempt, now};
use crate::route::Route;
use crate::storage::{self, Blobs, Cipher, Keeping, Loaded, Records, SaveStatus, Saver, Stamp};
use engine::words::Language;
use engine::{Problem, Result, t};
use leptos::prelude::*;

/// The example is made of words, so each language has its own.
const EXAMPLE_KEYS: [&str; 2] = ["example", "examplezh"];

pub fn example_key() -> &'static str {
    EXAMPLE_KEYS[Language::current() as usize]
}

/// Keys are of one length, so that none lies within another's range in storage.
fn new_key() -> String {
    format!("p{:013}{:06}", now() as u64, (js_sys::Math::random() * 1e6) as u32)
}

async fn list_own() -> Vec<(String, Stamp)> {
    storage::list()
        .await
        .into_iter()
        .filter(|(key, _)| !EXAMPLE_KEYS.contains(&key.as_str()))
        .collect()
}

/// What storage held when the page opened.
pub struct Stored {
    listed: Vec<(String, Stamp)>,
    own: (String, Loaded),
    example: Loaded,
}

impl Stored {
    /// Opens the project that this tab had open, or else the one saved last.
    pub async fn load() -> Self {
        let (listed, last) = (list_own().await, Setting::Project.get());
        let rank =
            |(key, stamp): &&(String, Stamp)| (Some(key) == last.as_ref(), stamp.saved_at as u64);
        let key = listed.iter().max_by_key(rank).map_or_else(new_key, |(key, _)| key.clone());
        let own = storage::load(&key, None).await;
        Self { listed, own: (key, own), example: storage::load(example_key(), None).await }
    }
}

/// A project as lists show it.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub key: String,
    pub name: String,
    pub status: SaveStatus,
}

pub struct Deleted {
    pub name: String,
    key: String,
    records: Records,
    project: Option<Project>,
}

#[derive(Clone, Copy)]
pub struct Projects {
    /// By language.
    examples: StoredValue<[Option<Project>; 2]>,
    own: RwSignal<Project>,
    opened: RwSignal<Vec<Project>>,
    listed: RwSignal<Vec<(String, Stamp)>>,
    /// What the user chose in this tab, or else first unlocked. A new project is kept in the same way.
    chosen: StoredValue<Option<Keeping>, LocalStorage>,
    /// The last passphrase typed, which may fit other projects too.
    cipher: StoredValue<Option<Cipher>, LocalStorage>,
    pub deleted: RwSignal<Vec<Deleted>, LocalStorage>,
    pub problem: RwSignal<Option<Problem>>,
    pub is_busy: RwSignal<bool>,
    /// Outlives every view.
    owner: StoredValue<Owner>,
}

impl Projects {
    pub fn new(Stored { listed, own: (key, own), example }: Stored) -> Self {
        let own = Project::open(ProjectId::Own, &key, own, None);
        Setting::Project.set(&key);
        let projects = Self {
            examples: StoredValue::default(),
            own: RwSignal::new(own),
            opened: RwSignal::new(vec![own]),
            listed: RwSignal::new(listed),
            chosen: StoredValue::new_local(None),
            cipher: StoredValue::new_local(None),
            deleted: RwSignal::new_local(Vec::new()),
            problem: RwSignal::new(None),
            is_busy: RwSignal::new(false),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        projects.ensure_example(example);
        projects
    }

    fn ensure_example(self, loaded: Loaded) {
        let open =
            || Project::open(ProjectId::Example, example_key(), loaded, Some(Keeping::Plain));
        let mut examples = self.examples.get_value();
        examples[Language::current() as usize]
            .get_or_insert_with(|| self.owner.get_value().with(open));
        self.examples.set_value(examples);
    }

    /// Draws the page again in another language, and loses nothing.
    pub async fn translate(self, language: Language) {
        let loaded = storage::load(language.during(example_key), None).await;
        crate::language::adopt(language);
        self.ensure_example(loaded);
        self.opened.get_untracked().iter().for_each(|project| project.plans.translate());
        self.own.notify();
    }

    /// The shell draws every view again when another project is opened: see [`Self::track`].
    pub fn get(self, id: ProjectId) -> Project {
        let example = self.examples.get_value()[Language::current() as usize];
        example.filter(|_| id == ProjectId::Example).unwrap_or_else(|| self.own.get_untracked())
    }

    pub fn track(self) {
        self.own.track();
    }

    /// Oldest first.
    pub fn entries(self) -> Vec<Entry> {
        let entry = |project: &Project| Entry {
            key: project.saver.key(),
            name: project.name(),
            status: project.saver.status.get(),
        };
        let mut entries: Vec<Entry> = self.opened.read().iter().map(entry).collect();
        for (key, stamp) in self.listed.get() {
            let status = if stamp.lock.is_some() {
                SaveStatus::Locked
            } else {
                SaveStatus::Saved(stamp.saved_at)
            };
            if entries.iter().all(|entry| entry.key != key) {
                entries.push(Entry { key, name: shown_name(&stamp.name), status });
            }
        }
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        entries
    }

    pub fn has_unsaved_work(self) -> bool {
        self.opened.read_untracked().iter().any(|project| project.saver.has_unsaved_work())
    }

    /// Runs one action at a time.
    pub fn attempt(self, action: impl Future<Output = Result<()>> + 'static) {
        if !std::mem::replace(&mut *self.is_busy.write(), true) {
            attempt(self.problem, async move {
                let outcome = action.await;
                self.is_busy.set(false);
                outcome
            });
        }
    }

    /// Takes in what other tabs have made.
    pub async fn refresh(self) {
        self.listed.set(list_own().await);
    }

    fn find(self, key: &str) -> Option<Project> {
        self.opened.read_untracked().iter().copied().find(|project| project.saver.key() == key)
    }

    fn show(self, project: Project) {
        let (key, left) = (project.saver.key(), self.get(ProjectId::Own).saver);
        // A project that was never begun is not worth a place in the list.
        let is_blank = left.status.get_untracked() == SaveStatus::Nothing
            && left.name.read_untracked().is_empty();
        self.opened.update(|opened| {
            opened.retain(|other| {
                other.saver.key() != key && !(is_blank && other.saver.key() == left.key())
            });
            opened.push(project);
        });
        Setting::Project.set(&key);
        self.own.set(project);
    }

    pub async fn open(self, key: &str) {
        match self
            .find(key)
            .filter(|known| known.saver.status.get_untracked() != SaveStatus::Locked)
        {
            Some(project) => self.show(project),
            None => self.load(key).await,
        }
    }

    async fn load(self, key: &str) {
        let chosen = self.chosen.get_value();
        let loaded = storage::load(key, self.cipher.get_value()).await;
        self.show(
            self.owner.get_value().with(|| Project::open(ProjectId::Own, key, loaded, chosen)),
        );
    }

    pub async fn unlock(self, passphrase: &str) -> Result<()> {
        let key = self.get(ProjectId::Own).saver.key();
        // Another tab may have changed the passphrase since.
        if let Some(lock) = storage::load(&key, None).await.stamp.lock {
            let cipher = Cipher::unlock(passphrase, lock).await?;
            self.cipher.set_value(Some(cipher.clone()));
            self.chosen.write_value().get_or_insert(Keeping::WithPassphrase(cipher));
        }
        self.load(&key).await;
        Ok(())
    }

    pub fn keep(self, project: Project, keeping: Keeping) {
        self.cipher.set_value(keeping.cipher().or(self.cipher.get_value()));
        self.chosen.set_value(Some(keeping.clone()));
        project.saver.keep(keeping);
    }

    /// A name that no project has.
    fn free_name(self, name: String) -> String {
        let entries = untrack(|| self.entries());
        let is_free = |name: &String| {
            entries.iter().all(|entry| entry.name != *name || entry.status == SaveStatus::Nothing)
        };
        let numbered = (2..).map(|number| format!("{name} {number}"));
        [name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    pub(super) fn add(
        self,
        name: String,
        blobs: Blobs,
        keeping: Option<Keeping>,
    ) -> Result<Project> {
        let (decoded, keeping) = (Decoded::of(&blobs)?, keeping.or(self.chosen.get_value()));
        let project = self.owner.get_value().with(|| {
            Project::new(
                ProjectId::Own,
                Saver::new(&new_key(), Loaded::default(), keeping),
                decoded,
            )
        });
        project.saver.name.set(self.free_name(name));
        project.saver.save_blobs(blobs);
        self.show(project);
        Ok(project)
    }

    pub fn create(self) {
        self.problem.set(self.add(t!("project-new-name"), Blobs::new(), None).err());
    }

    /// The copy is kept as the original is, so it is never less private.
    pub fn duplicate(self) {
        let saver = self.get(ProjectId::Own).saver;
        let name = t!("project-copy-name", name = shown_name(&saver.name.get_untracked()));
        self.problem.set(self.add(name, saver.blobs(), saver.keeping.get_untracked()).err());
    }

    /// For work that cannot be saved where it is. The list then shows what is stored there.
    pub fn keep_as_new(self) {
        let stuck = self.get(ProjectId::Own).saver;
        self.duplicate();
        if self.problem.read_untracked().is_none() {
            self.opened.write().retain(|project| project.saver.key() != stuck.key());
            wasm_bindgen_futures::spawn_local(self.refresh());
        }
    }

    /// It can be undone for as long as the page is open.
    pub async fn delete(self, Entry { key, name, .. }: Entry) -> Result<()> {
        let project = self.find(&key);
        let mark =
            |is_deleted| project.iter().for_each(|project| project.saver.set_deleted(is_deleted));
        mark(true);
        let records = match storage::take(&key).await {
            Err(_) if project.is_some_and(|project| project.saver.stamp().revision == 0) => {
                Vec::new()
            }
            records => records.inspect_err(|_| mark(false))?,
        };
        self.opened.write().retain(|project| project.saver.key() != key);
        self.refresh().await;
        if self.get(ProjectId::Own).saver.key() == key {
            let next = untrack(|| self.entries()).pop();
            self.open(&next.map_or_else(new_key, |entry| entry.key)).await;
        }
        self.deleted.write().push(Deleted { name, key, records, project });
        Ok(())
    }

    pub async fn undo_delete(self) -> Result<()> {
        let last = self.deleted.read_untracked().last().map(|deleted| deleted.records.clone());
        if let Some(records) = last.filter(|records| !records.is_empty()) {
            storage::restore(&records).await?;
        }
        let Some(Deleted { key, project, .. }) = self.deleted.write().pop() else { return Ok(()) };
        project.iter().for_each(|project| project.saver.set_deleted(false));
        self.opened.write().extend(project);
        self.refresh().await;
        self.open(&key).await;
        Ok(())
    }

    /// Reloads the page, so that nothing stays in memory either.
    pub async fn erase_everything(self) -> Result<()> {
        let mut all = self.opened.get_untracked();
        all.extend(self.examples.get_value().into_iter().flatten());
        let mark =
            |is_deleted| all.iter().for_each(|project| project.saver.set_deleted(is_deleted));
        mark(true);
        storage::erase().await.inspect_err(|_| mark(false))?;
        Setting::forget_all();
        Route::default().replace();
        window().location().reload().map_err(crate::browser::js_problem)
    }
}
