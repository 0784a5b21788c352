//! The bundled ontology, its file, and the reading of texts.

use engine::ahp::{Judgements, MOST_INCONSISTENT};
use engine::plans::ontology::{Feature, Kind, Ontology, Scope, Sheets, TextForm, Trigger};
use engine::plans::present::keywords;
use engine::plans::templates;
use engine::table::{File, header_key};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

const HAZARDS: &str = "typhoon rainstorm flood flash-flood storm-surge hail snowstorm freezing cold-wave heat-wave \
    drought sandstorm gale tornado lightning fog wildfire landslide";

#[test]
fn the_bundled_ontology_is_whole() {
    let ontology = Ontology::new(Sheets::bundled()).unwrap();
    let count =
        |feature| ontology.properties.iter().filter(|property| property.feature == feature).count();
    assert!(Feature::JUDGED.iter().all(|&feature| count(feature) >= 10));
    assert!(Feature::JUDGED.iter().map(|&feature| count(feature)).sum::<usize>() > 200);
    assert_eq!(count(Feature::Region), 9);
    for form in [TextForm::Parallel, TextForm::Deepest, TextForm::ContentAndDegree] {
        assert!(
            ontology
                .properties
                .iter()
                .any(|found| matches!(found.kind, Kind::Text { form: own, .. } if own == form))
        );
    }
    for id in HAZARDS.split(' ') {
        let hazard = ontology.hazards().find(id).unwrap();
        let judgements = ontology.judgements(Scope::Hazard(hazard));
        assert_eq!(
            ontology.sheets.rows("judgements").filter(|row| row.get("scope") == id).count(),
            45,
            "{id}"
        );
        assert!(
            judgements.consistency_ratio() < MOST_INCONSISTENT
                && judgements != Judgements::equal(10),
            "{id}"
        );
        assert_eq!(ontology.key_facts(Some(hazard)).len(), 10, "{id}");
    }
    assert!(ontology.judgements(Scope::Region).consistency_ratio() < MOST_INCONSISTENT);
    for sheet in ["hazards", "properties", "classes", "thesauri", "topics"] {
        assert!(
            ontology
                .sheets
                .rows(sheet)
                .all(|row| !row.get("label_en").is_empty() && !row.get("label_zh").is_ascii()),
            "{sheet}"
        );
    }
    assert!(
        ontology
            .sheets
            .rows("thesauri")
            .all(|row| !row.get("words_en").is_empty() && !row.get("words_zh").is_empty())
    );
}

#[test]
fn no_name_means_two_properties_or_two_hazards() {
    let sheets = Sheets::bundled();
    for (sheet, lists) in [("properties", &["aliases"][..]), ("hazards", &["words_en", "words_zh"])]
    {
        let mut owners = BTreeMap::new();
        for row in sheets.rows(sheet) {
            let names = ["id", "label_en", "label_zh"].map(|column| row.get(column));
            for name in names.into_iter().chain(lists.iter().flat_map(|column| row.list(column))) {
                assert_eq!(*owners.entry(header_key(name)).or_insert(row.line), row.line, "{name}");
            }
        }
    }
}

#[test]
fn other_agencies_names_are_synonyms() {
    let ontology = Ontology::bundled();
    for (name, id) in [
        ("HURRICANE", "typhoon"),
        ("台风", "typhoon"),
        ("Severe Ice Storm", "freezing"),
        ("Flash_Flood", "flash-flood"),
    ] {
        assert_eq!(ontology.hazards().term(ontology.hazards().find(name).unwrap()).id, id);
    }
}

#[test]
fn every_template_is_usable_and_its_tags_resolve() {
    let ontology = Ontology::bundled();
    assert_eq!(templates().iter().map(|plan| &plan.id).collect::<BTreeSet<_>>().len(), 26);
    for plan in templates() {
        plan.check_triggers(&ontology).unwrap();
        assert!(
            plan.is_template
                && !plan.summary.is_empty()
                && plan.sections.len() >= 4
                && !plan.triggers.is_empty()
        );
        assert!(plan.hazards.iter().all(|id| ontology.hazards().find(id).is_some()));
        assert!(plan.warning.is_empty() || ontology.warnings().find(&plan.warning).is_some());
        assert!(
            plan.sections.iter().all(|section| ontology.topics.find(&section.topic).is_some()
                && section.text.len() > 200)
        );
    }
    assert!(HAZARDS.split(' ').all(|id| {
        templates()
            .iter()
            .any(|plan| plan.hazards.len() < 5 && plan.hazards.contains(&id.to_owned()))
    }));
    for text in [
        "nothing",
        "deaths > 1",
        "deaths >= many",
        "hazard >= 2",
        "hazard = comet",
        "deaths = typhoon",
    ] {
        assert!(Trigger::parse(text, &ontology).is_err(), "{text}");
    }
}

#[test]
fn circular_judgements_are_inconsistent_and_two_items_never_are() {
    let mut circle = Judgements::equal(3);
    [(0, 1), (1, 2), (2, 0)].into_iter().for_each(|(more, less)| circle.set(more, less, 9.0));
    assert!(circle.consistency_ratio() > 1.0 && circle.worst_fit().is_some());
    let mut two = Judgements::equal(2);
    two.set(0, 1, 9.0);
    assert_eq!((two.consistency_ratio(), two.worst_fit()), (0.0, None));

    let mut slip = Judgements::equal(5);
    slip.set(1, 3, 9.0);
    assert_eq!(slip.worst_fit(), Some((1, 3, 1.0)));
}

fn meanings(text: &str) -> Vec<String> {
    keywords(&Ontology::bundled(), text).into_iter().map(|keyword| keyword.meaning).collect()
}

fn negations(text: &str) -> Vec<bool> {
    keywords(&Ontology::bundled(), text).iter().map(|keyword| keyword.is_negated).collect()
}

#[test]
fn stems_degrees_and_negations() {
    assert_eq!(meanings("The ROADS were closed"), meanings("road closing"));
    assert_eq!(meanings("Several roofs damaged, 1,200 fishing boats severely damaged").len(), 2);
    for (text, degree) in [
        ("a few fishing boats", "slight"),
        ("many fishing boats", "heavy"),
        ("少量渔船", "slight"),
        ("大量渔船", "heavy"),
    ] {
        assert_eq!(meanings(text), [format!("Fishing boats: {degree}")]);
    }
    assert_eq!(negations("No injuries, but the roof was torn off"), [true, false]);
    assert_eq!(negations("no deaths, injuries or landslides"), [true; 3]);
    assert_eq!(negations("The bridge was not damaged"), [true]);
    assert_eq!(negations("no power"), [false]);
    assert_eq!(negations("no power outages"), [true]);
    assert_eq!(negations("无人受伤，渔船受损"), [true, false]);
    assert_eq!(negations("渔船未受损"), [true]);
}

fn workbook(sheets: &Sheets) -> File {
    File::new("ours.xlsx".to_owned(), sheets.to_workbook().unwrap())
}

#[test]
fn the_workbook_reads_back_with_its_edits() {
    let (bundled, mut judgements) = (Ontology::bundled(), Judgements::equal(10));
    judgements.set(4, 2, 7.0);
    let scope = bundled.find_scope("hail").unwrap();
    let mut sheets = bundled.with_judgements(scope, &judgements);
    sheets.set(
        "thesauri",
        None,
        &[("tree", "crops"), ("id", "hops"), ("label_en", "Hops"), ("words_en", "hop bine")],
    );
    let read = Ontology::from_workbook(&workbook(&sheets)).unwrap();
    assert_eq!(read.judgements(scope), judgements);
    assert_eq!(read.properties, bundled.properties);
    assert_eq!(keywords(&read, "many hop bines")[0].meaning, "Hops: heavy");
    assert_eq!(Sheets::from_workbook(&workbook(&Sheets::bundled())).unwrap(), Sheets::bundled());
}

#[test]
fn a_broken_workbook_is_refused_with_the_place() {
    let faults = [
        ("hazards", 2, "parent", "typhoon"),
        ("hazards", 5, "id", "Typhoon"),
        ("hazards", 4, "key_facts", "wind"),
        ("properties", 4, "max", "-3"),
        ("properties", 5, "kind", "numeral"),
        ("properties", 6, "feature", "moods"),
        ("thesauri", 9, "parent", "nowhere"),
        ("cues", 2, "degree", "7"),
        ("topics", 6, "triggers", "deaths = 3"),
        ("judgements", 30, "times", "0"),
    ];
    for (sheet, row, column, value) in faults {
        let mut sheets = Sheets::bundled();
        sheets.set(sheet, Some(row), &[(column, value)]);
        let message = Ontology::from_workbook(&workbook(&sheets)).unwrap_err().to_string();
        let place =
            format!("ours.xlsx: Sheet “{sheet}”: Row {row}, column “{column}”, holds “{value}”");
        assert!(message.starts_with(&place), "{message}");
    }
    let message =
        Ontology::from_workbook(&crate::support::file("id,parent\na,b")).unwrap_err().to_string();
    assert!(message.contains("workbook with seven sheets"), "{message}");
}

proptest! {
    #![proptest_config(crate::support::seeded_cases(48))]

    #[test]
    fn a_damaged_cell_never_panics(sheet in 0..7_usize, line in 2..19_u32, column in 0..11_usize, text in "[a-z;=>\\-0-9 ]{0,8}|flood|region|1e999") {
        let sheet = ["hazards", "properties", "classes", "thesauri", "cues", "topics", "judgements"][sheet];
        let column = ["id", "parent", "tree", "kind", "terms", "min", "feature", "scope", "times", "triggers", "words_en"][column];
        let mut sheets = Sheets::bundled();
        sheets.set(sheet, Some(line), &[(column, &text)]);
        match Ontology::new(sheets) {
            Ok(ontology) => prop_assert_eq!(ontology.key_facts(None).len(), 10),
            Err(problem) => prop_assert!(problem.to_string().starts_with("Sheet")),
        }
    }

    #[test]
    fn any_text_gives_keywords_that_are_in_it(text in "(no |many |roof|渔船|未|，|,|\\.|'|１|\\PC| ){0,30}") {
        prop_assert!(keywords(&Ontology::bundled(), &text).iter().all(|keyword| text.contains(&keyword.written)));
    }
}
