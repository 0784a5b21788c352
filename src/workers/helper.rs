//! A worker that runs one task at a time.

use super::port::{Header, Port, bytes_of, serve};
use engine::job::{Store, run_task};
use wasm_bindgen::prelude::*;
use web_sys::MessagePort;

#[wasm_bindgen]
pub fn help(coordinator: MessagePort) {
    let mut port = Port::new(coordinator);
    serve(async move {
        let store = Store::default();
        loop {
            match port.receive().await? {
                (Header::Share(id), value) => store.receive(id, bytes_of(value)),
                (Header::Forget(id), _) => store.forget(id),
                (header, task) => {
                    if let Header::Task(language) = header {
                        language.set();
                    }
                    let answer = run_task(&bytes_of(task), &store, &|update| {
                        port.sender.tell(&Header::Update(update))
                    });
                    port.sender.send_bytes(&Header::Answer, &answer)?;
                }
            }
        }
    });
}
