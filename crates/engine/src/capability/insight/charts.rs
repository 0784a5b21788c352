//! The charts of the reasons.

use super::{Reasons, UnitReasons};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series, largest_first};
use crate::t;
use crate::words::{fixed, shorten};
use learn::random::sample_sorted;

const MOST_BARS: usize = 12;
/// More dots than this in a band hide each other.
const MOST_DOTS: usize = 300;
const RAISES: Ink = Ink::Accent;
const LOWERS: Ink = Ink::Risk(3);

pub(super) fn code_names(count: usize) -> Vec<String> {
    (1..=count).map(|number| t!("code-dimension", number = number)).collect()
}

pub(super) fn grade_scale(grades: &[String]) -> String {
    t!("grade-scale", worst = &grades[0], top = grades.len() - 1, best = &grades[grades.len() - 1])
}

impl UnitReasons {
    pub fn waterfall(&self) -> Chart {
        let explanation = &self.explanation;
        let items = self.players.iter().cloned().zip(explanation.contributions.iter().copied());
        let items = largest_first(items.collect(), MOST_BARS);
        let title = t!(
            "chart-waterfall",
            base = fixed(explanation.base, 2),
            value = fixed(explanation.value, 2)
        );
        let inks = [(t!("raises-grade"), RAISES), (t!("lowers-grade"), LOWERS)];
        let mut ends = vec![explanation.base];
        items.iter().for_each(|(_, change)| ends.push(ends[ends.len() - 1] + change));
        let count = items.len();
        let mut chart = Chart::bars(title, grade_scale(&self.grades), String::new(), items, inks);
        for point in chart.series.iter_mut().flat_map(|series| &mut series.points) {
            let place = count - 1 - point.y as usize;
            point.label = format!("{}{}", if point.x > 0.0 { "+" } else { "" }, fixed(point.x, 2));
            (point.value, point.x) = (ends[place], ends[place + 1]);
        }
        Chart { x: Axis::around(t!("column-expected-grade"), ends), ..chart }
    }
}

impl Reasons {
    fn leading(&self) -> Vec<(usize, f64)> {
        self.ranking().into_iter().take(MOST_BARS).collect()
    }

    pub fn ranking_chart(&self) -> Chart {
        let items: Vec<_> = self
            .leading()
            .into_iter()
            .map(|(player, size)| (self.players[player].clone(), size))
            .collect();
        let ink = || (t!("axis-grades-moved"), RAISES);
        let title = t!("chart-ranking", name = &items[0].0);
        Chart::bars(title, t!("chart-ranking-note"), t!("axis-grades-moved"), items, [ink(), ink()])
    }

    pub fn beeswarm(&self) -> Chart {
        let kinds = [
            (t!("value-low"), LOWERS),
            (t!("value-middle"), Ink::Muted),
            (t!("value-high"), RAISES),
        ];
        let series = kinds.into_iter().enumerate().map(|(shape, (name, ink))| Series {
            name,
            ink,
            mark: Mark::Dots { shape },
            points: Vec::new(),
        });
        let mut series: Vec<Series> = series.collect();
        let players: Vec<usize> =
            self.leading().into_iter().rev().map(|(player, _)| player).collect();
        for (band, &player) in players.iter().enumerate() {
            for (order, unit) in
                sample_sorted(self.by_unit.len(), MOST_DOTS, 0).into_iter().enumerate()
            {
                let standing = self.standings[[unit, player]];
                let third = if standing.is_nan() { 1 } else { ((3.0 * standing) as usize).min(2) };
                // Steps of the golden ratio spread the dots evenly across their band.
                let offset = 0.6 * ((order as f64 * 0.618_034).fract() - 0.5);
                series[third].points.push(Point::at(
                    self.by_unit[unit].contributions[player],
                    band as f64 + offset,
                ));
            }
        }
        Chart {
            title: t!("chart-beeswarm"),
            note: t!("chart-beeswarm-note"),
            x: Axis::around(
                t!("axis-grades-moved"),
                series.iter().flat_map(|series| &series.points).map(|point| point.x),
            ),
            y: Axis::bands(
                String::new(),
                players.iter().map(|&player| self.players[player].clone()).collect(),
            ),
            series,
        }
    }

    pub fn code_chart(&self) -> Chart {
        let mut columns: Vec<usize> = (0..self.code.ncols()).collect();
        columns.sort_by(|&a, &b| self.code.column(b).sum().total_cmp(&self.code.column(a).sum()));
        columns.truncate(MOST_BARS);
        let names = columns.iter().map(|&column| shorten(&self.players[column], 40)).collect();
        self.grid(t!("chart-code"), t!("chart-code-note"), names, |row, dimension| {
            self.code[[dimension, columns[row]]]
        })
    }

    pub fn memory_chart(&self) -> Chart {
        let names = code_names(self.memory.nrows());
        self.grid(t!("chart-memory"), t!("chart-memory-note"), names, |row, dimension| {
            self.memory[[row, dimension]]
        })
    }

    /// A column for each code dimension, shaded by the size of each value.
    fn grid(
        &self,
        title: String,
        note: String,
        rows: Vec<String>,
        value: impl Fn(usize, usize) -> f32,
    ) -> Chart {
        let dimensions = self.memory.nrows();
        let cells = || {
            (0..rows.len()).flat_map(|row| (0..dimensions).map(move |dimension| (row, dimension)))
        };
        let largest = cells()
            .map(|(row, dimension)| value(row, dimension).abs())
            .fold(f32::MIN_POSITIVE, f32::max);
        let point = |(row, dimension): (usize, usize)| Point {
            x: dimension as f64,
            y: (rows.len() - 1 - row) as f64,
            value: (value(row, dimension).abs() / largest).into(),
            label: fixed(value(row, dimension).into(), 2),
        };
        Chart {
            title,
            note,
            series: vec![Series {
                name: t!("column-value"),
                ink: RAISES,
                mark: Mark::Cells,
                points: cells().map(point).collect(),
            }],
            x: Axis::bands(
                t!("axis-code-dimension"),
                (1..=dimensions).map(|number| number.to_string()).collect(),
            ),
            y: Axis::bands(String::new(), rows.into_iter().rev().collect()),
        }
    }
}
