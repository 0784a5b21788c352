//! Word files (ECMA-376), as far as a plan needs them: headings, paragraphs, lists and tables.

use super::outline::Line;
use crate::archive::{Archive, pack};
use crate::plans::library::{Plan, paragraphs};
use crate::{Problem, Result};
use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use std::collections::BTreeMap;

const MOST_MEGABYTES: u64 = 50;
/// The outline level of ordinary text.
const BODY_LEVEL: u8 = 9;

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes().flatten();
    attributes
        .find(|found| found.key.local_name().as_ref() == name)
        .map(|found| found.value.into_owned())
}

/// Calls `visit` for each event, with the local names of the elements that are open around it.
fn walk(xml: &[u8], mut visit: impl FnMut(&[String], &Event)) -> Result<()> {
    const DEEPEST: usize = 200;
    let text = encoding_rs::UTF_8.decode(xml).0;
    let mut reader = Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let mut path = Vec::new();
    loop {
        let event = reader.read_event().map_err(|_| Problem::NotADocument)?;
        match &event {
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Start(element) if path.len() < DEEPEST => {
                path.push(element.local_name().as_ref().to_owned())
            }
            Event::Eof | Event::Start(_) => return Err(Problem::NotADocument),
            _ => (),
        }
        visit(&path, &event);
        if matches!(event, Event::End(_)) {
            path.pop();
        }
    }
}

/// What a paragraph or its style says of it.
#[derive(Clone, Default)]
struct Style {
    /// In English whatever the language of Word, unlike a style's id.
    name: String,
    based_on: String,
    outline_level: Option<u8>,
    is_listed: bool,
}

impl Style {
    fn read(&mut self, name: &str, element: &BytesStart) {
        let value = attribute(element, "val").unwrap_or_default();
        match name {
            "name" => self.name = value.to_lowercase(),
            "basedOn" | "pStyle" => self.based_on = value,
            "outlineLvl" => self.outline_level = value.parse().ok(),
            "numId" => self.is_listed = value != "0",
            _ => (),
        }
    }

    fn level(&self) -> Option<u8> {
        let named = self.name.strip_prefix("heading ").and_then(|number| number.parse().ok());
        let outlined = self.outline_level.map(|level| level.saturating_add(1));
        (self.name == "title").then_some(0).or(named).or(outlined)
    }
}

fn read_styles(xml: &[u8]) -> Result<BTreeMap<String, Style>> {
    let (mut styles, mut id) = (BTreeMap::<String, Style>::new(), String::new());
    walk(xml, |path, event| match (path, event) {
        ([_, style], Event::Start(element)) if style == "style" => {
            id = attribute(element, "styleId").unwrap_or_default()
        }
        ([_, style, .., name], Event::Start(element)) if style == "style" => {
            styles.entry(id.clone()).or_default().read(name, element)
        }
        _ => (),
    })?;
    Ok(styles)
}

#[derive(Default)]
struct Paragraph {
    style: Style,
    text: String,
    is_run_bold: bool,
    has_plain_text: bool,
}

impl Paragraph {
    fn push(&mut self, text: &str) {
        self.has_plain_text |= !self.is_run_bold && !text.trim().is_empty();
        self.text.push_str(text);
    }

    /// `None` for an entry in the table of contents.
    fn finish(self, styles: &BTreeMap<String, Style>) -> Option<Line> {
        const MOST_BASES: usize = 10;
        let lineage = || {
            std::iter::successors(Some(&self.style), |style| styles.get(&style.based_on))
                .take(MOST_BASES)
        };
        let level = lineage().find_map(Style::level).filter(|&level| level <= BODY_LEVEL);
        let text = self.text.trim();
        let is_bullet =
            level.is_none() && self.has_plain_text && lineage().any(|style| style.is_listed);
        let text = if is_bullet { format!("- {text}") } else { text.to_owned() };
        lineage().all(|style| !style.name.starts_with("toc ")).then_some(Line {
            level,
            is_bold: !self.has_plain_text,
            text,
        })
    }
}

/// Tracked changes are taken as accepted. A table's row becomes one line.
pub fn read_docx(bytes: &[u8]) -> Result<Vec<Line>> {
    let mut archive = Archive::open(bytes, MOST_MEGABYTES).map_err(|_| Problem::NotADocument)?;
    let body = archive.read("word/document.xml")?.ok_or(Problem::NotADocument)?;
    let styles = read_styles(&archive.read("word/styles.xml")?.unwrap_or_default())?;
    // A text box holds paragraphs within a paragraph, and a cell may hold a table.
    let (mut lines, mut open, mut row_starts) =
        (Vec::<Line>::new(), Vec::<Paragraph>::new(), Vec::new());
    walk(&body, |path, event| {
        let is_within = |names: &[&str]| path.iter().any(|name| names.contains(&name.as_str()));
        if is_within(&["Fallback", "del", "moveFrom", "pPrChange", "rPrChange"]) {
            return;
        }
        match (path.last().map_or("", String::as_str), event, open.last_mut()) {
            ("p", Event::Start(_), _) => open.push(Paragraph::default()),
            ("p", Event::End(_), _) => {
                lines.extend(open.pop().and_then(|paragraph| paragraph.finish(&styles)))
            }
            ("tr", Event::Start(_), _) => row_starts.push(lines.len()),
            ("tr", Event::End(_), _) => {
                let cells = lines.split_off(row_starts.pop().unwrap_or_default());
                // A table that only lays out the page keeps its headings.
                if cells.iter().any(|cell| cell.level.is_some()) {
                    return lines.extend(cells);
                }
                let texts: Vec<String> = cells
                    .into_iter()
                    .map(|cell| cell.text)
                    .filter(|text| !text.is_empty())
                    .collect();
                lines.push(Line { text: texts.join(" | "), ..Line::default() });
            }
            (name, Event::Start(element), Some(paragraph)) if is_within(&["pPr"]) => {
                paragraph.style.read(name, element)
            }
            ("r", Event::Start(_), Some(paragraph)) => paragraph.is_run_bold = false,
            ("b", Event::Start(element), Some(paragraph)) => {
                paragraph.is_run_bold =
                    !matches!(attribute(element, "val").as_deref(), Some("0" | "false" | "off"));
            }
            ("tab" | "br" | "cr", Event::Start(_), Some(paragraph)) => paragraph.push(" "),
            ("noBreakHyphen", Event::Start(_), Some(paragraph)) => paragraph.push("-"),
            ("t", Event::Text(text), Some(paragraph)) => paragraph.push(text),
            ("t", Event::GeneralRef(name), Some(paragraph)) => {
                paragraph.push(&unescape(&format!("&{};", &**name)).unwrap_or_default());
            }
            _ => (),
        }
    })?;
    Ok(lines)
}

macro_rules! parts {
    ($($path:literal: $file:literal),*) => {
        [$(($path, include_bytes!(concat!("../../../../../assets/docx/", $file)).as_slice())),*]
    };
}

/// Everything in a Word file but its text.
const FIXED_PARTS: [(&str, &[u8]); 5] = parts!(
    "[Content_Types].xml": "content-types.xml",
    "_rels/.rels": "package-relationships.xml",
    "word/_rels/document.xml.rels": "document-relationships.xml",
    "word/styles.xml": "styles.xml",
    "word/numbering.xml": "numbering.xml"
);

pub fn write_docx(plan: &Plan) -> Result<Vec<u8>> {
    let paragraph = |style: &str, text: &str| {
        // XML has no way to hold most control characters.
        let text = text.replace(
            |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
            " ",
        );
        format!(
            r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t xml:space="preserve">{}</w:t></w:r></w:p>"#,
            escape(text)
        )
    };
    let prose = |text: &str| -> String {
        paragraphs(text)
            .map(|(is_bullet, text)| {
                paragraph(if is_bullet { "ListBullet" } else { "Normal" }, text)
            })
            .collect()
    };
    let sections = plan
        .sections
        .iter()
        .map(|section| paragraph("Heading1", &section.title) + &prose(&section.text));
    let body =
        paragraph("Title", &plan.name) + &prose(&plan.summary) + &sections.collect::<String>();
    let document =
        include_str!("../../../../../assets/docx/document.xml").replace("<!-- text -->", &body);
    pack(FIXED_PARTS.into_iter().chain([("word/document.xml", document.as_bytes())]))
}
