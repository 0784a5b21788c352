//! Text files whose cells are set apart by commas, semicolons, tabs or bars.

use super::grid::Grid;
use crate::{Notice, Problem, Result};
use cells::records::{parse, reader};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// In order of preference: a semicolon file with decimal commas also splits evenly at its commas.
const DELIMITERS: [u8; 4] = *b"\t;,|";
/// How much of a file shows its encoding and its delimiter.
const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 256 * 1024;

pub fn read(bytes: &[u8], notes: &mut Vec<Notice>) -> Result<Grid> {
    let text = decode_text(bytes, notes);
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let is_binary = start.bytes().filter(|byte| *byte < 9).count() * 100 > start.len();
    if is_binary
        || ["%PDF", "{", "<!", "<?", "<html", "<table"]
            .iter()
            .any(|opening| start.trim_start().starts_with(opening))
    {
        return Err(Problem::NotATable);
    }
    // Excel reads a first line such as `sep=;` and does not count it as a row.
    let (first_line, rest) = text.split_once('\n').unwrap_or((&text, ""));
    let grid = match first_line
        .trim_start_matches('"')
        .strip_prefix("sep=")
        .and_then(|named| named.bytes().next())
    {
        Some(delimiter) if delimiter.is_ascii() => parse(rest, delimiter),
        _ => parse(&text, likeliest_delimiter(start)),
    };
    Ok(grid?)
}

pub fn guess_encoding(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and lines of plain ASCII tell it nothing.
    let ascii = &bytes[..encoding_rs::Encoding::ascii_valid_up_to(bytes)];
    for line in bytes[ascii.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)..]
        .split_inclusive(|&byte| byte == b'\n')
        .filter(|line| !line.is_ascii())
        .take(SAMPLE_LINES)
    {
        detector.feed(&line[..line.len().min(SAMPLE_BYTES)], false);
    }
    detector.guess(None, Utf8Detection::Allow)
}

pub fn decode_text<'a>(bytes: &'a [u8], notes: &mut Vec<Notice>) -> Cow<'a, str> {
    let (text, encoding, has_errors) = guess_encoding(bytes).decode(bytes);
    if encoding.output_encoding() != encoding_rs::UTF_8 {
        notes.push(Notice::Encoding { encoding: encoding.name().to_owned() });
    }
    if has_errors {
        notes.push(Notice::DamagedText);
    }
    text
}

/// The delimiter that gives the most rows one and the same number of fields.
fn likeliest_delimiter(start: &str) -> u8 {
    let evenness = |&delimiter: &u8| {
        let mut rows_by_width = BTreeMap::new();
        for record in reader(start, delimiter)
            .into_byte_records()
            .take(SAMPLE_LINES)
            .flatten()
            .filter(|record| record.len() > 1)
        {
            *rows_by_width.entry(record.len()).or_insert(0) += 1;
        }
        rows_by_width.into_values().max()
    };
    DELIMITERS.into_iter().rev().max_by_key(evenness).unwrap_or(b',')
}
