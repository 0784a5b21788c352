//! Adds or corrects a past event, with the plans that it used and how they served.

use super::event_form::Form;
use super::{Desk, Tab, or_none};
use crate::widgets::{Button, Icon, LiveField, Select, button, plain_table};
use engine::plans::{BEST_SCORE, Event, Role, Use};
use engine::t;
use engine::words::number;
use leptos::prelude::*;

impl Desk {
    /// If the event `is_present`, it is the one in the form, which is cleared once it is saved.
    pub(super) fn edit_event(self, event: Event, is_present: bool) {
        self.edited_event.set(Some((event, is_present)));
        self.go(Tab::Events);
    }
}

pub fn editor(desk: Desk, initial: Event, is_present: bool) -> AnyView {
    let title = if initial.id.is_empty() {
        t!("new-event-title")
    } else {
        t!("edit-title", name = initial.title())
    };
    let event = RwSignal::new(initial.clone());
    Effect::watch(
        move || event.get(),
        move |event, _, _| {
            desk.edited_event.update_untracked(|edited| {
                edited.iter_mut().for_each(|edited| edited.0 = event.clone())
            })
        },
        false,
    );
    let save = move || {
        let mut event = event.get_untracked();
        std::mem::take(&mut event.uses).into_iter().for_each(|record| event.record(record));
        if event.id.is_empty() && event.name.is_empty() {
            event.name =
                engine::plans::present::default_name(&desk.ontology.get_untracked(), &event);
        }
        desk.change_base(t!("saved-item", name = event.title()), |base| {
            base.put_events(vec![event])
        });
        if is_present {
            desk.event.set(Event::default());
        }
        desk.edited_event.set(None);
    };
    view! {
        <h2>{title}</h2>
        <div class="pair top">
            <section class="card event-form">
                <div class="facts">
                    <LiveField label=t!("column-name") initial=initial.name on_input=Callback::new(move |text: String| event.write().name = text.trim().to_owned()) />
                    <LiveField label=t!("event-date") initial=initial.date on_input=Callback::new(move |text: String| event.write().date = text.trim().to_owned()) />
                </div>
                {Form::new(desk, event).view()}
            </section>
            <section class="card">
                <h3>{t!("uses-title")}</h3>
                <p class="hint">{t!("uses-hint")}</p>
                {uses_editor(desk, event)}
                <div class="actions">
                    {button(Button::Primary, t!("save-event"), save)}
                    {button(Button::Plain, t!("cancel"), move || desk.edited_event.set(None))}
                </div>
            </section>
        </div>
    }
    .into_any()
}

fn uses_editor(desk: Desk, event: RwSignal<Event>) -> AnyView {
    let library = StoredValue::new(desk.base.read_untracked().library());
    let plans = Memo::new(move |_| {
        event.read().uses.iter().map(|record| record.plan.clone()).collect::<Vec<_>>()
    });
    let row = move |(at, record): (usize, Use)| {
        let name = library
            .read_value()
            .iter()
            .find(|plan| plan.id == record.plan)
            .map_or(record.plan.clone(), |plan| plan.name.clone());
        let roles = vec![
            ("used".to_owned(), t!("role-used")),
            ("referenced".to_owned(), t!("role-referenced")),
        ];
        let role = roles[record.role as usize].0.clone();
        let set_role = move |key: String| {
            event.write().uses[at].role = if key == "used" { Role::Used } else { Role::Referenced }
        };
        let scores = (0..=BEST_SCORE as u8)
            .rev()
            .map(f64::from)
            .chain(record.score.filter(|score| score.fract() > 0.0));
        let scores =
            or_none(t!("no-score"), scores.map(|score| (score.to_string(), number(score))));
        let score = record.score.map(|score| score.to_string()).unwrap_or_default();
        vec![
            name.clone().into_any(),
            view! { <Select label=t!("role-of", plan = &name) options=roles value=role on_change=set_role /> }.into_any(),
            view! { <Select label=t!("score-of", plan = &name) options=scores value=score on_change=move |text| event.write().uses[at].score = text.parse().ok() /> }.into_any(),
            button(Button::Square(Icon::Cross), t!("remove-item", name = &name), move || drop(event.write().uses.remove(at))),
        ]
    };
    let table = move || {
        let columns = [t!("column-plan"), t!("column-role"), t!("column-score"), t!("remove")]
            .map(|title| (title, false));
        let rows = event.get_untracked().uses.into_iter().enumerate().map(row).collect();
        (!plans.read().is_empty()).then(|| view! { <div class="wrapping control">{plain_table(t!("uses-title"), columns.to_vec(), rows)}</div> })
    };
    let options = Signal::derive(move || {
        let library =
            library.get_value().into_iter().filter(|plan| !plans.read().contains(&plan.id));
        or_none(t!("choose-plan"), library.map(|plan| (plan.id.clone(), plan.name.clone())))
    });
    let add = move |plan: String| {
        event.write().uses.extend((!plan.is_empty()).then_some(Use {
            plan,
            role: Role::Used,
            score: None,
        }))
    };
    view! { {table}<Select label=t!("add-use") options value=String::new() on_change=add /> }
        .into_any()
}
