//! Cuts the app's wasm into the parts that `src/shell/parts.rs` names.
//!
//! That must happen between cargo and wasm-bindgen, where Trunk has no hook. So for a release build
//! this program stands on `PATH` as `wasm-bindgen`, makes the cut, and calls the real one.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};

use crate::finish::short_hash;
use crate::process::Run;
use crate::setup::Tools;
use crate::site;

const BINDGEN: &str = "wasm-bindgen";
const APP: &str = "round-table.wasm";
/// The folder in which the parts wait for the post-build hook.
const WAITING: &str = "ROUND_TABLE_PARTS";
const REAL_BINDGEN: &str = "ROUND_TABLE_BINDGEN";
const LOADER: &str = "loader.js";
/// Stands for the app's script, whose name Trunk chooses later.
const MAIN_SCRIPT: &str = "MAIN_SCRIPT";

/// Makes this Trunk command build the app in parts.
pub fn enable(tools: &Tools, trunk: &mut Command) -> Result<()> {
    let this = env::current_exe()?;
    let folder = this.with_file_name("parts");
    let stand_in = folder.join(format!("{BINDGEN}{}", env::consts::EXE_SUFFIX));
    fs::create_dir_all(&folder)?;
    // It may be running, for a server, and can then be replaced but not written.
    _ = fs::remove_file(&stand_in);
    fs::copy(&this, &stand_in)?;
    trunk.env(REAL_BINDGEN, tools.command(BINDGEN)?.get_program());
    trunk.env(WAITING, folder.join("waiting"));
    trunk.env("PATH", tools.path_after(folder)?);
    Ok(())
}

pub fn is_standing_in() -> bool {
    env::current_exe().is_ok_and(|this| this.file_stem().is_some_and(|name| name == BINDGEN))
}

pub fn stand_in() -> Result<()> {
    let mut args: Vec<OsString> = env::args_os().skip(1).collect();
    if let Some(app) = args.iter_mut().find(|arg| Path::new(arg).ends_with(APP)) {
        *app = cut(Path::new(app), &variable(WAITING)?)?.into();
        // The parts call what the linker exported, by its own name.
        args.extend(["--keep-lld-exports".into(), "--no-demangle".into()]);
    }
    Command::new(variable(REAL_BINDGEN)?).args(args).run()
}

fn variable(name: &str) -> Result<PathBuf> {
    Ok(env::var_os(name)
        .with_context(|| format!("{name} is not set"))?
        .into())
}

/// Gives the main part. The folder of the others is named for the build, so no page mixes two.
fn cut(wasm: &Path, waiting: &Path) -> Result<PathBuf> {
    let whole = fs::read(wasm)?;
    let folder = format!("parts-{}", short_hash(&whole));
    let (main, loader) = (waiting.with_file_name(APP), format!("./{folder}/{LOADER}"));
    _ = fs::remove_dir_all(waiting);
    fs::create_dir_all(waiting.join(&folder))?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (waiting, &main);
    (options.link_name, options.main_module) = (&loader, MAIN_SCRIPT);
    let made = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    // A part is shrunk as index.html asks Trunk to shrink the main one.
    let page = fs::read_to_string("index.html")?;
    let flags = page
        .split("data-wasm-opt-params=\"")
        .nth(1)
        .and_then(|rest| rest.split('"').next());
    for part in made.split_modules {
        let shrunk = waiting
            .join(&folder)
            .join(part.file_name().unwrap_or_default());
        let mut optimiser = Command::new("wasm-opt");
        optimiser.args(
            flags
                .context("index.html gives wasm-opt no flags")?
                .split(' '),
        );
        optimiser
            .args(["-Oz", "--output"])
            .arg(shrunk)
            .arg(&part)
            .run()?;
        fs::remove_file(part)?;
    }
    Ok(main)
}

/// Moves the parts into the staged site, if it was built in parts. Gives a tag for the page's head,
/// which fetches their loader without waiting for the app's script to ask.
pub fn place(staging: &Path) -> Result<String> {
    let Ok(waiting) = variable(WAITING) else {
        return Ok(String::new());
    };
    let is_main =
        |file: &site::SiteFile| file.name.starts_with("round-table") && file.name.ends_with(".js");
    let main = site::files(staging)?
        .into_iter()
        .find(is_main)
        .context("the app has no script")?;
    let mut tag = String::new();
    for file in site::files(&waiting)? {
        let placed = staging.join(&file.name);
        fs::create_dir_all(placed.parent().unwrap_or(staging))?;
        if file.name.ends_with(LOADER) {
            let script = fs::read_to_string(&file.path)?;
            fs::write(
                placed,
                script.replace(MAIN_SCRIPT, &format!("../{}", main.name)),
            )?;
            tag = format!(r#"<link rel="modulepreload" href="./{}">"#, file.name);
        } else {
            fs::copy(&file.path, placed)?;
        }
    }
    Ok(tag)
}
