//! Why a job was refused. Each variant has a message in `problems.ftl` that says what to do.

use crate::{t, words};
use serde::{Deserialize, Serialize};
use std::fmt;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Problem {
    InFile {
        file: String,
        problem: Box<Problem>,
    },

    Several(Vec<Problem>),

    FileTooLarge {
        megabytes: u64,
        limit: u64,
    },
    FileUnreadable,
    TooManyCells {
        limit: usize,
    },
    TooManyColumns {
        limit: usize,
    },
    NotATable,
    DamagedWorkbook {
        detail: String,
    },
    NoSuchSheet {
        sheet: String,
        sheets: Vec<String>,
    },
    Empty,
    NoHeader {
        row: u32,
    },
    NoRows,
    RowTooLong {
        row: u32,
        cells: usize,
        expected: usize,
    },
    OpenQuote {
        row: u32,
    },
    RepeatedColumn {
        column: String,
        places: Vec<String>,
    },
    AmbiguousNumber {
        column: String,
        row: u32,
        value: String,
    },
    AmbiguousDate {
        column: String,
        row: u32,
        value: String,
    },
    NoSuchColumn {
        column: String,
        columns: Vec<String>,
    },
    ColumnHasTwoRoles {
        column: String,
    },

    ChooseUnit,
    ChooseGrade,
    ChoosePopulation,
    DirectionsNeeded {
        columns: Vec<String>,
    },
    BadGoalposts {
        column: String,
    },
    IndicatorsMissing {
        columns: Vec<String>,
    },
    GradeCount {
        count: usize,
    },
    RepeatedGrade {
        grade: String,
    },
    UnknownGrade {
        column: String,
        rows: Vec<u32>,
        value: String,
        grades: Vec<String>,
    },
    EmptyCells {
        column: String,
        rows: Vec<u32>,
    },
    UnorderedPeriod {
        column: String,
        row: u32,
        value: String,
    },
    RepeatedUnit {
        unit: String,
        rows: Vec<u32>,
    },
    RepeatedUnitPeriod {
        unit: String,
        period: String,
        rows: Vec<u32>,
    },
    TooFewGrades {
        column: String,
        rows: usize,
        units: usize,
        least_rows: usize,
        least_units: usize,
    },
    OneGradeOnly {
        column: String,
        grade: String,
    },
    NoIndicators,
    TooLargeToModel {
        rows: usize,
        inputs: usize,
        most_rows: usize,
        most_inputs: usize,
        most_cells: usize,
    },
    TrainingDiverged,

    ChooseLabel,
    NoEvents {
        column: String,
        positive: String,
        values: Vec<String>,
    },
    OnlyEvents {
        column: String,
        positive: String,
    },
    TooFewEvents {
        events: usize,
        others: usize,
        least: usize,
    },
    TooManyClasses {
        count: usize,
        limit: usize,
    },
    OneCoordinate,
    NotNumbers {
        column: String,
    },
    SchemeUnusable,
    LoneRow {
        sampler: String,
        class: String,
    },
    WouldDeleteClass {
        sampler: String,
        class: String,
    },
    TooLargeForMethod {
        method: String,
        rows: usize,
        limit: usize,
    },

    InSheet {
        sheet: String,
        problem: Box<Problem>,
    },
    BadCell {
        row: u32,
        column: String,
        value: String,
        expected: String,
    },
    TooManyRows {
        limit: usize,
    },
    TooManyFacts {
        limit: usize,
    },
    TooManyPlans {
        limit: usize,
    },
    TooManySections {
        limit: usize,
    },
    TooManyRegionProperties {
        limit: usize,
    },
    RepeatedEvent {
        event: String,
        rows: Vec<u32>,
    },
    NotAProperty {
        column: String,
    },
    UsesBeforeEvents,
    TooFewRecords {
        events: usize,
        least: usize,
    },
    BadTrigger {
        trigger: String,
    },
    NotAnOntology,
    OntologyLacksBasics,
    NotADocument,
    EmptyDocument,
    DamagedArchive {
        detail: String,
    },
    UnpacksTooLarge {
        limit: u64,
    },

    NotALayer,
    OnlyCompanions,
    TooManyMembers {
        limit: usize,
    },
    DamagedLayer {
        detail: String,
    },
    UnsupportedGrid {
        detail: String,
    },
    GridTooLarge {
        columns: usize,
        rows: usize,
        limit: usize,
    },
    TooManyLayers {
        layers: usize,
        cells: usize,
        limit: usize,
    },
    RotatedGrid,
    GridWithoutPlace,
    UnreadableProjection,
    ProjectionsDiffer {
        first: String,
        second: String,
    },
    NoShapes,
    NoCoordinates {
        columns: Vec<String>,
    },
    NoSuchLayer {
        layer: String,
        layers: Vec<String>,
    },
    NoGrid,
    NoInventory,
    LayerOffGrid {
        layer: String,
    },
    TooManyCategories {
        layer: String,
        limit: usize,
    },
    EventsSwapped,
    EventsOffGrid {
        count: usize,
        system: String,
    },
    EventsAllOnNoData,
    BadBreaks,
    RivalNotAGrid,

    BadSetting {
        setting: String,
        value: String,
        allowed: String,
    },
    BadRequest {
        detail: String,
    },
    ExportFailed {
        detail: String,
    },
    Cancelled,
    WorkerFailed {
        detail: String,
    },
    StoredByNewerVersion,
    StoredUnreadable,
    NotFacts,
    NegativeAmount {
        column: String,
        row: u32,
    },
    RepeatedDistrict {
        name: String,
    },
    BadLessonCode,
    NotAProject,
    NoResults,
    ProjectByNewerVersion,
    ProjectTooLarge {
        limit: u64,
    },
    WrongPassphrase,
    NoEncryption,
    StorageUnavailable,
    OtherColumns {
        columns: Vec<String>,
    },
}

impl Problem {
    pub fn in_file(self, file: &str) -> Self {
        match self {
            Self::InFile { .. } => self,
            problem => Self::InFile { file: file.to_owned(), problem: Box::new(problem) },
        }
    }

    /// `Ok` if there are none.
    pub fn all(problems: Vec<Self>) -> Result<()> {
        if problems.is_empty() { Ok(()) } else { Err(Self::Several(problems)) }
    }

    pub fn in_sheet(self, sheet: &str) -> Self {
        match self {
            Self::InFile { file, problem } => problem.in_sheet(sheet).in_file(&file),
            Self::NoSuchSheet { .. } | Self::DamagedWorkbook { .. } | Self::NotAnOntology => self,
            problem => Self::InSheet { sheet: sheet.to_owned(), problem: Box::new(problem) },
        }
    }

    /// A fault in Seawall or the browser, and not in the user's data.
    pub fn internal(detail: impl fmt::Display) -> Self {
        Self::WorkerFailed { detail: detail.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::InFile { file, problem } => {
                t!("problem-in-file", file = file, problem = problem.to_string())
            }
            Self::InSheet { sheet, problem } => {
                t!("problem-in-sheet", sheet = sheet, problem = problem.to_string())
            }
            Self::Several(problems) => {
                t!(
                    "problem-several",
                    problems = words::sentences(problems.iter().map(ToString::to_string))
                )
            }
            problem => words::describe("problem", problem),
        })
    }
}

impl std::error::Error for Problem {}
