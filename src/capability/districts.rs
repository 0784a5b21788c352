//! The Districts tab: every unit's latest standing, and one unit's history beside it.

use super::units::{self, Finder};
use crate::projects::Project;
use crate::widgets::{
    ChartCard, DataTable, GradeChip, Icon, Select, SortKey, TableColumn, icon, plain_table,
    search_field,
};
use engine::capability::{Results, Trend, charts};
use engine::t;
use engine::words::{describe, percent};
use leptos::prelude::*;
use std::sync::Arc;

/// How many of the latest periods the small trend line shows.
const TREND_PERIODS: usize = 10;

/// A handle on the results that views can copy freely.
#[derive(Clone, Copy)]
struct Shown(StoredValue<Arc<Results>>);

impl Shown {
    fn with<T>(self, read: impl FnOnce(&Results) -> T) -> T {
        read(&self.0.read_value())
    }

    /// Turns a function of the results and a unit into a function of the unit.
    fn by_unit<T>(
        self,
        read: impl Fn(&Results, usize) -> T + Send + Sync,
    ) -> impl Fn(usize) -> T + Send + Sync {
        move |unit| self.with(|results| read(results, unit))
    }
}

pub fn tab(project: Project, results: Arc<Results>) -> impl IntoView {
    let (shown, selected) = (
        Shown(StoredValue::new(Arc::clone(&results))),
        units::selection(project, results.units.len()),
    );
    let (search, grade, finder) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), Finder::default());
    let kept = Memo::new(move |_| {
        shown.with(|results| {
            let grade = grade.get();
            let wanted = grade.parse().map_or(
                0..if grade.is_empty() { u8::MAX } else { results.pass_grade() },
                |grade| grade..grade + 1,
            );
            let found = finder.matches(&results.units, &search.read()).into_iter().enumerate();
            found
                .map(|(unit, is_found)| is_found && wanted.contains(&results.latest(unit).grade()))
                .collect::<Vec<bool>>()
        })
    });
    let mut filters = vec![
        (String::new(), t!("filter-all")),
        ("low".to_owned(), t!("filter-low", grade = results.grade_name(results.pass_grade()))),
    ];
    filters.extend(
        results.grades.iter().enumerate().map(|(grade, name)| (grade.to_string(), name.clone())),
    );
    let (columns, grade_column) = columns(shown, &results);
    view! {
        <div class="districts">
            <section class="card">
                <div class="field-row">
                    {search_field(t!("search-units"), search)}
                    <Select label=t!("filter-grade") options=filters value=grade on_change=move |choice| grade.set(choice) />
                </div>
                <DataTable label=t!("tab-districts") columns rows=results.units.len() kept sorted_by=grade_column selected />
                <p class="hint">{t!("ratings-explained")}</p>
            </section>
            <aside class="card" aria-label=t!("unit-history")>{move || selected.get().map(shown.by_unit(move |results, unit| unit_panel(project, results, unit)))}</aside>
        </div>
    }
}

pub fn chip(grades: &[String], grade: u8, is_official: bool) -> AnyView {
    view! { <GradeChip name=grades[usize::from(grade)].clone() index=grade.into() of=grades.len() is_official /> }.into_any()
}

pub fn chances(grades: &[String], probabilities: &[f32]) -> AnyView {
    let items = probabilities.iter().enumerate().rev().map(
        |(grade, &chance)| view! { <li>{chip(grades, grade as u8, false)}{share_bar(chance)}</li> },
    );
    view! { <ul class="chances">{items.collect_view()}</ul> }.into_any()
}

fn official_chip(results: &Results, grade: Option<u8>) -> AnyView {
    grade.map_or_else(
        || view! { <span class="hint">{t!("no-grade")}</span> }.into_any(),
        |grade| chip(&results.grades, grade, true),
    )
}

fn share_bar(share: f32) -> AnyView {
    crate::widgets::share_bar(share, percent(share.into()))
}

/// The table's columns, and which of them is the grade.
fn columns(shown: Shown, results: &Results) -> (Vec<TableColumn>, usize) {
    let latest = || (0..results.units.len()).map(|unit| results.latest(unit));
    let mut columns = vec![units::name_column(move |unit| {
        shown.with(|results| results.units[unit].title().to_owned())
    })];
    if latest()
        .any(|standing| results.period_of(standing.row) != results.period_of(results.latest(0).row))
    {
        let period = shown
            .by_unit(|results, unit| results.period_of(results.latest(unit).row).label.clone());
        let key = shown.by_unit(|results, unit| {
            SortKey::Number(results.histories.periods[results.latest(unit).row].into())
        });
        columns.push(TableColumn::new(t!("column-period"), period).sorted_by(key));
    }
    let grade_column = columns.len();
    // Worst first: by grade, and within a grade by how low the model thinks the unit is.
    let worst_first = |grade: fn(&Results, usize) -> u8| {
        shown.by_unit(move |results, unit| {
            let expected: f32 = (0_u8..)
                .zip(results.ratings.probabilities.row(results.latest(unit).row))
                .map(|(grade, share)| f32::from(grade) * share)
                .sum();
            SortKey::Number(i64::from(grade(results, unit)) * 1_000_000 + (expected * 1e4) as i64)
        })
    };
    if latest().any(|standing| standing.official.is_some()) {
        let official =
            shown.by_unit(|results, unit| official_chip(results, results.latest(unit).official));
        columns.push(
            TableColumn::new(t!("column-official"), official)
                .sorted_by(worst_first(|results, unit| results.latest(unit).grade())),
        );
    }
    let rated =
        shown.by_unit(|results, unit| chip(&results.grades, results.latest(unit).rated, false));
    columns.push(
        TableColumn::new(t!("column-rated"), rated)
            .sorted_by(worst_first(|results, unit| results.latest(unit).rated)),
    );
    let confidence = shown
        .by_unit(|results, unit| SortKey::Number((results.latest(unit).confidence * 1e6) as i64));
    columns.push(
        TableColumn::new(t!("column-confidence"), shown.by_unit(confidence_cell))
            .sorted_by(confidence),
    );
    if results.has_history() {
        let key = shown.by_unit(|results, unit| {
            results
                .latest(unit)
                .trend
                .map_or(SortKey::Missing, |trend| SortKey::Number(trend as i64))
        });
        columns.push(TableColumn::new(t!("column-trend"), shown.by_unit(trend)).sorted_by(key));
    }
    (columns, grade_column)
}

fn confidence_cell(results: &Results, unit: usize) -> AnyView {
    let latest = results.latest(unit);
    (
        share_bar(latest.confidence),
        latest
            .has_little_data()
            .then(|| view! { <small class="thin-data">{t!("thin-data")}</small> }),
    )
        .into_any()
}

fn trend(results: &Results, unit: usize) -> Option<AnyView> {
    let trend = results.latest(unit).trend?;
    let grades: Vec<u8> = results
        .history(unit)
        .rev()
        .take(TREND_PERIODS)
        .rev()
        .map(|standing| standing.grade())
        .collect();
    let point = |(at, &grade): (usize, &u8)| {
        format!(
            "{:.1},{:.1}",
            2.0 + 60.0 * at as f32 / (grades.len() - 1) as f32,
            22.0 - 20.0 * f32::from(grade) / (results.grades.len() - 1) as f32
        )
    };
    let points = grades.iter().enumerate().map(point).collect::<Vec<_>>().join(" ");
    let symbol = match trend {
        Trend::Down => Icon::Down,
        Trend::Steady => Icon::Level,
        Trend::Up => Icon::Up,
    };
    let line = view! { <svg class="spark" viewBox="0 0 64 24" aria-hidden="true"><polyline points=points /></svg> };
    Some(view! { <span class="trend" class:steady=trend == Trend::Steady>{line}{icon(symbol)}{describe("trend", &trend)}</span> }.into_any())
}

fn unit_panel(project: Project, results: &Results, unit: usize) -> AnyView {
    let (about, latest) = (&results.units[unit], results.latest(unit));
    let period = &results.period_of(latest.row).label;
    let history = (results.history(unit).len() > 1).then(|| {
        let columns = [t!("column-period"), t!("column-official"), t!("column-rated")].map(|title| (title, false)).into_iter().chain([(t!("column-confidence"), true)]);
        let rows = results.history(unit).rev().map(|standing| {
            let period = results.period_of(standing.row).label.clone();
            vec![period.into_any(), official_chip(results, standing.official), chip(&results.grades, standing.rated, false), percent(standing.confidence.into()).into_any()]
        });
        view! {
            <ChartCard chart=charts::unit_history(results, unit) height=260.0 />
            <details><summary>{t!("every-period")}</summary>{plain_table(t!("unit-history"), columns.collect(), rows.collect())}</details>
        }
    });
    view! {
        {units::heading(about)}
        {units::links(project, &["why", "next"])}
        {history}
        <h3>{if period.is_empty() { t!("chances-undated") } else { t!("chances", period = period) }}</h3>
        {chances(&results.grades, &results.ratings.probabilities.row(latest.row).to_vec())}
        {latest.has_little_data().then(|| view! { <small class="thin-data">{t!("thin-data-explained", share = percent(latest.known_share.into()))}</small> })}
    }
    .into_any()
}
