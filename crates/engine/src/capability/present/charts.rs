//! The charts of a rating, as data.

use crate::capability::{Results, Validation};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::job::Curve;
use crate::t;
use crate::words::{fixed, percent};

fn grade_ink(results: &Results, grade: usize) -> Ink {
    Ink::Grade { index: grade, of: results.grades.len() }
}

/// One series for each grade that has points.
fn series_by_grade(
    results: &Results,
    mark: impl Fn(usize) -> Mark,
    points: impl Fn(usize) -> Vec<Point>,
) -> Vec<Series> {
    let series = results.grades.iter().enumerate().map(|(grade, name)| Series {
        name: name.clone(),
        ink: grade_ink(results, grade),
        mark: mark(grade),
        points: points(grade),
    });
    series.filter(|series| !series.points.is_empty()).collect()
}

pub fn grades_by_year(results: &Results) -> Chart {
    let mut rounds: Vec<String> =
        results.periods.iter().map(|period| period.round.clone()).collect();
    rounds.dedup();
    let round_of: Vec<usize> = results
        .periods
        .chunk_by(|a, b| a.round == b.round)
        .enumerate()
        .flat_map(|(round, run)| std::iter::repeat_n(round, run.len()))
        .collect();
    // By round and grade: the official grades, then the model's.
    let mut counts = vec![vec![[0_usize; 2]; results.grades.len()]; rounds.len()];
    for (row, &period) in results.histories.periods.iter().enumerate() {
        counts[round_of[period as usize]][usize::from(results.grade_of(row))]
            [usize::from(results.histories.grades[row].is_none())] += 1;
    }
    let total = |round: &[[usize; 2]]| round.iter().flatten().sum::<usize>();
    let low_share = |round: &[[usize; 2]]| {
        percent(total(&round[..usize::from(results.pass_grade())]) as f64 / total(round) as f64)
    };
    let (first, last, grade) = (0, rounds.len() - 1, results.grade_name(results.pass_grade()));
    let title = if first == last {
        t!("chart-grades-once", share = low_share(&counts[last]), grade = grade)
    } else {
        t!(
            "chart-grades",
            grade = grade,
            first_share = low_share(&counts[first]),
            first = &rounds[first],
            last_share = low_share(&counts[last]),
            last = &rounds[last]
        )
    };
    let points = |grade: usize| {
        let point = |round: usize, [official, rated]: [usize; 2]| {
            let label = t!("chart-grades-point", official = official, rated = rated);
            Point {
                value: rated as f64,
                ..Point::labelled(round as f64, (official + rated) as f64, label)
            }
        };
        counts
            .iter()
            .enumerate()
            .filter(|(_, counts)| counts[grade] != [0, 0])
            .map(|(round, counts)| point(round, counts[grade]))
            .collect()
    };
    Chart {
        title,
        note: t!("chart-grades-note"),
        series: series_by_grade(results, |_| Mark::StackedBars, points),
        y: Axis::count(
            t!("axis-units"),
            counts.iter().map(|round| total(round)).max().unwrap_or(1),
        ),
        x: Axis::bands(t!("column-period"), rounds),
    }
}

pub fn unit_history(results: &Results, unit: usize) -> Chart {
    let history: Vec<_> = results.history(unit).collect();
    let places = || (0..).map(f64::from).zip(&history);
    let official =
        places().filter_map(|(x, standing)| Some(Point::at(x, f64::from(standing.official?))));
    let rated = places().map(|(x, standing)| {
        Point::labelled(
            x,
            f64::from(standing.rated),
            t!("confidence-of", share = percent(standing.confidence.into())),
        )
    });
    let (first, last) = (history[0], history[history.len() - 1]);
    let (from, to) = (results.grade_name(first.grade()), results.grade_name(last.grade()));
    let (start, end) = (&results.period_of(first.row).label, &results.period_of(last.row).label);
    Chart {
        title: t!(
            if from == to { "chart-history-same" } else { "chart-history" },
            from = from,
            start = start,
            to = to,
            end = end
        ),
        note: String::new(),
        x: Axis::bands(
            t!("column-period"),
            history.iter().map(|standing| results.period_of(standing.row).label.clone()).collect(),
        ),
        y: Axis::bands(t!("column-grade"), results.grades.clone()),
        series: vec![
            Series {
                name: t!("column-rated"),
                ink: Ink::Accent,
                mark: Mark::RingsOnLine,
                points: rated.collect(),
            },
            Series {
                name: t!("column-official"),
                ink: Ink::Text,
                mark: Mark::Dots { shape: 0 },
                points: official.collect(),
            },
        ],
    }
}

pub fn confusion(results: &Results, validation: &Validation) -> Chart {
    let counts = &validation.model().confusion.0;
    let near: f64 = counts
        .indexed_iter()
        .filter(|((truth, rated), _)| truth.abs_diff(*rated) <= 1)
        .map(|(_, count)| count)
        .sum();
    let points = counts.indexed_iter().map(|((truth, rated), &count)| Point {
        value: count / counts.row(truth).sum().max(1.0),
        ..Point::labelled(rated as f64, truth as f64, fixed(count, 0))
    });
    Chart {
        title: t!("chart-confusion", share = percent(near / counts.sum())),
        note: t!("chart-confusion-note"),
        x: Axis::bands(t!("column-rated"), results.grades.clone()),
        y: Axis::bands(t!("column-official"), results.grades.clone()),
        series: vec![Series {
            name: t!("column-rows"),
            ink: Ink::Accent,
            mark: Mark::Cells,
            points: points.collect(),
        }],
    }
}

pub fn roc_curves(results: &Results, validation: &Validation) -> Chart {
    let model = validation.model();
    let curves = model.roc_curves.iter().enumerate().filter_map(|(grade, (auc, curve))| {
        Some(Series {
            name: t!("chart-roc-series", grade = &results.grades[grade], auc = fixed((*auc)?, 2)),
            ink: grade_ink(results, grade),
            mark: Mark::Line,
            points: curve.iter().map(|&(x, y)| Point::at(x.into(), y.into())).collect(),
        })
    });
    let chance = Series {
        name: t!("chart-chance"),
        ink: Ink::Muted,
        mark: Mark::Guide,
        points: vec![Point::at(0.0, 0.0), Point::at(1.0, 1.0)],
    };
    Chart {
        title: t!(
            "chart-roc",
            auc = model.auc.map_or_else(|| t!("undefined"), |auc| fixed(auc.value, 2))
        ),
        note: t!("chart-roc-note"),
        x: Axis::share(t!("axis-false-alarms")),
        y: Axis::share(t!("axis-found")),
        series: curves.chain([chance]).collect(),
    }
}

pub fn code_space(results: &Results) -> Chart {
    let dots = &results.technical.code_space;
    let points = |grade: usize| {
        let of_grade =
            dots.iter().filter(|dot| usize::from(results.grade_of(dot.0 as usize)) == grade);
        let label = |row: usize| {
            format!(
                "{} {}",
                results.units[results.histories.unit_of(row)].title(),
                results.period_of(row).label
            )
        };
        of_grade
            .map(|&(row, x, y)| Point::labelled(x.into(), y.into(), label(row as usize)))
            .collect()
    };
    Chart {
        title: t!("chart-codes"),
        note: t!("chart-codes-note", shown = dots.len(), rows = results.histories.len()),
        x: Axis::around(t!("axis-code", number = 1), dots.iter().map(|dot| dot.1.into())),
        y: Axis::around(t!("axis-code", number = 2), dots.iter().map(|dot| dot.2.into())),
        series: series_by_grade(results, |shape| Mark::Dots { shape }, points),
    }
}

/// A loss curve, whole or still growing towards `epochs`.
pub fn loss_curve(curve: Curve, losses: &[f32], epochs: usize, baseline: Option<f32>) -> Chart {
    let name = if curve == Curve::Autoencoder { "autoencoder" } else { "classifier" };
    let end = epochs.max(losses.len()).max(2);
    let points = (1..).zip(losses).map(|(epoch, &loss)| Point::at(f64::from(epoch), loss.into()));
    let mut series = vec![Series {
        name: t!("chart-loss-series"),
        ink: Ink::Accent,
        mark: Mark::Line,
        points: points.collect(),
    }];
    series.extend(baseline.map(|level| Series {
        name: t!("chart-loss-baseline"),
        ink: Ink::Muted,
        mark: Mark::Guide,
        points: vec![Point::at(0.0, level.into()), Point::at(end as f64, level.into())],
    }));
    let show = |loss: Option<&f32>| loss.map_or_else(String::new, |&loss| fixed(loss.into(), 3));
    Chart {
        title: t!(
            "chart-loss",
            network = t!(&format!("network-{name}")),
            epochs = losses.len(),
            first = show(losses.first()),
            last = show(losses.last())
        ),
        note: t!(&format!("network-{name}-note")),
        x: Axis::count(t!("axis-epoch"), end),
        y: Axis::around(
            t!("axis-error"),
            losses.iter().chain(&baseline).map(|&loss| loss.into()).chain([0.0]),
        ),
        series,
    }
}
