//! A map that pans and zooms by pointer, wheel, buttons and keys, and its legend.

use super::drawing::{Marks, draw};
use crate::widgets::{Button, Icon, button, width_of};
use engine::chart::Ink;
use engine::geo::{Frame, Point};
use engine::hazard::RiskClasses;
use engine::map::{Scene, View};
use engine::t;
use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

/// A press that moves less than this many pixels is a click.
const CLICK_SLACK: f64 = 4.0;
const KEY_STEP: f64 = 40.0;
pub const ALL_MARKS: Marks = Marks { events: true, borders: true, cell: None };

#[component]
pub fn Viewer(
    label: String,
    #[prop(into)] scene: Signal<Scene>,
    /// Two viewers that share it move together.
    #[prop(default = RwSignal::new(View::default()))]
    view: RwSignal<View>,
    #[prop(default = RwSignal::new(ALL_MARKS))] marks: RwSignal<Marks>,
    #[prop(optional)] picks_cells: bool,
    #[prop(default = 640.0)] most_height: f64,
) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let width = width_of(canvas);
    let size = Memo::new(move |_| {
        (width.get(), (width.get() * scene.read().aspect()).clamp(240.0, most_height).round())
    });
    let is_queued = StoredValue::new(false);
    let redraw = move || {
        if let Some(canvas) =
            is_queued.try_set_value(false).is_none().then(|| canvas.get_untracked()).flatten()
        {
            let density = window().device_pixel_ratio().min(2.0);
            draw(
                &canvas,
                &scene.read_untracked(),
                view.get_untracked(),
                size.get_untracked(),
                density,
                marks.get_untracked(),
            );
        }
    };
    Effect::new(move || {
        scene.with(|_| ());
        let (.., size) = (view.get(), marks.get(), size.get());
        // Many changes in one frame are drawn once.
        if size.0 > 0.0 && !std::mem::replace(&mut *is_queued.write_value(), true) {
            request_animation_frame(redraw);
        }
    });

    let steer = move |steer: &dyn Fn(View, &Frame, Point) -> View| {
        view.set(steer(
            view.get_untracked(),
            &scene.read_untracked().surface.frame,
            size.get_untracked(),
        ))
    };
    let middle = move || (size.get_untracked().0 / 2.0, size.get_untracked().1 / 2.0);
    let zoom = move |pixel: Point, times: f64| {
        steer(&|view, frame, size| view.zoomed(frame, size, pixel, times))
    };
    let pan = move |by: Point| steer(&|view, frame, size| view.panned(frame, size, by));
    let pick = move |pixel: Point| {
        let frame = &scene.read_untracked().surface.frame;
        if picks_cells {
            marks.write().cell =
                frame.cell_at(view.get_untracked().place_at(frame, size.get_untracked(), pixel));
        }
    };
    let pixel_of =
        |event: &web_sys::MouseEvent| (f64::from(event.offset_x()), f64::from(event.offset_y()));
    // Where the pointer last was, and how far it has moved since it was pressed.
    let drag = StoredValue::new(None::<(Point, f64)>);
    let press = move |event: PointerEvent| {
        drag.set_value(Some((pixel_of(&event), 0.0)));
        canvas.get_untracked().map(|canvas| canvas.set_pointer_capture(event.pointer_id()));
    };
    let follow = move |event: PointerEvent| {
        let Some(((x, y), moved)) = drag.get_value().filter(|_| event.is_primary()) else { return };
        let by = (pixel_of(&event).0 - x, pixel_of(&event).1 - y);
        drag.set_value(Some((pixel_of(&event), moved + by.0.hypot(by.1))));
        pan(by);
    };
    let release = move |event: PointerEvent| {
        if drag.write_value().take().is_some_and(|(_, moved)| moved < CLICK_SLACK) {
            pick(pixel_of(&event));
        }
    };
    // The wheel scrolls the page until the map has been clicked, so that the map is no trap.
    let turn = move |event: WheelEvent| {
        if event.ctrl_key()
            || canvas.get_untracked().is_some_and(|canvas| canvas.matches(":focus") == Ok(true))
        {
            event.prevent_default();
            zoom(pixel_of(&event), if event.delta_y() < 0.0 { 1.25 } else { 0.8 });
        }
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.alt_key() || event.meta_key() => return,
            "ArrowLeft" => pan((KEY_STEP, 0.0)),
            "ArrowRight" => pan((-KEY_STEP, 0.0)),
            "ArrowUp" => pan((0.0, KEY_STEP)),
            "ArrowDown" => pan((0.0, -KEY_STEP)),
            "+" | "=" => zoom(middle(), 2.0),
            "-" => zoom(middle(), 0.5),
            "Enter" => pick(middle()),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div class="map">
            <canvas
                node_ref=canvas
                tabindex="0"
                role="application"
                aria-label=t!("map-label", label = label)
                class:zoomed=move || { view.get().zoom > 1.0 }
                style:height=move || format!("{}px", size.get().1)
                on:pointerdown=press
                on:pointermove=follow
                on:pointerup=release
                on:pointercancel=move |_| drag.set_value(None)
                on:wheel=turn
                on:keydown=key
            ></canvas>
            <div class="map-tools">
                {button(Button::Square(Icon::Plus), t!("zoom-in"), move || zoom(middle(), 2.0))}
                {button(Button::Square(Icon::Level), t!("zoom-out"), move || zoom(middle(), 0.5))}
                {button(Button::Square(Icon::Whole), t!("zoom-whole"), move || view.set(View::default()))}
            </div>
        </div>
    }
    .into_any()
}

pub fn legend(scene: &Scene) -> AnyView {
    let item = |class: &'static str, color: String, name: String| view! { <li><span class=class style=("--swatch", color)></span>{name}</li> };
    let classes = (0..RiskClasses::COUNT)
        .filter(|_| scene.surface.is_scored())
        .map(|class| item("swatch", Ink::Risk(class).css().0, RiskClasses::name(class)));
    let others = [
        (scene.surface.has_unsurveyed_cells(), "swatch hatched", t!("legend-hatched")),
        (!scene.overlay.events.is_empty(), "swatch dot", t!("legend-event")),
    ];
    let others = others
        .into_iter()
        .filter(|other| other.0)
        .map(|(_, class, name)| item(class, "transparent".to_owned(), name));
    view! { <ul class="legend" aria-label=t!("legend")>{classes.chain(others).collect_view()}</ul> }
        .into_any()
}
