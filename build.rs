//! Turns the manual in `docs/` into HTML, which `src/manual.rs` shows.

use pulldown_cmark::{Event, Options, Parser, Tag, html};
use std::path::Path;

/// The pages in their order. Those that `docs/zh-CN` lacks are shown in English.
const PAGES: [&str; 14] = [
    "capability",
    "weighted-index",
    "hazards",
    "maps",
    "plans",
    "overview",
    "files",
    "projects",
    "teaching",
    "capability-method",
    "hazard-method",
    "plan-method",
    "scripting",
    "measurements",
];

/// The title, and the whole page as HTML.
fn render(markdown: &str) -> (&str, String) {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|mut event| {
        if let Event::Start(Tag::Link { dest_url, .. }) = &mut event {
            let file = dest_url.split(".md").next().and_then(|path| path.rsplit('/').next());
            let page = PAGES.iter().find(|page| Some(**page) == file);
            *dest_url = format!("#/manual/{}", page.unwrap_or(&PAGES[0])).into();
        }
        event
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    // The page's policy forbids `style`, and a table that scrolls must take the focus.
    let text = text
        .replace(r#" style="text-align: right""#, r#" class="number""#)
        .replace("<table>", r#"<div class="table-scroll" tabindex="0"><table>"#)
        .replace("</table>", "</table></div>")
        .replace("<pre>", r#"<pre tabindex="0">"#);
    (markdown.lines().next().unwrap_or_default().trim_start_matches("# "), text)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=docs");
    let mut code = String::from("&[");
    for page in PAGES {
        let english = std::fs::read_to_string(format!("docs/{page}.md"))?;
        let chinese = std::fs::read_to_string(format!("docs/zh-CN/{page}.md")).ok();
        let (english, chinese) = (render(&english), chinese.as_deref().map(render));
        code +=
            &format!("ManualPage {{ key: {page:?}, english: {english:?}, chinese: {chinese:?} }},");
    }
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("manual.rs"), code + "]")?)
}
