//! GeoTIFF, with GDAL's tags for no data, band names and scaling.

use super::crs::GeoKeys;
use super::{Crs, Frame, Grid, check_size, damaged};
use crate::{Problem, Result};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Cursor;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::encoder::colortype::{ColorType, Gray8, Gray32Float};
use tiff::encoder::{Compression, DeflateLevel, TiffEncoder, TiffValue};
use tiff::tags::{ByteOrder, Tag};
use tiff::{TiffError, TiffResult};

const GDAL_METADATA: Tag = Tag::Unknown(42112);
const NO_DATA: f32 = -9999.0;

type Reader<'a> = Decoder<Cursor<&'a [u8]>>;

pub fn is_tiff(bytes: &[u8]) -> bool {
    [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"].iter().any(|magic| bytes.starts_with(*magic))
}

/// Files often round their tag for no data, as in -3.4e38, so anything that huge is none too.
#[inline]
pub fn value_or_gap(value: f32, no_data: f32) -> f32 {
    if value != no_data && value.abs() < 1e37 { value } else { f32::NAN }
}

fn problem(error: TiffError) -> Problem {
    match error {
        TiffError::UnsupportedError(cause) => {
            Problem::UnsupportedGrid { detail: cause.to_string() }
        }
        error => damaged(error),
    }
}

fn open(bytes: &[u8]) -> Result<Reader<'_>> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = super::MOST_VALUES * size_of::<f64>();
    limits.intermediate_buffer_size = limits.decoding_buffer_size;
    Ok(Decoder::new(Cursor::new(bytes)).map_err(problem)?.with_limits(limits))
}

/// The file with two tags changed so that the library gives its values as they are, and the rows
/// that a band then has. The library reads pictures: it refuses a palette, as land-cover grids
/// have, and inverts "white is zero", so the bands are called plain grey. It also overruns a
/// partial last row of tiles in every band but the first, so the height becomes whole tiles.
fn as_plain_bands(bytes: &[u8], reader: &mut Reader, rows: u32) -> Result<(Vec<u8>, usize)> {
    const GREY: u32 = 1;
    const LONG: u16 = 4;
    let tile_rows: Option<u32> = reader.find_tag_unsigned(Tag::TileLength).map_err(problem)?;
    let rows = rows.checked_next_multiple_of(tile_rows.unwrap_or(1)).unwrap_or(rows);
    let is_big = bytes[2..4].contains(&b'+');
    let (count_size, entry_size, value_at) = if is_big { (8, 20, 12) } else { (2, 12, 8) };
    let is_reversed = reader.byte_order() == ByteOrder::BigEndian;
    let short = |value: u16| if is_reversed { value.to_be_bytes() } else { value.to_le_bytes() };
    let long = |value: u32| if is_reversed { value.to_be_bytes() } else { value.to_le_bytes() };
    let start = reader.ifd_pointer().map_or(0, |pointer| pointer.0 as usize) + count_size;
    let mut changed = bytes.to_vec();
    for (tag, value) in [(Tag::PhotometricInterpretation, GREY), (Tag::ImageLength, rows)] {
        let mut entries = changed.get_mut(start..).unwrap_or_default().chunks_exact_mut(entry_size);
        if let Some(entry) = entries.find(|entry| entry[..2] == short(tag.to_u16())) {
            entry[2..4].copy_from_slice(&short(LONG));
            entry[value_at..value_at + 4].copy_from_slice(&long(value));
        }
    }
    Ok((changed, rows as usize))
}

/// A sparse file leaves blocks out, and the library would read its header in their place.
fn is_sparse(reader: &mut Reader) -> bool {
    [Tag::StripByteCounts, Tag::TileByteCounts]
        .into_iter()
        .any(|tag| reader.get_tag_u64_vec(tag).is_ok_and(|counts| counts.contains(&0)))
}

/// The frame, and whether the file's rows run from south to north.
fn read_frame(reader: &mut Reader) -> Result<(Frame, bool)> {
    let (columns, rows) = reader.dimensions().map_err(problem)?;
    let mut doubles = |tag| {
        reader
            .find_tag(tag)
            .ok()
            .flatten()
            .and_then(|value| value.into_f64_vec().ok())
            .unwrap_or_default()
    };
    let (scale, tie, matrix) = (
        doubles(Tag::ModelPixelScaleTag),
        doubles(Tag::ModelTiepointTag),
        doubles(Tag::ModelTransformationTag),
    );
    let doubles = doubles(Tag::GeoDoubleParamsTag);
    let directory = reader.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).unwrap_or_default();
    let entries = directory.as_chunks().0.iter().skip(1).copied().collect();
    let keys = GeoKeys {
        entries,
        doubles,
        ascii: reader.get_tag_ascii_string(Tag::GeoAsciiParamsTag).unwrap_or_default(),
    };
    let (x, y, width, height) = match (&scale[..], &tie[..], &matrix[..]) {
        (&[width, height, ..], &[column, row, _, x, y, ..], _) => {
            (x - column * width, y + row * height, width, height)
        }
        (_, _, &[width, 0.0, _, x, 0.0, down, _, y, ..]) => (x, y, width, -down),
        (_, _, [_, ..]) => return Err(Problem::RotatedGrid),
        _ => return Err(Problem::GridWithoutPlace),
    };
    let shift = if keys.is_by_point() { 0.5 } else { 0.0 };
    let (left, y) = (x - shift * width, y + shift * height);
    let top = y.max(y - height * f64::from(rows));
    let (columns, rows, crs) = (columns as usize, rows as usize, Crs::from_keys(keys));
    Ok((
        Frame { left, top, cell_width: width, cell_height: height.abs(), columns, rows, crs }
            .checked()?,
        height < 0.0,
    ))
}

/// GDAL's items, by band and role.
fn read_metadata(xml: &str) -> BTreeMap<(usize, &str), Cow<'_, str>> {
    fn item(text: &str) -> Option<((usize, &str), Cow<'_, str>)> {
        let (attributes, rest) = text.split_once('>')?;
        let attribute = |name: &str| attributes.split_once(name)?.1.split('"').nth(1);
        let value = quick_xml::escape::unescape(rest.split('<').next()?).ok()?;
        Some(((attribute("sample=")?.parse().ok()?, attribute("role=")?), value))
    }
    xml.split("<Item").filter_map(item).collect()
}

#[inline(never)]
fn take_band<T: Copy>(
    samples: &[T],
    step: usize,
    cells: usize,
    convert: impl Fn(T) -> f32,
) -> Vec<f32> {
    samples.iter().step_by(step).take(cells).map(|&sample| convert(sample)).collect()
}

/// Each band with its name, which may be empty.
pub fn read(bytes: &[u8]) -> Result<Vec<(String, Grid)>> {
    let mut reader = open(bytes)?;
    let bands = reader.find_tag_unsigned(Tag::SamplesPerPixel).map_err(problem)?.unwrap_or(1);
    let (columns, rows) = reader.dimensions().map_err(problem)?;
    check_size(columns as usize, rows as usize, bands)?;
    let (frame, is_upside_down) = read_frame(&mut reader)?;
    if is_sparse(&mut reader) {
        return Err(Problem::UnsupportedGrid { detail: crate::t!("sparse-blocks") });
    }
    let (bytes, stored_rows) = as_plain_bands(bytes, &mut reader, rows)?;
    let mut reader = open(&bytes)?;
    let bits = reader.colortype().map_err(problem)?.bit_depth();
    if bits < 8 || !bits.is_power_of_two() {
        return Err(Problem::UnsupportedGrid { detail: crate::t!("bits-a-value", bits = bits) });
    }
    let mut text = |tag| reader.get_tag_ascii_string(tag).unwrap_or_default();
    let (no_data, xml) =
        (text(Tag::GdalNodata).trim().parse().unwrap_or(f64::NAN) as f32, text(GDAL_METADATA));
    let (metadata, mut samples) = (read_metadata(&xml), DecodingResult::U8(Vec::new()));
    let is_planar = reader.read_image_to_buffer(&mut samples).map_err(problem)?.planes > 1;
    let read_band = |band: usize| {
        let (start, step) =
            if is_planar { (band * frame.columns * stored_rows, 1) } else { (band, bands) };
        let number = |role, otherwise| {
            metadata.get(&(band, role)).and_then(|text| text.parse().ok()).unwrap_or(otherwise)
        };
        let (scale, offset): (f32, f32) = (number("scale", 1.0), number("offset", 0.0));
        let finish =
            |value: f32| value_or_gap(value_or_gap(value, no_data) * scale + offset, f32::NAN);
        macro_rules! of_any_type {
            ($($kind:ident),*) => {
                match &samples {
                    $(DecodingResult::$kind(all) => take_band(all.get(start..).unwrap_or_default(), step, frame.cells(), |value| finish(value as f32)),)*
                    DecodingResult::F32(all) => take_band(all.get(start..).unwrap_or_default(), step, frame.cells(), finish),
                    DecodingResult::F16(all) => take_band(all.get(start..).unwrap_or_default(), step, frame.cells(), |value| finish(value.into())),
                }
            };
        }
        let mut values = of_any_type!(U8, U16, U32, U64, I8, I16, I32, I64, F64);
        if values.len() != frame.cells() {
            return Err(damaged(crate::t!(
                "wrong-value-count",
                count = values.len(),
                expected = frame.cells()
            )));
        }
        if is_upside_down {
            values = values.rchunks(frame.columns).flatten().copied().collect();
        }
        let name = metadata.get(&(band, "description")).map(|name| name.trim().to_owned());
        Ok((name.unwrap_or_default(), Grid { frame: frame.clone(), values }))
    };
    (0..bands).map(read_band).collect()
}

pub enum Band<'a> {
    /// NaN is no data.
    Numbers(Vec<f32>),
    /// Each class from 1 on has its colour, and 0 is no data.
    Classes(Vec<u8>, &'a [[u8; 3]]),
}

pub fn write_geotiff(frame: &Frame, band: Band) -> Result<Vec<u8>> {
    let written = match band {
        Band::Numbers(mut values) => {
            values.iter_mut().filter(|value| value.is_nan()).for_each(|value| *value = NO_DATA);
            write::<Gray32Float>(frame, &values, NO_DATA, &[])
        }
        Band::Classes(classes, colors) => write::<Gray8>(frame, &classes, 0.0, colors),
    };
    written.map_err(|error| Problem::ExportFailed { detail: error.to_string() })
}

fn write<C: ColorType>(
    frame: &Frame,
    values: &[C::Inner],
    no_data: f32,
    colors: &[[u8; 3]],
) -> TiffResult<Vec<u8>>
where
    [C::Inner]: TiffValue,
{
    const PALETTE: u16 = 3;
    let mut bytes = Cursor::new(Vec::new());
    let mut encoder =
        TiffEncoder::new(&mut bytes)?.with_compression(Compression::Deflate(DeflateLevel::Fast));
    let mut image = encoder.new_image::<C>(frame.columns as u32, frame.rows as u32)?;
    let tags = image.encoder();
    tags.write_tag(Tag::ModelPixelScaleTag, &[frame.cell_width, frame.cell_height, 0.0][..])?;
    tags.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, frame.left, frame.top, 0.0][..])?;
    tags.write_tag(Tag::GdalNodata, no_data.to_string().as_str())?;
    if let Some(GeoKeys { entries, doubles, ascii }) = frame.crs.as_ref().map(|crs| &crs.keys) {
        tags.write_tag(
            Tag::GeoKeyDirectoryTag,
            &[&[1, 1, 0, entries.len() as u16], entries.as_flattened()].concat()[..],
        )?;
        if !doubles.is_empty() {
            tags.write_tag(Tag::GeoDoubleParamsTag, &doubles[..])?;
        }
        if !ascii.is_empty() {
            // The keys count bytes, and the tag may hold only ASCII.
            let plain: String = ascii
                .bytes()
                .map(|byte| if byte.is_ascii() && byte > 0 { byte as char } else { '?' })
                .collect();
            tags.write_tag(Tag::GeoAsciiParamsTag, plain.as_str())?;
        }
    }
    if !colors.is_empty() {
        let level = |at: usize| {
            (at % 256)
                .checked_sub(1)
                .and_then(|class| colors.get(class))
                .map_or(0, |color| u16::from(color[at / 256]) * 257)
        };
        tags.write_tag(Tag::ColorMap, &(0..3 * 256).map(level).collect::<Vec<u16>>()[..])?;
        tags.write_tag(Tag::PhotometricInterpretation, PALETTE)?;
    }
    image.write_data(values)?;
    Ok(bytes.into_inner())
}
