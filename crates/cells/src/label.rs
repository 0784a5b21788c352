//! When two pieces of text mean the same.

use foldhash::{HashMap, HashMapExt};
use unicode_normalization::UnicodeNormalization;

const MISSING_MARKERS: [&str; 21] = [
    "na", "n/a", "n.a.", "nan", "null", "none", "nil", "-", "--", "–", "—", ".", "..", "...", "?",
    "/", "n.d.", "no data", "missing", "无", "缺失",
];
const TOTALS: [&str; 15] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "average",
    "mean",
    "合计",
    "总计",
    "小计",
    "平均",
    "summe",
    "gesamt",
    "totale",
    "итого",
];

/// Text without its differences of case, width and spacing.
pub fn fold(text: &str) -> String {
    let normal = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkc().collect::<String>().to_lowercase().replace(['’', '‘'], "'")
    };
    if normal.contains(char::is_whitespace) {
        normal.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        normal
    }
}

/// What names are compared by: `Flash_flood`, `flash-flood` and `FlashFlood` are one.
pub fn header_key(text: &str) -> String {
    fold(text).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// What grades and labels are compared by: `aa.` is `AA `, and `Yes`, `TRUE` and `1.0` are `1`.
pub fn label_key(text: &str) -> String {
    let mut folded = fold(text);
    if folded.strip_suffix(['.', '。']).is_some_and(|word| word.ends_with(char::is_alphabetic)) {
        folded.pop();
    }
    match folded.as_str() {
        "yes" | "true" | "是" => "1".to_owned(),
        "no" | "false" | "否" => "0".to_owned(),
        other => other
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
            .map_or(folded, |number| number.to_string()),
    }
}

/// Text that stands for a gap among numbers. Among codes it may be a real value.
pub fn is_missing_marker(text: &str) -> bool {
    let is_spreadsheet_error =
        text.starts_with('#') && (text.ends_with(['!', '?']) || text.eq_ignore_ascii_case("#N/A"));
    is_spreadsheet_error || (text.len() < 12 && MISSING_MARKERS.contains(&fold(text).as_str()))
}

pub fn is_total(text: &str) -> bool {
    text.len() < 24 && TOTALS.contains(&fold(text).trim_end_matches(':'))
}

/// The distinct values of a column, in order of first appearance.
#[derive(Default)]
pub struct Levels {
    /// Each level as it was first written.
    pub names: Vec<String>,
    pub counts: Vec<usize>,
    /// Each row's level. An empty cell has none.
    pub of_row: Vec<Option<u32>>,
    /// Other spellings that were taken for a level.
    pub respellings: Vec<(u32, String)>,
}

impl Levels {
    /// Texts with the same `key` are one level.
    pub fn new<T: AsRef<str>>(texts: impl IntoIterator<Item = T>, key: fn(&str) -> String) -> Self {
        let mut levels = Self::default();
        let mut by_text: HashMap<String, u32> = HashMap::new();
        let mut by_key: HashMap<String, u32> = HashMap::new();
        for text in texts {
            let text = text.as_ref();
            let level = (!text.is_empty()).then(|| {
                by_text.get(text).copied().unwrap_or_else(|| {
                    let next = levels.names.len() as u32;
                    let level = *by_key.entry(key(text)).or_insert(next);
                    if level == next {
                        levels.names.push(text.to_owned());
                        levels.counts.push(0);
                    } else {
                        levels.respellings.push((level, text.to_owned()));
                    }
                    by_text.insert(text.to_owned(), level);
                    level
                })
            });
            level.inspect(|&level| levels.counts[level as usize] += 1);
            levels.of_row.push(level);
        }
        levels
    }
}
