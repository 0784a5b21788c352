//! Events, uses and plans as tables, Word files and pasted text.

use crate::plan_method::recommend;
use crate::support::file;
use engine::archive::pack;
use engine::example::MakeEvents;
use engine::job::run_here;
use engine::plans::files::{
    Destination, Export, ExportPlans, Import, Imported, Mapping, ReadDocuments, plan_from_text,
};
use engine::plans::ontology::Ontology;
use engine::plans::{Base, Event, Fact, Plan, Role, Use, templates};
use engine::table::{File, Format, ReadOptions};
use proptest::prelude::*;
use serde_json::json;

fn import_with(base: &Base, content: impl AsRef<[u8]>, mapping: Mapping) -> Imported {
    run_here(Import {
        file: file(content),
        options: ReadOptions::default(),
        mapping,
        sheets: None,
        base: base.clone(),
    })
    .unwrap()
}

fn import(base: &Base, content: impl AsRef<[u8]>) -> Base {
    import_with(base, content, Mapping::new()).merged.unwrap()
}

fn export(what: Export) -> Vec<u8> {
    run_here(ExportPlans { what, sheets: None }).unwrap().into_vec()
}

const EVENTS: &str = "ID;Disaster type;Fatalities;Most rain in 24 hours (mm);min_humidity;snow_depth;Code;Plans\n\
    007;Hurricane;0;120,5;35%;3 in;NA;River flood = 8\n\
    008;Locusts;;n/a;;4 in;B;\"Our plan; fog\"\n";

#[test]
fn columns_are_mapped_and_unknown_ones_kept() {
    let imported = import_with(&Base::default(), EVENTS, Mapping::new());
    let notes = imported.notes.iter().map(ToString::to_string).collect::<String>();
    assert!(
        ["“Locusts”", "another kind or unit", "35%", "“Code”"]
            .iter()
            .all(|part| notes.contains(part)),
        "{notes}"
    );
    let base = imported.merged.unwrap();
    let facts = json!({ "hazard": "Hurricane", "deaths": 0, "rainfall_24h": 120.5, "min_humidity": 35, "snow_depth (own)": 3, "Code": "NA" });
    assert_eq!(
        (base.events[0].id.as_str(), &base.events[0].facts),
        ("007", &crate::plan_method::event(facts).facts)
    );
    assert_eq!(
        base.events[0].uses,
        [Use { plan: "river-flood".to_owned(), role: Role::Used, score: Some(8.0) }]
    );
    assert!(!base.events[1].facts.contains_key("deaths"));
    assert_eq!(base.plans, [Plan::named("Our plan").into()]);

    let chosen = Mapping::from([
        ("Fatalities".to_owned(), Destination::Property("missing".to_owned())),
        ("Code".to_owned(), Destination::Ignored),
    ]);
    let facts = &import_with(&Base::default(), EVENTS, chosen).merged.unwrap().events[0].facts;
    assert_eq!(
        [facts.contains_key("missing"), facts.contains_key("deaths"), facts.contains_key("Code")],
        [true, false, false]
    );
}

#[test]
fn later_files_add_to_events_and_take_nothing_away() {
    let base = import(&Base::default(), EVENTS);
    let base = import(&base, "event_id,deaths,injured\n007,,4\n009,1,1");
    let base = import(&base, "event_id,plan_id,role,score\n007,ESF1,Referenced,\n009,esf1,,7");
    let base = import(&import(&base, "plan_id,name\nESF1,Transport"), "hazard,deaths\nfog,2");
    assert_eq!(base.events.len(), 4);
    assert_eq!(
        [&base.events[0].facts["deaths"], &base.events[0].facts["injured"]],
        [&Fact::Number(0.0), &Fact::Number(4.0)]
    );
    assert_eq!(
        (base.events[0].uses[1].role, base.events[2].uses[0].plan.as_str()),
        (Role::Referenced, "ESF1")
    );
    assert_eq!(base.plans[1].name, "Transport");
}

#[test]
fn a_broken_file_is_refused_with_the_place() {
    let base = import(&Base::default(), EVENTS);
    let faults = [
        ("event_id,deaths\na,1\nb,2\nA,3", "“a” is in rows 2 and 4"),
        ("event_id,deaths\na,1\n,2", "“event_id” is empty in row 3"),
        ("event_id,plans_used\na,fog = 11", "Row 2, column “plans_used”, holds “fog = 11”"),
        ("event_id,plan_id,score\n007,fog,8\n008,fog,good", "Row 3, column “score”, holds “good”"),
        ("event_id,plan_id,role\n007,fog,tried", "Row 2, column “role”"),
        ("plan_id,hazards\nours,comet", "Row 2, column “hazards”"),
        ("event_id,deaths\na,\"1,234\"", "“deaths”"),
    ];
    for (content, place) in faults {
        let message = import_with(&base, content, Mapping::new()).merged.unwrap_err().to_string();
        assert!(message.starts_with("test.csv: ") && message.contains(place), "{message}");
    }
    let message =
        recommend(["event_id,deaths\na,1", "event_id,plan\na,b", "event_id\nc"], json!({}))
            .unwrap_err()
            .to_string();
    assert!(message.starts_with("uses.csv: There is no column “plan_id”"), "{message}");
}

#[test]
fn events_and_plans_read_back_from_both_formats() {
    let (mut base, _) = run_here(MakeEvents { seed: 0 }).unwrap();
    let awkward = Event {
        name: "=1+1".to_owned(),
        report: "- 房屋倒塌\n<b>\"x\"</b>".to_owned(),
        ..Event::clone(&base.events[0])
    };
    base.put_events(vec![awkward]);
    base.put_plan(Plan { id: "ours".to_owned(), ..Plan::clone(&templates()[3]).into_own() });
    for format in [Format::Csv, Format::Excel] {
        let read = import(&Base::default(), export(Export::Plans(base.library(), format)));
        let read = import(&read, export(Export::Events(base.events.clone(), format)));
        assert_eq!(read.plans, base.plans);
        for (read, written) in read.events.iter().zip(&base.events) {
            let mut written = Event::clone(written);
            written.uses.sort_by_key(|record| record.role == Role::Referenced);
            assert_eq!(**read, written);
        }
        assert_eq!(read.events.len(), 300);
    }
}

fn read_document(bytes: Vec<u8>) -> engine::Result<Plan> {
    run_here(ReadDocuments { files: vec![File::new("County plan.docx", bytes)], sheets: None })
        .unwrap()
        .remove(0)
}

fn outline(plan: &Plan) -> Vec<[&str; 3]> {
    plan.sections
        .iter()
        .map(|section| [section.title.as_str(), &section.topic, &section.text])
        .collect()
}

fn document(paragraphs: &[(&str, &str)]) -> Vec<u8> {
    let paragraph =
        |(properties, runs): &(&str, &str)| format!("<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>");
    let body = format!(
        "<w:document><w:body>{}</w:body></w:document>",
        paragraphs.iter().map(paragraph).collect::<String>()
    );
    let styles = r#"<w:styles><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style><w:style w:styleId="x"><w:basedOn w:val="1"/></w:style>
        <w:style w:styleId="10"><w:name w:val="toc 1"/></w:style></w:styles>"#;
    pack([("word/document.xml", body.as_bytes()), ("word/styles.xml", styles.as_bytes())]).unwrap()
}

#[test]
fn word_headings_become_sections_with_suggested_tags() {
    let plan = read_document(document(&[
        (r#"<w:pStyle w:val="10"/>"#, "<w:r><w:t>人员转移 3</w:t></w:r>"),
        ("", "<w:r><w:t>发布台风橙色预警时启动。台风登陆前完成。</w:t></w:r>"),
        (r#"<w:pStyle w:val="1"/>"#, "<w:r><w:t>人员</w:t></w:r><w:r><w:t>转移</w:t></w:r>"),
        (
            r#"<w:numPr><w:numId w:val="2"/></w:numPr>"#,
            "<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:r><w:t>A &amp; B</w:t></w:r>",
        ),
        (r#"<w:pStyle w:val="x"/>"#, "<w:r><w:t>Power supply</w:t></w:r>"),
        ("", "<w:r><w:t>Fuel the generators.</w:t></w:r>"),
    ]))
    .unwrap();
    assert_eq!(
        outline(&plan),
        [["人员转移", "evacuation", "- A & B"], ["Power supply", "power", "Fuel the generators."]]
    );
    assert_eq!(
        (plan.name.as_str(), plan.hazards.as_slice(), plan.warning.as_str()),
        ("County plan", ["typhoon".to_owned()].as_slice(), "orange")
    );
    assert!(
        read_document(b"\xD0\xCF\x11\xE0 old".to_vec())
            .unwrap_err()
            .to_string()
            .starts_with("County plan.docx: This is not a Word file")
    );
    assert!(read_document(document(&[])).unwrap_err().to_string().contains("no text"));
}

#[test]
fn a_saved_word_file_reads_back() {
    let mut plan = Plan::clone(&templates()[0]);
    plan.sections[0].text = "- a < b & \"c\"\nplain".to_owned();
    let read = read_document(export(Export::Document(plan.clone()))).unwrap();
    let texts = |plan: &Plan| {
        plan.sections
            .iter()
            .map(|section| [section.title.clone(), section.text.clone()])
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (&read.name, &read.summary, texts(&read)),
        (&plan.name, &plan.summary, texts(&plan))
    );
}

#[test]
fn pasted_text_with_any_kind_of_heading() {
    for [first, second] in [
        ["## Warnings", "## Shelters"],
        ["1. Warnings", "2. Shelters"],
        ["Warnings", "Shelters"],
        ["**Warnings**", "**Shelters**"],
    ] {
        let title = if first.starts_with('#') { "# Flood plan" } else { "Flood plan" };
        let plan = plan_from_text(
            &format!(
                "{title}\r\n\r\n{first}\r\n• Ring the wardens\r\n{second}\r\nOpen the school."
            ),
            &Ontology::bundled(),
        )
        .unwrap();
        let found: Vec<_> = outline(&plan).iter().map(|[_, topic, text]| [*topic, *text]).collect();
        assert_eq!(
            found,
            [["warning", "- Ring the wardens"], ["shelter", "Open the school."]],
            "{first}"
        );
        assert_eq!((plan.name.as_str(), plan.hazards[0].as_str()), ("Flood plan", "flood"));
    }
}

proptest! {
    #![proptest_config(crate::support::seeded_cases(64))]

    #[test]
    fn a_damaged_word_file_never_panics(tags in "(<w:p>|</w:p>|<w:tr>|</w:tr>|<w:t>x</w:t>|<w:b/>|<w:pPr>|&x;|<|字){0,12}", cut in 0..400_usize) {
        let whole = document(&[("", &tags), ("", "<w:r><w:t>End.</w:t></w:r>")]);
        for bytes in [whole[..cut.min(whole.len())].to_vec(), whole] {
            let is_sound = read_document(bytes).map_or_else(|problem| !problem.to_string().contains("[["), |plan| !plan.sections.is_empty());
            prop_assert!(is_sound);
        }
    }
}
