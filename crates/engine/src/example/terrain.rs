//! The example's ground: terrain, rain, rock and land cover, rivers, districts and landslides.

use super::districts::names;
use crate::geo::{Band, Crs, Frame, Point, Shape, ShapeKind, Terrain, distances, write_geotiff};
use crate::job::{Context, Job};
use crate::table::{File, Format, OutputCell, OutputSheet, write};
use crate::{Result, t};
use learn::random::{Random, seeded};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const COLUMNS: usize = 420;
const ROWS: usize = 300;
const CELL_METRES: f64 = 100.0;
/// UTM zone 31 south, in open ocean, so that the region cannot be taken for a real one.
const SYSTEM: u16 = 32731;
/// The rain grid is this many times coarser.
const RAIN_STEP: usize = 10;
/// Landslides were looked for only west of this column.
const SURVEY_EDGE: f64 = 340.0;
pub(super) const DISTRICTS_ACROSS: usize = 12;

/// Smooth random hills from 0 to 1.
struct Noise(Vec<f64>);

impl Noise {
    const SIDE: usize = 64;

    fn new(random: &mut Random) -> Self {
        Self((0..Self::SIDE * Self::SIDE).map(|_| random.random()).collect())
    }

    fn at(&self, (x, y): Point, wavelength: f64) -> f64 {
        // Turned, so that the lattice does not show.
        let (x, y) =
            ((0.8 * x + 0.6 * y) / wavelength + 64.0, (0.8 * y - 0.6 * x) / wavelength + 640.0);
        let ease = |value: f64| value.fract().powi(2) * (3.0 - 2.0 * value.fract());
        let corner = |right: usize, down: usize| {
            self.0
                [(y as usize + down) % Self::SIDE * Self::SIDE + (x as usize + right) % Self::SIDE]
        };
        let along = |down: usize| corner(0, down) + ease(x) * (corner(1, down) - corner(0, down));
        along(0) + ease(y) * (along(1) - along(0))
    }

    /// With sharp crests, at four sizes.
    fn ridges(&self, place: Point) -> f64 {
        [(60.0, 0.5), (26.0, 0.28), (11.0, 0.15), (5.0, 0.07)]
            .iter()
            .map(|&(size, weight)| weight * (1.0 - (2.0 * self.at(place, size) - 1.0).abs()))
            .sum()
    }
}

fn place_of(cell: usize) -> Point {
    ((cell % COLUMNS) as f64 + 0.5, (cell / COLUMNS) as f64 + 0.5)
}

/// Three rivers that wind east to the sea, each with tributaries.
fn rivers(noise: &Noise) -> Vec<Shape> {
    let course = |river: usize, x: f64| {
        (x, 50.0 + 100.0 * river as f64 + 70.0 * (noise.at((x, 200.0 * river as f64), 55.0) - 0.5))
    };
    let mains = (0..3)
        .map(|river| (5..=COLUMNS / 4).map(|step| course(river, 4.0 * step as f64)).collect());
    let tributaries = (0..18).map(|number| {
        let (mouth, side) = (
            course(number % 3, 48.0 + 16.0 * number as f64),
            if number % 2 == 0 { 1.0 } else { -1.0 },
        );
        let point = |step: f64| {
            (
                mouth.0 - step * (1.0 + 2.0 * noise.at((mouth.0, 4.0 * step), 18.0)),
                mouth.1 + side * 3.2 * step,
            )
        };
        (0..13).map(f64::from).map(point).collect()
    });
    mains.chain(tributaries).map(|path| Shape(vec![path])).collect()
}

/// Voronoi cells around a shaken lattice.
fn districts(count: usize, random: &mut Random) -> Vec<Shape> {
    let (width, height) = (COLUMNS as f64, ROWS as f64);
    let seed = |number: usize| {
        let (column, row) =
            ((number % DISTRICTS_ACROSS) as f64, (number / DISTRICTS_ACROSS) as f64);
        (
            (column + random.random_range(0.15..0.85)) * width / DISTRICTS_ACROSS as f64,
            (row + random.random_range(0.15..0.85)) * height / (count / DISTRICTS_ACROSS) as f64,
        )
    };
    let seeds: Vec<Point> = (0..count).map(seed).collect();
    let cell = |own: &Point| {
        let whole = vec![(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        let mut ring = seeds.iter().filter(|other| *other != own).fold(whole, |ring, other| {
            let beyond = |(x, y): Point| {
                (x - own.0).powi(2) + (y - own.1).powi(2)
                    - (x - other.0).powi(2)
                    - (y - other.1).powi(2)
            };
            let edges = ring.iter().zip(ring.iter().cycle().skip(1)).flat_map(|(&from, &to)| {
                let share = beyond(from) / (beyond(from) - beyond(to));
                let crossing = (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
                [
                    (beyond(from) <= 0.0).then_some(from),
                    (share > 0.0 && share < 1.0).then_some(crossing),
                ]
            });
            edges.flatten().collect()
        });
        ring.push(ring[0]);
        Shape(vec![ring])
    };
    seeds.iter().map(cell).collect()
}

fn geojson(frame: &Frame, kind: &str, shapes: impl Iterator<Item = (String, Shape)>) -> Vec<u8> {
    let position = |(column, row): Point| {
        [(frame.left + column * CELL_METRES).round(), (frame.top - row * CELL_METRES).round()]
    };
    let features = shapes.map(|(name, shape)| {
        let coordinates = [shape.points().map(position).collect::<Vec<_>>()];
        json!({ "type": "Feature", "properties": { "name": name }, "geometry": { "type": kind, "coordinates": coordinates } })
    });
    let system = json!({ "type": "name", "properties": { "name": format!("EPSG:{SYSTEM}") } });
    json!({ "type": "FeatureCollection", "crs": system, "features": features.collect::<Vec<Value>>() }).to_string().into_bytes()
}

#[derive(Serialize, Deserialize)]
pub struct MakeTerrain {
    pub seed: u64,
}

impl Job for MakeTerrain {
    type Output = Vec<File>;

    async fn run(self, _: &Context<'_>) -> Result<Vec<File>> {
        let mut random = seeded(self.seed);
        let names = names(&mut random);
        let crs = Some(Crs::from_code(SYSTEM));
        let frame = Frame {
            left: 400_000.0,
            top: 8_900_000.0,
            cell_width: CELL_METRES,
            cell_height: CELL_METRES,
            columns: COLUMNS,
            rows: ROWS,
            crs,
        };
        let [hills, weather, geology, growth] = std::array::from_fn(|_| Noise::new(&mut random));
        let (rivers, mut is_river) = (rivers(&growth), vec![false; frame.cells()]);
        rivers
            .iter()
            .for_each(|river| river.trace(ShapeKind::Lines, &frame, |cell| is_river[cell] = true));
        let to_river = distances(&frame, &is_river);
        let height = |cell: usize| {
            let inland = 1.0
                - (place_of(cell).0 + 24.0 * weather.at(place_of(cell), 30.0))
                    / (COLUMNS as f64 + 6.0);
            let above_valley = 1.0 - (-f64::from(to_river[cell]) / 1100.0).exp();
            if inland < 0.0 {
                f32::NAN
            } else {
                (300.0 * inland
                    + 1900.0
                        * inland.powf(0.6)
                        * above_valley
                        * hills.ridges(place_of(cell)).powf(1.5))
                .round() as f32
            }
        };
        let elevation: Vec<f32> = (0..frame.cells()).map(height).collect();
        let rain_at = |place: Point| (900.0 + 1300.0 * weather.at(place, 130.0)).round();
        let rock: Vec<u8> = (0..frame.cells())
            .map(|cell| 1 + (geology.at(place_of(cell), 45.0) * 3.99) as u8)
            .collect();
        let cover: Vec<u8> = (0..frame.cells())
            .map(|cell| {
                1 + (growth.at(place_of(cell), 14.0) * 2.0
                    + f64::from(elevation[cell].max(0.0)) / 1200.0)
                    .min(2.9) as u8
            })
            .collect();

        let slides = (0..frame.cells()).filter(|&cell| {
            let slope = f64::from(
                Terrain::at(
                    &elevation,
                    &frame,
                    (cell % COLUMNS, cell / COLUMNS),
                    (CELL_METRES, CELL_METRES),
                )
                .slope_degrees(),
            );
            let by_ground = [0.0, 1.4, 0.3, -0.8][usize::from(rock[cell]) - 1]
                + [0.7, 0.0, -0.5][usize::from(cover[cell]) - 1];
            let log_odds = -10.6 + 0.15 * slope.min(34.0) + rain_at(place_of(cell)) / 900.0
                - f64::from(to_river[cell]).min(2000.0) / 2000.0
                + by_ground;
            place_of(cell).0 < SURVEY_EDGE && random.random::<f64>() < log_odds.exp()
        });
        let rows = slides
            .map(|cell| <[f64; 2]>::from(frame.center_of(cell)).map(OutputCell::Number).into())
            .collect();
        let inventory = write(
            &[OutputSheet {
                name: String::new(),
                header: vec!["x".to_owned(), "y".to_owned()],
                rows,
            }],
            Format::Csv,
        )?;

        let coarse = frame.coarsened(COLUMNS / RAIN_STEP);
        let rain = (0..coarse.cells())
            .map(|cell| rain_at(frame.locate(coarse.center_of(cell))) as f32)
            .collect();
        let surveyed = Shape(vec![vec![
            (0.0, 0.0),
            (SURVEY_EDGE, 0.0),
            (SURVEY_EDGE, ROWS as f64),
            (0.0, ROWS as f64),
            (0.0, 0.0),
        ]]);
        let boundaries = districts(names.len(), &mut random);
        let files = [
            (t!("example-elevation-file"), write_geotiff(&frame, Band::Numbers(elevation))?),
            (t!("example-rain-file"), write_geotiff(&coarse, Band::Numbers(rain))?),
            (t!("example-rock-file"), write_geotiff(&frame, Band::Classes(rock, &[]))?),
            (t!("example-cover-file"), write_geotiff(&frame, Band::Classes(cover, &[]))?),
            (
                t!("example-rivers-file"),
                geojson(
                    &frame,
                    "MultiLineString",
                    rivers.into_iter().map(|river| (String::new(), river)),
                ),
            ),
            (
                t!("example-boundaries-file"),
                geojson(&frame, "Polygon", names.into_iter().zip(boundaries)),
            ),
            (
                t!("example-survey-file"),
                geojson(&frame, "Polygon", [(String::new(), surveyed)].into_iter()),
            ),
            (t!("example-landslides-file"), inventory),
        ];
        Ok(files.map(|(name, bytes)| File::new(name, bytes)).into())
    }
}
