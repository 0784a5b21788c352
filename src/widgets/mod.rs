//! Pieces of interface that know nothing of any one job.

mod banner;
mod button;
mod card;
mod chart;
mod chip;
mod data_table;
mod fields;
mod file_drop;
mod icons;
mod judgements;
mod leaderboard;
mod measure;
mod progress;
mod settings_form;
mod steps;
mod table_source;
mod verdict;

pub use banner::{Banner, Tone, banner, notes_card, notes_list, problem_banner, undo_banner};
pub use button::{Button, button, download_button, labelled_link, link_button};
pub use card::{banded_chart, card, group, hint, waiting};
pub use chart::ChartCard;
pub use chip::{GradeChip, chip, figure_cell, measure_cell, share_bar};
pub use data_table::{DataTable, SortKey, TableColumn, pager, plain_table};
pub use fields::{
    LiveField, Select, TextField, checkbox, form, number_input, options_of, password_field, radio,
    search_field,
};
pub use file_drop::FileDrop;
pub use icons::{Icon, icon};
pub use judgements::judgements_editor;
pub use leaderboard::{figure_column, leaderboard, method_cell};
pub use measure::width_of;
pub use progress::progress_card;
pub use settings_form::settings_form;
pub use steps::{stale_banner, step_links};
pub use table_source::{preview, questions, table_position};
pub use verdict::{tab_links, verdict_card};
