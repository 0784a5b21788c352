//! Which plans each event used or referenced: a table of their own, or a list in one cell.

use super::MOST_PLANS;
use crate::plans::base::{BEST_SCORE, Event, Role, Use};
use crate::plans::ontology::split_list;
use crate::table::{Levels, Table, fold, is_missing_marker, parse_number};
use crate::words::excerpt;
use crate::{Notice, Problem, Result, t};
use std::collections::BTreeMap;

fn bad_score(row: u32, column: &str, value: &str) -> Problem {
    let expected = t!("allowed-decimal", low = 0, high = BEST_SCORE);
    Problem::BadCell { row, column: column.to_owned(), value: excerpt(value), expected }
}

fn is_score(score: &f64) -> bool {
    (0.0..=BEST_SCORE).contains(score)
}

/// `shelter = 8; evacuation`.
pub fn read_use_list(text: &str, role: Role, column: &str, row: u32) -> Result<Vec<Use>> {
    let read = |item: &str| {
        let (plan, score) = item.rsplit_once('=').unwrap_or((item, ""));
        let score = Some(score.trim()).filter(|score| !score.is_empty());
        let score = score.map(|score| {
            parse_number(score).filter(is_score).ok_or_else(|| bad_score(row, column, item))
        });
        Ok(Use { plan: plan.trim().to_owned(), role, score: score.transpose()? })
    };
    split_list(text)
        .filter(|item| !is_missing_marker(item) && !item.starts_with('='))
        .map(read)
        .collect()
}

pub fn write_use_list(event: &Event, role: Role) -> String {
    let written =
        event.uses.iter().filter(|record| record.role == role).map(|record| match record.score {
            Some(score) => format!("{} = {score}", record.plan),
            None if record.plan.contains('=') => format!("{} =", record.plan),
            None => record.plan.clone(),
        });
    written.collect::<Vec<_>>().join("; ")
}

/// Each row's event id and use.
pub fn read_uses(table: &Table) -> Result<Vec<(String, Use)>> {
    let (events, plans) = (table.column("event_id")?, table.column("plan_id")?);
    let (roles, scores) = (table.column("role").ok(), table.column("score").ok());
    let plan_ids = Levels::new((0..table.lines.len()).map(|row| plans.free_text(row)), fold);
    if plan_ids.names.len() > MOST_PLANS {
        return Err(Problem::TooManyPlans { limit: MOST_PLANS });
    }
    for column in [events, plans] {
        let empty = column.texts().zip(&table.lines).filter(|(text, _)| text.is_empty());
        let rows: Vec<u32> = empty.map(|(_, &line)| line).collect();
        if !rows.is_empty() {
            return Err(Problem::EmptyCells { column: column.name.clone(), rows });
        }
    }
    let read = |(row, &line): (usize, &u32)| {
        let role = match roles.map(|roles| (fold(roles.written(row)), roles)) {
            Some((word, _)) if ["referenced", "reference", "参考"].contains(&word.as_str()) => {
                Role::Referenced
            }
            Some((word, roles)) if !["", "used", "use", "使用"].contains(&word.as_str()) => {
                let expected = t!("allowed-choice", names = "used, referenced");
                return Err(Problem::BadCell {
                    row: line,
                    column: roles.name.clone(),
                    value: excerpt(&word),
                    expected,
                });
            }
            _ => Role::Used,
        };
        let scores = scores.filter(|scores| {
            !scores.written(row).is_empty() && !is_missing_marker(scores.written(row))
        });
        let score = scores.map(|scores| {
            // No score reaches a thousand, so its mark is always a decimal one.
            let score = parse_number(&scores.written(row).replace(',', "."));
            score.filter(is_score).ok_or_else(|| bad_score(line, &scores.name, scores.written(row)))
        });
        let plan = plan_ids.of_row[row]
            .map(|plan| plan_ids.names[plan as usize].clone())
            .unwrap_or_default();
        Ok((events.free_text(row), Use { plan, role, score: score.transpose()? }))
    };
    table.lines.iter().enumerate().map(read).collect()
}

/// Gives each use to its event. Those of other events are left out, with a note.
pub fn add_uses(events: &mut [Event], uses: Vec<(String, Use)>, notes: &mut Vec<Notice>) {
    let places: BTreeMap<String, usize> =
        events.iter().enumerate().map(|(at, event)| (fold(&event.id), at)).collect();
    let (mut strays, mut repeats) = (Vec::new(), 0);
    for (id, record) in uses {
        match places.get(&fold(&id)).map(|&place| &mut events[place]) {
            Some(event) => {
                let before = event.uses.len();
                event.record(record);
                repeats += usize::from(event.uses.len() == before);
            }
            None => strays.push(excerpt(&id)),
        }
    }
    if !strays.is_empty() {
        notes.push(Notice::StrayUses {
            count: strays.len(),
            events: Levels::new(strays, fold).names,
        });
    }
    if repeats > 0 {
        notes.push(Notice::RepeatedUses { count: repeats });
    }
}
