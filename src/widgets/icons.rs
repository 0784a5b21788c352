//! Line icons. They always stand beside words, so screen readers skip them.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Seawall,
    Lock,
    Upload,
    Download,
    Check,
    Alert,
    Info,
    Up,
    Down,
    Level,
    Cross,
    Plus,
    Whole,
}

pub fn icon(icon: Icon) -> impl IntoView {
    let path = match icon {
        Icon::Seawall => "M13.5 20V4h3.5l4 16zM2 13q2-2.5 4 0t4 0M2 19q2-2.5 4 0t4 0",
        Icon::Lock => "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
        Icon::Upload => "M12 15V4M7 9l5-5 5 5M4 15v5h16v-5",
        Icon::Download => "M12 4v11M7 10l5 5 5-5M4 20h16",
        Icon::Check => "M5 12.5l4.5 4.5L19 7",
        Icon::Alert => "M12 3.5L22 20H2zM12 10v4.5M12 17v.5",
        Icon::Info => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v6M12 7.5V8",
        Icon::Up => "M12 19V5M6 11l6-6 6 6",
        Icon::Down => "M12 5v14M6 13l6 6 6-6",
        Icon::Level => "M5 12h14",
        Icon::Plus => "M5 12h14M12 5v14",
        Icon::Whole => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Icon::Cross => "M6 6l12 12M18 6L6 18",
    };
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}
