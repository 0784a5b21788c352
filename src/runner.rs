//! One long job at a time, with its progress and a way to cancel it.

use crate::browser::now;
use crate::workers::{self, Lane};
use engine::job::{Curve, Job, Progress, Stage};
use engine::{Problem, Result};
use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;

/// Too little to tell the time left from.
const EARLY_SHARE: f32 = 0.05;

#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub stage: Stage,
    pub done: f32,
    pub seconds_left: Option<f64>,
}

#[derive(Clone, Copy, Default)]
pub struct Runner {
    pub status: RwSignal<Option<Status>>,
    autoencoder_losses: RwSignal<Vec<f32>>,
    classifier_losses: RwSignal<Vec<f32>>,
    /// The encoded pieces of the result that the job has reported.
    pub partials: RwSignal<Vec<Vec<u8>>>,
    /// The running job's number, and its handle.
    running: StoredValue<(u32, Option<AbortHandle>)>,
}

impl Runner {
    pub fn is_running(self) -> bool {
        self.status.read().is_some()
    }

    pub fn losses(self, curve: Curve) -> RwSignal<Vec<f32>> {
        if curve == Curve::Autoencoder { self.autoencoder_losses } else { self.classifier_losses }
    }

    pub fn cancel(self) {
        if let Some(handle) = self.running.write_value().1.take() {
            handle.abort();
        }
    }

    /// Cancels any earlier job, and shows this one as running from the moment of the call.
    pub fn run<J: Job>(self, job: J) -> impl Future<Output = Result<J::Output>> {
        self.cancel();
        let started = now();
        let on_progress = move |progress| match progress {
            Progress::Loss(curve, loss) => self.losses(curve).write().push(loss),
            Progress::Partial(piece) => self.partials.write().push(piece),
            Progress::At(stage, done) => {
                let seconds_left = (done > EARLY_SHARE)
                    .then(|| (now() - started) / 1000.0 * f64::from((1.0 - done) / done));
                self.status.set(Some(Status { stage, done, seconds_left }));
            }
        };
        self.autoencoder_losses.write().clear();
        self.classifier_losses.write().clear();
        self.partials.write().clear();
        on_progress(Progress::At(Stage::Reading, 0.0));
        let (work, handle) =
            abortable(async move { workers::run(Lane::Heavy, job, &on_progress).await });
        let number = self.running.read_value().0 + 1;
        self.running.set_value((number, Some(handle)));
        async move {
            let outcome = work.await.unwrap_or(Err(Problem::Cancelled));
            if self.running.read_value().0 == number {
                self.status.set(None);
            }
            outcome
        }
    }
}
