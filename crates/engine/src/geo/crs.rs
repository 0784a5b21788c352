//! Coordinate systems, as GeoTIFF keys and well-known text name them, and moving between them.

use super::Point;
use crate::{Problem, Result, t};
use proj4rs::Proj;
use serde::{Deserialize, Serialize};

// The keys of the GeoTIFF standard.
const MODEL_TYPE: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
const CITATION: u16 = 1026;
const GEOGRAPHIC_CODE: u16 = 2048;
const PROJECTED_CODE: u16 = 3072;
const PROJECTED_CITATION: u16 = 3073;
const METHOD: u16 = 3075;
const LINEAR_UNIT: u16 = 3076;
const DOUBLES_TAG: u16 = 34736;
const ASCII_TAG: u16 = 34737;
const USER_DEFINED: u16 = 32767;
const ESRI_PREFIX: &str = "ESRI PE String = ";
/// Longitude and latitude on datums that are within a few metres of WGS 84.
const MODERN_DATUMS: [u16; 14] =
    [4326, 4269, 4258, 4283, 7844, 4674, 4490, 4612, 6668, 4617, 4167, 4171, 4148, 6318];
const WEB_MERCATOR: u16 = 3857;

/// The three GeoTIFF tags that describe a system. They are kept as read, to be written again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GeoKeys {
    /// Four numbers a key, without the directory's own header.
    pub entries: Vec<[u16; 4]>,
    pub doubles: Vec<f64>,
    pub ascii: String,
}

impl GeoKeys {
    fn entry(&self, key: u16, tag: u16) -> Option<(usize, usize)> {
        let entry = self.entries.iter().find(|entry| entry[..2] == [key, tag])?;
        Some((entry[3].into(), entry[2].into()))
    }

    fn short(&self, key: u16) -> Option<u16> {
        self.entry(key, 0).map(|(value, _)| value as u16)
    }

    fn double(&self, keys: &[u16]) -> Option<f64> {
        self.doubles.get(keys.iter().find_map(|&key| self.entry(key, DOUBLES_TAG))?.0).copied()
    }

    fn text(&self, key: u16) -> Option<&str> {
        let (start, length) = self.entry(key, ASCII_TAG)?;
        Some(self.ascii.get(start..start + length)?.trim_end_matches('|'))
    }

    /// Whether coordinates name the middle of a cell, and not its corner.
    pub fn is_by_point(&self) -> bool {
        self.short(RASTER_TYPE) == Some(2)
    }

    fn metres_a_unit(&self) -> f64 {
        match self.short(LINEAR_UNIT) {
            Some(9002) => 0.3048,
            Some(9003) => 1200.0 / 3937.0,
            _ => 1.0,
        }
    }

    /// A projection that the file defines itself, on a modern datum.
    fn own_definition(&self) -> Option<String> {
        let method = match self.short(METHOD)? {
            1 => "tmerc",
            8 => "lcc",
            10 => "laea",
            11 => "aea",
            _ => return None,
        };
        let axis = self.double(&[2057]).filter(|&axis| axis == 6_378_137.0);
        self.short(GEOGRAPHIC_CODE)
            .filter(|code| MODERN_DATUMS.contains(code))
            .map(drop)
            .or(axis.map(drop))?;
        let parameters: [(&str, &[u16]); 7] = [
            ("lat_1", &[3078]),
            ("lat_2", &[3079]),
            ("lon_0", &[3080, 3084, 3088]),
            ("lat_0", &[3081, 3085, 3089]),
            ("x_0", &[3082, 3086]),
            ("y_0", &[3083, 3087]),
            ("k_0", &[3092]),
        ];
        let written = parameters.iter().filter_map(|(name, keys)| {
            let scale = if ["x_0", "y_0"].contains(name) { self.metres_a_unit() } else { 1.0 };
            Some(format!(" +{name}={}", self.double(keys)? * scale))
        });
        Some(format!(
            "+proj={method} +ellps=GRS80 +to_meter={}{}",
            self.metres_a_unit(),
            written.collect::<String>()
        ))
    }
}

/// The PROJ definitions of the systems that offices meet most. Any other works among its own kind.
fn definition_of(code: u16) -> Option<String> {
    let utm = |first: u16, zone: u16, half: &str| {
        format!("+proj=utm +zone={} {half}", code - first + zone)
    };
    let gauss = |meridian: u16, zone: u16| {
        format!("+proj=tmerc +lon_0={meridian} +k=1 +x_0={}", u32::from(zone) * 1_000_000 + 500_000)
    };
    let projection = match code {
        _ if MODERN_DATUMS.contains(&code) => "+proj=longlat".to_owned(),
        32601..=32660 => utm(32601, 1, ""),
        32701..=32760 => utm(32701, 1, "+south"),
        26901..=26923 => utm(26901, 1, ""),
        25828..=25838 => utm(25828, 28, ""),
        28348..=28358 => utm(28348, 48, "+south"),
        7846..=7859 => utm(7846, 46, "+south"),
        31965..=31976 => utm(31965, 11, ""),
        31977..=31985 => utm(31977, 17, "+south"),
        4491..=4501 => gauss(75 + 6 * (code - 4491), 13 + code - 4491),
        4502..=4512 => gauss(75 + 6 * (code - 4502), 0),
        4513..=4533 => gauss(75 + 3 * (code - 4513), 25 + code - 4513),
        4534..=4554 => gauss(75 + 3 * (code - 4534), 0),
        2154 => {
            "+proj=lcc +lat_0=46.5 +lon_0=3 +lat_1=49 +lat_2=44 +x_0=700000 +y_0=6600000".to_owned()
        }
        2193 => "+proj=tmerc +lon_0=173 +k=0.9996 +x_0=1600000 +y_0=10000000".to_owned(),
        3035 => "+proj=laea +lat_0=52 +lon_0=10 +x_0=4321000 +y_0=3210000".to_owned(),
        5070 => "+proj=aea +lat_0=23 +lon_0=-96 +lat_1=29.5 +lat_2=45.5".to_owned(),
        WEB_MERCATOR => return Some("+proj=merc +a=6378137 +b=6378137 +nadgrids=@null".to_owned()),
        _ => return None,
    };
    Some(format!("{projection} +ellps=GRS80"))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crs {
    pub name: String,
    pub is_degrees: bool,
    pub keys: GeoKeys,
    code: Option<u16>,
    metres_a_unit: f64,
    /// For PROJ, if Seawall can place the system on the earth.
    definition: Option<String>,
}

impl Crs {
    pub fn longitude_latitude() -> Self {
        Self::from_code(4326)
    }

    pub fn from_code(code: u16) -> Self {
        let is_degrees = MODERN_DATUMS.contains(&code) || (4000..4400).contains(&code);
        let (model, key) = if is_degrees { (2, GEOGRAPHIC_CODE) } else { (1, PROJECTED_CODE) };
        let entries = vec![[MODEL_TYPE, 0, 1, model], [RASTER_TYPE, 0, 1, 1], [key, 0, 1, code]];
        let keys = GeoKeys { entries, ..GeoKeys::default() };
        Self {
            name: format!("EPSG:{code}"),
            is_degrees,
            keys,
            code: Some(code),
            metres_a_unit: 1.0,
            definition: definition_of(code),
        }
    }

    /// `None` if the keys name no system.
    pub fn from_keys(mut keys: GeoKeys) -> Option<Self> {
        keys.entries
            .iter_mut()
            .filter(|entry| entry[0] == RASTER_TYPE)
            .for_each(|entry| entry[3] = 1);
        let citation = [PROJECTED_CITATION, CITATION]
            .into_iter()
            .find_map(|key| keys.text(key))
            .map(String::from);
        let is_degrees = keys.short(MODEL_TYPE) == Some(2);
        let code = keys
            .short(if is_degrees { GEOGRAPHIC_CODE } else { PROJECTED_CODE })
            .filter(|&code| code != USER_DEFINED);
        if let Some(text) = citation
            .as_ref()
            .and_then(|text| text.strip_prefix(ESRI_PREFIX))
            .filter(|_| code.is_none())
        {
            return Self::from_text(text).map(|crs| Self { keys, ..crs });
        }
        keys.short(MODEL_TYPE).filter(|model| [1, 2].contains(model))?;
        let name = match (citation, code) {
            (Some(citation), Some(code)) => {
                t!("label-with-unit", label = citation, unit = format!("EPSG:{code}"))
            }
            (_, Some(code)) => format!("EPSG:{code}"),
            (citation, None) => citation.unwrap_or_else(|| t!("own-projection")),
        };
        let own_definition = || {
            if is_degrees {
                definition_of(4326).filter(|_| keys.double(&[2057]) == Some(6_378_137.0))
            } else {
                keys.own_definition()
            }
        };
        let definition = code.map_or_else(own_definition, definition_of);
        Some(Self { name, is_degrees, code, metres_a_unit: keys.metres_a_unit(), definition, keys })
    }

    /// From the well-known text of a `.prj` file.
    pub fn from_text(text: &str) -> Option<Self> {
        // The parser recurses once for each level of brackets.
        const LONGEST: usize = 4000;
        let text = Some(text.trim_matches(['\u{feff}', ' ', '\r', '\n']))
            .filter(|text| text.len() < LONGEST)?;
        let name = text.split('"').nth(1)?.replace('_', " ");
        let is_degrees = text.starts_with("GEOG");
        if let Some(code) = code_in(text, &name) {
            return Some(Self { name, ..Self::from_code(code) })
                .filter(|crs| crs.is_degrees == is_degrees);
        }
        let is_modern = text.contains("6378137") && !name.contains("Mercator");
        let definition = proj4wkt::wkt_to_projstring(text)
            .ok()
            .filter(|_| is_modern || text.contains("TOWGS84"));
        let unit = text
            .rsplit_once("UNIT[")
            .and_then(|(_, unit)| unit.split([',', ']']).nth(1)?.trim().parse().ok());
        let ascii = format!(
            "{ESRI_PREFIX}{}|",
            text.replace(|letter: char| !letter.is_ascii_graphic(), " ")
        );
        let entries = vec![
            [MODEL_TYPE, 0, 1, USER_DEFINED],
            [RASTER_TYPE, 0, 1, 1],
            [PROJECTED_CITATION, ASCII_TAG, ascii.len() as u16, 0],
        ];
        let keys = GeoKeys { entries, ascii, doubles: Vec::new() };
        Some(Self {
            name,
            is_degrees,
            keys,
            code: None,
            metres_a_unit: unit.filter(|&unit: &f64| unit > 0.0).unwrap_or(1.0),
            definition,
        })
    }

    /// The metres on the ground of one unit east and one north, at this northing or latitude.
    pub fn metres_at(&self, y: f64) -> (f64, f64) {
        if self.is_degrees {
            let latitude = y.clamp(-89.9, 89.9).to_radians();
            (
                111_412.84 * latitude.cos() - 93.5 * (3.0 * latitude).cos(),
                111_132.92 - 559.82 * (2.0 * latitude).cos(),
            )
        } else {
            let stretch =
                if self.code == Some(WEB_MERCATOR) { (y / 6_378_137.0).cosh() } else { 1.0 };
            (self.metres_a_unit / stretch, self.metres_a_unit / stretch)
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        (self.code.is_some() && self.code == other.code)
            || (self.definition.is_some() && self.definition == other.definition)
            || self.keys == other.keys
    }
}

/// The EPSG code of a system that is named in one of the usual ways.
fn code_in(text: &str, name: &str) -> Option<u16> {
    let last = text
        .trim_end_matches([']', '"'])
        .rsplit_once("\"EPSG\",")
        .and_then(|(_, code)| code.trim_matches('"').parse().ok());
    // The code of the whole system comes last, one bracket deep.
    let stated = last.filter(|&code| {
        text.ends_with("]]") && !text.ends_with("]]]") && definition_of(code).is_some()
    });
    let plain = crate::table::header_key(name).replace("1984", "84");
    let utm = plain.strip_prefix("wgs84utmzone").and_then(|zone| {
        let number: u16 = zone
            .trim_end_matches(['n', 's'])
            .parse()
            .ok()
            .filter(|number| (1..=60).contains(number))?;
        Some(number + if zone.ends_with('s') { 32700 } else { 32600 })
    });
    stated.or(utm).or(match plain.as_str() {
        "gcswgs84" | "wgs84" => Some(4326),
        "wgs84webmercatorauxiliarysphere" | "wgs84pseudomercator" => Some(WEB_MERCATOR),
        _ => None,
    })
}

/// Moves points from one system to another. It does nothing if they are the same, or one is unknown.
pub struct Transform(Option<[Proj; 2]>);

impl Transform {
    pub fn new(from: Option<&Crs>, to: Option<&Crs>) -> Result<Self> {
        let Some((from, to)) = from.zip(to).filter(|(from, to)| !from.is_same(to)) else {
            return Ok(Self(None));
        };
        let projection = |crs: &Crs| Proj::from_proj_string(crs.definition.as_ref()?).ok();
        let pair = projection(from).zip(projection(to));
        let pair = pair.ok_or_else(|| Problem::ProjectionsDiffer {
            first: from.name.clone(),
            second: to.name.clone(),
        })?;
        Ok(Self(Some(pair.into())))
    }

    pub fn is_identity(&self) -> bool {
        self.0.is_none()
    }

    /// NaN for a point that the other system cannot hold.
    pub fn apply(&self, (x, y): Point) -> Point {
        let Some([from, to]) = &self.0 else { return (x, y) };
        let point = if from.is_latlong() { (x.to_radians(), y.to_radians()) } else { (x, y) };
        let (x, y) =
            proj4rs::adaptors::transform_vertex_2d(from, to, point).unwrap_or((f64::NAN, f64::NAN));
        if to.is_latlong() { (x.to_degrees(), y.to_degrees()) } else { (x, y) }
    }
}
