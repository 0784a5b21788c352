//! The analyst's tab: settings, pairwise judgements, thesauri, and the ontology as a file.

use super::{Desk, term_options, thesaurus};
use crate::browser::{attempt, read_file};
use crate::projects::ProjectId;
use crate::widgets::{
    Button, DataTable, FileDrop, Select, TableColumn, button, download_button, judgements_editor,
    search_field, settings_form,
};
use crate::workers::run_quick;
use engine::plans::PlanSettings;
use engine::plans::files::{Export, ImportOntology};
use engine::plans::ontology::{Feature, HAZARD, Scope};
use engine::t;
use engine::table::fold;
use leptos::prelude::*;

pub fn tab(desk: Desk) -> AnyView {
    let set_settings = move |settings| desk.change(None, |knowledge| knowledge.settings = settings);
    view! {
        <section class="card">
            <div class="card-head">
                <h2>{t!("method-title")}</h2>
                {button(Button::Link, t!("reset-settings"), move || set_settings(PlanSettings::default()))}
            </div>
            {settings_form(Signal::derive(move || desk.knowledge.read().settings), set_settings)}
        </section>
        {judgements_card(desk)}
        {thesaurus::card(desk)}
        {ontology_card(desk)}
    }
    .into_any()
}

fn judgements_card(desk: Desk) -> AnyView {
    let present = desk.event.read_untracked().facts.get(HAZARD).map(|fact| fact.written());
    let key = RwSignal::new(present.unwrap_or_else(|| "typhoon".to_owned()));
    let scope =
        Memo::new(move |_| desk.ontology.read().find_scope(&key.get()).unwrap_or(Scope::Region));
    let options = Memo::new(move |_| {
        let region = (Feature::Region.key().to_owned(), t!("scope-region"));
        term_options(desk.ontology.get().hazards()).chain([region]).collect::<Vec<_>>()
    });
    let items = Memo::new(move |_| {
        (
            scope.get(),
            desk.ontology
                .read()
                .judged(scope.get())
                .into_iter()
                .map(|(_, label)| label)
                .collect::<Vec<_>>(),
        )
    });
    let editor = move || {
        let (scope, items) = items.get();
        let count = items.len();
        // The old editor may be asked once more before the new one takes its place.
        let judgements = Memo::new(move |old: Option<&engine::ahp::Judgements>| {
            let ontology = desk.ontology.get();
            let is_alive = !matches!(scope, Scope::Hazard(hazard) if usize::from(hazard) >= ontology.hazards().terms.len());
            is_alive
                .then(|| ontology.judgements(scope))
                .filter(|new| new.items() == count)
                .or(old.cloned())
                .unwrap_or_default()
        });
        let change = move |changed| {
            desk.problem.set(
                desk.set_sheets(
                    None,
                    desk.ontology.get_untracked().with_judgements(scope, &changed),
                )
                .err(),
            )
        };
        untrack(|| judgements_editor(items, judgements.into(), Callback::new(change)))
    };
    let value = Signal::derive(move || desk.ontology.read().scope_key(scope.get()).to_owned());
    view! {
        <section class="card">
            <h2>{t!("judgements-title")}</h2>
            <p class="hint">{t!("judgements-hint")}</p>
            <div class="field-row wide"><Select label=t!("judgements-scope") options value on_change=move |chosen| key.set(chosen) /></div>
            {editor}
        </section>
    }
    .into_any()
}

fn ontology_card(desk: Desk) -> AnyView {
    let is_reading = RwSignal::new(false);
    let import = move |files: Vec<web_sys::File>| {
        is_reading.set(true);
        attempt(desk.problem, async move {
            let outcome =
                async { run_quick(ImportOntology(read_file(&files[0]).await?)).await }.await;
            is_reading.try_set(false);
            let what = t!("imported", file = files[0].name());
            outcome.map(|ontology| {
                desk.change(Some(what), |knowledge| knowledge.own_ontology = Some(ontology))
            })
        });
    };
    let reset =
        move || desk.change(Some(t!("ontology-reset")), |knowledge| knowledge.own_ontology = None);
    let about = move || {
        let ontology = desk.ontology.get();
        let counts = t!(
            "ontology-counts",
            hazards = ontology.hazards().terms.len(),
            properties = ontology.properties.len()
        );
        [
            if desk.knowledge.read().own_ontology.is_some() {
                t!("ontology-own")
            } else {
                t!("ontology-bundled")
            },
            counts,
        ]
        .join(" ")
    };
    let query = RwSignal::new(String::new());
    view! {
        <div class="pair">
            <section class="card">
                <h2>{t!("ontology-title")}</h2>
                <p>{about}</p>
                <div class="actions">
                    {download_button(t!("export-ontology"), move || desk.export(t!("ontology-file"), Export::Ontology))}
                    {move || desk.knowledge.read().own_ontology.is_some().then(|| button(Button::Plain, t!("reset-ontology"), reset))}
                </div>
            </section>
            {(desk.id == ProjectId::Own).then(|| view! { <FileDrop title=t!("ontology-drop-title") hint=t!("ontology-drop-hint") is_slim=true takes_cells=false is_busy=is_reading on_files=import /> })}
        </div>
        <section class="card">
            <h2>{t!("properties-title")}</h2>
            <p class="hint">{t!("properties-hint")}</p>
            <div class="field-row">{search_field(t!("search-properties"), query)}</div>
            {move || properties_table(desk, query)}
        </section>
    }
    .into_any()
}

fn properties_table(desk: Desk, query: RwSignal<String>) -> AnyView {
    let ontology = desk.ontology.get();
    let cells = ontology.properties.iter().zip(ontology.sheets.rows("properties")).map(
        |(property, row)| {
            [
                property.title(),
                property.feature.label(),
                t!(&format!("property-{}", row.get("kind"))),
                property.id.clone(),
            ]
        },
    );
    let cells = StoredValue::new(cells.collect::<Vec<_>>());
    let kept = Memo::new(move |_| {
        cells
            .read_value()
            .iter()
            .map(|cells| fold(&cells.join(" ")).contains(&fold(&query.get())))
            .collect::<Vec<_>>()
    });
    let titles = [t!("column-fact"), t!("column-feature"), t!("column-kind"), t!("column-id")];
    let columns = titles
        .into_iter()
        .enumerate()
        .map(|(at, title)| TableColumn::new(title, move |row| cells.read_value()[row][at].clone()));
    view! { <DataTable label=t!("properties-title") columns=columns.collect() rows=ontology.properties.len() kept page_rows=8 /> }.into_any()
}
