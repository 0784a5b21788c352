//! The user's place, kept in the address's hash because a local file has no paths to route on.

use crate::project::ProjectId;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub project: ProjectId,
    pub page: Page,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Home,
    Capability(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Data,
    Columns,
    Results(Tab),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tab {
    #[default]
    Districts,
    Years,
    Reliability,
    Technical,
    Notes,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Districts, Self::Years, Self::Reliability, Self::Technical, Self::Notes];

    pub fn key(self) -> &'static str {
        ["districts", "years", "reliability", "technical", "notes"][self as usize]
    }
}

impl Route {
    pub fn capability(project: ProjectId, step: Step) -> Self {
        Self { project, page: Page::Capability(step) }
    }

    pub fn href(self) -> String {
        let project = if self.project == ProjectId::Example { "#/example" } else { "#" };
        match self.page {
            Page::Home => format!("{project}/overview"),
            Page::Capability(Step::Data) => format!("{project}/capability/data"),
            Page::Capability(Step::Columns) => format!("{project}/capability/columns"),
            Page::Capability(Step::Results(tab)) => format!("{project}/capability/{}", tab.key()),
        }
    }

    /// The place that the address names, if it names one.
    pub fn current() -> Option<Self> {
        let hash = hash();
        let path = hash.split('?').next().unwrap_or_default();
        let steps = [Step::Data, Step::Columns].into_iter().chain(Tab::ALL.map(Step::Results));
        let pages = steps.map(Page::Capability).chain([Page::Home]);
        pages
            .flat_map(|page| ProjectId::ALL.map(|project| Self { project, page }))
            .find(|route| route.href() == path)
    }

    pub fn go(self) {
        window().location().set_hash(&self.href()).ok();
    }

    /// Changes the address without adding to the history.
    pub fn replace(self) {
        replace_hash(&self.href());
    }
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn replace_hash(hash: &str) {
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(hash)))
        .ok();
}

/// The row that is open within the present place.
pub fn selected_row() -> Option<usize> {
    hash().split_once("?row=")?.1.parse().ok()
}

pub fn select_row(row: usize) {
    replace_hash(&format!("{}?row={row}", hash().split('?').next().unwrap_or_default()));
}
