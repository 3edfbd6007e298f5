//! A language, and the one that a thread speaks.

use std::{
    cell::RefCell,
    fmt,
    sync::{Arc, LazyLock},
};

use fluent_bundle::FluentArgs;
use game2048_assets::LANGUAGES;

use crate::{Argument, Flaw, Tag, built_in::BuiltIn, catalogue::Catalogue, is_control, say};

static BUILT_IN: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |&(tag, text): &(&str, &'static str)| {
        let tag = Tag::parse(tag).expect("a language's file is named by its tag");
        let source = Source::BuiltIn(BuiltIn::new(tag.clone(), text));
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
    /// A translator's file, over the built-in language of its tag if there is one.
    Own(Catalogue, Option<Language>),
}

impl Language {
    /// Each language that the programs carry.
    pub fn all_built_in() -> &'static [Language] {
        &BUILT_IN
    }

    /// One of [`all_built_in`](Language::all_built_in).
    ///
    /// # Panics
    /// If none has this tag.
    pub fn built_in(tag: &str) -> Language {
        let index = LANGUAGES.iter().position(|&(name, _)| name == tag);
        BUILT_IN[index.expect("the language is built in")].clone()
    }

    /// The language that has every message.
    pub fn english() -> Language {
        Language::built_in("en")
    }

    /// The language of a translator's file, and what is wrong in that.
    pub fn from_file(tag: Tag, text: &str) -> (Language, Vec<Flaw>) {
        let (catalogue, flaws) = Catalogue::check(&tag, text, Language::english().catalogue());
        let under = BUILT_IN.iter().find(|language| *language.tag() == tag).cloned();
        (Language(Arc::new(Words { tag, source: Source::Own(catalogue, under) })), flaws)
    }

    /// The one that this thread speaks.
    pub fn spoken() -> Language {
        SPOKEN.with_borrow(Language::clone)
    }

    /// Makes this thread speak it from now on.
    pub fn adopt(&self) {
        SPOKEN.set(self.clone());
    }

    /// Speaks it for the length of `work`.
    pub fn speaking<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self.clone());
        let result = work();
        before.adopt();
        result
    }

    /// Its tag.
    pub fn tag(&self) -> &Tag {
        &self.0.tag
    }

    /// What it calls itself, or its tag if its file does not say.
    pub fn name(&self) -> String {
        let name = self.speaking(|| say!("language-name"));
        let is_borrowed = *self.tag() != *Language::english().tag()
            && name == in_english(|| say!("language-name"));
        if is_borrowed { self.tag().to_string() } else { name }
    }

    fn catalogue(&self) -> &Catalogue {
        match &self.0.source {
            Source::BuiltIn(file) => file.whole(),
            Source::Own(catalogue, _) => catalogue,
        }
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let (catalogue, under) = match &self.0.source {
            Source::BuiltIn(file) => return file.format(id, arguments),
            Source::Own(catalogue, under) => (catalogue, under),
        };
        match catalogue.format(id, arguments) {
            // A file from someone else must not be able to command the terminal.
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

/// Speaks English for the length of `work`: for what programs read.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    Language::english().speaking(work)
}

/// What the macros call.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let values = arguments.iter().map(|&(name, argument)| (name, argument.to_argument().0));
    let values = (!arguments.is_empty()).then(|| FluentArgs::from_iter(values));
    let text = Language::spoken().format(id, values.as_ref());
    text.or_else(|| Language::english().format(id, values.as_ref())).unwrap_or_else(|| id.into())
}
