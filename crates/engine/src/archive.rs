//! Zip archives, such as Word files and zipped shapefiles.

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

    /// `None` if there is no such member.
    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        let member = match self.zip.by_name(name) {
            Err(zip::result::ZipError::FileNotFound) => return Ok(None),
            member => member.map_err(damaged)?,
        };
        let (size, mut bytes) = (member.size(), Vec::new());
        self.unpacked = self.unpacked.saturating_add(size);
        if self.unpacked > self.most_megabytes * MEGABYTE {
            return Err(Problem::UnpacksTooLarge { limit: self.most_megabytes });
        }
        // The stated size may be a lie.
        member.take(size).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(Some(bytes))
    }
}

pub fn pack<'a>(members: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in members {
            zip.start_file(name, SimpleFileOptions::DEFAULT)?;
            zip.write_all(bytes)?;
        }
        zip.finish().map(Cursor::into_inner)
    };
    write().map_err(|error| Problem::ExportFailed { detail: error.to_string() })
}
