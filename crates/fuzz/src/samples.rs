//! The repository's sample records, from which positions, events and words are borrowed.

use std::{fs, path::Path};

use roundtable_rules::{Game, Record};

pub struct Samples<G: Game> {
    pub records: Vec<Record<G>>,
    /// Every key and name in them.
    pub words: Vec<String>,
}

impl<G: Game> Samples<G> {
    pub fn read() -> Self {
        let (mut records, mut words) = (Vec::new(), Vec::new());
        for text in texts() {
            if let Ok(record) = Record::from_json(&text) {
                records.push(record);
                words.extend(text.split('"').skip(1).step_by(2).map(String::from));
            }
        }
        words.sort();
        words.dedup();
        Self { records, words }
    }
}

pub fn texts() -> Vec<String> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/format-1/records");
    let files = fs::read_dir(folder).expect("the samples are in the repository");
    let read = |file: fs::DirEntry| fs::read_to_string(file.path());
    let mut texts: Vec<_> = files.flatten().flat_map(read).collect();
    texts.sort();
    texts
}
