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
use engine::words::Language;
use engine::{Notice, Problem, t};
use std::collections::{BTreeMap, BTreeSet};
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

/// Each message of a language, with the variables that it uses.
fn messages_of(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    for text in texts_under(&format!("../../assets/locales/{}", language.tag())) {
        fluent_bundle::FluentResource::try_new(text.clone()).map_err(|(_, errors)| errors).unwrap();
        let mut id = String::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap().to_owned();
                assert!(
                    messages.insert(id.clone(), BTreeSet::new()).is_none(),
                    "{id} stands twice"
                );
            }
            let names =
                line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
            names.for_each(|name| _ = messages.get_mut(&id).unwrap().insert(name));
        }
    }
    messages
}

#[test]
fn chinese_has_every_message_and_asks_for_no_unknown_variable() {
    let [english, chinese] = Language::ALL.map(messages_of);
    let ids = |messages: &BTreeMap<String, _>| messages.keys().cloned().collect::<BTreeSet<_>>();
    assert_eq!(&ids(&english) ^ &ids(&chinese), BTreeSet::new());
    for (id, variables) in &chinese {
        assert!(variables.is_subset(&english[id]), "{id}");
    }
    for language in Language::ALL {
        language.during(|| assert_all_exist(ids(&english)));
    }
}

#[test]
fn the_browsers_first_known_language_is_taken() {
    let preferred = |tags: &[&str]| Language::preferred(tags.iter().map(|tag| tag.to_string()));
    assert_eq!(preferred(&["fr", "zh-Hans-CN", "en"]), Language::Chinese);
    assert_eq!([preferred(&["en-US", "zh"]), preferred(&["de"])], [Language::English; 2]);
}

#[test]
fn the_chinese_templates_have_the_english_ones_tags() {
    let tags = |language: Language| -> Vec<_> {
        let of_plan = |plan: &std::sync::Arc<engine::plans::Plan>| {
            let sections: Vec<_> = plan
                .sections
                .iter()
                .map(|section| {
                    (section.topic.clone(), section.triggers.clone(), section.text.lines().count())
                })
                .collect();
            (
                plan.id.clone(),
                plan.hazards.clone(),
                plan.warning.clone(),
                plan.triggers.clone(),
                sections,
            )
        };
        language.during(engine::plans::templates).iter().map(of_plan).collect()
    };
    assert_eq!(tags(Language::Chinese), tags(Language::English));
    assert!(
        Language::Chinese.during(engine::plans::templates).iter().all(|plan| !plan.name.is_ascii())
    );
}

#[test]
fn lessons() {
    for lesson in &engine::lessons::LESSONS {
        assert_all_exist(
            ["title", "intro", "question"].map(|part| format!("lesson-{}-{part}", lesson.key)),
        );
        assert_all_exist(lesson.dials.iter().map(|(key, _)| format!("lesson-dial-{key}")));
        assert_all_exist(
            lesson
                .dials
                .iter()
                .flat_map(|dial| dial.1)
                .chain(lesson.brushes)
                .map(|id| id.to_string()),
        );
    }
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
