//! A private Python environment for the peers and the linters.

use crate::shell::{cache, command, install_once, install_system_packages, output, root, run};
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;

pub struct Python(PathBuf);

impl Python {
    /// Has the packages of each `bench/requirements-<name>.txt`.
    pub fn with(names: &[&str]) -> Result<Self> {
        let python = Self(cache()?.join("python"));
        install_once(&python.0.join("created"), "", || {
            if output(command("python3").args(["-m", "ensurepip", "--version"])).is_empty() {
                install_system_packages(&["python3", "python3-venv"])?;
            }
            run(command("python3").args(["-m", "venv"]).arg(&python.0))
        })?;
        for name in names {
            let list = root().join(format!("bench/requirements-{name}.txt"));
            let install = || {
                run(python
                    .command()
                    .args(["-m", "pip", "install", "--quiet", "--requirement"])
                    .arg(&list))
            };
            install_once(
                &python.0.join(format!("installed-{name}")),
                &std::fs::read_to_string(&list)?,
                install,
            )?;
        }
        Ok(python)
    }

    pub fn program(&self) -> PathBuf {
        self.0.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
    }

    pub fn command(&self) -> Command {
        command(self.program())
    }
}
