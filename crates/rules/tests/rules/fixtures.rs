//! Records that were written in an earlier format must go on opening to the same result.

use std::{
    fs,
    path::{Path, PathBuf},
};

use roundtable_rules::{
    Play,
    avalon::{Avalon, Ending},
    camelot::{self, Camelot},
};

use crate::avalon::track;

const AVALON: [(&str, Option<Ending>, &str); 11] = [
    ("every-module", Some(Ending::LoversAssassinated), "sssf"),
    ("lovers-survived", Some(Ending::LoversSurvived), "sss"),
    ("five-rejections", Some(Ending::FiveRejections), ""),
    ("forfeited-quest", Some(Ending::ThreeFails), "fff"),
    (
        "merlin-assassinated",
        Some(Ending::MerlinAssassinated),
        "ssfs",
    ),
    ("merlin-survived", Some(Ending::MerlinSurvived), "sfss"),
    ("good-rogue", Some(Ending::GoodRogue), "sss"),
    ("no-rejection-limit", None, "s"),
    ("three-fails", Some(Ending::ThreeFails), "fff"),
    ("three-quests", Some(Ending::ThreeQuests), "sss"),
    ("unfinished", None, "s"),
];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/format-1/records")
}

pub fn read(name: &str) -> String {
    fs::read_to_string(folder().join(format!("{name}.json"))).unwrap()
}

#[test]
fn no_record_goes_untested() {
    let tested = AVALON.len() + camelot::Ending::ALL.len() + 1;
    assert_eq!(fs::read_dir(folder()).unwrap().count(), tested);
}

#[test]
fn avalon_records_open_to_their_results() {
    for (name, ending, quests) in AVALON {
        let play = Play::<Avalon>::from_json(&read(name)).unwrap();
        assert_eq!(play.outcome().map(|o| o.ending), ending, "{name}");
        assert_eq!(track(&play.table_view()), quests, "{name}");
    }
}

#[test]
fn camelot_records_open_to_their_results() {
    for ending in camelot::Ending::ALL {
        let play = Play::<Camelot>::from_json(&read(&format!("camelot-{ending}"))).unwrap();
        assert_eq!(play.outcome().map(|o| o.ending), Some(ending));
    }
    let play = Play::<Camelot>::from_json(&read("camelot-late-joiner")).unwrap();
    assert_eq!(play.outcome(), None);
    assert_eq!(play.record().names(), ["Ana", "Ben", "Cho", "Dev"]);
}
