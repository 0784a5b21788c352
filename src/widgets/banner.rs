//! Messages that stand apart from the page.

use super::{Button, Icon, button, group, icon};
use engine::{Notice, Problem, t};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Info,
    Warning,
    Error,
}

#[component]
pub fn Banner(tone: Tone, title: String, children: Children) -> impl IntoView {
    let (class, role, symbol) = match tone {
        Tone::Info => ("banner info", "status", Icon::Info),
        Tone::Warning => ("banner warning", "status", Icon::Alert),
        Tone::Error => ("banner error", "alert", Icon::Alert),
    };
    view! { <div class=class role=role>{icon(symbol)}<div><strong>{title}</strong>{children()}</div></div> }
}

pub fn banner(tone: Tone, title: String, text: String, actions: Vec<AnyView>) -> AnyView {
    view! { <Banner tone title><p>{text}</p>{group("actions", actions)}</Banner> }.into_any()
}

/// Says what was just done, and offers to take it back.
pub fn undo_banner(
    title: String,
    undo: impl Fn() + 'static,
    dismiss: impl Fn() + 'static,
) -> AnyView {
    let buttons =
        vec![button(Button::Link, t!("undo"), undo), button(Button::Link, t!("dismiss"), dismiss)];
    group("undo", vec![view! { <Banner tone=Tone::Info title>{buttons}</Banner> }.into_any()])
}

/// Shows the last thing that failed, until the user dismisses it or tries something else.
pub fn problem_banner(problem: RwSignal<Option<Problem>>) -> impl IntoView {
    move || {
        let shown = problem.get()?;
        let (tone, title) = if shown == Problem::Cancelled {
            (Tone::Info, t!("cancelled"))
        } else {
            (Tone::Error, t!("there-is-a-problem"))
        };
        let holder = NodeRef::<leptos::html::Div>::new();
        holder.on_load(|holder| holder.scroll_into_view_with_bool(false));
        Some(view! {
            <div node_ref=holder>
                <Banner tone title>
                    <p>{shown.to_string()}</p>
                    <button class="link" on:click=move |_| problem.set(None)>{t!("dismiss")}</button>
                </Banner>
            </div>
        })
    }
}

pub fn notes_list(notes: &[Notice]) -> AnyView {
    if notes.is_empty() {
        return view! { <p class="hint">{t!("no-notes")}</p> }.into_any();
    }
    view! { <ul class="notes">{notes.iter().map(|note| view! { <li>{note.to_string()}</li> }).collect_view()}</ul> }.into_any()
}

pub fn notes_card(notes: &[Notice]) -> AnyView {
    view! { <section class="card"><h2>{t!("notes-title")}</h2>{notes_list(notes)}</section> }
        .into_any()
}
