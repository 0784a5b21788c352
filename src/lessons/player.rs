//! One lesson: its controls, and the step that they lead to.

use super::{CODE, title};
use crate::projects::ProjectId;
use crate::route::{Page, Route, set_detail};
use crate::widgets::{
    Button, ChartCard, Select, TextField, button, card, group, link_button, problem_banner, waiting,
};
use crate::workers::run_quick;
use engine::lessons::{Code, Dial, RunLesson, Scene};
use engine::t;
use engine::table::parse_number;
use leptos::prelude::*;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(1100);
const ZOOM: f64 = 1.25;

/// The choices of a select, by their number.
fn numbered(messages: &[&str]) -> Vec<(String, String)> {
    messages.iter().enumerate().map(|(at, message)| (at.to_string(), t!(message))).collect()
}

pub fn page(project: ProjectId, code: Code) -> AnyView {
    let (lesson, number, code) = (code.lesson(), code.number, RwSignal::new(code));
    let (step, is_playing, brush) = (RwSignal::new(0), RwSignal::new(false), RwSignal::new(0_u8));
    let (scene, problem, is_busy) =
        (RwSignal::new(None::<Scene>), RwSignal::new(None), RwSignal::new(true));
    Effect::new(move || {
        let (wanted, at) = (code.get(), step.get());
        set_detail(CODE, &wanted);
        is_busy.set(true);
        let job = RunLesson { code: wanted.clone(), step: at };
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = run_quick(job).await;
            if code.try_get_untracked() == Some(wanted) && step.get_untracked() == at {
                outcome.map_or_else(
                    |failure| problem.set(Some(failure)),
                    |found| scene.set(Some(found)),
                );
                is_busy.set(false);
            }
        });
    });
    let go_to = move |to: usize| {
        if to != step.get_untracked() {
            is_busy.set(true);
            step.set(to);
        }
        if to == lesson.last_step {
            is_playing.set(false);
        }
    };
    let advance = move || go_to((step.get_untracked() + 1).min(lesson.last_step));
    Effect::new(move || {
        if is_playing.get() && !is_busy.get() {
            let timer = set_timeout_with_handle(advance, PAUSE).ok();
            on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
        }
    });
    let play = move |_| {
        go_to(step.get_untracked() % lesson.last_step);
        is_playing.update(|is_playing| *is_playing = !*is_playing);
    };
    let stop_and = move |action: &dyn Fn()| {
        is_playing.set(false);
        action();
    };
    let controls = view! {
        <button class="primary" on:click=play>{move || if is_playing.get() { t!("lesson-pause") } else { t!("lesson-play") }}</button>
        {button(Button::Plain, t!("lesson-step"), move || stop_and(&advance))}
        {button(Button::Plain, t!("lesson-reset"), move || stop_and(&|| go_to(0)))}
        <span class="step-count">{move || t!("lesson-step-of", step = step.get(), last = lesson.last_step)}</span>
        <span class="class-code" title=t!("lesson-own-code-hint")>{t!("lesson-own-code")}" "<strong>{move || Code { spots: Vec::new(), ..code.get() }.to_string()}</strong></span>
    };
    let on_pick = Callback::new(move |place| code.write().toggle(brush.get_untracked(), place));
    let count = Memo::new(move |_| scene.read().as_ref().map(|scene| scene.charts.len()));
    let charts = move || {
        let Some(count) = count.get() else { return waiting(t!("working")) };
        let chart = |at: usize| {
            let chart =
                Memo::new(move |_| scene.get().map(|mut scene| scene.charts.swap_remove(at)));
            let first = chart.get_untracked()?;
            let on_pick = (at == 0 && !lesson.brushes.is_empty()).then_some(on_pick);
            Some(view! { <div class="card"><ChartCard chart=Signal::derive(move || chart.get().unwrap_or_else(|| first.clone())) height=340.0 zoom=ZOOM on_pick /></div> }.into_any())
        };
        let question =
            card(t!("lesson-discuss"), String::new(), view! { <p>{lesson.words("question")}</p> });
        let class = ["stage one", "stage two", "stage three"][count.clamp(1, 3) - 1];
        group(class, (0..count).filter_map(chart).chain([question]).collect())
    };
    let back = link_button(t!("all-lessons"), Route { project, page: Page::Lessons });
    view! {
        <div class="page-head"><h1>{title(number)}</h1><div class="page-tools">{back}</div></div>
        <p>{lesson.words("intro")}</p>
        {settings(code, brush)}
        <div class="actions player">{controls}</div>
        {problem_banner(problem)}
        <div class="now" role="status" aria-busy=move || is_busy.get().to_string()>
            <h2>{move || scene.get().map_or_else(|| t!("working"), |scene| scene.headline)}</h2>
        </div>
        {charts}
    }
    .into_any()
}

fn settings(code: RwSignal<Code>, brush: RwSignal<u8>) -> AnyView {
    let lesson = code.read_untracked().lesson();
    let dial = |(at, (key, choices)): (usize, &Dial)| {
        let choose = move |choice: String| code.write().choices[at] = choice.parse().unwrap_or(0);
        view! { <Select label=t!(&format!("lesson-dial-{key}")) options=numbered(choices) value=Signal::derive(move || code.read().choices[at].to_string()) on_change=choose /> }.into_any()
    };
    let mut fields: Vec<AnyView> = lesson.dials.iter().enumerate().map(dial).collect();
    let reseed = move |text: String| {
        text.trim()
            .parse()
            .map(|seed| code.write().seed = seed)
            .map_err(|_| t!("lesson-seed-range"))
    };
    fields.push(view! { <TextField label=t!("setting-seed") value=Signal::derive(move || code.read().seed.to_string()) on_change=reseed /> }.into_any());
    if lesson.brushes.len() > 1 {
        let choose = move |choice: String| brush.set(choice.parse().unwrap_or(0));
        fields.push(view! { <Select label=t!("lesson-brush") options=numbered(lesson.brushes) value=Signal::derive(move || brush.get().to_string()) on_change=choose /> }.into_any());
    }
    if !lesson.brushes.is_empty() {
        let add = move |text: String| match text
            .split([' ', ',', '，'])
            .filter_map(parse_number)
            .collect::<Vec<_>>()[..]
        {
            [x, y] => {
                code.write().toggle(brush.get_untracked(), (x, y));
                Ok(())
            }
            _ => Err(t!("lesson-spot-hint")),
        };
        fields.push(
            view! { <TextField label=t!("lesson-spot") value=String::new() on_change=add /> }
                .into_any(),
        );
        fields.push(button(Button::Link, t!("lesson-clear"), move || code.write().spots.clear()));
    }
    group("field-row dials", fields)
}
