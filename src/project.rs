//! The user's own project and the example, which never touch each other's data.

use crate::capability::{INSIGHT_BLOBS, Insights, SavedInsights};
use crate::hazard::{EXTRA_BLOBS, Extras, SavedExtras};
use crate::map::{ATLAS_BLOBS, Atlas, SavedAtlas};
use crate::plans::{DESK_BLOBS, Desk, SavedDesk};
use crate::route::Topic;
use crate::storage::{self, Saver, Snapshot};
use crate::workbench::{Bench, Saved, Work, opened_blobs};
use engine::capability::Capability;
use engine::hazard::Hazard;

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
        let names = [
            opened_blobs::<Capability>(),
            opened_blobs::<Hazard>(),
            INSIGHT_BLOBS.map(String::from).to_vec(),
            EXTRA_BLOBS.map(String::from).to_vec(),
            DESK_BLOBS.map(String::from).to_vec(),
            ATLAS_BLOBS.map(String::from).to_vec(),
        ]
        .concat();
        let load = async |id: ProjectId| storage::load(id.key(), &names).await.unwrap_or_default();
        Self([load(ProjectId::Own).await, load(ProjectId::Example).await])
    }
}

#[derive(Clone, Copy)]
pub struct Project {
    pub saver: Saver,
    pub capability: Bench<Capability>,
    pub insights: Insights,
    pub hazard: Bench<Hazard>,
    pub hazard_extras: Extras,
    pub map: Atlas,
    pub plans: Desk,
}

impl Project {
    fn open(id: ProjectId, snapshot: &Snapshot) -> Self {
        let decode = || {
            engine::Result::Ok((
                Saved::decode(snapshot)?,
                Saved::decode(snapshot)?,
                SavedInsights::decode(snapshot)?,
                SavedExtras::decode(snapshot)?,
                SavedDesk::decode(snapshot)?,
                SavedAtlas::decode(snapshot)?,
            ))
        };
        let saved = snapshot.stamp().and_then(|_| decode());
        let saver =
            Saver::new(id.key(), saved.as_ref().map_err(Clone::clone).and(snapshot.stamp()));
        let (capability, hazard, insights, extras, desk, atlas) = saved.unwrap_or_default();
        let (capability, hazard) =
            (Bench::new(id, saver, capability), Bench::new(id, saver, hazard));
        Self {
            saver,
            capability,
            insights: Insights::new(capability, saver, insights),
            hazard,
            hazard_extras: Extras::new(hazard, saver, extras),
            map: Atlas::new(id, saver, atlas),
            plans: Desk::new(id, saver, desk),
        }
    }

    pub fn work(self, topic: Topic) -> Box<dyn Work> {
        match topic {
            Topic::Capability => Box::new(self.capability),
            Topic::Hazard => Box::new(self.hazard),
            Topic::Map => Box::new(self.map),
            Topic::Plans => Box::new(self.plans),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Projects([Project; 2]);

impl Projects {
    pub fn open(stored: &Stored) -> Self {
        Self(ProjectId::ALL.map(|id| Project::open(id, &stored.0[id as usize])))
    }

    pub fn get(self, id: ProjectId) -> Project {
        self.0[id as usize]
    }
}
