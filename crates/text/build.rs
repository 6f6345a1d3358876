//! Makes one type for each English message, so that the compiler checks every key and argument.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use roundtable_catalogue::Catalogue;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../locales/en");
    let english = Catalogue::english(Path::new("../../locales"))?;
    let mut types = format!("pub const COUNT: usize = {};", english.signatures().count());
    for (index, (id, arguments)) in english.signatures().enumerate() {
        let name = id.replace('-', "_");
        let lifetime = if arguments.is_empty() { "" } else { "<'a>" };
        let each = |form: fn(&String) -> String| arguments.iter().map(form).collect::<String>();
        let fields = each(|argument| format!("pub {argument}: crate::Argument<'a>,"));
        let values = each(|argument| format!("self.{argument},"));
        writeln!(
            types,
            "pub struct {name}{lifetime} {{ {fields} }}
             impl{lifetime} {name}{lifetime} {{
                 #[inline] pub fn text(self) -> String {{ crate::format({index}, &[{values}]) }}
             }}"
        )?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("en.txt"), english.table())?;
    fs::write(Path::new(&out).join("messages.rs"), types)?;
    Ok(())
}
