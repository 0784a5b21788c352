//! The user's files, and what each layer in them is for.

use super::layers::LayerInfo;
use crate::geo::{Content, Coordinates, ShapeKind, Source};
use crate::hazard::HazardSettings;
use crate::settings::Choice;
use crate::table::{ReadOptions, fold};
use crate::{Notice, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Elevation,
    Number,
    Category,
    /// Degrees from north.
    Direction,
    /// Each cell's distance to the nearest of these shapes is a factor.
    Distance,
    Inventory,
    Districts,
    Surveyed,
    Ignored,
}

impl Choice for Role {
    const ALL: &'static [(&'static str, Self)] = &[
        ("elevation", Self::Elevation),
        ("quantity", Self::Number),
        ("category", Self::Category),
        ("direction", Self::Direction),
        ("distance", Self::Distance),
        ("inventory", Self::Inventory),
        ("districts", Self::Districts),
        ("surveyed", Self::Surveyed),
        ("unused", Self::Ignored),
    ];
}

impl Role {
    /// The roles that a grid, or shapes of one kind, can have.
    pub fn possible(shapes: Option<ShapeKind>) -> &'static [Self] {
        use Role::*;
        match shapes {
            None => &[Elevation, Number, Category, Direction, Ignored],
            Some(ShapeKind::Polygons) => {
                &[Districts, Surveyed, Inventory, Category, Distance, Ignored]
            }
            Some(_) => &[Inventory, Distance, Ignored],
        }
    }

    fn is_single(self) -> bool {
        matches!(self, Self::Elevation | Self::Districts)
    }
}

/// Where events were looked for. Only there does "no event" mean anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Survey {
    #[default]
    Outline,
    Everywhere,
    /// The layers whose role is [`Role::Surveyed`].
    Boundary,
}

impl Choice for Survey {
    const ALL: &'static [(&'static str, Self)] = &[
        ("outline", Self::Outline),
        ("everywhere", Self::Everywhere),
        ("boundary", Self::Boundary),
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerSetup {
    /// The id of its source, and its place among that source's layers.
    pub source: u32,
    pub number: usize,
    pub info: Arc<LayerInfo>,
    pub role: Role,
    /// What names a district or a category.
    pub attribute: String,
    pub coordinates: Option<Coordinates>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MapSetup {
    pub layers: Vec<LayerSetup>,
    pub survey: Survey,
    pub settings: HazardSettings,
    /// For an inventory that is a table.
    pub options: ReadOptions,
}

const ELEVATION_WORDS: &str =
    "dem dtm dsm elev srtm aster alos alt height terrain mde mdt mnt dgm 高程 海拔";
const MEASURE_WORDS: &str =
    "slope rain precip curv cplan cprof ndvi twi dist temp area wet 坡度 降雨 降水";
const SHAPE_WORDS: [(Role, &str); 5] = [
    (Role::Surveyed, "survey study mask aoi extent 调查 研究区"),
    (Role::Inventory, "landslide slide inventory event scar 滑坡 灾害"),
    (Role::Category, "geolog rock litho soil cover landuse lulc 岩 土地 土壤"),
    (Role::Districts, "district admin adm count town municip ward boundar 区 乡 县"),
    (Role::Distance, "river stream road fault lake water 河 路 断层"),
];

/// Whether a word of `name` starts with one of `words`.
fn is_named(name: &str, words: &str) -> bool {
    let name = fold(name);
    let parts = || name.split(|letter: char| !letter.is_alphabetic());
    words.split(' ').any(|word| {
        if word.is_ascii() {
            parts().any(|part| part.starts_with(word))
        } else {
            name.contains(word)
        }
    })
}

impl MapSetup {
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &LayerSetup> {
        self.layers.iter().filter(move |layer| layer.role == role)
    }

    pub fn uses(&self, source: u32) -> bool {
        self.layers.iter().any(|layer| layer.source == source)
    }

    /// Adds the layers of files that came together, by the files' ids, with a guess at each role.
    pub fn add(&mut self, sources: Vec<(u32, Vec<LayerInfo>)>) {
        let first = self.layers.len();
        for (source, infos) in sources {
            for (number, info) in infos.into_iter().enumerate() {
                let role = self.guess_role(&info);
                let coordinates = info.coordinates.clone();
                self.layers.push(LayerSetup {
                    source,
                    number,
                    role: Role::Ignored,
                    attribute: String::new(),
                    coordinates,
                    info: Arc::new(info),
                });
                self.assign(self.layers.len() - 1, role);
            }
        }
        // With no name to go by, the elevation is the grid that varies most within the earth's heights.
        let relief = |layer: &LayerSetup| {
            layer
                .info
                .range
                .filter(|&(low, high)| low > -500.0 && high < 9000.0)
                .map_or(0.0, |(low, high)| high - low)
        };
        let unnamed = (first..self.layers.len()).filter(|&at| {
            self.layers[at].role == Role::Number
                && !is_named(&self.layers[at].info.name, MEASURE_WORDS)
        });
        let likeliest =
            unnamed.max_by(|&a, &b| relief(&self.layers[a]).total_cmp(&relief(&self.layers[b])));
        if let Some(at) = likeliest.filter(|&at| {
            relief(&self.layers[at]) > 10.0 && self.with_role(Role::Elevation).next().is_none()
        }) {
            self.assign(at, Role::Elevation);
        }
    }

    fn guess_role(&self, info: &LayerInfo) -> Role {
        let is_free = |role: &Role| {
            Role::possible(info.shapes).contains(role)
                && (!role.is_single() || self.with_role(*role).next().is_none())
        };
        let named = |words: &str| is_named(&info.name, words);
        let guesses: Vec<Role> = match info.shapes {
            None => {
                let is_measure = named(MEASURE_WORDS);
                let guesses = [
                    (
                        Role::Direction,
                        named("aspect 坡向")
                            && !info.is_categorical
                            && info.range.is_some_and(|range| range.1 > 180.0),
                    ),
                    (
                        Role::Elevation,
                        named(ELEVATION_WORDS) && !is_measure && !info.is_categorical,
                    ),
                    (Role::Category, info.is_categorical && !is_measure),
                    (Role::Number, true),
                ];
                guesses
                    .into_iter()
                    .filter_map(|(role, is_likely)| is_likely.then_some(role))
                    .collect()
            }
            Some(kind) => {
                let otherwise = match kind {
                    ShapeKind::Points if self.with_role(Role::Inventory).next().is_none() => {
                        Role::Inventory
                    }
                    ShapeKind::Points | ShapeKind::Lines => Role::Distance,
                    ShapeKind::Polygons if info.count == 1 => Role::Surveyed,
                    ShapeKind::Polygons => Role::Districts,
                };
                SHAPE_WORDS
                    .iter()
                    .filter(|(_, words)| named(words))
                    .map(|&(role, _)| role)
                    .chain([otherwise])
                    .collect()
            }
        };
        guesses.into_iter().find(is_free).unwrap_or(Role::Ignored)
    }

    /// Gives a layer a role, and takes it from any other layer if only one can have it.
    pub fn assign(&mut self, layer: usize, role: Role) {
        for other in self.layers.iter_mut().filter(|other| role.is_single() && other.role == role) {
            other.role = if role == Role::Elevation { Role::Number } else { Role::Ignored };
        }
        let layer = &mut self.layers[layer];
        layer.role = role;
        layer.attribute = layer.info.likeliest_attribute(role).unwrap_or_default();
        self.settle_survey(role == Role::Surveyed);
    }

    pub fn remove_source(&mut self, source: u32) {
        self.layers.retain(|layer| layer.source != source);
        self.settle_survey(false);
    }

    fn settle_survey(&mut self, has_new_boundary: bool) {
        if has_new_boundary {
            self.survey = Survey::Boundary;
        } else if self.survey == Survey::Boundary && self.with_role(Role::Surveyed).next().is_none()
        {
            self.survey = Survey::default();
        }
    }
}

/// With it, a job has all that it needs.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MapInput {
    pub sources: BTreeMap<u32, Arc<Source>>,
    pub setup: MapSetup,
}

/// The layers that are in use, with what they hold.
pub(crate) type Loaded = Vec<(LayerSetup, Content)>;

impl MapInput {
    pub(super) fn load(self, notes: &mut Vec<Notice>) -> Result<(MapSetup, Loaded)> {
        let mut loaded = Vec::new();
        for (id, source) in self.sources {
            let used: Vec<_> = self
                .setup
                .layers
                .iter()
                .filter(|layer| layer.source == id && layer.role != Role::Ignored)
                .collect();
            let Some(first) = used.first() else { continue };
            for (number, layer) in source
                .read(first.coordinates.clone(), &self.setup.options, notes)?
                .into_iter()
                .enumerate()
            {
                loaded.extend(
                    used.iter()
                        .find(|setup| setup.number == number)
                        .map(|&setup| (setup.clone(), layer.content)),
                );
            }
        }
        Ok((self.setup, loaded))
    }
}
