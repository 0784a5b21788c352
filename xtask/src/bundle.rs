//! Builds the one self-contained file.

use crate::shell::{root, run};
use crate::toolchain::{Toolchain, WASM_TARGET};
use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use std::io::Write;
use std::path::PathBuf;

const MOST_BYTES: usize = 5_000_000;
/// The best quality, 11, saves a further 13% and takes twenty times as long.
const BROTLI_QUALITY: u32 = 9;
const BROTLI_WINDOW_BITS: u32 = 24;
/// In the order in which they cascade.
const STYLES: [&str; 15] = [
    "tokens",
    "base",
    "controls",
    "data",
    "surfaces",
    "shell",
    "results",
    "capability",
    "hazard",
    "plans",
    "map",
    "projects",
    "overview",
    "lessons",
    "manual",
];

pub fn build(toolchain: &Toolchain) -> Result<PathBuf> {
    run(toolchain.trunk()?.args(["build", "--locked"]).env_remove("NO_COLOR"))?;
    let style =
        STYLES.iter().map(|name| text(&format!("style/{name}.css"))).collect::<Result<String>>()?;
    let (glue, boot, worker) =
        (text("target/trunk/seawall.js")?, text("src/boot/page.js")?, text("src/boot/worker.js")?);
    run(toolchain.cargo().args([
        "build",
        "--locked",
        "--release",
        "--package",
        "unpack",
        "--target",
        WASM_TARGET,
    ]))?;
    let mut unpacker = GzEncoder::new(Vec::new(), Compression::best());
    unpacker.write_all(&std::fs::read(
        root().join(format!("target/{WASM_TARGET}/release/unpack.wasm")),
    )?)?;
    let module = std::fs::read(root().join("target/trunk/seawall_bg.wasm"))?;
    let mut packed =
        brotli::CompressorWriter::new(Vec::new(), 0, BROTLI_QUALITY, BROTLI_WINDOW_BITS);
    packed.write_all(&module)?;

    // Nothing may be fetched, and only the scripts and styles that are in the file may run.
    let policy = format!(
        "default-src 'none'; script-src {} {} 'wasm-unsafe-eval'; worker-src blob:; style-src {}; img-src data:; base-uri 'none'; form-action 'none'",
        hash(&glue),
        hash(&boot),
        hash(&style),
    );
    let scripts = [
        format!(
            r#"<script type="text/plain" id="wasm" data-bytes="{}">{}</script>"#,
            module.len(),
            base85(&packed.into_inner())
        ),
        format!(
            r#"<script type="text/plain" id="unpacker">{}</script>"#,
            BASE64.encode(unpacker.finish()?)
        ),
        format!(r#"<script type="text/plain" id="worker">{worker}</script>"#),
        format!(r#"<script id="glue">{glue}</script>"#),
        format!("<script>{boot}</script>"),
    ];
    let parts = [
        (
            "<!--policy-->",
            format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#),
        ),
        ("<!--style-->", format!("<style>{style}</style>")),
        ("<!--scripts-->", scripts.join("\n")),
    ];
    let mut page = text("target/trunk/index.html")?;
    for (mark, part) in parts {
        ensure!(page.contains(mark), "index.html has lost its {mark}");
        page = page.replacen(mark, &part, 1);
    }
    let path = root().join("dist/seawall.html");
    std::fs::create_dir_all(root().join("dist"))?;
    std::fs::write(&path, &page)?;
    anyhow::ensure!(
        page.len() <= MOST_BYTES,
        "the page has {} bytes, over its limit of {MOST_BYTES}",
        page.len()
    );
    eprintln!("Built {} ({:.1} MB)", path.display(), page.len() as f64 / 1e6);
    Ok(path)
}

/// A browser hashes inline text after it has turned every line ending into a line feed.
fn text(path: &str) -> Result<String> {
    Ok(std::fs::read_to_string(root().join(path))
        .with_context(|| format!("could not read {path}"))?
        .replace("\r\n", "\n"))
}

fn hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64.encode(Sha256::digest(text)))
}

/// Five letters for four bytes, which is 6% less than base 64. The usual alphabets hold `<`, which
/// could end the script element, so this one runs from `(` and skips it. `crates/unpack` reads it.
fn base85(bytes: &[u8]) -> String {
    let letters = |four: &[u8]| {
        let word = four.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
        [4, 3, 2, 1, 0].map(|power| {
            let letter = b'(' + (word / 85_u32.pow(power) % 85) as u8;
            char::from(letter + u8::from(letter >= b'<'))
        })
    };
    bytes.chunks(4).flat_map(letters).collect()
}
