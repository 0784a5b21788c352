//! Turns an event, as it was written, into values that can be compared.

use crate::plans::base::{Event, Fact};
use crate::plans::ontology::{
    Feature, HAZARD, Kind, Ontology, Property, PropertyId, Scale, TermId,
};
use crate::plans::text::{Found, Mention, PLAIN_DEGREE};
use crate::t;
use crate::table::{fold, label_key, parse_number};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number {
        value: f64,
        position: f32,
    },
    /// A yes or no, a code, or a class that its tree lacks. Only equality matters.
    Code(u64),
    Term(TermId),
    /// Never empty.
    Mentions(Vec<Mention>),
}

impl Value {
    pub fn code(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(label_key(text).as_bytes());
        Self::Code(hasher.finish())
    }
}

/// The values that an event has. An empty property is absent.
pub type Profile = BTreeMap<PropertyId, Value>;

/// The ontology's properties, then the place's name, then those that only the events have.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Catalog {
    pub ontology: Arc<Ontology>,
    pub properties: Vec<Property>,
    by_id: BTreeMap<String, PropertyId>,
    /// By place: the geography that its events have given, the later over the earlier.
    places: BTreeMap<String, BTreeMap<String, Fact>>,
}

impl Catalog {
    pub fn new(ontology: Arc<Ontology>, events: &[Arc<Event>]) -> Self {
        let mut properties = ontology.properties.clone();
        let mut by_id: BTreeMap<String, PropertyId> =
            properties.iter().enumerate().map(|(at, property)| (property.id.clone(), at)).collect();
        let mut places: BTreeMap<String, BTreeMap<String, Fact>> = BTreeMap::new();
        // Each unknown property's numbers, and its count of texts.
        let mut others: BTreeMap<&String, (Vec<f64>, usize)> = BTreeMap::new();
        for event in events {
            for (id, fact) in &event.facts {
                match (by_id.get(id).map(|&known| properties[known].feature), fact) {
                    (None, Fact::Number(value)) => others.entry(id).or_default().0.push(*value),
                    (None, Fact::Text(_)) => others.entry(id).or_default().1 += 1,
                    (Some(Feature::Region), _) if !event.place.is_empty() => {
                        places
                            .entry(fold(&event.place))
                            .or_default()
                            .insert(id.clone(), fact.clone());
                    }
                    _ => (),
                }
            }
        }
        let own = |id: &str, label: String, feature, kind| Property {
            id: id.to_owned(),
            feature,
            kind,
            label,
            unit: String::new(),
        };
        properties.push(own("", t!("event-place"), Feature::Region, Kind::Code));
        for (id, (mut numbers, texts)) in others {
            numbers.sort_by(f64::total_cmp);
            let kind =
                if numbers.len() > texts { Kind::Number(Scale::Rank(numbers)) } else { Kind::Code };
            by_id.insert(id.clone(), properties.len());
            properties.push(own(id, id.clone(), Feature::Other, kind));
        }
        Self { ontology, properties, by_id, places }
    }

    /// The property that stands for the place's name.
    pub fn place(&self) -> PropertyId {
        self.ontology.properties.len()
    }

    pub fn find(&self, id: &str) -> Option<PropertyId> {
        self.by_id.get(id).copied()
    }

    /// The event's own fact, or else that of its place.
    pub fn fact<'a>(&'a self, event: &'a Event, id: &str) -> Option<&'a Fact> {
        event.facts.get(id).or_else(|| self.places.get(&fold(&event.place))?.get(id))
    }

    pub fn term(&self, profile: &Profile, id: &str) -> Option<TermId> {
        if let Value::Term(term) = profile.get(&self.find(id)?)? { Some(*term) } else { None }
    }

    pub fn hazard(&self, profile: &Profile) -> Option<TermId> {
        self.term(profile, HAZARD)
    }

    #[inline(never)]
    pub fn profile(&self, event: &Event) -> Profile {
        let geography = self.places.get(&fold(&event.place)).into_iter().flatten();
        let mut profile = Profile::new();
        for (id, fact) in geography.chain(&event.facts) {
            let Some(property) = self.find(id) else { continue };
            profile.extend(self.value(property, fact).map(|value| (property, value)));
        }
        if !event.place.is_empty() {
            profile.insert(self.place(), Value::code(&event.place));
        }
        if !event.report.is_empty() {
            let found = self.ontology.reader().read(&event.report);
            for (number, property) in self.properties.iter().enumerate() {
                let Kind::Text { tree, .. } = property.kind else { continue };
                for mention in mentions_in(&found, tree) {
                    let value = profile.entry(number).or_insert(Value::Mentions(Vec::new()));
                    // What a property's own text says of a keyword stands over the report.
                    if let Value::Mentions(known) = value
                        && known.iter().all(|other| !other.is_same_sense(mention))
                    {
                        known.push(mention);
                    }
                }
            }
        }
        profile
    }

    fn value(&self, property: PropertyId, fact: &Fact) -> Option<Value> {
        Some(match &self.properties[property].kind {
            Kind::Number(scale) => {
                let value = match fact {
                    Fact::Number(value) => *value,
                    Fact::Text(text) => parse_number(text)?,
                };
                Value::Number { value, position: scale.position(value) }
            }
            Kind::YesNo | Kind::Code => Value::code(&fact.written()),
            Kind::Class { tree } => {
                let name = fact.written();
                self.ontology.trees[*tree]
                    .find(&name)
                    .map_or_else(|| Value::code(&name), Value::Term)
            }
            Kind::Text { tree, .. } => {
                let text = fact.written();
                let mut mentions: Vec<Mention> =
                    mentions_in(&self.ontology.reader().read(&text), *tree).collect();
                // In a report a bare "harbour" may be an address, but in this property's cell it is the keyword.
                for term in text
                    .split([',', ';', '，', '；', '、'])
                    .filter_map(|name| self.ontology.trees[*tree].find(name))
                {
                    if mentions.iter().all(|mention| mention.term != term) {
                        mentions.push(Mention { term, degree: PLAIN_DEGREE, is_negated: false });
                    }
                }
                Value::Mentions(Some(mentions).filter(|mentions| !mentions.is_empty())?)
            }
        })
    }
}

fn mentions_in(found: &[Found], tree: usize) -> impl Iterator<Item = Mention> {
    found.iter().filter(move |found| found.tree == tree).map(|found| found.mention)
}
