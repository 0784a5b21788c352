//! Numbers as people write them.

use super::label::is_missing_marker;
use unicode_normalization::UnicodeNormalization;

/// More digits than this do not survive as a number, so they are an identifier.
const EXACT_DIGITS: usize = 15;
const CURRENCIES: [char; 8] = ['$', '€', '£', '¥', '₹', '₩', '₽', '元'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Empty,
    /// `NA`, `-` or the like.
    Missing,
    /// The value if the decimal mark is a point, and if it is a comma. At least one exists.
    Number {
        with_point: Option<f64>,
        with_comma: Option<f64>,
    },
    /// Digits that must stay as they are, such as `007`.
    Code,
    Words,
}

#[inline(always)]
pub fn read_number(text: &str) -> Reading {
    if text.is_empty() {
        return Reading::Empty;
    }
    match fast_float2::parse::<f64, _>(text) {
        Ok(value) if value.is_finite() => read_plain(text, value),
        Ok(_) if is_missing_marker(text) => Reading::Missing,
        Ok(_) => Reading::Words,
        Err(_) => read_decorated(text),
    }
}

/// A number that stands alone, as in a form. Where both marks would do, the decimal one is the point.
pub fn parse_number(text: &str) -> Option<f64> {
    match read_number(text.trim()) {
        Reading::Number { with_point, with_comma } => with_point.or(with_comma),
        _ => None,
    }
}

/// Text that a programming language would take for a number.
#[inline(always)]
fn read_plain(text: &str, value: f64) -> Reading {
    let unsigned = text.as_bytes().strip_prefix(b"-").unwrap_or(text.as_bytes());
    let whole = unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if whole == unsigned.len() {
        let is_code = whole > EXACT_DIGITS || (whole > 1 && text.starts_with('0'));
        return if is_code {
            Reading::Code
        } else {
            Reading::Number { with_point: Some(value), with_comma: Some(value) }
        };
    }
    let may_be_grouped = (1..=3).contains(&whole)
        && unsigned[0] != b'0'
        && unsigned.len() == whole + 4
        && unsigned[whole + 1..].iter().all(u8::is_ascii_digit);
    let with_comma = if !unsigned.contains(&b'.') {
        Some(value)
    } else {
        may_be_grouped.then(|| (value * 1000.0).round())
    };
    Reading::Number { with_point: Some(value), with_comma }
}

#[cold]
fn read_decorated(text: &str) -> Reading {
    if is_missing_marker(text) {
        return Reading::Missing;
    }
    let has_letters = text.bytes().any(|byte| byte.is_ascii_alphabetic());
    if has_letters || text.len() > 80 || !text.contains(char::is_numeric) {
        return Reading::Words;
    }
    let normal: String =
        text.nfkc().map(|letter| if matches!(letter, '−' | '–') { '-' } else { letter }).collect();
    if normal != text && normal.bytes().all(|byte| byte.is_ascii_digit()) {
        return read_number(&normal);
    }
    fn bare(text: &str) -> &str {
        text.trim_matches(|letter| letter == ' ' || CURRENCIES.contains(&letter))
    }
    let (body, shift) =
        bare(&normal).strip_suffix('%').map_or((bare(&normal), ""), |body| (bare(body), "e-2"));
    let negated = body
        .strip_prefix('(')
        .and_then(|body| body.strip_suffix(')'))
        .or(body.strip_prefix('-'))
        .or(body.strip_suffix('-'));
    let digits = bare(negated.or(body.strip_prefix('+')).unwrap_or(body));
    let sign = if negated.is_some() { "-" } else { "" };
    let value = |mark: char, group: char| {
        let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, ""));
        let value: f64 =
            format!("{sign}{}.{fraction}{shift}", ungroup(whole, group)?).parse().ok()?;
        value.is_finite().then_some(value)
    };
    // The dollar, pound, yen and rupee are written with a decimal point.
    let with_point = value('.', ',');
    let must_have_point = with_point.is_some() && normal.contains(['$', '£', '¥', '₹']);
    match (with_point, value(',', '.').filter(|_| !must_have_point)) {
        (None, None) => Reading::Words,
        (with_point, with_comma) => Reading::Number { with_point, with_comma },
    }
}

/// The digits of a whole number, if any grouping in it is sound: by threes, or in the Indian way.
fn ungroup(whole: &str, group: char) -> Option<String> {
    let parts: Vec<&str> = whole.split([group, ' ', '\'', '’']).collect();
    let is_sound = match parts.as_slice() {
        [first, middle @ .., last] => {
            let are_all = |size: usize| middle.iter().all(|part| part.len() == size);
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && last.len() == 3
                && (are_all(3) || are_all(2))
        }
        _ => true,
    };
    Some(parts.concat())
        .filter(|digits| is_sound && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The unit in a cell such as `12 mm` or `300人`, with any space before it.
pub fn trailing_unit(text: &str) -> Option<&str> {
    let end = text.find(|letter: char| letter.is_alphabetic() || letter == '°')?;
    let number = text[..end].trim_end();
    let unit = &text[number.len()..];
    let is_set_off = !unit.starts_with(|letter: char| letter.is_ascii_alphabetic());
    (is_set_off
        && unit.chars().count() <= 12
        && matches!(read_number(number), Reading::Number { .. }))
    .then_some(unit)
}

/// The unit that ends every filled cell, or "".
pub fn shared_unit<'a>(cells: impl Iterator<Item = &'a str>) -> &'a str {
    let mut filled = cells.filter(|text| !text.is_empty() && !is_missing_marker(text));
    let unit = filled.next().and_then(trailing_unit);
    unit.filter(|unit| filled.all(|text| text.ends_with(unit))).unwrap_or_default()
}
