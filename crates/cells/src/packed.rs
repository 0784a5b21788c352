//! One column's cells as text, packed into one string.

#[derive(Clone, Debug, Default)]
pub struct Cells {
    text: String,
    ends: Vec<u32>,
    /// Which cells a workbook stored as numbers. Their point is never a thousands mark.
    stored_as_number: Vec<bool>,
}

impl Cells {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// An empty cell, and any cell past the end, is "".
    #[inline]
    pub fn get(&self, row: usize) -> &str {
        let Some(&end) = self.ends.get(row) else { return "" };
        &self.text[self.start(row) as usize..end as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|row| self.get(row))
    }

    pub fn is_stored_as_number(&self, row: usize) -> bool {
        self.stored_as_number.get(row).is_some_and(|&is_number| is_number)
    }

    /// Sets the cell in `row`, unless that row or a later one is already set.
    #[inline(always)]
    pub fn set(&mut self, row: usize, text: &str, is_number: bool) {
        if row < self.len() {
            return;
        }
        if row > self.len() {
            self.ends.resize(row, self.text.len() as u32);
        }
        self.text.push_str(text);
        self.ends.push(self.text.len() as u32);
        if is_number {
            self.stored_as_number.resize(row, false);
            self.stored_as_number.push(true);
        }
    }

    /// Replaces a cell that has been set.
    pub fn replace(&mut self, row: usize, text: &str) {
        let (start, end) = (self.start(row), self.ends[row]);
        self.text.replace_range(start as usize..end as usize, text);
        let new_end = start + text.len() as u32;
        self.ends[row..].iter_mut().for_each(|later| *later = *later - end + new_end);
        self.stored_as_number.get_mut(row).into_iter().for_each(|is_number| *is_number = false);
    }

    /// The cells of some rows, which are in rising order and nearly always one long run.
    #[inline(never)]
    pub fn select(&self, rows: &[usize]) -> Self {
        let mut selected = Self::default();
        let is_set = |row: &usize| *row < self.len();
        for run in rows[..rows.partition_point(is_set)].chunk_by(|row, next| row + 1 == *next) {
            let ends = &self.ends[run[0]..][..run.len()];
            let (start, offset) = (self.start(run[0]), selected.text.len() as u32);
            selected.text.push_str(&self.text[start as usize..ends[ends.len() - 1] as usize]);
            selected.ends.extend(ends.iter().map(|end| end - start + offset));
        }
        selected.ends.resize(rows.len(), selected.text.len() as u32);
        if !self.stored_as_number.is_empty() {
            selected.stored_as_number =
                rows.iter().map(|&row| self.is_stored_as_number(row)).collect();
        }
        selected
    }

    #[inline]
    fn start(&self, row: usize) -> u32 {
        row.checked_sub(1).map_or(0, |before| self.ends[before])
    }
}
