//! Installs the browsers, the Node packages that drive them, and GDAL, which reads the maps that they save.

use crate::shell::{command, install_once, install_system_packages, is_installed, root, run};
use anyhow::Result;

pub fn install() -> Result<()> {
    install_node_packages()?;
    install_gdal()?;
    // The driver knows every name and setting by which a browser can be found.
    let is_missing = |browser: &str| {
        !command("node")
            .args(["tests/support/find-browser.mjs", browser])
            .status()
            .is_ok_and(|status| status.success())
    };
    let missing: Vec<&str> = [("chromium", "chromium"), ("firefox", "firefox-esr")]
        .into_iter()
        .filter(|(browser, _)| is_missing(browser))
        .map(|(_, package)| package)
        .collect();
    if missing.is_empty() { Ok(()) } else { install_system_packages(&missing) }
}

pub fn install_node_packages() -> Result<()> {
    if !is_installed("npm") {
        install_system_packages(&["nodejs", "npm"])?;
    }
    let lock = std::fs::read_to_string(root().join("package-lock.json"))?;
    install_once(&root().join("node_modules/.installed"), &lock, || {
        run(command("npm").args(["ci", "--no-audit", "--no-fund"]))
    })
}

pub fn install_gdal() -> Result<()> {
    if is_installed("gdalinfo") { Ok(()) } else { install_system_packages(&["gdal-bin"]) }
}
