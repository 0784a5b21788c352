//! The size of an element on the page.

use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

/// Follows the element's width for as long as the calling view lives.
pub fn width_of(element: NodeRef<html::Canvas>) -> ReadSignal<f64> {
    let (width, set_width) = signal(0.0);
    let watcher = StoredValue::new_local(None);
    element.on_load(move |element| {
        let measured = element.clone();
        let on_resize =
            Closure::<dyn Fn()>::new(move || set_width.set(measured.client_width().into()));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| observer.observe(&element));
        watcher.set_value(observer.map(|observer| Watcher { observer, _on_resize: on_resize }));
    });
    width
}

struct Watcher {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
