//! What users have stored must open in every later version.

use crate::hazards::sites;
use crate::support::inspect_as;
use crate::support::{DISTRICTS, Districts, file, inspect, model_results, rate_as_guessed};
use engine::capability::{Model, Panel, Results, Setup};
use engine::hazard::{
    self, Classifier, Compare, Comparison, FitHazard, Hazard, HazardSettings, Sampler, ScoreFile,
    Scored,
};
use engine::job::run_here;
use engine::map::{BreakRule, ExplainCell, MakeMap, MapInput, MapResults, Rival};
use engine::overview::{ReadFacts, Rule};
use engine::plans::{
    Base, Plan, PlanSettings, method::Learn, ontology::Sheets, present::Advice, templates,
};
use engine::project_file::{OpenProject, ProjectFile};
use engine::table::{File, Table};
use engine::{Problem, stored};
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn fixture(version: u16, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/fixtures/stored-v{version}/{name}.bin"))
}

fn open<T: serde::de::DeserializeOwned>(version: u16, name: &str) -> T {
    stored::decode(&std::fs::read(fixture(version, name)).unwrap()).unwrap()
}

#[test]
fn every_format_version_opens_and_its_model_gives_its_results() {
    for version in 1..=stored::VERSION {
        let (file, setup): (File, Setup) =
            (open(version, "capability-file"), open(version, "capability-setup"));
        let (results, model): (Results, Model) =
            (model_results(open(version, "capability-results")), open(version, "capability-model"));
        let ratings = model
            .rate(&Panel::new(&Table::read(&file, &setup.options).unwrap(), &setup.roles).unwrap())
            .unwrap();
        let ungraded: Vec<usize> = (0..ratings.grades.len())
            .filter(|&row| results.histories.grades[row].is_none())
            .collect();
        assert_eq!(ungraded.len(), 16);
        for row in ungraded {
            assert_eq!(ratings.grades[row], results.ratings.grades[row]);
            assert!((ratings.confidence(row) - results.ratings.confidence(row)).abs() < 1e-4);
        }
    }
}

#[test]
fn every_format_version_of_a_hazard_model_gives_the_scores_that_it_gave() {
    for version in 1..=stored::VERSION {
        let (file, before): (File, Scored) = open::<Option<_>>(version, "hazard-scored").unwrap();
        let (setup, results): (hazard::Setup, hazard::Results) =
            (open(version, "hazard-setup"), open(version, "hazard-results"));
        let model = std::fs::read(fixture(version, "hazard-model")).unwrap();
        let after =
            run_here(ScoreFile { model, file, options: setup.options, name: None }).unwrap();
        assert_eq!((after.probabilities.len(), results.risks.len()), (60, 60));
        assert!(
            after
                .probabilities
                .iter()
                .zip(before.probabilities)
                .all(|(after, before)| (after - before).abs() < 1e-5)
        );
        assert!(open::<Comparison>(version, "hazard-comparison")[0].outcome.is_ok());
    }
}

#[test]
#[ignore = "run once for each new format version, and never for a released one"]
fn write_hazard_fixtures() {
    let file = file(sites(60, 1.5, 1));
    let setup = hazard::Setup {
        roles: inspect_as::<Hazard>(file.clone()).roles,
        settings: HazardSettings::default(),
        ..Default::default()
    };
    let input = || FitHazard { file: file.clone(), setup: setup.clone() };
    let fitted = run_here(input()).unwrap();
    let scored = run_here(ScoreFile {
        model: fitted.model.clone(),
        file: file.clone(),
        options: setup.options.clone(),
        name: None,
    })
    .unwrap();
    let comparison = run_here(Compare {
        input: input(),
        samplers: vec![Sampler::Smote],
        classifiers: vec![Some(Classifier::Knn)],
    })
    .unwrap();
    let blobs = [
        ("setup", stored::encode(&setup)),
        ("scored", stored::encode(&Some((&file, scored)))),
        ("comparison", stored::encode(&comparison)),
        ("results", Ok(fitted.results)),
        ("model", Ok(fitted.model)),
    ];
    for (name, blob) in blobs {
        std::fs::write(fixture(stored::VERSION, &format!("hazard-{name}")), blob.unwrap()).unwrap();
    }
}

#[test]
fn newer_and_damaged_blobs_are_refused() {
    let mut blob = stored::encode(&Setup::default()).unwrap();
    assert_eq!(stored::decode::<Setup>(&blob[..blob.len() - 3]), Err(Problem::StoredUnreadable));
    assert_eq!(stored::decode::<Setup>(b"PK"), Err(Problem::StoredUnreadable));
    blob[4] += 1;
    assert_eq!(stored::decode::<Setup>(&blob), Err(Problem::StoredByNewerVersion));
}

#[test]
#[ignore = "run once for each new format version, and never for a released one"]
fn write_fixtures() {
    let content = Districts { count: 16, years: 3, ..DISTRICTS }.edited(|rows| {
        rows.iter_mut().skip(3).step_by(3).for_each(|row| (row[2], row[4]) = Default::default())
    });
    let setup = Setup { roles: inspect(file(&content)).roles, ..Setup::default() };
    let (_, rated) = rate_as_guessed(file(&content));
    let blobs = [
        ("file", stored::encode(&file(&content)).unwrap()),
        ("setup", stored::encode(&setup).unwrap()),
        ("results", rated.results),
        ("model", rated.model),
    ];
    for (name, blob) in blobs {
        std::fs::write(fixture(stored::VERSION, &format!("capability-{name}")), blob).unwrap();
    }
}

#[test]
fn every_format_version_of_the_plans_opens_whole() {
    for version in 1..=stored::VERSION {
        let (base, sheets, settings): (Base, Option<Sheets>, PlanSettings) = open(version, "plans");
        assert_eq!(
            (base.events.len(), base.plans[0].sections.len(), base.deleted_templates.len()),
            (12, 5, 1)
        );
        assert!(base.events.iter().all(|event| !event.uses.is_empty() && event.facts.len() > 4));
        let event = Arc::clone(&base.events[3]);
        let recommender = run_here(Learn { sheets, base, settings }).unwrap();
        let nearest = Advice::new(&recommender, &event).ranking.neighbors[0];
        assert_eq!((nearest.event, (nearest.similarity * 1000.0).round()), (3, 1000.0));
    }
}

#[test]
#[ignore = "run once for each new format version, and never for a released one"]
fn write_plan_fixtures() {
    let (mut base, _) = run_here(engine::example::MakeEvents { seed: 0 }).unwrap();
    base.events.truncate(12);
    base.put_plan(Plan::clone(&templates()[0]).into_own());
    base.delete_plan("fog");
    let mut sheets = Sheets::bundled();
    for sheet in ["judgements", "thesauri"] {
        sheets.remove(sheet, |row| {
            !row.get("parent").is_empty() || row.line > 60 && row.get("tree").is_empty()
        });
    }
    sheets.remove("topics", |row| row.line > 4);
    let blob = stored::encode(&(base, Some(sheets), PlanSettings::default())).unwrap();
    std::fs::write(fixture(stored::VERSION, "plans"), blob).unwrap();
}

#[test]
fn every_format_version_of_a_map_explains_a_cell_as_it_scored_it() {
    for version in 1..=stored::VERSION {
        let (sources, setup, results, rule, rival): (_, _, MapResults, BreakRule, Rival) =
            open(version, "map");
        let model = std::fs::read(fixture(version, "map-model")).unwrap();
        let reasons =
            run_here(ExplainCell { input: MapInput { sources, setup }, model, cell: 300 }).unwrap();
        assert!(
            (reasons.explanation.value / results.surface.level(300).probability() - 1.0).abs()
                < 1e-3
        );
        assert_eq!(rival.agreement(&results, results.breaks(rule)).within(0).round(), 1.0);
    }
}

#[test]
#[ignore = "run once for each new format version, and never for a released one"]
fn write_map_fixtures() {
    let mut input = crate::maps::small_input();
    input.setup.settings.classifier = Some(Classifier::Logistic);
    let made = run_here(MakeMap(input.clone())).unwrap();
    let results: MapResults = stored::decode(&made.results).unwrap();
    let rival = Rival::of_model("Logistic".to_owned(), results.clone());
    let blob = stored::encode(&(
        input.sources,
        input.setup,
        results,
        BreakRule::Own([0.01, 0.02, 0.04, 0.08]),
        rival,
    ))
    .unwrap();
    std::fs::write(fixture(stored::VERSION, "map"), blob).unwrap();
    std::fs::write(fixture(stored::VERSION, "map-model"), made.model).unwrap();
}

fn project_fixture(version: u16) -> PathBuf {
    fixture(version, "project").with_extension(engine::project_file::EXTENSION)
}

#[test]
fn every_format_version_of_a_project_file_holds_its_models() {
    for version in 1..=stored::VERSION {
        let bytes = std::fs::read(project_fixture(version)).unwrap();
        let project = run_here(OpenProject(file(bytes))).unwrap();
        assert_eq!((project.name.as_str(), project.blobs.len()), ("Invented fixture", 25));
        assert_eq!(
            stored::decode::<Model>(&project.blobs["capability/model"]).unwrap().grades.len(),
            3
        );
    }
}

#[test]
#[ignore = "run once for each new format version, after the others, and never for a released one"]
fn write_project_fixture() {
    let version = stored::VERSION;
    let raw = |name: &str| std::fs::read(fixture(version, name)).unwrap();
    let (sources, setup, results, rule, _): (_, _, MapResults, BreakRule, Rival) =
        open(version, "map");
    let map = MapInput { sources, setup };
    let (base, sheets, settings): (Base, Option<Sheets>, PlanSettings) = open(version, "plans");
    let (places, _): (File, Scored) = open::<Option<_>>(version, "hazard-scored").unwrap();
    let towns: String = (0..16).map(|at| format!("Town {at},{},40\n", 1000 + at * 70)).collect();
    let facts = run_here(ReadFacts(file(format!("Name,Population,Cost\n{towns}")))).unwrap();
    let (people, cost) = (Some("Population".into()), Some("Cost".into()));
    let priority_rule = Rule { people, cost, budget: Some(100.0), ..Rule::default() };
    let blobs = [
        ("overview/facts", stored::encode(&Some(facts))),
        ("overview/rule", stored::encode(&priority_rule)),
        ("capability/file", Ok(raw("capability-file"))),
        ("hazard/file", stored::encode(&places)),
        ("hazard/scored", Ok(raw("hazard-scored"))),
        ("map/sources", stored::encode(&map.sources)),
        ("map/setup", stored::encode(&map.setup)),
        ("map/fitted-setup", stored::encode(&map.setup)),
        ("map/results", stored::encode(&results)),
        ("map/model", Ok(raw("map-model"))),
        ("map/rule", stored::encode(&rule)),
        ("plans/base", stored::encode(&base)),
        ("plans/ontology", stored::encode(&sheets)),
        ("plans/settings", stored::encode(&settings)),
        ("plans/event", stored::encode(&base.events[3])),
    ];
    let mut blobs = blobs.map(|(name, blob)| (name.to_owned(), blob.unwrap())).to_vec();
    for key in ["capability", "hazard"] {
        blobs.push((format!("{key}/fitted-file"), stored::encode(&None::<File>).unwrap()));
        blobs.extend(["setup", "fitted-setup", "results", "model"].map(|part| {
            (format!("{key}/{part}"), raw(&format!("{key}-{}", part.trim_start_matches("fitted-"))))
        }));
    }
    let blobs = blobs.into_iter().map(|(name, blob)| (name, blob.into())).collect();
    let bytes = run_here(ProjectFile { name: "Invented fixture".to_owned(), blobs }).unwrap();
    std::fs::write(project_fixture(version), bytes).unwrap();
}
