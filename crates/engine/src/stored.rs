//! The versioned format of everything that outlives the page.
//!
//! A blob is the four bytes `SWAL`, the format version as two little-endian bytes, and a
//! MessagePack value with named fields. A new field with `#[serde(default)]` needs no new version.
//! Any other change raises [`VERSION`] and adds a migration and a fixture.

use crate::buffer::Buffer;
use crate::{Problem, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 4] = b"SWAL";
const DEEPEST: usize = 64;
pub const VERSION: u16 = 1;

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut blob = Buffer([MAGIC.as_slice(), &VERSION.to_le_bytes()].concat());
    rmp_serde::encode::write_named(&mut blob, value).map_err(Problem::internal)?;
    Ok(blob.0)
}

/// What follows the header, if this version can read it.
pub fn body(blob: &[u8]) -> Result<&[u8]> {
    let (version, body) = blob
        .strip_prefix(MAGIC)
        .and_then(<[u8]>::split_first_chunk)
        .ok_or(Problem::StoredUnreadable)?;
    if u16::from_le_bytes(*version) > VERSION {
        return Err(Problem::StoredByNewerVersion);
    }
    Ok(body)
}

pub fn decode<T: DeserializeOwned>(blob: &[u8]) -> Result<T> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(body(blob)?);
    reader.set_max_depth(DEEPEST);
    T::deserialize(&mut reader).map_err(|_| Problem::StoredUnreadable)
}
