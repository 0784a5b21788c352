//! Saves a project's changes in order, and knows whether they are safe.
//!
//! It holds every blob, so that a project file can be made whatever has happened to storage.

use super::database::{self, WriteError};
use super::{Blobs, Cipher, FileCopy, Loaded, Stamp};
use crate::browser::now;
use engine::{Problem, Result};
use leptos::prelude::*;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum SaveStatus {
    /// The project is empty.
    Nothing,
    /// There is work, and the user has not yet said how to keep it.
    Unasked,
    NotKept,
    Saving,
    /// The write that began at this time has completed.
    Saved(f64),
    /// Storage is full or blocked. The next change tries again.
    Failed,
    Conflict,
    /// It waits for its passphrase.
    Locked,
    /// What is stored could not be opened, so it is left untouched and nothing is written.
    Unreadable(Problem),
}

#[derive(Clone)]
pub enum Keeping {
    WithPassphrase(Cipher),
    Plain,
    Not,
}

impl Keeping {
    pub fn cipher(&self) -> Option<Cipher> {
        if let Self::WithPassphrase(cipher) = self { Some(cipher.clone()) } else { None }
    }
}

struct State {
    key: String,
    /// What this tab last saw in storage.
    stamp: Stamp,
    blobs: Blobs,
    /// `None` if storage is up to date.
    unsaved: Option<BTreeSet<String>>,
    changes: u32,
    /// Blobs that are never stored.
    passing: &'static [&'static str],
    is_deleted: bool,
}

#[derive(Clone, Copy)]
pub struct Saver {
    pub status: RwSignal<SaveStatus>,
    pub name: RwSignal<String>,
    pub copy: RwSignal<Option<FileCopy>>,
    /// `None` until the user has chosen.
    pub keeping: RwSignal<Option<Keeping>, LocalStorage>,
    state: StoredValue<State, LocalStorage>,
}

impl Saver {
    /// A project that has never been stored is kept as `keeping` says.
    pub fn new(key: &str, loaded: Loaded, keeping: Option<Keeping>) -> Self {
        let Loaded { stamp, blobs, cipher } = loaded;
        let (status, keeping) = match &blobs {
            Err(problem) => (SaveStatus::Unreadable(problem.clone()), None),
            Ok(None) => (SaveStatus::Locked, None),
            Ok(_) if stamp.revision == 0 => (SaveStatus::Nothing, keeping),
            Ok(_) => (
                SaveStatus::Saved(stamp.saved_at),
                Some(cipher.map_or(Keeping::Plain, Keeping::WithPassphrase)),
            ),
        };
        Self {
            status: RwSignal::new(status),
            name: RwSignal::new(stamp.name.clone()),
            copy: RwSignal::new(stamp.copy),
            keeping: RwSignal::new_local(keeping),
            state: StoredValue::new_local(State {
                key: key.to_owned(),
                stamp,
                blobs: blobs.ok().flatten().unwrap_or_default(),
                unsaved: None,
                changes: 0,
                passing: &[],
                is_deleted: false,
            }),
        }
    }

    pub fn never_store(self, blobs: &'static [&'static str]) {
        self.state.write_value().passing = blobs;
    }

    pub fn key(self) -> String {
        self.state.read_value().key.clone()
    }

    pub fn stamp(self) -> Stamp {
        self.state.read_value().stamp.clone()
    }

    pub fn blobs(self) -> Blobs {
        self.state.read_value().blobs.clone()
    }

    /// Whether closing the page would lose something that is in neither storage nor a file.
    pub fn has_unsaved_work(self) -> bool {
        let state = self.state.read_value();
        let is_stored = matches!(self.status.get_untracked(), SaveStatus::Saved(_));
        let is_copied = self.copy.get_untracked().is_some_and(|copy| copy.is_current);
        !(is_stored || is_copied || state.is_deleted || state.blobs.is_empty())
    }

    /// Blobs that are given together are written together.
    pub fn save(self, blobs: impl IntoIterator<Item = (String, Result<Vec<u8>>)>) {
        let blobs = blobs.into_iter().map(|(name, blob)| Ok((name, blob?.as_slice().into())));
        match blobs.collect::<Result<Blobs>>() {
            Ok(blobs) => self.save_blobs(blobs),
            Err(_) => self.status.set(SaveStatus::Failed),
        }
    }

    pub fn save_blobs(self, blobs: Blobs) {
        let names: Vec<String> = blobs.keys().cloned().collect();
        self.state.update_value(|state| {
            state.blobs.extend(blobs);
            state.changes += 1;
        });
        self.copy.write().iter_mut().for_each(|copy| copy.is_current = false);
        self.write(names);
    }

    /// Saves `value` whenever it changes.
    pub fn follow<T: serde::Serialize + Send + Sync + 'static>(
        self,
        blob: &str,
        value: RwSignal<T>,
    ) {
        let blob = blob.to_owned();
        let save =
            move || self.save([(blob.clone(), engine::stored::encode(&*value.read_untracked()))]);
        Effect::watch(move || value.track(), move |_, _, _| save(), false);
    }

    pub fn rename(self, name: String) {
        self.name.set(name);
        self.retry();
    }

    /// Gives what to call once the present blobs have reached a file.
    pub fn begin_copy(self) -> impl FnOnce(f64) {
        let changes = self.state.read_value().changes;
        move |saved_at| {
            let is_current = changes == self.state.read_value().changes;
            self.copy.set(Some(FileCopy { saved_at, is_current }));
            self.retry();
        }
    }

    /// Stores the whole project again in the new way, or takes it out of storage.
    pub fn keep(self, keeping: Keeping) {
        self.keeping.set(Some(keeping));
        self.write(self.blobs().into_keys().collect());
    }

    /// A job that ends after its project was deleted must not bring it back.
    pub fn set_deleted(self, is_deleted: bool) {
        self.state.write_value().is_deleted = is_deleted;
        if self.state.read_value().unsaved.is_some() {
            self.retry();
        }
    }

    pub fn retry(self) {
        self.write(Vec::new());
    }

    fn write(self, names: Vec<String>) {
        use SaveStatus::{Conflict, Locked, Saving, Unreadable};
        self.state.write_value().unsaved.get_or_insert_default().extend(names);
        if !matches!(self.status.get_untracked(), Saving | Conflict | Locked | Unreadable(_)) {
            self.status.set(Saving);
            wasm_bindgen_futures::spawn_local(
                async move { self.status.set(self.write_all().await) },
            );
        }
    }

    async fn write_all(self) -> SaveStatus {
        loop {
            let (stamp, is_empty, is_deleted) = self.state.with_value(|state| {
                (state.stamp.clone(), state.blobs.is_empty(), state.is_deleted)
            });
            let keeping = match self.keeping.get_untracked() {
                _ if is_deleted => return SaveStatus::NotKept,
                None if is_empty => return SaveStatus::Nothing,
                None => return SaveStatus::Unasked,
                Some(Keeping::Not) if stamp.revision == 0 => return SaveStatus::NotKept,
                Some(keeping) => keeping,
            };
            let Some(names) = self.state.write_value().unsaved.take() else {
                return SaveStatus::Saved(stamp.saved_at);
            };
            match self.write_once(&stamp, &keeping, &names).await {
                Ok(stamp) => self.state.write_value().stamp = stamp,
                Err(error) => {
                    let mut state = self.state.write_value();
                    state.unsaved.get_or_insert_default().extend(names);
                    return match error {
                        WriteError::Conflict if !state.is_deleted => SaveStatus::Conflict,
                        _ => SaveStatus::Failed,
                    };
                }
            }
        }
    }

    async fn write_once(
        self,
        known: &Stamp,
        keeping: &Keeping,
        names: &BTreeSet<String>,
    ) -> std::result::Result<Stamp, WriteError> {
        if matches!(keeping, Keeping::Not) {
            return database::write(&self.key(), known, None).await.map(|()| Stamp::default());
        }
        let (mut blobs, passing) = (self.blobs(), self.state.read_value().passing);
        blobs.retain(|name, _| names.contains(name) && !passing.contains(&name.as_str()));
        let stamp = Stamp {
            revision: known.revision + 1,
            saved_at: now(),
            name: self.name.get_untracked(),
            lock: keeping.cipher().map(|cipher| cipher.lock),
            copy: self.copy.get_untracked(),
        };
        // A transaction ends at the first wait, so the sealing comes before it.
        if let Some(cipher) = keeping.cipher() {
            for (name, blob) in &mut blobs {
                *blob = cipher.seal(name, blob).await.map_err(|_| WriteError::Failed)?;
            }
        }
        if self.state.read_value().is_deleted {
            return Err(WriteError::Failed);
        }
        database::write(&self.key(), known, Some((&stamp, blobs))).await.map(|()| stamp)
    }
}
