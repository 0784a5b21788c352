//! Asking how a project is to be kept, and asking for its passphrase.

use super::{Project, Projects};
use crate::route::{Page, Route};
use crate::storage::{Cipher, Keeping};
use crate::widgets::{Button, button, card, form, group, hint, link_button, password_field, radio};
use engine::{Problem, t};
use leptos::prelude::*;

const SHORTEST_PASSPHRASE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Passphrase,
    Plain,
    Not,
}

pub fn keeping_in_words(keeping: &Keeping) -> String {
    match keeping {
        Keeping::WithPassphrase(_) => t!("kept-passphrase"),
        Keeping::Plain => t!("kept-plain"),
        Keeping::Not => t!("kept-not"),
    }
}

/// `on_kept` is called once the choice has been taken.
pub fn question(projects: Projects, project: Project, on_kept: Callback<()>) -> AnyView {
    let can_encrypt = Cipher::is_available();
    let choice = RwSignal::new(if can_encrypt { Choice::Passphrase } else { Choice::Not });
    let [passphrase, again, refusal] = [(); 3].map(|()| RwSignal::new(String::new()));
    let options = [
        (Choice::Passphrase, t!("keep-passphrase"), t!("keep-passphrase-about")),
        (Choice::Plain, t!("keep-plain"), t!("keep-plain-about")),
        (Choice::Not, t!("keep-not"), t!("keep-not-about")),
    ];
    let options = options.into_iter().skip(usize::from(!can_encrypt)).map(|(own, name, about)| {
        let is_chosen = Signal::derive(move || choice.get() == own);
        let choose = move |()| {
            choice.set(own);
            refusal.set(String::new());
        };
        radio("keeping", name, about, is_chosen, Callback::new(choose))
    });
    let keep = move |keeping| {
        on_kept.try_run(());
        projects.keep(project, keeping);
    };
    let submit = move || match (choice.get_untracked(), passphrase.get_untracked()) {
        (Choice::Plain, _) => keep(Keeping::Plain),
        (Choice::Not, _) => keep(Keeping::Not),
        (_, words) if words.chars().count() < SHORTEST_PASSPHRASE => {
            refusal.set(t!("passphrase-short", least = SHORTEST_PASSPHRASE))
        }
        (_, words) if words != again.get_untracked() => refusal.set(t!("passphrases-differ")),
        (_, words) => projects.attempt(async move {
            Cipher::new(&words).await.map(Keeping::WithPassphrase).map(keep)
        }),
    };
    let fields = move || {
        (choice.get() == Choice::Passphrase).then(|| {
            vec![
                password_field(t!("passphrase"), "new-password", passphrase),
                password_field(t!("passphrase-again"), "new-password", again),
            ]
        })
    };
    let parts = vec![
        group("options", options.collect()),
        (!can_encrypt).then(|| hint(Problem::NoEncryption.to_string())).into_any(),
        group(
            "field-row wide",
            vec![fields.into_any(), button(Button::Submit, t!("keep-confirm"), || ())],
        ),
    ];
    group("asking", vec![card(t!("keep-title"), t!("keep-hint"), form(parts, refusal, submit))])
}

pub fn unlock_card(projects: Projects, project: Project) -> AnyView {
    let [passphrase, refusal] = [(); 2].map(|()| RwSignal::new(String::new()));
    let submit = move || {
        let words = passphrase.get_untracked();
        projects.attempt(async move {
            if let Err(problem) = projects.unlock(&words).await {
                refusal.try_set(problem.to_string());
            }
            Ok(())
        });
    };
    let row = vec![
        password_field(t!("passphrase"), "current-password", passphrase),
        button(Button::Submit, t!("unlock"), || ()),
        link_button(t!("other-projects"), Route { project: project.id, page: Page::Projects }),
    ];
    let title = t!("locked-title", name = untrack(|| project.name()));
    group(
        "asking",
        vec![card(
            title,
            t!("locked-hint"),
            form(vec![group("field-row wide", row)], refusal, submit),
        )],
    )
}
