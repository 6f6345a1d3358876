//! Puts each language's table into a built site, and lists the languages in its page.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use roundtable_catalogue::Catalogue;
use serde_json::json;

use crate::finish::short_hash;

/// Gives the element that assets/start.js reads. A debug build shows English for what is missing.
pub fn write(locales: &Path, site: &Path, is_release: bool) -> Result<String> {
    fs::create_dir_all(site.join("text"))?;
    let mut list = Vec::new();
    for language in Catalogue::all(locales).map_err(|faults| anyhow!(faults))? {
        let (tag, table) = (&language.tag, language.table());
        let missing = language.missing.join(", ");
        ensure!(
            !is_release || missing.is_empty(),
            "locales/{tag}.ftl lacks {missing}"
        );
        // Messages go by number, so a page must never get the table of another build.
        let hash = short_hash(table.as_bytes());
        let file = format!("text/{tag}-{hash}.txt");
        fs::write(site.join(&file), table)?;
        let text = |id| {
            language
                .text(id)
                .with_context(|| format!("there is no message {id}"))
        };
        list.push(json!({
            "tag": tag,
            "file": file,
            "hasClips": site.join("audio").join(tag).is_dir(),
            "name": text("language-name")?,
            "loading": text("start-loading")?,
            "failed": text("start-failed")?,
            "tooOld": text("start-too-old")?,
            "noWasm": text("start-no-wasm")?,
        }));
    }
    let list = serde_json::to_string(&list)?.replace('<', "\\u003c");
    Ok(format!(
        r#"<script type="application/json" id="languages">{list}</script>"#
    ))
}
