//! The portable project file.

use crate::support::{assert_mentions, file, seeded_cases};
use engine::job::run_here;
use engine::project_file::{OpenProject, ProjectFile};
use engine::{Problem, Result, stored};
use proptest::prelude::*;

fn project(name: &str, blobs: impl IntoIterator<Item = (String, Vec<u8>)>) -> ProjectFile {
    let blobs =
        blobs.into_iter().map(|(name, value)| (name, stored::encode(&value).unwrap().into()));
    ProjectFile { name: name.to_owned(), blobs: blobs.collect() }
}

fn sample() -> ProjectFile {
    project("Coast", [("a/one".into(), vec![1; 90]), ("a/two".into(), (0..90).collect())])
}

fn open(bytes: &[u8]) -> Result<ProjectFile> {
    run_here(OpenProject(file(bytes)))
}

#[test]
fn one_newer_blob_refuses_the_whole() {
    let mut newer = sample();
    newer.blobs.get_mut("a/two").unwrap()[4] += 1;
    assert_mentions(open(&run_here(newer).unwrap()).unwrap_err(), &["A newer version"]);
}

#[test]
fn a_stated_size_past_the_limit_is_refused_without_unpacking() {
    let mut bytes = run_here(sample()).unwrap();
    let entry = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&3_000_000_000_u32.to_le_bytes());
    assert_mentions(open(&bytes).unwrap_err(), &["more than 1,000 MB"]);
    assert_mentions(
        crate::support::try_read(&bytes[..], serde_json::json!({})).unwrap_err(),
        &["more than 2,000 MB"],
    );
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |depth| (0..depth).fold(Problem::Empty, |inner, _| Problem::Several(vec![inner]));
    let reopen = |depth| stored::decode::<Problem>(&stored::encode(&nested(depth)).unwrap());
    assert_eq!((reopen(10), reopen(100)), (Ok(nested(10)), Err(Problem::StoredUnreadable)));
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn a_project_reads_back(name in "\\PC{0,20}", blobs in prop::collection::btree_map("[a-z]{1,6}/[a-z-]{1,9}", any::<Vec<u8>>(), 0..6)) {
        let project = project(&name, blobs);
        prop_assert_eq!(open(&run_here(project.clone()).unwrap()), Ok(project));
    }

    #[test]
    fn a_damaged_file_is_refused_or_whole(changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4), cut in prop_oneof![Just(0_usize), 0..60_usize]) {
        let mut bytes = run_here(sample()).unwrap().into_vec();
        bytes.truncate(bytes.len() - cut);
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert!(open(&bytes).map_or(true, |opened| opened == sample()));
    }
}
