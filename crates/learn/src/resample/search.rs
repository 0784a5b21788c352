//! Lets a sampler's caller decide where its neighbour searches run.

use crate::neighbors::{Found, NeighborIndex, Wanted};
use ndarray::Array2;
use std::pin::Pin;

pub type SearchFuture<'a> = Pin<Box<dyn Future<Output = Option<Vec<Found>>> + 'a>>;

pub trait Search {
    /// What [`NeighborIndex::find`] gives, or `None` if the search could not be run.
    fn find(
        &self,
        reference: Array2<f32>,
        queries: Array2<f32>,
        own_rows: Vec<u32>,
        wanted: Wanted,
    ) -> SearchFuture<'_>;
}

/// Searches on this thread, so its futures are ready at once.
pub struct Local;

impl Search for Local {
    fn find(
        &self,
        reference: Array2<f32>,
        queries: Array2<f32>,
        own_rows: Vec<u32>,
        wanted: Wanted,
    ) -> SearchFuture<'_> {
        Box::pin(std::future::ready(Some(NeighborIndex::new(reference.view()).find(
            queries.view(),
            &own_rows,
            wanted,
        ))))
    }
}
