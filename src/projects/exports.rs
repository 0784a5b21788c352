//! Saving a job's report, and all of a project's results.

use super::{Project, ProjectId, Projects};
use crate::browser::{download, now, written_date};
use crate::widgets::download_button;
use crate::workers::run_quick;
use crate::{capability, hazard};
use engine::report::{ExportAll, Part, Report};
use engine::table::OutputSheet;
use engine::{Problem, Result, t};
use leptos::prelude::*;

impl Project {
    /// `source` says what the result was made from.
    pub fn byline(self, source: &str) -> String {
        let origin = match self.id {
            ProjectId::Example => t!("report-invented"),
            ProjectId::Own => untrack(|| self.name()),
        };
        t!("report-byline", source = format!("{origin} · {source}"), date = written_date(now()))
    }

    fn results(self) -> Result<Vec<Part>> {
        let others = [self.map.results(), self.plans.results()].into_iter().flatten();
        let priorities = self.priorities(&self.dangers())?;
        let overview = priorities.map(|all| {
            Part::Overview(vec![
                all.sheet(),
                OutputSheet::of_lines(t!("sheet-notes"), all.verdict(self.cautions(&all)).lines()),
            ])
        });
        Ok(overview
            .into_iter()
            .chain(capability::results(self))
            .chain(hazard::results(self))
            .chain(others)
            .collect())
    }
}

pub fn report_button(job: &'static str, report: impl Fn() -> Option<Report> + 'static) -> AnyView {
    download_button(t!("save-report"), move || {
        if let Some(report) = untrack(&report) {
            download(&t!("report-file", job = job), report.to_html().as_bytes()).ok();
        }
    })
}

pub fn workbook_button(projects: Projects, project: Project) -> AnyView {
    download_button(t!("export-all"), move || {
        projects.attempt(async move {
            project.prepare_overview().await?;
            let (parts, name) = untrack(|| (project.results(), project.name()));
            let parts = parts?;
            if parts.is_empty() {
                return Err(Problem::NoResults);
            }
            download(&t!("all-results-file", name = name), &run_quick(ExportAll(parts)).await?)
        });
    })
}
