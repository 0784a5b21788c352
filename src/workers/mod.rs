//! Runs jobs off the page's thread. Dropping a job's future cancels it.

mod coordinator;
mod crew;
mod helper;
mod port;

use crew::Crew;
use engine::Result;
use engine::job::{self, Job, Progress};
use engine::words::Language;
use futures::lock::Mutex;
use js_sys::WebAssembly::Module;
use js_sys::{Reflect, Uint8Array};
use port::{Header, bytes_of};
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};

/// Each helper holds its own copy of the data, so memory limits their number.
const MOST_HELPERS: usize = 8;
/// A worker's memory never shrinks, so workers that were given this much are replaced.
const RETIRING_BYTES: u32 = 20_000_000;

#[derive(Clone, Copy)]
pub enum Lane {
    /// One resident worker, which answers at once even while a model trains.
    Quick,
    /// A coordinator, and a helper for each core.
    Heavy,
}

struct Pool {
    module: Module,
    worker_url: String,
    /// By lane. Jobs take turns at a crew, which is out of its place while it works.
    crews: [Mutex<Option<Crew>>; 2],
}

thread_local! {
    static POOL: OnceCell<Rc<Pool>> = const { OnceCell::new() };
}

/// Starts the workers, so that the first job does not wait for them.
pub fn start(module: Module, worker_url: String) {
    let mut pool = Pool { module, worker_url, crews: Default::default() };
    pool.crews = [Lane::Quick, Lane::Heavy].map(|lane| Mutex::new(pool.hire(lane).ok()));
    POOL.with(|slot| slot.set(Rc::new(pool)).ok());
    wasm_bindgen_futures::spawn_local(async { drop(run_quick(job::WarmUp).await) });
}

impl Pool {
    fn hire(&self, lane: Lane) -> Result<Crew> {
        let cores = leptos::prelude::window().navigator().hardware_concurrency() as usize;
        let helpers = match lane {
            Lane::Heavy if cores > 1 => cores.min(MOST_HELPERS),
            _ => 0,
        };
        Crew::new(&self.module, &self.worker_url, helpers)
    }
}

async fn call(
    lane: Lane,
    header: Header,
    payload: JsValue,
    size: u32,
    on_progress: &dyn Fn(Progress),
) -> Result<JsValue> {
    let pool = POOL
        .with(|slot| slot.get().cloned())
        .ok_or_else(|| engine::Problem::internal("no workers"))?;
    let mut place = pool.crews[lane as usize].lock().await;
    let mut crew = place.take().map_or_else(|| pool.hire(lane), Ok)?;
    // If the crew fails or this future is dropped, so is the crew, which ends its workers.
    let answer = crew.call(header, payload, on_progress).await?;
    *place = (size < RETIRING_BYTES).then_some(crew);
    answer
}

pub async fn run<J: Job>(lane: Lane, job: J, on_progress: &dyn Fn(Progress)) -> Result<J::Output> {
    let request = Uint8Array::from(job::encode(&job.into()).as_slice());
    let size = request.length();
    job::decode(&bytes_of(
        call(lane, Header::Job(Language::current()), request.into(), size, on_progress).await?,
    ))?
}

pub async fn run_quick<J: Job>(job: J) -> Result<J::Output> {
    run(Lane::Quick, job, &|_| ()).await
}

/// A script's request crosses as it is, so that the page's thread converts nothing.
pub async fn run_script(request: JsValue) -> Result<JsValue> {
    let bytes = Reflect::get(&request, &"file".into())
        .and_then(|file| Reflect::get(&file, &"bytes".into()));
    let size = bytes
        .ok()
        .and_then(|bytes| bytes.dyn_into::<Uint8Array>().ok())
        .map_or(0, |bytes| bytes.length());
    engine::table::check_size(size.into())?;
    call(Lane::Heavy, Header::Script, request, size, &|_| ()).await
}
