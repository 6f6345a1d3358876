//! Cuts the app's wasm into the parts that `part!` marks.
//!
//! That must happen between cargo and wasm-bindgen, where Trunk has no hook. So for a release build
//! this program stands on `PATH` as `wasm-bindgen`, makes the cut, and calls the real one.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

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
    let mut bindgen = Command::new(variable(REAL_BINDGEN)?);
    let Some(app) = args.iter_mut().find(|arg| Path::new(arg).ends_with(APP)) else {
        return bindgen.args(args).run();
    };
    *app = cut(Path::new(app), &variable(WAITING)?)?.into();
    // The parts call what the linker exported, by its own name.
    bindgen
        .args(&args)
        .args(["--keep-lld-exports", "--no-demangle"])
        .run_quietly()?;
    let folder = args
        .iter()
        .find_map(|arg| arg.to_str()?.strip_prefix("--out-dir="));
    let script = Path::new(folder.context("wasm-bindgen was given no folder")?)
        .join(APP)
        .with_extension("js");
    Ok(fs::write(
        &script,
        for_minifier(&fs::read_to_string(&script)?),
    )?)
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
    let flags = flags.context("index.html gives wasm-opt no flags")?;
    let optimiser = which::which("wasm-opt").context("wasm-opt is not on PATH")?;
    let shrink = |part: &PathBuf| -> Result<()> {
        let shrunk = waiting
            .join(&folder)
            .join(part.file_name().unwrap_or_default());
        let mut optimiser = Command::new(&optimiser);
        optimiser.args(flags.split(' ')).args(["-Oz", "--output"]);
        // It warns of the names of labels, which it drops like all other names.
        optimiser.arg(shrunk).arg(part).run_quietly()?;
        Ok(fs::remove_file(part)?)
    };
    made.split_modules.iter().try_for_each(shrink)?;
    Ok(main)
}

/// Trunk's minifier reads neither an `import` with no semicolon nor `as default`, and wasm-bindgen writes both.
fn for_minifier(script: &str) -> String {
    let end = |line: &str| match line.starts_with("import ") && !line.ends_with(';') {
        true => ";\n",
        false => "\n",
    };
    let script: String = script.lines().flat_map(|line| [line, end(line)]).collect();
    script.replace(
        ", __wbg_init as default };",
        " };\nexport default __wbg_init;",
    )
}

/// Makes the loader compile each part as it arrives, without waiting for the parts that it needs,
/// and take one from a host that does not call it `application/wasm`.
fn for_any_host(loader: &str) -> Result<String> {
    const FETCH: &str = "const src = fetch(";
    const START: &str = "WebAssembly.instantiateStreaming(src, imports)";
    const COMPILE: &str = r#"
async function compile(address) {
    const response = await fetch(address);
    const isTyped = response.headers.get("content-type") === "application/wasm";
    return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
"#;
    ensure!(
        loader.contains(FETCH) && loader.contains(START),
        "the loader of parts has changed"
    );
    let loader = loader.replace(FETCH, "const src = compile(");
    Ok(loader.replace(START, "WebAssembly.instantiate(await src, imports)") + COMPILE)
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
            let script = for_any_host(&fs::read_to_string(&file.path)?)?;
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
