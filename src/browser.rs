//! Small services of the browser: files in and out, the clock, and errors.

use engine::table::{File, check_size};
use engine::{Problem, Result};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};

pub fn js_problem(error: JsValue) -> Problem {
    Problem::internal(
        error
            .dyn_ref::<js_sys::Error>()
            .map_or_else(|| format!("{error:?}"), |error| error.message().into()),
    )
}

pub async fn read_file(file: &web_sys::File) -> Result<File> {
    let name = file.name();
    check_size(file.size() as u64).map_err(|problem| problem.in_file(&name))?;
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| Problem::FileUnreadable.in_file(&name))?;
    Ok(File { name, bytes: Uint8Array::new(&buffer).to_vec() })
}

/// Takes the file of a drop, which the browser would otherwise open in Seawall's place.
pub fn dropped_file(event: &web_sys::DragEvent) -> Option<web_sys::File> {
    event.data_transfer()?.files()?.get(0).inspect(|_| event.prevent_default())
}

pub fn download(name: &str, bytes: &[u8]) -> Result<()> {
    download_blob(
        name,
        &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))
            .map_err(js_problem)?,
    )
}

pub fn download_blob(name: &str, blob: &Blob) -> Result<()> {
    let url = Url::create_object_url_with_blob(blob).map_err(js_problem)?;
    let link: HtmlAnchorElement =
        document().create_element("a").map_err(js_problem)?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The browser may still be asking where to save it.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(600));
    Ok(())
}

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
}

/// The local time, with the date unless it is today's.
pub fn clock_time(moment: f64) -> String {
    let (then, today) = (js_sys::Date::new(&moment.into()), js_sys::Date::new_0());
    let time = format!("{:02}:{:02}", then.get_hours(), then.get_minutes());
    if then.to_date_string() == today.to_date_string() {
        return time;
    }
    format!("{}-{:02}-{:02} {time}", then.get_full_year(), then.get_month() + 1, then.get_date())
}

/// Follows a CSS media query.
pub fn media_query(query: &str) -> ReadSignal<bool> {
    let list = window().match_media(query).ok().flatten();
    let (matches, set_matches) =
        signal(list.as_ref().is_some_and(web_sys::MediaQueryList::matches));
    if let Some(list) = list {
        let watched = list.clone();
        let on_change = wasm_bindgen::closure::Closure::<dyn Fn()>::new(move || {
            set_matches.set(watched.matches())
        });
        list.set_onchange(Some(on_change.into_js_value().unchecked_ref()));
    }
    matches
}
