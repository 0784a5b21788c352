//! A coordinator and its helpers, as the page sees them.

use super::port::{Header, Port};
use crate::browser::js_problem;
use engine::job::Progress;
use engine::{Problem, Result};
use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::{Either, select};
use js_sys::Array;
use js_sys::WebAssembly::Module;
use std::pin::pin;
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Event, MessageChannel, Worker};

pub struct Crew {
    workers: Vec<Worker>,
    coordinator: Port,
    crashes: mpsc::UnboundedReceiver<String>,
    on_crash: Closure<dyn Fn(Event)>,
}

impl Crew {
    /// The page starts every worker itself and joins them by ports, so it can also end them all.
    pub fn new(module: &Module, url: &str, helpers: usize) -> Result<Self> {
        let (report_crash, crashes) = mpsc::unbounded();
        let on_crash = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            report_crash
                .unbounded_send(event.dyn_ref().map(ErrorEvent::message).unwrap_or_default())
                .ok();
        });
        let channel = MessageChannel::new().map_err(js_problem)?;
        let mut crew = Self {
            workers: Vec::new(),
            coordinator: Port::new(channel.port1()),
            crashes,
            on_crash,
        };
        let coordinator_ports = Array::of1(&channel.port2());
        for _ in 0..helpers {
            let channel = MessageChannel::new().map_err(js_problem)?;
            coordinator_ports.push(&channel.port1());
            crew.start_worker(module, url, false, &Array::of1(&channel.port2()))?;
        }
        crew.start_worker(module, url, true, &coordinator_ports)?;
        Ok(crew)
    }

    fn start_worker(
        &mut self,
        module: &Module,
        url: &str,
        coordinates: bool,
        ports: &Array,
    ) -> Result<()> {
        let worker = Worker::new(url).map_err(js_problem)?;
        worker.set_onerror(Some(self.on_crash.as_ref().unchecked_ref()));
        self.workers.push(worker.clone());
        worker
            .post_message_with_transfer(&Array::of2(module, &coordinates.into()), ports)
            .map_err(js_problem)
    }

    /// The outer error means that the crew is ruined, and the inner one is the job's own refusal.
    pub async fn call(
        &mut self,
        header: Header,
        payload: JsValue,
        on_progress: &dyn Fn(Progress),
    ) -> Result<Result<JsValue>> {
        if let Err(Problem::WorkerFailed { detail }) =
            self.coordinator.sender.send(&header, &payload)
        {
            return Ok(Err(Problem::BadRequest { detail }));
        }
        loop {
            match select(pin!(self.coordinator.receive()), self.crashes.next()).await {
                Either::Right((crash, _)) => {
                    return Err(Problem::internal(crash.unwrap_or_default()));
                }
                Either::Left((message, _)) => match message? {
                    (Header::Progress(progress), _) => on_progress(progress),
                    (Header::Refusal(problem), _) => return Ok(Err(problem)),
                    (_, answer) => return Ok(Ok(answer)),
                },
            }
        }
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        for worker in &self.workers {
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
