//! Reads a short report, in English or Chinese, as keywords with their degree and negation.

mod phrases;

pub use phrases::{Phrases, tokens};

use super::ontology::{Row, TermId, Tree};
use crate::table::parse_number;
use crate::{Result, t};
use phrases::Token;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The degree of a keyword that has no degree word.
pub const PLAIN_DEGREE: f32 = 0.5;
/// The thesaurus whose keywords are about persons, unless their clause is about other creatures.
const PEOPLE: &str = "people";

/// A phrase that changes what the keywords near it mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    Degree(f32),
    /// Negates what follows in the clause.
    Negation,
    /// Negates what went before in the clause.
    NegationAfter,
    /// Ends a clause.
    Break,
    /// Hides the shorter phrases within it.
    Ignore,
    Creature,
    Person,
}

impl Cue {
    pub(super) fn new(row: Row) -> Result<Self> {
        Ok(match row.get("kind") {
            "degree" => Self::Degree(row.parse(
                "degree",
                |text| parse_number(text).filter(|degree| (0.0..=1.0).contains(degree)),
                || t!("allowed-decimal", low = 0, high = 1),
            )? as f32),
            "negation" => Self::Negation,
            "negation-after" => Self::NegationAfter,
            "break" => Self::Break,
            "ignore" => Self::Ignore,
            "creature" => Self::Creature,
            "person" => Self::Person,
            other => return Err(row.fault("kind", other, t!("expected-cue"))),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Meaning {
    Keyword { tree: usize, term: TermId },
    Cue(Cue),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    pub term: TermId,
    pub degree: f32,
    pub is_negated: bool,
}

impl Mention {
    /// Whether both affirm, or both deny, the same keyword.
    pub fn is_same_sense(self, other: Self) -> bool {
        (self.term, self.is_negated) == (other.term, other.is_negated)
    }
}

/// A keyword that a text holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// Its thesaurus, among the ontology's trees.
    pub tree: usize,
    pub mention: Mention,
    /// The bytes of the text that named it.
    pub span: Range<usize>,
}

#[derive(Clone, Copy)]
struct Piece<'a> {
    tokens: &'a [Token],
    meanings: &'a [Meaning],
}

impl Piece<'_> {
    fn is(&self, cue: Cue) -> bool {
        self.meanings.contains(&Meaning::Cue(cue))
    }

    fn is_keyword(&self) -> bool {
        self.meanings.iter().any(|meaning| matches!(meaning, Meaning::Keyword { .. }))
    }

    fn is_word(&self, words: &[&str]) -> bool {
        matches!(self.tokens, [token] if words.contains(&token.form.as_str()))
    }

    fn degree(&self) -> Option<f32> {
        self.meanings.iter().find_map(|meaning| match meaning {
            Meaning::Cue(Cue::Degree(degree)) => Some(*degree),
            _ => None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct TextReader {
    phrases: Phrases<Meaning>,
    people: Option<usize>,
}

impl TextReader {
    pub(super) fn new<'a>(
        thesauri: impl Iterator<Item = (usize, &'a Tree)>,
        cues: &'a [(String, Cue)],
    ) -> Self {
        let (mut people, mut phrases) = (None, Vec::new());
        for (tree, thesaurus) in thesauri {
            people = people.or((thesaurus.name == PEOPLE).then_some(tree));
            for (term, keyword) in (0..).zip(&thesaurus.terms) {
                let meaning = Meaning::Keyword { tree, term };
                phrases.extend(keyword.words.iter().map(|words| (words.as_str(), meaning)));
            }
        }
        phrases.extend(cues.iter().map(|(words, cue)| (words.as_str(), Meaning::Cue(*cue))));
        Self { phrases: phrases.into_iter().collect(), people }
    }

    /// The keywords in the order of the text. One that comes again in the same sense is left out.
    #[inline(never)]
    pub fn read(&self, text: &str) -> Vec<Found> {
        // Bounds the work on a text that has no punctuation.
        const LONGEST_CLAUSE: usize = 200;
        let tokens = tokens(text);
        let pieces: Vec<Piece> = self
            .phrases
            .split_around(&tokens, |meaning| *meaning == Meaning::Cue(Cue::Negation))
            .map(|(tokens, meanings)| Piece { tokens, meanings })
            .collect();
        let (mut found, mut start) = (Vec::new(), 0);
        for end in 1..=pieces.len() {
            if end == pieces.len() || end - start == LONGEST_CLAUSE || ends_clause(&pieces, end - 1)
            {
                self.read_clause(&pieces[start..end], &mut found);
                start = end;
            }
        }
        found
    }

    fn read_clause(&self, clause: &[Piece], found: &mut Vec<Found>) {
        let has = |pieces: &[Piece], cue| pieces.iter().any(|piece| piece.is(cue));
        let is_about_creatures = has(clause, Cue::Creature) && !has(clause, Cue::Person);
        for (at, piece) in clause.iter().enumerate().filter(|(_, piece)| piece.is_keyword()) {
            let is_negated =
                has(&clause[..at], Cue::Negation) || has(&clause[at + 1..], Cue::NegationAfter);
            let degrees = clause.iter().enumerate().filter_map(|(place, other)| {
                Some((place.abs_diff(at), other.degree().filter(|_| !is_negated)?))
            });
            let degree =
                degrees.min_by_key(|&(distance, _)| distance).map_or(PLAIN_DEGREE, |near| near.1);
            let span = piece.tokens[0].span.start..piece.tokens[piece.tokens.len() - 1].span.end;
            for &meaning in piece.meanings {
                let Meaning::Keyword { tree, term } = meaning else { continue };
                if is_about_creatures && Some(tree) == self.people {
                    continue;
                }
                let new = Mention { term, degree, is_negated };
                let is_same =
                    |other: &&mut Found| other.tree == tree && other.mention.is_same_sense(new);
                match found.iter_mut().find(is_same) {
                    Some(Found { mention, .. }) if degree != PLAIN_DEGREE => {
                        let was_plain = mention.degree == PLAIN_DEGREE;
                        mention.degree =
                            if was_plain { degree } else { mention.degree.max(degree) };
                    }
                    Some(_) => (),
                    None => found.push(Found { tree, mention: new, span: span.clone() }),
                }
            }
        }
    }
}

/// The commas of "no homes, farms or bridges" end nothing, so that the "no" reaches all three.
fn ends_clause(pieces: &[Piece], at: usize) -> bool {
    const LONGEST_LIST: usize = 12;
    let is_comma = |piece: &Piece| piece.is_word(&[","]);
    let is_in_list = || {
        let items = pieces[at + 1..].iter().take(LONGEST_LIST);
        let mut after_items = items.skip_while(|piece| piece.is_keyword() || is_comma(piece));
        at > 0
            && pieces[at - 1].is_keyword()
            && after_items.next().is_some_and(|piece| piece.is_word(&["or", "nor", "或"]))
    };
    let piece = &pieces[at];
    piece.is(Cue::Break)
        || (matches!(piece.tokens, [token] if token.is_mark())
            && !(is_comma(piece) && is_in_list()))
}
