//! The user's place, kept in the address's hash because a local file has no paths to route on.

use crate::manual;
use crate::projects::ProjectId;
use engine::capability::Capability;
use engine::hazard::Hazard;
use engine::subject::Subject;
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
    Projects,
    Lessons,
    /// With the number of its page.
    Manual(usize),
    Question(Topic, Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Capability,
    Hazard,
    Map,
    Plans,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Capability, Self::Hazard, Self::Map, Self::Plans];

    pub fn key(self) -> &'static str {
        match self {
            Self::Capability => Capability::KEY,
            Self::Hazard => Hazard::KEY,
            Self::Map => "maps",
            Self::Plans => "plans",
        }
    }

    pub fn tabs(self) -> &'static [&'static str] {
        match self {
            Self::Capability => &crate::capability::TABS,
            Self::Hazard => &crate::hazard::TABS,
            Self::Map => &crate::map::TABS,
            Self::Plans => &crate::plans::TABS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Data,
    Columns,
    /// With the number of a tab.
    Results(usize),
}

impl Route {
    pub fn to(project: ProjectId, topic: Topic, step: Step) -> Self {
        Self { project, page: Page::Question(topic, step) }
    }

    pub fn topic(self) -> Option<Topic> {
        if let Page::Question(topic, _) = self.page { Some(topic) } else { None }
    }

    pub fn step(self) -> Option<Step> {
        if let Page::Question(_, step) = self.page { Some(step) } else { None }
    }

    pub fn with_step(self, change: impl Fn(Step) -> Step) -> Self {
        match self.page {
            Page::Question(topic, step) => Self::to(self.project, topic, change(step)),
            _ => self,
        }
    }

    pub fn href(self) -> String {
        let project = if self.project == ProjectId::Example { "#/example" } else { "#" };
        let (topic, step) = match self.page {
            Page::Home => return format!("{project}/overview"),
            Page::Projects => return format!("{project}/projects"),
            Page::Lessons => return format!("{project}/lessons"),
            Page::Manual(page) => return format!("{project}/manual/{}", manual::PAGES[page].key),
            Page::Question(topic, step) => (topic, step),
        };
        let place = match step {
            Step::Data => "data",
            Step::Columns => "columns",
            Step::Results(tab) => topic.tabs()[tab],
        };
        format!("{project}/{}/{place}", topic.key())
    }

    /// The place that the address names, if it names one.
    pub fn current() -> Option<Self> {
        let hash = hash();
        let path = hash.split('?').next().unwrap_or_default();
        let steps = |topic: Topic| {
            [Step::Data, Step::Columns]
                .into_iter()
                .chain((0..topic.tabs().len()).map(Step::Results))
        };
        let pages = Topic::ALL
            .into_iter()
            .flat_map(|topic| steps(topic).map(move |step| Page::Question(topic, step)))
            .chain([Page::Home, Page::Projects, Page::Lessons])
            .chain((0..manual::PAGES.len()).map(Page::Manual));
        pages
            .flat_map(|page| {
                [ProjectId::Own, ProjectId::Example].map(|project| Self { project, page })
            })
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

/// A detail of the present place, such as the row that is open.
pub fn detail(name: &str) -> Option<String> {
    Some(hash().split_once(&format!("?{name}="))?.1.to_owned())
}

/// Changes the address without adding to the history.
pub fn set_detail(name: &str, value: impl std::fmt::Display) {
    replace_hash(&format!("{}?{name}={value}", hash().split('?').next().unwrap_or_default()));
}

pub fn selected_row() -> Option<usize> {
    detail("row")?.parse().ok()
}

pub fn select_row(row: usize) {
    set_detail("row", row);
}
