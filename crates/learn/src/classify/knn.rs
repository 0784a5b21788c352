//! The vote of the five nearest rows.

use crate::link::normalize_rows;
use crate::neighbors::{NeighborIndex, Wanted};
use crate::{Class, Dataset};
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

const NEIGHBORS: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knn {
    rows: Array2<f32>,
    labels: Vec<Class>,
    class_weights: Vec<f32>,
}

impl Knn {
    pub fn fit(data: &Dataset) -> Self {
        Self {
            rows: data.features.clone(),
            labels: data.labels.clone(),
            class_weights: data.class_weights.clone(),
        }
    }

    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        let mut votes = Array2::zeros((features.nrows(), self.class_weights.len()));
        for (row, neighbors) in NeighborIndex::new(self.rows.view())
            .find(features, &[], Wanted::Nearest(NEIGHBORS))
            .into_iter()
            .enumerate()
        {
            for class in neighbors
                .into_iter()
                .map(|(_, neighbor)| usize::from(self.labels[neighbor as usize]))
            {
                votes[[row, class]] += self.class_weights[class];
            }
        }
        normalize_rows(votes)
    }
}
