//! Lists the files in `languages`, so that a new language needs no code.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut tags = Vec::new();
    for entry in fs::read_dir("languages")? {
        let name = entry?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    tags.sort();
    let entry = |tag: &String| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{tag}.ftl")"#);
        format!("({tag:?}, include_str!({path})),")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("languages.rs"), format!("&[{}]", String::from_iter(tags.iter().map(entry))))
}
