//! Pieces of interface that know nothing of any one job.

mod banner;
mod chart;
mod data_table;
mod fields;
mod grade_chip;
mod icons;
mod progress;
mod settings_form;
mod table_source;

pub use banner::{Banner, Tone, notes_list, problem_banner};
pub use chart::ChartCard;
pub use data_table::{DataTable, SortKey, TableColumn, plain_table};
pub use fields::{FileDrop, Select, TextField};
pub use grade_chip::GradeChip;
pub use icons::{Icon, icon};
pub use progress::progress_card;
pub use settings_form::settings_form;
pub use table_source::{preview, questions, table_position};
