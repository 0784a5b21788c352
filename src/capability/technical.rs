//! Loss curves, the code space and ROC curves.

use super::{Rating, State};
use crate::widgets::ChartCard;
use engine::capability::{Recipe, Results, charts};
use engine::job::Curve;
use engine::t;
use leptos::prelude::*;

pub fn live_curves(state: State) -> impl IntoView {
    let settings = state.setup.get_untracked().settings;
    let live = move |curve: Curve, epochs: usize| {
        let chart = Memo::new(move |_| {
            charts::loss_curve(curve, &state.runner.losses(curve).read(), epochs, None)
        });
        view! { <div class="card"><ChartCard chart height=240.0 has_tools=false /></div> }
    };
    view! {
        <div class="pair">{live(Curve::Autoencoder, settings.encoder_epochs)}{live(Curve::Classifier, settings.epochs)}</div>
    }
}

pub fn tab(rating: &Rating, results: &Results) -> AnyView {
    let settings = &rating.setup.settings;
    let technical = &results.technical;
    let curves = [
        charts::loss_curve(
            Curve::Autoencoder,
            &technical.autoencoder_losses,
            0,
            Some(technical.mean_baseline),
        ),
        charts::loss_curve(Curve::Classifier, &technical.classifier_losses, 0, None),
    ];
    let pictures = [charts::code_space(results)]
        .into_iter()
        .chain(results.by_unit.iter().map(|validation| charts::roc_curves(results, validation)));
    let cards = pictures.map(|chart| (chart, 400.0)).chain(curves.map(|chart| (chart, 280.0)));
    let recipe = if settings.recipe == Recipe::Default {
        t!("recipe-default")
    } else {
        t!("recipe-published")
    };
    view! {
        <div class="pair">{cards.map(|(chart, height)| view! { <div class="card"><ChartCard chart height /></div> }).collect_view()}</div>
        <p class="hint">{t!("made-with", recipe = recipe, seed = settings.seed.to_string(), file = &rating.file.name)}</p>
    }
    .into_any()
}
