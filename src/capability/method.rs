//! The choice of recipe, under "Method and settings".

use super::State;
use crate::widgets::radio;
use engine::capability::{Recipe, RecipeSettings};
use engine::t;
use leptos::prelude::*;

pub fn recipes(state: State) -> impl IntoView {
    let recipe = move |recipe: Recipe, name: String, about: String| {
        let is_chosen = Signal::derive(move || state.setup.read().settings.recipe == recipe);
        radio(
            "recipe",
            name,
            about,
            is_chosen,
            Callback::new(move |()| state.set_settings(RecipeSettings::of(recipe))),
        )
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
