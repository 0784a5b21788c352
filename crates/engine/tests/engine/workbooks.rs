//! Excel files as offices keep them.

use crate::support::{assert_mentions, read, try_read};
use proptest::prelude::*;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use serde_json::json;

fn workbook(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

/// A header and three rows, from row `top`.
fn towns(top: u32) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name("Towns").unwrap().write_row(top, 0, ["town", "year", "share"]).unwrap();
    sheet
        .write_column(top + 1, 0, ["Ash", "Ash", "Elm"])
        .unwrap()
        .write_column(top + 1, 1, [2023, 2024, 2023])
        .unwrap();
    sheet
        .write_column_with_format(
            top + 1,
            2,
            [0.35, 1.234, 0.5],
            &Format::new().set_num_format("0%"),
        )
        .unwrap();
    sheet
}

fn rows() -> serde_json::Value {
    json!([["Ash", 2023.0, 0.35], ["Ash", 2024.0, 1.234], ["Elm", 2023.0, 0.5]])
}

#[test]
fn merged_cells_fill_their_range_and_a_merged_title_is_left_out() {
    let mut sheet = towns(1);
    sheet.merge_range(0, 0, 0, 2, "Readiness report", &Format::new()).unwrap();
    sheet.merge_range(2, 0, 3, 0, "Ash", &Format::new()).unwrap();
    let table = read(workbook([sheet]));
    assert_eq!((&table["rows"], &table["columns"][0]["name"]), (&rows(), &json!("town")));
}

#[test]
fn the_data_sheet_is_found_behind_a_cover_and_any_sheet_can_be_named() {
    let mut cover = Worksheet::new();
    cover
        .set_name("About")
        .unwrap()
        .write_column(0, 0, ["About this file", "It lists towns", "Ask the office"])
        .unwrap();
    let bytes = workbook([cover, towns(0)]);
    assert_eq!(read(&bytes)["rows"], rows());
    assert_mentions(&read(&bytes)["notes"], &["“Towns” was read", "“About”"]);
    assert_eq!(
        try_read(&bytes, json!({ "sheet": "About" })).unwrap()["rows"][0][0],
        "It lists towns"
    );
    assert_mentions(
        try_read(&bytes, json!({ "sheet": "Data" })).unwrap_err(),
        &["“Data”", "“About” and “Towns”"],
    );
}

#[test]
fn a_stray_cell_far_away_changes_nothing() {
    let mut sheet = towns(0);
    sheet.write(1_048_575, 16_383, "x").unwrap();
    assert_eq!(read(workbook([sheet]))["rows"], rows());
}

#[test]
fn dates_truths_and_errors() {
    let mut sheet = towns(0);
    sheet
        .write_row(0, 3, ["seen", "has plan", "rate"])
        .unwrap()
        .write_column(1, 4, [true, false, true])
        .unwrap();
    sheet
        .write_with_format(
            1,
            3,
            ExcelDateTime::from_ymd(2024, 3, 4).unwrap(),
            &Format::new().set_num_format("mm/dd/yy"),
        )
        .unwrap();
    sheet
        .write(2, 5, 2.5)
        .unwrap()
        .write_formula(1, 5, "=1/0")
        .unwrap()
        .set_formula_result(1, 5, "#DIV/0!");
    let table = read(workbook([sheet]));
    assert_eq!(table["rows"][0], json!(["Ash", 2023.0, 0.35, "2024-03-04", "TRUE", null]));
}

#[test]
fn a_formula_with_no_result_is_reported_and_1904_dates_are_right() {
    let table = read(include_bytes!("../fixtures/uncalculated-1904.xlsx"));
    assert_eq!(table["rows"], json!([["Ash", "2024-03-04", 2.0], ["Elm", "1999-12-31", null]]));
    assert_mentions(&table["notes"], &["C3", "no stored result"]);
}

#[test]
fn a_cut_off_workbook_is_refused() {
    let bytes = workbook([towns(0)]);
    for length in (10..bytes.len() - 30).step_by(397) {
        assert_mentions(try_read(&bytes[..length], json!({})).unwrap_err(), &["Save it again"]);
    }
}

fn open_document(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="A &amp; B">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    let members: [(&str, &[u8]); 3] = [
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ];
    engine::archive::pack(members).unwrap()
}

#[test]
fn open_document_has_merged_cells_and_bare_formulas_too() {
    let text = |text: &str, more: &str| {
        format!(
            r#"<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let rows = [
        text("town", "") + &text("boats", ""),
        text("Ash", r#"table:number-rows-spanned="2""#) + &text("1", ""),
        "<table:covered-table-cell/>".to_owned() + &text("2", ""),
        text("Elm", "") + r#"<table:table-cell table:formula="of:=1+2"/>"#,
    ];
    let table = read(open_document(
        &rows.map(|row| format!("<table:table-row>{row}</table:table-row>")).concat(),
    ));
    assert_eq!(table["rows"], json!([["Ash", 1.0], ["Ash", 2.0], ["Elm", null]]));
    assert_mentions(&table["notes"], &["B4", "no stored result"]);
}

proptest! {
    #![proptest_config(crate::support::seeded_cases(150))]

    #[test]
    fn a_written_table_reads_back(rows in prop::collection::vec(("[A-Z年é][a-z,;\"<& ]{2,6}x", -1e6..1e6_f64), 2..9), is_csv: bool) {
        use engine::table::{Format, OutputCell, OutputSheet, write};
        let cells = rows.iter().map(|(name, value)| vec![name.into(), OutputCell::Number(*value)]);
        let sheet = OutputSheet { name: "Data".into(), header: vec!["town".into(), "value".into()], rows: cells.collect() };
        let bytes = write(&[sheet], if is_csv { Format::Csv } else { Format::Excel }).unwrap();
        prop_assert_eq!(&read(bytes)["rows"], &json!(rows));
    }

    #[test]
    fn a_damaged_sheet_never_panics(changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"09AZ<>\"/ -:"[..])), 1..4)) {
        let bytes = workbook([towns(0)]);
        let mut archive = engine::archive::Archive::open(&bytes, 10).unwrap();
        let members: Vec<_> = archive.names().into_iter().map(|name| {
            let mut member = archive.read(&name).unwrap().unwrap();
            for (at, byte) in changes.iter().filter(|_| name.ends_with("sheet1.xml")) {
                *at.get_mut(&mut member[300..]) = *byte;
            }
            (name, member)
        }).collect();
        let damaged = engine::archive::pack(members.iter().map(|(name, bytes)| (&name[..], &bytes[..]))).unwrap();
        if let Ok(table) = try_read(damaged, json!({})) {
            prop_assert!(table["rows"].as_array().is_some_and(|rows| !rows.is_empty()));
        }
    }
}
