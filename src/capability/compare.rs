//! The Compare tab: the papers' comparisons, and a search of their settings.

use super::Rating;
use crate::projects::Project;
use crate::widgets::{
    Button, Select, SortKey, TableColumn, button, card, figure_column, group, leaderboard,
    method_cell, plain_table, progress_card,
};
use engine::capability::{ComparePapers, Comparison, Entry, SEEDS, figure_names};
use engine::t;
use engine::words::{fixed, percent};
use leptos::prelude::*;
use std::sync::Arc;

/// Macro-F1's place among the columns.
const RANKED_BY: usize = 4;

pub fn tab(project: Project, rating: Arc<Rating>) -> AnyView {
    let (insights, rating) = (project.insights, StoredValue::new(rating));
    let share = RwSignal::new(if insights.comparison.read().test_share == 0.4 { 0.4 } else { 0.3 });
    let start = move |is_search: bool| {
        let running = insights.comparer.run(ComparePapers {
            input: rating.read_value().input(),
            test_share: share.get_untracked(),
            is_search,
        });
        project.capability.attempt(async move {
            let found = running.await?;
            insights.comparison.update(|comparison| comparison.take_in(found));
            Ok(())
        });
    };
    let is_running = Memo::new(move |_| insights.comparer.is_running());
    let controls = move || {
        if is_running.get() {
            return progress_card(insights.comparer, t!("comparing")).into_any();
        }
        let options = [("0.3", "70 : 30"), ("0.4", "60 : 40")]
            .map(|(key, words)| (key.to_owned(), words.to_owned()))
            .to_vec();
        let split = view! { <Select label=t!("split") options value=Signal::derive(move || share.get().to_string()) on_change=move |key| share.set(key.parse().unwrap_or(0.3)) /> };
        let actions = vec![
            button(Button::Primary, t!("papers-start"), move || start(false)),
            button(Button::Plain, t!("search-start"), move || start(true)),
        ];
        card(
            t!("papers-title"),
            t!("papers-hint", seeds = SEEDS),
            group("field-row", vec![split.into_any(), group("actions", actions)]),
        )
    };
    let boards = move || {
        let Comparison { losses, pairs, neighbors, search, .. } = insights.comparison.get();
        let board = |title: String, about: String, entries: Vec<Entry>| {
            (!entries.is_empty())
                .then(|| card(title.clone(), about, board(project, rating, title, entries)))
        };
        vec![
            board(t!("papers-losses"), t!("papers-losses-hint"), losses),
            board(t!("papers-pairs"), t!("papers-pairs-hint"), pairs),
            (!neighbors.is_empty()).then(|| neighbor_test(neighbors)),
            board(t!("papers-search"), t!("papers-search-hint"), search),
        ]
    };
    vec![controls.into_any(), boards.into_any()].into_any()
}

fn board(
    project: Project,
    rating: StoredValue<Arc<Rating>>,
    title: String,
    entries: Vec<Entry>,
) -> AnyView {
    let (rows, entries) = (entries.len(), StoredValue::new(entries));
    let method = move |row: usize| {
        let Entry { name, detail, settings, .. } = entries.read_value()[row].clone();
        let is_in_use = settings.as_ref() == Some(&rating.read_value().setup.settings);
        let adopt = settings.map(|settings| {
            Callback::new(move |()| project.capability.fit_again_with(settings.clone()))
        });
        method_cell(name, detail, is_in_use, adopt)
    };
    let name = TableColumn::new(t!("column-contender"), method)
        .sorted_by(move |row| SortKey::Text(entries.read_value()[row].name.clone()));
    let figures = figure_names().into_iter().enumerate().map(|(at, name)| {
        figure_column(
            name,
            true,
            move |row| entries.read_value()[row].figure(at),
            |value| fixed(value, 2),
        )
    });
    leaderboard(title, [name].into_iter().chain(figures).collect(), rows, RANKED_BY)
}

fn neighbor_test(neighbors: Vec<(String, [f64; 3])>) -> AnyView {
    let columns = [(t!("column-features"), false)]
        .into_iter()
        .chain([1, 5, 10].map(|count| (t!("nearest-units", count = count), true)));
    let rows = neighbors.into_iter().map(|(name, shares)| {
        [name].into_iter().chain(shares.map(percent)).map(IntoAny::into_any).collect()
    });
    card(
        t!("papers-neighbors"),
        t!("papers-neighbors-hint"),
        plain_table(t!("papers-neighbors"), columns.collect(), rows.collect()),
    )
}
