//! Small services of the browser: files in and out, the clock, and errors.

use engine::table::{File, check_size};
use engine::{Problem, Result};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use std::cell::OnceCell;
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
    check_size(file.size() as u64).map_err(|problem| problem.in_file(&file.name()))?;
    read_bytes(file).await
}

/// For a file whose size has been checked.
pub async fn read_bytes(file: &web_sys::File) -> Result<File> {
    let name = file.name();
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| Problem::FileUnreadable.in_file(&name))?;
    Ok(File::new(name, Uint8Array::new(&buffer).to_vec()))
}

pub fn has_extension(file: &web_sys::File, extensions: &[&str]) -> bool {
    file.name()
        .to_lowercase()
        .rsplit_once('.')
        .is_some_and(|(_, extension)| extensions.contains(&extension))
}

/// `None` if there are none.
pub fn files_in(list: Option<web_sys::FileList>) -> Option<Vec<web_sys::File>> {
    let list = list.filter(|list| list.length() > 0)?;
    (0..list.length()).map(|number| list.get(number)).collect()
}

/// Takes the files of a drop, which the browser would otherwise open in Seawall's place.
pub fn dropped_files(event: &web_sys::DragEvent) -> Option<Vec<web_sys::File>> {
    files_in(event.data_transfer()?.files()).inspect(|_| event.prevent_default())
}

/// Takes the cells of a paste as a file, unless they are meant for a field or already taken.
pub fn pasted_cells(event: &web_sys::ClipboardEvent) -> Option<web_sys::File> {
    const FIELDS: &str = "textarea, input:not([type=file], [type=checkbox], [type=radio])";
    let is_typing = document().active_element().is_some_and(|at| at.matches(FIELDS) == Ok(true));
    let text = event.clipboard_data()?.get_data("text/plain").ok()?;
    if is_typing || event.default_prevented() || !text.trim().contains(['\t', '\n']) {
        return None;
    }
    event.prevent_default();
    web_sys::File::new_with_str_sequence(&Array::of1(&text.into()), &engine::t!("pasted-file")).ok()
}

/// Runs `action` apart from any view, so that moving to another page does not stop it.
pub fn attempt(
    problem: RwSignal<Option<Problem>>,
    action: impl Future<Output = Result<()>> + 'static,
) {
    problem.set(None);
    wasm_bindgen_futures::spawn_local(async move {
        if let Err(failure) = action.await {
            problem.set(Some(failure));
        }
    });
}

pub fn download(name: &str, bytes: &[u8]) -> Result<()> {
    download_blob(
        name,
        &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))
            .map_err(js_problem)?,
    )
}

thread_local! {
    /// The document as it was before Seawall drew anything.
    pub static PRISTINE: OnceCell<web_sys::Element> = const { OnceCell::new() };
}

pub fn save_own_copy() -> Result<()> {
    let html = PRISTINE.with(|root| root.get().map(web_sys::Element::outer_html));
    download("seawall.html", format!("<!doctype html>\n{}", html.unwrap_or_default()).as_bytes())
}

/// A small choice that the browser remembers, if it can.
#[derive(Clone, Copy)]
pub enum Setting {
    Theme,
    Language,
    /// Each tab has its own.
    Project,
}

impl Setting {
    fn place(self) -> Option<(web_sys::Storage, &'static str)> {
        let (storage, key) = match self {
            Self::Theme => (window().local_storage(), "seawall-theme"),
            Self::Language => (window().local_storage(), "seawall-language"),
            Self::Project => (window().session_storage(), "seawall-project"),
        };
        Some((storage.ok()??, key))
    }

    pub fn get(self) -> Option<String> {
        self.place().and_then(|(storage, key)| storage.get_item(key).ok()?)
    }

    pub fn set(self, value: &str) {
        self.place().map(|(storage, key)| storage.set_item(key, value));
    }

    /// Other local files may share the storage, so only these keys go.
    pub fn forget_all() {
        for setting in [Self::Theme, Self::Language, Self::Project] {
            setting.place().map(|(storage, key)| storage.remove_item(key));
        }
    }
}

pub fn new_canvas() -> Option<web_sys::HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}

pub fn save_canvas(canvas: &web_sys::HtmlCanvasElement, name: String) {
    let save = wasm_bindgen::closure::Closure::once_into_js(move |blob: Blob| {
        drop(download_blob(&name, &blob))
    });
    canvas.to_blob(save.unchecked_ref()).ok();
}

fn download_blob(name: &str, blob: &Blob) -> Result<()> {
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

/// The local date, as `2024-12-31`.
pub fn date_of(moment: f64) -> String {
    let then = js_sys::Date::new(&moment.into());
    format!("{}-{:02}-{:02}", then.get_full_year(), then.get_month() + 1, then.get_date())
}

/// The local date, as the page's language writes it.
pub fn written_date(moment: f64) -> String {
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"dateStyle".into(), &"medium".into()).ok();
    js_sys::Date::new(&moment.into())
        .to_locale_date_string(&engine::t!("date-locale"), &options)
        .into()
}

/// The local time, with the date unless it is today's.
pub fn clock_time(moment: f64) -> String {
    let then = js_sys::Date::new(&moment.into());
    let time = format!("{:02}:{:02}", then.get_hours(), then.get_minutes());
    if date_of(moment) == date_of(now()) {
        time
    } else {
        format!("{} {time}", written_date(moment))
    }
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
