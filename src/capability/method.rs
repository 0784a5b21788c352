//! "Method and settings": the recipe, and everything that an analyst may change.

use super::Capability;
use crate::widgets::settings_form;
use engine::capability::{Recipe, RecipeSettings};
use engine::t;
use leptos::prelude::*;

pub fn card(state: Capability) -> impl IntoView {
    let settings = Memo::new(move |_| state.setup.read().settings.clone());
    let defaults = move || RecipeSettings::of(settings.read().recipe);
    let recipe = move |recipe: Recipe, name: String, about: String| {
        view! {
            <label class="option">
                <input type="radio" name="recipe" prop:checked=move || settings.read().recipe == recipe on:change=move |_| state.set_settings(RecipeSettings::of(recipe)) />
                <span><strong>{name}</strong><span class="hint">{about}</span></span>
            </label>
        }
    };
    let can_rate = move || {
        !state.is_checking.get()
            && state.inspection.get().is_some_and(|inspection| inspection.overview.is_ok())
    };
    view! {
        <details class="card">
            <summary><h2>{t!("method-title")}</h2></summary>
            <fieldset>
                <legend>{t!("recipe")}</legend>
                <div class="pair">
                    {recipe(Recipe::Default, t!("recipe-default"), t!("recipe-default-about"))}
                    {recipe(Recipe::Published, t!("recipe-published"), t!("recipe-published-about"))}
                </div>
            </fieldset>
            {settings_form(settings.into(), move |settings| state.set_settings(settings))}
            <div class="actions">
                <button class="primary" disabled=move || !can_rate() on:click=move |_| state.rate()>{t!("rate-with-settings")}</button>
                <button disabled=move || settings.get() == defaults() on:click=move |_| state.set_settings(defaults())>{t!("reset-settings")}</button>
            </div>
        </details>
    }
}
