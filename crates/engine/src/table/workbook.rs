//! Excel and OpenDocument workbooks.

use super::grid::{Grid, MOST_CELLS};
use super::label::fold;
use super::layout::column_letters;
use super::years::split_year;
use crate::archive::Archive;
use crate::{Notice, Problem, Result};
use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets};
use std::collections::BTreeMap;
use std::io::Cursor;

/// A sheet of the most cells takes about three quarters of this.
const MOST_UNPACKED_MEGABYTES: u64 = 2000;

/// Workbooks are zip archives or, before 2007, compound files.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::DamagedWorkbook { detail: error.to_string() }
}

pub struct Book<'a> {
    workbook: Sheets<Cursor<&'a [u8]>>,
    /// By sheet. The workbook library gives merged ranges for Excel files only.
    ods_merges: BTreeMap<String, Vec<Dimensions>>,
}

impl<'a> Book<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut archive = Archive::open(bytes, MOST_UNPACKED_MEGABYTES).ok();
        archive.as_mut().map(Archive::check_size).transpose()?;
        let workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
        let content = archive
            .filter(|_| matches!(workbook, Sheets::Ods(_)))
            .map(|mut archive| archive.read("content.xml"));
        let ods_merges = content.transpose()?.flatten().map(|xml| super::ods::merges(&xml));
        Ok(Self { workbook, ods_merges: ods_merges.unwrap_or_default() })
    }

    /// The visible sheets that are named for a year, if there are several and no two share one.
    pub fn sheets_by_year(&self) -> BTreeMap<u16, String> {
        let sheets = self.workbook.sheets_metadata().iter();
        let shown = sheets.filter(|sheet| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        });
        let dated: Vec<(u16, String)> = shown
            .filter_map(|sheet| Some((split_year(&sheet.name)?.0, sheet.name.clone())))
            .collect();
        let by_year = BTreeMap::from_iter(dated.clone());
        if dated.len() > 1 && by_year.len() == dated.len() { by_year } else { BTreeMap::new() }
    }

    /// The grid of the wanted sheet, the names of all sheets, and the name of the one read.
    pub fn read(
        &mut self,
        wanted: Option<&str>,
        notes: &mut Vec<Notice>,
    ) -> Result<(Grid, Vec<String>, String)> {
        let mut sheets: Vec<_> = self
            .workbook
            .sheets_metadata()
            .iter()
            .filter(|sheet| sheet.typ == SheetType::WorkSheet)
            .cloned()
            .collect();
        let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        sheets.retain(|sheet| {
            wanted.map_or(sheet.visible == SheetVisible::Visible, |wanted| {
                fold(wanted) == fold(&sheet.name)
            })
        });

        let mut best: Option<(SheetReader, String)> = None;
        for sheet in sheets {
            let reader = self.read_sheet(&sheet.name)?;
            // The first sheet wins unless a later one dwarfs it, as data dwarfs a cover sheet.
            if best.as_ref().is_none_or(|(best, _)| reader.substance() > 3 * best.substance()) {
                best = Some((reader, sheet.name));
            }
        }
        let (reader, name) = best.ok_or_else(|| {
            wanted.map_or(Problem::Empty, |sheet| Problem::NoSuchSheet {
                sheet: sheet.to_owned(),
                sheets: names.clone(),
            })
        })?;
        if wanted.is_none() && names.len() > 1 {
            notes.push(Notice::SheetChosen {
                sheet: name.clone(),
                others: names.iter().filter(|other| **other != name).cloned().collect(),
            });
        }
        if reader.merges_filled > 0 {
            notes.push(Notice::MergedCells { count: reader.merges_filled });
        }
        if let Some((row, column)) = reader.first_bare_formula {
            notes.push(Notice::FormulasWithoutResult {
                count: reader.bare_formulas,
                cell: format!("{}{}", column_letters(column as usize), row + 1),
            });
        }
        Ok((reader.grid, names, name))
    }

    fn read_sheet(&mut self, name: &str) -> Result<SheetReader> {
        let workbook = &mut self.workbook;
        let mut reader = SheetReader::new(match workbook {
            Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(name).map_err(damaged)?,
            Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(name).map_err(damaged)?,
            _ => self.ods_merges.get(name).cloned().unwrap_or_default(),
        });
        if let Sheets::Xlsx(workbook) = workbook {
            // Streamed, so that one stray cell far away does not allocate all that lies between.
            let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                let value = Data::from(cell.value);
                if cell.formula.is_some() && value == Data::Empty {
                    reader.note_bare_formula(cell.pos);
                }
                reader.put(cell.pos, &value)?;
            }
        } else {
            let range = workbook.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                reader.put((top + row as u32, left + column as u32), value)?;
            }
            let formulas = workbook.worksheet_formula(name).unwrap_or_default();
            let (top, left) = formulas.start().unwrap_or_default();
            (formulas
                .used_cells()
                .map(|(row, column, _)| (top + row as u32, left + column as u32)))
            .filter(|&cell| range.get_value(cell).is_none_or(|value| *value == Data::Empty))
            .for_each(|cell| reader.note_bare_formula(cell));
        }
        reader.fill_merges_through(u32::MAX - 1)?;
        Ok(reader)
    }
}

#[derive(Default)]
struct SheetReader {
    grid: Grid,
    /// Each merged range's last cell, by its first.
    merges: BTreeMap<(u32, u32), (u32, u32)>,
    /// Merged ranges that still have rows to fill, by the next such cell, with their last cell.
    open_merges: BTreeMap<(u32, u32), ((u32, u32), Data)>,
    merges_filled: usize,
    bare_formulas: usize,
    first_bare_formula: Option<(u32, u32)>,
}

impl SheetReader {
    fn new(merges: Vec<Dimensions>) -> Self {
        Self {
            merges: merges.into_iter().map(|range| (range.start, range.end)).collect(),
            ..Self::default()
        }
    }

    fn note_bare_formula(&mut self, position: (u32, u32)) {
        self.bare_formulas += 1;
        self.first_bare_formula.get_or_insert(position);
    }

    /// How much of a table the sheet holds. Numbers count for more than words.
    fn substance(&self) -> usize {
        self.grid.stored_numbers * 10
            + self.grid.rows.iter().map(|row| row.filled - 1).sum::<usize>()
    }

    #[inline(never)]
    fn put(&mut self, position: (u32, u32), value: &Data) -> Result<()> {
        if *value == Data::Empty {
            return Ok(());
        }
        if let Some(&end) = self.merges.get(&position) {
            if Dimensions::new(position, end).len() > MOST_CELLS as u64 {
                return Err(Problem::TooManyCells { limit: MOST_CELLS });
            }
            self.merges_filled += 1;
            self.open_merges.insert(position, (end, value.clone()));
            return self.fill_merges_through(position.0);
        }
        self.fill_merges_through(position.0)?;
        put_value(&mut self.grid, position, value)
    }

    fn fill_merges_through(&mut self, last_row: u32) -> Result<()> {
        while let Some(next) =
            self.open_merges.first_entry().filter(|next| next.key().0 <= last_row)
        {
            let ((row, left), (end, value)) = next.remove_entry();
            (left..=end.1)
                .try_for_each(|column| put_value(&mut self.grid, (row, column), &value))?;
            if row < end.0 {
                self.open_merges.insert((row + 1, left), (end, value));
            }
        }
        Ok(())
    }
}

fn put_value(grid: &mut Grid, (row, column): (u32, u32), value: &Data) -> Result<()> {
    let (text, is_number) = match value {
        Data::Int(_) | Data::Float(_) => (value.to_string(), true),
        Data::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
            (moment.as_f64().to_string(), true)
        }
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            (
                format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
                    .trim_end_matches("T00:00:00")
                    .to_owned(),
                false,
            )
        }
        Data::Bool(truth) => (truth.to_string().to_uppercase(), false),
        other => (other.to_string(), false),
    };
    Ok(grid.put(row.saturating_add(1), column as usize, &text, is_number)?)
}
