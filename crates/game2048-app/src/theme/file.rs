//! Themes as INI files.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
    sync::LazyLock,
};

use game2048_assets::THEMES;
use game2048_store::{
    Home, Problem, Report, Source,
    disk::{self, Limit},
    ini::{Document, Entries, Name},
    printable,
};

use super::{Picture, TILE_COUNT, Theme};
use crate::color::Rgb;

const BASE: Name = Name::new("theme", "Base");
const BACKGROUND: Name = Name::new("theme", "Background");
const COLORS: [&str; 8] =
    ["Page", "Text", "Board", "Cell", "Panel", "Accent", "DarkInk", "LightInk"];

static TILE_KEYS: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..TILE_COUNT).map(|index| (2u64 << index).to_string()).collect());

fn tile_names(section: &'static str) -> impl Iterator<Item = Name> {
    TILE_KEYS.iter().map(move |key| Name::new(section, key))
}

fn entries(path: &Path, bytes: &[u8], report: &mut Report) -> Entries {
    let fixed = [BASE, BACKGROUND].into_iter().chain(COLORS.map(|key| Name::new("colors", key)));
    let known: Vec<Name> = fixed.chain(tile_names("tiles")).chain(tile_names("numbers")).collect();
    Entries::new(path, &Document::parse(bytes), &known, report)
}

/// A built-in theme's name and text.
#[derive(PartialEq)]
struct BuiltIn(&'static str, &'static str);

impl FromStr for BuiltIn {
    type Err = String;

    fn from_str(text: &str) -> Result<BuiltIn, String> {
        let fold = |name: &str| {
            name.to_lowercase().replace([' ', '-', '_'], "").replace("colour", "color")
        };
        let found = THEMES.iter().find(|(name, _)| fold(name) == fold(text));
        found.map(|&(name, text)| BuiltIn(name, text)).ok_or_else(|| {
            format!(
                "'{}' is not a built-in theme: use {}",
                printable(text, 60),
                THEMES.map(|(name, _)| name).join(", ")
            )
        })
    }
}

/// A built-in theme as a file to start from.
///
/// # Errors
/// If there is none called `name`.
pub fn template(name: &str) -> Result<String, String> {
    let BuiltIn(name, text) = name.parse()?;
    Ok(format!(
        "; Keep only the lines that you change: the rest come from the base theme.\n\
         [theme]\nBase={name}\n; Background=picture.jpg\n\n{text}\n\
         ; A number takes the ink that is easy to read, unless it is given here.\n[numbers]\n; 2048=#ffffff\n"
    ))
}

/// A built-in theme, one in the user's `themes` folder, or a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeName(String);

impl ThemeName {
    /// The built-in themes, then the user's.
    pub(crate) fn all(home: &Home) -> Vec<ThemeName> {
        let own = home.theme_names().into_iter().filter(|name| name.parse::<BuiltIn>().is_err());
        ThemeName::built_in().chain(own.map(ThemeName)).collect()
    }

    pub(crate) fn built_in() -> impl Iterator<Item = ThemeName> {
        THEMES.into_iter().map(|(name, _)| ThemeName(name.into()))
    }

    /// The same theme by a name that holds in any working directory, if it is a file in `folder`.
    pub(crate) fn anchored(self, folder: &Path) -> ThemeName {
        let path = std::path::absolute(folder.join(&self.0)).ok();
        let path = path.filter(|path| self.0.parse::<BuiltIn>().is_err() && path.exists());
        path.map_or(self, |path| ThemeName(path.to_string_lossy().into_owned()))
    }

    /// A file's name without its folder.
    pub(crate) fn label(&self) -> String {
        printable(&Path::new(&self.0).file_name().unwrap_or_default().to_string_lossy(), 60)
    }

    /// Reads the theme. Its mistakes are reported, and leave the base theme's colours.
    ///
    /// # Errors
    /// If there is no such theme.
    pub fn load(&self, home: &Home, report: &mut Report) -> Result<Theme, String> {
        let (own, built_in) = (home.theme_file(&self.0), self.0.parse::<BuiltIn>());
        let path = match &built_in {
            _ if own.exists() => own,
            Ok(BuiltIn(_, text)) => return Ok(Theme::built_in(text)),
            Err(_) if Path::new(&self.0).exists() => PathBuf::from(&self.0),
            Err(unknown) => return Err(format!("{unknown}, or the path of a theme file")),
        };
        let bytes = disk::read(&path, Limit::SETTINGS).map_err(|problem| problem.to_string())?;
        let entries = entries(&path, &bytes, report);
        let base = entries.get(BASE, report).map(|(base, _)| base).or(built_in.ok());
        let mut theme = base.map_or_else(Theme::default, |BuiltIn(_, text)| Theme::built_in(text));
        theme.overlay(&entries, report);
        if let Some((name, line)) = entries.get::<PathBuf>(BACKGROUND, report) {
            match read_picture(&path.with_file_name(name)) {
                Ok(bytes) => {
                    theme.picture =
                        Some(Picture { bytes: bytes.into(), source: Source { file: path, line } })
                }
                Err(problem) => {
                    report.errors.push(Problem::at(&path, line, format!("Background: {problem}")))
                }
            }
        }
        Ok(theme)
    }
}

impl Default for ThemeName {
    fn default() -> ThemeName {
        ThemeName(THEMES[0].0.into())
    }
}

impl FromStr for ThemeName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<ThemeName, &'static str> {
        let name = text.parse().map_or(text, |BuiltIn(name, _)| name);
        (!name.is_empty())
            .then(|| ThemeName(name.into()))
            .ok_or("name a theme, such as classic or dark")
    }
}

impl fmt::Display for ThemeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn read_picture(path: &Path) -> Result<Vec<u8>, Problem> {
    let bytes = disk::read(path, Limit::PICTURE)?;
    let is_known = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8");
    is_known.then_some(bytes).ok_or_else(|| Problem::new(path, "this is not a PNG or JPEG picture"))
}

impl Theme {
    pub(super) fn built_in(text: &str) -> Theme {
        let [page, text_color, board, cell, panel, accent] = [Rgb::BLACK; 6];
        let (inks, fills, numbers) = ([Rgb::BLACK; 2], [None; TILE_COUNT], [None; TILE_COUNT]);
        let mut theme = Theme {
            page,
            text: text_color,
            board,
            cell,
            panel,
            accent,
            picture: None,
            inks,
            fills,
            numbers,
        };
        let mut report = Report::default();
        theme.overlay(
            &entries(Path::new("built-in theme"), text.as_bytes(), &mut report),
            &mut report,
        );
        theme
    }

    fn overlay(&mut self, entries: &Entries, report: &mut Report) {
        let mut get = |name| entries.get::<Rgb>(name, report).map(|(color, _)| color);
        let Theme { page, text, board, cell, panel, accent, inks: [dark, light], .. } = self;
        for (key, color) in
            COLORS.into_iter().zip([page, text, board, cell, panel, accent, dark, light])
        {
            *color = get(Name::new("colors", key)).unwrap_or(*color);
        }
        for (section, colors) in [("tiles", &mut self.fills), ("numbers", &mut self.numbers)] {
            tile_names(section).zip(colors).for_each(|(name, color)| *color = get(name).or(*color));
        }
    }
}
