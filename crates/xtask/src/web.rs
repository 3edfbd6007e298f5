//! The web page, as a static site: `crates/game2048-web/site` with its `{{blanks}}` filled in, and
//! the game as WebAssembly.

mod server;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use game2048_app::{Theme, color::Rgb};
use game2048_assets::{Language, say};
use game2048_profile::settings::BuiltInTheme;
use wasm_bindgen_cli_support::Bindgen;

use crate::workspace;

const TARGET: &str = "wasm32-unknown-unknown";
const FONTS: [&str; 2] = ["Inter-Medium-latin.otf", "Inter-Bold-latin.otf"];

/// With the weights, these are fetched only when the coach is asked for.
const COACH: [&str; 3] = ["worker.js", "thinker.js", "thinker.wasm"];

/// Contents by name.
type Files = BTreeMap<String, Vec<u8>>;

/// Builds `target/web` afresh, and serves it if there is a `port`.
pub fn make(port: Option<u16>) -> Result<()> {
    let folder = workspace::target()?.join("web");
    let site = site(&compile()?)?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, bytes) in &site {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    println!("Wrote {}", folder.display());
    port.map_or(Ok(()), |port| server::serve(site, port))
}

/// Returns the folder of what was compiled.
fn compile() -> Result<PathBuf> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let answer = rustc.args(["--print", "target-libdir", "--target", TARGET]).output();
    let library = String::from_utf8(answer.context("cannot run rustc")?.stdout)?;
    ensure!(
        Path::new(library.trim()).exists(),
        "Rust's WebAssembly target is missing. Add it with `rustup target add {TARGET}`"
    );
    // Every browser that can run the page has vectors, and they make the coach much quicker.
    let vectors = format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']");
    let what = ["-p", "game2048-web", "-p", "game2048-web-coach", "--profile", "wasm"];
    let target =
        workspace::build(&[&what[..], &["--target", TARGET, "--config", &vectors]].concat())?;
    Ok(target.join(TARGET).join("wasm"))
}

fn site(compiled: &Path) -> Result<Files> {
    let root = workspace::root();
    let source = root.join("crates/game2048-web/site");
    let weights = fs::read(root.join("crates/game2048-ai/coach.weights"))?;
    // Apart from the code, so that an update does not fetch them again.
    let weights_name = format!("coach-{}.weights", fingerprint([&weights]));
    let mut blanks = vec![
        ("weights", weights_name.clone()),
        ("weights_length", weights.len().to_string()),
        ("page", css(Theme::default().page)),
        ("dark_page", css(Theme::from(BuiltInTheme::dark()).page)),
        ("description", say!("web-description")),
        ("not_started", in_every_language(|| say!("web-cannot-start"))),
        ("stopped", in_every_language(|| say!("web-has-stopped"))),
        ("coach_cache", "game2048-coach".into()),
    ];

    let mut app = filled(files_in(&source.join("app"))?, &blanks);
    app.extend(bind(&compiled.join("game2048_web.wasm"), "game")?);
    app.extend(bind(&compiled.join("game2048_web_coach.wasm"), "thinker")?);
    for font in FONTS {
        app.insert(font.into(), fs::read(root.join("assets/fonts").join(font))?);
    }
    let top = filled(files_in(&source)?, &blanks);
    let folder = format!("app-{}", fingerprint(app.values().chain(top.values())));
    let mut site =
        Files::from_iter(app.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));

    let is_coachs = |name: &&String| COACH.iter().any(|file| name.ends_with(file));
    let (coachs, games): (Vec<_>, Vec<_>) = site.keys().partition(is_coachs);
    blanks.push(("preloads", games.iter().filter_map(|name| preload(name)).collect()));
    blanks.push(("files", format!("{games:?}")));
    blanks.push(("coach_files", format!("{coachs:?}")));
    blanks.push(("app", folder));
    site.extend(filled(top, &blanks));
    site.insert(weights_name, weights);
    site.insert("OFL.txt".into(), fs::read(root.join("assets/fonts/OFL.txt"))?);
    Ok(site)
}

/// The WebAssembly as a browser can call it, and the script that does.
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

fn filled(mut files: Files, blanks: &[(&str, String)]) -> Files {
    let fill = |text: String, (name, value): &(&str, String)| {
        text.replace(&["{{", name, "}}"].concat(), value)
    };
    for bytes in files.values_mut() {
        if let Ok(text) = String::from_utf8(bytes.clone()) {
            *bytes = blanks.iter().fold(text, fill).into();
        }
    }
    files
}

fn fingerprint<'a>(files: impl IntoIterator<Item = &'a Vec<u8>>) -> String {
    let mut hasher = crc32fast::Hasher::new();
    files.into_iter().for_each(|bytes| hasher.update(bytes));
    format!("{:08x}", hasher.finalize())
}

/// So that no file waits to be named by another.
fn preload(name: &str) -> Option<String> {
    let kind = match name.rsplit('.').next()? {
        "js" => r#"rel="modulepreload""#,
        "wasm" => r#"rel="preload" as="fetch" crossorigin"#,
        "otf" => r#"rel="preload" as="font" crossorigin"#,
        _ => return None,
    };
    Some(format!(r#"<link {kind} href="{name}">"#))
}

/// For when the game is not running, and so cannot choose one.
fn in_every_language(words: fn() -> String) -> String {
    let paragraph = |language: &Language| {
        format!(r#"<p lang="{}" data-words="{}"></p>"#, language.tag(), language.speaking(words))
    };
    Language::all_built_in().iter().map(paragraph).collect()
}

fn css(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
