//! The controls for the rule, and for people and costs.

use crate::plans::{or_none, term_options};
use crate::projects::{Project, ProjectId};
use crate::widgets::{self, FileDrop, Select, TextField, group, hint, notes_list};
use engine::overview::Rule;
use engine::t;
use engine::table::parse_number;
use leptos::prelude::*;

const HEAVIEST: f64 = 10.0;

pub fn card(project: Project, has_two_sources: Memo<bool>) -> AnyView {
    let rule = project.overview.rule;
    let weight = |(at, name): (usize, String)| {
        let change = move |text: String| {
            let weight = parse_number(&text).filter(|weight| (0.0..=HEAVIEST).contains(weight));
            weight.map(|weight| rule.write().weights[at] = weight).ok_or_else(|| t!("weight-range"))
        };
        view! { <TextField label=t!("weight-of", name = name) value=Signal::derive(move || rule.read().weights[at].to_string()) on_change=change /> }.into_any()
    };
    let names = [t!("factor-hazard"), t!("factor-exposed"), t!("factor-gap")];
    let mut fields: Vec<AnyView> = names.into_iter().enumerate().map(weight).collect();
    let hazards =
        or_none(t!("unknown"), term_options(project.plans.ontology.get_untracked().hazards()));
    fields.push(view! { <Select label=t!("modelled-hazard") hint=t!("modelled-hazard-hint") options=hazards value=Signal::derive(move || rule.get().hazard) on_change=move |id| rule.write().hazard = id /> }.into_any());
    let source = move || {
        let options = vec![
            (false.to_string(), t!("hazard-source-map")),
            (true.to_string(), t!("hazard-source-table")),
        ];
        has_two_sources.get().then(|| view! { <Select label=t!("hazard-source") options value=Signal::derive(move || rule.read().prefers_table.to_string()) on_change=move |key| rule.write().prefers_table = key == "true" /> })
    };
    fields.push(source.into_any());
    widgets::card(t!("rule-title"), t!("rule-explained"), group("field-grid", fields))
}

pub fn facts_card(project: Project) -> AnyView {
    let (overview, rule) = (project.overview, project.overview.rule);
    let fields = move || {
        let facts = overview.facts.get()?;
        let column = |label: String, field: fn(&mut Rule) -> &mut Option<String>| {
            let options = or_none(
                t!("no-column"),
                facts.numbers.iter().map(|(name, _)| (name.clone(), name.clone())),
            );
            let value = Signal::derive(move || field(&mut rule.get()).take().unwrap_or_default());
            let change = move |name: String| {
                *field(&mut rule.write()) = Some(name).filter(|name| !name.is_empty())
            };
            view! { <Select label options value on_change=change /> }.into_any()
        };
        let change = move |text: String| {
            let budget = parse_number(&text).filter(|&budget| budget > 0.0);
            (budget.is_some() || text.trim().is_empty())
                .then(|| rule.write().budget = budget)
                .ok_or_else(|| t!("budget-range"))
        };
        let budget = Signal::derive(move || {
            rule.read().budget.map(|budget| budget.to_string()).unwrap_or_default()
        });
        let budget = view! { <TextField label=t!("budget") hint=t!("budget-hint") value=budget on_change=change /> };
        let fields = vec![
            column(t!("people-column"), |rule| &mut rule.people),
            column(t!("cost-column"), |rule| &mut rule.cost),
            budget.into_any(),
        ];
        Some((
            hint(facts.file.clone()),
            group("field-grid", fields),
            (!facts.notes.is_empty()).then(|| notes_list(&facts.notes)),
        ))
    };
    let drop = (project.id == ProjectId::Own).then(|| {
        view! { <FileDrop title=t!("facts-drop") hint=t!("drop-hint") is_slim=true is_busy=false on_files=move |mut files| overview.open_facts(files.remove(0)) /> }
    });
    widgets::card(t!("facts-title"), t!("facts-hint"), (fields, drop))
}
