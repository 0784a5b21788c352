//! Labelled form controls.

use engine::settings::{Choice, SettingValue, choice_label};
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

/// Choices as the options of a [`Select`].
pub fn options_of<T: Choice>(choices: impl Iterator<Item = T>) -> Vec<(String, String)> {
    choices.map(|choice| (choice.show(), choice_label(choice))).collect()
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
    let id = new_id();
    view! { <div class="field grows"><label for=id.clone()>{label}</label><input id=id.clone() type="search" bind:value=text /></div> }
}

pub fn checkbox(
    label: String,
    is_checked: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> AnyView {
    view! { <label class="check"><input type="checkbox" prop:checked=is_checked on:change:target=move |event| on_change(event.target().checked()) />{label}</label> }.into_any()
}

/// One of a `group` of choices, with a sentence about it.
pub fn radio(
    group: &'static str,
    name: String,
    about: String,
    is_chosen: Signal<bool>,
    on_choose: Callback<()>,
) -> AnyView {
    view! {
        <label class="option">
            <input type="radio" name=group prop:checked=is_chosen on:change=move |_| on_choose.run(()) />
            <span><strong>{name}</strong><span class="hint">{about}</span></span>
        </label>
    }
    .into_any()
}

/// For a table's cell, so `label` is for screen readers. Text that is no number counts as none.
pub fn number_input(
    label: String,
    initial: Option<f64>,
    on_change: Callback<Option<f64>>,
) -> AnyView {
    let is_invalid = RwSignal::new(false);
    let take = move |text: String| {
        let number = engine::table::parse_number(&text);
        is_invalid.set(number.is_none() && !text.trim().is_empty());
        on_change.run(number);
    };
    view! {
        <input
            type="text"
            inputmode="decimal"
            aria-label=label
            aria-invalid=move || is_invalid.get().to_string()
            value=initial.map(|value| value.to_string())
            on:change:target=move |event| take(event.target().value())
        />
        {move || is_invalid.get().then(|| view! { <small class="thin-data">{engine::t!("not-a-number")}</small> })}
    }
    .into_any()
}

/// Reports every keystroke. It keeps its own text, so that nothing rewrites what is being typed.
#[component]
pub fn LiveField(
    label: String,
    #[prop(optional)] hint: String,
    initial: String,
    /// With more than one, it is a text area.
    #[prop(default = 1)]
    lines: usize,
    #[prop(optional)] suggestions: Vec<String>,
    /// May find fault with the text, in words that then take the hint's place.
    #[prop(optional)]
    check: Option<Callback<String, Option<String>>>,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let is_invalid = move || refusal.read().is_some().to_string();
    let take = move |event: web_sys::Event| {
        refusal.set(check.and_then(|check| check.run(event_target_value(&event))));
        on_input.run(event_target_value(&event));
    };
    let hint = Signal::derive(move || refusal.get().unwrap_or_else(|| hint.clone()));
    let control = move |id: String, hint_id| {
        if lines > 1 {
            return view! { <textarea id=id rows=lines aria-describedby=hint_id aria-invalid=is_invalid prop:value=initial on:input=take></textarea> }.into_any();
        }
        let list = (!suggestions.is_empty()).then(|| format!("{id}-list"));
        let options = suggestions
            .into_iter()
            .map(|text| view! { <option value=text></option> })
            .collect_view();
        view! {
            {list.clone().map(|list| view! { <datalist id=list>{options}</datalist> })}
            <input type="text" id=id list=list autocomplete="off" aria-describedby=hint_id aria-invalid=is_invalid prop:value=initial on:input=take />
        }
        .into_any()
    };
    field(label, hint, control).into_any()
}

/// `purpose` tells a password manager whether the password is new.
pub fn password_field(label: String, purpose: &'static str, text: RwSignal<String>) -> AnyView {
    let control = move |id: String, _| {
        view! { <input type="password" id=id autocomplete=purpose on:input:target=move |event| text.set(event.target().value()) /> }
    };
    field(label, Signal::default(), control).into_any()
}

/// Enter in any of its fields sends it. `refusal` stands beneath it.
pub fn form(
    parts: Vec<AnyView>,
    refusal: RwSignal<String>,
    submit: impl Fn() + 'static,
) -> AnyView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        refusal.set(String::new());
        submit();
    };
    view! { <form on:submit=submit>{parts}<p class="refusal" aria-live="assertive">{refusal}</p></form> }
        .into_any()
}
