//! A project to a file, and a file to a project.

use super::{Project, ProjectId, Projects};
use crate::browser::{download, now, read_bytes};
use crate::route::{Page, Route};
use crate::workers::run_quick;
use engine::Problem;
use engine::project_file::{self, EXTENSION, OpenProject, ProjectFile};
use leptos::prelude::untrack;

impl Projects {
    /// Opens a project file as a new project, and so replaces nothing.
    pub fn import(self, file: web_sys::File) {
        self.attempt(async move {
            let in_file = |problem: Problem| problem.in_file(&file.name());
            project_file::check_size(file.size() as u64).map_err(in_file)?;
            let ProjectFile { name, blobs } =
                run_quick(OpenProject(read_bytes(&file).await?)).await?;
            let blobs = blobs.into_iter().map(|(name, blob)| (name, blob.as_slice().into()));
            let project = self
                .add(name, blobs.collect(), None)
                .map_err(project_file::refusal)
                .map_err(in_file)?;
            project.saver.begin_copy()(file.last_modified());
            Route { project: ProjectId::Own, page: Page::Home }.go();
            Ok(())
        });
    }

    pub fn export(self, project: Project) {
        self.attempt(async move {
            let (name, blobs) = (untrack(|| project.name()), project.saver.blobs());
            let finish = project.saver.begin_copy();
            project_file::check_size(blobs.values().map(|blob| u64::from(blob.length())).sum())?;
            let blobs =
                blobs.into_iter().map(|(name, blob)| (name, blob.to_vec().into())).collect();
            let bytes = run_quick(ProjectFile { name: name.clone(), blobs }).await?;
            download(&format!("{name}.{EXTENSION}"), &bytes).map(|()| finish(now()))
        });
    }
}
