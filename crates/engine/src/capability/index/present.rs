//! The index as words, charts and files.

use super::{Index, IndexResults, grade_of_score};
use crate::capability::DEFAULT_GRADES;
use crate::capability::present::{ENOUGH_UNITS, LITTLE_DATA, RowLabels};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::settings::choice_label;
use crate::table::{OutputCell, OutputSheet};
use crate::words::{fixed, list, percent};
use crate::{Verdict, t};
use ndarray::ArrayView1;

/// The score at which the middle grade begins.
const PASS: f64 = 4.0;
const FEW_UNITS: usize = 10;
/// More dimensions than this are shown from the weakest, as far as they fit.
const MOST_DIMENSIONS: usize = 12;

/// The score of each dimension, weakest at the top.
pub(super) fn profile_chart(index: &Index, values: ArrayView1<f32>) -> Option<Chart> {
    let profile = index.dimensions.iter().zip(index.profile(values));
    let mut known: Vec<(String, f64)> =
        profile.filter_map(|(name, score)| Some((name.clone(), score?))).collect();
    known.sort_by(|a, b| a.1.total_cmp(&b.1));
    known.truncate(MOST_DIMENSIONS);
    let (title, ink) =
        (t!("chart-profile", name = &known.first()?.0), || (t!("column-score"), Ink::Accent));
    let chart = Chart::bars(title, String::new(), String::new(), known, [ink(), ink()]);
    Some(Chart { x: Axis::around(t!("axis-score"), [0.0, 10.0]), ..chart })
}

impl IndexResults {
    pub fn grade_name(&self, row: usize) -> Option<&'static str> {
        Some(DEFAULT_GRADES[grade_of_score(self.scores[row].filter(|_| self.has_goalposts)?)])
    }

    pub fn known_share(&self, row: usize) -> f64 {
        let parts = self.index.indicators.iter().zip(self.values.row(row));
        let unknown = parts.filter(|(_, value)| value.is_nan()).map(|(scaled, _)| scaled.weight);
        (1.0 - unknown.sum::<f64>()).max(0.0)
    }

    pub fn has_little_data(&self, row: usize) -> bool {
        self.known_share(row) < LITTLE_DATA
    }

    pub fn profile(&self, row: usize) -> Option<Chart> {
        profile_chart(&self.index, self.values.row(row))
    }

    pub fn history_chart(&self, unit: usize) -> Option<Chart> {
        let rows = self.histories.rows_of(unit);
        let scored: Vec<(String, f64)> = rows
            .filter_map(|row| Some((self.period_of(row).label.clone(), self.scores[row]?)))
            .collect();
        let [(start, from), .., (end, to)] = &scored[..] else { return None };
        let points = (0..).zip(&scored).map(|(at, (_, score))| Point::at(at.into(), *score));
        Some(Chart {
            title: t!(
                "chart-history",
                from = fixed(*from, 1),
                start = start,
                to = fixed(*to, 1),
                end = end
            ),
            note: String::new(),
            series: vec![Series {
                name: t!("column-score"),
                ink: Ink::Accent,
                mark: Mark::Line,
                points: points.collect(),
            }],
            x: Axis::bands(
                t!("column-period"),
                scored.into_iter().map(|(label, _)| label).collect(),
            ),
            y: Axis::around(t!("axis-score"), [0.0, 10.0]),
        })
    }

    /// Of the pairs of rows that experts graded differently, the share that the index puts in the
    /// same order.
    pub fn agreement(&self) -> Option<f64> {
        let mut by_grade = vec![Vec::new(); self.grades.len()];
        for (row, grade) in self.histories.graded() {
            by_grade[usize::from(grade)].extend(self.scores[row]);
        }
        let (mut worse, mut agreeing, mut pairs) = (Vec::<f64>::new(), 0, 0_u64);
        for scores in by_grade {
            for score in &scores {
                // Counted twice over, so that a tie counts half.
                agreeing += (worse.partition_point(|other| other < score)
                    + worse.partition_point(|other| other <= score))
                    as u64;
                pairs += 2 * worse.len() as u64;
            }
            worse.extend(scores);
            worse.sort_by(f64::total_cmp);
        }
        learn::metrics::ratio(agreeing as f64, pairs as f64)
    }

    /// Names no unit that merely ties with one left unnamed.
    fn lowest_in_words(&self, worst_first: &[(usize, f64)]) -> String {
        let ([mut names, _], units) = (self.extremes(), worst_first.len());
        if let Some(&(_, next)) = worst_first.get(names.len()) {
            names.truncate(worst_first.partition_point(|&(_, score)| score < next));
        }
        if names.is_empty() {
            let count = worst_first.partition_point(|&(_, score)| score <= worst_first[0].1);
            return t!("index-headline-tied", count = count, units = units);
        }
        t!("index-headline", count = names.len(), names = list(names.into_iter()), units = units)
    }

    pub fn verdict(&self) -> Verdict {
        let units = self.worst_first();
        let headline = if self.has_goalposts {
            let low = units.iter().filter(|(_, score)| *score < PASS).count();
            let grade = DEFAULT_GRADES[grade_of_score(PASS)];
            t!(
                "verdict-headline",
                low = low,
                units = units.len(),
                grade = grade,
                when = "undated",
                period = ""
            )
        } else {
            self.lowest_in_words(&units)
        };
        let rows = || units.iter().map(|&(unit, _)| self.latest_row(unit));
        let mut widths: Vec<u32> = rows()
            .filter_map(|row| self.rank_ranges.get(row))
            .map(|(best, worst)| worst - best + 1)
            .collect();
        widths.sort_unstable();
        let width = widths.get(widths.len() / 2).map_or(1, |&width| width as usize);
        let (graded, agreement) = (self.histories.graded_units(), self.agreement());
        let thin = rows().filter(|&row| self.has_little_data(row)).count();
        let cautions = [
            (!self.has_goalposts && units.len() < FEW_UNITS)
                .then(|| t!("index-few", units = units.len())),
            (width > 1 && 2 * width > units.len()).then(|| t!("index-unsteady")),
            agreement.filter(|&share| share < 0.6).map(|_| t!("index-disagrees")),
            (thin > 0).then(|| t!("index-thin", count = thin)),
        ];
        let check = agreement.map(|share| {
            let is_few = u8::from(graded < ENOUGH_UNITS);
            (
                t!("index-check"),
                t!("index-check-text", share = percent(share), units = graded, few = is_few),
            )
        });
        Verdict {
            cautions: cautions.into_iter().flatten().collect(),
            headline,
            basis: t!(
                if self.has_goalposts { "index-basis-goalposts" } else { "index-basis-relative" },
                indicators = self.index.indicators.len(),
                weights = choice_label(self.weighting)
            ),
            evidence: [(
                t!("index-steadiness"),
                t!("index-steadiness-text", places = width, units = units.len()),
            )]
            .into_iter()
            .chain(check)
            .collect(),
        }
    }

    fn scores_sheet(&self) -> OutputSheet {
        let labels = RowLabels::new(&self.units, &self.periods, &self.histories);
        let mut header = labels.header();
        header.extend([
            t!("column-score"),
            t!("column-rank"),
            t!("column-best-rank"),
            t!("column-worst-rank"),
            t!("column-known"),
        ]);
        header.extend(self.has_goalposts.then(|| t!("column-index-grade")));
        header.extend((!self.grades.is_empty()).then(|| t!("column-official")));
        header.extend(self.index.dimensions.iter().cloned());
        let number = |value: Option<f64>| value.map_or(OutputCell::Empty, OutputCell::Number);
        let text = |text: Option<&str>| text.map_or(OutputCell::Empty, OutputCell::from);
        let cells_of = |&row: &u32| {
            let row = row as usize;
            let range = self.ranks[row].and(self.rank_ranges.get(row).copied()).unzip();
            let official =
                self.histories.grades[row].map(|grade| &self.grades[usize::from(grade)][..]);
            let mut cells = labels.cells(row);
            cells.push(number(self.scores[row]));
            cells.extend(
                [self.ranks[row], range.0, range.1].map(|rank| number(rank.map(f64::from))),
            );
            cells.push(OutputCell::Share(self.known_share(row)));
            cells.extend(self.has_goalposts.then(|| text(self.grade_name(row))));
            cells.extend((!self.grades.is_empty()).then(|| text(official)));
            cells.extend(self.index.profile(self.values.row(row)).into_iter().map(number));
            cells
        };
        OutputSheet {
            name: t!("sheet-scores-index"),
            header,
            rows: self.file_order.iter().map(cells_of).collect(),
        }
    }

    pub(crate) fn weights_sheet(&self) -> OutputSheet {
        let rows = self.index.indicators.iter().map(|scaled| {
            vec![
                scaled.title().into(),
                (&self.index.dimensions[scaled.dimension]).into(),
                OutputCell::Number(scaled.worst),
                OutputCell::Number(scaled.best),
                OutputCell::Share(scaled.weight),
            ]
        });
        let header = vec![
            t!("column-indicator"),
            t!("column-dimension"),
            t!("column-scores-0"),
            t!("column-scores-10"),
            t!("column-weight"),
        ];
        OutputSheet { name: t!("tab-index-weights"), header, rows: rows.collect() }
    }

    pub fn sheets(&self) -> Vec<OutputSheet> {
        let notes = self.verdict().lines().chain(self.notes.iter().map(ToString::to_string));
        let notes = OutputSheet::of_lines(t!("sheet-notes"), notes);
        vec![self.scores_sheet(), self.weights_sheet(), notes]
    }
}
