//! The page: views, the worker pool, storage and `window.seawall`. It does no maths.
//!
//! One WebAssembly module serves the page and every worker. The scripts in `boot/` call
//! [`start`] in the page, and one of the entry points of [`workers`] in a worker.

// A projection library exports a `main` of its own, and a module can have only one.
#![cfg_attr(not(test), no_main)]

mod browser;
mod capability;
mod hazard;
mod home;
mod language;
mod lessons;
mod manual;
mod map;
mod overview;
mod plans;
mod projects;
mod route;
mod runner;
mod shell;
mod storage;
mod theme;
mod widgets;
mod workbench;
mod workers;

use engine::Problem;
use engine::words::Language;
use js_sys::WebAssembly::Module;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
}

/// Resolves once the stored work is on screen.
#[wasm_bindgen]
pub async fn start(module: Module, worker_url: String, pristine: web_sys::Element) {
    browser::PRISTINE.with(|slot| slot.set(pristine)).ok();
    language::adopt(language::at_start());
    workers::start(module, worker_url);
    let stored = projects::Stored::load().await;
    leptos::mount::mount_to_body(move || shell::app(stored));
}

/// `window.seawall.run`.
#[wasm_bindgen]
pub async fn run_script(request: JsValue) -> Result<JsValue, JsError> {
    let in_english =
        |problem: Problem| JsError::new(&Language::English.during(|| problem.to_string()));
    workers::run_script(request).await.map_err(in_english)
}
