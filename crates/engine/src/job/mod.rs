//! The one boundary between the page and the work.
//!
//! A [`Job`] is an `async fn` that runs in a coordinating worker. It hands [`Task`]s to an
//! [`Executor`], which is a pool of workers in the page and a plain loop elsewhere.

mod context;
mod registry;
mod store;
mod warm_up;

pub use context::{Context, Curve, Progress, Stage};
pub use registry::{AnyTask, Request};
pub use store::{Shared, SharedId, Store};
pub use warm_up::WarmUp;

use crate::buffer::Buffer;
use crate::{Problem, Result};
use futures::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Job: Into<Request> {
    type Output: Serialize + DeserializeOwned;

    fn run(self, context: &Context) -> impl Future<Output = Result<Self::Output>>;
}

/// A piece of a job. It never starts other tasks, and its result depends only on its own fields.
pub trait Task: Into<AnyTask> {
    type Output: Serialize + DeserializeOwned;

    /// The shared values that [`Self::run`] reads.
    fn needs(&self) -> Vec<SharedId>;
    fn run(self, store: &Store, report: &dyn Fn(Update)) -> Result<Self::Output>;
}

/// News from a running task.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Update {
    /// How much of the task is done, from 0 to 1.
    Done(f32),
    Loss(Curve, f32),
}

/// An encoded [`AnyTask`], and the shared values that must reach a worker before it does.
pub struct Packet {
    pub task: Vec<u8>,
    pub needs: Vec<SharedId>,
}

pub trait Executor {
    /// Runs every task through [`run_task`], and gives the answers in the same order.
    /// `listen` hears each task's updates, with the task's number.
    fn map<'a>(
        &'a self,
        packets: Vec<Packet>,
        store: &'a Store,
        listen: &'a dyn Fn(usize, Update),
    ) -> LocalBoxFuture<'a, Result<Vec<Vec<u8>>>>;
}

/// Runs tasks one after another, where the job itself runs.
pub struct Inline;

impl Executor for Inline {
    fn map<'a>(
        &'a self,
        packets: Vec<Packet>,
        store: &'a Store,
        listen: &'a dyn Fn(usize, Update),
    ) -> LocalBoxFuture<'a, Result<Vec<Vec<u8>>>> {
        let run = |(number, packet): (usize, Packet)| {
            run_task(&packet.task, store, &|update| listen(number, update))
        };
        Box::pin(std::future::ready(Ok(packets.into_iter().enumerate().map(run).collect())))
    }
}

/// Runs an encoded task. The answer is an encoded `Result` of the task's output.
pub fn run_task(task: &[u8], store: &Store, report: &dyn Fn(Update)) -> Vec<u8> {
    let answer = match decode::<AnyTask>(task) {
        Ok(task) => task.run(store, report),
        Err(problem) => encode(&Result::<()>::Err(problem)),
    };
    report(Update::Done(1.0));
    answer
}

/// Runs an encoded request. The answer is an encoded `Result` of the job's output.
pub async fn run_request(request: Vec<u8>, context: &Context<'_>) -> Vec<u8> {
    let decoded = decode::<Request>(&request);
    drop(request);
    match decoded {
        Ok(request) => request.run(context).await,
        Err(problem) => encode(&Result::<()>::Err(problem)),
    }
}

/// Runs a job to its end on this thread, by the same path as the page does.
pub fn run_here<J: Job>(job: J) -> Result<J::Output> {
    let context = Context::new(&Inline, &|_| ());
    decode(&futures::executor::block_on(run_request(encode(&job.into()), &context)))?
}

/// The form in which values cross between workers. It is never stored: see [`crate::stored`].
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and then decoding reports it.
    postcard::to_io(value, Buffer::default()).unwrap_or_default().0
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(Problem::internal)
}
