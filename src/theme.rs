//! Light or dark, by the system's setting unless the user chooses.

use crate::browser::{Setting, media_query};
use crate::widgets::Select;
use engine::chart::Theme;
use engine::t;
use leptos::prelude::*;

const CHOICES: [&str; 3] = ["system", "light", "dark"];

#[derive(Clone, Copy)]
pub struct Themes {
    choice: RwSignal<String>,
    /// What charts draw in. On paper it is always light.
    pub current: Memo<Theme>,
}

impl Themes {
    pub fn new() -> Self {
        let choice = RwSignal::new(Setting::Theme.get().unwrap_or_else(|| CHOICES[0].to_owned()));
        let (prefers_dark, is_printing) =
            (media_query("(prefers-color-scheme: dark)"), media_query("print"));
        let current = Memo::new(move |_| match choice.read().as_str() {
            _ if is_printing.get() => Theme::Light,
            "dark" => Theme::Dark,
            "system" if prefers_dark.get() => Theme::Dark,
            _ => Theme::Light,
        });
        Effect::new(move || {
            let name = if current.get() == Theme::Dark { "dark" } else { "light" };
            document().document_element().map(|root| root.set_attribute("data-theme", name));
        });
        Self { choice, current }
    }

    pub fn picker(self) -> impl IntoView {
        let choose = move |choice: String| {
            Setting::Theme.set(&choice);
            self.choice.set(choice);
        };
        let options =
            CHOICES.map(|choice| (choice.to_owned(), t!(&format!("theme-{choice}")))).to_vec();
        view! { <Select label=t!("theme") options value=self.choice on_change=choose /> }
    }
}
