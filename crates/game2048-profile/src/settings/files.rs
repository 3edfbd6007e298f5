//! `data.ini`: which files count, and which of them wins.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use game2048_assets::message;

use crate::{
    Home, Limit, Location, Problem, Report, ToMessage,
    ini::{Document, Entries, Name},
};

/// The settings files that have been read. Where two set one key, the later wins.
#[derive(Clone)]
pub struct SettingsFiles {
    home: Home,
    known: Vec<Name>,
    layers: Vec<Entries>,
    /// Where each value that has been asked for came from.
    sources: Vec<(Name, Location)>,
    skipped: Option<PathBuf>,
}

impl SettingsFiles {
    /// Reads the `known` keys from the user's file, then from `config` or else the file in the
    /// working directory.
    pub fn load(
        home: &Home,
        config: Option<&Path>,
        known: Vec<Name>,
        report: &mut Report,
    ) -> SettingsFiles {
        let mut files = SettingsFiles {
            home: home.clone(),
            known,
            layers: Vec::new(),
            sources: Vec::new(),
            skipped: None,
        };
        let user_file = home.settings_file();
        if let Some(document) = files.read(&user_file, report) {
            files.add_layer(&user_file, &document, report);
        }
        let second = config.unwrap_or(Path::new("./data.ini"));
        if home.storage().is_same_file(second, &user_file) {
            return files;
        }
        if config.is_none() {
            files.add_if_ours(second, report);
        } else if !home.storage().has(second) {
            report.errors.push(Problem::in_file(second, message!("cause-missing")));
        } else if let Some(document) = files.read(second, report) {
            files.add_layer(second, &document, report);
        }
        files
    }

    /// Adds a file that nobody has named. `data.ini` is a common name, so the file may be another
    /// program's, and must then neither change our settings nor stop the game.
    fn add_if_ours(&mut self, path: &Path, report: &mut Report) {
        let document = match self.home.storage().read_if_present(path, Limit::SETTINGS) {
            Ok(Some(bytes)) => Document::new(bytes),
            Ok(None) => return,
            Err(error) => {
                report.warnings.push(error.so(message!("consequence-file-is-skipped")));
                self.skipped = Some(path.into());
                return;
            }
        };
        // A file with nothing of ours in it was not meant for us, so skipping it needs no word.
        if !document.mentions(&self.known) {
            self.skipped = Some(path.into());
        } else if let Some((line, key)) = document.foreign_key(&self.known) {
            report.warnings.push(Problem::at(path, line, message!("cause-foreign-key", key = key)));
            self.skipped = Some(path.into());
        } else {
            self.add_layer(path, &document, report);
        }
    }

    fn read(&self, path: &Path, report: &mut Report) -> Option<Document> {
        let bytes = self.home.storage().read_if_present(path, Limit::SETTINGS);
        bytes.map_err(|error| report.errors.push(error.into())).ok()?.map(Document::new)
    }

    fn add_layer(&mut self, path: &Path, document: &Document, report: &mut Report) {
        self.layers.push(Entries::new(path, document, &self.known, report));
    }

    /// The winning value of `name`. Bad values are reported in every file.
    pub fn get<T>(&mut self, name: Name, report: &mut Report) -> Option<T>
    where
        T: FromStr<Err: ToMessage> + PartialEq,
    {
        let mut winner = None;
        for layer in &self.layers {
            winner = layer.get(name, report).or(winner);
        }
        let (value, place) = winner?;
        self.sources.push((name, place));
        Some(value)
    }

    /// Where the value that [`get`](SettingsFiles::get) gave came from.
    pub fn source(&self, name: Name) -> Option<&Location> {
        self.sources.iter().find(|(other, _)| *other == name).map(|(_, place)| place)
    }

    /// A problem with the value of `name`, on the line that set it.
    pub fn problem(&self, name: Name, cause: impl ToMessage) -> Problem {
        Problem::new(self.source(name).cloned(), cause).about(name.key)
    }

    /// The settings as they would read with `value` written for `name`; `None` if a file sets that
    /// already, or the value cannot be written. Nothing is written yet.
    pub fn with_unset(&self, name: Name, value: &str) -> Option<SettingsFiles> {
        if self.layers.iter().any(|layer| layer.sets(name)) {
            return None;
        }
        let document = Document::new(Document::new(Vec::new()).with(name, value).ok()?);
        let mut files = self.clone();
        files.add_layer(&self.home.settings_file(), &document, &mut Report::default());
        Some(files)
    }

    /// The last file that was read.
    pub fn top_file(&self) -> Option<&Path> {
        self.layers.last().map(|layer| layer.path.as_path())
    }

    /// A `data.ini` in the working directory that belongs to another program.
    pub fn skipped(&self) -> Option<&Path> {
        self.skipped.as_deref()
    }

    /// Writes a value to the file that sets its key, or else to the user's file. The rest of the
    /// file is kept. A file with a value in a legacy encoding is refused.
    pub fn write(&self, name: Name, value: &str) -> Result<(), Problem> {
        let user_file = self.home.settings_file();
        let layer = self.layers.iter().rfind(|layer| layer.sets(name));
        let path = layer.map_or(&user_file, |layer| &layer.path);
        let storage = self.home.storage();
        let document =
            Document::new(storage.read_if_present(path, Limit::SETTINGS)?.unwrap_or_default());

        let entries = Entries::new(path, &document, &self.known, &mut Report::default());
        if let Some(problem) = entries.encoding_problem {
            return Err(problem);
        }
        let bytes = document.with(name, value);
        let bytes = bytes.map_err(|problem| problem.or_in_file(path).about(name.key))?;
        Ok(storage.replace(path, &bytes)?)
    }
}
