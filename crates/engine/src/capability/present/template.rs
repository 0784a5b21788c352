//! An empty workbook in the shape that Seawall expects.

use crate::capability::DEFAULT_GRADES;
use crate::example::indicator_system;
use crate::job::{Context, Job};
use crate::table::{Format, OutputSheet, write};
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Serialize, Deserialize)]
pub struct MakeTemplate;

impl Job for MakeTemplate {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        let mut header = vec![t!("column-unit"), t!("column-year"), t!("column-grade")];
        header.extend(indicator_system().iter().map(|indicator| indicator.name()));
        let help = t!("template-help", grades = DEFAULT_GRADES.join(&t!("list-separator")));
        let sheets = [
            OutputSheet { name: t!("sheet-districts"), header, rows: Vec::new() },
            OutputSheet::of_lines(t!("sheet-help"), help.lines().map(String::from)),
        ];
        write(&sheets, Format::Excel).map(ByteBuf::from)
    }
}
