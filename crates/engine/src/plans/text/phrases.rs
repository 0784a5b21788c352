//! Splits a text into stemmed words, and finds the longest known phrases among them.

use rust_stemmers::{Algorithm, Stemmer};
use std::collections::HashMap;
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

/// Skipped in texts and phrases alike, so that "road closed" also finds "the road was closed".
const FILLERS: [&str; 17] = [
    "a", "an", "the", "was", "were", "is", "are", "be", "been", "being", "has", "have", "had",
    "also", "了", "的", "被",
];
/// Words that must not be taken for "severe", "closed", "missing" and others with the same stem.
const FALSE_FRIENDS: [&str; 7] =
    ["several", "close", "miss", "missed", "busy", "apart", "extension"];
const MARKS: &str = ".,;:!?()\n。，；：！？（）";

#[derive(Clone, Debug)]
pub struct Token {
    /// A stem, one Chinese character, or a mark of punctuation.
    pub form: String,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

impl Token {
    pub fn is_mark(&self) -> bool {
        MARKS.contains(&self.form)
    }
}

fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
}

pub fn tokens(text: &str) -> Vec<Token> {
    let stemmer = Stemmer::create(Algorithm::English);
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let length = word_length(rest).max(first.len_utf8());
        let written = &rest[..length];
        rest = &rest[length..];
        if first.is_alphanumeric() || MARKS.contains(first) {
            let word: String = if written.is_ascii() {
                written.to_ascii_lowercase()
            } else {
                written.nfkc().flat_map(char::to_lowercase).collect()
            };
            let word = word.replace(['\'', '’'], "");
            if !FILLERS.contains(&word.as_str()) {
                let form = match word.as_str() {
                    word if FALSE_FRIENDS.contains(&word) => format!("{word}'"),
                    word if word.is_ascii() => stemmer.stem(word).into_owned(),
                    _ => word,
                };
                tokens.push(Token { form, span: start..start + length });
            }
        }
    }
    tokens
}

/// The bytes of the word that `text` starts with. `1,200` and `didn't` are each one word.
fn word_length(text: &str) -> usize {
    let is_letter = |letter: char| letter.is_alphanumeric() && !is_ideograph(letter);
    let (mut letters, mut before) = (text.char_indices().peekable(), ' ');
    while let Some((at, letter)) = letters.next() {
        let after = letters.peek().map_or(' ', |&(_, after)| after);
        let joins = match letter {
            '.' | ',' => before.is_ascii_digit() && after.is_ascii_digit(),
            '\'' | '’' => is_letter(before) && is_letter(after),
            _ => is_letter(letter),
        };
        if !joins {
            return at;
        }
        before = letter;
    }
    text.len()
}

/// Phrases and what each means, as a tree of their words.
#[derive(Clone, Debug)]
pub struct Phrases<T> {
    meanings: Vec<T>,
    next: HashMap<String, Phrases<T>>,
}

impl<T> Default for Phrases<T> {
    fn default() -> Self {
        Self { meanings: Vec::new(), next: HashMap::new() }
    }
}

impl<'a, T: PartialEq> FromIterator<(&'a str, T)> for Phrases<T> {
    fn from_iter<I: IntoIterator<Item = (&'a str, T)>>(phrases: I) -> Self {
        const MOST_WORDS: usize = 16;
        let mut root = Self::default();
        for (phrase, meaning) in phrases {
            let words = tokens(phrase).into_iter().take(MOST_WORDS);
            let end = words.fold(&mut root, |node, word| node.next.entry(word.form).or_default());
            if !end.meanings.contains(&meaning) {
                end.meanings.push(meaning);
            }
        }
        root
    }
}

impl<T> Phrases<T> {
    /// The length and meanings of the longest phrase that `tokens` start with.
    fn longest(&self, tokens: &[Token]) -> Option<(usize, &[T])> {
        let path = tokens.iter().scan(self, |node, token| {
            *node = node.next.get(&token.form)?;
            Some(node.meanings.as_slice())
        });
        (1..).zip(path).filter(|(_, meanings)| !meanings.is_empty()).last()
    }

    /// Cuts `tokens` into the longest phrases from the left. A word in none stands alone, with no meaning.
    pub fn split<'a>(
        &'a self,
        tokens: &'a [Token],
    ) -> impl Iterator<Item = (&'a [Token], &'a [T])> {
        self.split_around(tokens, |_| false)
    }

    /// Like [`Self::split`], but a word that `leads` stands alone if the phrase after it then reaches
    /// farther. "No power" is one phrase, and "no power cuts" is two.
    pub fn split_around<'a>(
        &'a self,
        mut tokens: &'a [Token],
        leads: impl Fn(&T) -> bool,
    ) -> impl Iterator<Item = (&'a [Token], &'a [T])> {
        std::iter::from_fn(move || {
            let (first, rest) = tokens.split_at_checked(1)?;
            let longest = self.longest(tokens).unwrap_or((1, &[]));
            let reaches_farther =
                || self.longest(rest).is_some_and(|(length, _)| length >= longest.0);
            let leader = self
                .longest(first)
                .filter(|(_, meanings)| meanings.iter().any(&leads) && reaches_farther());
            let (length, meanings) = leader.unwrap_or(longest);
            Some((tokens.split_off(..length)?, meanings))
        })
    }
}
