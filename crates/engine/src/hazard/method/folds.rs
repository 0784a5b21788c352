//! Which rows are held back, and in which folds.

use crate::hazard::input::Sites;
use crate::hazard::{HazardSettings, Scheme};
use crate::{Notice, Problem, Result};
use learn::random::part_seed;
use learn::validate::{group_folds, hold_out, spatial_blocks};
use serde::{Deserialize, Serialize};

const FOLDS: usize = 5;
const HOLD_OUT_SHARE: f64 = 0.3;
/// Sixteen blocks. Small ones would leave a test place beside its training neighbours.
const BLOCK_CUTS: u32 = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Folds {
    pub scheme: Scheme,
    /// The test rows of each fold, in rising order.
    pub held_out: Vec<Vec<usize>>,
    /// For each row, the block or group that it moves with.
    pub blocks: Vec<u32>,
}

impl Folds {
    /// The schemes to run: the one asked for, or else groups and blocks where the table has them.
    pub fn choose(
        sites: &Sites,
        settings: &HazardSettings,
        notes: &mut Vec<Notice>,
    ) -> Result<Vec<Self>> {
        sites.check_testable()?;
        let seed = u64::from(settings.seed);
        let mut chosen: Vec<Self> = match settings.scheme {
            Some(scheme) => vec![Self::new(sites, scheme, seed).ok_or(Problem::SchemeUnusable)?],
            None => [Scheme::Grouped, Scheme::Spatial]
                .into_iter()
                .filter_map(|scheme| Self::new(sites, scheme, seed))
                .collect(),
        };
        if chosen.is_empty() {
            notes.push(if sites.groups.is_empty() && sites.places.is_empty() {
                Notice::RandomFolds
            } else {
                Notice::EventsTooClustered
            });
            chosen.extend(Self::new(sites, Scheme::Stratified, seed));
        }
        notes.extend(
            chosen
                .iter()
                .map(|folds| folds.held_out.len())
                .min()
                .filter(|&folds| folds < FOLDS)
                .map(|folds| Notice::FewerEventFolds { folds }),
        );
        Ok(chosen)
    }

    /// `None` if the table lacks the scheme's columns, or has either class in only one block.
    fn new(sites: &Sites, scheme: Scheme, seed: u64) -> Option<Self> {
        let labels = &sites.training.labels;
        let blocks = match scheme {
            Scheme::Grouped => sites.groups.clone(),
            Scheme::Spatial => spatial_blocks(&sites.places, BLOCK_CUTS),
            Scheme::Stratified | Scheme::HoldOut => (0..labels.len() as u32).collect(),
        };
        if scheme == Scheme::HoldOut {
            return Some(Self {
                scheme,
                held_out: (0..FOLDS)
                    .map(|round| hold_out(labels, 2, HOLD_OUT_SHARE, part_seed(seed, round)))
                    .collect(),
                blocks,
            });
        }
        let blocks_with = |class: u8| {
            blocks
                .iter()
                .zip(labels)
                .filter(|(_, label)| **label == class)
                .map(|(block, _)| block)
                .collect::<std::collections::BTreeSet<_>>()
                .len()
        };
        let count =
            Some(FOLDS.min(blocks_with(0)).min(blocks_with(1))).filter(|&count| count > 1)?;
        let mut held_out = vec![Vec::new(); count];
        group_folds(&blocks, labels, 2, count, seed)
            .into_iter()
            .enumerate()
            .for_each(|(row, fold)| held_out[usize::from(fold)].push(row));
        Some(Self { scheme, held_out, blocks })
    }
}
