//! Cluster centroids: replaces each larger class by the centres of a k-means clustering.

use super::{Pool, Refusal};
use crate::neighbors::{Collector, NeighborIndex, Wanted};
use crate::random::Random;
use crate::take_rows;
use ndarray::{Array2, s};
use rand::RngExt;

const MOST_ROUNDS: usize = 100;

pub async fn replace(pool: &mut Pool<'_>) -> Result<(), Refusal> {
    let mut replaced = Vec::new();
    for (rows, count) in pool.surpluses() {
        let places = pool.places(&rows);
        let seeds = spread_seeds(&places, count, &mut pool.random);
        for (members, seed) in cluster(pool, &places, &seeds).await?.into_iter().zip(seeds) {
            // Among duplicates a centre can be left with no row, and it then stays on its seed.
            let members: Vec<usize> = if members.is_empty() {
                vec![rows[seed]]
            } else {
                members.into_iter().map(|at| rows[at]).collect()
            };
            pool.add(members[0], &members, |column| {
                (members.iter().map(|&row| f64::from(column[row])).sum::<f64>()
                    / members.len() as f64) as f32
            });
        }
        replaced.extend(rows);
    }
    pool.remove(replaced)
}

/// Each row's squared distance to the nearest seed so far.
struct Gaps(Vec<f32>);

impl Collector for Gaps {
    fn bound(&self) -> f32 {
        f32::MAX
    }

    fn offer(&mut self, row: u32, distance: f32) {
        if let Some(gap) = self.0.get_mut(row as usize).filter(|gap| distance < **gap) {
            *gap = distance;
        }
    }
}

/// k-means++ (Arthur and Vassilvitskii, 2007).
fn spread_seeds(places: &Array2<f32>, count: usize, random: &mut Random) -> Vec<usize> {
    let index = NeighborIndex::new(places.view());
    let mut gaps = [Gaps(vec![1e30; places.nrows()])];
    let seeds = (0..count).map(|_| {
        let mut left = random.random::<f32>() * ndarray::aview1(&gaps[0].0).sum();
        let seed = gaps[0].0.iter().position(|gap| {
            left -= gap;
            left < 0.0
        });
        let seed = seed.unwrap_or_else(|| random.random_range(0..places.nrows()));
        index.search(places.slice(s![seed..=seed, ..]), &mut gaps);
        seed
    });
    seeds.collect()
}

/// Lloyd's algorithm, until no more than one row in a thousand moves. Gives each cluster's rows.
async fn cluster(
    pool: &Pool<'_>,
    places: &Array2<f32>,
    seeds: &[usize],
) -> Result<Vec<Vec<usize>>, Refusal> {
    let mut centers = take_rows(places.view(), seeds);
    let mut cluster_of = vec![u32::MAX; places.nrows()];
    let mut clusters = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let nearest = pool
            .search
            .find(centers.clone(), places.clone(), Vec::new(), Wanted::Nearest(1))
            .await
            .ok_or(Refusal::Interrupted)?;
        let moved = cluster_of
            .iter_mut()
            .zip(nearest)
            .map(|(cluster, found)| usize::from(std::mem::replace(cluster, found[0].1) != *cluster))
            .sum::<usize>();
        clusters = vec![Vec::new(); seeds.len()];
        cluster_of
            .iter()
            .enumerate()
            .for_each(|(row, &cluster)| clusters[cluster as usize].push(row));
        if moved * 1000 <= places.nrows() {
            break;
        }
        for (mut center, members) in
            centers.outer_iter_mut().zip(&clusters).filter(|(_, members)| !members.is_empty())
        {
            center.fill(0.0);
            members
                .iter()
                .for_each(|&row| center.scaled_add(1.0 / members.len() as f32, &places.row(row)));
        }
    }
    Ok(clusters)
}
