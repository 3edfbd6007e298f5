//! Builds the web page as a static site.
//!
//! The site is `crates/game2048-web/site` with its `{{placeholders}}` filled in, and the game and the
//! coach as WebAssembly. All but the top folder's few files go into a folder that is named after
//! their checksum, so that a browser never mixes the files of two versions.

mod server;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use game2048_ai::Weights;
use game2048_app::{Theme, color::Rgb};
use game2048_assets::{Language, say};
use game2048_profile::settings::BuiltInTheme;
use wasm_bindgen_cli_support::Bindgen;

use crate::workspace;

pub const TARGET: &str = "wasm32-unknown-unknown";
pub const CRATES: [&str; 2] = ["game2048-web", "game2048-web-coach"];
const FONTS: [&str; 2] = ["Inter-Medium-latin.otf", "Inter-Bold-latin.otf"];

/// The files that, like the weights, are fetched only when the player asks for the coach.
const COACH_FILES: [&str; 3] = ["worker.js", "thinker.js", "thinker.wasm"];

/// Files' contents, by their paths in the site.
type Files = BTreeMap<String, Vec<u8>>;

/// Builds `target/web` afresh, and serves it if there is a `port`.
pub fn build(port: Option<u16>) -> Result<()> {
    let folder = workspace::target_folder()?.join("web");
    let site = write_site(&folder)?;
    println!("Wrote {}", folder.display());
    if let Some(port) = port {
        server::serve(site, port)?;
    }
    Ok(())
}

/// Builds the site in place of all that is in `folder`, and returns its files.
pub fn write_site(folder: &Path) -> Result<Files> {
    let site = site(&compile()?)?;
    workspace::make_empty(folder)?;
    for (name, bytes) in &site {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(site)
}

/// Compiles the game and the coach, and returns the folder of their `.wasm` files.
fn compile() -> Result<PathBuf> {
    let mut rustc = workspace::rustc();
    let library = workspace::output(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(&library).exists(),
        "Rust's WebAssembly target is missing. Add it with `rustup target add {TARGET}`"
    );
    // Every browser that can run the page has SIMD, which makes the coach much quicker.
    let simd = format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']");
    let mut cargo = workspace::cargo("build");
    for name in CRATES {
        cargo.args(["--package", name]);
    }
    workspace::run(cargo.args(["--profile", "wasm", "--target", TARGET, "--config", &simd]))?;
    Ok(workspace::target_folder()?.join(TARGET).join("wasm"))
}

fn site(compiled: &Path) -> Result<Files> {
    let root = workspace::root();
    let source = root.join("crates/game2048-web/site");
    let (weights, weights_index) = weights()?;
    let mut placeholders = vec![
        ("weights", weights_index),
        ("page", css(Theme::default().page)),
        ("dark_page", css(Theme::from(BuiltInTheme::dark()).page)),
        ("description", say!("web-description")),
        ("not_started", in_every_language(|| say!("web-cannot-start"))),
        ("needs_server", in_every_language(|| say!("web-needs-a-server"))),
        ("stopped", in_every_language(|| say!("web-has-stopped"))),
        ("coach_cache", "game2048-coach".into()),
    ];

    let mut app = filled(files_in(&source.join("app"))?, &placeholders);
    app.extend(bind(&compiled.join("game2048_web.wasm"), "game")?);
    app.extend(bind(&compiled.join("game2048_web_coach.wasm"), "thinker")?);
    for font in FONTS {
        app.insert(font.into(), fs::read(root.join("assets/fonts").join(font))?);
    }
    let top = filled(files_in(&source)?, &placeholders);
    let folder = format!("app-{}", checksum(app.values().chain(top.values())));
    let mut site: Files =
        app.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();

    let (coach_files, game_files): (Vec<_>, Vec<_>) =
        site.keys().partition(|name| COACH_FILES.iter().any(|file| name.ends_with(file)));
    placeholders
        .push(("preloads", game_files.iter().filter_map(|name| preload_link(name)).collect()));
    placeholders.push(("files", format!("{game_files:?}")));
    placeholders.push(("coach_files", format!("{coach_files:?}")));
    placeholders.push(("app", folder));
    site.extend(filled(top, &placeholders));
    site.extend(weights);
    site.insert("OFL.txt".into(), fs::read(root.join("assets/fonts/OFL.txt"))?);
    Ok(site)
}

/// Each board's weights, and a JavaScript object that gives their names and lengths by board. They
/// stay outside the versioned folder, so that an update does not fetch them again.
fn weights() -> Result<(Files, String)> {
    let mut files = Files::new();
    let mut index = String::new();
    for size in Weights::SIZES {
        let path = format!("crates/game2048-ai/weights/{size}.weights");
        let bytes = fs::read(workspace::root().join(path))?;
        // The file ends in its own CRC-32. Taken with that, every such file has the same one.
        let (content, _) = bytes.split_last_chunk::<4>().context("the weights are empty")?;
        let name = format!("coach-{size}-{}.weights", checksum([content]));
        index += &format!(r#""{size}": {{ name: "{name}", length: {} }}, "#, bytes.len());
        files.insert(name, bytes);
    }
    Ok((files, format!("{{ {index}}}")))
}

/// Runs wasm-bindgen on `wasm`, which gives `{name}.wasm` and the `{name}.js` that loads it.
fn bind(wasm: &Path, name: &str) -> Result<Files> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?;
    let mut bound = bindgen.remove_name_section(true).generate_output()?;
    let script = (format!("{name}.js"), bound.js().into());
    Ok(Files::from([script, (format!("{name}.wasm"), bound.wasm_mut().emit_wasm())]))
}

fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Replaces each `{{name}}` in the text files with its value.
fn filled(mut files: Files, placeholders: &[(&str, String)]) -> Files {
    for bytes in files.values_mut() {
        let Ok(mut text) = String::from_utf8(bytes.clone()) else { continue };
        for (name, value) in placeholders {
            text = text.replace(&["{{", name, "}}"].concat(), value);
        }
        *bytes = text.into();
    }
    files
}

fn checksum(files: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for bytes in files {
        hasher.update(bytes.as_ref());
    }
    format!("{:08x}", hasher.finalize())
}

/// A `<link>` that starts the download of `name` at once, before any script asks for it.
fn preload_link(name: &str) -> Option<String> {
    let kind = match name.rsplit('.').next()? {
        // The page names this script itself, and it is no module.
        "js" if name.ends_with("/ground.js") => return None,
        "js" => r#"rel="modulepreload""#,
        "wasm" => r#"rel="preload" as="fetch" crossorigin"#,
        "otf" => r#"rel="preload" as="font" crossorigin"#,
        _ => return None,
    };
    Some(format!(r#"<link {kind} href="{name}">"#))
}

/// A paragraph for each language. These messages show when the game is not running, so the
/// page has to choose the language itself.
fn in_every_language(words: fn() -> String) -> String {
    let paragraph = |language: &Language| {
        format!(r#"<p lang="{}" data-words="{}"></p>"#, language.tag(), language.speaking(words))
    };
    Language::all_built_in().iter().map(paragraph).collect()
}

fn css(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
