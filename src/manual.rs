//! The manual, which `build.rs` makes from `docs/`.

use crate::projects::ProjectId;
use crate::route::{Page, Route};
use engine::t;
use engine::words::Language;
use leptos::prelude::*;

/// A title and its HTML.
type Text = (&'static str, &'static str);

pub struct ManualPage {
    pub key: &'static str,
    english: Text,
    chinese: Option<Text>,
}

pub const PAGES: &[ManualPage] = include!(concat!(env!("OUT_DIR"), "/manual.rs"));

impl ManualPage {
    fn text(&self) -> (Language, Text) {
        let chinese = self.chinese.filter(|_| Language::current() == Language::Chinese);
        chinese.map_or((Language::English, self.english), |text| (Language::Chinese, text))
    }
}

pub fn place_of(key: &str) -> Page {
    Page::Manual(PAGES.iter().position(|page| page.key == key).unwrap_or(0))
}

pub fn page(project: ProjectId, shown: usize) -> AnyView {
    let link = |(number, page): (usize, &ManualPage)| {
        let (href, (language, (title, _))) =
            (Route { project, page: Page::Manual(number) }.href(), page.text());
        view! { <a href=href lang=language.tag() aria-current=(number == shown).then_some("page")>{title}</a> }
    };
    let (language, (_, html)) = PAGES[shown].text();
    view! {
        <div class="manual">
            <article class="card" lang=language.tag() inner_html=html></article>
            <nav aria-label=t!("manual-pages")>{PAGES.iter().enumerate().map(link).collect_view()}</nav>
        </div>
    }
    .into_any()
}
