//! The IndexedDB calls. One store holds, for each project, a stamp under its id and its blobs
//! under `<id>/<name>`.

use engine::{Result, stored};
use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, ObjectStore, TransactionMode};
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wasm_bindgen::JsValue;

const DATABASE: &str = "seawall";
const STORE: &str = "blobs";

pub type Blobs = BTreeMap<String, Vec<u8>>;

/// Tells one write of a project from every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub revision: u32,
    /// Milliseconds since 1970.
    pub saved_at: f64,
}

#[derive(Default)]
pub struct Snapshot {
    stamp: Option<Vec<u8>>,
    blobs: Blobs,
}

impl Snapshot {
    pub fn stamp(&self) -> Result<Stamp> {
        self.stamp.as_deref().map_or(Ok(Stamp::default()), stored::decode)
    }

    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.blobs.get(name).map(Vec::as_slice)
    }

    pub fn decode<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.bytes(name).map(stored::decode).transpose()
    }
}

pub enum WriteError {
    /// Another tab has written the project since this one read it.
    Conflict,
    Failed,
}

impl From<idb::Error> for WriteError {
    fn from(_: idb::Error) -> Self {
        Self::Failed
    }
}

/// Closed after each use, so that no tab holds up another.
struct Connection(Database);

impl Connection {
    async fn open() -> std::result::Result<Self, idb::Error> {
        DatabaseBuilder::new(DATABASE)
            .version(1)
            .add_object_store(ObjectStoreBuilder::new(STORE))
            .build()
            .await
            .map(Self)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}

async fn get(store: &ObjectStore, key: &str) -> std::result::Result<Option<Vec<u8>>, idb::Error> {
    Ok(store.get(JsValue::from(key))?.await?.map(|value| Uint8Array::new(&value).to_vec()))
}

/// Reads the named blobs in one transaction. `None` if the browser gives no storage.
pub async fn load(project: &str, names: &[String]) -> Option<Snapshot> {
    let connection = Connection::open().await.ok()?;
    let store = connection
        .0
        .transaction(&[STORE], TransactionMode::ReadOnly)
        .ok()?
        .object_store(STORE)
        .ok()?;
    let mut snapshot = Snapshot { stamp: get(&store, project).await.ok()?, blobs: Blobs::new() };
    for name in names {
        snapshot.blobs.extend(
            get(&store, &format!("{project}/{name}")).await.ok()?.map(|blob| (name.clone(), blob)),
        );
    }
    Some(snapshot)
}

/// Writes all the blobs or none, and only if the project is still as `known` left it.
pub async fn write(
    project: &str,
    known: Stamp,
    blobs: &Blobs,
) -> std::result::Result<Stamp, WriteError> {
    let connection = Connection::open().await?;
    let transaction = connection.0.transaction(&[STORE], TransactionMode::ReadWrite)?;
    let store = transaction.object_store(STORE)?;
    if (Snapshot { stamp: get(&store, project).await?, blobs: Blobs::new() }).stamp() != Ok(known) {
        return Err(WriteError::Conflict);
    }
    let stamp = Stamp { revision: known.revision + 1, saved_at: crate::browser::now() };
    let stamp_blob = stored::encode(&stamp).map_err(|_| WriteError::Failed)?;
    let mut entries = blobs
        .iter()
        .map(|(name, blob)| (format!("{project}/{name}"), blob))
        .chain([(project.to_owned(), &stamp_blob)]);
    if entries.any(|(key, blob)| {
        store.put(&Uint8Array::from(blob.as_slice()), Some(&key.into())).is_err()
    }) {
        transaction.abort()?;
        return Err(WriteError::Failed);
    }
    if transaction.await?.is_committed() { Ok(stamp) } else { Err(WriteError::Failed) }
}
