//! The papers' comparisons, and a search of their settings, on the user's own table.

use super::contest::{Contender, Figures, RunContender, TestNeighbors};
use super::study::Study;
use super::tasks::LearnCodes;
use crate::capability::input::Panel;
use crate::capability::{Rate, RecipeSettings};
use crate::features::fill;
use crate::job::{Context, Job, Shared, Stage};
use crate::settings::{all_choices, choice_label};
use crate::{Problem, Result, t};
use learn::classify::Classifier;
use learn::neural::{Activation, Loss, Optimizer};
use learn::preprocess::{common_components, principal_components};
use learn::random::{Random, part_seed, sample_sorted, seeded};
use ndarray::{Array2, s};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const SEEDS: usize = 5;
const SEARCH_SEEDS: usize = 3;
const SEARCH_TRIALS: usize = 20;
const COMPONENTS: usize = 3;
/// On each side of a split. The SVM's time grows with the square of the rows.
const MOST_ROWS: usize = 4000;
const MOST_NEIGHBORS: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub detail: String,
    /// One for each seed.
    pub runs: Vec<Figures>,
    /// What to rate with, to take it up.
    pub settings: Option<RecipeSettings>,
}

impl Entry {
    /// A figure's mean over the seeds, and its standard deviation.
    pub fn figure(&self, at: usize) -> Option<(f64, Option<f64>)> {
        let values: ndarray::Array1<f64> = self.runs.iter().filter_map(|run| run[at]).collect();
        Some((values.mean()?, (values.len() > 1).then(|| values.std(1.0))))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub test_share: f64,
    pub losses: Vec<Entry>,
    /// Each kind of features with each classifier.
    pub pairs: Vec<Entry>,
    /// For each kind of features, the share of the 1, 5 and 10 nearest units that have a unit's grade.
    pub neighbors: Vec<(String, [f64; 3])>,
    pub search: Vec<Entry>,
}

impl Comparison {
    /// The comparisons and the search stand side by side only if their splits are alike.
    pub fn take_in(&mut self, newer: Self) {
        *self = match std::mem::take(self) {
            older if older.test_share != newer.test_share => newer,
            older if newer.search.is_empty() => Self { search: older.search, ..newer },
            older => Self { search: newer.search, ..older },
        };
    }
}

#[derive(Serialize, Deserialize)]
pub struct ComparePapers {
    pub input: Rate,
    /// The share of the graded units that is held back.
    pub test_share: f64,
    /// Searches the settings, in place of the comparisons.
    pub is_search: bool,
}

type Features = Shared<Array2<f32>>;
type Planned = (Entry, Features, Contender);

fn entry(name: String, detail: String, settings: Option<RecipeSettings>) -> Entry {
    Entry { name, detail, runs: Vec::new(), settings }
}

impl Job for ComparePapers {
    type Output = Comparison;

    async fn run(self, context: &Context<'_>) -> Result<Comparison> {
        let (panel, settings) = (self.input.read(Panel::trainable)?, &self.input.setup.settings);
        let study = Study::whole(&panel, settings);
        if study.columns.used.is_empty() {
            return Err(Problem::NoIndicators);
        }
        let imputer = Rc::new(study.imputer(&panel, settings.neighbors));
        let gaps = vec![study.columns.take(&panel.values, &study.panel_rows)];
        let filled = fill(context, 0.05, gaps, std::slice::from_ref(&imputer)).await?.remove(0);
        let coding = |code_size: usize| LearnCodes {
            filled: filled.clone(),
            kinds: imputer.kinds().to_vec(),
            spans: study.histories.spans.clone(),
            fit_spans: study.fit_spans.clone(),
            settings: RecipeSettings { code_size, ..settings.clone() },
            seed: study.seed,
            shows_curve: false,
        };
        let sizes: Vec<usize> =
            [settings.code_size].into_iter().chain((2..=5).filter(|_| self.is_search)).collect();
        let coded =
            context.map(Stage::Encoding, 0.1, sizes.iter().copied().map(coding).collect()).await?;
        let mut comparison = Comparison { test_share: self.test_share, ..Comparison::default() };
        let contest =
            Contest { context, panel: &panel, test_share: self.test_share, seed: study.seed };
        let own: Vec<Features> =
            coded.iter().map(|coded| context.share(coded.features.clone())).collect();
        if self.is_search {
            let plan = |settings: RecipeSettings| {
                let features =
                    own[sizes.iter().position(|&size| size == settings.code_size).unwrap_or(0)];
                let contender = Contender::Network(settings.network());
                (searched(settings), features, contender)
            };
            let mut random = seeded(study.seed);
            let drawn = (0..SEARCH_TRIALS).map(|_| draw(settings, &mut random));
            let planned = [settings.clone()].into_iter().chain(drawn).map(plan).collect();
            comparison.search = contest.hold(planned, SEARCH_SEEDS, 0.85).await?;
            return Ok(comparison);
        }

        let with_loss = |loss: Loss| {
            let settings = RecipeSettings { loss, ..settings.clone() };
            let contender = Contender::Network(settings.network());
            (entry(choice_label(loss), String::new(), Some(settings)), own[0], contender)
        };
        comparison.losses =
            contest.hold(all_choices().map(with_loss).collect(), SEEDS, 0.25).await?;
        let (steps, spans) = (coded[0].coder.steps(filled.view()), &panel.histories.spans);
        let mut kinds = vec![
            (t!("features-code"), coded[0].features.slice(s![.., ..settings.code_size]).to_owned()),
            (t!("features-components"), principal_components(steps.view(), COMPONENTS)),
        ];
        if spans.len() < steps.nrows() {
            kinds.push((t!("features-common"), common_components(steps.view(), spans, COMPONENTS)));
        }
        kinds.push((t!("features-latest"), steps));
        let kinds: Vec<(String, Features)> =
            kinds.into_iter().map(|(name, features)| (name, context.share(features))).collect();
        let pairs = kinds.iter().flat_map(|(kind, features)| {
            classifiers(settings)
                .map(|(name, contender)| (entry(name, kind.clone(), None), *features, contender))
        });
        comparison.pairs = contest.hold(pairs.collect(), SEEDS, 0.55).await?;
        let shares = contest.test_neighbors(kinds.iter().map(|kind| kind.1)).await?;
        comparison.neighbors = kinds.into_iter().map(|kind| kind.0).zip(shares).collect();
        Ok(comparison)
    }
}

fn classifiers(settings: &RecipeSettings) -> [(String, Contender); 6] {
    let usual =
        |classifier: Classifier| (choice_label(Some(classifier)), Contender::Other(classifier));
    [
        (t!("contender-network"), Contender::Network(settings.network())),
        (t!("contender-tree"), Contender::Other(Classifier::ShallowTree)),
        (choice_label(Some(Classifier::Svm)), Contender::Other(Classifier::FixedSvm)),
        usual(Classifier::LinearSvm),
        usual(Classifier::NaiveBayes),
        usual(Classifier::RandomForest),
    ]
}

/// Settings from the published ranges.
fn draw(present: &RecipeSettings, random: &mut Random) -> RecipeSettings {
    fn one_of<T: Copy>(all: &[T], random: &mut Random) -> T {
        all.choose(random).copied().unwrap_or(all[0])
    }
    RecipeSettings {
        layers: (0..random.random_range(4..=7)).map(|_| random.random_range(4..=8)).collect(),
        activation: one_of(&all_choices::<Activation>().collect::<Vec<_>>(), random),
        optimizer: one_of(&all_choices::<Optimizer>().collect::<Vec<_>>(), random),
        batch: one_of(&[16, 32, 64], random),
        epochs: 100 * random.random_range(1..=5),
        rate: one_of(&[0.001, 0.002, 0.005, 0.01, 0.02, 0.05], random),
        rho: one_of(&[0.2, 0.5, 0.8], random),
        code_size: random.random_range(2..=5),
        ..present.clone()
    }
}

fn searched(settings: RecipeSettings) -> Entry {
    let layers: Vec<String> = settings.layers.iter().map(usize::to_string).collect();
    let name = t!(
        "search-name",
        layers = layers.join("–"),
        activation = choice_label(settings.activation),
        code = settings.code_size
    );
    let detail = t!(
        "search-detail",
        optimizer = choice_label(settings.optimizer),
        rate = settings.rate.to_string(),
        epochs = settings.epochs,
        batch = settings.batch,
        rho = settings.rho.to_string()
    );
    entry(name, detail, Some(settings))
}

struct Contest<'a, 'b> {
    context: &'a Context<'b>,
    panel: &'a Panel,
    test_share: f64,
    seed: u64,
}

impl Contest<'_, '_> {
    /// The graded rows to learn from and to test on. A unit's rows are all on one side.
    fn split(&self, seed: u64) -> [Vec<(usize, u8)>; 2] {
        let histories = &self.panel.histories;
        let graded: Vec<(usize, u8)> = histories.graded().collect();
        let mut units: Vec<_> =
            graded.chunk_by(|a, b| histories.unit_of(a.0) == histories.unit_of(b.0)).collect();
        units.shuffle(&mut seeded(seed));
        let held =
            ((units.len() as f64 * self.test_share).round() as usize).clamp(1, units.len() - 1);
        [&units[held..], &units[..held]]
            .map(|side| side.concat().into_iter().take(MOST_ROWS).collect())
    }

    /// Every contender meets the same splits.
    async fn hold(&self, planned: Vec<Planned>, seeds: usize, share: f32) -> Result<Vec<Entry>> {
        let splits: Vec<_> = (0..seeds)
            .map(|run| part_seed(self.seed, run))
            .map(|seed| (seed, self.split(seed)))
            .collect();
        let classes = self.panel.grades.len();
        let tasks = |(_, features, contender): &Planned| {
            let task = |(seed, sides): &(u64, [Vec<(usize, u8)>; 2])| RunContender {
                features: *features,
                contender: contender.clone(),
                sides: sides.clone(),
                classes,
                seed: *seed,
            };
            splits.iter().map(task).collect()
        };
        let runs = self
            .context
            .map_groups(Stage::Training, share, planned.iter().map(tasks).collect())
            .await?;
        Ok(planned
            .into_iter()
            .zip(runs)
            .map(|((entry, ..), runs)| Entry { runs, ..entry })
            .collect())
    }

    async fn test_neighbors(&self, kinds: impl Iterator<Item = Features>) -> Result<Vec<[f64; 3]>> {
        let histories = &self.panel.histories;
        let up_to_last_grade = |unit: usize| {
            let rows = histories.rows_of(unit);
            rows.clone().rev().find_map(|row| Some((rows.start..row + 1, histories.grades[row]?)))
        };
        let graded: Vec<_> = (0..histories.spans.len()).filter_map(up_to_last_grade).collect();
        let units: Vec<_> = sample_sorted(graded.len(), MOST_NEIGHBORS, self.seed)
            .into_iter()
            .map(|at| graded[at].clone())
            .collect();
        let tasks =
            kinds.map(|features| TestNeighbors { features, units: units.clone() }).collect();
        self.context.map(Stage::Checking, 0.05, tasks).await
    }
}
