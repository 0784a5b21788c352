use engine::Result;
use engine::capability::{Answer, Approach, Capability, Rate, Results, Roles, Setup};
use engine::job::Request;
use engine::job::{Context, Inline, run_here};
use engine::script::ScriptRequest;
use engine::subject::{Fitted, Inspect, Inspection, Subject};
use engine::table::{File, ReadOptions};
use learn::random::{Random, seeded};
use rand::RngExt;
use rand_distr::StandardNormal;
use serde_json::{Value, json};

pub fn file(content: impl AsRef<[u8]>) -> File {
    File::new("test.csv".to_owned(), content.as_ref().to_vec())
}

/// Runs a `window.seawall` request: `request` with `changes` laid over it, on `content`.
pub fn script(content: impl AsRef<[u8]>, mut request: Value, changes: Value) -> Result<Value> {
    request["file"] = json!({ "name": "test.csv", "bytes": content.as_ref() });
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let request: ScriptRequest = serde_json::from_value(request).unwrap();
    futures::executor::block_on(request.run(&Context::new(&Inline, &|_| ())))
        .map(|reply| json!(reply))
}

pub fn try_read(content: impl AsRef<[u8]>, options: Value) -> Result<Value> {
    script(content, json!({ "job": "read-table" }), options)
}

pub fn read(content: impl AsRef<[u8]>) -> Value {
    try_read(content, json!({})).unwrap()
}

pub fn try_rate(content: impl AsRef<[u8]>, changes: Value) -> Result<Value> {
    script(
        content,
        json!({ "job": "capability", "unit": "district", "period": "year", "grade": "grade", "grades": ["C", "B", "A"] }),
        changes,
    )
}

pub fn inspect(file: File) -> Inspection<Capability> {
    inspect_as(file)
}

pub fn inspect_as<S: Subject>(file: File) -> Inspection<S>
where
    Inspect<S>: Into<Request>,
{
    run_here(Inspect::<S> { file, options: ReadOptions::default(), roles: None, is_new: true })
        .unwrap()
}

pub fn model_results(answer: Answer) -> Results {
    let Answer::Model(results) = answer else { panic!("an index") };
    Results::clone(&results)
}

/// Rates a file with the model, on the roles that the page would guess.
pub fn rate_as_guessed(file: File) -> (Results, Fitted) {
    let roles = Roles { approach: Some(Approach::Model), ..inspect(file.clone()).roles };
    let rated = run_here(Rate { file, setup: Setup { roles, ..Setup::default() } }).unwrap();
    (model_results(engine::stored::decode(&rated.results).unwrap()), rated)
}

#[track_caller]
pub fn assert_mentions(text: impl ToString, parts: &[&str]) {
    let text = text.to_string();
    assert!(
        parts.iter().all(|part| text.contains(part)) && !text.contains("{$"),
        "{text}\nshould mention {parts:?}"
    );
}

pub fn normal(random: &mut Random) -> f64 {
    random.sample(StandardNormal)
}

/// Invented districts, with grades C, B and A.
#[derive(Clone, Copy)]
pub struct Districts {
    pub count: usize,
    pub years: usize,
    /// How much the indicators say about the grade: 0 for nothing.
    pub signal: f64,
    /// How far a district's true merit moves in a year.
    pub drift: f64,
    pub seed: u64,
}

pub const DISTRICTS: Districts =
    Districts { count: 60, years: 4, signal: 2.0, drift: 0.3, seed: 1 };

impl Districts {
    /// The header, then district, year, grade and three indicators, district by district.
    pub fn rows(self) -> Vec<Vec<String>> {
        let mut random = seeded(self.seed);
        let mut rows = vec![
            ["district", "year", "grade", "shelters", "drills", "budget"]
                .map(String::from)
                .to_vec(),
        ];
        for district in 0..self.count {
            let mut merit = normal(&mut random);
            // Each district has indicators of its own, by which a leaky model would recognise it.
            let quirks = [(); 3].map(|()| normal(&mut random));
            for year in 0..self.years {
                merit += self.drift * normal(&mut random);
                let grade = ["C", "B", "A"][usize::from(merit > -0.7) + usize::from(merit > 0.4)];
                let values = quirks.map(|quirk| {
                    format!("{:.2}", 20.0 + self.signal * merit + quirk + 0.2 * normal(&mut random))
                });
                rows.push(
                    [format!("Town {district}"), (2020 + year).to_string(), grade.to_owned()]
                        .into_iter()
                        .chain(values)
                        .collect(),
                );
            }
        }
        rows
    }

    pub fn csv(self) -> String {
        self.edited(|_| ())
    }

    pub fn edited(self, edit: impl FnOnce(&mut Vec<Vec<String>>)) -> String {
        let mut rows = self.rows();
        edit(&mut rows);
        rows.iter().map(|row| row.join(",") + "\n").collect()
    }

    /// With one more column, whose cell comes from the row's number and its other cells.
    pub fn with_column(self, name: &str, cell: impl Fn(usize, &[String]) -> String) -> String {
        self.edited(|rows| {
            for (number, row) in rows.iter_mut().enumerate() {
                row.push(if number == 0 { name.to_owned() } else { cell(number, row) });
            }
        })
    }
}

/// Property tests draw the same cases on every run.
pub fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
