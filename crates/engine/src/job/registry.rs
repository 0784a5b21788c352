//! The list of all jobs and all tasks. A new one is added here.

use super::{Context, Job, Store, Task, Update, WarmUp, encode};
use crate::capability::insight::{
    Examine, ExplainAll, ExplainCases, ExportNewYear, ExportReasons, RateNewYear,
};
use crate::capability::tasks::{FitMember, LearnCodes, RunContender, ScoreRater, TestNeighbors};
use crate::capability::{ComparePapers, ExportRatings, InspectDistricts, MakeTemplate, Rate};
use crate::example::{MakeDistricts, MakeEvents, MakeSites, MakeTerrain};
use crate::features::{FillGaps, FindNeighbors};
use crate::hazard::tasks::{
    Assess, ExplainRows, FitFold, FitPart, PrepareFold, ScoreRows, TraceFactor,
};
use crate::hazard::{
    Compare, ExplainSite, ExportResampled, ExportScores, FitHazard, InspectSites,
    MakeSitesTemplate, PreviewResampling, ScoreFile,
};
use crate::lessons::RunLesson;
use crate::map::{CheckMap, ExplainCell, ExportMap, ImportMap, MakeMap, ReadSource, ScoreTile};
use crate::overview::{GroupPlaces, ReadFacts};
use crate::plans::files::{ExportPlans, Import, ImportOntology, ReadDocuments};
use crate::plans::method::{Evaluate, EvaluateFold, GrowTrees, Learn, RankEvents};
use crate::project_file::{OpenProject, ProjectFile};
use crate::report::ExportAll;
use crate::table::{ExportTable, ReadRows};
use serde::{Deserialize, Serialize};

macro_rules! one_of {
    ($name:ident { $($member:ident),* $(,)? }) => {
        #[derive(Serialize, Deserialize)]
        pub enum $name {
            $($member(Box<$member>)),*
        }

        $(impl From<$member> for $name {
            fn from(member: $member) -> Self {
                Self::$member(Box::new(member))
            }
        })*
    };
}

macro_rules! jobs {
    ($($job:ident),* $(,)?) => {
        one_of!(Request { $($job),* });

        impl Request {
            pub(super) async fn run(self, context: &Context<'_>) -> Vec<u8> {
                match self {
                    $(Self::$job(job) => encode(&job.run(context).await)),*
                }
            }
        }
    };
}

macro_rules! tasks {
    ($($task:ident),* $(,)?) => {
        one_of!(AnyTask { $($task),* });

        impl AnyTask {
            pub(super) fn run(self, store: &Store, report: &dyn Fn(Update)) -> Vec<u8> {
                match self {
                    $(Self::$task(task) => encode(&task.run(store, report))),*
                }
            }
        }
    };
}

jobs!(
    RunLesson,
    ReadFacts,
    GroupPlaces,
    WarmUp,
    InspectDistricts,
    Rate,
    ExportRatings,
    ExportAll,
    ExportTable,
    ReadRows,
    ProjectFile,
    OpenProject,
    Examine,
    ExplainAll,
    ExportReasons,
    RateNewYear,
    ExportNewYear,
    ComparePapers,
    MakeTemplate,
    MakeDistricts,
    InspectSites,
    FitHazard,
    ExplainSite,
    ScoreFile,
    Compare,
    PreviewResampling,
    ExportResampled,
    ExportScores,
    MakeSitesTemplate,
    MakeSites,
    Import,
    ImportOntology,
    ReadDocuments,
    ExportPlans,
    Learn,
    Evaluate,
    MakeEvents,
    ReadSource,
    CheckMap,
    MakeMap,
    ExplainCell,
    ImportMap,
    ExportMap,
    MakeTerrain
);
tasks!(
    FillGaps,
    FindNeighbors,
    LearnCodes,
    FitMember,
    ScoreRater,
    ExplainCases,
    RunContender,
    TestNeighbors,
    PrepareFold,
    FitFold,
    Assess,
    FitPart,
    ScoreRows,
    ExplainRows,
    TraceFactor,
    GrowTrees,
    RankEvents,
    EvaluateFold,
    ScoreTile
);
