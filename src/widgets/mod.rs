//! Pieces of interface that know nothing of any one job.

mod banner;
mod chart;
mod chip;
mod data_table;
mod fields;
mod icons;
mod progress;
mod settings_form;
mod table_source;

pub use banner::{Banner, Tone, notes_card, notes_list, problem_banner};
pub use chart::ChartCard;
pub use chip::{GradeChip, chip, figure_cell, measure_cell, share_bar};
pub use data_table::{DataTable, SortKey, TableColumn, plain_table};
pub use fields::{FileDrop, Select, TextField, search_field};
pub use icons::{Icon, icon};
pub use progress::progress_card;
pub use settings_form::settings_form;
pub use table_source::{preview, questions, table_position};
