//! Saves a project's changes in order, and knows whether they are safe.

use super::database::{self, Blobs, Stamp, WriteError};
use engine::{Problem, Result};
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum SaveStatus {
    /// The project is empty.
    Nothing,
    Saving,
    /// The write that began at this time has completed.
    Saved(f64),
    /// Storage is full or blocked. The next change tries again.
    Failed,
    Conflict,
    /// What is stored could not be opened, so it is left untouched and nothing is written.
    Locked(Problem),
}

#[derive(Clone, Copy)]
pub struct Saver {
    project: &'static str,
    pub status: RwSignal<SaveStatus>,
    stamp: StoredValue<Stamp>,
    unsaved: StoredValue<Blobs>,
}

impl Saver {
    pub fn new(project: &'static str, opened: Result<Stamp>) -> Self {
        let status = match &opened {
            Ok(stamp) if stamp.revision == 0 => SaveStatus::Nothing,
            Ok(stamp) => SaveStatus::Saved(stamp.saved_at),
            Err(problem) => SaveStatus::Locked(problem.clone()),
        };
        Self {
            project,
            status: RwSignal::new(status),
            stamp: StoredValue::new(opened.unwrap_or_default()),
            unsaved: StoredValue::default(),
        }
    }

    pub fn has_unsaved_work(self) -> bool {
        self.status.get_untracked() == SaveStatus::Saving || !self.unsaved.read_value().is_empty()
    }

    /// Blobs that are given together are written together.
    pub fn save(self, blobs: impl IntoIterator<Item = (String, Result<Vec<u8>>)>) {
        let Ok(blobs) =
            blobs.into_iter().map(|(name, blob)| Ok((name, blob?))).collect::<Result<Blobs>>()
        else {
            return self.status.set(SaveStatus::Failed);
        };
        self.unsaved.write_value().extend(blobs);
        if matches!(
            self.status.get_untracked(),
            SaveStatus::Nothing | SaveStatus::Saved(_) | SaveStatus::Failed
        ) {
            self.status.set(SaveStatus::Saving);
            leptos::task::spawn_local(async move { self.status.set(self.write_all().await) });
        }
    }

    /// Saves `value` whenever it changes.
    pub fn follow<T: serde::Serialize + Send + Sync + 'static>(
        self,
        blob: &'static str,
        value: RwSignal<T>,
    ) {
        let save = move || {
            self.save([(blob.to_owned(), engine::stored::encode(&*value.read_untracked()))])
        };
        Effect::watch(move || value.track(), move |_, _, _| save(), false);
    }

    async fn write_all(self) -> SaveStatus {
        loop {
            let mut blobs = std::mem::take(&mut *self.unsaved.write_value());
            if blobs.is_empty() {
                return SaveStatus::Saved(self.stamp.get_value().saved_at);
            }
            let failure = match database::write(self.project, self.stamp.get_value(), &blobs).await
            {
                Ok(stamp) => {
                    self.stamp.set_value(stamp);
                    continue;
                }
                Err(WriteError::Conflict) => SaveStatus::Conflict,
                Err(WriteError::Failed) => SaveStatus::Failed,
            };
            // Changes made during the write are newer than these, and win.
            blobs.append(&mut self.unsaved.write_value());
            self.unsaved.set_value(blobs);
            return failure;
        }
    }
}
