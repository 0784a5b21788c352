//! Corrections and added rows.

use crate::support::{assert_mentions, file, seeded_cases};
use engine::job::run_here;
use engine::table::{Change, ExportTable, ReadOptions, ReadRows, Table, Value};
use proptest::prelude::*;

const TOWNS: &str = "Report\n\ntown,year,rain,seen\nAsh,2023,12 mm,2023-05-01\nElm,2023,l4 mm,2023-06-01\nOak,2023,9 mm,2023-07-01\n";

fn with(changes: Vec<Change>) -> ReadOptions {
    ReadOptions { changes, ..ReadOptions::default() }
}

fn correction(table: &Table, row: usize, column: usize, text: &str) -> Change {
    let column = &table.columns[column];
    let (was, text) = (column.written(row).to_owned(), text.to_owned());
    Change::Cell { row: table.row_id(row), column: column.name.clone(), was, text }
}

fn added(content: &str) -> Change {
    Change::Rows { file: file(content).into(), period: Some(("year".into(), "2024".into())) }
}

fn notes(table: &Table) -> String {
    table.notes.iter().map(ToString::to_string).collect()
}

fn fixed() -> Change {
    correction(&Table::read(&file(TOWNS), &with(vec![])).unwrap(), 1, 2, " 14 ")
}

#[test]
fn a_correction_takes_the_unit_and_outlives_a_move_of_the_last_row() {
    let options = ReadOptions { last_row: Some(5), ..with(vec![fixed()]) };
    let table = Table::read(&file(TOWNS), &options).unwrap();
    assert_eq!(table.columns[2].numbers(), Some(&[12.0, 14.0][..]));
    assert_mentions(notes(&table), &["1 correction", "row 5"]);
}

#[test]
fn a_correction_never_lands_on_another_value() {
    let table = Table::read(&file(TOWNS.replace("l4", "30")), &with(vec![fixed()])).unwrap();
    assert_eq!(table.columns[2].numbers(), Some(&[12.0, 30.0, 9.0][..]));
    assert_mentions(notes(&table), &["rows 5 are not in use"]);
}

#[test]
fn an_added_year_keeps_its_own_decimal_mark_and_dates() {
    let year = added("Seen;Rain;Town;note\n31.01.2024;1,234;Ash;x\n02.03.2024;2,5;Elm;y\n");
    let table = Table::read(&file(TOWNS), &with(vec![fixed(), year])).unwrap();
    assert_eq!(table.columns[1].numbers().unwrap()[2..], [2023.0, 2024.0, 2024.0]);
    assert_eq!(table.columns[2].numbers().unwrap()[2..], [9.0, 1.234, 2.5]);
    assert_eq!(table.columns[3].value(4), Value::Text("2024-03-02".into()));
    assert_mentions(notes(&table), &["2 rows from test.csv", "from row 7", "left out: “note”"]);
}

#[test]
fn a_correction_stays_with_its_added_row_when_the_rows_above_change() {
    let mut options = with(vec![added("town,rain\nAsh,\nElm,\n")]);
    let table = Table::read(&file(TOWNS), &options).unwrap();
    options.changes.push(correction(&table, 3, 2, "5 mm"));
    let table = Table::read(&file(TOWNS), &ReadOptions { last_row: Some(5), ..options }).unwrap();
    assert_eq!([2, 3].map(|row| table.columns[2].written(row)), ["5 mm", ""]);
}

#[test]
fn another_table_is_not_added() {
    let refusal = Table::read(&file(TOWNS), &with(vec![added("item,price\nbread,2\n")])).err();
    assert_mentions(refusal.unwrap(), &["“item” and “price”"]);
}

#[test]
fn rows_are_found_by_number_or_text() {
    for search in ["5", "ELM"] {
        let job =
            ReadRows { file: file(TOWNS), options: with(vec![]), search: search.into(), page: 0 };
        let found = run_here(job).unwrap();
        assert_eq!((found.count, found.rows[0].0.line), (1, 5));
    }
}

#[test]
fn the_changed_table_is_saved_with_real_numbers_and_dates() {
    use calamine::{Data, Reader};
    let bytes = run_here(ExportTable(file(TOWNS), with(vec![fixed()]))).unwrap().into_vec();
    let mut workbook = calamine::Xlsx::new(std::io::Cursor::new(bytes)).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    assert_eq!(sheet[(2, 2)], Data::Float(14.0));
    assert!(matches!(sheet[(2, 3)], Data::DateTime(day) if day.as_f64() == 45078.0));
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn corrections_change_their_cells_and_no_other(edits in prop::collection::vec((0..4_usize, 0..3_usize, "[a-z年é]{0,5}"), 0..8)) {
        let source = file("town,Boats 2023,Boats 2024\nAsh,1,2\nElm,3,\n");
        let mut options = ReadOptions { as_panel: true, ..with(vec![]) };
        let cells = |table: &Table| -> Vec<Vec<String>> {
            table.columns.iter().map(|column| (0..4).map(|row| column.written(row).into()).collect()).collect()
        };
        let mut table = Table::read(&source, &options).unwrap();
        let mut expected = cells(&table);
        for (row, column, text) in edits {
            options.changes.push(correction(&table, row, column, &text));
            table = Table::read(&source, &options).unwrap();
            expected[column][row] = text;
            prop_assert_eq!(&cells(&table), &expected);
        }
    }
}
