//! The first two steps: bring in files, and say what each layer is.

use super::Atlas;
use super::drawing::put_pixels;
use super::viewer::{Viewer, legend};
use crate::widgets::{
    Banner, Button, DataTable, FileDrop, Icon, Select, TableColumn, Tone, button, icon, notes_list,
    options_of, settings_form,
};
use crate::workbench::Work;
use engine::map::{LayerSetup, Preview, Role, Scene, Survey};
use engine::settings::{SettingValue, all_choices, choice_label};
use engine::{Problem, Result, t};
use leptos::{html, prelude::*};
use std::sync::Arc;

fn drop_zone(own: Atlas, is_slim: bool) -> AnyView {
    let title = if is_slim { t!("map-drop-more") } else { t!("map-drop-title") };
    view! { <FileDrop title hint=t!("map-drop-hint") takes_many=true is_slim is_busy=own.is_reading on_files=move |files| own.open_files(files) /> }.into_any()
}

pub fn files_step(own: Atlas, example: Atlas) -> AnyView {
    let need = |key: &str| view! { <li><strong>{t!(&format!("map-need-{key}"))}</strong>" "{t!(&format!("map-need-{key}-text"))}</li> };
    view! {
        <div class="pair">
            {drop_zone(own, false)}
            <section class="card">
                <h2>{t!("map-needs")}</h2>
                <ul class="notes">{["elevation", "inventory", "more"].map(need)}</ul>
                <p class="hint">{t!("map-free-elevation")}</p>
                <div class="actions">{button(Button::Plain, t!("try-example"), move || example.resume())}</div>
            </section>
        </div>
    }
    .into_any()
}

/// New files go to `own`, the user's own project, whichever project is shown.
pub fn step(atlas: Atlas, own: Atlas) -> AnyView {
    if atlas.preview.read_untracked().is_none() {
        atlas.check();
    }
    let keys = move || {
        atlas
            .setup
            .read()
            .layers
            .iter()
            .map(|layer| (layer.source, layer.number))
            .collect::<Vec<_>>()
    };
    let set_settings = move |settings| atlas.change(|setup| setup.settings = settings);
    view! {
        {move || atlas.preview.get().map_or_else(|| readiness(atlas, t!("map-checking"), String::new(), false), |preview| status(atlas, &preview))}
        <div class="pair top">
            <div class="advice">
                <section class="card">
                    <h2>{t!("layers-title")}</h2>
                    <p class="hint">{t!("layers-hint")}</p>
                    <ul class="layers"><For each=keys key=|&key| key children=move |key| layer_row(atlas, key) /></ul>
                </section>
                {drop_zone(own, true)}
            </div>
            <div class="advice">
                {survey_card(atlas)}
                {move || atlas.preview.get().and_then(|preview| preview.as_ref().as_ref().ok().map(preview_cards))}
            </div>
        </div>
        <details class="card">
            <summary><h2>{t!("method-title")}</h2></summary>
            {settings_form(Signal::derive(move || atlas.setup.read().settings.clone()), set_settings)}
            <div class="actions">{button(Button::Plain, t!("reset-settings"), move || set_settings(Default::default()))}</div>
        </details>
    }
    .into_any()
}

fn readiness(atlas: Atlas, title: String, text: String, is_ready: bool) -> AnyView {
    view! {
        <section class="card resume ready">
            <div><h2>{is_ready.then(|| icon(Icon::Check))}{title}</h2><p>{text}</p></div>
            <button class="primary" disabled=move || !is_ready || atlas.is_checking.get() on:click=move |_| atlas.make()>{t!("map-run")}</button>
        </section>
    }
    .into_any()
}

fn status(atlas: Atlas, preview: &Result<Preview>) -> AnyView {
    match preview.as_ref().and_then(|preview| preview.outlook.as_ref()) {
        Ok(&[events, cells, factors]) => readiness(atlas, t!("map-ready", cells = cells), t!("map-ready-text", events = events, factors = factors), true),
        Err(Problem::NoGrid) => view! { <Banner tone=Tone::Info title=t!("map-needs-grid")><p>{t!("map-free-elevation")}</p></Banner> }.into_any(),
        Err(problem) => {
            let (text, is_expected) = (problem.to_string(), *problem == Problem::NoInventory);
            let (tone, title) = if is_expected { (Tone::Info, t!("map-needs-events")) } else { (Tone::Error, t!("there-is-a-problem")) };
            view! { <Banner tone title><p>{text}</p></Banner> }.into_any()
        }
    }
}

fn layer_row(atlas: Atlas, key: (u32, usize)) -> Option<AnyView> {
    let place = move |layers: &[LayerSetup]| {
        layers.iter().position(|layer| (layer.source, layer.number) == key)
    };
    let layer = Memo::new(move |_| {
        place(&atlas.setup.read().layers).map(|at| atlas.setup.read().layers[at].clone())
    });
    let info = layer.get_untracked()?.info;
    let edit = move |edit: &dyn Fn(&mut LayerSetup)| {
        atlas.change(|setup| {
            place(&setup.layers).into_iter().for_each(|at| edit(&mut setup.layers[at]))
        })
    };
    let role = Memo::new(move |_| layer.read().as_ref().map_or(Role::Ignored, |layer| layer.role));
    let set_role = move |name: String| {
        atlas.change(|setup| {
            place(&setup.layers)
                .zip(Role::parse(&name))
                .into_iter()
                .for_each(|(at, role)| setup.assign(at, role))
        })
    };
    let names =
        |names: Vec<String>| names.into_iter().map(|name| (name.clone(), name)).collect::<Vec<_>>();
    let (attributes, name) = (
        names(info.attributes.iter().map(|attribute| attribute.0.clone()).collect()),
        info.name.clone(),
    );
    let attribute = move || {
        let value =
            Signal::derive(move || layer.get().map(|layer| layer.attribute).unwrap_or_default());
        let select = || view! { <Select label=t!("layer-attribute", name = &name) options=attributes.clone() value on_change=move |name| edit(&|layer| layer.attribute.clone_from(&name)) /> };
        (matches!(role.get(), Role::Districts | Role::Category) && !attributes.is_empty())
            .then(select)
    };
    let axis = |label: String, pick: fn(&mut (String, String)) -> &mut String| {
        let value = Signal::derive(move || {
            layer
                .get()
                .and_then(|layer| layer.coordinates)
                .map(|mut both| pick(&mut both).clone())
                .unwrap_or_default()
        });
        let set = move |name: String| {
            edit(&|layer| {
                layer.coordinates.iter_mut().for_each(|both| pick(both).clone_from(&name))
            })
        };
        view! { <Select label options=names(info.number_columns.clone()) value on_change=set /> }
    };
    let axes = info.coordinates.is_some().then(|| {
        (axis(t!("layer-x"), |both| &mut both.0), axis(t!("layer-y"), |both| &mut both.1))
    });
    let file = atlas
        .sources
        .read_untracked()
        .get(&key.0)
        .map(|source| source.file.name.clone())
        .unwrap_or_default();
    let row = view! {
        <li class:unused=move || role.get() == Role::Ignored>
            {thumbnail(&info.thumbnail.1, info.thumbnail.0, info.shapes.is_some())}
            <div class="about">
                <h3>{info.name.clone()}</h3>
                <p class="hint">{info.description()}</p>
                <div class="control"><Select label=t!("layer-kind", name = &info.name) options=options_of(Role::possible(info.shapes).iter().copied()) value=Signal::derive(move || role.get().show()) on_change=set_role /></div>
                <div class="field-row">{attribute}{axes}</div>
            </div>
            {(key.1 == 0).then(|| button(Button::Square(Icon::Cross), t!("remove-item", name = file), move || atlas.change(|setup| setup.remove_source(key.0))))}
        </li>
    };
    Some(row.into_any())
}

fn thumbnail(shades: &[u8], width: usize, is_drawing: bool) -> AnyView {
    let color = |&shade: &u8| {
        let [red, green, blue] = if is_drawing {
            [22, 140, 152]
        } else {
            [(20, 232), (72, 238), (92, 214)]
                .map(|(low, high)| (low + (high - low) * u16::from(shade) / 255) as u8)
        };
        [red, green, blue, if shade == 0 { 0 } else { u8::MAX }]
    };
    let (pixels, canvas): (Vec<u8>, _) =
        (shades.iter().flat_map(color).collect(), NodeRef::<html::Canvas>::new());
    canvas.on_load(move |canvas| drop(put_pixels(&canvas, &pixels, width)));
    view! { <canvas class="thumbnail" node_ref=canvas aria-hidden="true"></canvas> }.into_any()
}

fn survey_card(atlas: Atlas) -> AnyView {
    let option = move |survey: Survey| {
        view! {
            <label class="check">
                <input
                    type="radio"
                    name="survey"
                    disabled=move || survey == Survey::Boundary && atlas.setup.read().with_role(Role::Surveyed).next().is_none()
                    prop:checked=move || atlas.setup.read().survey == survey
                    on:change=move |_| atlas.change(|setup| setup.survey = survey)
                />
                {choice_label(survey)}
            </label>
        }
    };
    view! {
        <section class="card">
            <fieldset>
                <legend><h2>{t!("survey-title")}</h2></legend>
                <p class="hint">{t!("survey-hint")}</p>
                <div class="choices">{all_choices().map(option).collect_view()}</div>
            </fieldset>
        </section>
    }
    .into_any()
}

fn preview_cards(preview: &Preview) -> AnyView {
    let scene = Scene {
        surface: Arc::clone(&preview.surface),
        overlay: Arc::clone(&preview.overlay),
        ..Scene::default()
    };
    let counts = StoredValue::new(preview.events_by_district.clone());
    let columns = vec![
        TableColumn::new(t!("column-unit"), move |row| counts.read_value()[row].0.clone()),
        TableColumn::new(t!("column-events"), move |row| {
            engine::words::number(counts.read_value()[row].1 as f64)
        })
        .class("number"),
    ];
    let (rows, events) = (preview.events_by_district.len(), preview.overlay.events.len());
    let table = (rows > 0 && events > 0).then(|| view! { <section class="card"><h2>{t!("events-by-district")}</h2><DataTable label=t!("events-by-district") columns rows page_rows=6 /></section> });
    view! {
        <section class="card">
            <h2>{t!("preview-events", count = events)}</h2>
            <Viewer label=t!("preview-events", count = events) scene=scene.clone() most_height=420.0 />
            {legend(&scene)}
            {(!preview.notes.is_empty()).then(|| view! { <div class="hint">{notes_list(&preview.notes)}</div> })}
        </section>
        {table}
    }
    .into_any()
}
