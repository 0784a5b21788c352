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

/// The file with its tags changed so that the library gives the values as they are. The library
/// reads pictures: it refuses a palette, as land-cover grids have, and inverts "white is zero", so
/// the bands are called plain grey. It also fails on some tiles that overhang the edge, so the
/// grid is widened to whole tiles.
fn as_plain_bands(bytes: &[u8], reader: &mut Reader) -> Result<Vec<u8>> {
    const GREY: u32 = 1;
    const LONG: u16 = 4;
    let (columns, rows) = reader.dimensions().map_err(problem)?;
    let mut whole = |cells: u32, tag| {
        let tile = reader.find_tag_unsigned(tag).ok().flatten();
        cells.checked_next_multiple_of(tile.unwrap_or(1)).unwrap_or(cells)
    };
    let changes = [
        (Tag::PhotometricInterpretation, GREY),
        (Tag::ImageWidth, whole(columns, Tag::TileWidth)),
        (Tag::ImageLength, whole(rows, Tag::TileLength)),
    ];
    let is_big = bytes[2..4].contains(&b'+');
    let (count_size, entry_size, value_at) = if is_big { (8, 20, 12) } else { (2, 12, 8) };
    let is_reversed = reader.byte_order() == ByteOrder::BigEndian;
    let short = |value: u16| if is_reversed { value.to_be_bytes() } else { value.to_le_bytes() };
    let long = |value: u32| if is_reversed { value.to_be_bytes() } else { value.to_le_bytes() };
    let start = reader.ifd_pointer().map_or(0, |pointer| pointer.0 as usize) + count_size;
    let mut changed = bytes.to_vec();
    for (tag, value) in changes {
        let mut entries = changed.get_mut(start..).unwrap_or_default().chunks_exact_mut(entry_size);
        if let Some(entry) = entries.find(|entry| entry[..2] == short(tag.to_u16())) {
            entry[2..4].copy_from_slice(&short(LONG));
            entry[value_at..value_at + 4].copy_from_slice(&long(value));
        }
    }
    Ok(changed)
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
fn as_numbers(samples: DecodingResult) -> Vec<f32> {
    macro_rules! of_any_type {
        ($($kind:ident),*) => {
            match samples {
                $(DecodingResult::$kind(all) => all.iter().map(|&value| value as f32).collect(),)*
                DecodingResult::F16(all) => all.into_iter().map(f32::from).collect(),
                DecodingResult::F32(all) => all,
            }
        };
    }
    of_any_type!(U8, U16, U32, U64, I8, I16, I32, I64, F64)
}

/// Each band's values, a strip or a tile at a time. The library's reader of whole images takes
/// tiles row by row, on which its LZW decoder can fail.
fn read_bands(reader: &mut Reader, frame: &Frame, count: usize) -> Result<Vec<Vec<f32>>> {
    const APART: u16 = 2;
    let are_apart =
        reader.find_tag_unsigned(Tag::PlanarConfiguration).map_err(problem)? == Some(APART);
    let (width, height) = reader.chunk_dimensions();
    let (width, height) = (width as usize, height as usize);
    let (across, down) = (frame.columns.div_ceil(width), frame.rows.div_ceil(height));
    let (mut bands, together) =
        (vec![vec![f32::NAN; frame.cells()]; count], if are_apart { 1 } else { count });
    for (plane, bands) in bands.chunks_mut(together).enumerate() {
        for block in 0..across * down {
            let number = (plane * across * down + block) as u32;
            let samples = as_numbers(reader.read_chunk(number).map_err(problem)?);
            let (left, top) = (block % across * width, block / across * height);
            for (row, samples) in (top..frame.rows).zip(samples.chunks_exact(width * together)) {
                for (band, values) in bands.iter_mut().enumerate() {
                    let cells = &mut values[row * frame.columns..][left..frame.columns];
                    let samples = samples[band..].iter().step_by(together);
                    cells.iter_mut().zip(samples).for_each(|(cell, &sample)| *cell = sample);
                }
            }
        }
    }
    Ok(bands)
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
    let bytes = as_plain_bands(bytes, &mut reader)?;
    let mut reader = open(&bytes)?;
    let bits = reader.colortype().map_err(problem)?.bit_depth();
    if bits < 8 || !bits.is_power_of_two() {
        return Err(Problem::UnsupportedGrid { detail: crate::t!("bits-a-value", bits = bits) });
    }
    let mut text = |tag| reader.get_tag_ascii_string(tag).unwrap_or_default();
    let (no_data, xml) =
        (text(Tag::GdalNodata).trim().parse().unwrap_or(f64::NAN) as f32, text(GDAL_METADATA));
    let metadata = read_metadata(&xml);
    let finish_band = |(band, mut values): (usize, Vec<f32>)| {
        let number = |role, otherwise| {
            metadata.get(&(band, role)).and_then(|text| text.parse().ok()).unwrap_or(otherwise)
        };
        let (scale, offset): (f32, f32) = (number("scale", 1.0), number("offset", 0.0));
        for value in &mut values {
            *value = value_or_gap(value_or_gap(*value, no_data) * scale + offset, f32::NAN);
        }
        if is_upside_down {
            values = values.rchunks(frame.columns).flatten().copied().collect();
        }
        let name = metadata.get(&(band, "description")).map(|name| name.trim().to_owned());
        (name.unwrap_or_default(), Grid { frame: frame.clone(), values })
    };
    Ok(read_bands(&mut reader, &frame, bands)?.into_iter().enumerate().map(finish_band).collect())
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
