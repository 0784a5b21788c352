//! The IndexedDB calls. One store holds, for each project, a stamp under its key and its blobs
//! under `<key>/<name>`.

use super::{Blobs, Stamp};
use engine::{Problem, Result, stored};
use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::{Array, Uint8Array};
use std::collections::BTreeSet;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

const DATABASE: &str = "seawall";
const STORE: &str = "blobs";
const LARGE_BYTES: u32 = 2_000_000;

/// Keys and values, exactly as they were stored.
pub type Records = Vec<(String, JsValue)>;

pub enum WriteError {
    /// Another tab has written or deleted the project since this one read it.
    Conflict,
    Failed,
}

impl From<idb::Error> for WriteError {
    fn from(_: idb::Error) -> Self {
        Self::Failed
    }
}

type Attempt<T> = std::result::Result<T, WriteError>;

/// Closed after each use, so that no tab holds up another.
struct Connection(Database);

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Does all of `work` or none of it, and answers once the transaction has completed.
async fn transact<T>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(&ObjectStore) -> Attempt<T>,
) -> Attempt<T> {
    let builder =
        DatabaseBuilder::new(DATABASE).version(1).add_object_store(ObjectStoreBuilder::new(STORE));
    let connection = Connection(builder.build().await?);
    let transaction: Transaction = connection.0.transaction(&[STORE], mode)?;
    match work(&transaction.object_store(STORE)?).await {
        Ok(answer) => transaction.await?.is_committed().then_some(answer).ok_or(WriteError::Failed),
        Err(error) => {
            transaction.abort()?;
            Err(error)
        }
    }
}

fn unavailable(_: WriteError) -> Problem {
    Problem::StorageUnavailable
}

/// A project's stamp and blobs. No key holds a letter that sorts before `0`.
fn range_of(project: &str) -> Attempt<Query> {
    let (first, end) = (project.into(), format!("{project}0").into());
    Ok(KeyRange::bound(&first, &end, None, Some(true))?.into())
}

/// Storing an array holds the page up several times as long as storing a `Blob` of it.
fn to_value(bytes: Uint8Array) -> JsValue {
    let is_large = bytes.length() > LARGE_BYTES;
    let blob = is_large.then(|| Blob::new_with_u8_array_sequence(&Array::of1(&bytes)).ok());
    blob.flatten().map_or(bytes.into(), JsValue::from)
}

pub async fn bytes_in(value: JsValue) -> Result<Uint8Array> {
    let bytes = match value.dyn_into::<Blob>() {
        Ok(blob) => {
            JsFuture::from(blob.array_buffer()).await.map(|buffer| Uint8Array::new(&buffer))
        }
        Err(value) => value.dyn_into(),
    };
    bytes.map_err(|_| Problem::StoredUnreadable)
}

pub fn stamp_in(value: Option<&JsValue>) -> Result<Stamp> {
    value.map_or(Ok(Stamp::default()), |value| {
        stored::decode(&value.dyn_ref::<Uint8Array>().ok_or(Problem::StoredUnreadable)?.to_vec())
    })
}

async fn stamp_of(store: &ObjectStore, project: &str) -> Attempt<Result<Stamp>> {
    Ok(stamp_in(store.get(JsValue::from(project))?.await?.as_ref()))
}

async fn records_of(store: &ObjectStore, project: &str) -> Attempt<Records> {
    let keys = store.get_all_keys(Some(range_of(project)?), None)?.await?;
    let values = store.get_all(Some(range_of(project)?), None)?.await?;
    Ok(keys.iter().map(|key| key.as_string().unwrap_or_default()).zip(values).collect())
}

fn put_all(store: &ObjectStore, records: &Records) -> Attempt<()> {
    Ok(records.iter().try_for_each(|(key, value)| store.put(value, Some(&key.into())).map(drop))?)
}

/// Every project's key, with its stamp if that can be read. Empty if the browser gives no storage.
pub async fn list() -> Vec<(String, Stamp)> {
    let read = async |store: &ObjectStore| {
        let keys = store.get_all_keys(None, None)?.await?;
        let project = |key: &JsValue| Some(key.as_string()?.split('/').next()?.to_owned());
        let mut projects = Vec::new();
        for key in keys.iter().filter_map(project).collect::<BTreeSet<_>>() {
            projects.push((key.clone(), stamp_of(store, &key).await?.unwrap_or_default()));
        }
        Ok(projects)
    };
    transact(TransactionMode::ReadOnly, read).await.unwrap_or_default()
}

pub async fn read(project: &str) -> Result<Records> {
    let read = async |store: &ObjectStore| records_of(store, project).await;
    transact(TransactionMode::ReadOnly, read).await.map_err(unavailable)
}

/// Writes a new stamp and some blobs, or with `None` removes the project, if it is still as `known`
/// left it.
pub async fn write(project: &str, known: &Stamp, new: Option<(&Stamp, Blobs)>) -> Attempt<()> {
    let write = async |store: &ObjectStore| {
        if stamp_of(store, project).await?.as_ref() != Ok(known) {
            return Err(WriteError::Conflict);
        }
        let Some((stamp, blobs)) = new else {
            return Ok(store.delete(range_of(project)?).map(drop)?);
        };
        let stamp = stored::encode(stamp).map_err(|_| WriteError::Failed)?;
        let blobs =
            blobs.into_iter().map(|(name, blob)| (format!("{project}/{name}"), to_value(blob)));
        let stamp = (project.to_owned(), Uint8Array::from(stamp.as_slice()).into());
        put_all(store, &blobs.chain([stamp]).collect())
    };
    transact(TransactionMode::ReadWrite, write).await
}

/// Removes a project, and gives what [`restore`] needs to bring it back.
pub async fn take(project: &str) -> Result<Records> {
    let take = async |store: &ObjectStore| {
        let records = records_of(store, project).await?;
        store.delete(range_of(project)?)?;
        Ok(records)
    };
    transact(TransactionMode::ReadWrite, take).await.map_err(unavailable)
}

pub async fn restore(records: &Records) -> Result<()> {
    let restore = async |store: &ObjectStore| put_all(store, records);
    transact(TransactionMode::ReadWrite, restore).await.map_err(unavailable)
}

pub async fn erase() -> Result<()> {
    let erase = async |store: &ObjectStore| Ok(store.clear().map(drop)?);
    transact(TransactionMode::ReadWrite, erase).await.map_err(unavailable)
}
