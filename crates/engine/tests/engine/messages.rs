//! Every message that the code asks for exists.

use engine::capability::{
    Direction, Rater, RecipeSettings, RowKind, Trend, Weighting, index::Hint,
};
use engine::features::Caution;
use engine::hazard::{HazardSettings, Metric};
use engine::job::Stage;
use engine::map::{Role, Survey};
use engine::plans::{
    PlanSettings, files::Content, method::Method, ontology::Feature, present::Strength,
};
use engine::settings::{Allowed, SettingValue, Settings, all_choices};
use engine::table::Kind;
use engine::{Notice, Problem, t};
use std::path::Path;
use strum::VariantNames;

fn texts_under(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                texts_under(path.to_str().unwrap())
            } else {
                vec![std::fs::read_to_string(path).unwrap()]
            }
        })
        .collect()
}

#[track_caller]
fn assert_all_exist(ids: impl IntoIterator<Item = String>) {
    let missing: Vec<String> = ids.into_iter().filter(|id| t!(id).starts_with("[[")).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_files_parse_and_no_message_stands_twice() {
    let mut bundle = fluent_bundle::FluentBundle::new(Vec::new());
    for text in texts_under("../../assets/locales/en") {
        bundle
            .add_resource(
                fluent_bundle::FluentResource::try_new(text).map_err(|(_, errors)| errors).unwrap(),
            )
            .unwrap();
    }
    assert!(bundle.has_message("overview"));
}

#[test]
fn ids_written_in_the_code() {
    let code = [texts_under("src"), texts_under("../../src")].concat().concat();
    let calls =
        code.match_indices("t!(").filter(|&(at, _)| !code[..at].ends_with(char::is_alphanumeric));
    let ids: Vec<String> = calls
        .filter_map(|(at, _)| {
            Some(code[at + 3..].trim_start().strip_prefix('"')?.split('"').next()?.to_owned())
        })
        .collect();
    assert!(ids.len() > 100);
    assert_all_exist(ids);
}

#[test]
fn variants() {
    let lists = [
        ("problem", Problem::VARIANTS),
        ("notice", Notice::VARIANTS),
        ("stage", Stage::VARIANTS),
        ("strength", Strength::VARIANTS),
        ("content", Content::VARIANTS),
        ("ranker", Method::VARIANTS),
        ("ranker-about", Method::VARIANTS),
        ("feature", Feature::VARIANTS),
        ("kind", Kind::VARIANTS),
        ("caution", Caution::VARIANTS),
        ("rater", Rater::VARIANTS),
        ("hint", Hint::VARIANTS),
        ("row-kind", RowKind::VARIANTS),
        ("trend", Trend::VARIANTS),
        ("metric", Metric::VARIANTS),
        ("short", Metric::VARIANTS),
        ("meaning", Metric::VARIANTS),
    ];
    assert_all_exist(lists.into_iter().flat_map(|(prefix, variants)| {
        variants.iter().map(move |variant| format!("{prefix}-{variant}"))
    }));
}

#[test]
fn roles_of_layers() {
    let roles = all_choices::<Role>()
        .map(|role| role.show())
        .chain(all_choices::<Survey>().map(|survey| survey.show()));
    assert_all_exist(roles.map(|name| format!("choice-{name}")));
}

#[test]
fn choices_of_the_index() {
    let weightings = || all_choices::<Weighting>().map(|weighting| weighting.show());
    let choices = all_choices::<Direction>().map(|direction| direction.show()).chain(weightings());
    assert_all_exist(choices.map(|name| format!("choice-{name}")));
    assert_all_exist(weightings().map(|name| format!("about-{name}")));
    let system = engine::example::indicator_system().into_iter();
    assert_all_exist(system.map(|indicator| format!("dimension-{}", indicator.dimension)));
}

#[test]
fn settings() {
    for field in [
        RecipeSettings::default().fields(),
        HazardSettings::default().fields(),
        PlanSettings::default().fields(),
    ]
    .concat()
    {
        assert_all_exist([
            format!("setting-{}", field.key),
            format!("setting-{}-help", field.key),
            format!("settings-{}", field.group),
        ]);
        if let Allowed::Choice(names) = field.allowed {
            assert_all_exist(names.iter().map(|name| format!("choice-{name}")));
        }
    }
}
