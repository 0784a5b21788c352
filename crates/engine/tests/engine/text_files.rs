//! CSV as people really save it.

use crate::support::{assert_mentions, file, read, try_read};
use engine::table::{ReadOptions, Table};
use proptest::prelude::*;
use serde_json::{Value, json};

const CLEAN: &str = "town,year,budget,share\nSão João,2023,1200.5,0.35\nMünchberg,2023,800,0.5\nÉvreux-le-Château,2024,-5,\n";

#[track_caller]
fn assert_reads_as_clean(content: impl AsRef<[u8]>) {
    let (table, clean) = (read(content), read(CLEAN));
    assert_eq!((&table["columns"], &table["rows"]), (&clean["columns"], &clean["rows"]));
}

/// The kind and the values of a column of `cells`.
fn column(cells: &[&str]) -> (Value, Value) {
    let lines: String =
        cells.iter().enumerate().map(|(row, cell)| format!("row {row},\"{cell}\"\n")).collect();
    let table = read(format!("name,value\n{lines}"));
    (
        table["columns"][1]["kind"].clone(),
        table["rows"].as_array().unwrap().iter().map(|row| row[1].clone()).collect(),
    )
}

fn refusal(content: impl AsRef<[u8]>) -> String {
    try_read(content, json!({})).unwrap_err().to_string()
}

#[test]
fn a_clean_file_has_no_notes() {
    let table = read(CLEAN);
    assert_eq!(table["rows"][0], json!(["São João", 2023.0, 1200.5, 0.35]));
    assert_eq!((&table["rows"][2][3], &table["notes"]), (&Value::Null, &json!([])));
}

#[test]
fn delimiters_and_line_endings() {
    let european = CLEAN.replace(',', ";").replace('.', ",");
    assert_reads_as_clean(&european);
    assert_reads_as_clean(format!("sep=;\r\n{european}"));
    assert_reads_as_clean(CLEAN.replace(',', "\t"));
    assert_reads_as_clean(CLEAN.replace(',', " | "));
    assert_reads_as_clean(format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")));
    assert_reads_as_clean(CLEAN.replace('\n', "\r"));
    assert_reads_as_clean(CLEAN.replace('\n', ",,\n"));
}

#[test]
fn encodings() {
    assert_reads_as_clean(encoding_rs::WINDOWS_1252.encode(CLEAN).0);
    assert_reads_as_clean(
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    let chinese = "地区,年份,避难所数量\n北京市朝阳区,2023,12\n上海市浦东新区,2023,30\n";
    assert_eq!(read(encoding_rs::GBK.encode(chinese).0)["rows"], read(chinese)["rows"]);
}

#[test]
fn titles_totals_and_footnotes_are_left_out_with_a_note() {
    let dressed = format!(
        "Annual report\nSource:,County office\n\n{}Total,,1995.5,\n\n* Provisional figures\n",
        CLEAN.replace("800,0.5\n", "800,0.5\n,,,\n")
    );
    assert_reads_as_clean(&dressed);
    assert_mentions(
        &read(&dressed)["notes"],
        &["2 rows above the header in row 4", "2 rows (9 and 11)", "1 blank row"],
    );
    assert_eq!(try_read(&dressed, json!({ "last_row": 9 })).unwrap()["rows"][3][0], "Total");
}

#[test]
fn headers_of_two_rows() {
    assert_reads_as_clean(format!("Place,,Money,\n{CLEAN}"));
    assert_reads_as_clean(CLEAN.replace("share\n", "share\n,-,[EUR],-\n"));
    assert_reads_as_clean(CLEAN.replace("share\n", "share\n,,euros,of total\n"));
    assert_reads_as_clean(
        CLEAN.replace("town,year,budget,share", "town,year,Money,\n,,budget,share"),
    );
    let table = read("town,Boats,,Trucks,\n,new,old,new,old\nAsh,1,2,3,4\nElm,5,6,7,8\n");
    assert_mentions(&table["columns"], &["Boats new", "Boats old", "Trucks new", "Trucks old"]);
}

#[test]
fn a_typo_in_the_first_row_does_not_make_it_a_header() {
    assert_eq!(column(&["1O", "20", "30"]).1, json!([null, 20.0, 30.0]));
}

#[test]
fn numbers_as_people_write_them() {
    let cells =
        ["35%", "1 234", "−5", "$1,200.50", "１２", "(7)", "1e3", "12,34,567.5", "1\u{a0}000"];
    assert_eq!(
        column(&cells),
        (
            json!("number"),
            json!([0.35, 1234.0, -5.0, 1200.5, 12.0, -7.0, 1000.0, 1234567.5, 1000.0])
        )
    );
    assert_eq!(column(&["1.234", "2,5", "1.000.000"]).1, json!([1234.0, 2.5, 1e6]));
    assert_eq!(column(&["$1,200", "$3,400"]).1, json!([1200.0, 3400.0]));
    assert_eq!(column(&["12 mm", "3.5 mm", "NA"]).1, json!([12.0, 3.5, null]));
}

#[test]
fn markers_are_gaps_among_numbers_and_values_among_codes() {
    assert_eq!(
        column(&["1", "NA", "N/A", "NaN", "-", "..", "#DIV/0!", "  "]).1,
        json!([1.0, null, null, null, null, null, null, null])
    );
    assert_eq!(column(&["ZA", "NA", "BW"]).1, json!(["ZA", "NA", "BW"]));
}

#[test]
fn one_typo_is_pointed_out() {
    let table = read("town,boats\nAsh,1\nElm,2\nOak,3o\nYew,4\n");
    assert_eq!(
        (&table["columns"][1]["kind"], &table["rows"][2][1]),
        (&json!("number"), &Value::Null)
    );
    assert_mentions(&table["notes"], &["boats", "“3o” in row 4"]);
}

#[test]
fn codes_stay_text() {
    assert_eq!(column(&["007", "120"]), (json!("text"), json!(["007", "120"])));
    assert_eq!(column(&["110101199003071234", "110101199003071235"]).1[1], "110101199003071235");
}

#[test]
fn dates() {
    let cells =
        ["2024-03-04", "2024/3/4", "2024年3月4日", "04.03.2024", "4 Mar 2024", "March 4, 2024"];
    assert_eq!(column(&cells), (json!("date"), json!(vec!["2024-03-04"; 6])));
    assert_eq!(
        column(&["03/04/2024", "25/04/2024 14:30"]).1,
        json!(["2024-04-03", "2024-04-25T14:30:00"])
    );
    assert_eq!(column(&["03/04/2024", "04/25/2024"]).1[0], "2024-03-04");
}

#[test]
fn what_can_be_read_in_two_ways_is_asked() {
    let numbers = "town,people\nAsh,\"1,234\"\nElm,980\n";
    assert_mentions(refusal(numbers), &["test.csv", "“people”", "1,234", "row 2"]);
    assert_eq!(
        try_read(numbers, json!({ "answers": { "people": "decimal-point" } })).unwrap()["rows"][0]
            [1],
        1234.0
    );
    let dates = "town,seen\nAsh,03/04/2024\nElm,05/06/2024\n";
    assert_mentions(refusal(dates), &["“seen”", "03/04/2024"]);
    assert_eq!(
        try_read(dates, json!({ "answers": { "seen": "month-first" } })).unwrap()["rows"][0][1],
        "2024-03-04"
    );
    assert_mentions(refusal("town;people;rate\nAsh;1.234;0,5\nElm;980;1,5\n"), &["“people”"]);
}

#[test]
fn decimal_commas_elsewhere_settle_a_column_of_three_decimals() {
    assert_eq!(read("town;doctors;rate\nAsh;2,365;0,5\nElm;1,120;1,5\n")["rows"][0][1], 2.365);
}

#[test]
fn broken_files_are_refused_with_their_cause() {
    assert_mentions(refusal(""), &["empty"]);
    assert_mentions(refusal("town,boats\n"), &["no rows"]);
    assert_mentions(refusal("Ash,1.5,3\nElm,2.5,4\n"), &["Row 1", "column names"]);
    assert_mentions(refusal("town,boats,boats\nAsh,1,2\n"), &["“B” and “C”", "“boats”"]);
    assert_mentions(
        refusal("town,boats\r\nAsh,1\r\n\r\nElm, North,2\r\nOak,3\r\n"),
        &["Row 4 has 3 cells"],
    );
    assert_mentions(refusal("town,boats\nAsh,1\n\"Elm,2\nOak,3\n"), &["row 3", "never closed"]);
    assert_mentions(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01"), &["not a table"]);
    assert_mentions(refusal("%PDF-1.7\n1 0 obj"), &["not a table"]);
    assert_mentions(refusal(",x".repeat(20_000)), &["16,384 columns"]);
}

proptest! {
    #![proptest_config(crate::support::seeded_cases(300))]

    #[test]
    fn any_text_is_refused_or_gives_whole_rows(text in "([0-9]{1,4}|[a-c年é]|Total|NA|[-,;.%\"/: \t]|\r?\n){0,60}") {
        if let Ok(table) = try_read(&text, json!({})) {
            let width = table["columns"].as_array().unwrap().len();
            prop_assert!(table["rows"].as_array().unwrap().iter().all(|row| row.as_array().unwrap().len() == width));
        }
    }

    #[test]
    fn numbers_survive_as_written(numbers in prop::collection::vec(-1e9..1e9_f64, 1..20)) {
        let lines: String = numbers.iter().map(|number| format!("town,{number}\n")).collect();
        let table = Table::read(&file(format!("name,value\n{lines}")), &ReadOptions::default()).unwrap();
        prop_assert_eq!(table.columns[1].numbers(), Some(numbers.as_slice()));
    }
}

#[test]
fn a_full_stop_after_a_word_makes_no_new_label() {
    use engine::table::label_key;
    assert_eq!(["Shale.", "Yes.", "是。", "."].map(label_key), ["shale", "1", "1", "."]);
}
