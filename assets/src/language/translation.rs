//! A language, and the one that a thread speaks.

use std::{
    cell::{Cell, RefCell},
    fmt,
    sync::{Arc, LazyLock},
};

use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::concurrent::IntlLangMemoizer;

use super::{
    built_in::BuiltIn,
    catalogue::{Catalogue, Flaw},
    characters::is_control,
    tag::Tag,
};
use crate::LANGUAGES;

static BUILT_IN: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |&(tag, text): &(&str, &'static str)| {
        let tag = Tag::parse(tag).expect("a language's file is named by its tag");
        let source = Source::BuiltIn(BuiltIn::new(tag.clone(), text, format_amount));
        Language(Arc::new(Words { tag, source }))
    };
    LANGUAGES.iter().map(language).collect()
});

thread_local! {
    static SPOKEN: RefCell<Language> = RefCell::new(Language::english());
}

/// The messages in one language. It is cheap to clone.
#[derive(Clone)]
pub struct Language(Arc<Words>);

struct Words {
    tag: Tag,
    source: Source,
}

enum Source {
    BuiltIn(BuiltIn),
    /// A translator's file, and the built-in language of the same tag, if any, to fall back on.
    Own(Catalogue, Option<Language>),
}

impl Language {
    /// Each language that the programs carry.
    pub fn all_built_in() -> &'static [Language] {
        &BUILT_IN
    }

    /// The built-in language with this tag.
    ///
    /// # Panics
    /// If no built-in language has this tag.
    pub fn built_in(tag: &str) -> Language {
        let index = LANGUAGES.iter().position(|&(name, _)| name == tag);
        BUILT_IN[index.expect("the language is built in")].clone()
    }

    /// English, which is the one language that is certain to have every message.
    pub fn english() -> Language {
        Language::built_in("en")
    }

    /// Loads a language from a translator's file, and lists the flaws of that file.
    pub fn from_file(tag: Tag, text: &str) -> (Language, Vec<Flaw>) {
        let (catalogue, flaws) =
            Catalogue::check(&tag, text, Language::english().catalogue(), format_amount);
        let under = BUILT_IN.iter().find(|language| *language.tag() == tag).cloned();
        (Language(Arc::new(Words { tag, source: Source::Own(catalogue, under) })), flaws)
    }

    /// The language that this thread speaks.
    pub fn spoken() -> Language {
        SPOKEN.with_borrow(Language::clone)
    }

    /// Makes this thread speak this language from now on.
    pub fn adopt(&self) {
        SPOKEN.set(self.clone());
    }

    /// Speaks this language while `work` runs.
    pub fn speaking<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self.clone());
        let result = work();
        before.adopt();
        result
    }

    pub fn tag(&self) -> &Tag {
        &self.0.tag
    }

    /// What the language calls itself, or its tag if its file does not say.
    pub fn name(&self) -> String {
        let name = |language: &Language| language.format("language-name", &FluentArgs::new());
        let english = Language::english();
        // A translator who has copied the English file may not have changed this message yet.
        let is_own =
            |own: &String| self.tag() == english.tag() || Some(own) != name(&english).as_ref();
        name(self).filter(is_own).unwrap_or_else(|| self.tag().to_string())
    }

    /// A message in this thread's language, or in English if that language lacks it.
    pub(super) fn format_spoken(id: &str, arguments: &FluentArgs) -> String {
        let text = Language::spoken().format(id, arguments);
        text.or_else(|| Language::english().format(id, arguments)).unwrap_or_else(|| id.into())
    }

    /// Puts the separators of this thread's language into `number`, which is in Rust's plain
    /// format.
    pub(super) fn format_number(number: &str) -> String {
        thread_local!(static IS_BUSY: Cell<bool> = const { Cell::new(false) });
        // A translator may have put a number into the messages that format numbers, which would
        // recurse for ever.
        if IS_BUSY.replace(true) {
            return number.to_owned();
        }
        let text = with_separators(number);
        IS_BUSY.set(false);
        text
    }

    fn catalogue(&self) -> &Catalogue {
        match &self.0.source {
            Source::BuiltIn(file) => file.whole(),
            Source::Own(catalogue, _) => catalogue,
        }
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (catalogue, under) = match &self.0.source {
            Source::BuiltIn(file) => return file.format(id, arguments),
            Source::Own(catalogue, under) => (catalogue, under),
        };
        match catalogue.format(id, arguments) {
            // A file from someone else must not be able to control the terminal.
            Some(text) => Some(text.replace(|letter| is_control(letter) && letter != '\n', "")),
            None => under.as_ref()?.format(id, arguments),
        }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({})", self.tag())
    }
}

/// Speaks English while `work` runs. Text that programs read, such as JSON, is made this way.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    Language::english().speaking(work)
}

fn format_amount(value: &FluentValue, _: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(amount) = value else { return None };
    Some(Language::format_number(&amount.as_string()))
}

fn with_separators(number: &str) -> String {
    if let Some((whole, fraction)) = number.split_once('.') {
        let parts = [("whole", with_separators(whole)), ("fraction", fraction.into())];
        return Language::format_spoken("number-decimal", &FluentArgs::from_iter(parts));
    }
    let digits = number.trim_start_matches('-').len();
    if digits <= 3 {
        return number.to_owned();
    }
    let (thousands, rest) = number.split_at(number.len() - 3);
    let parts = [("thousands", with_separators(thousands)), ("rest", rest.into())];
    Language::format_spoken("number-thousands", &FluentArgs::from_iter(parts))
}
