//! Runs a sampler with its neighbour searches spread over the workers.

use crate::job::{Context, Shared, SharedId, Stage, Store, Task, Update};
use crate::settings::choice_label;
use crate::{Notice, Problem, Result};
use learn::Examples;
use learn::neighbors::{Found, NeighborIndex, Wanted};
use learn::preprocess::ColumnKind;
use learn::resample::{Local, Refusal, Remark, Resampled, SamplerSettings, Search, SearchFuture};
use ndarray::{Array2, Axis};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

/// Differences in one task. A smaller search is over before it could be sent.
const TASK_WORK: u64 = 200_000_000;
const MOST_TASKS: u64 = 32;

/// The resampled rows, and notes on how the sampler had to adapt.
pub async fn resample(
    context: &Context<'_>,
    settings: SamplerSettings,
    examples: Examples<'_>,
    kinds: &[ColumnKind],
    class_names: &[String],
    seed: u64,
) -> Result<(Resampled, Vec<Notice>)> {
    let search = Spread { context, failure: RefCell::new(None) };
    let name = |class: u8| class_names[usize::from(class)].clone();
    let sampler = choice_label(Some(settings.sampler));
    let resampled =
        settings.resample(examples, kinds, seed, &search).await.map_err(
            |refusal| match refusal {
                Refusal::LoneRow { class } => Problem::LoneRow { sampler, class: name(class) },
                Refusal::WouldDelete { class } => {
                    Problem::WouldDeleteClass { sampler, class: name(class) }
                }
                Refusal::Interrupted => search.failure.take().unwrap_or(Problem::Cancelled),
            },
        )?;
    let notes = resampled.remarks.iter().map(|remark| match *remark {
        Remark::FewerNeighbors { class, neighbors } => {
            Notice::FewerNeighbors { class: name(class), neighbors }
        }
        Remark::NoBorder { class } => Notice::NoBorder { class: name(class) },
    });
    let notes = notes.collect();
    Ok((resampled, notes))
}

struct Spread<'a> {
    context: &'a Context<'a>,
    failure: RefCell<Option<Problem>>,
}

impl Search for Spread<'_> {
    fn find(
        &self,
        reference: Array2<f32>,
        queries: Array2<f32>,
        own_rows: Vec<u32>,
        wanted: Wanted,
    ) -> SearchFuture<'_> {
        let tasks =
            (reference.len() as u64 * queries.nrows() as u64 / TASK_WORK).min(MOST_TASKS) as usize;
        if tasks < 2 {
            return Local.find(reference, queries, own_rows, wanted);
        }
        let (reference, rows) = (self.context.share(reference), queries.nrows().div_ceil(tasks));
        let mut own_rows = own_rows.chunks(rows);
        let task = |queries: ndarray::ArrayView2<f32>| FindNeighbors {
            reference,
            queries: queries.to_owned(),
            own_rows: own_rows.next().unwrap_or_default().to_vec(),
            wanted,
        };
        let tasks: Vec<FindNeighbors> = queries.axis_chunks_iter(Axis(0), rows).map(task).collect();
        Box::pin(async move {
            let found = self.context.map(Stage::Resampling, 0.0, tasks).await;
            self.context.forget(reference);
            Some(
                found
                    .map_err(|problem| self.failure.replace(Some(problem)))
                    .ok()?
                    .into_iter()
                    .flatten()
                    .collect(),
            )
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindNeighbors {
    reference: Shared<Array2<f32>>,
    #[serde(with = "learn::as_bytes")]
    queries: Array2<f32>,
    own_rows: Vec<u32>,
    wanted: Wanted,
}

impl Task for FindNeighbors {
    type Output = Vec<Found>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.reference.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Vec<Found>> {
        Ok(NeighborIndex::new(store.get(self.reference)?.view()).find(
            self.queries.view(),
            &self.own_rows,
            self.wanted,
        ))
    }
}
