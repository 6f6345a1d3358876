//! Puts the style sheets that Trunk has inlined into cascade layers, one for each folder of `style/`.
//! Layers that the home screen does not need become files, which `crates/device/src/style.rs` loads.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::finish::short_hash;

/// The layers that stay in the page, so that the first paint waits for no second request.
const INLINE: [&str; 2] = ["table", "app"];

/// Writes the layers' files into `site`, and gives the page without them.
/// `source` is the page before Trunk built it, which says what folder each sheet came from.
pub fn split(source: &str, page: &str, site: &Path) -> Result<String> {
    let start = page.find("<style>").context("it has no style sheet")?;
    let end = page.find("<body").context("it has no body")?;
    let folders: Vec<&str> = source
        .split("href=\"style/")
        .skip(1)
        .filter_map(|path| path.split('/').next())
        .collect();
    let sheets: Vec<(&str, &str)> = page[start..end]
        .split("<style>")
        .filter_map(|sheet| sheet.split_once("</style>"))
        .collect();
    ensure!(
        folders.len() == sheets.len(),
        "it has {} style sheets, but index.html links to {} in style/",
        sheets.len(),
        folders.len()
    );

    let mut layers: Vec<(&str, String)> = Vec::new();
    for (folder, (css, _)) in folders.into_iter().zip(&sheets) {
        match layers.iter_mut().find(|(name, _)| *name == folder) {
            Some((_, layer)) => *layer += css,
            None => layers.push((folder, (*css).to_owned())),
        }
    }

    let order: Vec<&str> = layers.iter().map(|(name, _)| *name).collect();
    let mut inline = format!("@layer {};", order.join(","));
    let mut addresses = String::new();
    fs::create_dir_all(site.join("style"))?;
    for (name, css) in &layers {
        let layer = format!("@layer {name}{{{css}}}");
        if INLINE.contains(name) {
            inline += &layer;
        } else {
            let file = format!("style/{name}-{}.css", short_hash(layer.as_bytes()));
            fs::write(site.join(&file), layer)?;
            addresses += &format!(r#"<meta name="style-{name}" content="{file}">"#);
        }
    }
    let other_tags: String = sheets.iter().map(|(_, after)| *after).collect();
    let (before, after) = (&page[..start], &page[end..]);
    Ok(format!(
        "{before}<style>{inline}</style>{addresses}{other_tags}{after}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = r#"<link href="style/table/a.css"><link href="style/game/b.css"><link href="style/table/c.css">"#;

    #[test]
    fn shared_layers_stay_in_the_page_and_the_others_become_files() {
        let site = tempfile::tempdir().unwrap();
        let page = "<meta><style>a{}</style><style>b{}</style><style>c{}</style><link><body>";
        let page = split(SOURCE, page, site.path()).unwrap();

        let game = "@layer game{b{}}";
        let file = format!("style/game-{}.css", short_hash(game.as_bytes()));
        assert_eq!(fs::read_to_string(site.path().join(&file)).unwrap(), game);
        let inline = "<style>@layer table,game;@layer table{a{}c{}}</style>";
        let address = format!(r#"<meta name="style-game" content="{file}">"#);
        assert_eq!(page, format!("<meta>{inline}{address}<link><body>"));
    }

    #[test]
    fn sheets_that_do_not_match_the_links_are_refused() {
        let site = tempfile::tempdir().unwrap();
        let error = split(SOURCE, "<style>a{}</style><body>", site.path()).unwrap_err();
        assert!(error.to_string().contains("links to 3"));
    }
}
