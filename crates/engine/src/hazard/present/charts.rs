//! The charts of a hazard model, as data.

use super::RiskClasses;
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::hazard::{Change, Factor, Metric, Reasons, Resampling, Results};
use crate::t;
use crate::words::{fixed, percent, risk};
use learn::metrics::Rates;
use learn::random::sample_sorted;

const MOST_BARS: usize = 12;
/// Dots of one kind on the map. More would hide each other and slow the page.
const MOST_DOTS: usize = 2000;

fn line(name: String, mark: Mark, points: &[Rates]) -> Series {
    let ink = if mark == Mark::Guide { Ink::Muted } else { Ink::Accent };
    Series {
        name,
        ink,
        mark,
        points: points.iter().map(|&(x, y)| Point::at(x.into(), y.into())).collect(),
    }
}

fn headline_figure(results: &Results, metric: Metric) -> String {
    results.validations[0]
        .figure(metric)
        .map_or_else(|| t!("undefined"), |figure| fixed(figure.value, 2))
}

pub fn roc_curve(results: &Results) -> Chart {
    Chart {
        title: t!("chart-hazard-roc", auc = headline_figure(results, Metric::Auc)),
        note: t!("chart-hazard-roc-note"),
        x: Axis::share(t!("axis-quiet-flagged")),
        y: Axis::share(t!("axis-events-caught")),
        series: vec![
            line(t!("rater-model"), Mark::Line, &results.roc_curve),
            line(t!("chart-chance"), Mark::Guide, &[(0.0, 0.0), (1.0, 1.0)]),
        ],
    }
}

pub fn precision_curve(results: &Results) -> Chart {
    let rate = results.events() as f32 / results.labels.len() as f32;
    Chart {
        title: t!(
            "chart-precision",
            figure = headline_figure(results, Metric::AveragePrecision),
            rate = fixed(rate.into(), 2)
        ),
        note: t!("chart-precision-note"),
        x: Axis::share(t!("axis-events-caught")),
        y: Axis::share(t!("axis-alarms-right")),
        series: vec![
            line(t!("rater-model"), Mark::Line, &results.precision_curve),
            line(t!("chart-chance"), Mark::Guide, &[(0.0, rate), (1.0, rate)]),
        ],
    }
}

pub fn calibration_curve(results: &Results) -> Chart {
    let curve = &results.calibration_curve;
    let top = curve.iter().map(|point| point.0.max(point.1)).fold(0.0, f32::max);
    let mean = |values: &mut dyn Iterator<Item = f64>| {
        risk(values.sum::<f64>() / results.labels.len() as f64)
    };
    Chart {
        title: t!(
            "chart-calibration",
            said = mean(&mut results.risks.iter().map(|&risk| risk.into())),
            seen = mean(&mut results.labels.iter().map(|&label| label.into()))
        ),
        note: t!("chart-calibration-note"),
        x: Axis::share_up_to(t!("column-risk"), top.into()),
        y: Axis::share_up_to(t!("axis-had-event"), top.into()),
        series: vec![
            line(t!("rater-model"), Mark::RingsOnLine, curve),
            line(t!("chart-perfect"), Mark::Guide, &[(0.0, 0.0), (top, top)]),
        ],
    }
}

pub fn importance(results: &Results) -> Chart {
    let items = results
        .factors
        .iter()
        .take(2 * MOST_BARS)
        .map(|factor| (factor.feature.name.clone(), 100.0 * factor.importance))
        .collect();
    let ink = || (t!("axis-influence"), Ink::Accent);
    Chart::bars(
        t!("chart-importance", factor = &results.factors[0].feature.name),
        t!("chart-importance-note"),
        t!("axis-influence"),
        items,
        [ink(), ink()],
    )
}

pub fn reasons(reasons: &Reasons) -> Chart {
    let explanation = &reasons.explanation;
    let names = reasons.values.iter().map(|(feature, value)| {
        t!(
            "name-value",
            name = crate::words::shorten(&feature.name, 14),
            value = feature.show(*value)
        )
    });
    let items = names.zip(explanation.contributions.iter().map(|share| 100.0 * share));
    let items = crate::chart::largest_first(items.collect(), MOST_BARS);
    let inks =
        [(t!("raises-risk"), Ink::Risk(RiskClasses::COUNT - 2)), (t!("lowers-risk"), Ink::Accent)];
    Chart::bars(
        t!("chart-reasons", value = risk(explanation.value), base = risk(explanation.base)),
        t!("chart-reasons-note"),
        t!("axis-points"),
        items,
        inks,
    )
}

/// On a scale shared by all the factors, so that a flat curve looks flat.
pub fn factor_curve(results: &Results, factor: &Factor) -> Chart {
    let (feature, curve) = (&factor.feature, &factor.curve);
    let top = results
        .factors
        .iter()
        .flat_map(|factor| &factor.curve)
        .map(|point| point.1)
        .fold(0.0, f32::max);
    let riskiest =
        curve.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(f32::NAN, |point| point.0);
    let (x, series) = if feature.levels.is_empty() {
        (
            Axis::around(feature.name.clone(), curve.iter().map(|point| point.0.into())),
            line(t!("column-risk"), Mark::Line, curve),
        )
    } else {
        let bands: Vec<Rates> =
            curve.iter().enumerate().map(|(band, point)| (band as f32, point.1)).collect();
        (
            Axis::bands(
                feature.name.clone(),
                curve.iter().map(|point| feature.show(point.0)).collect(),
            ),
            line(t!("column-risk"), Mark::StackedBars, &bands),
        )
    };
    let title = t!("chart-factor", factor = &feature.name, value = feature.show(riskiest));
    Chart {
        title,
        note: String::new(),
        x,
        y: Axis::share_up_to(t!("axis-mean-risk"), top.into()),
        series: vec![series],
    }
}

pub fn map(results: &Results) -> Option<Chart> {
    let (x_name, y_name) = results.axes.clone()?;
    let classes = RiskClasses::new(results);
    let class_of = |site: usize| classes.of(results.risks[site]);
    let dots = |wanted: &dyn Fn(usize) -> bool| {
        let sites: Vec<usize> = (0..results.places.len())
            .filter(|&site| {
                wanted(site) && !(results.places[site].0 + results.places[site].1).is_nan()
            })
            .collect();
        let point = |site: usize| {
            Point::labelled(
                results.places[site].0,
                results.places[site].1,
                format!("{}, {}", results.title(site), risk(results.risks[site].into())),
            )
        };
        sample_sorted(sites.len(), MOST_DOTS, 0).into_iter().map(|at| point(sites[at])).collect()
    };
    let by_class = (0..RiskClasses::COUNT).map(|class| Series {
        name: RiskClasses::name(class),
        ink: Ink::Risk(class),
        mark: Mark::Dots { shape: class },
        points: dots(&|site| class_of(site) == class),
    });
    let events = Series {
        name: t!("an-event"),
        ink: Ink::Text,
        mark: Mark::Rings,
        points: dots(&|site| results.labels[site] == 1),
    };
    let caught = (0..results.labels.len())
        .filter(|&site| results.labels[site] == 1 && class_of(site) >= RiskClasses::COUNT - 2)
        .count();
    let (x, y) = Axis::map(x_name, y_name, &results.places);
    Some(Chart {
        title: t!("chart-map", share = percent(caught as f64 / results.events() as f64)),
        note: t!("chart-map-note", most = MOST_DOTS),
        x,
        y,
        series: by_class.chain([events]).collect(),
    })
}

/// The rows before a sampler, with those that it removed, and after it, with those that it made.
pub fn resampling(resampling: &Resampling) -> [Chart; 2] {
    let mut classes: Vec<usize> = (0..resampling.counts.len()).collect();
    // The rarest class is drawn last, on top.
    classes.sort_by_key(|&class| std::cmp::Reverse(resampling.counts[class].1[0]));
    let total =
        |place: usize| resampling.counts.iter().map(|(_, counts)| counts[place]).sum::<usize>();
    let chart = |title: String, changed: Change, words: String| {
        let series = classes
            .iter()
            .enumerate()
            .flat_map(|(rank, &class)| [changed, Change::Kept].map(|change| (rank, class, change)))
            .map(|(rank, class, change)| {
                let name = &resampling.counts[class].0;
                let dots = resampling
                    .dots
                    .iter()
                    .filter(|dot| usize::from(dot.0) == class && dot.1 == change);
                let (is_rarest, is_kept) = (rank + 1 == classes.len(), change == Change::Kept);
                Series {
                    name: t!(
                        "name-value",
                        name = name,
                        value = if is_kept { t!("change-kept") } else { words.clone() }
                    ),
                    ink: Ink::Grade {
                        index: [[3, 4], [1, 0]][usize::from(is_rarest)][usize::from(is_kept)],
                        of: 5,
                    },
                    mark: if is_kept { Mark::Dots { shape: rank } } else { Mark::Rings },
                    points: dots.map(|dot| Point::at(dot.2.into(), dot.3.into())).collect(),
                }
            });
        Chart {
            title,
            note: t!("chart-resampling-note"),
            x: Axis::around(
                t!("axis-code", number = 1),
                resampling.dots.iter().map(|dot| dot.2.into()),
            ),
            y: Axis::around(
                t!("axis-code", number = 2),
                resampling.dots.iter().map(|dot| dot.3.into()),
            ),
            series: series.filter(|series| !series.points.is_empty()).collect(),
        }
    };
    [
        chart(
            t!("chart-before", rows = total(0), removed = total(0) - resampling.kept),
            Change::Removed,
            t!("change-removed"),
        ),
        chart(
            t!("chart-after", rows = total(3), made = total(3) - resampling.kept),
            Change::Made,
            t!("change-made"),
        ),
    ]
}
