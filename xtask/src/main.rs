//! `cargo xtask`: every command installs what it needs, into a cache outside the checkout.

mod browsers;
mod bundle;
mod python;
mod serve;
mod shell;
mod toolchain;

use anyhow::{Result, bail};
use python::Python;
use shell::{command, root, run};
use toolchain::{Toolchain, WASM_TARGET};

const USAGE: &str = "Usage: cargo xtask <command>

  start [PORT]   build dist/seawall.html and serve it on localhost
  build          only build it
  test           run all tests, natively and in Chromium and Firefox
  lint           check formatting, lints and types in every language
  eval FOLDER    measure accuracy on the real tables in FOLDER, beside the peers
  eval FOLDER methods
                 compare every sampler and classifier with its reference library
  bench [SEED] [WORDS]
                 measure speed in the browser beside the peers, for rows that match WORDS
  fixtures       write the reference libraries' values for the tests again";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["start", port @ ..] if port.len() < 2 => serve::serve(
            &bundle::build(&Toolchain::find()?)?,
            port.first().map_or(Ok(8080), |port| port.parse())?,
        ),
        ["build"] => bundle::build(&Toolchain::find()?).map(drop),
        ["test"] => test(&Toolchain::find()?),
        ["lint"] => lint(&Toolchain::find()?),
        ["eval", folder] => {
            let (toolchain, scripts) = (
                Toolchain::find()?,
                ["capability_accuracy", "hazard_accuracy", "map_accuracy", "plan_accuracy"],
            );
            evaluate(&toolchain, folder, &scripts, &["peers"])?;
            bundle::build(&toolchain)?;
            browsers::install()?;
            run(command("npm")
                .args(["run", "--silent", "test:real-data"])
                .env("SEAWALL_DATA", std::path::absolute(folder)?))
        }
        ["eval", folder, "methods"] => {
            evaluate(&Toolchain::find()?, folder, &["hazard_methods"], &["peers", "torch"])
        }
        ["bench", options @ ..] => bench(&Toolchain::find()?, options),
        ["fixtures"] => {
            browsers::install_gdal()?;
            let python = Python::with(&["peers", "torch"])?;
            ["bench/reference_values.py", "bench/gdal_fixtures.py"]
                .into_iter()
                .try_for_each(|script| run(python.command().arg(script)))
        }
        _ => bail!(USAGE),
    }
}

fn test(toolchain: &Toolchain) -> Result<()> {
    let packages = ["learn", "cells", "engine"].into_iter().flat_map(|name| ["--package", name]);
    run(toolchain.cargo().args(["test", "--locked"]).args(packages))?;
    bundle::build(toolchain)?;
    browsers::install()?;
    run(command("npm").args(["test", "--silent"]))
}

fn lint(toolchain: &Toolchain) -> Result<()> {
    run(toolchain.cargo().args(["fmt", "--all", "--check"]))?;
    let denied = ["--", "--deny", "warnings"];
    run(toolchain
        .cargo()
        .args(["clippy", "--locked", "--workspace", "--all-targets"])
        .args(denied))?;
    run(toolchain.cargo().args(["clippy", "--locked", "--target", WASM_TARGET]).args(denied))?;
    browsers::install_node_packages()?;
    run(command("npm").args(["run", "--silent", "lint"]))?;
    let python = Python::with(&["lint"])?;
    [&["ruff", "check"][..], &["ruff", "format", "--check", "bench"], &["mypy"]]
        .into_iter()
        .try_for_each(|tool| run(python.command().arg("-m").args(tool)))
}

fn evaluate(
    toolchain: &Toolchain,
    folder: &str,
    scripts: &[&str],
    packages: &[&str],
) -> Result<()> {
    let data = std::path::absolute(folder)?;
    if !data.join("capability").is_dir() {
        bail!("{} has no `capability` folder of real tables", data.display());
    }
    run(toolchain.cargo().args([
        "build",
        "--locked",
        "--release",
        "--package",
        "engine",
        "--example",
        "script",
    ]))?;
    let (python, runner) = (Python::with(packages)?, root().join("target/release/examples/script"));
    scripts.iter().try_for_each(|script| {
        run(python.command().arg(format!("bench/{script}.py")).arg(&runner).arg(&data))
    })
}

fn bench(toolchain: &Toolchain, options: &[&str]) -> Result<()> {
    bundle::build(toolchain)?;
    browsers::install()?;
    run(Python::with(&["peers", "torch", "speed"])?.command().arg("bench/speed.py").args(options))
}
