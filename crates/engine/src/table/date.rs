//! Dates as people write them.

use jiff::civil::{DateTime, Time};
use unicode_normalization::UnicodeNormalization;

/// Forms that have one reading. Dots are written only where the day comes first.
const PLAIN: [&str; 16] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y年%m月%d日",
    "%Y년 %m월 %d일",
    "%Y. %m. %d.",
    "%d.%m.%Y",
    "%d %b %Y",
    "%d %B %Y",
    "%d-%b-%Y",
    "%d-%b-%y",
    "%b %d, %Y",
    "%B %d, %Y",
    "%b %d %Y",
    "%B %d %Y",
    "%d %b %y",
];
const DAY_FIRST: [&str; 3] = ["%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y"];
const MONTH_FIRST: [&str; 3] = ["%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"];
const TIMES: [&str; 5] = ["%H:%M:%S%.f", "%H:%M", "%I:%M %p", "%I:%M:%S %p", "%H:%M:%S%.f%:z"];

/// The moment in `text` if the day comes first, and if the month does.
pub fn read_date(text: &str) -> (Option<DateTime>, Option<DateTime>) {
    if !(6..48).contains(&text.len()) || !text.contains(char::is_numeric) {
        return (None, None);
    }
    let text: String = text.nfkc().collect();
    let Some((day, time)) = split_time(&text) else { return (None, None) };
    let read = |formats: &[&str]| {
        let mut days =
            formats.iter().filter_map(|format| jiff::civil::Date::strptime(format, day).ok());
        days.find(|day| day.year() >= 1000).map(|day| day.to_datetime(time))
    };
    match read(&PLAIN) {
        Some(moment) => (Some(moment), Some(moment)),
        None => (read(&DAY_FIRST), read(&MONTH_FIRST)),
    }
}

/// The day's text and the clock time after it, which is kept as written whatever its zone.
fn split_time(text: &str) -> Option<(&str, Time)> {
    let Some(colon) = text.find(':') else { return Some((text, Time::midnight())) };
    let gap = text[..colon].rfind(['T', ' '])?;
    let clock = text[gap + 1..].trim_end_matches('Z');
    Some((
        text[..gap].trim_end_matches(','),
        TIMES.iter().find_map(|format| Time::strptime(format, clock).ok())?,
    ))
}

/// ISO 8601, with no time at midnight.
pub fn iso(moment: DateTime) -> String {
    if moment.time() == Time::midnight() { moment.date().to_string() } else { moment.to_string() }
}
