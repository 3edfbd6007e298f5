//! Themes as INI files.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use game2048_assets::message;
use game2048_profile::{
    Home, Limit, Printable, Problem, Report,
    ini::{Document, Entries, Name},
    reported,
    settings::{BadValue, BuiltInTheme, FileName, ThemeName},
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

fn entries(path: &Path, bytes: Vec<u8>, report: &mut Report) -> Entries {
    let fixed = [BASE, BACKGROUND].into_iter().chain(COLORS.map(|key| Name::new("colors", key)));
    let known: Vec<Name> = fixed.chain(tile_names("tiles")).chain(tile_names("numbers")).collect();
    Entries::new(path, &Document::new(bytes), &known, report)
}

/// A problem with the file at `path`, as the fault of the value that names that file.
fn named_in(path: &Path, cause: impl Into<Problem>) -> BadValue {
    BadValue(message!(
        "cause-in-file",
        file = Printable::path(path),
        cause = cause.into().unplaced()
    ))
}

fn read_picture(home: &Home, path: &Path) -> Result<Vec<u8>, BadValue> {
    let bytes = home.storage().read(path, Limit::PICTURE);
    let bytes = bytes.map_err(|error| named_in(path, error))?;
    let is_known = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8");
    if is_known { Ok(bytes) } else { Err(named_in(path, message!("cause-not-a-picture"))) }
}

impl Theme {
    /// A built-in theme as a file to start from.
    pub fn template(BuiltInTheme { name, text }: BuiltInTheme) -> String {
        format!(
            "; Keep only the lines that you change: the rest come from the base theme.\n\
             [theme]\nBase={name}\n; Background=picture.jpg\n\n{text}\n\
             ; A number takes the ink that is easy to read, unless it is given here.\n[numbers]\n; 2048=#ffffff\n"
        )
    }

    /// Reads the theme called `name`; `None` for `auto`, which the system chooses. Mistakes in its
    /// file are reported, and leave the base theme's colours.
    pub fn load(
        name: &ThemeName,
        home: &Home,
        report: &mut Report,
    ) -> Result<Option<Theme>, BadValue> {
        let storage = home.storage();
        let own = home.theme_file(name.as_str());
        let path = match name.built_in() {
            _ if storage.has(&own) => own,
            Some(built_in) => return Ok(Some(built_in.into())),
            None if name.is_auto() => return Ok(None),
            None if storage.has(name.as_str().as_ref()) => PathBuf::from(name.as_str()),
            None => {
                let (text, themes) = (Printable::excerpt(name.as_str()), BuiltInTheme::listed());
                return Err(BadValue(message!("cause-not-a-theme", text = text, themes = themes)));
            }
        };
        let bytes = storage.read(&path, Limit::SETTINGS);
        let entries = entries(&path, bytes.map_err(|error| named_in(&path, error))?, report);
        let base = entries.get(BASE, report).map(|(base, _)| base).or(name.built_in());
        let mut theme = Theme::from(base.unwrap_or_default());
        theme.overlay(&entries, report);
        if let Some((picture, source)) = entries.get::<FileName>(BACKGROUND, report) {
            let picture = path.with_file_name(picture.path().unwrap_or(Path::new("")));
            match read_picture(home, &picture) {
                Ok(bytes) => theme.picture = Some(Picture { bytes: bytes.into(), source }),
                Err(cause) => {
                    report.errors.push(Problem::new(Some(source), cause).about(BACKGROUND.key))
                }
            }
        }
        Ok(Some(theme))
    }

    fn overlay(&mut self, entries: &Entries, report: &mut Report) {
        let mut get = |name| entries.get::<Rgb>(name, report).map(|(color, _)| color);
        let Theme { page, text, board, cell, panel, accent, inks: [dark, light], .. } = self;
        let colors = [page, text, board, cell, panel, accent, dark, light];
        for (key, color) in COLORS.into_iter().zip(colors) {
            *color = get(Name::new("colors", key)).unwrap_or(*color);
        }
        for (section, colors) in [("tiles", &mut self.fills), ("numbers", &mut self.numbers)] {
            for (name, color) in tile_names(section).zip(colors) {
                *color = get(name).or(*color);
            }
        }
    }
}

impl From<BuiltInTheme> for Theme {
    fn from(built_in: BuiltInTheme) -> Theme {
        // A built-in theme names every colour.
        let mut theme = Theme {
            page: Rgb::BLACK,
            text: Rgb::BLACK,
            board: Rgb::BLACK,
            cell: Rgb::BLACK,
            panel: Rgb::BLACK,
            accent: Rgb::BLACK,
            picture: None,
            inks: [Rgb::BLACK; 2],
            fills: [None; TILE_COUNT],
            numbers: [None; TILE_COUNT],
        };
        let mut report = Report::default();
        let entries = entries(built_in.name.as_ref(), built_in.text.into(), &mut report);
        theme.overlay(&entries, &mut report);
        theme
    }
}

impl Picture {
    /// A problem with the picture, on the line that names it.
    pub fn problem(&self, error: impl std::error::Error) -> Problem {
        Problem::new(Some(self.source.clone()), reported(error)).about(BACKGROUND.key)
    }
}
