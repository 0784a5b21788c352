//! The "New year" tab: the saved model on a new file, and who moved.

use super::Rating;
use super::districts::chip;
use super::extras::source_of;
use crate::browser::read_file;
use crate::projects::Project;
use crate::widgets::{
    DataTable, FileDrop, SortKey, TableColumn, card, download_button, group, notes_list,
    progress_card,
};
use engine::capability::insight::{ExportNewYear, NewYear, RateNewYear};
use engine::t;
use engine::words::{list, percent};
use leptos::prelude::*;
use std::sync::Arc;

pub fn tab(project: Project, rating: Arc<Rating>) -> AnyView {
    let (insights, rating) = (project.insights, StoredValue::new(rating));
    let rate = move |files: Vec<web_sys::File>| {
        let rating = rating.get_value();
        project.capability.attempt(async move {
            let job = RateNewYear {
                file: read_file(&files[0]).await?,
                source: source_of(&rating),
                results: rating.stored.results.clone(),
            };
            insights.new_year.set(Some(insights.rater.run(job).await?.into()));
            Ok(())
        });
    };
    let is_running = Memo::new(move |_| insights.rater.is_running());
    let top = move || {
        match is_running.get() {
        true => progress_card(insights.rater, t!("capability-working")).into_any(),
        false => view! { <FileDrop title=t!("new-year-title") hint=t!("new-year-hint") is_busy=false is_slim=true on_files=rate /> }.into_any(),
    }
    };
    vec![
        top.into_any(),
        (move || insights.new_year.get().map(|year| movers(project, year))).into_any(),
    ]
    .into_any()
}

fn movers(project: Project, year: Arc<NewYear>) -> AnyView {
    let count = |sign: i8| {
        year.units.iter().filter(|moved| moved.change().map(i8::signum) == Some(sign)).count()
    };
    let title = t!("new-year-moved", up = count(1), down = count(-1), same = count(0));
    let outside = year.units.iter().filter(|moved| !moved.outside.is_empty()).count();
    let about = t!("new-year-about", file = &year.file, outside = outside);
    let (rows, notes) =
        (year.units.len(), (!year.notes.is_empty()).then(|| notes_list(&year.notes)).into_any());
    let year = StoredValue::new(year);
    let moved = move |row: usize| year.read_value().units[row].clone();
    let grade = move |grade: u8| chip(&year.read_value().grades, grade, false);
    let change = move |row: usize| match moved(row).change() {
        None => t!("moved-new"),
        Some(0) => t!("trend-steady"),
        Some(steps) => t!(if steps > 0 { "moved-up" } else { "moved-down" }, steps = steps.abs()),
    };
    // Those that fell come first, then those that rose.
    let order = move |row: usize| {
        moved(row)
            .change()
            .filter(|&steps| steps != 0)
            .map_or(SortKey::Missing, |steps| SortKey::Number(steps.into()))
    };
    let columns = vec![
        TableColumn::new(t!("column-unit"), move |row| moved(row).unit.title().to_owned())
            .sorted_by(move |row| SortKey::Text(moved(row).unit.title().to_lowercase())),
        TableColumn::new(t!("column-moved"), change).sorted_by(order),
        TableColumn::new(t!("column-before"), move |row| moved(row).before.map(grade)),
        TableColumn::new(t!("column-rated"), move |row| grade(moved(row).rated)),
        TableColumn::new(t!("column-confidence"), move |row| percent(moved(row).confidence.into()))
            .class("number"),
        TableColumn::new(t!("column-outside"), move |row| list(moved(row).outside.into_iter()))
            .class("wraps hint"),
    ];
    let export = download_button(t!("export-new-year"), move || {
        project
            .capability
            .download(t!("new-year-file"), ExportNewYear(NewYear::clone(&year.read_value())))
    });
    let table = view! { <DataTable label=t!("tab-new-year") columns rows sorted_by=1 /> };
    card(title, about, vec![table.into_any(), notes, group("actions", vec![export])])
}
