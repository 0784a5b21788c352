//! What events are described by: hazards, properties, thesauri and weights.

mod judgements;
mod property;
mod sheets;
mod tree;
mod trigger;

pub use judgements::Scope;
pub use property::{Feature, Kind, Property, PropertyId, Scale, TextForm};
pub use sheets::{Row, Sheets, split_list};
pub use tree::{Term, TermId, Tree};
pub use trigger::{Test, Trigger};

use super::text::{Cue, TextReader};
use crate::ahp::Judgements;
use crate::table::{File, header_key};
use crate::words::Language;
use crate::{Problem, Result, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub const HAZARD: &str = "hazard";
pub const WARNING: &str = "warning_level";
const MOST_REGION_PROPERTIES: usize = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ontology {
    /// What all the rest was built from.
    pub sheets: Sheets,
    /// The hazards first.
    pub trees: Vec<Tree>,
    pub properties: Vec<Property>,
    /// What a section of a plan can be about, in the order of a plan.
    pub topics: Tree,
    /// By topic: when such a section is needed. With none, it always is.
    pub topic_triggers: Vec<Vec<Trigger>>,
    /// By hazard: the facts to ask for first.
    key_facts: Vec<Vec<PropertyId>>,
    judgements: BTreeMap<Scope, Judgements>,
    cues: Vec<(String, Cue)>,
    by_header: BTreeMap<String, PropertyId>,
    /// Built on first use, since many event bases hold no text.
    #[serde(skip)]
    reader: OnceLock<TextReader>,
}

fn label_of(row: Row) -> String {
    let mut labels = ["label_en", "label_zh", "id"].map(|column| row.get(column));
    labels.swap(0, Language::current() as usize);
    labels.into_iter().find(|label| !label.is_empty()).unwrap_or_default().to_owned()
}

fn words_of<'a>(row: Row<'a>) -> impl Iterator<Item = &'a str> {
    row.list("words_en").chain(row.list("words_zh"))
}

impl Ontology {
    /// A test checks that the bundled sheets are sound.
    pub fn bundled() -> Arc<Self> {
        static BUNDLED: [OnceLock<Arc<Ontology>>; 2] = [OnceLock::new(), OnceLock::new()];
        let build = || Ontology::new(Sheets::bundled()).unwrap_or_default();
        Arc::clone(BUNDLED[Language::current() as usize].get_or_init(build))
    }

    pub fn own_or_bundled(sheets: Option<Sheets>) -> Result<Arc<Self>> {
        sheets.map_or_else(|| Ok(Self::bundled()), Self::new)
    }

    pub fn from_workbook(file: &File) -> Result<Arc<Self>> {
        Self::new(Sheets::from_workbook(file)?).map_err(|problem| problem.in_file(&file.name))
    }

    /// A refusal names the sheet, row and column at fault.
    pub fn new(sheets: Sheets) -> Result<Arc<Self>> {
        let trees = read_trees(&sheets)?;
        let cues = sheets.rows("cues").map(|row| {
            let cue = Cue::new(row)?;
            Ok(words_of(row).map(|words| (words.to_owned(), cue)).collect::<Vec<_>>())
        });
        let mut ontology = Self {
            cues: cues.collect::<Result<Vec<_>>>()?.concat(),
            properties: sheets
                .rows("properties")
                .map(|row| Property::new(row, &trees))
                .collect::<Result<_>>()?,
            topics: Tree::new("topic", &sheets.rows("topics").collect::<Vec<_>>())?,
            trees,
            sheets,
            ..Self::default()
        };
        ontology.by_header = ontology.read_headers()?;
        ontology.check_properties().map_err(|problem| problem.in_sheet("properties"))?;
        ontology.key_facts = ontology.read_lists("hazards", "key_facts", |id| {
            ontology.find_property(id).ok_or_else(|| t!("expected-property"))
        })?;
        ontology.topic_triggers = ontology.read_lists("topics", "triggers", |text| {
            Trigger::parse(text, &ontology).map_err(|_| t!("expected-trigger"))
        })?;
        ontology.judgements = ontology.read_judgements()?;
        Ok(Arc::new(ontology))
    }

    fn read_headers(&self) -> Result<BTreeMap<String, PropertyId>> {
        let mut by_header = BTreeMap::new();
        let rows = || self.sheets.rows("properties").enumerate();
        for (number, row) in rows() {
            let key = header_key(row.get("id"));
            if key.is_empty() || by_header.insert(key, number).is_some() {
                return Err(row.fault("id", row.get("id"), t!("expected-new-id")));
            }
        }
        for (number, row) in rows() {
            let names = [row.get("id"), row.get("label_en"), row.get("label_zh")];
            for name in names.into_iter().chain(row.list("aliases")).filter(|name| !name.is_empty())
            {
                by_header.entry(header_key(name)).or_insert(number);
                by_header
                    .entry(header_key(&format!("{name}{}", row.get("unit"))))
                    .or_insert(number);
            }
            by_header.entry(header_key(&self.properties[number].title())).or_insert(number);
        }
        by_header.remove("");
        Ok(by_header)
    }

    fn check_properties(&self) -> Result<()> {
        let kind_of = |id: &str| self.property(id).map(|property| &property.kind);
        if kind_of(HAZARD) != Some(&Kind::Class { tree: 0 })
            || !matches!(kind_of(WARNING), Some(Kind::Class { .. }))
        {
            return Err(Problem::OntologyLacksBasics);
        }
        if self.judged(Scope::Region).len() > MOST_REGION_PROPERTIES {
            return Err(Problem::TooManyRegionProperties { limit: MOST_REGION_PROPERTIES });
        }
        Ok(())
    }

    /// For each row, the items of a cell. `read` refuses one by saying what was expected.
    fn read_lists<T>(
        &self,
        sheet: &'static str,
        column: &str,
        read: impl Fn(&str) -> std::result::Result<T, String>,
    ) -> Result<Vec<Vec<T>>> {
        let items = |row: Row| {
            let item = |text| read(text).map_err(|expected| row.fault(column, text, expected));
            row.list(column).map(item).collect()
        };
        self.sheets.rows(sheet).map(items).collect()
    }

    /// The property that a column with this header holds: by its id, label or another name.
    pub fn find_property(&self, header: &str) -> Option<PropertyId> {
        self.by_header.get(&header_key(header)).copied()
    }

    /// By its exact id.
    pub fn property(&self, id: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.id == id)
    }

    pub fn hazards(&self) -> &Tree {
        &self.trees[0]
    }

    pub fn warnings(&self) -> &Tree {
        &self.trees[self.property(WARNING).and_then(Property::tree).unwrap_or_default()]
    }

    /// With no hazard, the facts that are key to the most hazards.
    pub fn key_facts(&self, hazard: Option<TermId>) -> Vec<PropertyId> {
        const COUNT: usize = 10;
        let own = hazard.into_iter().flat_map(|hazard| self.hazards().lineage(hazard));
        let mut lists = own.map(|class| &self.key_facts[usize::from(class)]);
        lists.find(|facts| !facts.is_empty()).cloned().unwrap_or_else(|| {
            let all = self.key_facts.concat();
            let uses = |fact: PropertyId| all.iter().filter(|&&other| other == fact).count();
            let mut facts: Vec<PropertyId> =
                (0..self.properties.len()).filter(|&fact| uses(fact) > 0).collect();
            facts.sort_by_cached_key(|&fact| std::cmp::Reverse(uses(fact)));
            facts.truncate(COUNT);
            facts.sort_unstable();
            facts
        })
    }

    /// Each thesaurus's place among the trees, with the first property that uses it.
    pub fn thesauri(&self) -> BTreeMap<usize, &Property> {
        let texts =
            self.properties.iter().rev().filter(|found| matches!(found.kind, Kind::Text { .. }));
        texts.filter_map(|property| Some((property.tree()?, property))).collect()
    }

    pub fn reader(&self) -> &TextReader {
        self.reader.get_or_init(|| {
            TextReader::new(
                self.thesauri().into_keys().map(|tree| (tree, &self.trees[tree])),
                &self.cues,
            )
        })
    }
}

fn read_trees(sheets: &Sheets) -> Result<Vec<Tree>> {
    let mut trees = vec![Tree::new(HAZARD, &sheets.rows("hazards").collect::<Vec<_>>())?];
    for sheet in ["classes", "thesauri"] {
        let mut by_tree: BTreeMap<&str, Vec<Row>> = BTreeMap::new();
        for row in sheets.rows(sheet) {
            let is_free =
                |name: &&str| !name.is_empty() && trees.iter().all(|tree| tree.name != *name);
            let name =
                row.parse("tree", |name| Some(name).filter(is_free), || t!("expected-tree-name"))?;
            by_tree.entry(name).or_default().push(row);
        }
        for (name, rows) in by_tree {
            trees.push(Tree::new(name, &rows)?);
        }
    }
    Ok(trees)
}
