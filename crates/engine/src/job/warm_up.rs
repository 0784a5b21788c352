//! A browser compiles a function when it is first called, and optimises it once it is busy. The
//! workers share that code, so one small job at the start makes the user's first job quicker.

use super::{Context, Job};
use crate::Result;
use crate::hazard::{Classifier, FitHazard, HazardSettings, Roles, Sampler, Setup, model_of};
use crate::table::File;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct WarmUp;

impl Job for WarmUp {
    type Output = ();

    async fn run(self, context: &Context<'_>) -> Result<()> {
        let line = |row: u32| {
            let cells = (3..15).map(|step| format!("{}.{},", row % step, row * step % 97));
            cells.collect::<String>() + if row.is_multiple_of(9) { "1\n" } else { "0\n" }
        };
        let text = "a,b,c,d,e,f,g,h,i,j,k,l,label\n".to_owned()
            + &(0..250).map(line).collect::<String>().repeat(8);
        let roles =
            Roles { label: Some("label".into()), positive: Some("1".into()), ..Roles::default() };
        let settings = HazardSettings {
            sampler: Some(Sampler::Smote),
            classifier: Some(Classifier::Logistic),
            calibrate: false,
            ..HazardSettings::default()
        };
        let file = File::new(String::new(), text.into_bytes());
        let job = FitHazard { file, setup: Setup { roles, settings, ..Setup::default() } };
        model_of(context, job, false).await.map(drop)
    }
}
