//! What a job dropped, filled, guessed or changed. Each variant has a message in `notices.ftl`.

use crate::words;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Notice {
    Encoding { encoding: String },
    DamagedText,
    InFile { file: String, notice: Box<Notice> },
    CellsCorrected { count: usize, rows: Vec<u32> },
    CorrectionsUnused { rows: Vec<u32> },
    RowsAdded { file: String, count: usize, row: u32 },
    ColumnsNotAdded { file: String, columns: Vec<String> },
    ColumnsLacking { file: String, columns: Vec<String> },
    SeveralZones { column: String, zones: Vec<u32> },
    SheetsJoined { sheets: Vec<String> },
    YearsUnfolded,
    NotInIndex { columns: Vec<String> },
    IndexGaps { cells: usize },
    SheetChosen { sheet: String, others: Vec<String> },
    MergedCells { count: usize },
    FormulasWithoutResult { count: usize, cell: String },
    RowsAboveHeader { count: usize, header: u32 },
    TwoRowHeader { rows: Vec<u32> },
    RowsLeftOut { rows: Vec<u32> },
    BlankRows { count: usize },
    ShortRows { rows: Vec<u32> },
    UnnamedColumn { column: String },
    MissingMarkers { count: usize, columns: Vec<String> },
    UnreadableCells { column: String, count: usize, row: u32, value: String },
    DecimalCommas { columns: Vec<String> },
    MixedDecimalMarks { column: String, row: u32, value: String },
    UnitRemoved { column: String, unit: String },

    TotalsLeftOut { rows: Vec<u32> },
    SpellingsMerged { column: String, count: usize, first: String, second: String },
    NotIndicators { columns: Vec<String> },
    LooksLikeId { column: String },
    GivesAwayAnswer { column: String },
    SparseIndicators { columns: Vec<String>, percent: f64 },
    ConstantIndicators { columns: Vec<String> },
    GapsFilled { cells: usize, rows: usize, neighbors: usize },
    RowsWithoutValues { count: usize },
    DonorsSampled { count: usize },
    UnusedGrades { grades: Vec<String> },
    FewerFolds { folds: usize },
    DeadCodeUnits { dead: usize, size: usize },
    CodeLearnedNothing,
    OneAnswerForAll { grade: String },
    RepeatsLastGrade { pairs: usize },

    UnlabelledRows { column: String, count: usize },
    OtherLabels { positive: String, values: Vec<String> },
    UnplacedRows { count: usize },
    RandomFolds,
    EventsTooClustered,
    FewerEventFolds { folds: usize },
    FewerNeighbors { class: String, neighbors: usize },
    NoBorder { class: String },
    NotSelected { columns: Vec<String> },
    NewCategory { column: String, value: String, rows: Vec<u32> },
    ScoredGaps { cells: usize },

    OwnProperties { columns: Vec<String> },
    NotThatProperty { column: String, property: String },
    UnknownClasses { column: String, values: Vec<String> },
    SharesAsPercent { column: String },
    StrayUses { count: usize, events: Vec<String> },
    RepeatedUses { count: usize },
    EventsUpdated { count: usize },
    PlansColumnIgnored { column: String },
    NotInPastEvents { columns: Vec<String> },
    RankedByTags,
    NoCloseNeighbor { count: usize },

    TakenForDegrees { layer: String },
    SystemAssumed { layer: String },
    Resampled { layer: String },
    CellsWithoutData { layer: String, cells: usize },
    TerrainDerived { layer: String },
    OnlyEventRows { column: String, count: usize },
    EventsWithoutPlace { count: usize },
    EventsOutside { count: usize },
    EventsOnNoData { count: usize },
    EventsNotSurveyed { count: usize },
    EventsShareCells { count: usize },
    SurveyOutline,
    CellsSampled { events: usize, others: usize, of: usize },
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::InFile { file, notice } => {
                crate::t!("notice-in-file", file = file, notice = notice.to_string())
            }
            notice => words::describe("notice", notice),
        })
    }
}
