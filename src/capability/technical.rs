//! Step 3: the rating as it runs, and then its verdict and tabs.

use super::state::Rating;
use super::{Capability, districts, reliability};
use crate::route::{Route, Step, Tab};
use crate::widgets::{Banner, ChartCard, Icon, Tone, icon, notes_list, progress_card};
use engine::capability::{Recipe, Results, Verdict, charts};
use engine::job::Curve;
use engine::t;
use leptos::prelude::*;
use std::sync::Arc;

pub fn step(state: Capability, tab: Memo<Tab>) -> impl IntoView {
    let is_running = Memo::new(move |_| state.runner.is_running());
    move || match is_running.get() {
        true => working(state).into_any(),
        false => state.rating.get().map(|rating| finished(state, rating, tab)).into_any(),
    }
}

fn working(state: Capability) -> impl IntoView {
    let settings = state.setup.get_untracked().settings;
    let live = move |curve: Curve, epochs: usize| {
        let chart = Memo::new(move |_| {
            charts::loss_curve(curve, &state.runner.losses(curve).read(), epochs, None)
        });
        view! { <div class="card"><ChartCard chart height=240.0 has_tools=false /></div> }
    };
    view! {
        {progress_card(state.runner, t!("rating-districts"))}
        <div class="pair">{live(Curve::Autoencoder, settings.encoder_epochs)}{live(Curve::Classifier, settings.epochs)}</div>
    }
}

fn finished(state: Capability, rating: Arc<Rating>, tab: Memo<Tab>) -> impl IntoView {
    let (has_history, notes) = (rating.results.has_history(), rating.results.notes.len());
    let tab_link = move |target: Tab| {
        let words = if target == Tab::Years && !has_history {
            t!("tab-spread")
        } else {
            t!(&format!("tab-{}", target.key()), count = notes)
        };
        view! { <a href=Route::capability(state.id, Step::Results(target)).href() aria-current=move || (tab.get() == target).then_some("page")>{words}</a> }
    };
    let source = rating.file.name.clone();
    view! {
        <Show when=move || state.is_stale()>{stale_banner(state, source.clone())}</Show>
        {verdict(&rating.results)}
        <nav class="tabs" aria-label=t!("step-results")>{Tab::ALL.map(tab_link)}</nav>
        {move || match tab.get() {
            Tab::Districts => districts::tab(Arc::clone(&rating)).into_any(),
            Tab::Years => view! { <div class="card"><ChartCard chart=charts::grades_by_year(&rating.results) height=400.0 /></div> }.into_any(),
            Tab::Reliability => reliability::tab(&rating.results),
            Tab::Technical => technical(&rating),
            Tab::Notes => view! { <section class="card"><h2>{t!("notes-title")}</h2>{notes_list(&rating.results.notes)}</section> }.into_any(),
        }}
    }
}

fn stale_banner(state: Capability, source: String) -> impl IntoView {
    view! {
        <Banner tone=Tone::Warning title=t!("stale-title")>
            <p>{t!("stale-text", file = source)}</p>
            <div class="actions">
                <button on:click=move |_| state.rate()>{t!("rate-again")}</button>
                <button on:click=move |_| state.undo_changes()>{t!("undo-changes")}</button>
            </div>
        </Banner>
    }
}

fn verdict(results: &Results) -> AnyView {
    let Verdict { cautions, headline, basis, evidence } = Verdict::of(results);
    view! {
        <section class="card verdict" class:doubtful=!cautions.is_empty() aria-label=t!("verdict")>
            {cautions.iter().map(|caution| view! { <p class="caution">{icon(Icon::Alert)}<span>{caution.clone()}</span></p> }).collect_view()}
            <h2>{headline}</h2>
            <p class="hint">{basis}</p>
            <div class="evidence">{evidence.into_iter().map(|(title, text)| view! { <div><h3>{title}</h3><p>{text}</p></div> }).collect_view()}</div>
        </section>
    }
    .into_any()
}

fn technical(rating: &Rating) -> AnyView {
    let (results, settings) = (&rating.results, &rating.setup.settings);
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
