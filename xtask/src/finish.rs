//! Trunk's post-build hook: gives the page its languages, its style layers and its content security policy,
//! and the service worker its list of files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

use crate::{languages, notices, parts, site, styles};

const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";
/// Pictures for link previews and install prompts. The app never shows them, so the offline copy has none.
const PREVIEWS: &str = "previews/";
/// Where the site will be served. Most chat apps show a link's picture only if its address is whole.
const SITE_URL: &str = "SITE_URL";
/// The line of assets/sw.js that is replaced.
const BLANK_BUILD: &str = r#"const BUILD = { version: "", files: {} };"#;

/// Adds what the app fetches only when it is wanted: text, parts, styles and licences.
pub fn add_fetched_files(dir: &Path, is_release: bool) -> Result<()> {
    // The benchmark's empty app has none of these.
    if !fs::read_to_string(dir.join(PAGE))?.contains("splash-note") {
        return Ok(());
    }
    notices::write(dir)?;
    let list = languages::write(Path::new("locales"), dir, is_release)? + &parts::place(dir)?;
    rewrite(&dir.join(PAGE), |page| {
        let page = styles::split(&fs::read_to_string(PAGE)?, page, dir)?;
        let page = with_whole_preview(&page, std::env::var(SITE_URL).ok().as_deref());
        Ok(page.replacen("<title>", &(list + "<title>"), 1))
    })
}

fn with_whole_preview(page: &str, site: Option<&str>) -> String {
    let site = site.map(|site| format!("{}/", site.trim_end_matches('/')));
    page.replacen(PREVIEWS, &(site.unwrap_or_default() + PREVIEWS), 1)
}

pub fn finish(dir: &Path, is_release: bool) -> Result<()> {
    // Without it GitHub Pages drops files whose names start with an underscore.
    fs::write(dir.join(".nojekyll"), "")?;
    if !is_release {
        // A worker would hide each rebuild, and a policy would block Trunk's reload script.
        return Ok(fs::remove_file(dir.join(WORKER))?);
    }
    // The page comes first, because the worker holds its hash.
    rewrite(&dir.join(PAGE), with_policy)?;
    rewrite(&dir.join(WORKER), |worker| with_file_list(worker, dir))
}

fn rewrite(path: &Path, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let rewrite = || -> Result<()> { Ok(fs::write(path, change(&fs::read_to_string(path)?)?)?) };
    rewrite().with_context(|| format!("cannot finish {}", path.display()))
}

/// A policy covers only what follows it, so it goes before the first tag of the head.
fn with_policy(page: &str) -> Result<String> {
    let scripts: String = inline_scripts(page)
        // Browsers turn CRLF into LF before they hash.
        .map(|script| format!(" '{}'", integrity(script.replace("\r\n", "\n").as_bytes())))
        .collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; \
         style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'"
    );
    let (before, after) = page.split_at(page.find("<meta").context("it has no <meta> tag")?);
    ensure!(
        !before.contains("<script"),
        "a script precedes its first <meta> tag"
    );
    Ok(format!(
        r#"{before}<meta http-equiv="Content-Security-Policy" content="{policy}">{after}"#
    ))
}

fn inline_scripts(page: &str) -> impl Iterator<Item = &str> {
    page.split("</script>").filter_map(|part| {
        let (_, tag) = part.split_once("<script")?;
        let (_, text) = tag.split_once('>')?;
        (!text.is_empty()).then_some(text)
    })
}

fn with_file_list(worker: &str, dir: &Path) -> Result<String> {
    ensure!(
        worker.contains(BLANK_BUILD),
        "it lacks the line `{BLANK_BUILD}`"
    );
    let mut files = String::new();
    for file in site::files(dir)? {
        if file.name.starts_with(PREVIEWS) {
            continue;
        }
        // Many hosts refuse to serve hidden files, and one refusal would fail the install.
        if file.name == WORKER || file.name.split('/').any(|part| part.starts_with('.')) {
            continue;
        }
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "/._-".contains(c);
        ensure!(
            file.name.chars().all(is_plain),
            "rename {:?}: a file's name may hold only ASCII letters, digits, `.`, `_` and `-`",
            file.name
        );
        let hash = integrity(&fs::read(&file.path)?);
        files += &format!("\"{}\":\"{hash}\",\n", file.name);
    }
    let digest = Sha256::digest(format!("{worker}{files}"));
    let version = URL_SAFE_NO_PAD.encode(&digest[..12]);
    let build = format!("const BUILD = {{ version: \"{version}\", files: {{\n{files}}} }};");
    Ok(worker.replacen(BLANK_BUILD, &build, 1))
}

/// For the name of a file that must not be taken for another build's.
pub fn short_hash(contents: &[u8]) -> String {
    Sha256::digest(contents)[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(contents)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The SHA-256 of "abc", from FIPS 180-2.
    const ABC: &str = "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";

    fn staged(clip: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path();
        fs::create_dir(dir.join("audio")).unwrap();
        fs::write(dir.join("audio/night.mp3"), clip).unwrap();
        fs::write(dir.join("audio/.DS_Store"), "").unwrap();
        fs::create_dir(dir.join(PREVIEWS)).unwrap();
        fs::write(dir.join("previews/link.jpg"), "").unwrap();
        fs::write(dir.join(PAGE), "<meta charset=utf-8><script>abc</script>").unwrap();
        fs::write(dir.join(WORKER), include_str!("../../assets/sw.js")).unwrap();
        folder
    }

    fn finished(clip: &str, file: &str) -> String {
        let folder = staged(clip);
        finish(folder.path(), true).unwrap();
        fs::read_to_string(folder.path().join(file)).unwrap()
    }

    #[test]
    fn the_policy_comes_first_and_allows_only_the_inline_scripts() {
        let page = "<head><meta a><script src=b></script><script type=module>abc</script>";
        let page = with_policy(page).unwrap();
        assert!(page.starts_with(r#"<head><meta http-equiv="Content-Security-Policy""#));
        assert!(page.contains(&format!("script-src 'self' 'wasm-unsafe-eval' '{ABC}';")));
    }

    #[test]
    fn the_worker_lists_the_finished_page_and_every_visible_file() {
        let worker = finished("abc", WORKER);
        let page = integrity(finished("abc", PAGE).as_bytes());
        let list = format!("{{\n\"audio/night.mp3\":\"{ABC}\",\n\"index.html\":\"{page}\",\n}}");
        assert!(worker.contains(&list), "{worker}");
    }

    #[test]
    fn the_link_preview_has_a_whole_address_where_the_site_has_one() {
        let page = r#"<meta content="previews/link.jpg">"#;
        assert_eq!(with_whole_preview(page, None), page);
        assert_eq!(
            with_whole_preview(page, Some("https://example.org/play/")),
            r#"<meta content="https://example.org/play/previews/link.jpg">"#
        );
    }

    #[test]
    fn the_version_follows_the_contents() {
        let version = |clip| {
            let worker = finished(clip, WORKER);
            let line = worker.lines().find(|line| line.starts_with("const BUILD"));
            line.unwrap().to_owned()
        };
        assert_eq!(version("abc"), version("abc"));
        assert_ne!(version("abc"), version("abd"));
    }

    #[test]
    fn a_name_that_an_address_would_garble_is_refused() {
        let folder = staged("abc");
        fs::write(folder.path().join("take #2.mp3"), "").unwrap();
        let error = finish(folder.path(), true).unwrap_err();
        assert!(format!("{error:#}").contains("rename \"take #2.mp3\""));
    }

    #[test]
    fn a_debug_build_has_no_worker() {
        let folder = staged("abc");
        finish(folder.path(), false).unwrap();
        assert!(!folder.path().join(WORKER).exists());
    }
}
