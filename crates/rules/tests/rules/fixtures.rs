//! Records that were written in an earlier format must go on opening to the same result.

use std::{fs, path::Path};

use roundtable_rules::{
    Play,
    avalon::{Avalon, Ending},
};

use crate::avalon::track;

const FORMAT_1: [(&str, Option<Ending>, &str); 8] = [
    ("five-rejections", Some(Ending::FiveRejections), ""),
    ("forfeited-quest", Some(Ending::ThreeFails), "fff"),
    (
        "merlin-assassinated",
        Some(Ending::MerlinAssassinated),
        "ssfs",
    ),
    ("merlin-survived", Some(Ending::MerlinSurvived), "sfss"),
    ("no-rejection-limit", None, "s"),
    ("three-fails", Some(Ending::ThreeFails), "fff"),
    ("three-quests", Some(Ending::ThreeQuests), "sss"),
    ("unfinished", None, "s"),
];

#[test]
fn format_1_records_open_to_their_results() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = root.join("tests/fixtures/format-1/records");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), FORMAT_1.len());
    for (name, ending, quests) in FORMAT_1 {
        let text = fs::read_to_string(folder.join(format!("{name}.json"))).unwrap();
        let play = Play::<Avalon>::from_json(&text).unwrap();
        assert_eq!(play.outcome().map(|o| o.ending), ending, "{name}");
        assert_eq!(track(&play.table_view()), quests, "{name}");
    }
}
