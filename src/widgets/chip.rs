//! A grade as a small label. An official one is solid, and a predicted one is a dashed outline.

use engine::chart::grade_colors;
use leptos::prelude::*;

#[component]
pub fn GradeChip(name: String, index: usize, of: usize, is_official: bool) -> impl IntoView {
    let (color, text_color) = grade_colors(index, of);
    view! { <span class="grade" class:official=is_official style=("--grade", color) style=("--on-grade", text_color)>{name}</span> }
}
