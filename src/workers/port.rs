//! Messages between the page and its workers: a typed header and a payload.

use crate::browser::js_problem;
use engine::job::{self, Progress, SharedId, Update};
use engine::words::Language;
use engine::{Problem, Result};
use futures::StreamExt;
use futures::channel::mpsc;
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, MessagePort};

#[derive(Serialize, Deserialize)]
pub enum Header {
    // From the page to the coordinator.
    Job(Language),
    Script,
    // From the coordinator to the page.
    Progress(Progress),
    Refusal(Problem),
    // From the coordinator to a helper.
    Share(SharedId),
    Task(Language),
    Forget(SharedId),
    // From a helper to the coordinator.
    Update(Update),
    /// Ends a job, a script or a task.
    Answer,
}

pub struct Port {
    pub sender: Sender,
    inbox: mpsc::UnboundedReceiver<Array>,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

#[derive(Clone)]
pub struct Sender(MessagePort);

impl Port {
    pub fn new(port: MessagePort) -> Self {
        let (post, inbox) = mpsc::unbounded();
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            drop(post.unbounded_send(event.data().unchecked_into()))
        });
        port.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        Self { sender: Sender(port), inbox, _listener: listener }
    }

    pub async fn receive(&mut self) -> Result<(Header, JsValue)> {
        let message =
            self.inbox.next().await.ok_or_else(|| Problem::internal("the port closed"))?;
        Ok((job::decode(&bytes_of(message.get(0)))?, message.get(1)))
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.sender.0.set_onmessage(None);
        self.sender.0.close();
    }
}

impl Sender {
    /// A payload of bytes moves to the other side without being copied.
    pub fn send(&self, header: &Header, payload: &JsValue) -> Result<()> {
        let message = Array::of2(&Uint8Array::from(job::encode(header).as_slice()), payload);
        let moved: Array =
            payload.dyn_ref::<Uint8Array>().map(Uint8Array::buffer).into_iter().collect();
        self.0.post_message_with_transferable(&message, &moved).map_err(js_problem)
    }

    pub fn send_bytes(&self, header: &Header, bytes: &[u8]) -> Result<()> {
        self.send(header, &Uint8Array::from(bytes))
    }

    /// For news whose loss does no harm.
    pub fn tell(&self, header: &Header) {
        self.send(header, &JsValue::NULL).ok();
    }
}

pub fn bytes_of(payload: JsValue) -> Vec<u8> {
    payload.unchecked_into::<Uint8Array>().to_vec()
}

/// Runs a worker's loop. If it ends in a problem, that is thrown as a panic is, and the page
/// replaces the worker.
pub fn serve(work: impl Future<Output = Result<()>> + 'static) {
    wasm_bindgen_futures::spawn_local(async {
        if let Err(problem) = work.await {
            wasm_bindgen::throw_str(&format!("{problem:?}"));
        }
    });
}
