//! The plan library as a table: a row for each plan, and one for each of its sections.

use super::MOST_PLANS;
use crate::plans::library::{Plan, Section};
use crate::plans::ontology::{Ontology, Tree, Trigger, split_list};
use crate::table::{OutputCell, OutputSheet, Table};
use crate::words::excerpt;
use crate::{Problem, Result, t};
use std::collections::BTreeMap;
use std::sync::Arc;

const COLUMNS: [&str; 8] =
    ["plan_id", "name", "section", "topic", "hazards", "warning", "triggers", "text"];

pub fn plans_sheet(plans: &[Arc<Plan>]) -> OutputSheet {
    let rows = plans.iter().flat_map(|plan| {
        let (id, name) = (plan.id.as_str(), plan.name.as_str());
        let own = [
            id,
            name,
            "",
            "",
            &plan.hazards.join("; "),
            &plan.warning,
            &plan.triggers.join("; "),
            &plan.summary,
        ]
        .map(OutputCell::from);
        let sections = plan.sections.iter().map(move |section| {
            [
                id,
                name,
                &section.title,
                &section.topic,
                "",
                "",
                &section.triggers.join("; "),
                &section.text,
            ]
            .map(OutputCell::from)
        });
        [own].into_iter().chain(sections).map(Vec::from)
    });
    OutputSheet {
        name: t!("sheet-plans"),
        header: COLUMNS.map(String::from).to_vec(),
        rows: rows.collect(),
    }
}

/// Only `plan_id` is needed.
pub fn read_plans(table: &Table, ontology: &Ontology) -> Result<Vec<Plan>> {
    let columns = COLUMNS.map(|name| table.column(name).ok());
    let (mut plans, mut places) = (Vec::new(), BTreeMap::new());
    for (row, &line) in table.lines.iter().enumerate() {
        let [id, name, title, topic, hazards, warning, triggers, text] =
            columns.map(|column| column.map(|column| column.free_text(row)).unwrap_or_default());
        let fault = |column: &str, value: &str, expected| Problem::BadCell {
            row: line,
            column: column.to_owned(),
            value: excerpt(value),
            expected,
        };
        let terms = |column: &str, list: &str, tree: &Tree| -> Result<Vec<String>> {
            let id = |name| tree.find(name).map(|term| tree.term(term).id.clone());
            split_list(list)
                .map(|name| id(name).ok_or_else(|| fault(column, name, t!("expected-term"))))
                .collect()
        };
        let triggers: Vec<String> = split_list(&triggers).map(String::from).collect();
        if let Some(bad) = triggers.iter().find(|text| Trigger::parse(text, ontology).is_err()) {
            return Err(fault("triggers", bad, t!("expected-trigger")));
        }
        if id.is_empty() {
            return Err(Problem::EmptyCells { column: COLUMNS[0].to_owned(), rows: vec![line] });
        }
        let place = *places.entry(id.clone()).or_insert_with(|| {
            plans.push(Plan::named(&id));
            plans.len() - 1
        });
        let plan = &mut plans[place];
        if !name.is_empty() {
            plan.name = name;
        }
        plan.hazards.extend(terms("hazards", &hazards, ontology.hazards())?);
        if let Some(level) = terms("warning", &warning, ontology.warnings())?.pop() {
            plan.warning = level;
        }
        if title.is_empty() {
            plan.triggers.extend(triggers);
            text.lines().for_each(|line| plan.push_line(line));
        } else {
            let topic = terms("topic", &topic, &ontology.topics)?.pop().unwrap_or_default();
            plan.sections.push(Section { title, topic, triggers, text });
        }
        if plans.len() > MOST_PLANS {
            return Err(Problem::TooManyPlans { limit: MOST_PLANS });
        }
    }
    Ok(plans)
}
