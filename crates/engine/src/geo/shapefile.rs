//! ESRI shapefiles: the shapes of a `.shp`, with the attributes of its `.dbf`.

use super::shapes::Record;
use super::{Crs, Shape, ShapeKind, Shapes, damaged};
use crate::Result;
use shapefile::dbase::{FieldValue, ReaderBuilder};
use shapefile::{Shape as Stored, ShapeReader};
use std::io::Cursor;

pub fn is_shapefile(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0, 0, 0x27, 0x0a])
}

fn shapes_of(stored: &Stored) -> Vec<(ShapeKind, Shape)> {
    macro_rules! path {
        ($points:expr) => {
            $points.iter().map(|point| (point.x, point.y)).collect::<Vec<_>>()
        };
    }
    macro_rules! in_each_form {
        ($($point:ident $points:ident $line:ident $polygon:ident),*) => {
            match stored {
                $(
                    Stored::$point(point) => vec![(ShapeKind::Points, Shape(vec![path!([point])]))],
                    Stored::$points(all) => all.points().iter().map(|point| (ShapeKind::Points, Shape(vec![path!([point])]))).collect(),
                    Stored::$line(line) => vec![(ShapeKind::Lines, Shape(line.parts().iter().map(|part| path!(part)).collect()))],
                    Stored::$polygon(area) => vec![(ShapeKind::Polygons, Shape(area.rings().iter().map(|ring| path!(ring.points())).collect()))],
                )*
                Stored::NullShape | Stored::Multipatch(_) => Vec::new(),
            }
        };
    }
    in_each_form!(Point Multipoint Polyline Polygon, PointM MultipointM PolylineM PolygonM, PointZ MultipointZ PolylineZ PolygonZ)
}

/// The library sets memory aside for a record's counts before it reads them.
fn check_counts(shp: &[u8]) -> Result<()> {
    const HEADER: usize = 100;
    let mut rest = shp.get(HEADER..).unwrap_or_default();
    while let Some(([.., a, b, c, d], body)) = rest.split_first_chunk::<8>() {
        let length = (u32::from_be_bytes([*a, *b, *c, *d]) as usize).saturating_mul(2);
        let (record, after) =
            body.split_at_checked(length).ok_or_else(|| damaged(crate::t!("cut-short")))?;
        let numbers: Vec<usize> =
            record.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes) as usize).collect();
        let is_sound = match numbers[..] {
            [
                3 | 5 | 13 | 15 | 23 | 25 | 31,
                _,
                _,
                _,
                _,
                _,
                _,
                _,
                _,
                parts,
                points,
                ref starts @ ..,
            ] => {
                points <= length / 16
                    && starts
                        .get(..parts)
                        .is_some_and(|starts| starts.is_sorted() && starts.last() <= Some(&points))
            }
            [8 | 18 | 28, _, _, _, _, _, _, _, _, points, ..] => points <= length / 16,
            [kind, ..] => [0, 1, 11, 21].contains(&kind),
            [] => false,
        };
        rest = Some(after).filter(|_| is_sound).ok_or_else(|| damaged(crate::t!("cut-short")))?;
    }
    Ok(())
}

fn read_attributes(dbf: &[u8], code_page: Option<&[u8]>) -> Result<Vec<Vec<(String, String)>>> {
    let label = String::from_utf8_lossy(code_page.unwrap_or_default()).trim().replace("ANSI ", "");
    let stated = [label.clone(), format!("windows-{label}")]
        .into_iter()
        .find_map(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
    let records_start =
        dbf.get(8..10).map_or(0, |length| usize::from(u16::from_le_bytes([length[0], length[1]])));
    let encoding = stated.unwrap_or_else(|| {
        crate::table::guess_encoding(dbf.get(records_start..).unwrap_or_default())
    });
    let encoding = shapefile::dbase::encoding::EncodingRs::from(encoding);
    let records = ReaderBuilder::new()
        .with_encoding(encoding)
        .build(Cursor::new(dbf))
        .map_err(damaged)?
        .iter_records()
        .collect::<std::result::Result<Vec<_>, _>>();
    let written = |(name, value): (String, FieldValue)| match value {
        FieldValue::Character(text) => Some((name, text?)),
        FieldValue::Numeric(number) => Some((name, number?.to_string())),
        FieldValue::Integer(number) => Some((name, number.to_string())),
        _ => None,
    };
    Ok(records
        .map_err(damaged)?
        .into_iter()
        .map(|record| record.into_iter().filter_map(written).collect())
        .collect())
}

/// `companion` gives the file of the same name that has another extension.
pub fn read<'a>(
    shp: &[u8],
    companion: impl Fn(&str) -> Option<&'a [u8]>,
    crs: Option<Crs>,
) -> Result<Vec<Shapes>> {
    check_counts(shp)?;
    let stored = ShapeReader::new(Cursor::new(shp)).and_then(ShapeReader::read).map_err(damaged)?;
    let attributes = companion("dbf")
        .map(|dbf| read_attributes(dbf, companion("cpg")))
        .transpose()?
        .unwrap_or_default();
    let records = stored.iter().enumerate().flat_map(|(number, stored)| {
        let own = attributes.get(number).cloned().unwrap_or_default();
        shapes_of(stored)
            .into_iter()
            .map(move |(kind, shape)| -> Record { (kind, shape, own.clone()) })
    });
    Shapes::by_kind(records.collect(), crs)
}
