//! What a running job can do: share values, run tasks and report progress.

use super::{Executor, Inline, Packet, Shared, Store, Task, Update, decode, encode};
use crate::{Problem, Result};
use futures::FutureExt;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The smallest advance that is worth a message.
const PROGRESS_STEP: f32 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Reading,
    Filling,
    Encoding,
    Resampling,
    Training,
    Checking,
    Fitting,
    Explaining,
    Scoring,
}

/// A loss curve that the page draws as it grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Curve {
    Autoencoder,
    Classifier,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    /// The present stage, and how much of the whole job is done.
    At(Stage, f32),
    /// The next epoch's loss.
    Loss(Curve, f32),
    /// An encoded piece of the result, which the job documents.
    Partial(Vec<u8>),
}

pub struct Context<'a> {
    executor: &'a dyn Executor,
    report: &'a dyn Fn(Progress),
    store: Store,
    done: Cell<f32>,
}

impl<'a> Context<'a> {
    pub fn new(executor: &'a dyn Executor, report: &'a dyn Fn(Progress)) -> Self {
        Self { executor, report, store: Store::default(), done: Cell::new(0.0) }
    }

    pub fn share<T: Serialize + 'static>(&self, value: impl Into<Rc<T>>) -> Shared<T> {
        self.store.share(value.into())
    }

    /// Frees a shared value, here at once and in each helper before its next task.
    pub fn forget<T>(&self, shared: Shared<T>) {
        self.store.forget(shared.id);
    }

    pub fn show_partial(&self, piece: &impl Serialize) {
        (self.report)(Progress::Partial(encode(piece)));
    }

    /// Counts a share of the progress as done, for work that will not be run.
    pub fn skip(&self, share: f32) {
        self.done.set(self.done.get() + share);
    }

    /// The share of the progress that no step has taken yet.
    pub fn remaining(&self) -> f32 {
        1.0 - self.done.get()
    }

    /// Lets a task use a step that is written for jobs. The step's own tasks run in line.
    pub fn within_task<T>(step: impl AsyncFnOnce(&Context) -> Result<T>) -> Result<T> {
        step(&Context::new(&Inline, &|_| ()))
            .now_or_never()
            .unwrap_or_else(|| Err(Problem::internal("a task waited")))
    }

    /// Runs a task where the job is, which spares its shared values the way to a helper.
    pub fn run_here<T: Task>(&self, task: T) -> Result<T::Output> {
        task.run(&self.store, &|_| ())
    }

    /// Runs `tasks` as the next `share` of the job's progress, and gives their outputs in order.
    pub async fn map<T: Task>(
        &self,
        stage: Stage,
        share: f32,
        tasks: Vec<T>,
    ) -> Result<Vec<T::Output>> {
        let start = self.done.replace(self.done.get() + share);
        (self.report)(Progress::At(stage, start));
        let parts = RefCell::new(vec![0.0; tasks.len()]);
        let reported = Cell::new(start);
        let listen = |number: usize, update: Update| match update {
            Update::Loss(curve, loss) => (self.report)(Progress::Loss(curve, loss)),
            Update::Done(part) => {
                let mut parts = parts.borrow_mut();
                parts[number] = part;
                let done = start + share * parts.iter().sum::<f32>() / parts.len() as f32;
                if done >= reported.get() + PROGRESS_STEP {
                    reported.set(done);
                    (self.report)(Progress::At(stage, done));
                }
            }
        };
        let packets = tasks
            .into_iter()
            .map(|task| Packet { needs: task.needs(), task: encode(&task.into()) })
            .collect();
        let answers = self.executor.map(packets, &self.store, &listen).await?;
        answers.into_iter().map(|answer| decode::<Result<T::Output>>(&answer)?).collect()
    }

    /// Like [`Self::map`], for several lists of tasks that should keep the workers busy together.
    pub async fn map_groups<T: Task>(
        &self,
        stage: Stage,
        share: f32,
        groups: Vec<Vec<T>>,
    ) -> Result<Vec<Vec<T::Output>>> {
        let sizes: Vec<usize> = groups.iter().map(Vec::len).collect();
        let mut outputs =
            self.map(stage, share, groups.into_iter().flatten().collect()).await?.into_iter();
        Ok(sizes.into_iter().map(|size| outputs.by_ref().take(size).collect()).collect())
    }
}
