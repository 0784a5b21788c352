//! A forest of extremely randomised trees, in which every class has the same total weight.

use super::binning::Binned;
use super::grow::grow;
use super::random_split::{RandomSplitter, Scratch};
use super::tree::Tree;
use crate::Examples;
use crate::random::{part_seed, seeded};
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ForestSettings {
    pub trees: usize,
    pub smallest_leaf: usize,
    pub columns_tried: usize,
}

impl ForestSettings {
    pub fn fit(&self, examples: Examples, seed: u64) -> Forest {
        let binned = Binned::new(examples.features);
        let class_weights: Vec<f32> =
            examples.class_counts().iter().map(|&count| 1.0 / count.max(1) as f32).collect();
        let mut rows: Vec<u32> = (0..examples.labels.len() as u32).collect();
        rows.sort_by_key(|&row| examples.labels[row as usize]);
        let trees = (0..self.trees).map(|tree| {
            let mut splitter = RandomSplitter {
                binned: &binned,
                labels: examples.labels,
                class_weights: &class_weights,
                smallest_leaf: self.smallest_leaf,
                columns_tried: self.columns_tried,
                random: seeded(part_seed(seed, tree)),
                scratch: Scratch::default(),
            };
            grow(&binned, rows.clone(), &mut splitter)
        });
        Forest { trees: trees.collect(), classes: examples.classes }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forest {
    trees: Vec<Tree>,
    classes: usize,
}

impl Forest {
    /// Each row's mean class shares over the trees.
    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        let features = features.as_standard_layout();
        let mut sums = Array2::zeros((features.nrows(), self.classes));
        for tree in &self.trees {
            tree.add_predictions(features.view(), sums.view_mut());
        }
        sums / self.trees.len() as f32
    }
}
