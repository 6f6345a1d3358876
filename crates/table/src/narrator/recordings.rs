//! Holds lines against what `tools/voice` recorded and heard.

use std::{fs, path::Path};

use roundtable_catalogue::Catalogue;
use serde_json::Value;

use super::{ENGLISH, script::Line};

/// In each language that has clips, each line has one that passed speech recognition for this very text.
pub fn assert_recorded(lines: &[Line]) {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    for language in Catalogue::all(&root.join("locales")).unwrap() {
        let tag = &language.tag;
        if tag != ENGLISH && !root.join("assets/audio").join(tag).exists() {
            continue;
        }
        let manifest = fs::read_to_string(root.join(format!("tools/voice/manifest.{tag}.json")));
        let manifest: Value = serde_json::from_str(&manifest.unwrap()).unwrap();
        for line in lines {
            let id = line.id();
            let clip = &manifest["clips"][&id];
            assert_eq!(
                clip["text"].as_str(),
                language.text(&id),
                "{tag} {id}: remake the clips"
            );
            assert_eq!(clip["passed"], true, "{tag} {id} was misheard");
            let shipped = fs::read(root.join("assets").join(line.url(tag))).unwrap();
            assert_eq!(
                clip["bytes"],
                shipped.len(),
                "{tag} {id} is not the checked clip"
            );
        }
    }
}

#[test]
fn the_narrators_own_lines_have_checked_clips() {
    use super::script;

    assert_recorded(&[script::sound_check(), script::hold(), script::resume()]);
    assert_recorded(&crate::clock::count_lines());
    assert_recorded(&[crate::spoken!(say_time_up)]);
}
