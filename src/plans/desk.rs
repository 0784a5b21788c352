//! One project's events, plans and ontology, and everything that changes them.

use super::Tab;
use super::import::Inbox;
use crate::browser::{attempt, download};
use crate::projects::ProjectId;
use crate::route::Route;
use crate::runner::Runner;
use crate::storage::{Saver, Snapshot};
use crate::workbench::Work;
use crate::workers::{self, Lane, run_quick};
use engine::example::MakeEvents;
use engine::plans::files::{Export, ExportPlans};
use engine::plans::method::{Evaluation, Learn, Recommender};
use engine::plans::ontology::{Ontology, Sheets};
use engine::plans::{Base, Event, Plan, PlanSettings};
use engine::report::Part;
use engine::{Problem, Result, stored, t};
use leptos::prelude::*;
use std::sync::Arc;

const BASE: &str = "plans/base";
const ONTOLOGY: &str = "plans/ontology";
const SETTINGS: &str = "plans/settings";
const EVENT: &str = "plans/event";
const DRAFT: &str = "plans/draft";
/// A smaller base is learned on the quick worker, which no training can hold up.
const MANY_EVENTS: usize = 1500;

/// What a recommendation is made from.
#[derive(Clone, Default)]
pub struct Knowledge {
    pub base: Arc<Base>,
    /// `None` for the bundled one, so that a later release's improvements reach the project.
    pub own_ontology: Option<Arc<Ontology>>,
    pub settings: PlanSettings,
}

impl Knowledge {
    pub fn sheets(&self) -> Option<Sheets> {
        self.own_ontology.as_ref().map(|ontology| ontology.sheets.clone())
    }

    pub fn job(&self) -> Learn {
        Learn { sheets: self.sheets(), base: Base::clone(&self.base), settings: self.settings }
    }

    fn has_same_ontology(&self, other: &Self) -> bool {
        self.own_ontology.as_ref().map(Arc::as_ptr) == other.own_ontology.as_ref().map(Arc::as_ptr)
    }
}

/// Anything that was changed is a new allocation.
impl PartialEq for Knowledge {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.base, &other.base)
            && self.has_same_ontology(other)
            && self.settings == other.settings
    }
}

#[derive(Default)]
pub struct SavedDesk {
    knowledge: Knowledge,
    event: Event,
    draft: Plan,
}

impl SavedDesk {
    pub fn decode(snapshot: &Snapshot) -> Result<Self> {
        let sheets: Option<Sheets> = snapshot.decode(ONTOLOGY)?.flatten();
        let own_ontology =
            sheets.map(Ontology::new).transpose().map_err(|_| Problem::StoredUnreadable)?;
        Ok(Self {
            knowledge: Knowledge {
                base: snapshot.decode(BASE)?.unwrap_or_default(),
                own_ontology,
                settings: snapshot.decode(SETTINGS)?.unwrap_or_default(),
            },
            event: snapshot.decode(EVENT)?.unwrap_or_default(),
            draft: snapshot.decode(DRAFT)?.unwrap_or_default(),
        })
    }
}

/// The last change, and how to take it back.
pub struct Undo {
    pub what: String,
    restore: Box<dyn FnOnce() + Send + Sync>,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub id: ProjectId,
    pub knowledge: RwSignal<Knowledge>,
    pub ontology: Memo<Arc<Ontology>>,
    pub base: Memo<Arc<Base>>,
    /// It lags behind `knowledge` while a worker learns.
    pub learned: RwSignal<Option<Arc<(Knowledge, Recommender)>>>,
    pub evaluated: RwSignal<Option<Arc<(Knowledge, Evaluation)>>>,
    /// The event that plans are sought for.
    pub event: RwSignal<Event>,
    pub draft: RwSignal<Plan>,
    /// Tells forms, which keep their own text, that the event or the draft was replaced.
    pub replaced: Trigger,
    /// What is open in an editor, so that a look at another tab loses nothing.
    pub edited_event: RwSignal<Option<(Event, bool)>>,
    pub edited_plans: RwSignal<Vec<(Plan, bool)>>,
    pub inbox: Inbox,
    pub undo: RwSignal<Option<Undo>>,
    pub problem: RwSignal<Option<Problem>>,
    pub runner: Runner,
    pub is_learning: RwSignal<bool>,
    saver: Saver,
}

fn shared_memo<T: Send + Sync + 'static>(
    get: impl Fn() -> Arc<T> + Send + Sync + 'static,
) -> Memo<Arc<T>> {
    Memo::new_with_compare(move |_| get(), |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr))
}

impl Desk {
    pub fn new(id: ProjectId, saver: Saver, saved: SavedDesk) -> Self {
        let knowledge = RwSignal::new(saved.knowledge);
        let desk = Self {
            id,
            knowledge,
            ontology: shared_memo(move || {
                knowledge.read().own_ontology.clone().unwrap_or_else(Ontology::bundled)
            }),
            base: shared_memo(move || Arc::clone(&knowledge.read().base)),
            learned: RwSignal::new(None),
            evaluated: RwSignal::new(None),
            event: RwSignal::new(saved.event),
            draft: RwSignal::new(saved.draft),
            replaced: Trigger::new(),
            edited_event: RwSignal::new(None),
            edited_plans: RwSignal::default(),
            inbox: Inbox::default(),
            undo: RwSignal::new(None),
            problem: RwSignal::new(None),
            runner: Runner::default(),
            is_learning: RwSignal::new(false),
            saver,
        };
        saver.follow(EVENT, desk.event);
        saver.follow(DRAFT, desk.draft);
        desk
    }

    /// The example is made on first use.
    async fn ensure_example(self) -> Result<()> {
        if self.id == ProjectId::Example && untrack(|| self.summary().is_none()) {
            let (base, coming) = run_quick(MakeEvents { seed: 0 }).await?;
            self.adopt(Knowledge { base: Arc::new(base), ..self.knowledge.get_untracked() });
            self.event.set(coming);
            self.replaced.notify();
        }
        Ok(())
    }

    /// Labels and templates are built in the current language, so they are built again.
    pub fn translate(self) {
        self.knowledge.update(|knowledge| {
            knowledge.base = Arc::new(Base::clone(&knowledge.base));
            let own = knowledge.sheets().and_then(|sheets| Ontology::new(sheets).ok());
            knowledge.own_ontology = own.or(knowledge.own_ontology.take());
        });
    }

    /// Of the present knowledge.
    pub async fn recommender(self) -> Result<Arc<(Knowledge, Recommender)>> {
        self.ensure_example().await?;
        let knowledge = self.knowledge.get_untracked();
        if let Some(learned) = self.learned.get_untracked().filter(|learned| learned.0 == knowledge)
        {
            return Ok(learned);
        }
        let lane =
            if knowledge.base.events.len() > MANY_EVENTS { Lane::Heavy } else { Lane::Quick };
        let recommender = workers::run(lane, knowledge.job(), &|_| ()).await?;
        let learned = Arc::new((knowledge, recommender));
        self.learned.set(Some(Arc::clone(&learned)));
        Ok(learned)
    }

    /// Brings the recommender up to date. Changes that come meanwhile are learned together, next.
    pub(super) fn learn(self) {
        let is_current = move || {
            self.learned
                .read_untracked()
                .as_ref()
                .is_some_and(|learned| learned.0 == *self.knowledge.read_untracked())
        };
        if self.is_learning.get_untracked() || is_current() {
            return;
        }
        self.is_learning.set(true);
        wasm_bindgen_futures::spawn_local(async move {
            while !is_current() {
                if let Err(problem) = self.recommender().await {
                    self.problem.set(Some(problem));
                    break;
                }
            }
            self.is_learning.set(false);
        });
    }

    fn adopt(self, new: Knowledge) {
        let old = self.knowledge.get_untracked();
        let blobs = [
            (!Arc::ptr_eq(&old.base, &new.base)).then(|| (BASE, stored::encode(&new.base))),
            (!old.has_same_ontology(&new)).then(|| (ONTOLOGY, stored::encode(&new.sheets()))),
            Some((SETTINGS, stored::encode(&new.settings))),
        ];
        self.saver.save(blobs.into_iter().flatten().map(|(name, blob)| (name.to_owned(), blob)));
        self.knowledge.set(new);
        self.learn();
    }

    /// Makes a change that can be undone until the next. With no `what`, it is not worth offering.
    pub fn change(self, what: Option<String>, change: impl FnOnce(&mut Knowledge)) {
        let (old, mut new) = (self.knowledge.get_untracked(), self.knowledge.get_untracked());
        change(&mut new);
        self.adopt(new);
        self.undo.set(what.map(|what| Undo { what, restore: Box::new(move || self.adopt(old)) }));
    }

    pub fn change_base(self, what: String, change: impl FnOnce(&mut Base)) {
        self.change(Some(what), |knowledge| {
            let mut base = Base::clone(&knowledge.base);
            change(&mut base);
            knowledge.base = Arc::new(base);
        });
    }

    /// Refuses sheets that are not sound, and keeps the old ones.
    pub fn set_sheets(self, what: Option<String>, sheets: Sheets) -> Result<()> {
        let ontology = Ontology::new(sheets)?;
        self.change(what, |knowledge| knowledge.own_ontology = Some(ontology));
        Ok(())
    }

    /// Replaces the event or the draft as a whole.
    pub fn replace<T: Send + Sync + 'static>(self, what: String, place: RwSignal<T>, value: T) {
        let old = std::mem::replace(&mut *place.write(), value);
        self.replaced.notify();
        let restore = move || {
            place.set(old);
            self.replaced.notify();
        };
        self.undo.set(Some(Undo { what, restore: Box::new(restore) }));
    }

    pub fn undo_change(self) {
        let undo = self.undo.write().take();
        undo.into_iter().for_each(|undo| (undo.restore)());
    }

    /// For the workbook of all results. The worker learns afresh, since this page may not have been opened.
    pub fn results(self) -> Option<Part> {
        let event = Some(self.event.get()).filter(|event| *event != Event::default())?;
        Some(Part::Plans(self.knowledge.read().job(), event))
    }

    pub fn export(self, name: String, what: Export) {
        let job = ExportPlans { what, sheets: self.knowledge.read_untracked().sheets() };
        attempt(self.problem, async move { download(&name, &run_quick(job).await?) });
    }

    pub(super) fn go(self, tab: Tab) {
        tab.route(self.id).go();
    }
}

impl Work for Desk {
    fn summary(&self) -> Option<(String, Option<String>)> {
        let base = self.base.get();
        let is_begun = *base != Base::default()
            || *self.event.read() != Event::default()
            || !self.draft.read().sections.is_empty();
        is_begun.then(|| {
            (
                t!("plans-work"),
                Some(t!("plans-work-text", events = base.events.len(), plans = base.plans.len())),
            )
        })
    }

    fn is_running(&self) -> bool {
        self.runner.is_running()
    }

    fn furthest_route(&self) -> Route {
        Tab::Recommend.route(self.id)
    }

    fn resume(&self) {
        self.furthest_route().go();
    }

    fn open_files(&self, chosen: Vec<web_sys::File>) {
        self.take_files(chosen);
    }
}
