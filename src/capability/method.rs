//! The choice of recipe, under "Method and settings".

use super::State;
use engine::capability::{Recipe, RecipeSettings};
use engine::t;
use leptos::prelude::*;

pub fn recipes(state: State) -> impl IntoView {
    let recipe = move |recipe: Recipe, name: String, about: String| {
        view! {
            <label class="option">
                <input
                    type="radio"
                    name="recipe"
                    prop:checked=move || state.setup.read().settings.recipe == recipe
                    on:change=move |_| state.set_settings(RecipeSettings::of(recipe))
                />
                <span><strong>{name}</strong><span class="hint">{about}</span></span>
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{t!("recipe")}</legend>
            <div class="pair">
                {recipe(Recipe::Default, t!("recipe-default"), t!("recipe-default-about"))}
                {recipe(Recipe::Published, t!("recipe-published"), t!("recipe-published-about"))}
            </div>
        </fieldset>
    }
}
