//! The engine's behaviour, through the same jobs that the page runs.
#![cfg(test)]

mod capability_input;
mod capability_method;
mod changes;
mod exports;
mod hazards;
mod index;
mod insight;
mod layers;
mod lessons;
mod maps;
mod messages;
mod ontology;
mod overview;
mod plan_files;
mod plan_method;
mod project_file;
mod storage;
mod support;
mod text_files;
mod workbooks;
mod years;
