//! One project: its work on every question.

use crate::capability::{self, Insights, SavedInsights};
use crate::hazard::{self, Extras, SavedExtras};
use crate::map::{self, Atlas, SavedAtlas};
use crate::overview::{Overview, SavedOverview};
use crate::plans::{Desk, SavedDesk};
use crate::route::Topic;
use crate::storage::{Blobs, Keeping, Loaded, Saver, Snapshot};
use crate::workbench::{Bench, Saved, Work};
use engine::capability::Capability;
use engine::hazard::Hazard;
use engine::{Result, t};
use leptos::prelude::*;

/// The example is stored without asking, so what it makes of a user's own file is not stored.
const FROM_OWN_FILES: [&str; 3] = [capability::NEW_YEAR, hazard::SCORED, map::RIVAL];

/// The two projects that are open at any time. They never touch each other's data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProjectId {
    #[default]
    Own,
    Example,
}

#[derive(Default)]
pub(super) struct Decoded {
    capability: Saved<Capability>,
    insights: SavedInsights,
    hazard: Saved<Hazard>,
    extras: SavedExtras,
    atlas: SavedAtlas,
    desk: SavedDesk,
    overview: SavedOverview,
}

impl Decoded {
    pub fn of(blobs: &Blobs) -> Result<Self> {
        let snapshot = &Snapshot::of(blobs)?;
        Ok(Self {
            capability: Saved::decode(snapshot)?,
            insights: SavedInsights::decode(snapshot)?,
            hazard: Saved::decode(snapshot)?,
            extras: SavedExtras::decode(snapshot)?,
            atlas: SavedAtlas::decode(snapshot)?,
            desk: SavedDesk::decode(snapshot)?,
            overview: SavedOverview::decode(snapshot)?,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Project {
    pub id: ProjectId,
    pub saver: Saver,
    pub capability: Bench<Capability>,
    pub insights: Insights,
    pub hazard: Bench<Hazard>,
    pub hazard_extras: Extras,
    pub map: Atlas,
    pub plans: Desk,
    pub overview: Overview,
}

impl Project {
    pub(super) fn open(
        id: ProjectId,
        key: &str,
        mut loaded: Loaded,
        keeping: Option<Keeping>,
    ) -> Self {
        let decoded = match loaded.blobs.as_ref().ok().and_then(Option::as_ref).map(Decoded::of) {
            Some(Err(problem)) => {
                loaded.blobs = Err(problem);
                Decoded::default()
            }
            decoded => decoded.and_then(Result::ok).unwrap_or_default(),
        };
        Self::new(id, Saver::new(key, loaded, keeping), decoded)
    }

    pub(super) fn new(id: ProjectId, saver: Saver, saved: Decoded) -> Self {
        if id == ProjectId::Example {
            saver.never_store(&FROM_OWN_FILES);
        }
        let (capability, hazard) =
            (Bench::new(id, saver, saved.capability), Bench::new(id, saver, saved.hazard));
        Self {
            id,
            saver,
            capability,
            insights: Insights::new(capability, saver, saved.insights),
            hazard,
            hazard_extras: Extras::new(hazard, saver, saved.extras),
            map: Atlas::new(id, saver, saved.atlas),
            plans: Desk::new(id, saver, saved.desk),
            overview: Overview::new(saver, saved.overview),
        }
    }

    pub fn name(self) -> String {
        match self.id {
            ProjectId::Example => t!("project-example"),
            ProjectId::Own => shown_name(&self.saver.name.read()),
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

pub(super) fn shown_name(name: &str) -> String {
    if name.is_empty() { t!("project-own") } else { name.to_owned() }
}
