//! Plans with their sections and tags, and the bundled templates.

use super::ontology::{Ontology, Trigger, split_list};
use crate::words::Language;
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Section {
    pub title: String,
    /// The id of a topic, or empty.
    pub topic: String,
    /// They take the place of the topic's.
    pub triggers: Vec<String>,
    /// A paragraph a line. One that starts with `- ` is a bullet.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub id: String,
    pub name: String,
    pub is_template: bool,
    /// With none, it serves every hazard.
    pub hazards: Vec<String>,
    /// The lowest warning level at which it starts, or empty.
    pub warning: String,
    pub triggers: Vec<String>,
    pub summary: String,
    pub sections: Vec<Section>,
}

impl Plan {
    /// A plan of which only the name is known.
    pub fn named(id: &str) -> Self {
        Self { id: id.to_owned(), name: id.to_owned(), ..Self::default() }
    }

    /// As the office's own, once it has been reviewed.
    pub fn into_own(self) -> Self {
        let name = if self.name.is_empty() { t!("new-plan") } else { self.name };
        Self { name, is_template: false, ..self }
    }

    /// A template says where it came from, so that a copy of it still does.
    pub fn with_notice(&self) -> Self {
        let mut plan = self.clone();
        if self.is_template {
            plan.summary = format!("{}\n{}", t!("template-notice"), self.summary);
        }
        plan
    }

    pub fn check_triggers(&self, ontology: &Ontology) -> Result<()> {
        let of_sections = self.sections.iter().flat_map(|section| &section.triggers);
        self.triggers
            .iter()
            .chain(of_sections)
            .try_for_each(|text| Trigger::parse(text, ontology).map(drop))
    }

    /// Adds a line to the last section, or to the summary if there is no section yet.
    pub(super) fn push_line(&mut self, line: &str) {
        let text = self.sections.last_mut().map_or(&mut self.summary, |section| &mut section.text);
        if !text.is_empty() {
            text.push('\n');
        }
        text.push_str(line);
    }
}

/// Each paragraph of a section's text, and whether it is a bullet.
pub fn paragraphs(text: &str) -> impl Iterator<Item = (bool, &str)> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| line.strip_prefix("- ").map_or((false, line), |item| (true, item)))
}

/// The model-written templates of `assets/plan-templates.md`, in the current language.
pub fn templates() -> &'static [Arc<Plan>] {
    const TEXTS: [&str; 2] = [
        concat!("\n", include_str!("../../../../assets/plan-templates.md")),
        concat!("\n", include_str!("../../../../assets/plan-templates.zh-CN.md")),
    ];
    static TEMPLATES: [OnceLock<Vec<Arc<Plan>>>; 2] = [OnceLock::new(), OnceLock::new()];
    let language = Language::current() as usize;
    TEMPLATES[language].get_or_init(|| {
        TEXTS[language].split("\n# ").skip(1).map(read_template).map(Arc::new).collect()
    })
}

/// A file may have been written in either language.
pub fn templates_in_any_language() -> impl Iterator<Item = &'static Arc<Plan>> {
    Language::ALL.into_iter().flat_map(|language| language.during(templates))
}

fn read_template(text: &str) -> Plan {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let name = lines.next().unwrap_or_default().to_owned();
    let mut plan = Plan { name, is_template: true, ..Plan::default() };
    let items = |list: &str| split_list(list).map(String::from).collect();
    for line in lines {
        let heading = line.strip_prefix("## ").map(|title| ("Section", title));
        match (heading.or(line.split_once(": ")).unwrap_or_default(), plan.sections.last_mut()) {
            (("Section", title), _) => {
                plan.sections.push(Section { title: title.to_owned(), ..Section::default() })
            }
            (("Id", id), None) => plan.id = id.to_owned(),
            (("Hazards", list), None) => plan.hazards = items(list),
            (("Warning", level), None) => plan.warning = level.to_owned(),
            (("Triggers", list), None) => plan.triggers = items(list),
            (("Topic", topic), Some(section)) => section.topic = topic.to_owned(),
            (("Triggers", list), Some(section)) => section.triggers = items(list),
            _ => plan.push_line(line),
        }
    }
    plan
}
