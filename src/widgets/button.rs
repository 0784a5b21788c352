//! Buttons. They share one view, which keeps the page small.

use super::{Icon, icon};
use crate::route::Route;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Button {
    Plain,
    Primary,
    /// Sends the form that it stands in.
    Submit,
    Link,
    Download,
    /// An icon alone. Its words are for screen readers.
    Square(Icon),
}

pub fn button(kind: Button, words: String, on_click: impl Fn() + 'static) -> AnyView {
    let label = matches!(kind, Button::Square(_)).then(|| words.clone());
    boxed_button(kind, words, label, Box::new(on_click))
}

/// For a row of a table, where `label` tells a screen reader which row.
pub fn labelled_link(words: String, label: String, on_click: impl Fn() + 'static) -> AnyView {
    boxed_button(Button::Link, words, Some(label), Box::new(on_click))
}

pub fn link_button(words: String, route: Route) -> AnyView {
    view! { <a class="button" href=route.href()>{words}</a> }.into_any()
}

pub fn download_button(words: String, on_click: impl Fn() + 'static) -> AnyView {
    button(Button::Download, words, on_click)
}

fn boxed_button(
    kind: Button,
    words: String,
    label: Option<String>,
    on_click: Box<dyn Fn()>,
) -> AnyView {
    let (class, symbol) = match kind {
        Button::Plain => ("", None),
        Button::Primary | Button::Submit => ("primary", None),
        Button::Link => ("link", None),
        Button::Download => ("", Some(Icon::Download)),
        Button::Square(symbol) => ("square", Some(symbol)),
    };
    let text = (!matches!(kind, Button::Square(_))).then_some(words);
    let role = if matches!(kind, Button::Submit) { "submit" } else { "button" };
    view! { <button type=role class=class title=label.clone() aria-label=label on:click=move |_| on_click()>{symbol.map(icon)}{text}</button> }.into_any()
}
