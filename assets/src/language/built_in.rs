//! A language file that the programs embed. Parsing a whole file would add a third to a command's
//! start-up time, so each message is parsed when it is first used.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use fluent_bundle::FluentArgs;

use super::{
    catalogue::{Catalogue, NumberFormat},
    tag::Tag,
};

pub(crate) struct BuiltIn {
    tag: Tag,
    text: &'static str,
    numbers: NumberFormat,
    /// A catalogue of one message, for each id that has been asked for.
    said: Mutex<HashMap<String, Arc<Catalogue>>>,
    whole: OnceLock<Catalogue>,
}

impl BuiltIn {
    pub fn new(tag: Tag, text: &'static str, numbers: NumberFormat) -> BuiltIn {
        BuiltIn { tag, text, numbers, said: Mutex::default(), whole: OnceLock::new() }
    }

    pub fn whole(&self) -> &Catalogue {
        self.whole.get_or_init(|| Catalogue::parse(&self.tag, self.text, self.numbers))
    }

    /// Formats the message `id`. The whole file is parsed only if that message refers to another.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        self.alone(id).format(id, arguments).or_else(|| self.whole().format(id, arguments))
    }

    /// A catalogue that holds only the message `id`.
    fn alone(&self, id: &str) -> Arc<Catalogue> {
        let mut said = self.said.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(catalogue) = said.get(id) {
            return catalogue.clone();
        }
        let catalogue =
            Catalogue::parse(&self.tag, entry(self.text, id).unwrap_or_default(), self.numbers);
        said.entry(id.into()).or_insert(Arc::new(catalogue)).clone()
    }
}

/// The source of one message: from the line that names `id` up to the next line that starts a
/// message or a comment.
fn entry<'a>(text: &'a str, id: &str) -> Option<&'a str> {
    let start = memchr::memmem::find(text.as_bytes(), format!("\n{id} =").as_bytes())? + 1;
    let rest = &text[start..];
    let starts_entry = |letter: char| letter.is_ascii_alphabetic() || "#-".contains(letter);
    let mut line_ends = rest.match_indices('\n').map(|(end, _)| end);
    Some(
        line_ends
            .find(|end| rest[end + 1..].starts_with(starts_entry))
            .map_or(rest, |end| &rest[..end]),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::LANGUAGES;

    const AS_IS: NumberFormat = |_, _| None;

    #[test]
    fn every_message_reads_alone_as_it_does_in_its_file() {
        let variable = regex::Regex::new(r"\$(\w+)").unwrap();
        let message = regex::Regex::new(r"(?m)^([a-z0-9-]+) =").unwrap();
        for &(tag, text) in LANGUAGES {
            let file = BuiltIn::new(Tag::parse(tag).unwrap(), text, AS_IS);
            let names = variable.captures_iter(text).map(|found| (found[1].to_owned(), "1"));
            let arguments = FluentArgs::from_iter(names);
            for id in message.captures_iter(text) {
                let said = |catalogue: &Catalogue| catalogue.format(&id[1], &arguments);
                assert_eq!(said(&file.alone(&id[1])), said(file.whole()), "{tag}: {}", &id[1]);
            }
        }
    }

    #[test]
    fn a_message_may_refer_to_a_term() {
        let file = BuiltIn::new(
            Tag::parse("de").unwrap(),
            "\n-game = 2048\nname = Das { -game }\n",
            AS_IS,
        );
        assert_eq!(file.format("name", &FluentArgs::new()).as_deref(), Some("Das 2048"));
    }
}
