//! Serves the built page to this machine only.

use anyhow::{Result, anyhow};
use std::path::Path;
use tiny_http::{Header, Response, Server};

pub fn serve(page: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("port {port}: {error}. Try `cargo xtask start PORT` with another.")
    })?;
    let html: Header =
        "Content-Type: text/html; charset=utf-8".parse().map_err(|()| anyhow!("bad header"))?;
    println!("Seawall is at http://localhost:{port}/ (Ctrl+C stops it)");
    for request in server.incoming_requests() {
        // A browser that hangs up early is no reason to stop.
        request.respond(Response::from_data(std::fs::read(page)?).with_header(html.clone())).ok();
    }
    Ok(())
}
