//! Each lesson shows what it claims to, whatever the seed.

use engine::job::run_here;
use engine::lessons::{Code, LESSONS, RunLesson, Scene};
use engine::t;
use proptest::prelude::*;

fn scene(code: &str, step: usize) -> Scene {
    run_here(RunLesson { code: Code::parse(code).unwrap(), step }).unwrap()
}

fn last_scenes(settings: &str) -> [Scene; 3] {
    [1, 2, 3].map(|seed| scene(&format!("{settings}{seed}"), usize::MAX))
}

fn heights(scene: &Scene, chart: usize, name: &str) -> Vec<f64> {
    let series = scene.charts[chart].series.iter().filter(|series| series.name == t!(name));
    series.flat_map(|series| &series.points).map(|point| point.y).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn accuracy_is_high_for_a_model_that_catches_nothing() {
    for scene in last_scenes("1A") {
        let [accuracy, caught] =
            ["lesson-accuracy", "axis-events-caught"].map(|name| heights(&scene, 0, name));
        assert_eq!((accuracy[0], caught[0]), (0.99, 0.0));
        assert!(accuracy[7] < 0.95 && caught[7] >= 0.7, "{accuracy:?} {caught:?}");
    }
}

#[test]
fn smote_balances_the_rows_and_widens_the_alarm() {
    let (before, after) = (scene("2AAA1", 0), scene("2AAA1", 6));
    assert_eq!(heights(&after, 0, "lesson-made").len(), 100);
    assert!(
        heights(&after, 0, "lesson-called-rare").len()
            > heights(&before, 0, "lesson-called-rare").len()
    );
    assert_eq!(heights(&scene("2BAA1", 6), 0, "lesson-removed").len(), 100);
}

#[test]
fn a_sampler_that_cannot_run_on_drawn_points_says_why() {
    assert!(scene("2AAB1-accbddbeebff", 1).headline.contains("SMOTE"));
}

#[test]
fn only_the_wrong_order_learns_from_noise() {
    for scene in last_scenes("3AA") {
        let [wrong, right] =
            ["lesson-leak-wrong", "lesson-leak-right"].map(|name| mean(&heights(&scene, 0, name)));
        assert!(wrong > 0.85 && (right - 0.5).abs() < 0.1, "{wrong} {right}");
    }
}

#[test]
fn focal_loss_dwells_on_wrong_labels_more_than_wafl() {
    for scene in last_scenes("4AA") {
        let [plain, focal, wafl] = [0, 1, 2].map(|chart| {
            let wrong = scene.charts[chart].series.last().unwrap();
            wrong.points.iter().map(|point| point.value).sum::<f64>()
        });
        assert!(focal > 2.0 * plain && focal > wafl, "{plain} {focal} {wafl}");
    }
}

#[test]
fn the_codes_of_rising_and_falling_histories_part() {
    for scene in last_scenes("5AA") {
        let [rising, falling, _] = &scene.charts[1].series[..] else { panic!("three kinds") };
        let nearest = rising
            .points
            .iter()
            .flat_map(|a| falling.points.iter().map(|b| (a.x - b.x).hypot(a.y - b.y)));
        assert!(nearest.fold(f64::MAX, f64::min) > 0.2);
    }
}

#[test]
fn weight_on_what_happened_finds_truer_neighbours() {
    for scene in last_scenes("6A") {
        let shares = heights(&scene, 1, "lesson-true");
        assert!(shares[4] > shares[0] + 0.15, "{shares:?}");
    }
}

#[test]
fn all_three_factors_spare_more_than_people_or_gap_alone() {
    for scene in last_scenes("7AA") {
        // The bars are listed from the foot up.
        let spared: Vec<f64> =
            scene.charts[1].series[0].points.iter().map(|point| point.x).collect();
        let [all, _, gap, people, none] = spared[..] else { panic!("five ways") };
        assert!(all > gap && all > people && none == 0.0, "{spared:?}");
    }
    assert!(scene("7AA1-alcald", 0).headline.ends_with(": 2."));
}

#[test]
fn every_choice_of_every_lesson_runs() {
    for (number, lesson) in LESSONS.iter().enumerate() {
        for (dial, (_, choices)) in lesson.dials.iter().enumerate() {
            for choice in 0..choices.len() {
                let mut code = Code::new(number);
                code.choices[dial] = choice;
                let text = format!("{:?}", scene(&code.to_string(), 1));
                assert!(!["NaN", "[[", "{$"].iter().any(|fault| text.contains(fault)), "{code}");
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::support::seeded_cases(300))]

    #[test]
    fn a_code_is_refused_or_reads_back(text in "[0-8１ ]?[A-Da-c字]{0,3}[0-9]{0,6}(-[a-z]{0,7})?") {
        if let Ok(code) = Code::parse(&text) {
            prop_assert_eq!(Code::parse(&code.to_string().to_lowercase()), Ok(code));
        }
    }
}
