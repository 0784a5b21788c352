//! Every setting of a recommendation.

use crate::settings::Allowed::{Decimal, Whole};
use crate::settings::{Choice, declare_settings};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipe {
    Default,
    Published,
}

impl Choice for Recipe {
    const ALL: &'static [(&'static str, Self)] =
        &[("default", Self::Default), ("published", Self::Published)];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlanSettings {
    pub scoring: Recipe,
    /// α: the scenario's share of the similarity. The rest is the region's.
    pub scenario_share: f32,
    /// S₁: the least similarity of a neighbour.
    pub least_similarity: f32,
    /// S₁ of the published recipe, which needs a higher one because all its neighbours count.
    pub least_published: f32,
    /// λ of a plan that was referenced. That of one that was used is 1.
    pub reference_weight: f32,
    pub seed: u32,
}

declare_settings!(PlanSettings {
    "recommending": {
        scoring: Recipe::allowed(),
        scenario_share: Decimal(0.0, 1.0),
        least_similarity: Decimal(0.0, 0.99),
        least_published: Decimal(0.0, 0.99),
        reference_weight: Decimal(0.0, 1.0),
        seed: Whole(0.0, f64::from(u32::MAX)),
    }
});

impl PlanSettings {
    pub fn threshold(&self, recipe: Recipe) -> f32 {
        if recipe == Recipe::Default { self.least_similarity } else { self.least_published }
    }
}

impl Default for PlanSettings {
    fn default() -> Self {
        Self {
            scoring: Recipe::Default,
            scenario_share: 0.85,
            least_similarity: 0.5,
            least_published: 0.85,
            reference_weight: 0.5,
            seed: 0,
        }
    }
}
