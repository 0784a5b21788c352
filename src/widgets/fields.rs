//! Labelled form controls.

use super::{Icon, icon};
use engine::t;
use leptos::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering};

fn new_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// Puts a label above a control and a hint below it. `control` gets its id and the hint's.
fn field<V: IntoView>(
    label: String,
    hint: Signal<String>,
    control: impl FnOnce(String, String) -> V,
) -> impl IntoView {
    let (id, hint_id) = (new_id(), new_id());
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            {control(id, hint_id.clone())}
            <p class="hint" id=hint_id>{hint}</p>
        </div>
    }
}

/// `options` are pairs of a value and its words.
#[component]
pub fn Select(
    label: String,
    #[prop(optional, into)] hint: Signal<String>,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    on_change: impl Fn(String) + 'static,
) -> impl IntoView {
    let option = move |(key, words): (String, String)| {
        let own_key = key.clone();
        view! { <option value=key prop:selected=move || value.get() == own_key>{words}</option> }
    };
    field(label, hint, move |id, hint_id| {
        view! {
            <select id=id aria-describedby=hint_id on:change:target=move |event| on_change(event.target().value())>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        }
    })
}

/// `on_change` may refuse the text, with a reason that then takes the hint's place.
#[component]
pub fn TextField(
    label: String,
    #[prop(optional)] hint: String,
    #[prop(into)] value: Signal<String>,
    on_change: impl Fn(String) -> Result<(), String> + 'static,
) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let value = Memo::new(move |_| value.get());
    Effect::watch(move || value.track(), move |_, _, _| refusal.set(None), false);
    field(
        label,
        Signal::derive(move || refusal.get().unwrap_or_else(|| hint.clone())),
        move |id, hint_id| {
            view! {
                <input
                    type="text"
                    id=id
                    aria-describedby=hint_id
                    aria-invalid=move || refusal.read().is_some().to_string()
                    prop:value=value
                    on:change:target=move |event| refusal.set(on_change(event.target().value()).err())
                />
            }
        },
    )
}

pub fn search_field(label: String, text: RwSignal<String>) -> impl IntoView {
    view! { <div class="field grows"><label for="search">{label}</label><input id="search" type="search" bind:value=text /></div> }
}

/// Chooses a file, or takes one that is dropped on it.
#[component]
pub fn FileDrop(
    title: String,
    hint: String,
    #[prop(into)] is_busy: Signal<bool>,
    on_file: impl Fn(web_sys::File) + Copy + 'static,
) -> impl IntoView {
    let (is_over, set_over) = signal(false);
    let take = move |event: web_sys::DragEvent| {
        set_over.set(false);
        event.stop_propagation();
        crate::browser::dropped_file(&event).into_iter().for_each(on_file);
    };
    let choose = move |input: web_sys::HtmlInputElement| {
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file(file);
        }
        // Otherwise the same file, corrected, could not be chosen again.
        input.set_value("");
    };
    view! {
        <label class="drop" class:over=is_over on:dragover=move |_| set_over.set(true) on:dragleave=move |_| set_over.set(false) on:drop=take>
            {move || if is_busy.get() { view! { <span class="spinner"></span> }.into_any() } else { icon(Icon::Upload).into_any() }}
            <strong>{move || if is_busy.get() { t!("stage-reading") } else { title.clone() }}</strong>
            <span class="hint">{hint}</span>
            <span class="button primary">{t!("choose-file")}</span>
            <input class="hidden" type="file" aria-label=t!("choose-file") on:change:target=move |event| choose(event.target()) />
        </label>
    }
}
