//! The page's language: the browser's unless the user chooses.

use crate::browser::Setting;
use crate::projects::Projects;
use crate::widgets::Select;
use engine::t;
use engine::words::Language;
use leptos::prelude::*;

pub fn at_start() -> Language {
    let wishes = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    Language::preferred(Setting::Language.get().into_iter().chain(wishes))
}

pub fn adopt(language: Language) {
    language.set();
    document().document_element().map(|root| root.set_attribute("lang", language.tag()));
}

/// Each language is named in itself.
pub fn picker(projects: Projects) -> AnyView {
    let option =
        |language: Language| (language.tag().to_owned(), language.during(|| t!("language-name")));
    let choose = move |tag: String| {
        Setting::Language.set(&tag);
        wasm_bindgen_futures::spawn_local(projects.translate(Language::preferred([tag])));
    };
    view! { <Select label=t!("language") options=Language::ALL.map(option).to_vec() value=Language::current().tag().to_owned() on_change=choose /> }.into_any()
}
