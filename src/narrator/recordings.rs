//! Holds lines against what `tools/voice` recorded and heard.

use std::{fs, path::Path};

use serde_json::Value;

use super::script::{self, Line};

/// Each line has a clip that passed speech recognition for this very text.
pub fn assert_recorded(lines: &[Line]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manifest = fs::read_to_string(root.join("tools/voice/manifest.en.json")).unwrap();
    let manifest: Value = serde_json::from_str(&manifest).unwrap();
    for line in lines {
        let id = line.id();
        let clip = &manifest["clips"][&id];
        assert_eq!(clip["text"], line.text, "{id}: remake the clips");
        assert_eq!(clip["passed"], true, "{id} was misheard");
        let shipped = fs::read(root.join("assets").join(line.url())).unwrap();
        assert_eq!(clip["bytes"], shipped.len(), "{id} is not the checked clip");
    }
}

#[test]
fn the_narrators_own_lines_have_checked_clips() {
    assert_recorded(&[script::sound_check(), script::hold(), script::resume()]);
}
