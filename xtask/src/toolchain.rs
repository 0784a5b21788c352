//! Finds or installs a Rust that can build for WebAssembly, and the tools that make the page.

use crate::shell::{cache, command, install_once, is_installed, output, root, run};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";

/// Folders of programs that come before the user's own PATH.
pub struct Toolchain(Vec<PathBuf>);

impl Toolchain {
    /// Prefers the installed Rust, then conda-forge's, then a target added by rustup.
    pub fn find() -> Result<Self> {
        let libraries =
            output(command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
        if Path::new(&libraries).is_dir() {
            return Ok(Self(Vec::new()));
        }
        if !is_installed("micromamba") {
            run(command("rustup").args(["target", "add", WASM_TARGET]))?;
            return Ok(Self(Vec::new()));
        }
        let prefix = cache()?.join(format!("rust-{CONDA_RUST}"));
        let packages = [
            format!("rust={CONDA_RUST}"),
            format!("rust-std-{WASM_TARGET}={CONDA_RUST}"),
            format!("trunk={TRUNK}"),
        ];
        install_once(&prefix.join("installed"), &packages.join(" "), || {
            run(command("micromamba")
                .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(&prefix)
                .args(&packages))
        })?;
        Ok(Self(vec![prefix.join("bin")]))
    }

    pub fn cargo(&self) -> Command {
        self.command("cargo")
    }

    /// Trunk, with the wasm-bindgen that matches the locked crate on its PATH.
    pub fn trunk(&self) -> Result<Command> {
        let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
        let after_name =
            lock.split_once("name = \"wasm-bindgen\"").context("Cargo.lock has no wasm-bindgen")?.1;
        let version =
            after_name.split('"').nth(1).context("Cargo.lock gives wasm-bindgen no version")?;
        let tools = Self(self.0.clone())
            .with_tool("wasm-bindgen-cli", "wasm-bindgen", version)?
            .with_tool("trunk", "trunk", TRUNK)?;
        Ok(tools.command("trunk"))
    }

    fn with_tool(mut self, package: &str, program: &str, version: &str) -> Result<Self> {
        let folder = cache()?.join(format!("{program}-{version}"));
        self.0.insert(0, folder.join("bin"));
        if !output(self.command(program).arg("--version")).ends_with(version) {
            // These tools run for a second or two, so a quick build beats a fast program.
            let mut install = self.cargo();
            install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1").args([
                "install",
                "--locked",
                package,
                "--version",
                version,
                "--bin",
                program,
                "--root",
            ]);
            run(install.arg(&folder))?;
        }
        Ok(self)
    }

    fn command(&self, program: &str) -> Command {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let path =
            std::env::join_paths(self.0.iter().cloned().chain(std::env::split_paths(&inherited)))
                .unwrap_or(inherited);
        let mut command = command(
            which::which_in(program, Some(&path), root()).unwrap_or_else(|_| program.into()),
        );
        // The cargo that started this program names itself here, and may be another version.
        command.env("PATH", path).env_remove("CARGO");
        command
    }
}
