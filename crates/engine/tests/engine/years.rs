//! Years as columns, and a sheet a year.

use crate::support::{assert_mentions, script, try_read};
use engine::table::{Format, OutputCell, OutputSheet, write};
use serde_json::{Value, json};

const LONG: &str = "Town,Year,Drills,Boats\nAsh,2020,1,5\nAsh,2021,2,\nElm,2020,3,7\nElm,2021,4,8";

fn panel(content: impl AsRef<[u8]>) -> (Value, Vec<String>) {
    let table = try_read(content, json!({ "panel": true })).unwrap();
    let mut rows: Vec<String> =
        table["rows"].as_array().unwrap().iter().map(Value::to_string).collect();
    rows.sort();
    (table["columns"].clone(), rows)
}

#[test]
fn dated_columns_give_the_same_table_as_a_row_a_year() {
    let forms = [
        "Town,Drills 2020,Drills 2021,Boats_2020,Boats_2021\nAsh,1,2,5,\nElm,3,4,7,8",
        "Town,2020 Drills,Boats (2020),2021 drills,Boats (2021)\nAsh,1,5,2,\nElm,3,7,4,8",
        "Town,Indicator,2020,2021\nAsh,Drills,1,2\nElm,Drills,3,4\nAsh,Boats,5,\nElm,Boats,7,8",
        "Town,Series,2020 [YR2020],2021 [YR2021]\nAsh,Drills,1,2\nAsh,Boats,5,\nElm,Drills,3,4\nElm,Boats,7,8",
    ];
    forms.into_iter().for_each(|form| assert_eq!(panel(form), panel(LONG), "{form}"));
    assert_eq!(try_read(forms[0], json!({})).unwrap()["rows"].as_array().unwrap().len(), 2);
}

#[test]
fn sheets_are_stacked_by_the_names_of_their_columns() {
    let sheet = |name: &str, lines: &str| {
        let cell = |text: &str| text.parse().map_or_else(|_| text.into(), OutputCell::Number);
        let (header, rows) = lines.split_once('\n').unwrap();
        let rows = rows.lines().map(|line| line.split(',').map(cell).collect()).collect();
        OutputSheet {
            name: name.into(),
            header: header.split(',').map(String::from).collect(),
            rows,
        }
    };
    let sheets = [
        sheet("About", "Read me\nInvented figures"),
        sheet("Results 2020", "Town,Drills,Boats\nAsh,1,5\nElm,3,7"),
        sheet("Results 2021", "Town,boats,Drills\nElm,8,4\nAsh,,2"),
    ];
    assert_eq!(panel(write(&sheets, Format::Excel).unwrap()), panel(LONG));
}

#[test]
fn an_undated_grade_is_not_copied_into_earlier_years() {
    let (_, rows) = panel("Town,Grade,Drills 2020,Drills 2021\nAsh,A,1,2\nElm,B,3,4");
    assert_eq!(rows[..2], [r#"["Ash",2020.0,null,1.0]"#, r#"["Ash",2021.0,"A",2.0]"#]);
}

#[test]
fn a_unit_that_stands_twice_is_reported() {
    let request = json!({ "job": "index", "unit": "Town", "period": "Year", "higher_is_better": ["Value"], "panel": true });
    assert_mentions(
        script("Town,2020,2021\nAsh,1,2\nElm,3,4\nAsh,5,6", request, json!({})).unwrap_err(),
        &["Ash", "2 and 4"],
    );
}
