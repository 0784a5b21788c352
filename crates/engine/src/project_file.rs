//! A whole project as one file: its [stored](crate::stored) blobs and a cover, zipped.

use crate::archive::{Archive, pack};
use crate::job::{Context, Job};
use crate::table::File;
use crate::{Problem, Result, stored};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;

pub const EXTENSION: &str = "seawall";
/// Packed or unpacked.
pub const MOST_MEGABYTES: u64 = 1000;
const MOST_MEMBERS: usize = 200;
const COVER: &str = "seawall-project";

#[derive(Serialize, Deserialize)]
struct Cover {
    name: String,
    /// So that a file which has lost a member is refused.
    members: Vec<String>,
}

/// As a job, it gives the file's bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProjectFile {
    pub name: String,
    pub blobs: BTreeMap<String, ByteBuf>,
}

pub fn check_size(bytes: u64) -> Result<()> {
    let limit = MOST_MEGABYTES;
    if bytes >= limit * 1_000_000 { Err(Problem::ProjectTooLarge { limit }) } else { Ok(()) }
}

impl Job for ProjectFile {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        let members = self.blobs.keys().cloned().collect();
        let cover = stored::encode(&Cover { name: self.name, members })?;
        let blobs = self.blobs.iter().map(|(name, blob)| (name.as_str(), blob.as_slice()));
        pack([(COVER, cover.as_slice())].into_iter().chain(blobs)).map(ByteBuf::from)
    }
}

#[derive(Serialize, Deserialize)]
pub struct OpenProject(pub File);

impl Job for OpenProject {
    type Output = ProjectFile;

    async fn run(self, _: &Context<'_>) -> Result<ProjectFile> {
        unpack(&self.0.bytes).map_err(|problem| refusal(problem).in_file(&self.0.name))
    }
}

/// Why a project file cannot be opened, given why one of its blobs cannot.
pub fn refusal(problem: Problem) -> Problem {
    match problem {
        Problem::StoredByNewerVersion => Problem::ProjectByNewerVersion,
        Problem::UnpacksTooLarge { .. } => problem,
        _ => Problem::NotAProject,
    }
}

fn unpack(bytes: &[u8]) -> Result<ProjectFile> {
    let mut archive = Archive::open(bytes, MOST_MEGABYTES)?;
    archive.check_size()?;
    let mut read = |name: &str| archive.read(name)?.ok_or(Problem::NotAProject);
    let Cover { name, members } = stored::decode(&read(COVER)?)?;
    if members.len() > MOST_MEMBERS {
        return Err(Problem::NotAProject);
    }
    let blob = |member: String| {
        let blob = read(&member)?;
        stored::body(&blob)?;
        Ok((member, ByteBuf::from(blob)))
    };
    Ok(ProjectFile { name, blobs: members.into_iter().map(blob).collect::<Result<_>>()? })
}
