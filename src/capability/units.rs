//! Choosing one unit, which stays chosen from tab to tab.

use super::TABS;
use crate::projects::Project;
use crate::route::{Route, Step, Topic, select_row, selected_row};
use crate::widgets::{Select, SortKey, TableColumn, group};
use engine::capability::Unit;
use engine::t;
use engine::table::fold;
use leptos::prelude::*;
use std::sync::OnceLock;

/// A longer list would stall the page. The Districts tab finds any unit.
const MOST_LISTED: usize = 2000;

/// The unit that the address names, or else the one last chosen. The address follows it.
pub fn selection(project: Project, units: usize) -> RwSignal<Option<usize>> {
    let last = project.insights.chosen;
    let selected = RwSignal::new(selected_row().or(last.get_value()).filter(|&unit| unit < units));
    let follow = move |unit: &Option<usize>, _: Option<&Option<usize>>, _| {
        last.set_value(*unit);
        unit.iter().copied().for_each(select_row);
    };
    Effect::watch(move || selected.get(), follow, true);
    selected
}

pub fn picker(project: Project, units: &[Unit]) -> (Memo<usize>, AnyView) {
    let selected = selection(project, units.len());
    let unit = Memo::new(move |_| selected.get().unwrap_or_default());
    let listed = units
        .iter()
        .enumerate()
        .skip(unit.get_untracked().saturating_sub(MOST_LISTED / 2))
        .take(MOST_LISTED);
    let options: Vec<_> =
        listed.map(|(at, unit)| (at.to_string(), unit.title().to_owned())).collect();
    let value = Signal::derive(move || unit.get().to_string());
    let field = view! { <Select label=t!("column-unit") options value on_change=move |at| selected.set(at.parse().ok()) /> };
    (unit, group("field-row", vec![field.into_any()]))
}

/// A link to each of `tabs` for the chosen unit.
pub fn links(project: Project, tabs: &[&str]) -> AnyView {
    let link = |(number, tab): (usize, &&str)| {
        let href =
            Route::to(project.capability.id, Topic::Capability, Step::Results(number)).href();
        view! { <a class="button" href=href>{t!(&format!("link-{tab}"))}</a> }.into_any()
    };
    group(
        "actions",
        TABS.iter().enumerate().filter(|(_, tab)| tabs.contains(tab)).map(link).collect(),
    )
}

pub fn name_column(title: impl Fn(usize) -> String + Copy + Send + Sync + 'static) -> TableColumn {
    // Numbered units sort as numbers.
    let key = move |unit| {
        title(unit)
            .parse()
            .map_or_else(|_| SortKey::Text(title(unit).to_lowercase()), SortKey::Number)
    };
    TableColumn::new(
        t!("column-unit"),
        move |unit| view! { <button class="link name">{title(unit)}</button> },
    )
    .sorted_by(key)
    .class("wraps")
}

/// Finds units by name or id. The names are folded on first use.
#[derive(Default)]
pub struct Finder(OnceLock<Vec<String>>);

impl Finder {
    pub fn matches(&self, units: &[Unit], search: &str) -> Vec<bool> {
        let words = fold(search);
        let names = || {
            self.0.get_or_init(|| {
                units.iter().map(|unit| fold(&format!("{} {}", unit.title(), unit.id))).collect()
            })
        };
        (0..units.len()).map(|unit| words.is_empty() || names()[unit].contains(&words)).collect()
    }
}

pub fn heading(unit: &Unit) -> AnyView {
    view! { <h2>{unit.title().to_owned()}{unit.name.as_ref().map(|_| view! { <small>{unit.id.clone()}</small> })}</h2> }.into_any()
}
