//! The messages of one Fluent file.

use std::collections::HashSet;

use fluent_bundle::{
    FluentArgs, FluentError, FluentResource, FluentValue,
    concurrent::FluentBundle,
    resolver::{ResolverError, errors::ReferenceKind},
    types::FluentNumberType,
};
use fluent_syntax::ast::Entry;
use intl_memoizer::concurrent::IntlLangMemoizer;

use super::{characters::capitalised, tag::Tag};

/// Fluent's hook for writing a number in a message.
pub(super) type NumberFormat = fn(&FluentValue, &IntlLangMemoizer) -> Option<String>;

/// The deepest nesting of brackets that a file may have. Fluent's parser recurses into each
/// bracket, and could overflow the stack.
const DEEPEST_NESTING: usize = 32;

/// The ids of the messages that a release had and the game has no more, one a line. A translation
/// that was made for that release still has them, which is no flaw.
const RETIRED: &str = include_str!("../../retired-messages.txt");

/// Something wrong in a translator's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The line's number, counted from 1.
    pub line: usize,
    pub kind: FlawKind,
}

/// What is wrong in a translator's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// An entry is not valid Fluent, and is skipped.
    Syntax,
    /// Brackets are nested too deep. The whole file is skipped.
    TooDeep,
    /// The game has no message with this id.
    UnknownMessage(String),
    /// An earlier message has this id. The later message is used.
    Repeated(String),
    /// The message with this id asks for a value that it is not given, so it is passed over.
    Unusable(String),
}

pub(crate) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// Parses a Fluent file, and skips any invalid entry. Tests check that a built-in file has
    /// none.
    pub fn parse(tag: &Tag, text: &str, numbers: NumberFormat) -> Catalogue {
        let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
        let mut bundle = FluentBundle::new_concurrent(vec![tag.0.clone()]);
        // Terminals show the marks that isolate a value's direction as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers));
        bundle.add_function("CAPITAL", capital).expect("a new bundle has no functions");
        bundle.add_function("ORDINAL", ordinal).expect("a new bundle has no functions");
        bundle.add_resource_overriding(resource);
        Catalogue(bundle)
    }

    /// Parses a translator's file, and lists the flaws that keep parts of it from being used.
    pub fn check(
        tag: &Tag,
        text: &str,
        english: &Catalogue,
        numbers: NumberFormat,
    ) -> (Catalogue, Vec<Flaw>) {
        let line_ends = Vec::from_iter(memchr::memchr_iter(b'\n', text.as_bytes()));
        let flaw = |offset: usize, kind| {
            let lines_before = line_ends.partition_point(|&end| end < offset);
            Flaw { line: lines_before + 1, kind }
        };
        if let Some(offset) = too_deep_at(text) {
            return (Catalogue::parse(tag, "", numbers), vec![flaw(offset, FlawKind::TooDeep)]);
        }
        let catalogue = Catalogue::parse(tag, text, numbers);
        let (resource, errors) = fluent_syntax::parser::parse_runtime(text)
            .map_or_else(|partly| partly, |whole| (whole, Vec::new()));
        let entries = errors.into_iter().map(|error| error.slice.unwrap_or(error.pos));
        let mut flaws = Vec::from_iter(entries.map(|entry| flaw(entry.start, FlawKind::Syntax)));

        let retired = HashSet::<&str>::from_iter(RETIRED.lines());
        let mut seen = HashSet::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let kind = if retired.contains(id) {
                continue;
            } else if !english.0.has_message(id) {
                FlawKind::UnknownMessage(id.into())
            } else if !seen.insert(id) {
                FlawKind::Repeated(id.into())
            } else if catalogue.format(id, &english.stand_ins(id)).is_none() {
                FlawKind::Unusable(id.into())
            } else {
                continue;
            };
            // The id is a slice of the text.
            flaws.push(flaw(id.as_ptr().addr() - text.as_ptr().addr(), kind));
        }
        flaws.sort_by_key(|flaw| flaw.line);
        (catalogue, flaws)
    }

    /// Formats the message `id`; `None` if it is missing, or refers to something that is.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// A dummy value for each variable of the message `id`.
    fn stand_ins(&self, id: &str) -> FluentArgs<'static> {
        let mut errors = Vec::new();
        if let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) {
            self.0.format_pattern(pattern, None, &mut errors);
        }
        errors.into_iter().filter_map(missing_variable).map(|name| (name, "0")).collect()
    }
}

fn missing_variable(error: FluentError) -> Option<String> {
    match error {
        FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { id })) => {
            Some(id)
        }
        _ => None,
    }
}

/// The offset of the first bracket that is nested too deep.
fn too_deep_at(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.bytes().position(|byte| {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST_NESTING
    })
}

/// `CAPITAL($text)`, for a value that begins a sentence.
fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::String(text)] => capitalised(text).into(),
        _ => FluentValue::Error,
    }
}

/// `ORDINAL($number)`, which chooses a variant as in 1st, 2nd and 3rd.
fn ordinal<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = values else { return FluentValue::Error };
    let mut number = number.clone();
    number.options.r#type = FluentNumberType::Ordinal;
    FluentValue::Number(number)
}
