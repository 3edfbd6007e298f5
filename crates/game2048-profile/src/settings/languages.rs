//! The languages on offer, and which one a player gets.

use std::{path::Path, str::FromStr};

use game2048_assets::{Flaw, FlawKind, Language, Message, Tag, message};

use super::{bad_value::BadValue, values::Value};
use crate::{Home, Limit, Printable, Problem, Report, format::text};

/// What the flag or the setting asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, displaydoc::Display)]
pub enum LanguageChoice {
    /// The system's language.
    #[default]
    #[displaydoc("auto")]
    Auto,
    #[displaydoc("{0}")]
    Named(Tag),
}

impl Value for LanguageChoice {}

impl FromStr for LanguageChoice {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<LanguageChoice, BadValue> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(LanguageChoice::Auto);
        }
        let tag = Tag::parse(text).ok_or_else(|| {
            BadValue(message!("cause-not-a-tag", text = Printable::excerpt(text)))
        })?;
        Ok(LanguageChoice::Named(tag))
    }
}

/// The built-in languages, and those in the user's `languages` folder.
#[derive(Clone, Debug)]
pub struct Languages {
    all: Vec<Language>,
    /// The translations that could not be read, to tell whoever asks for one why.
    unreadable: Vec<(Tag, Problem)>,
    /// What [`LanguageChoice::Auto`] asks for.
    pub system: Option<Tag>,
}

impl Default for Languages {
    fn default() -> Languages {
        Languages { all: Language::all_built_in().to_vec(), unreadable: Vec::new(), system: None }
    }
}

impl Languages {
    /// Reads the user's translations. Any fault in them is a warning.
    pub fn load(home: &Home, report: &mut Report) -> Languages {
        let mut languages = Languages::default();
        for (name, path) in home.language_files() {
            let Some(tag) = Tag::parse(&name) else {
                let cause = message!("cause-not-a-tag", text = Printable::excerpt(&name));
                report.warnings.push(Problem::in_file(&path, cause));
                continue;
            };
            match read(home, tag.clone(), &path, report) {
                Ok(own) => {
                    languages.all.retain(|language| language.tag() != own.tag());
                    languages.all.push(own);
                }
                Err(problem) => {
                    report.warnings.push(problem.clone());
                    languages.unreadable.push((tag, problem));
                }
            }
        }
        languages.all.sort_by(|one, other| one.tag().cmp(other.tag()));
        languages
    }

    /// The languages, sorted by their tags.
    pub fn all(&self) -> &[Language] {
        &self.all
    }

    /// Takes for the system's language the first of `liked` that is on offer.
    pub fn follow_system(&mut self, liked: Vec<Tag>) {
        self.system = liked.into_iter().find(|tag| self.nearest(tag).is_some());
    }

    /// The language for `choice`, or English if there is none.
    pub fn chosen(&self, choice: &LanguageChoice) -> Language {
        let asked = match choice {
            LanguageChoice::Auto => self.system.as_ref(),
            LanguageChoice::Named(tag) => Some(tag),
        };
        let english = Language::english();
        let found = asked.and_then(|tag| self.nearest(tag)).or_else(|| self.nearest(english.tag()));
        found.cloned().unwrap_or(english)
    }

    /// Replaces the tag in `choice` by that of the language on offer: `zh` becomes `zh-CN`. Fails
    /// if there is no such language, or its file could not be read.
    pub fn settle(&self, choice: &LanguageChoice) -> Result<LanguageChoice, BadValue> {
        let LanguageChoice::Named(tag) = choice else { return Ok(LanguageChoice::Auto) };
        if let Some(found) = self.nearest(tag) {
            return Ok(LanguageChoice::Named(found.tag().clone()));
        }
        if let Some(problem) = self.why_unreadable(choice) {
            return Err(BadValue(message!("cause-unreadable-translation", problem = problem)));
        }
        let tags = Vec::from_iter(self.choices().map(|choice| choice.to_string()));
        let text = Printable::excerpt(&tag.to_string());
        Err(BadValue(message!("cause-not-a-language", text = text, languages = tags.join(", "))))
    }

    /// The problem with the user's translation for `choice`, if that could not be read.
    pub fn why_unreadable(&self, choice: &LanguageChoice) -> Option<&Problem> {
        let LanguageChoice::Named(tag) = choice else { return None };
        let (_, problem) = self.unreadable.iter().find(|(own, _)| own.is_akin_to(tag))?;
        Some(problem)
    }

    /// The choices for the menu: `auto`, and then each language.
    pub fn choices(&self) -> impl Iterator<Item = LanguageChoice> {
        let named = self.all.iter().map(|language| LanguageChoice::Named(language.tag().clone()));
        [LanguageChoice::Auto].into_iter().chain(named)
    }

    fn nearest(&self, tag: &Tag) -> Option<&Language> {
        let exact = self.all.iter().find(|language| language.tag() == tag);
        exact.or_else(|| self.all.iter().find(|language| language.tag().is_akin_to(tag)))
    }
}

fn read(home: &Home, tag: Tag, path: &Path, report: &mut Report) -> Result<Language, Problem> {
    let bytes = home.storage().read(path, Limit::SETTINGS)?;
    let mut text = String::new();
    for (number, line) in (1..).zip(text::byte_lines(&text::to_utf8(&bytes))) {
        let line = str::from_utf8(line).ok().filter(|line| !line.contains('\0'));
        let line =
            line.ok_or_else(|| Problem::at(path, number, message!("cause-legacy-encoding")))?;
        // Fluent knows no line that ends in CR alone.
        text += line.trim_end_matches(['\r', '\n']);
        text.push('\n');
    }
    let (language, flaws) = Language::from_file(tag, &text);
    let problem = |flaw: Flaw| Problem::at(path, flaw.line, cause(flaw.kind));
    report.warnings.extend(flaws.into_iter().map(problem));
    Ok(language)
}

fn cause(flaw: FlawKind) -> Message {
    match flaw {
        FlawKind::Syntax => message!("cause-not-fluent"),
        FlawKind::TooDeep => message!("cause-nested-too-deep"),
        FlawKind::UnknownMessage(id) => {
            message!("cause-unknown-message", id = Printable::excerpt(&id))
        }
        FlawKind::Repeated(id) => message!("cause-repeated-message", id = Printable::excerpt(&id)),
        FlawKind::Unusable(id) => message!("cause-unusable-message", id = Printable::excerpt(&id)),
    }
}
