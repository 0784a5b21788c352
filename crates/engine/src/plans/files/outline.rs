//! Turns an office's document into a plan: headings become sections, and tags are suggested.

use super::docx::read_docx;
use crate::job::{Context, Job};
use crate::plans::library::{Plan, Section};
use crate::plans::ontology::{Ontology, Sheets, TermId, Tree};
use crate::plans::text::{Phrases, tokens};
use crate::table::File;
use crate::{Problem, Result, t};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const LONGEST_HEADING: usize = 70;
const MOST_SECTIONS: usize = 1000;
const BULLETS: [char; 7] = ['-', '*', '•', '·', '–', '●', '▪'];

/// A paragraph. A title has level 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub level: Option<u8>,
    pub is_bold: bool,
    pub text: String,
}

/// Whether a line starts as `2.`, `2.1`, `IV.`, `一、` or `第二章` does.
fn is_numbered(text: &str) -> bool {
    let is_numeral =
        |letter: char| letter.is_ascii_digit() || "IVX一二三四五六七八九十".contains(letter);
    let start = text.trim_start_matches(['第', '（', '(']);
    let rest = start.trim_start_matches(is_numeral);
    rest.len() < start.len() && rest.starts_with(['.', '、', '．', ')', '）', '章', '节'])
}

/// Gives levels to a document that has no headings of its own, by the best sign that it offers.
fn guess_headings(lines: &mut [Line]) {
    let is_short = |line: &Line| {
        line.text.chars().count() <= LONGEST_HEADING
            && !line.text.ends_with(['.', '。', ';', '；', ',', '，', '!', '?'])
            && !line.text.starts_with("- ")
            && !line.text.contains(" | ")
    };
    let signs: [&dyn Fn(&Line) -> bool; 3] =
        [&|line| line.is_bold, &|line| is_numbered(&line.text), &|_| true];
    if lines.iter().any(|line| line.level > Some(0)) {
        return;
    }
    let is_heading = |line: &Line, sign: &dyn Fn(&Line) -> bool| {
        line.level.is_none() && is_short(line) && sign(line)
    };
    let Some(sign) = signs
        .into_iter()
        .find(|sign| lines.iter().filter(|line| is_heading(line, sign)).count() > 1)
    else {
        return;
    };
    for at in 0..lines.len().saturating_sub(1) {
        if is_heading(&lines[at], sign) {
            lines[at].level = Some(1);
        } else if at == 0 && is_short(&lines[0]) {
            lines[0].level = Some(0);
        }
    }
    // A heading with another directly beneath it, at the very top, is the title.
    if let [first @ Line { level: Some(1), .. }, Line { level: Some(1), .. }, ..] = lines
        && !is_numbered(&first.text)
    {
        first.level = Some(0);
    }
}

fn outline(mut lines: Vec<Line>, name: &str) -> Result<Plan> {
    lines.retain(|line| !line.text.is_empty());
    guess_headings(&mut lines);
    let mut plan = Plan { name: name.to_owned(), ..Plan::default() };
    let first_level = lines.first().ok_or(Problem::EmptyDocument)?.level;
    let is_title = |level: u8| {
        level == 0 || lines[1..].iter().filter_map(|line| line.level).min() > Some(level)
    };
    if first_level.is_some_and(is_title) {
        plan.name = lines.remove(0).text;
    }
    for Line { level, text, .. } in lines {
        match (level, plan.sections.last_mut()) {
            (None, _) | (Some(0), None) => plan.push_line(&text),
            // A heading with no text of its own joins the one beneath it.
            (_, Some(above)) if above.text.is_empty() => {
                above.title = t!("name-value", name = &above.title, value = text)
            }
            _ => plan.sections.push(Section { title: text, ..Section::default() }),
        }
    }
    if plan.sections.len() > MOST_SECTIONS {
        return Err(Problem::TooManySections { limit: MOST_SECTIONS });
    }
    if plan.sections.is_empty() {
        plan.sections.push(Section {
            title: plan.name.clone(),
            text: std::mem::take(&mut plan.summary),
            ..Section::default()
        });
    }
    Ok(plan)
}

/// Counts the terms of one tree in texts.
struct Counter<'a> {
    tree: &'a Tree,
    phrases: Phrases<TermId>,
}

impl<'a> Counter<'a> {
    fn new(tree: &'a Tree) -> Self {
        let terms = (0..).zip(&tree.terms);
        let names = terms.flat_map(|(number, term)| {
            term.words.iter().chain(&term.names).map(move |name| (name.as_str(), number))
        });
        Self { tree, phrases: names.collect() }
    }

    /// The ids that `text` names, with their counts, commonest first and then in order of mention.
    fn count(&self, text: &str) -> Vec<(String, usize)> {
        let (tokens, mut counts) = (tokens(text), BTreeMap::new());
        for (place, &term) in self.phrases.split(&tokens).flat_map(|(_, terms)| terms).enumerate() {
            counts.entry(term).or_insert((0, place)).0 += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, (count, place))| (Reverse(count), place));
        counts
            .into_iter()
            .map(|(term, (count, _))| (self.tree.term(term).id.clone(), count))
            .collect()
    }

    /// What the heading names, or else what the text keeps naming.
    fn suggest(&self, heading: &str, text: &str) -> Vec<String> {
        let mut found = self.count(heading);
        if found.is_empty() {
            found = self.count(text);
            let least = found.first().map_or(0, |&(_, most)| most.div_ceil(2).max(2));
            found.retain(|&(_, count)| count >= least);
        }
        found.into_iter().map(|(id, _)| id).collect()
    }
}

fn suggest_tags(mut plan: Plan, ontology: &Ontology) -> Plan {
    let topics = Counter::new(&ontology.topics);
    let mut whole = plan.summary.clone();
    for section in &mut plan.sections {
        section.topic =
            topics.suggest(&section.title, &section.text).into_iter().next().unwrap_or_default();
        whole.extend(["\n", &section.title, "\n", &section.text]);
    }
    plan.hazards = Counter::new(ontology.hazards()).suggest(&plan.name, &whole);
    // Only a level's id is looked for: synonyms such as "warning" are in every plan.
    let words = tokens(&format!("{} {whole}", plan.name));
    let is_named = |id: &str| {
        let level = ontology.warnings().find(id).map(|level| ontology.warnings().term(level));
        let phrases: Phrases<()> = level
            .iter()
            .flat_map(|level| &level.words)
            .filter(|name| name.contains(id) || name.chars().count() > 3 && !name.is_ascii())
            .map(|name| (name.as_str(), ()))
            .collect();
        phrases.split(&words).any(|(_, meanings)| !meanings.is_empty())
    };
    let mut levels =
        ontology.warnings().in_order().into_iter().map(|level| &ontology.warnings().term(level).id);
    plan.warning = levels.find(|id| is_named(id)).cloned().unwrap_or_default();
    // A plan that is named for one task is needed whenever that task is.
    let task = topics.count(&plan.name).first().and_then(|(id, _)| ontology.topics.find(id));
    let row = task.and_then(|task| ontology.sheets.rows("topics").nth(task.into()));
    plan.triggers =
        row.into_iter().flat_map(|row| row.list("triggers")).map(String::from).collect();
    plan
}

/// A plan from pasted text, in which a heading starts with `#` or looks like one.
pub fn plan_from_text(text: &str, ontology: &Ontology) -> Result<Plan> {
    let line = |text: &str| {
        let (text, is_bold) = (text.trim(), text.starts_with("**"));
        let title = text.trim_start_matches('#');
        let level = Some(text.len() - title.len())
            .filter(|&marks| marks > 0)
            .map(|marks| marks.min(9) as u8);
        let text = match text.strip_prefix(BULLETS).filter(|item| item.starts_with([' ', '\t'])) {
            Some(item) => format!("- {}", item.trim()),
            None => title.trim_matches([' ', '*']).to_owned(),
        };
        Line { level, is_bold, text }
    };
    Ok(suggest_tags(outline(text.lines().map(line).collect(), &t!("pasted-plan"))?, ontology))
}

/// Reads Word files. One that cannot be read does not stop the others.
#[derive(Serialize, Deserialize)]
pub struct ReadDocuments {
    pub files: Vec<File>,
    pub sheets: Option<Sheets>,
}

impl Job for ReadDocuments {
    type Output = Vec<Result<Plan>>;

    async fn run(self, _: &Context<'_>) -> Result<Self::Output> {
        let ontology = Ontology::own_or_bundled(self.sheets)?;
        let read = |file: &File| {
            let plan = read_docx(&file.bytes).and_then(|lines| outline(lines, file.stem()));
            plan.map(|plan| suggest_tags(plan, &ontology))
                .map_err(|problem| problem.in_file(&file.name))
        };
        Ok(self.files.iter().map(read).collect())
    }
}
