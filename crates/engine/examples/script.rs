//! Runs one `window.seawall` request without a browser, and prints the reply as JSON.
//!
//! The request is the only argument, as JSON, with a file's path in place of the file:
//! `cargo run --example script -- '{"job": "read-table", "file": "towns.csv"}'`

use engine::job::{Context, Inline};
use engine::script::ScriptRequest;
use serde_json::{Value, json};
use std::error::Error;
use std::process::ExitCode;

fn main() -> ExitCode {
    match run() {
        Ok(reply) => {
            println!("{reply}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<String, Box<dyn Error>> {
    let mut request: Value =
        serde_json::from_str(&std::env::args().nth(1).ok_or("give the request as JSON")?)?;
    let read = |path: &mut Value| {
        let Some(name) = path.as_str() else { return Ok(()) };
        std::fs::read(name).map(|bytes| *path = json!({ "name": path, "bytes": bytes }))
    };
    for key in ["file", "score", "events", "uses", "targets", "ontology", "inventory", "layers"] {
        match request.get_mut(key) {
            Some(Value::Array(paths)) => paths.iter_mut().try_for_each(read)?,
            path => path.into_iter().try_for_each(read)?,
        }
    }
    let request: ScriptRequest = serde_json::from_value(request)?;
    let reply = futures::executor::block_on(request.run(&Context::new(&Inline, &|_| ())))?;
    Ok(serde_json::to_string(&reply)?)
}
