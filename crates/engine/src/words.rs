//! Puts messages into words, from the Fluent files in `assets/locales`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::cell::{Cell, OnceCell};

/// How many items of a list a message names before it says "and n more".
const LISTED: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

macro_rules! messages {
    ($folder:literal) => {
        messages!($folder: "shell" "problems" "notices" "capability" "insight" "hazard" "map" "plans" "example" "projects" "report" "overview" "lessons")
    };
    ($folder:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../../../assets/locales/", $folder, "/", $file, ".ftl"))),*]
    };
}

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 2] = const { [OnceCell::new(), OnceCell::new()] };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Each thread has its own.
    pub fn current() -> Self {
        LANGUAGE.get()
    }

    pub fn set(self) {
        LANGUAGE.set(self);
    }

    /// Does `work` in this language, whatever the current one.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = LANGUAGE.replace(self);
        let result = work();
        before.set();
        result
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-CN"][self as usize]
    }

    /// The first of a browser's wishes that Seawall can meet.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        let of_tag = |tag: String| {
            let base = tag.split('-').next()?.to_lowercase();
            Self::ALL.into_iter().find(|language| language.tag()[..2] == base)
        };
        tags.into_iter().find_map(of_tag).unwrap_or_default()
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let sources: &[&str] = match language {
        Language::English => messages!("en"),
        Language::Chinese => messages!("zh-CN"),
    };
    let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
    // The marks that isolate right-to-left text would end up in exported files.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(value) => Some(number(value.value)),
        _ => None,
    }));
    for &source in sources {
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
    }
    bundle
}

/// A message in words: `t!("rows-shown", first = 1, last = 25)`.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        // One statement, so that a borrowed value lasts until the words are made and no longer.
        let words = $crate::words::message_with($id, [$((stringify!($name), $value.into())),*].into());
        words
    }};
}

pub fn message_with(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    message(id, &arguments.into_iter().collect())
}

/// An unknown message comes out as its id in square brackets, which tests look for.
fn message(id: &str, arguments: &FluentArgs) -> String {
    BUNDLES.with(|bundles| {
        let language = Language::current();
        let bundle = bundles[language as usize].get_or_init(|| bundle(language));
        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
            }
            None => format!("[[{id}]]"),
        }
    })
}

/// Chinese leaves no space after a full stop.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let gap = if Language::current() == Language::Chinese { "" } else { " " };
    sentences.into_iter().collect::<Vec<_>>().join(gap)
}

/// Words for an enum value. Its message is `<prefix>-<variant>`, and its fields are the arguments.
pub fn describe(prefix: &str, value: &impl Serialize) -> String {
    let mut arguments = FluentArgs::new();
    let variant = match serde_json::to_value(value) {
        Ok(Value::String(variant)) => variant,
        Ok(Value::Object(tagged)) => {
            let (variant, fields) = tagged.into_iter().next().unwrap_or_default();
            for (name, field) in fields.as_object().into_iter().flatten() {
                match field {
                    Value::Number(value) => {
                        arguments.set(name.clone(), value.as_f64().unwrap_or_default())
                    }
                    Value::Array(items) => {
                        arguments.set(format!("{name}_count"), items.len());
                        arguments.set(name.clone(), list(items.iter().map(list_item)));
                    }
                    other => {
                        arguments.set(name.clone(), other.as_str().unwrap_or_default().to_owned())
                    }
                }
            }
            variant
        }
        _ => String::new(),
    };
    message(&format!("{prefix}-{variant}"), &arguments)
}

fn list_item(item: &Value) -> String {
    item.as_str().map_or_else(|| item.to_string(), |text| t!("quoted", text = text))
}

/// "a, b and c", or "a, b, … and 3 more".
pub fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(LISTED);
    let mut named: Vec<String> = items.take(LISTED).collect();
    let last =
        if more > 0 { t!("list-more", count = more) } else { named.pop().unwrap_or_default() };
    if named.is_empty() {
        last
    } else {
        t!("list-end", first = named.join(&t!("list-separator")), last = last)
    }
}

/// A number with thousands grouped, and with about four significant digits if it is not whole.
///
/// ```
/// use engine::words::number;
/// assert_eq!([number(1234567.0), number(-2.50), number(0.000123456)], ["1,234,567", "−2.5", "0.0001235"]);
/// ```
pub fn number(value: f64) -> String {
    let places = if value == 0.0 { 0.0 } else { 3.0 - value.abs().log10().floor() };
    let text = fixed(value, places.clamp(0.0, 12.0) as usize);
    if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    } else {
        text
    }
}

/// A number with thousands grouped and exactly `places` decimals.
pub fn fixed(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    let whole = digits.find('.').unwrap_or(digits.len());
    let is_negative = value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit));
    let mut text = String::from(if is_negative { "−" } else { "" });
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && place < whole && (whole - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Whole per cent. Only none is 0%, and only all is 100%.
pub fn percent(share: f64) -> String {
    match fixed(share * 100.0, 0).as_str() {
        "0" if share > 0.0 => "<1%".to_owned(),
        "100" if share < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// A probability in per cent, with the decimals that a small one needs.
pub fn risk(probability: f64) -> String {
    match probability * 100.0 {
        0.0 | 9.95.. => percent(probability),
        ..0.01 => "<0.01%".to_owned(),
        small => format!("{}%", fixed(small, if small < 0.995 { 2 } else { 1 })),
    }
}

/// A user's text, cut short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    shorten(text, 40)
}

pub fn shorten(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
