//! Small coloured labels and figures that stand in tables.

use engine::chart::Ink;
use engine::t;
use leptos::prelude::*;

/// A predicted grade is a dashed outline, so that it never looks like an official one.
#[component]
pub fn GradeChip(name: String, index: usize, of: usize, is_official: bool) -> impl IntoView {
    chip(name, Ink::Grade { index, of }, is_official)
}

pub fn chip(name: String, ink: Ink, is_solid: bool) -> AnyView {
    let (color, text_color) = ink.css();
    view! { <span class="grade" class:official=is_solid style=("--grade", color) style=("--on-grade", text_color)>{name}</span> }.into_any()
}

/// A bar that is `share` full, with its words beside it.
pub fn share_bar(share: f32, words: String) -> AnyView {
    view! { <span class="share"><span class="meter" style=("--share", share.to_string())></span><span>{words}</span></span> }.into_any()
}

/// A figure with its interval or spread beneath it, or "undefined".
pub fn figure_cell(figure: Option<(String, String)>) -> AnyView {
    match figure {
        Some((value, range)) => {
            view! { <span class="figure">{value}<small>{range}</small></span> }.into_any()
        }
        None => view! { <small>{t!("undefined")}</small> }.into_any(),
    }
}

pub fn measure_cell(name: String, meaning: String) -> AnyView {
    view! { <span class="measure">{name}<small>{meaning}</small></span> }.into_any()
}
