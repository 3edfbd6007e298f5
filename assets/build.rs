//! Generates two tables from the files in `languages`: the languages, so that a new one needs no
//! code, and the English messages, which the compiler checks each `say!` against.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs, io,
    path::PathBuf,
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("languages.rs"), language_table()?)?;
    fs::write(out.join("messages.rs"), message_table(&fs::read_to_string("languages/en.ftl")?))
}

/// Rust source for each language's tag and file, sorted by tag.
fn language_table() -> io::Result<String> {
    let mut tags = BTreeSet::new();
    for entry in fs::read_dir("languages")? {
        let name = entry?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    let row = |tag: String| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{tag}.ftl")"#);
        format!("({tag:?}, include_str!({path})),")
    };
    Ok(format!("&[{}]", String::from_iter(tags.into_iter().map(row))))
}

/// Rust source for each message's id and variables, sorted by id.
fn message_table(file: &str) -> String {
    let mut messages: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let mut id = "";
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        // A message starts at the margin. Any other line continues the one before it.
        if line.starts_with(char::is_alphabetic) {
            id = first_word(line);
        }
        messages.entry(id).or_default().extend(line.split('$').skip(1).map(first_word));
    }
    let row = |(id, variables)| format!("({id:?}, &{:?}),", Vec::from_iter(variables));
    format!("&[{}]", String::from_iter(messages.into_iter().map(row)))
}

fn first_word(text: &str) -> &str {
    let ends_word = |letter: char| !letter.is_alphanumeric() && !"-_".contains(letter);
    text.split(ends_word).next().unwrap_or_default()
}
