//! The Resampling tab: what a sampler removes and makes.

use super::Fit;
use crate::browser::download;
use crate::projects::Project;
use crate::widgets::{ChartCard, Icon, Select, icon, notes_list, plain_table, progress_card};
use engine::hazard::{ExportResampled, FitHazard, PreviewResampling, Resampling, Sampler, charts};
use engine::settings::{SettingValue, all_choices, choice_label};
use engine::t;
use engine::table::Format;
use engine::words::number;
use leptos::prelude::*;
use std::sync::Arc;

/// A table that is resampled in a moment, so that the tab need not ask first.
const QUICK_ROWS: usize = 20_000;

pub fn tab(project: Project, fit: Arc<Fit>) -> impl IntoView {
    let (state, runner) = (project.hazard, project.hazard_extras.resampler);
    let changes_rows =
        |sampler: &Sampler| !matches!(sampler, Sampler::None | Sampler::ClassWeights);
    let sampler =
        RwSignal::new(fit.setup.settings.sampler.filter(changes_rows).unwrap_or(Sampler::SmoteEnn));
    let is_quick = fit.results.rows.len() <= QUICK_ROWS;
    let (fit, picture) = (StoredValue::new(fit), RwSignal::new(None));
    let input = move || -> FitHazard {
        let mut input = fit.read_value().input();
        input.setup.settings.sampler = Some(sampler.get_untracked());
        input
    };
    let show = move || {
        picture.set(None);
        let running = runner.run(PreviewResampling(input()));
        wasm_bindgen_futures::spawn_local(async move {
            picture.try_set(
                Some(running.await).filter(|outcome| *outcome != Err(engine::Problem::Cancelled)),
            );
        });
    };
    if is_quick {
        show();
    }
    let export = move |format: Format, words: String| {
        let export = move |_| {
            let name = t!(
                "resampled-file",
                source = fit.read_value().file.stem().to_owned(),
                sampler = Some(sampler.get_untracked()).show(),
                extension = format.extension()
            );
            let running = runner.run(ExportResampled(input(), format));
            state.attempt(async move { download(&name, &running.await?) });
        };
        view! { <button on:click=export>{icon(Icon::Download)}{words}</button> }
    };
    let options: Vec<_> = all_choices::<Option<Sampler>>()
        .filter(|sampler| sampler.as_ref().is_some_and(changes_rows))
        .map(|sampler| (sampler.show(), choice_label(sampler)))
        .collect();
    let choose = move |key: String| {
        Option::<Sampler>::parse(&key).flatten().into_iter().for_each(|chosen| sampler.set(chosen));
        if is_quick { show() } else { picture.set(None) }
    };
    view! {
        <section class="card">
            <h2>{t!("resampling-title")}</h2>
            <p class="hint">{t!("resampling-hint")}</p>
            <div class="field-row toolbar">
                <Select label=t!("setting-sampler") options value=Signal::derive(move || Some(sampler.get()).show()) on_change=choose />
                {(!is_quick).then(|| view! { <button class="primary" on:click=move |_| show()>{t!("resampling-show")}</button> })}
                {export(Format::Excel, t!("resampled-excel"))}
                {export(Format::Csv, t!("resampled-csv"))}
            </div>
            {move || picture.get().map(|picture| picture.map_or_else(|problem| view! { <p role="alert">{problem.to_string()}</p> }.into_any(), |picture| counts(&picture)))}
        </section>
        <Show when=move || runner.is_running()>{progress_card(runner, t!("stage-resampling"))}</Show>
        <div class="pair">
            {move || Some(charts::resampling(&picture.get()?.ok()?).map(|chart| view! { <div class="card"><ChartCard chart height=420.0 /></div> }))}
        </div>
    }
}

fn counts(resampling: &Resampling) -> AnyView {
    let columns = ["class", "before", "added", "removed", "after"]
        .map(|key| (t!(&format!("count-{key}")), key != "class"));
    let rows = resampling.counts.iter().map(|(name, counts)| {
        [name.clone()]
            .into_iter()
            .chain(counts.map(|count| number(count as f64)))
            .map(IntoAny::into_any)
            .collect()
    });
    (
        plain_table(t!("resampling-title"), columns.to_vec(), rows.collect()),
        (!resampling.notes.is_empty()).then(|| notes_list(&resampling.notes)),
    )
        .into_any()
}
