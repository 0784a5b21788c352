//! The Why tab: SHAP values for one unit, for all, and for the code.

use super::extras::{examine, source_of};
use super::{Rating, units};
use crate::projects::Project;
use crate::widgets::{
    Button, banded_chart, button, card, download_button, group, hint, progress_card,
};
use engine::capability::Results;
use engine::capability::insight::{ExplainAll, ExportReasons, Finding, Question, Reasons};
use engine::t;
use leptos::prelude::*;
use std::sync::Arc;

/// Up to this many units are explained without being asked.
const FEW_UNITS: usize = 1000;

pub fn tab(project: Project, rating: Arc<Rating>, results: &Results) -> AnyView {
    let (state, insights, rating) =
        (project.capability, project.insights, StoredValue::new(rating));
    let ((unit, picker), waterfall) = (units::picker(project, &results.units), RwSignal::new(None));
    Effect::new(move |_| {
        let (unit, rating) = (unit.get(), rating.get_value());
        state.attempt(async move {
            if let Finding::Why(reasons) = examine(&rating, unit, Question::Why).await? {
                waterfall.try_set(Some(reasons.waterfall()));
            }
            Ok(())
        });
    });
    let explain_all = move || {
        let running = insights.explainer.run(ExplainAll(source_of(&rating.read_value())));
        state.attempt(async move {
            running.await.map(|reasons| insights.reasons.set(Some(reasons.into())))
        });
    };
    let is_running = Memo::new(move |_| insights.explainer.is_running());
    // The unit that was asked about comes first, with the processor to itself.
    let (is_few, has_waterfall) =
        (results.units.len() <= FEW_UNITS, Memo::new(move |_| waterfall.read().is_some()));
    let follow_up = move |_: &bool, _: Option<&bool>, _| {
        if is_few && insights.reasons.read_untracked().is_none() && !is_running.get_untracked() {
            explain_all();
        }
    };
    Effect::watch(move || has_waterfall.get(), follow_up, false);
    let all = move || match insights.reasons.get() {
        _ if is_running.get() => progress_card(insights.explainer, t!("explaining-all")).into_any(),
        Some(reasons) => overall(project, rating.get_value(), reasons),
        None if !has_waterfall.get() => ().into_any(),
        None => card(
            t!("why-all"),
            t!("why-all-hint"),
            group("actions", vec![button(Button::Primary, t!("explain-all"), explain_all)]),
        ),
    };
    let own =
        vec![picker, (move || waterfall.get().map(banded_chart)).into_any(), hint(t!("why-hint"))];
    vec![card(t!("why-unit"), String::new(), own), all.into_any()].into_any()
}

fn overall(project: Project, rating: Arc<Rating>, reasons: Arc<Reasons>) -> AnyView {
    let framed = |chart| group("card", vec![banded_chart(chart)]);
    let units = group("pair", vec![framed(reasons.ranking_chart()), framed(reasons.beeswarm())]);
    let code = vec![framed(reasons.code_chart()), framed(reasons.memory_chart())].into_any();
    let export = download_button(t!("export-reasons"), move || {
        let job = ExportReasons {
            results: rating.stored.results.clone(),
            reasons: Reasons::clone(&reasons),
        };
        project.capability.download(t!("reasons-file", source = rating.file.stem()), job);
    });
    vec![units, code, group("actions", vec![export])].into_any()
}
