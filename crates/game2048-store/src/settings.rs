//! `data.ini`: which files count, and which wins.

use std::{
    fmt::{self, Display},
    path::{Path, PathBuf},
    str::FromStr,
};

use game2048_core::{FourChance, Rules, Size, Tile};

use crate::{
    Home, Problem, Report,
    disk::{self, Limit},
    ini::{Document, Entries, Name},
    printable,
};

const SIZE: Name = Name::new("game", "Size");
const PROB4: Name = Name::new("game", "Prob4");
const WIN_TARGET: Name = Name::new("game", "WinTarget");
/// The keys of `[game]`.
pub const GAME_SETTINGS: [Name; 3] = [SIZE, PROB4, WIN_TARGET];

/// Rules as far as someone has chosen them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the parts of Rules")]
pub struct RuleChoice {
    pub size: Option<Size>,
    pub chance: Option<FourChance>,
    pub target: Option<Tile>,
}

impl RuleChoice {
    /// These choices, and `lower`'s for the rest.
    #[must_use]
    pub fn over(self, lower: RuleChoice) -> RuleChoice {
        RuleChoice {
            size: self.size.or(lower.size),
            chance: self.chance.or(lower.chance),
            target: self.target.or(lower.target),
        }
    }

    /// The rules, with the core's defaults for what is not chosen.
    pub fn rules(self) -> Rules {
        let rules = Rules::new(self.size.unwrap_or_default());
        rules
            .with_four_chance(self.chance.unwrap_or_default())
            .with_target(self.target.unwrap_or(rules.target()))
    }

    /// A warning, if the board cannot hold the target.
    pub fn unreachable_target(self) -> Option<String> {
        let rules = self.rules();
        let (target, size, largest) = (rules.target(), rules.size(), rules.largest_possible_tile());
        (target > largest).then(|| {
            format!(
                "the target {target} cannot be made on {size}, where the largest tile is {largest}"
            )
        })
    }
}

/// The line that set a value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "a place in a file")]
pub struct Source {
    pub file: PathBuf,
    pub line: usize,
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", printable(&self.file.to_string_lossy(), 400), self.line)
    }
}

/// The settings files, the later winning.
#[derive(Clone, Debug)]
pub struct Settings {
    user_file: PathBuf,
    layers: Vec<Entries>,
    sources: Vec<(Name, Source)>,
    /// What `[game]` sets.
    pub rules: RuleChoice,
    /// A `data.ini` in the working directory that belongs to another program.
    pub skipped: Option<PathBuf>,
}

impl Settings {
    /// Reads the user's file, then `config` or else the one in `working_directory`.
    /// `others` are the keys that exist beside those of `[game]`.
    pub fn load(
        home: &Home,
        config: Option<&Path>,
        working_directory: &Path,
        others: &[Name],
        report: &mut Report,
    ) -> Settings {
        let known = [&GAME_SETTINGS, others].concat();
        let user_file = home.settings_file();
        let second = config.map_or_else(|| working_directory.join("data.ini"), Path::to_owned);
        let mut settings = Settings {
            user_file: user_file.clone(),
            layers: Vec::new(),
            sources: Vec::new(),
            rules: RuleChoice::default(),
            skipped: None,
        };
        let is_same_file = second
            .canonicalize()
            .is_ok_and(|path| user_file.canonicalize().is_ok_and(|user| user == path));
        for path in [&user_file, &second].into_iter().skip(usize::from(is_same_file)) {
            let bytes = match config == Some(path) {
                true => disk::read(path, Limit::SETTINGS).map(Some),
                false => disk::read_if_present(path, Limit::SETTINGS),
            };
            let is_local = config.is_none() && *path == second && !is_same_file;
            match bytes.map(|bytes| bytes.map(|bytes| Document::parse(&bytes))) {
                Ok(Some(document)) if is_local && !document.mentions(&known) => {
                    settings.skipped = Some(path.clone())
                }
                Ok(Some(document)) => {
                    settings.layers.push(Entries::new(path, &document, &known, report))
                }
                Ok(None) => {}
                Err(problem) => report.errors.push(problem),
            }
        }
        settings.rules = RuleChoice {
            size: settings.get(SIZE, report),
            chance: settings.get(PROB4, report),
            target: settings.get(WIN_TARGET, report),
        };
        report.warnings.extend(
            settings
                .rules
                .unreachable_target()
                .and_then(|cause| settings.problem(WIN_TARGET, cause)),
        );
        settings
    }

    /// The winning value of `name`. Bad values are reported in every file.
    pub fn get<T>(&mut self, name: Name, report: &mut Report) -> Option<T>
    where
        T: FromStr<Err: Display> + PartialEq,
    {
        let values =
            self.layers.iter().filter_map(|layer| Some((layer.get(name, report)?, layer.path())));
        let ((value, line), file) = values.fold(None, |_, later| Some(later))?;
        self.sources.push((name, Source { file: file.into(), line }));
        Some(value)
    }

    /// Where the value that [`get`](Settings::get) gave came from.
    pub fn source(&self, name: Name) -> Option<&Source> {
        self.sources.iter().find(|(other, _)| *other == name).map(|(_, source)| source)
    }

    /// A problem on the line that set `name`.
    pub fn problem(&self, name: Name, cause: impl Display) -> Option<Problem> {
        self.source(name).map(|source| Problem::at(&source.file, source.line, cause))
    }

    /// The last file that was read.
    pub fn top_file(&self) -> Option<&Path> {
        self.layers.last().map(Entries::path)
    }

    /// Writes a value to the file that sets its key, or else to the user's. All else is kept.
    ///
    /// # Errors
    /// If the file cannot be read or written.
    pub fn write(&self, name: Name, value: &str) -> Result<(), Problem> {
        let path = self
            .layers
            .iter()
            .rfind(|layer| layer.sets(name))
            .map_or(&*self.user_file, Entries::path);
        let mut document =
            Document::parse(&disk::read_if_present(path, Limit::SETTINGS)?.unwrap_or_default());
        document.set(name, value);
        disk::replace(
            path,
            &document.to_bytes().ok_or_else(|| Problem::new(path, "this is not a text file"))?,
        )
    }
}
