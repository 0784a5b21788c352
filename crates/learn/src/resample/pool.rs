//! The rows that a sampler works on, and the checks that all samplers share.

use super::{Refusal, Remark, Resampled, SamplerSettings, Search};
use crate::neighbors::{Found, Wanted};
use crate::preprocess::{ColumnKind, Scaler, Scaling, one_hot, vote};
use crate::random::{Random, seeded};
use crate::{Class, Examples, class_counts, take_rows};
use ndarray::{Array2, ArrayView1, aview1};
use std::cell::OnceCell;

pub(super) struct Pool<'a> {
    input: Examples<'a>,
    pub features: Array2<f32>,
    pub labels: Vec<Class>,
    pub kinds: &'a [ColumnKind],
    pub settings: SamplerSettings,
    pub random: Random,
    pub remarks: Vec<Remark>,
    /// Each row's number in the input, and whether it is new and only made from that row.
    origins: Vec<(usize, bool)>,
    made: Vec<usize>,
    scaler: OnceCell<Scaler>,
    pub search: &'a dyn Search,
}

impl<'a> Pool<'a> {
    pub fn new(
        input: Examples<'a>,
        kinds: &'a [ColumnKind],
        settings: SamplerSettings,
        seed: u64,
        search: &'a dyn Search,
    ) -> Self {
        Self {
            input,
            features: input.features.as_standard_layout().into_owned(),
            labels: input.labels.to_vec(),
            kinds,
            settings,
            random: seeded(seed),
            remarks: Vec::new(),
            origins: (0..input.labels.len()).map(|row| (row, false)).collect(),
            made: vec![0; input.classes],
            scaler: OnceCell::new(),
            search,
        }
    }

    pub fn finish(self) -> Resampled {
        let origins = |wanted: bool| {
            self.origins.iter().filter(|origin| origin.1 == wanted).map(|origin| origin.0).collect()
        };
        Resampled {
            kept: origins(false),
            sources: origins(true),
            features: self.features,
            labels: self.labels,
            made: self.made,
            remarks: self.remarks,
        }
    }

    pub fn counts(&self) -> Vec<usize> {
        class_counts(self.labels.iter().copied(), self.input.classes)
    }

    pub fn present(&self) -> Vec<Class> {
        (0..).zip(self.counts()).filter(|&(_, count)| count > 0).map(|(class, _)| class).collect()
    }

    pub fn rarest(&self) -> Class {
        let counts = self.counts();
        self.present().into_iter().min_by_key(|&class| counts[usize::from(class)]).unwrap_or(0)
    }

    /// All classes but the rarest.
    pub fn larger_classes(&self) -> Vec<Class> {
        let rarest = self.rarest();
        self.present().into_iter().filter(|&class| class != rarest).collect()
    }

    pub fn rows_of(&self, classes: &[Class]) -> Vec<usize> {
        (0..self.labels.len()).filter(|&row| classes.contains(&self.labels[row])).collect()
    }

    pub fn all_rows(&self) -> Vec<usize> {
        (0..self.labels.len()).collect()
    }

    /// The rows of each larger class, and how many of them an undersampler should leave.
    pub fn surpluses(&self) -> Vec<(Vec<usize>, usize)> {
        let wanted = (self.counts()[usize::from(self.rarest())] as f32 / self.settings.ratio)
            .round() as usize;
        self.larger_classes()
            .into_iter()
            .map(|class| self.rows_of(&[class]))
            .map(|rows| (wanted.min(rows.len()), rows))
            .map(|(count, rows)| (rows, count))
            .collect()
    }

    /// The rows of each class that is too small, and how many an oversampler should add.
    pub fn shortfalls(&self) -> Vec<(Vec<usize>, usize)> {
        let wanted = (self.counts().into_iter().max().unwrap_or(0) as f32 * self.settings.ratio)
            .round() as usize;
        let classes = self
            .present()
            .into_iter()
            .map(|class| self.rows_of(&[class]))
            .filter(|rows| rows.len() < wanted);
        classes.map(|rows| (wanted - rows.len(), rows)).map(|(count, rows)| (rows, count)).collect()
    }

    /// Rows as distances see them, on the scale of the input.
    pub fn places(&self, rows: &[usize]) -> Array2<f32> {
        let scaler = self.scaler.get_or_init(|| {
            Scaler::fit(one_hot(self.input.features, self.kinds).view(), Scaling::MinMax)
        });
        scaler.apply(one_hot(take_rows(self.features.view(), rows).view(), self.kinds))
    }

    /// For each of `queries`, its neighbours in `among` other than itself. `among` is in rising order.
    pub async fn neighbors(
        &self,
        queries: &[usize],
        among: &[usize],
        wanted: Wanted,
    ) -> Result<Vec<Found>, Refusal> {
        self.neighbors_by(queries, among, wanted, |rows| self.places(rows)).await
    }

    pub async fn neighbors_by(
        &self,
        queries: &[usize],
        among: &[usize],
        wanted: Wanted,
        places: impl Fn(&[usize]) -> Array2<f32>,
    ) -> Result<Vec<Found>, Refusal> {
        let own_rows = queries
            .iter()
            .map(|row| among.binary_search(row).map_or(u32::MAX, |place| place as u32))
            .collect();
        let mut found = self
            .search
            .find(places(among), places(queries), own_rows, wanted)
            .await
            .ok_or(Refusal::Interrupted)?;
        found.iter_mut().flatten().for_each(|(_, place)| *place = among[*place as usize] as u32);
        Ok(found)
    }

    /// How many of `found` are not of `row`'s class.
    pub fn strangers(&self, row: usize, found: &Found) -> usize {
        found.iter().filter(|&&(_, other)| self.labels[other as usize] != self.labels[row]).count()
    }

    /// Adds a row of `source`'s class. Its numbers come from `number`, and its categories from the
    /// vote of `voters`.
    pub fn add(
        &mut self,
        source: usize,
        voters: &[usize],
        number: impl Fn(ArrayView1<f32>) -> f32,
    ) {
        let value = |(column, kind): (ArrayView1<f32>, &ColumnKind)| match *kind {
            ColumnKind::Number => number(column),
            ColumnKind::Category { levels } => {
                vote(&voters.iter().map(|&row| column[row]).collect::<Vec<_>>(), levels)
                    .unwrap_or(column[source])
            }
        };
        let row: Vec<f32> =
            self.features.columns().into_iter().zip(self.kinds).map(value).collect();
        if self.features.push_row(aview1(&row)).is_ok() {
            self.made[usize::from(self.labels[source])] += 1;
            self.labels.push(self.labels[source]);
            self.origins.push((self.origins[source].0, true));
        }
    }

    /// Refuses, and removes nothing, if a class would be left with no row.
    pub fn remove(&mut self, rows: impl IntoIterator<Item = usize>) -> Result<(), Refusal> {
        let mut stays = vec![true; self.labels.len()];
        rows.into_iter().for_each(|row| stays[row] = false);
        let staying: Vec<usize> = (0..stays.len()).filter(|&row| stays[row]).collect();
        let labels: Vec<Class> = staying.iter().map(|&row| self.labels[row]).collect();
        if let Some(class) = self.present().into_iter().find(|class| !labels.contains(class)) {
            return Err(Refusal::WouldDelete { class });
        }
        self.features = take_rows(self.features.view(), &staying);
        self.origins = staying.iter().map(|&row| self.origins[row]).collect();
        self.labels = labels;
        Ok(())
    }

    /// Of the larger classes, keeps only `kept`.
    pub fn keep_only(&mut self, mut kept: Vec<usize>) -> Result<(), Refusal> {
        kept.sort_unstable();
        self.remove(
            self.rows_of(&self.larger_classes())
                .into_iter()
                .filter(|row| kept.binary_search(row).is_err()),
        )
    }
}
