//! Cards. They share one view, which keeps the page small.

use super::ChartCard;
use engine::chart::Chart;
use leptos::prelude::*;

pub fn card(title: String, hint: String, body: impl IntoAny) -> AnyView {
    titled_card(title, hint, body.into_any())
}

fn titled_card(title: String, about: String, body: AnyView) -> AnyView {
    view! { <section class="card"><h2>{title}</h2>{(!about.is_empty()).then(|| hint(about))}{body}</section> }.into_any()
}

pub fn hint(text: String) -> AnyView {
    view! { <p class="hint">{text}</p> }.into_any()
}

pub fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

/// As tall as its bands need.
pub fn banded_chart(chart: Chart) -> AnyView {
    let height = 96.0 + 28.0 * chart.y.span();
    view! { <ChartCard chart height /> }.into_any()
}

pub fn waiting(words: String) -> AnyView {
    view! { <p class="waiting" role="status"><span class="spinner"></span>{words}</p> }.into_any()
}
