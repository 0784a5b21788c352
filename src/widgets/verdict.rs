//! The answer at the top of a result, and the tabs beneath it.

use super::{Icon, icon};
use engine::{Verdict, t};
use leptos::prelude::*;

pub fn verdict_card(Verdict { cautions, headline, basis, evidence }: Verdict) -> AnyView {
    let caution = |caution: &String| view! { <p class="caution">{icon(Icon::Alert)}<span>{caution.clone()}</span></p> };
    let test = |(title, text): (String, String)| view! { <div><h3>{title}</h3><p>{text}</p></div> };
    view! {
        <section class="card verdict" class:doubtful=!cautions.is_empty() aria-label=t!("verdict")>
            {cautions.iter().map(caution).collect_view()}
            <h2>{headline}</h2>
            <p class="hint">{basis}</p>
            <div class="evidence">{evidence.into_iter().map(test).collect_view()}</div>
        </section>
    }
    .into_any()
}

/// Each tab has its name and its address.
pub fn tab_links(label: String, tabs: Vec<(String, String)>, current: Memo<usize>) -> AnyView {
    let link = |(number, (name, href)): (usize, (String, String))| {
        view! { <a href=href aria-current=move || (current.get() == number).then_some("page")>{name}</a> }
    };
    view! { <nav class="tabs" aria-label=label>{tabs.into_iter().enumerate().map(link).collect_view()}</nav> }.into_any()
}
