//! The grade column: its order, and each row's grade.

use crate::table::{Column, Levels, is_missing_marker, label_key};
use crate::words::excerpt;
use crate::{Problem, Result};
use learn::Class;

pub const DEFAULT_GRADES: [&str; 5] = ["CCC", "BBB", "A", "AA", "AAA"];
const MOST_GRADES: usize = 10;

/// Scales that offices use, worst first.
const SCALES: [&str; 8] = [
    "f,e,d,c,cc,ccc,b,bb,bbb,a,aa,aaa",
    "very poor,very bad,poor,bad,weak,fair,average,moderate,adequate,satisfactory,good,strong,very good,very strong,excellent,outstanding",
    "very low,low,lower-middle,medium,moderate,middle,upper-middle,high,very high",
    "fail,pass,merit,distinction",
    "red,orange,amber,yellow,green",
    "很差,差,较差,不合格,一般,中,合格,较好,良,良好,好,优,优秀",
    "很低,低,较低,中,中等,较高,高,很高",
    "i,ii,iii,iv,v,vi,vii,viii,ix,x",
];

/// The grades in `column`, worst first, and whether they follow a scale of words or letters that
/// Seawall knows. Empty if the column has too many values to be grades.
pub fn guess_order(column: &Column) -> (Vec<String>, bool) {
    let levels = column.few_levels(2 * MOST_GRADES).unwrap_or_default();
    let mut grades: Vec<String> =
        levels.names.into_iter().filter(|name| !is_missing_marker(name)).collect();
    let in_default =
        |grade: &String| DEFAULT_GRADES.iter().any(|known| label_key(known) == label_key(grade));
    if grades.len() > 1 && grades.iter().all(in_default) {
        return (DEFAULT_GRADES.map(String::from).to_vec(), true);
    }
    let place = |scale: &str, grade: &String| {
        let key = label_key(grade);
        let step = scale.split(',').position(|step| step == key.trim_end_matches(['+', '-']))?;
        Some((step, key.ends_with('+'), !key.ends_with('-')))
    };
    let scale =
        SCALES.into_iter().find(|scale| grades.iter().all(|grade| place(scale, grade).is_some()));
    match scale {
        Some(scale) => grades.sort_by_key(|grade| place(scale, grade)),
        None => {
            let number = |grade: &String| label_key(grade).parse().unwrap_or(f64::MAX);
            grades.sort_by(|a, b| {
                number(a).total_cmp(&number(b)).then_with(|| label_key(a).cmp(&label_key(b)))
            });
        }
    }
    let is_known = scale.is_some() && grades.len() > 1;
    (grades, is_known)
}

/// The grade of each of `rows`. `NA` and its like are no grade, unless `grades` lists them.
pub fn read_grades(
    column: &Column,
    rows: &[usize],
    lines: &[u32],
    grades: &[String],
) -> Result<Vec<Option<Class>>> {
    let keys: Vec<String> = grades.iter().map(|grade| label_key(grade)).collect();
    if !(2..=MOST_GRADES).contains(&grades.len()) {
        return Err(Problem::GradeCount { count: grades.len() });
    }
    if let Some(repeated) = (1..keys.len()).find(|&at| keys[..at].contains(&keys[at])) {
        return Err(Problem::RepeatedGrade { grade: grades[repeated].clone() });
    }
    let levels = Levels::new(rows.iter().map(|&row| column.text(row)), label_key);
    let class_of = |name: &String| {
        keys.iter().position(|key| *key == label_key(name)).map(|class| class as Class)
    };
    let classes: Vec<Option<Class>> = levels.names.iter().map(class_of).collect();
    if let Some(unknown) = (0..classes.len())
        .find(|&level| classes[level].is_none() && !is_missing_marker(&levels.names[level]))
    {
        let rows = rows
            .iter()
            .zip(&levels.of_row)
            .filter(|(_, level)| **level == Some(unknown as u32))
            .map(|(&row, _)| lines[row])
            .collect();
        return Err(Problem::UnknownGrade {
            column: column.name.clone(),
            rows,
            value: excerpt(&levels.names[unknown]),
            grades: grades.to_vec(),
        });
    }
    Ok(levels.of_row.iter().map(|level| classes[(*level)? as usize]).collect())
}
