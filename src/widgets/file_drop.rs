//! The place where files come in.

use super::{Icon, icon};
use crate::browser::{dropped_files, files_in, pasted_cells};
use engine::t;
use leptos::{ev, prelude::*};

/// Chooses a file, or takes one that is dropped on it.
#[component]
pub fn FileDrop(
    title: String,
    hint: String,
    #[prop(into)] is_busy: Signal<bool>,
    #[prop(optional)] takes_many: bool,
    /// For a drop zone that shares a card with other things.
    #[prop(optional)]
    is_slim: bool,
    /// Whether cells that are pasted anywhere on the page come here.
    #[prop(default = true)]
    takes_cells: bool,
    /// Is never given an empty list.
    on_files: impl Fn(Vec<web_sys::File>) + Copy + 'static,
) -> impl IntoView {
    let (is_over, set_over) = signal(false);
    if takes_cells {
        let listener = window_event_listener(ev::paste, move |event| {
            pasted_cells(&event).into_iter().for_each(|file| on_files(vec![file]))
        });
        on_cleanup(move || listener.remove());
    }
    let take = move |event: web_sys::DragEvent| {
        set_over.set(false);
        event.stop_propagation();
        dropped_files(&event).into_iter().for_each(on_files);
    };
    let choose = move |input: web_sys::HtmlInputElement| {
        files_in(input.files()).into_iter().for_each(on_files);
        // Otherwise the same file, corrected, could not be chosen again.
        input.set_value("");
    };
    view! {
        <label class="drop" class:slim=is_slim class:over=is_over on:dragover=move |_| set_over.set(true) on:dragleave=move |_| set_over.set(false) on:drop=take>
            {move || if is_busy.get() { view! { <span class="spinner"></span> }.into_any() } else { icon(Icon::Upload).into_any() }}
            <strong>{move || if is_busy.get() { t!("stage-reading") } else { title.clone() }}</strong>
            <span class="hint">{hint}</span>
            <span class="hint">{takes_cells.then(|| t!("paste-hint"))}</span>
            <span class="button primary">{t!("choose-file")}</span>
            <input class="hidden" type="file" multiple=takes_many aria-label=t!("choose-file") on:change:target=move |event| choose(event.target()) />
        </label>
    }
}
