//! Grids and shapes on the earth: reading them, bringing them onto one grid, and writing GeoTIFF.

mod ascii;
mod crs;
mod distance;
mod frame;
mod geojson;
mod geotiff;
mod grid;
mod points;
mod shapefile;
mod shapes;
mod source;
mod terrain;

pub use crs::{Crs, Transform};
pub use distance::distances;
pub use frame::{Frame, Point};
pub use geotiff::{Band, write_geotiff};
pub use grid::{Grid, Sampling};
pub use shapes::{Shape, ShapeKind, Shapes, convex_hull};
pub use source::{Content, Coordinates, Layer, Source};
pub use terrain::Terrain;

/// What a browser's worker can hold. One tile of a global 30 m elevation model has 13 million cells.
pub const MOST_CELLS: usize = 25_000_000;
pub const MOST_VALUES: usize = 130_000_000;

fn check_size(columns: usize, rows: usize, bands: usize) -> crate::Result<()> {
    let cells = columns as f64 * rows as f64;
    if cells > MOST_CELLS as f64 {
        return Err(crate::Problem::GridTooLarge { columns, rows, limit: MOST_CELLS });
    }
    if cells * bands as f64 > MOST_VALUES as f64 {
        return Err(crate::Problem::TooManyLayers {
            layers: bands,
            cells: columns * rows,
            limit: MOST_VALUES,
        });
    }
    Ok(())
}

pub(crate) fn check_layers(frame: &Frame, layers: usize) -> crate::Result<()> {
    check_size(frame.columns, frame.rows, layers)
}

fn damaged(detail: impl std::fmt::Display) -> crate::Problem {
    crate::Problem::DamagedLayer { detail: crate::words::shorten(&detail.to_string(), 160) }
}
