//! Running programs, and the places they work in.

use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new("."))
}

/// Where tools are installed. It lies outside the checkout, so that a fresh clone reuses them.
pub fn cache() -> Result<PathBuf> {
    let base = std::env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cache")));
    Ok(base.context("there is no home folder to install tools in")?.join("seawall"))
}

pub fn is_installed(program: &str) -> bool {
    which::which(program).is_ok()
}

/// A command that runs in the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    // Resolved here, because on Windows `Command` does not find scripts such as npm.cmd.
    let mut command =
        Command::new(which::which(&program).unwrap_or_else(|_| program.as_ref().into()));
    command.current_dir(root());
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args())
        .map(OsStr::to_string_lossy)
        .collect::<Vec<_>>()
        .join(" ");
    eprintln!("$ {words}");
    let status = command.status().with_context(|| format!("could not start `{words}`"))?;
    ensure!(status.success(), "`{words}` failed: {status}");
    Ok(())
}

/// What a command prints, or nothing if it fails.
pub fn output(command: &mut Command) -> String {
    let output = command.output().ok().filter(|output| output.status.success());
    output
        .map(|output| String::from_utf8_lossy(&output.stdout).trim().to_owned())
        .unwrap_or_default()
}

/// Runs `install` unless `marker` records that it already succeeded for the same `wanted` text.
pub fn install_once(
    marker: &Path,
    wanted: &str,
    install: impl FnOnce() -> Result<()>,
) -> Result<()> {
    if std::fs::read_to_string(marker).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    install()?;
    Ok(std::fs::write(marker, wanted)?)
}

/// Installs Debian packages, on a system that has `apt-get`.
pub fn install_system_packages(packages: &[&str]) -> Result<()> {
    ensure!(
        is_installed("apt-get"),
        "please install {} and run this again",
        packages.join(" and ")
    );
    let apt = || {
        let mut apt =
            if output(command("id").arg("-u")) == "0" { command("env") } else { command("sudo") };
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]);
        apt
    };
    run(apt().args(["update", "-qq"]))?;
    run(apt().args(["install", "-qq", "--yes"]).args(packages))
}
