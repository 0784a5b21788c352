//! Buttons. They share one view, which keeps the page small.

use super::{Icon, icon};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Button {
    Plain,
    Primary,
    Link,
    Download,
    /// An icon alone. Its words are for screen readers.
    Square(Icon),
}

pub fn button(kind: Button, words: String, on_click: impl Fn() + 'static) -> AnyView {
    boxed_button(kind, words, Box::new(on_click))
}

pub fn download_button(words: String, on_click: impl Fn() + 'static) -> AnyView {
    button(Button::Download, words, on_click)
}

fn boxed_button(kind: Button, words: String, on_click: Box<dyn Fn()>) -> AnyView {
    let (class, symbol) = match kind {
        Button::Plain => ("", None),
        Button::Primary => ("primary", None),
        Button::Link => ("link", None),
        Button::Download => ("", Some(Icon::Download)),
        Button::Square(symbol) => ("square", Some(symbol)),
    };
    let (label, text) =
        if matches!(kind, Button::Square(_)) { (Some(words), None) } else { (None, Some(words)) };
    view! { <button class=class title=label.clone() aria-label=label on:click=move |_| on_click()>{symbol.map(icon)}{text}</button> }.into_any()
}
