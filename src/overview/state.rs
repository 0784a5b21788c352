//! One project's overview: the user's rule and facts, and the list that follows from its results.

use crate::browser::{attempt, read_file};
use crate::projects::{Project, ProjectId};
use crate::storage::{Saver, Snapshot};
use crate::workbench::Workflow;
use crate::workers::run_quick;
use engine::capability::Capability;
use engine::example::towns_file;
use engine::overview::{Dangers, Facts, GroupPlaces, Priorities, ReadFacts, Rule, Side};
use engine::table::File;
use engine::{Problem, Result, t};
use leptos::prelude::*;
use std::sync::Arc;

const RULE: &str = "overview/rule";
const FACTS: &str = "overview/facts";
const PEOPLE_WORDS: [&str; 7] =
    ["people", "population", "pop", "residents", "inhabitants", "人口", "人数"];
const COST_WORDS: [&str; 6] = ["cost", "costs", "price", "费用", "成本", "投资"];
const EXAMPLE_BUDGET: f64 = 3000.0;

#[derive(Default)]
pub struct SavedOverview(Rule, Option<Arc<Facts>>);

impl SavedOverview {
    pub fn decode(snapshot: &Snapshot) -> Result<Self> {
        Ok(Self(snapshot.decode(RULE)?.unwrap_or_default(), snapshot.decode(FACTS)?.flatten()))
    }
}

#[derive(Clone, Copy)]
pub struct Overview {
    pub rule: RwSignal<Rule>,
    pub facts: RwSignal<Option<Arc<Facts>>>,
    /// The hazard model's places by district, with the number of that model.
    grouped: RwSignal<Option<(u32, Arc<Vec<Dangers>>)>>,
    pub problem: RwSignal<Option<Problem>>,
}

impl Overview {
    pub fn new(saver: Saver, SavedOverview(rule, facts): SavedOverview) -> Self {
        let (rule, facts) = (RwSignal::new(rule), RwSignal::new(facts));
        saver.follow(RULE, rule);
        saver.follow(FACTS, facts);
        Self { rule, facts, grouped: RwSignal::new(None), problem: RwSignal::new(None) }
    }

    pub fn open_facts(self, file: web_sys::File) {
        attempt(self.problem, async move { self.adopt_facts(read_file(&file).await?).await });
    }

    async fn adopt_facts(self, file: File) -> Result<()> {
        let facts = run_quick(ReadFacts(file)).await?;
        self.rule.update(|rule| {
            (rule.people, rule.cost) = (facts.guess(&PEOPLE_WORDS), facts.guess(&COST_WORDS));
            rule.answers.retain(|(side, _), _| *side != Side::Facts);
        });
        self.facts.set(Some(facts.into()));
        Ok(())
    }
}

impl Project {
    pub fn has_results(self) -> bool {
        self.capability.outcome.read().is_some()
            || self.hazard.outcome.read().is_some()
            || self.map.outcome.read().is_some()
    }

    /// Works out what the overview needs and only a worker can give.
    pub async fn prepare_overview(self) -> Result<()> {
        let overview = self.overview;
        if self.id == ProjectId::Example && overview.facts.read_untracked().is_none() {
            overview.adopt_facts(towns_file(0)?).await?;
            overview.rule.update(|rule| {
                (rule.budget, rule.hazard) = (Some(EXAMPLE_BUDGET), "landslide".into())
            });
        }
        let known = overview.grouped.get_untracked().map(|(number, _)| number);
        let fit = self.hazard.outcome.get_untracked().filter(|fit| Some(fit.number) != known);
        // The example's table of places has no districts.
        if let Some(fit) = fit.filter(|_| self.id == ProjectId::Own) {
            let job = GroupPlaces { input: fit.input(), results: fit.stored.results.clone() };
            overview.grouped.set(Some((fit.number, run_quick(job).await?.into())));
        }
        Ok(())
    }

    /// The hazard by district, from the map and from the table of places.
    pub fn dangers(self) -> [Arc<Vec<Dangers>>; 2] {
        let of_map = self.map.outcome.get().and_then(|outcome| {
            Dangers::of_map(&outcome.results, outcome.results.breaks(self.map.rule.get()))
        });
        let number = self.hazard.outcome.get().map(|fit| fit.number);
        let of_table = self.overview.grouped.get().filter(|grouped| Some(grouped.0) == number);
        [Arc::new(of_map.into_iter().collect()), of_table.unwrap_or_default().1]
    }

    pub fn priorities(
        self,
        [of_map, of_table]: &[Arc<Vec<Dangers>>; 2],
    ) -> Result<Option<Priorities>> {
        let (rule, rating) = (self.overview.rule.read(), self.capability.outcome.get());
        let takes_table = of_map.is_empty() || (rule.prefers_table && !of_table.is_empty());
        let answer = rating.as_ref().map(|rating| &rating.results);
        Priorities::new(
            answer,
            if takes_table { of_table } else { of_map },
            self.overview.facts.read().as_deref(),
            &rule,
        )
    }

    /// The doubts about the results that the list rests on.
    pub fn cautions(self, priorities: &Priorities) -> Vec<String> {
        let labelled = |job: String, cautions: Vec<String>| {
            cautions.into_iter().map(move |caution| t!("name-value", name = &job, value = caution))
        };
        let of_rating = self
            .capability
            .outcome
            .get()
            .map(|rating| Capability::verdict(&rating.results).cautions);
        let (of_hazard, is_stale) = match (priorities.is_from_map, self.map.outcome.get()) {
            (Some(true), Some(map)) => {
                (Some(map.results.model.verdict().cautions), map.setup != *self.map.setup.read())
            }
            (Some(false), _) => (
                self.hazard.outcome.get().map(|fit| fit.results.verdict().cautions),
                self.hazard.is_stale(),
            ),
            _ => (None, false),
        };
        labelled(t!("capability"), of_rating.unwrap_or_default())
            .chain(labelled(t!("factor-hazard"), of_hazard.unwrap_or_default()))
            .chain((is_stale || self.capability.is_stale()).then(|| t!("overview-stale")))
            .collect()
    }
}
