//! The "New places" tab: scores the rows of a second file.

use super::places::risk_columns;
use super::{Fit, export_scores};
use crate::browser::read_file;
use crate::projects::Project;
use crate::widgets::{
    DataTable, FileDrop, Icon, SortKey, TableColumn, icon, notes_list, progress_card,
};
use engine::hazard::{RiskClasses, ScoreFile, Scored};
use engine::t;
use engine::table::{File, Format};
use engine::words::list;
use leptos::prelude::*;
use std::sync::Arc;

pub fn tab(project: Project, fit: Arc<Fit>) -> impl IntoView {
    let extras = project.hazard_extras;
    let hint = t!(
        "score-hint",
        columns = list(
            fit.results.factors.iter().map(|factor| t!("quoted", text = &factor.feature.name))
        )
    );
    let fit = StoredValue::new(fit);
    let score = move |chosen: web_sys::File| {
        let fit = fit.get_value();
        project.hazard.attempt(async move {
            let file = read_file(&chosen).await?;
            let job = ScoreFile {
                model: fit.stored.model.clone(),
                file: file.clone(),
                options: fit.setup.options.for_another_file(),
                name: fit.setup.roles.name.clone(),
            };
            extras.set_scored(Some(Arc::new((file, extras.scorer.run(job).await?))));
            Ok(())
        });
    };
    view! {
        <Show when=move || extras.scorer.is_running()>{progress_card(extras.scorer, t!("stage-scoring"))}</Show>
        {move || extras.scored.get().map(|scored| scores(project, fit, scored))}
        <FileDrop title=t!("score-title") hint is_busy=false on_files=move |mut files| score(files.remove(0)) />
    }
}

fn scores(
    project: Project,
    fit: StoredValue<Arc<Fit>>,
    scored: Arc<(File, Scored)>,
) -> impl IntoView {
    let threshold = project
        .hazard_extras
        .threshold
        .get_untracked()
        .unwrap_or(fit.read_value().results.threshold);
    let (rows, alarms) = (
        scored.1.lines.len(),
        scored.1.probabilities.iter().filter(|&&probability| probability > threshold).count(),
    );
    let (title, notes) = (
        t!("scored-title", alarms = alarms, rows = rows, file = &scored.0.name),
        (!scored.1.notes.is_empty()).then(|| notes_list(&scored.1.notes)),
    );
    let scored = StoredValue::new(scored);
    let name = move |row: usize| {
        scored.with_value(|scored| {
            scored
                .1
                .names
                .get(row)
                .cloned()
                .unwrap_or_else(|| t!("row-number", row = scored.1.lines[row].to_string()))
        })
    };
    let mut columns = vec![
        TableColumn::new(t!("column-place"), name)
            .sorted_by(|row| SortKey::Number(row as i64))
            .class("wraps"),
    ];
    columns.extend(risk_columns(
        RiskClasses::new(&fit.read_value().results),
        threshold,
        move |row| scored.read_value().1.probabilities[row] as f32,
    ));
    let export = move |format: Format, words: String| {
        let export = move |_| {
            scored.with_value(|scored| {
                export_scores(
                    project,
                    &fit.read_value(),
                    Some((&scored.0, &scored.1.probabilities)),
                    format,
                )
            })
        };
        view! { <button on:click=export>{icon(Icon::Download)}{words}</button> }
    };
    view! {
        <section class="card">
            <div class="card-head">
                <h2>{title}</h2>
                <div class="actions">{export(Format::Excel, t!("scores-excel"))}{export(Format::Csv, t!("scores-csv"))}</div>
            </div>
            {notes}
            <DataTable label=t!("tab-new-places") columns rows sorted_by=1 page_rows=10 />
        </section>
    }
}
