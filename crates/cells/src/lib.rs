//! The loops that touch every cell of a table: splitting text, storing cells and reading numbers.
//!
//! They are a crate of their own so that they are built for speed, while the engine is built for size.

pub mod grid;
pub mod label;
pub mod number;
pub mod records;
pub mod scan;

mod packed;

pub use packed::Cells;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooManyColumns,
    TooManyCells,
    OpenQuote { row: u32 },
}
