//! Any file that holds layers, told by what is in it.

use super::{Crs, Grid, Shapes, ascii, geojson, geotiff, points, shapefile};
use crate::archive::Archive;
use crate::table::{self, File, Kind, ReadOptions, Table};
use crate::{Notice, Problem, Result, t};
use serde::{Deserialize, Serialize};

const MOST_UNPACKED_MEGABYTES: u64 = 400;
const MOST_MEMBERS: usize = 200;
/// Files that only add to another of the same name.
const COMPANIONS: [&str; 13] =
    ["prj", "dbf", "cpg", "shx", "sbn", "sbx", "qix", "qmd", "qpj", "xml", "tfw", "ovr", "qml"];

/// The columns of a table that hold x and y.
pub type Coordinates = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Grid(Grid),
    Shapes(Shapes),
}

pub struct Layer {
    pub name: String,
    pub content: Content,
    /// For a table: the columns that placed it, and all those that could.
    pub coordinates: Option<(Coordinates, Vec<String>)>,
}

/// A file, and those that belong to it, such as its `.prj`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub file: File,
    pub companions: Vec<File>,
}

fn extension(file: &File) -> String {
    file.name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

impl Source {
    /// Sorts files that came together into at least one source. A companion with no main file is left out.
    pub fn group(files: Vec<File>) -> Result<Vec<Self>> {
        let (companions, mains): (Vec<File>, Vec<File>) =
            files.into_iter().partition(|file| COMPANIONS.contains(&extension(file).as_str()));
        let source = |file: File| {
            let own =
                companions.iter().filter(|other| other.stem().eq_ignore_ascii_case(file.stem()));
            Self { companions: own.cloned().collect(), file }
        };
        if mains.is_empty() {
            Err(Problem::OnlyCompanions)
        } else {
            Ok(mains.into_iter().map(source).collect())
        }
    }

    fn companion(&self, wanted: &str) -> Option<&[u8]> {
        self.companions.iter().find(|file| extension(file) == wanted).map(|file| &file.bytes[..])
    }

    pub fn read(
        &self,
        coordinates: Option<Coordinates>,
        options: &ReadOptions,
        notes: &mut Vec<Notice>,
    ) -> Result<Vec<Layer>> {
        let read = match self.unpack() {
            Ok(Some(members)) => members
                .iter()
                .map(|member| member.read_one(None, options, notes))
                .collect::<Result<Vec<_>>>()
                .map(|all| all.into_iter().flatten().collect()),
            Ok(None) => self.read_one(coordinates, options, notes),
            Err(problem) => Err(problem),
        };
        read.map_err(|problem| problem.in_file(&self.file.name))
    }

    /// The layers' files, if this is an archive of them and not a workbook.
    fn unpack(&self) -> Result<Option<Vec<Self>>> {
        if !self.file.bytes.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        let mut archive = Archive::open(&self.file.bytes, MOST_UNPACKED_MEGABYTES)?;
        let names = archive.names();
        if names.iter().any(|name| ["[Content_Types].xml", "mimetype"].contains(&name.as_str())) {
            return Ok(None);
        }
        let is_wanted = |file: &File| {
            let is_hidden = file.name.rsplit('/').next().is_some_and(|name| name.starts_with('.'));
            !is_hidden
                && ["shp", "prj", "dbf", "cpg", "tif", "tiff", "asc", "geojson"]
                    .contains(&extension(file).as_str())
        };
        let mut files: Vec<File> =
            names.into_iter().map(|name| File::new(name, [])).filter(is_wanted).collect();
        if files.len() > MOST_MEMBERS {
            return Err(Problem::TooManyMembers { limit: MOST_MEMBERS });
        }
        for file in &mut files {
            file.bytes = archive.read(&file.name)?.unwrap_or_default().into();
        }
        Self::group(files).map(Some).map_err(|_| Problem::NotALayer)
    }

    fn read_one(
        &self,
        coordinates: Option<Coordinates>,
        options: &ReadOptions,
        notes: &mut Vec<Notice>,
    ) -> Result<Vec<Layer>> {
        let (bytes, stem) =
            (&self.file.bytes[..], self.file.stem().rsplit(['/', '\\']).next().unwrap_or_default());
        table::check_size(bytes.len() as u64)?;
        let stated = self.companion("prj").map(|text| {
            Crs::from_text(&String::from_utf8_lossy(text)).ok_or(Problem::UnreadableProjection)
        });
        let stated = stated.transpose()?;
        let of_shapes = |sets: Vec<Shapes>| {
            sets.into_iter().map(|shapes| (String::new(), Content::Shapes(shapes))).collect()
        };
        let opening = table::decode_text(&bytes[..bytes.len().min(256)], &mut Vec::new());
        let mut contents: Vec<(String, Content)> = if geotiff::is_tiff(bytes) {
            geotiff::read(bytes)?
                .into_iter()
                .map(|(name, grid)| (name, Content::Grid(grid)))
                .collect()
        } else if shapefile::is_shapefile(bytes) {
            of_shapes(shapefile::read(
                bytes,
                |extension| self.companion(extension),
                stated.clone(),
            )?)
        } else if ascii::is_ascii_grid(&opening) {
            vec![(String::new(), Content::Grid(ascii::read(&table::decode_text(bytes, notes))?))]
        } else if opening.trim_start().starts_with('{') {
            of_shapes(geojson::read(&table::decode_text(bytes, notes))?)
        } else {
            return Ok(vec![self.read_table(stem, coordinates, options, notes)?]);
        };
        for (_, content) in &mut contents {
            if let Content::Grid(Grid { frame, .. }) = content {
                frame.crs = frame.crs.take().or(stated.clone());
                if frame.crs.is_none() && frame.looks_like_degrees() {
                    frame.crs = Some(Crs::longitude_latitude());
                    notes.push(Notice::TakenForDegrees { layer: stem.to_owned() });
                }
            }
        }
        let is_alone = contents.len() == 1;
        let layers = (1..).zip(contents).map(|(number, (name, content)): (u32, _)| {
            let name = if is_alone {
                stem.to_owned()
            } else if name.is_empty() {
                t!("numbered-layer", name = stem, number = number)
            } else {
                name
            };
            Layer { name, content, coordinates: None }
        });
        Ok(layers.collect())
    }

    fn read_table(
        &self,
        name: &str,
        coordinates: Option<Coordinates>,
        options: &ReadOptions,
        notes: &mut Vec<Notice>,
    ) -> Result<Layer> {
        let table = Table::read(&self.file, options).map_err(|problem| match problem {
            Problem::InFile { problem, .. } if *problem == Problem::NotATable => Problem::NotALayer,
            problem => problem,
        })?;
        notes.extend(table.notes.iter().cloned());
        let (shapes, used) = points::read(&table, coordinates, notes)?;
        let numbers = table
            .columns
            .iter()
            .filter(|column| column.kind == Kind::Number)
            .map(|column| column.name.clone());
        Ok(Layer {
            name: name.to_owned(),
            content: Content::Shapes(shapes),
            coordinates: Some((used, numbers.collect())),
        })
    }
}
