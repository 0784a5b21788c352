//! Samplers that rebalance classes. They follow imbalanced-learn and its defaults, with these
//! departures: a row is left out of its own neighbours by its number, so duplicates work; nothing
//! is truncated to integers; and ties in distance go to the lower row.
//!
//! Distances are measured on min-max scaled columns, with categories spread one-hot.

mod centroids;
mod clean;
mod hardness;
mod near_miss;
mod pool;
mod random;
mod search;
mod smote;

pub use search::{Local, Search, SearchFuture};

use crate::preprocess::ColumnKind;
use crate::{Class, Examples};
use ndarray::Array2;
use pool::Pool;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sampler {
    None,
    /// Changes no row, and asks the classifier to weigh the classes alike.
    ClassWeights,
    RandomUnder,
    RandomOver,
    ClusterCentroids,
    NearMiss1,
    NearMiss2,
    NearMiss3,
    Tomek,
    OneSided,
    Enn,
    NeighbourhoodCleaning,
    InstanceHardness,
    Smote,
    BorderlineSmote,
    Adasyn,
    SmoteTomek,
    SmoteEnn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SamplerSettings {
    pub sampler: Sampler,
    /// The wanted size of a small class against a large one, for samplers that aim at a count.
    pub ratio: f32,
    /// ENN drops a row only if most of its neighbours disagree, and not if any does.
    pub enn_by_majority: bool,
}

impl From<Sampler> for SamplerSettings {
    fn from(sampler: Sampler) -> Self {
        Self { sampler, ratio: 1.0, enn_by_majority: false }
    }
}

/// The surviving rows: first the `kept` ones, then the new ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Resampled {
    pub features: Array2<f32>,
    pub labels: Vec<Class>,
    /// Rising row numbers of the input.
    pub kept: Vec<usize>,
    /// For each new row, the input row that it was made from or lies nearest.
    pub sources: Vec<usize>,
    /// By class, how many rows were made, including any that were cleaned away again.
    pub made: Vec<usize>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    FewerNeighbors {
        class: Class,
        neighbors: usize,
    },
    /// No row of the class lies on a border, so all its rows were used alike.
    NoBorder {
        class: Class,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// New rows lie between two of a class, and this class has one.
    LoneRow {
        class: Class,
    },
    WouldDelete {
        class: Class,
    },
    /// The [`Search`] gave no answer.
    Interrupted,
}

impl SamplerSettings {
    /// `examples` must have no gaps. With only one class there is nothing to balance.
    pub async fn resample(
        &self,
        examples: Examples<'_>,
        kinds: &[ColumnKind],
        seed: u64,
        search: &dyn Search,
    ) -> Result<Resampled, Refusal> {
        let input = Examples { features: examples.features.view(), ..examples };
        let mut pool = Pool::new(input, kinds, *self, seed, search);
        if pool.present().len() > 1 {
            self.apply(&mut pool).await?;
        }
        Ok(pool.finish())
    }

    async fn apply(&self, pool: &mut Pool<'_>) -> Result<(), Refusal> {
        let (larger, all) = (pool.larger_classes(), pool.present());
        match self.sampler {
            Sampler::None | Sampler::ClassWeights => Ok(()),
            Sampler::RandomUnder => random::under(pool),
            Sampler::RandomOver => random::over(pool),
            Sampler::ClusterCentroids => centroids::replace(pool).await,
            Sampler::NearMiss1 => near_miss::keep(pool, near_miss::Version::One).await,
            Sampler::NearMiss2 => near_miss::keep(pool, near_miss::Version::Two).await,
            Sampler::NearMiss3 => near_miss::keep(pool, near_miss::Version::Three).await,
            Sampler::Tomek => clean::tomek(pool, &larger).await,
            Sampler::OneSided => clean::one_sided(pool).await,
            Sampler::Enn => clean::edit(pool, &larger).await,
            Sampler::NeighbourhoodCleaning => clean::neighbourhoods(pool).await,
            Sampler::InstanceHardness => hardness::keep_easiest(pool),
            Sampler::Smote => smote::grow(pool, smote::Seeds::All).await,
            Sampler::BorderlineSmote => smote::grow(pool, smote::Seeds::Borderline).await,
            Sampler::Adasyn => smote::grow(pool, smote::Seeds::Adaptive).await,
            Sampler::SmoteTomek => {
                smote::grow(pool, smote::Seeds::All).await?;
                clean::tomek(pool, &all).await
            }
            Sampler::SmoteEnn => {
                smote::grow(pool, smote::Seeds::All).await?;
                clean::edit(pool, &all).await
            }
        }
    }
}
