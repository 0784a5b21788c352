//! The example's surveyed sites, of which about one in forty had a landslide.

use super::normal;
use crate::job::{Context, Job};
use crate::table::{File, Format, OutputCell, OutputSheet, write};
use crate::{Result, t};
use learn::random::{Random, seeded};
use rand::RngExt;
use serde::{Deserialize, Serialize};

const SITES: usize = 2400;
/// The province's width and height, in kilometres.
const EXTENT: (f64, f64) = (90.0, 60.0);
const GAP_SHARE: f64 = 0.02;

pub fn site_columns() -> Vec<String> {
    t!("example-site-columns").split('|').map(|name| name.trim().to_owned()).collect()
}

/// A smooth surface over the province, with a spread of about 1.
struct Field(Vec<[f64; 3]>);

impl Field {
    fn new(random: &mut Random, wavelength: f64) -> Self {
        let pace = std::f64::consts::TAU / wavelength;
        Self(
            (0..8)
                .map(|_| {
                    [
                        normal(random, pace),
                        normal(random, pace),
                        random.random_range(0.0..std::f64::consts::TAU),
                    ]
                })
                .collect(),
        )
    }

    fn at(&self, x: f64, y: f64) -> f64 {
        self.0
            .iter()
            .map(|[along, across, phase]| (along * x + across * y + phase).cos())
            .sum::<f64>()
            / 2.0
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeSites {
    pub seed: u64,
}

impl Job for MakeSites {
    type Output = File;

    async fn run(self, _: &Context<'_>) -> Result<File> {
        let random = &mut seeded(self.seed);
        let [relief, wetness, geology, woods] =
            [70.0, 90.0, 45.0, 30.0].map(|wavelength| Field::new(random, wavelength));
        let (rocks, covers, answers) =
            (t!("example-rocks"), t!("example-covers"), [t!("choice-no"), t!("choice-yes")]);
        let (rocks, covers): (Vec<&str>, Vec<&str>) =
            (rocks.split(' ').collect(), covers.split(' ').collect());
        let rows = (1..=SITES).map(|site| {
            let (x, y) = (random.random_range(0.0..EXTENT.0), random.random_range(0.0..EXTENT.1));
            let elevation = (650.0 + 280.0 * relief.at(x, y) + normal(random, 40.0)).max(5.0);
            let slope = (17.0 + 6.0 * relief.at(x, y) + normal(random, 7.0)).clamp(0.0, 55.0);
            let rain = 1400.0 + 260.0 * wetness.at(x, y) + normal(random, 60.0);
            let (to_river, to_road) =
                (600.0 * normal(random, 0.9).exp(), 700.0 * normal(random, 1.0).exp());
            let rock = [-0.6, 0.1, 0.8].partition_point(|&cut| cut < geology.at(x, y));
            let growth = woods.at(x, y) + normal(random, 0.5);
            let cover = [-0.5, 0.3].partition_point(|&cut| cut < growth);
            // The truth: steep, wet, soft, cleared ground beside a road. Rivers and height play no part.
            let log_odds = -6.6
                + 0.17 * (slope.min(36.0) - 14.0)
                + (rain - 1400.0) / 300.0
                + [0.0, 0.2, 0.7, 1.5][rock]
                + [0.7, 0.3, -0.5][cover]
                + 1.6 * (-to_road / 350.0).exp();
            let slid = random.random_bool(1.0 / (1.0 + (-log_odds).exp()));
            let position = [x, y].map(|km| OutputCell::Number((km * 100.0).round() / 100.0));
            let measures = [slope, elevation, rain, to_river, to_road].map(|value| {
                if random.random_bool(GAP_SHARE) {
                    OutputCell::Empty
                } else {
                    OutputCell::Number(value.round())
                }
            });
            [format!("S{site:04}").into()]
                .into_iter()
                .chain(position)
                .chain([(&answers[usize::from(slid)]).into()])
                .chain(measures)
                .chain([rocks[rock].into(), covers[cover].into()])
                .collect()
        });
        let sheet =
            OutputSheet { name: String::new(), header: site_columns(), rows: rows.collect() };
        Ok(File::new(t!("example-sites-file"), write(&[sheet], Format::Csv)?))
    }
}
