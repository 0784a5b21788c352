//! Susceptibility maps: layers become factors on one grid, the hazard model learns from a sample of
//! its cells, and then scores them all.

mod check;
mod compare;
mod events;
mod export;
mod layers;
mod make;
mod paint;
mod present;
mod setup;
mod stack;
mod surface;
mod zones;

pub use check::{CheckMap, ExplainCell, Preview};
pub use compare::{Agreement, ImportMap, Rival};
pub use export::{ExportMap, MapFile};
pub use layers::{LayerInfo, ReadSource};
pub(crate) use make::make_map;
pub use make::{MakeMap, MapResults, Piece, ScoreTile};
pub use paint::{Scene, View};
pub use setup::{LayerSetup, MapInput, MapSetup, Role, Survey};
pub use surface::{Level, Overlay, Surface};
pub use zones::{BreakRule, Breaks, DistrictSummary, Zone};
