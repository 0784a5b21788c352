//! GeoJSON. Its standard wants longitude and latitude, but older files name another system.

use super::shapes::Record;
use super::{Crs, Point, Shape, ShapeKind, Shapes, damaged};
use crate::Result;
use geojson::{Feature, GeoJson, GeometryValue, JsonValue, Position};

fn point(position: &Position) -> Point {
    if let [x, y, ..] = *position.as_slice() { (x, y) } else { (f64::NAN, f64::NAN) }
}

fn shapes_of(geometry: &GeometryValue) -> Vec<(ShapeKind, Shape)> {
    let paths = |paths: &[Vec<Position>]| {
        Shape(paths.iter().map(|path| path.iter().map(point).collect()).collect())
    };
    let dot = |position: &Position| (ShapeKind::Points, Shape(vec![vec![point(position)]]));
    match geometry {
        GeometryValue::Point { coordinates } => vec![dot(coordinates)],
        GeometryValue::MultiPoint { coordinates } => coordinates.iter().map(dot).collect(),
        GeometryValue::LineString { coordinates } => {
            vec![(ShapeKind::Lines, paths(std::slice::from_ref(coordinates)))]
        }
        GeometryValue::MultiLineString { coordinates } => {
            vec![(ShapeKind::Lines, paths(coordinates))]
        }
        GeometryValue::Polygon { coordinates } => vec![(ShapeKind::Polygons, paths(coordinates))],
        GeometryValue::MultiPolygon { coordinates } => {
            vec![(ShapeKind::Polygons, paths(&coordinates.concat()))]
        }
        GeometryValue::GeometryCollection { geometries } => {
            geometries.iter().flat_map(|part| shapes_of(&part.value)).collect()
        }
    }
}

pub fn read(text: &str) -> Result<Vec<Shapes>> {
    let (features, members) = match text.parse().map_err(damaged)? {
        GeoJson::FeatureCollection(collection) => (collection.features, collection.foreign_members),
        GeoJson::Feature(feature) => (vec![feature.clone()], feature.foreign_members),
        GeoJson::Geometry(geometry) => {
            (vec![Feature::from(geometry.clone())], geometry.foreign_members)
        }
    };
    let name = members
        .as_ref()
        .and_then(|members| members.get("crs")?.pointer("/properties/name")?.as_str());
    let code = name
        .filter(|name| name.contains("EPSG"))
        .and_then(|name| name.rsplit([':', '/']).next()?.parse().ok());
    let mut records: Vec<Record> = Vec::new();
    for feature in &features {
        let written = |(name, value): (&String, &JsonValue)| match value {
            JsonValue::String(text) => Some((name.clone(), text.trim().to_owned())),
            JsonValue::Number(_) | JsonValue::Bool(_) => Some((name.clone(), value.to_string())),
            _ => None,
        };
        let attributes: Vec<_> = feature.properties.iter().flatten().filter_map(written).collect();
        let shapes = feature.geometry.iter().flat_map(|geometry| shapes_of(&geometry.value));
        records.extend(shapes.map(|(kind, shape)| (kind, shape, attributes.clone())));
    }
    Shapes::by_kind(records, code.map(Crs::from_code))
}
