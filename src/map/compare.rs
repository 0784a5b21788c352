//! The Compare tab: this map beside that of another model, or one from a file.

use super::Atlas;
use super::atlas::Outcome;
use super::classes::class_chip;
use super::viewer::{Viewer, legend};
use crate::browser::{attempt, read_file};
use crate::widgets::{
    Button, FileDrop, Select, button, checkbox, options_of, plain_table, progress_card,
};
use crate::workers::run_quick;
use engine::geo::Source;
use engine::hazard::{Classifier, RiskClasses, Sampler};
use engine::map::{Breaks, ImportMap, MakeMap, Rival, Scene, View};
use engine::settings::{Choice, SettingValue, all_choices, choice_label};
use engine::words::{fixed, percent};
use engine::{stored, t};
use leptos::prelude::*;
use std::sync::Arc;

pub fn tab(atlas: Atlas, outcome: Arc<Outcome>, breaks: Memo<Breaks>) -> AnyView {
    let (outcome, is_running) =
        (StoredValue::new(outcome), Memo::new(move |_| atlas.rival_runner.is_running()));
    let shown = move || match is_running.get() {
        true => Some(progress_card(atlas.rival_runner, t!("map-working")).into_any()),
        false => {
            atlas.rival.get().map(|rival| side_by_side(&outcome.read_value(), &rival, breaks.get()))
        }
    };
    view! { {shown}{choices(atlas, outcome)} }.into_any()
}

fn choice<T: Choice + Send + Sync>(label: String, chosen: RwSignal<T>) -> AnyView {
    let options = options_of(all_choices::<T>());
    view! { <Select label options value=chosen.get_untracked().show() on_change=move |name| T::parse(&name).into_iter().for_each(|choice| chosen.set(choice)) /> }.into_any()
}

fn choices(atlas: Atlas, outcome: StoredValue<Arc<Outcome>>) -> AnyView {
    let (classifier, sampler) =
        (RwSignal::new(Some(Classifier::Logistic)), RwSignal::new(None::<Sampler>));
    let (is_reversed, is_reading) = (RwSignal::new(false), RwSignal::new(false));
    // A rival that arrives after a new map was made would lie on other cells.
    let adopt = move |first: &Arc<Outcome>, rival: Rival| {
        if atlas
            .outcome
            .read_untracked()
            .as_ref()
            .is_some_and(|present| Arc::ptr_eq(present, first))
        {
            atlas.rival.set(Some(Arc::new(rival)));
        }
    };
    let make = move || {
        let (first, classifier, sampler) =
            (outcome.get_value(), classifier.get_untracked(), sampler.get_untracked());
        let mut setup = first.setup.clone();
        (setup.settings.classifier, setup.settings.sampler) = (classifier, sampler);
        let name = sampler.map_or(choice_label(classifier), |_| {
            t!("label-with-unit", label = choice_label(classifier), unit = choice_label(sampler))
        });
        let running = atlas.rival_runner.run(MakeMap(atlas.input(setup)));
        attempt(atlas.problem, async move {
            stored::decode(&running.await?.results)
                .map(|results| adopt(&first, Rival::of_model(name, results)))
        });
    };
    let import = move |chosen: Vec<web_sys::File>| {
        let (first, is_reversed) = (outcome.get_value(), is_reversed.get_untracked());
        is_reading.set(true);
        attempt(atlas.problem, async move {
            let rival = async {
                let source = Source::group(
                    futures::future::try_join_all(chosen.iter().map(read_file)).await?,
                )?
                .remove(0);
                run_quick(ImportMap::new(source, is_reversed, &first.results.surface)).await
            };
            let rival = rival.await;
            is_reading.try_set(false);
            rival.map(|rival| adopt(&first, rival))
        });
    };
    view! {
        <div class="pair on-screen">
            <section class="card">
                <h2>{t!("rival-model-title")}</h2>
                <p class="hint">{t!("rival-model-hint")}</p>
                <div class="field-grid">{choice(t!("setting-classifier"), classifier)}{choice(t!("setting-sampler"), sampler)}</div>
                <div class="actions">{button(Button::Plain, t!("rival-model-run"), make)}</div>
            </section>
            <section class="card">
                <FileDrop title=t!("rival-drop-title") hint=t!("rival-drop-hint") takes_many=true is_slim=true takes_cells=false is_busy=is_reading on_files=import />
                {checkbox(t!("rival-reversed"), is_reversed.into(), move |is_on| is_reversed.set(is_on))}
            </section>
        </div>
    }
    .into_any()
}

fn side_by_side(outcome: &Outcome, rival: &Rival, breaks: Breaks) -> AnyView {
    let (results, view) = (&outcome.results, RwSignal::new(View::default()));
    let (agreement, first) = (rival.agreement(results, breaks), results.scene(breaks));
    let second = Scene {
        surface: Arc::clone(&rival.surface),
        breaks: rival.breaks(results, breaks),
        ..first.clone()
    };
    let key = legend(&first);
    let maps = [(t!("this-map"), first), (rival.name.clone(), second)].into_iter().zip(agreement.high).map(|((name, scene), (area, events))| {
        view! {
            <div>
                <h3>{name.clone()}</h3>
                <p class="hint">{t!("map-headline", area = percent(area), events = percent(events))}</p>
                <Viewer label=name scene view most_height=460.0 />
            </div>
        }
    });
    let rows = agreement.shares.outer_iter().enumerate().rev().map(|(class, shares)| {
        let cell = |(other, &share): (usize, &f64)| {
            if other == class {
                view! { <strong>{percent(share)}</strong> }.into_any()
            } else {
                percent(share).into_any()
            }
        };
        [class_chip(class)].into_iter().chain(shares.iter().enumerate().map(cell)).collect()
    });
    let columns = [(t!("this-map"), false)]
        .into_iter()
        .chain((0..RiskClasses::COUNT).map(|class| (RiskClasses::name(class), true)));
    let kappa = agreement.kappa.map_or_else(|| t!("undefined"), |kappa| fixed(kappa, 2));
    view! {
        <section class="card">
            <h2>{t!("agreement-title", same = percent(agreement.within(0)), near = percent(agreement.within(1)))}</h2>
            <p class="hint">{t!("agreement-hint", kappa = kappa)}" "{(!agreement.is_held_out).then(|| t!("agreement-imported"))}</p>
            <div class="pair maps">{maps.collect_view()}</div>
            {key}
            <details>
                <summary>{t!("agreement-table", name = &rival.name)}</summary>
                {plain_table(t!("agreement-table", name = &rival.name), columns.collect(), rows.collect())}
            </details>
        </section>
    }
    .into_any()
}
