//! A question's work as it is stored: the present file and setup, and the last outcome.

use super::Workflow;
use crate::storage::Snapshot;
use engine::subject::{Fit, Fitted, Setup};
use engine::table::File;
use engine::{Problem, Result, stored};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

pub const FILE: &str = "file";
pub const SETUP: &str = "setup";
/// Holds `None` while it is the same as the present file.
pub const FITTED_FILE: &str = "fitted-file";
pub const FITTED_SETUP: &str = "fitted-setup";
pub const RESULTS: &str = "results";
pub const MODEL: &str = "model";
pub const LEFT_BEHIND: &str = "left-behind";

pub fn blob_name<W: Workflow>(part: &str) -> String {
    format!("{}/{part}", W::KEY)
}

pub fn fitted_file<W: Workflow>(
    outcome: &Outcome<W>,
    present: Option<&Arc<File>>,
) -> (&'static str, Result<Vec<u8>>) {
    let is_same = present.is_some_and(|file| Arc::ptr_eq(file, &outcome.file));
    (FITTED_FILE, stored::encode(&(!is_same).then_some(&outcome.file)))
}

pub struct Outcome<W: Workflow> {
    /// No other outcome in this tab has the same.
    pub number: u32,
    pub file: Arc<File>,
    pub setup: Setup<W>,
    pub results: W::Results,
    pub stored: Fitted,
}

impl<W: Workflow> Outcome<W> {
    pub(super) fn new(file: Arc<File>, setup: Setup<W>, stored: Fitted) -> Result<Arc<Self>> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        Ok(Arc::new(Self {
            number,
            file,
            setup,
            results: stored::decode(&stored.results)?,
            stored,
        }))
    }

    /// What it was made from, for a job that starts from the same.
    pub fn input(&self) -> Fit<W> {
        Fit { file: File::clone(&self.file), setup: self.setup.clone() }
    }
}

#[derive(Default)]
pub struct Saved<W: Workflow> {
    pub(super) file: Option<Arc<File>>,
    pub(super) setup: Setup<W>,
    pub(super) outcome: Option<Arc<Outcome<W>>>,
    pub(super) left_behind: Option<(Arc<File>, Setup<W>)>,
}

impl<W: Workflow> Saved<W> {
    pub fn decode(snapshot: &Snapshot) -> Result<Self> {
        let bytes = |part: &str| snapshot.bytes(&blob_name::<W>(part));
        let file: Option<Arc<File>> = bytes(FILE).map(stored::decode).transpose()?;
        let outcome = bytes(RESULTS).map(|results| {
            let needed = |part: &str| bytes(part).ok_or(Problem::StoredUnreadable);
            let fitted: Option<Arc<File>> = stored::decode(needed(FITTED_FILE)?)?;
            let other = fitted.filter(|fitted| Some(fitted) != file.as_ref());
            let file = other.or_else(|| file.clone()).ok_or(Problem::StoredUnreadable)?;
            Outcome::new(
                file,
                stored::decode(needed(FITTED_SETUP)?)?,
                Fitted { results: results.to_vec(), model: needed(MODEL)?.to_vec() },
            )
        });
        Ok(Self {
            outcome: outcome.transpose()?,
            left_behind: snapshot.decode(&blob_name::<W>(LEFT_BEHIND))?.flatten(),
            setup: bytes(SETUP).map(stored::decode).transpose()?.unwrap_or_default(),
            file,
        })
    }
}
