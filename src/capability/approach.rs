//! The choice between the model and the index, above the order of the grades.

use super::{Inspected, State, grade_order};
use crate::widgets::{group, radio};
use engine::capability::{Approach, ENOUGH_UNITS};
use engine::t;
use leptos::prelude::*;

pub fn card(state: State, inspection: Inspected) -> AnyView {
    let present = move || {
        let found = inspection.read().overview.as_ref().ok().map(|found| found.approach);
        state.setup.read().roles.approach.or(found)
    };
    let option = |approach: Approach, name: String, about: String| {
        let choose = move |()| state.change_roles(|roles| roles.approach = Some(approach));
        radio(
            "approach",
            name,
            about,
            Signal::derive(move || present() == Some(approach)),
            Callback::new(choose),
        )
    };
    let options = vec![
        option(
            Approach::Model,
            t!("approach-model"),
            t!("approach-model-about", enough = ENOUGH_UNITS),
        ),
        option(Approach::Index, t!("approach-index"), t!("approach-index-about")),
    ];
    let has_grades = Memo::new(move |_| state.setup.read().roles.grade.is_some());
    let order = move || has_grades.get().then(|| grade_order::card(state, inspection));
    group(
        "stack",
        vec![
            crate::widgets::card(t!("approach-title"), String::new(), group("stack", options)),
            order.into_any(),
        ],
    )
}
