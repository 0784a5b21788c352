//! The script `recommend`.

use super::{Text, apply_settings, sentences};
use crate::job::{Context, Stage};
use crate::plans::files::{
    Destination, Mapping, add_uses, check_ids, fact_key, guess_mapping, read_events, read_uses,
};
use crate::plans::method::{RankEvents, Recommender};
use crate::plans::ontology::{Kind, Ontology};
use crate::plans::{Event, PlanSettings, templates};
use crate::table::{Answer, File, ReadOptions, Table, header_key};
use crate::{Notice, Problem, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

const TARGETS_A_TASK: usize = 250;

#[derive(Deserialize)]
pub struct RecommendRequest {
    events: File,
    uses: File,
    targets: File,
    ontology: Option<File>,
    ignore: Option<Vec<String>>,
    recipe: Option<Text>,
    top: Option<usize>,
    seed: Option<Text>,
    settings: Option<BTreeMap<String, Text>>,
    sheet: Option<Text>,
    answers: Option<BTreeMap<String, Answer>>,
}

#[derive(Serialize)]
pub struct RecommendReply {
    recommendations: Vec<Recommendation>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Recommendation {
    event: String,
    plans: Vec<ScoredPlan>,
}

#[derive(Serialize)]
struct ScoredPlan {
    plan: String,
    score: f64,
}

struct Reader {
    ontology: Arc<Ontology>,
    options: ReadOptions,
    ignore: Vec<String>,
    /// The columns of every file so far, by [`header_key`], so that all files are read alike.
    seen: BTreeMap<String, (String, Destination)>,
    notes: Vec<String>,
}

impl Reader {
    /// Lets `read` have the file's table, unless it has no rows. Notes and refusals name the file.
    fn with_table<T: Default>(
        &mut self,
        file: &File,
        read: impl FnOnce(&mut Self, Table, &mut Vec<Notice>) -> Result<T>,
    ) -> Result<T> {
        let Some(mut table) = Table::read_if_any(file, &self.options)? else {
            return Ok(T::default());
        };
        let mut notes = table.notes.clone();
        // The same column may be spelled in two ways by two files.
        for column in &mut table.columns {
            if let Some((name, _)) = self.seen.get(&header_key(&column.name)) {
                column.name.clone_from(name);
            }
        }
        let value = read(self, table, &mut notes).map_err(|problem| problem.in_file(&file.name))?;
        let in_file =
            |note: String| crate::t!("problem-in-file", file = &file.name, problem = note);
        self.notes.extend(sentences(&notes).into_iter().map(in_file));
        Ok(value)
    }

    fn events(&mut self, table: &Table, notes: &mut Vec<Notice>) -> Result<(Vec<Event>, Mapping)> {
        let mut chosen: Mapping = self.seen.values().cloned().collect();
        let ignored = self.ignore.iter().filter_map(|name| table.column(name).ok());
        chosen.extend(ignored.map(|column| (column.name.clone(), Destination::Ignored)));
        chosen.insert(table.column("event_id")?.name.clone(), Destination::Id);
        let mut mapping = guess_mapping(table, &self.ontology, chosen, notes);
        // The file of uses holds the answer, and a second copy of it is no fact of the event.
        for (column, destination) in &mut mapping {
            if matches!(destination, Destination::Used | Destination::Referenced) {
                notes.push(Notice::PlansColumnIgnored { column: column.clone() });
                *destination = Destination::Ignored;
            }
        }
        let events = read_events(table, &mapping, &self.ontology, notes)?;
        self.seen.extend(
            mapping
                .iter()
                .map(|(name, destination)| (header_key(name), (name.clone(), destination.clone()))),
        );
        Ok((events, mapping))
    }
}

pub async fn recommend(request: RecommendRequest, context: &Context<'_>) -> Result<RecommendReply> {
    let mut settings = PlanSettings::default();
    apply_settings(
        &mut settings,
        request.settings,
        [("scoring", request.recipe), ("seed", request.seed)],
    )?;
    let mut reader = Reader {
        ontology: request
            .ontology
            .as_ref()
            .map_or_else(|| Ok(Ontology::bundled()), Ontology::from_workbook)?,
        options: ReadOptions {
            sheet: request.sheet.map(String::from),
            answers: request.answers.unwrap_or_default(),
            ..ReadOptions::default()
        },
        ignore: request.ignore.unwrap_or_default(),
        seen: BTreeMap::new(),
        notes: Vec::new(),
    };
    let mut events = reader.with_table(&request.events, |reader, table, notes| {
        check_ids(&table, table.column("event_id")?)?;
        Ok(reader.events(&table, notes)?.0)
    })?;
    // `sheet` is that of the events.
    reader.options.sheet = None;
    let (targets, asked) = reader.with_table(&request.targets, |reader, table, notes| {
        let mut own_notes = Vec::new();
        let read = reader.events(&table, &mut own_notes)?;
        notes.extend(
            own_notes.into_iter().filter(|note| !matches!(note, Notice::OwnProperties { .. })),
        );
        Ok(read)
    })?;
    if let Some(name) = reader
        .ignore
        .iter()
        .find(|name| !events.is_empty() && !reader.seen.contains_key(&header_key(name)))
    {
        let columns = reader.seen.values().map(|(name, _)| name.clone()).collect();
        return Err(
            Problem::NoSuchColumn { column: name.clone(), columns }.in_file(&request.events.name)
        );
    }
    reader.with_table(&request.uses, |_, table, notes| {
        read_uses(&table).map(|uses| add_uses(&mut events, uses, notes))
    })?;

    let named: BTreeSet<&String> =
        events.iter().flat_map(|event| &event.uses).map(|record| &record.plan).collect();
    let plans = templates()
        .iter()
        .filter(|plan| named.is_empty() || named.contains(&plan.id))
        .cloned()
        .collect();
    let has_records = !named.is_empty();
    let events: Vec<Arc<Event>> = events.into_iter().map(Arc::new).collect();
    let recommender = Rc::new(
        Recommender::new(reader.ontology, &events, plans, settings).learn(context, 0.8).await?,
    );
    drop(events);

    let (telling_gaps, unknown) = compare_columns(&recommender, &asked);
    let (shared, top) = (context.share(Rc::clone(&recommender)), request.top.unwrap_or(usize::MAX));
    let mut tasks: Vec<_> = targets
        .chunks(TARGETS_A_TASK)
        .map(|targets| RankEvents {
            recommender: shared,
            targets: targets.to_vec(),
            telling_gaps: telling_gaps.clone(),
            top,
        })
        .collect();
    // A few targets take less time than the recommender does to reach another worker.
    let rankings = match tasks.pop_if(|_| targets.len() <= TARGETS_A_TASK) {
        Some(task) => context.run_here(task)?,
        None => context.map(Stage::Scoring, 0.2, tasks).await?.concat(),
    };

    let alone = rankings.iter().filter(|(_, has_neighbor)| !has_neighbor).count();
    let notes = [
        (!has_records).then_some(Notice::RankedByTags),
        (has_records && alone > 0).then_some(Notice::NoCloseNeighbor { count: alone }),
        (!unknown.is_empty()).then_some(Notice::NotInPastEvents { columns: unknown }),
    ];
    reader.notes.extend(notes.iter().flatten().map(ToString::to_string));
    let recommendations =
        targets.into_iter().zip(rankings).map(|(target, (plans, _))| Recommendation {
            event: target.id,
            plans: plans
                .into_iter()
                .map(|(plan, score)| ScoredPlan { plan: recommender.plans[plan].id.clone(), score })
                .collect(),
        });
    Ok(RecommendReply { recommendations: recommendations.collect(), notes: reader.notes })
}

/// Which gaps in the targets are like those in the records, and which of their columns are unknown.
fn compare_columns(recommender: &Recommender, asked: &Mapping) -> (Vec<bool>, Vec<String>) {
    let catalog = &recommender.catalog;
    let keys: BTreeSet<String> = asked
        .iter()
        .filter_map(|(column, destination)| fact_key(column, destination, &catalog.ontology))
        .collect();
    let has = |wanted: Destination| asked.values().any(|destination| *destination == wanted);
    let telling_gaps = recommender.telling_gaps(|property| {
        let found = &catalog.properties[property];
        keys.contains(&found.id)
            || (property == catalog.place() && has(Destination::Place))
            || (matches!(found.kind, Kind::Text { .. }) && has(Destination::Report))
    });
    (telling_gaps, keys.into_iter().filter(|key| catalog.find(key).is_none()).collect())
}
