//! The user's own project and the example, which never touch each other's data.

use crate::capability::{self, Capability};
use crate::storage::{self, Saver, Snapshot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProjectId {
    #[default]
    Own,
    Example,
}

impl ProjectId {
    pub const ALL: [Self; 2] = [Self::Own, Self::Example];

    /// Its key in storage.
    pub fn key(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Example => "example",
        }
    }
}

/// What storage held when the page opened, by project.
pub struct Stored([Snapshot; 2]);

impl Stored {
    /// Without storage the projects open empty. The revision check keeps them from replacing anything.
    pub async fn load_all() -> Self {
        let load = async |id: ProjectId| {
            storage::load(id.key(), &capability::OPENED_BLOBS).await.unwrap_or_default()
        };
        Self([load(ProjectId::Own).await, load(ProjectId::Example).await])
    }
}

#[derive(Clone, Copy)]
pub struct Project {
    pub saver: Saver,
    pub capability: Capability,
}

#[derive(Clone, Copy)]
pub struct Projects([Project; 2]);

impl Projects {
    pub fn open(stored: &Stored) -> Self {
        Self(ProjectId::ALL.map(|id| {
            let snapshot = &stored.0[id as usize];
            let opened = snapshot
                .stamp()
                .and_then(|stamp| Ok((stamp, capability::Saved::decode(snapshot)?)));
            let saver = Saver::new(
                id.key(),
                opened.as_ref().map(|(stamp, _)| *stamp).map_err(Clone::clone),
            );
            Project {
                saver,
                capability: Capability::new(
                    id,
                    saver,
                    opened.map(|(_, saved)| saved).unwrap_or_default(),
                ),
            }
        }))
    }

    pub fn get(self, id: ProjectId) -> Project {
        self.0[id as usize]
    }
}
