//! A sampler on the whole table, to look at or to export. Models never train on this: they resample
//! inside each fold.

use super::FitHazard;
use super::input::{Sites, labelled_rows};
use super::method::Filled;
use crate::features::{Feature, resample};
use crate::job::{Context, Job};
use crate::table::{Format, OutputCell, OutputSheet, write};
use crate::{Notice, Problem, Result, t};
use learn::preprocess::{Scaler, Scaling, one_hot, principal_components};
use learn::random::sample_sorted;
use learn::resample::{Resampled, Sampler, SamplerSettings};
use learn::{Class, Examples, MOST_CLASSES, class_counts, take_rows};
use ndarray::{Array2, Axis};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// Of each class, kept, removed and made rows are each drawn up to this many.
const MOST_DOTS: usize = 500;

pub struct ResampledTable {
    pub class_names: Vec<String>,
    /// For each row before: its class, its row in the table, its number in the file and its values.
    pub labels: Vec<Class>,
    pub rows: Vec<usize>,
    lines: Vec<u32>,
    before: Array2<f32>,
    features: Vec<Feature>,
    pub after: Resampled,
    pub notes: Vec<Notice>,
}

/// Every value of the label is a class of its own here. The automatic sampler is SMOTE.
pub async fn resample_table(context: &Context<'_>, job: &FitHazard) -> Result<ResampledTable> {
    let (sites, levels, lines) = job.read(|table, roles| {
        let (sites, (rows, levels, _)) =
            (Sites::new(table, roles)?, labelled_rows(table, roles, &mut Vec::new())?);
        if levels.names.len() > MOST_CLASSES {
            return Err(Problem::TooManyClasses { count: levels.names.len(), limit: MOST_CLASSES });
        }
        Ok((sites, levels, rows.iter().map(|&row| table.lines[row]).collect()))
    })?;
    let settings = &job.setup.settings;
    let sampling = SamplerSettings {
        sampler: settings.sampler.unwrap_or(Sampler::Smote),
        ..settings.sampling()
    };
    let labels: Vec<Class> = levels.of_row.iter().flatten().map(|&level| level as Class).collect();
    let filled = Filled::new(
        context,
        &sites.training,
        &(0..labels.len()).collect::<Vec<_>>(),
        settings.seed.into(),
    )
    .await?;
    let examples =
        Examples { features: filled.values.view(), labels: &labels, classes: levels.names.len() };
    let (after, sampler_notes) = resample(
        context,
        sampling,
        examples,
        filled.imputer.kinds(),
        &levels.names,
        settings.seed.into(),
    )
    .await?;
    let mut notes = [sites.notes.clone(), filled.notes(&sites), sampler_notes].concat();
    notes.retain(|note| !matches!(note, Notice::OtherLabels { .. }));
    let features =
        filled.columns.used.iter().map(|&column| sites.features[column].clone()).collect();
    Ok(ResampledTable {
        class_names: levels.names,
        labels,
        rows: sites.rows,
        lines,
        before: filled.values,
        features,
        after,
        notes,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Kept,
    Removed,
    Made,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resampling {
    /// Each class's name, and its rows before, added, removed and after.
    pub counts: Vec<(String, [usize; 4])>,
    /// How many of the original rows survive.
    pub kept: usize,
    /// A sample of rows on the first two principal components.
    pub dots: Vec<(Class, Change, f32, f32)>,
    pub notes: Vec<Notice>,
}

impl ResampledTable {
    pub fn counts(&self) -> Vec<(String, [usize; 4])> {
        let [before, after] = [&self.labels, &self.after.labels]
            .map(|labels| class_counts(labels.iter().copied(), self.class_names.len()));
        let counts = |class: usize| {
            [
                before[class],
                self.after.made[class],
                before[class] + self.after.made[class] - after[class],
                after[class],
            ]
        };
        self.class_names.iter().cloned().zip((0..before.len()).map(counts)).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct PreviewResampling(pub FitHazard);

impl Job for PreviewResampling {
    type Output = Resampling;

    async fn run(self, context: &Context<'_>) -> Result<Resampling> {
        let table = resample_table(context, &self.0).await?;
        let (kept, originals) = (&table.after.kept, table.labels.len());
        let all = ndarray::concatenate(
            Axis(0),
            &[table.before.view(), table.after.features.view().split_at(Axis(0), kept.len()).1],
        )
        .map_err(Problem::internal)?;
        let fate = |row: usize| match row.checked_sub(originals) {
            Some(made) => (table.after.labels[kept.len() + made], Change::Made),
            None => (
                table.labels[row],
                if kept.binary_search(&row).is_ok() { Change::Kept } else { Change::Removed },
            ),
        };
        let mut drawn = Vec::new();
        for kind in (0..table.class_names.len() as Class).flat_map(|class| {
            [Change::Kept, Change::Removed, Change::Made].map(|change| (class, change))
        }) {
            let rows: Vec<usize> = (0..all.nrows()).filter(|&row| fate(row) == kind).collect();
            drawn.extend(sample_sorted(rows.len(), MOST_DOTS, 0).into_iter().map(|at| rows[at]));
        }
        let kinds: Vec<_> = table.features.iter().map(Feature::kind).collect();
        // Categories would split the picture into islands, so numbers alone draw it where there are enough.
        let numeric: Vec<usize> =
            (0..kinds.len()).filter(|&column| table.features[column].levels.is_empty()).collect();
        let rows = take_rows(all.view(), &drawn);
        let encoded = if numeric.len() > 1 {
            learn::take_columns(rows.view(), &numeric)
        } else {
            one_hot(rows.view(), &kinds)
        };
        let places = principal_components(
            Scaler::fit(encoded.view(), Scaling::Rank).apply(encoded).view(),
            2,
        );
        let dots = drawn
            .iter()
            .zip(places.outer_iter())
            .map(|(&row, place)| (fate(row).0, fate(row).1, place[0], place[1]))
            .collect();
        Ok(Resampling { counts: table.counts(), kept: kept.len(), dots, notes: table.notes })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExportResampled(pub FitHazard, pub Format);

impl Job for ExportResampled {
    type Output = ByteBuf;

    async fn run(self, context: &Context<'_>) -> Result<ByteBuf> {
        let table = resample_table(context, &self.0).await?;
        let after = &table.after;
        let mut header = vec![
            t!("column-origin"),
            t!("column-source-row"),
            self.0.setup.roles.label.unwrap_or_default(),
        ];
        header.extend(table.features.iter().map(|feature| feature.name.clone()));
        let origins = [t!("origin-original"), t!("origin-made")];
        let rows = after.kept.iter().chain(&after.sources).enumerate().map(|(at, &source)| {
            let origin = &origins[usize::from(at >= after.kept.len())];
            let values = table
                .features
                .iter()
                .zip(after.features.row(at))
                .map(|(feature, &value)| feature.cell(value));
            [
                origin.into(),
                OutputCell::Number(table.lines[source].into()),
                (&table.class_names[usize::from(after.labels[at])]).into(),
            ]
            .into_iter()
            .chain(values)
            .collect()
        });
        write(&[OutputSheet { name: t!("sheet-resampled"), header, rows: rows.collect() }], self.1)
            .map(ByteBuf::from)
    }
}
