//! A chart on the page, with hover values, a table view and picture export.

use super::{DataTable, TableColumn, width_of};
use crate::browser::{download, new_canvas, save_canvas};
use crate::theme::Themes;
use engine::chart::{self, Chart, Hotspot, Look, Theme};
use engine::t;
use leptos::{html, prelude::*};
use plotters_canvas::CanvasBackend;
use std::sync::Arc;
use web_sys::{HtmlCanvasElement, PointerEvent};

/// How near, in CSS pixels, the pointer must come to a point.
const HOVER_REACH: f64 = 24.0;
const SAVED_LOOK: Look =
    Look { width: 900.0, height: 540.0, density: 2.0, theme: Theme::Light, stands_alone: true };

#[component]
pub fn ChartCard(
    #[prop(into)] chart: Signal<Chart>,
    #[prop(default = 320.0)] height: f64,
    #[prop(default = true)] has_tools: bool,
    /// Enlarges the type and the marks.
    #[prop(default = 1.0)]
    zoom: f64,
    /// Hears of a click near a point, with that point's x and y.
    #[prop(default = None)]
    on_pick: Option<Callback<(f64, f64)>>,
) -> impl IntoView {
    let shows_table = RwSignal::new(false);
    let title = move || chart.read().title.clone();
    let tools = move || {
        view! {
            <div class="chart-tools">
                <button class="link" on:click=move |_| shows_table.update(|shows| *shows = !*shows)>
                    {move || if shows_table.get() { t!("show-chart") } else { t!("show-table") }}
                </button>
                <button class="link" on:click=move |_| save_png(&chart.read())>{t!("save-png")}</button>
                <button class="link" on:click=move |_| save_svg(&chart.read())>{t!("save-svg")}</button>
            </div>
        }
    };
    view! {
        <figure class="chart">
            <figcaption><h3>{title}</h3><p class="hint">{move || chart.read().note.clone()}</p></figcaption>
            {move || if shows_table.get() { table_view(&chart.read()).into_any() } else { canvas_view(chart, height, zoom, on_pick).into_any() }}
            {has_tools.then(tools)}
        </figure>
    }
}

fn table_view(chart: &Chart) -> impl IntoView + use<> {
    let (header, rows) = chart.table();
    let rows = Arc::new(rows);
    let columns = header.into_iter().enumerate().map(|(number, title)| {
        let rows = Arc::clone(&rows);
        TableColumn::new(title, move |row| rows[row][number].clone())
    });
    view! { <DataTable label=chart.title.clone() columns=columns.collect() rows=rows.len() /> }
}

fn paint(canvas: &HtmlCanvasElement, chart: &Chart, look: Look) -> Vec<Hotspot> {
    canvas.set_width((look.width * look.density).round() as u32);
    canvas.set_height((look.height * look.density).round() as u32);
    CanvasBackend::with_canvas_object(canvas.clone())
        .map(|backend| chart::draw(chart, backend, look))
        .unwrap_or_default()
}

fn canvas_view(
    chart: Signal<Chart>,
    height: f64,
    zoom: f64,
    on_pick: Option<Callback<(f64, f64)>>,
) -> impl IntoView {
    let theme = use_context::<Themes>().map(|themes| themes.current);
    let canvas = NodeRef::<html::Canvas>::new();
    let shown_width = width_of(canvas);
    let width = Memo::new(move |_| shown_width.get() / zoom);
    let height = Memo::new(move |_| chart.read().height_at(width.get(), height / zoom));
    let hotspots = StoredValue::new(Vec::new());
    let is_queued = StoredValue::new(false);
    // A growing curve changes many times in one frame, and is drawn once.
    Effect::new(move || {
        chart.track();
        let look = Look {
            width: width.get(),
            height: height.get(),
            density: window().device_pixel_ratio() * zoom,
            theme: theme.get().unwrap_or(Theme::Light),
            stands_alone: false,
        };
        let redraw = move |look: Look| {
            if let (Some(Some(canvas)), Some(chart)) =
                (canvas.try_get_untracked(), chart.try_read_untracked())
            {
                hotspots.set_value(paint(&canvas, &chart, look));
            }
        };
        if look.width > 0.0 && !std::mem::replace(&mut *is_queued.write_value(), true) {
            redraw(look);
            request_animation_frame(move || {
                if is_queued.try_set_value(false).is_none() {
                    redraw(Look {
                        width: width.get_untracked(),
                        height: height.get_untracked(),
                        theme: theme.get_untracked().unwrap_or(Theme::Light),
                        ..look
                    });
                }
            });
        }
    });

    let hovered = RwSignal::new(None::<Hotspot>);
    let hover = move |event: PointerEvent| {
        let distance = |hotspot: &Hotspot| {
            hotspot.distance(f64::from(event.offset_x()) / zoom, f64::from(event.offset_y()) / zoom)
        };
        hovered.set(
            hotspots
                .read_value()
                .iter()
                .copied()
                .filter(|hotspot| distance(hotspot) < HOVER_REACH)
                .min_by(|a, b| distance(a).total_cmp(&distance(b))),
        );
    };
    let press = move |event: PointerEvent| {
        hover(event);
        let point = hovered.get_untracked().and_then(|at| {
            chart.read_untracked().series.get(at.series)?.points.get(at.point).cloned()
        });
        on_pick.into_iter().zip(point).for_each(|(on_pick, point)| on_pick.run((point.x, point.y)));
    };
    let tooltip = move || {
        let hotspot = hovered.get()?;
        let (x, y) = hotspot.center;
        let lines = chart
            .read()
            .describe(&hotspot)
            .into_iter()
            .map(|line| view! { <span>{line}</span> })
            .collect_view();
        Some(
            view! { <div class="tooltip" class:leftward={x > width.get() / 2.0} style:left=format!("{}px", x * zoom) style:top=format!("{}px", y * zoom)>{lines}</div> },
        )
    };
    view! {
        <div class="plot">
            <canvas
                node_ref=canvas
                role="img"
                aria-label=move || chart.read().title.clone()
                style:height=move || format!("{}px", height.get() * zoom)
                on:pointermove=hover
                on:pointerdown=press
                on:pointerleave=move |_| hovered.set(None)
            ></canvas>
            {tooltip}
        </div>
    }
}

fn save_svg(chart: &Chart) {
    download(&t!("chart-file", extension = "svg"), chart::to_svg(chart, SAVED_LOOK).as_bytes())
        .ok();
}

fn save_png(chart: &Chart) {
    let Some(canvas) = new_canvas() else { return };
    paint(&canvas, chart, SAVED_LOOK);
    save_canvas(&canvas, t!("chart-file", extension = "png"));
}
