//! A form for any declared settings.

use super::{Select, TextField};
use engine::settings::{Allowed, Field, Settings};
use engine::t;
use leptos::prelude::*;

pub fn settings_form<S: Settings + Send + Sync + 'static>(
    settings: Signal<S>,
    on_change: impl Fn(S) + Copy + Send + 'static,
) -> impl IntoView {
    let control = move |field: &Field| {
        let key = field.key;
        let value = Signal::derive(move || {
            settings
                .read()
                .fields()
                .into_iter()
                .find(|field| field.key == key)
                .map(|field| field.value)
                .unwrap_or_default()
        });
        let change = move |text: String| {
            let mut changed = settings.get_untracked();
            changed
                .set(key, &text)
                .map(|()| on_change(changed))
                .map_err(|problem| problem.to_string())
        };
        match &field.allowed {
            Allowed::Choice(names) => {
                let options: Vec<_> = names
                    .iter()
                    .map(|name| ((*name).to_owned(), t!(&format!("choice-{name}"))))
                    .collect();
                view! { <Select label=field.label() hint=field.help() options value on_change=move |name| drop(change(name)) /> }.into_any()
            }
            _ => {
                view! { <TextField label=field.label() hint=field.help() value on_change=change /> }
                    .into_any()
            }
        }
    };
    let fields = settings.read_untracked().fields();
    let groups = fields.chunk_by(|a, b| a.group == b.group).map(|group| {
        view! {
            <fieldset>
                <legend>{t!(&format!("settings-{}", group[0].group))}</legend>
                <div class="field-grid">{group.iter().map(control).collect_view()}</div>
            </fieldset>
        }
    });
    groups.collect::<Vec<_>>()
}
