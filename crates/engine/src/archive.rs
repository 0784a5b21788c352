//! Zip archives, such as project files, workbooks, Word files and zipped shapefiles.

use crate::{Problem, Result};
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const MEGABYTE: u64 = 1_000_000;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    most_megabytes: u64,
    unpacked: u64,
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::DamagedArchive { detail: error.to_string() }
}

fn check_unpacked(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit * MEGABYTE { Err(Problem::UnpacksTooLarge { limit }) } else { Ok(()) }
}

impl<'a> Archive<'a> {
    /// Reading more than `most_megabytes` in all will be refused.
    pub fn open(bytes: &'a [u8], most_megabytes: u64) -> Result<Self> {
        Ok(Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?,
            most_megabytes,
            unpacked: 0,
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.zip.file_names().flatten().map(String::from).collect()
    }

    /// Refuses an archive that says it holds too much, without unpacking any of it.
    pub fn check_size(&mut self) -> Result<()> {
        let sizes = (0..self.zip.len())
            .filter_map(|member| Some(self.zip.by_index_raw(member).ok()?.size()));
        check_unpacked(sizes.fold(0, u64::saturating_add), self.most_megabytes)
    }

    /// `None` if there is no such member.
    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        let member = match self.zip.by_name(name) {
            Err(zip::result::ZipError::FileNotFound) => return Ok(None),
            member => member.map_err(damaged)?,
        };
        let (size, mut bytes) = (member.size(), Vec::new());
        self.unpacked = self.unpacked.saturating_add(size);
        check_unpacked(self.unpacked, self.most_megabytes)?;
        // The stated size may be wrong, and the checksum is tested only by a read past the end.
        let length = member.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if length as u64 == size { Ok(Some(bytes)) } else { Err(damaged(name)) }
    }
}

pub fn pack<'a>(members: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in members {
            // A higher level takes several times as long, and saves a few per cent.
            zip.start_file(name, SimpleFileOptions::DEFAULT.compression_level(Some(2)))?;
            zip.write_all(bytes)?;
        }
        zip.finish().map(Cursor::into_inner)
    };
    write().map_err(|error| Problem::ExportFailed { detail: error.to_string() })
}
