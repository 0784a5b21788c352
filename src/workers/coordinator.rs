//! The worker that runs jobs, and hands their tasks to the helpers.

use super::port::{Header, Port, bytes_of, serve};
use engine::job::{Context, Executor, Inline, Packet, SharedId, Store, Update, run_request};
use engine::script::ScriptRequest;
use engine::words::Language;
use engine::{Problem, Result};
use futures::future::{LocalBoxFuture, try_join_all};
use futures::lock::Mutex;
use serde::Serialize;
use std::cell::RefCell;
use std::collections::BTreeSet;
use wasm_bindgen::prelude::*;
use web_sys::MessagePort;

#[wasm_bindgen]
pub fn coordinate(page: MessagePort, helpers: Vec<MessagePort>) {
    let mut page = Port::new(page);
    let helpers = Helpers(
        helpers
            .into_iter()
            .map(|port| Mutex::new(Helper { port: Port::new(port), holds: BTreeSet::new() }))
            .collect(),
    );
    serve(async move {
        loop {
            let (header, payload) = page.receive().await?;
            let report = |progress| page.sender.tell(&Header::Progress(progress));
            let context =
                Context::new(if helpers.0.is_empty() { &Inline } else { &helpers }, &report);
            // A script gets the same words whoever runs it.
            if let Header::Job(language) = header { language } else { Language::English }.set();
            match header {
                Header::Script => match run_script(payload, &context).await {
                    Ok(reply) => page.sender.send(&Header::Answer, &reply)?,
                    Err(problem) => page.sender.send(&Header::Refusal(problem), &JsValue::NULL)?,
                },
                _ => page
                    .sender
                    .send_bytes(&Header::Answer, &run_request(bytes_of(payload), &context).await)?,
            }
            for helper in &helpers.0 {
                helper.lock().await.forget_unless(|_| false);
            }
        }
    });
}

async fn run_script(request: JsValue, context: &Context<'_>) -> Result<JsValue> {
    let bad_request = |error: serde_wasm_bindgen::Error| Problem::BadRequest {
        detail: error.to_string().trim_start_matches("Error: ").to_owned(),
    };
    let request: ScriptRequest = serde_wasm_bindgen::from_value(request).map_err(bad_request)?;
    request
        .run(context)
        .await?
        .serialize(
            &serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false),
        )
        .map_err(Problem::internal)
}

struct Helper {
    port: Port,
    /// The shared values that it has been sent during this job.
    holds: BTreeSet<SharedId>,
}

impl Helper {
    fn forget_unless(&mut self, is_needed: impl Fn(SharedId) -> bool) {
        self.holds
            .extract_if(.., |&id| !is_needed(id))
            .for_each(|id| self.port.sender.tell(&Header::Forget(id)));
    }

    async fn run(
        &mut self,
        packet: Packet,
        store: &Store,
        listen: impl Fn(Update),
    ) -> Result<Vec<u8>> {
        self.forget_unless(|id| store.has(id));
        for id in packet.needs.into_iter().filter(|&id| self.holds.insert(id)) {
            self.port.sender.send_bytes(&Header::Share(id), &store.send(id))?;
        }
        self.port.sender.send_bytes(&Header::Task(Language::current()), &packet.task)?;
        loop {
            match self.port.receive().await? {
                (Header::Update(update), _) => listen(update),
                (_, answer) => return Ok(bytes_of(answer)),
            }
        }
    }
}

struct Helpers(Vec<Mutex<Helper>>);

impl Executor for Helpers {
    fn map<'a>(
        &'a self,
        packets: Vec<Packet>,
        store: &'a Store,
        listen: &'a dyn Fn(usize, Update),
    ) -> LocalBoxFuture<'a, Result<Vec<Vec<u8>>>> {
        Box::pin(async move {
            let answers = RefCell::new(vec![Vec::new(); packets.len()]);
            let queue = RefCell::new(packets.into_iter().enumerate());
            let next = || queue.borrow_mut().next();
            let work = async |helper: &Mutex<Helper>| -> Result<()> {
                let mut helper = helper.lock().await;
                while let Some((number, packet)) = next() {
                    let answer = helper.run(packet, store, |update| listen(number, update)).await?;
                    answers.borrow_mut()[number] = answer;
                }
                Ok(())
            };
            try_join_all(self.0.iter().map(work)).await?;
            Ok(answers.take())
        })
    }
}
