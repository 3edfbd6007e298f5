//! How a language is named.

use std::fmt;

use unic_langid::LanguageIdentifier;

/// A language's name in BCP 47, such as `en` or `zh-CN`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(pub(crate) LanguageIdentifier);

impl Tag {
    /// Reads a tag in either case, or a Unix locale such as `zh_CN.UTF-8`.
    pub fn parse(text: &str) -> Option<Tag> {
        let without_encoding = text.split(['.', '@']).next()?;
        without_encoding.parse().ok().map(Tag)
    }

    /// Whether both tags name the same language, whatever the script and the country.
    pub fn is_akin_to(&self, other: &Tag) -> bool {
        self.0.language == other.0.language
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
