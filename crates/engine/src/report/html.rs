//! One self-contained HTML page. Every text is escaped here, and the page may run no script.

use crate::chart::{Chart, Ink, Look, Theme, to_svg};
use crate::table::{OutputCell, OutputSheet};
use crate::words::{Language, fixed, percent};
use crate::{Notice, Verdict, t};
use quick_xml::escape::escape;

/// A longer table goes on in the workbook.
pub(crate) const MOST_ROWS: usize = 200;
/// A table this short is not split between two sheets of paper.
const UNBROKEN_ROWS: usize = 12;
/// The text's width on A4, in CSS pixels.
const WIDTH: f64 = 680.0;
const STYLE: &str = include_str!("../../../../style/report.css");

/// Charts measure their text through the window, so in a browser a report is made on the page's thread.
pub struct Report {
    title: String,
    body: String,
}

fn element(tag: &str, class: &str, text: &str) -> String {
    let class = if class.is_empty() { String::new() } else { format!(r#" class="{class}""#) };
    format!("<{tag}{class}>{}</{tag}>\n", escape(text))
}

/// How one column of a table is set.
struct Layout {
    is_blank: bool,
    class: &'static str,
    decimals: usize,
}

impl Layout {
    /// The largest number gets three digits, and the others as many decimals as it has.
    fn of<'a>(cells: impl Iterator<Item = &'a OutputCell>) -> Self {
        let (mut layout, mut largest) = (Self { is_blank: true, class: "", decimals: 0 }, 0.0_f64);
        let mut are_whole = true;
        for cell in cells {
            match cell {
                OutputCell::Empty => continue,
                OutputCell::Text(text) | OutputCell::Date(text) if text.is_empty() => continue,
                OutputCell::Text(_) | OutputCell::Date(_) => (),
                OutputCell::Share(_) => layout.class = "number",
                OutputCell::Number(value) => {
                    layout.class = "number";
                    (largest, are_whole) =
                        (largest.max(value.abs()), are_whole && value.fract() == 0.0);
                }
            }
            layout.is_blank = false;
        }
        let decimals = if are_whole { 0.0 } else { 2.0 - largest.log10().floor() };
        Self { decimals: decimals.clamp(0.0, 8.0) as usize, ..layout }
    }
}

impl Report {
    /// `byline` says where the data came from, and when the report was made.
    pub fn new(title: String, byline: &str) -> Self {
        let body = element("h1", "", &title) + &element("p", "byline", byline);
        Self { title, body }
    }

    fn add(mut self, html: &str) -> Self {
        self.body.push_str(html);
        self
    }

    pub fn verdict(self, verdict: &Verdict) -> Self {
        let mut html = String::from(r#"<section class="verdict">"#);
        html.extend(verdict.cautions.iter().map(|caution| element("p", "caution", caution)));
        html += &(element("h2", "", &verdict.headline) + &element("p", "hint", &verdict.basis));
        for (name, outcome) in &verdict.evidence {
            html += &(element("h3", "", name) + &element("p", "", outcome));
        }
        self.add(&html).add("</section>\n")
    }

    pub fn heading(self, title: &str) -> Self {
        self.add(&element("h2", "", title))
    }

    /// Each line is a paragraph.
    pub fn text(self, text: &str) -> Self {
        self.add(&text.lines().map(|line| element("p", "", line)).collect::<String>())
    }

    pub fn hint(self, text: &str) -> Self {
        self.add(&element("p", "hint", text))
    }

    pub fn list(self, items: impl IntoIterator<Item = String>) -> Self {
        let items: String = items.into_iter().map(|item| element("li", "", &item)).collect();
        self.add(&format!("<ul>{items}</ul>\n"))
    }

    /// A chart of bars is as tall as they need, and any other takes `height`.
    pub fn chart(self, chart: impl Into<Option<Chart>>, height: f64) -> Self {
        let Some(chart) = chart.into() else { return self };
        let height = match chart.series.first().map(|series| series.mark) {
            Some(crate::chart::Mark::Bars) => 80.0 + 22.0 * chart.y.span(),
            _ => chart.height_at(WIDTH, height),
        };
        let look =
            Look { width: WIDTH, height, density: 1.0, theme: Theme::Light, stands_alone: false };
        let caption = element("h3", "", &chart.title) + &element("p", "hint", &chart.note);
        let picture = to_svg(&chart, look);
        self.add(&format!("<figure><figcaption>{caption}</figcaption>{picture}</figure>\n"))
    }

    /// `address` is a `data:` URL.
    pub fn picture(self, address: &str, description: &str) -> Self {
        self.add(&format!(r#"<img src="{}" alt="{}">"#, escape(address), escape(description)))
    }

    /// `svg` must have its own text escaped.
    pub(crate) fn drawing(self, svg: &str) -> Self {
        self.add(&format!("<figure>{svg}</figure>\n"))
    }

    /// Colours with their names.
    pub fn legend(self, entries: impl IntoIterator<Item = (Ink, String)>) -> Self {
        let entry = |(ink, name): (Ink, String)| {
            format!(r#"<span><i style="background:{}"></i>{}</span>"#, ink.css().0, escape(name))
        };
        let entries: String = entries.into_iter().map(entry).collect();
        self.add(&format!(r#"<p class="legend">{entries}</p>"#))
    }

    /// Under its name. It holds the first rows of `total`.
    pub fn table(self, sheet: &OutputSheet, total: usize) -> Self {
        let rows = &sheet.rows[..sheet.rows.len().min(MOST_ROWS)];
        let columns: Vec<Layout> = (0..sheet.header.len())
            .map(|column| Layout::of(rows.iter().filter_map(|row| row.get(column))))
            .collect();
        let line = |tag: &str, text: &dyn Fn(usize) -> String| {
            let shown = columns.iter().enumerate().filter(|(_, layout)| !layout.is_blank);
            let cells = shown.map(|(column, layout)| element(tag, layout.class, &text(column)));
            format!("<tr>{}</tr>", cells.collect::<String>())
        };
        let row = |row: &Vec<OutputCell>| {
            line("td", &|column| match row.get(column).unwrap_or(&OutputCell::Empty) {
                OutputCell::Empty => String::new(),
                OutputCell::Text(text) | OutputCell::Date(text) => text.clone(),
                OutputCell::Number(value) => fixed(*value, columns[column].decimals),
                OutputCell::Share(share) => percent(*share),
            })
        };
        let body: String = rows.iter().map(row).collect();
        let class = if rows.len() <= UNBROKEN_ROWS { "short" } else { "long" };
        let head = line("th", &|column| sheet.header[column].clone());
        let report = self.heading(&sheet.name).add(&format!(
            r#"<table class="{class}"><thead>{head}</thead><tbody>{body}</tbody></table>"#
        ));
        if total > rows.len() {
            report.hint(&t!("report-more-rows", shown = rows.len(), rows = total))
        } else {
            report
        }
    }

    pub fn whole_table(self, sheet: &OutputSheet) -> Self {
        self.table(sheet, sheet.rows.len())
    }

    /// What every report ends with. `key` names the messages of its method and its limits.
    pub(super) fn closing(self, key: &str, notes: &[Notice], settings: &[String]) -> Self {
        let report = self.heading(&t!("report-notes"));
        let report = match notes {
            [] => report.text(&t!("no-notes")),
            notes => report.list(notes.iter().map(ToString::to_string)),
        };
        let settings = settings.iter().map(|setting| element("li", "", setting));
        report
            .heading(&t!("report-method"))
            .text(&t!(&format!("report-{key}-method")))
            .heading(&t!("report-settings"))
            .add(&format!(r#"<ul class="settings">{}</ul>"#, settings.collect::<String>()))
            .heading(&t!("report-limits"))
            .list(t!(&format!("report-{key}-limits")).lines().map(String::from))
    }

    /// Starts `next` on a new sheet of paper.
    pub fn followed_by(self, next: &Self) -> Self {
        self.add("</article>\n<article>").add(&next.body)
    }

    pub fn to_html(&self) -> String {
        let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
        format!(
            r#"<!doctype html>
<html lang="{language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
{title}<style>{STYLE}</style></head>
<body><main><article>{body}</article></main></body></html>
"#,
            language = Language::current().tag(),
            title = element("title", "", &self.title),
            body = self.body,
        )
    }
}
