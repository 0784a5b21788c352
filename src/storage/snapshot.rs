//! A project as storage gives it.

use super::cipher::{Cipher, Lock};
use super::database;
use engine::{Result, stored};
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// By name. They stay outside WebAssembly's memory, which never shrinks.
pub type Blobs = BTreeMap<String, Uint8Array>;

/// Tells one write of a project from every other, and holds all that is known without its passphrase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub revision: u32,
    /// Milliseconds since 1970.
    pub saved_at: f64,
    /// Empty until the user gives one.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub lock: Option<Lock>,
    #[serde(default)]
    pub copy: Option<FileCopy>,
}

/// The last time that the project was saved to a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileCopy {
    pub saved_at: f64,
    pub is_current: bool,
}

/// Plain blobs, to be decoded.
pub struct Snapshot(BTreeMap<String, Vec<u8>>);

impl Snapshot {
    /// Refuses a blob of a newer version, even one that this version has no use for.
    pub fn of(blobs: &Blobs) -> Result<Self> {
        let copy = |(name, blob): (&String, &Uint8Array)| {
            let blob = blob.to_vec();
            stored::body(&blob)?;
            Ok((name.clone(), blob))
        };
        blobs.iter().map(copy).collect::<Result<_>>().map(Self)
    }

    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub fn decode<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.bytes(name).map(stored::decode).transpose()
    }
}

pub struct Loaded {
    pub stamp: Stamp,
    /// `None` if it has a lock that `cipher` does not fit.
    pub blobs: Result<Option<Blobs>>,
    pub cipher: Option<Cipher>,
}

impl Default for Loaded {
    fn default() -> Self {
        Self { stamp: Stamp::default(), blobs: Ok(Some(Blobs::new())), cipher: None }
    }
}

/// Without storage a project opens empty. The check of its stamp keeps it from replacing anything.
pub async fn load(project: &str, cipher: Option<Cipher>) -> Loaded {
    let records = database::read(project).await.unwrap_or_default();
    let stamp = records.iter().find(|(key, _)| key == project).map(|(_, value)| value);
    let stamp = match database::stamp_in(stamp) {
        Ok(stamp) => stamp,
        Err(problem) => return Loaded { blobs: Err(problem), ..Loaded::default() },
    };
    let cipher = cipher.filter(|cipher| Some(&cipher.lock) == stamp.lock.as_ref());
    if stamp.lock.is_some() && cipher.is_none() {
        return Loaded { stamp, blobs: Ok(None), cipher };
    }
    let blobs = async {
        let mut blobs = Blobs::new();
        for (key, value) in records {
            let Some((_, name)) = key.split_once('/') else { continue };
            let mut blob = database::bytes_in(value).await?;
            if let Some(cipher) = &cipher {
                blob = cipher.open(name, &blob).await?;
            }
            blobs.insert(name.to_owned(), blob);
        }
        Ok(Some(blobs))
    };
    Loaded { stamp, blobs: blobs.await, cipher }
}
