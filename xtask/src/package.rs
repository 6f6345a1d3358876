//! `cargo xtask package`

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::setup::Tools;
use crate::site;

const ARCHIVE: &str = "round-table.zip";

pub fn package(dir: &Path) -> Result<()> {
    site::build(&Tools::for_site()?, dir)?;
    write_archive(dir).with_context(|| format!("cannot write {ARCHIVE}"))?;
    println!("The site is in {} and in {ARCHIVE}.", dir.display());
    println!("Copy it into any folder of any static host.");
    Ok(())
}

fn write_archive(dir: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(ARCHIVE)?);
    for file in site::files(dir)? {
        archive.start_file(file.name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(file.path)?, &mut archive)?;
    }
    archive.finish()?;
    Ok(())
}
