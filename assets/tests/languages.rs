//! The built-in language files, and those of translators.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use game2048_assets::{Flaw, FlawKind, Grouped, LANGUAGES, Language, Tag, say};
use regex::Regex;

/// The variables of each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// A variable that only chooses a form, as of "a" and "an", may be of no use to another language.
const SHOWN: &str = r"\{ (?:[A-Z]+\()?\$(\w+)\)? \}";

fn messages_of(file: &str, variable: &str) -> Messages {
    let message = Regex::new(r"(?m)^([a-z0-9-]+) =(.*(?:\n .*)*)").unwrap();
    let variable = Regex::new(variable).unwrap();
    let variables =
        |text: &str| variable.captures_iter(text).map(|found| found[1].into()).collect();
    message.captures_iter(file).map(|found| (found[1].into(), variables(&found[2]))).collect()
}

fn english_file() -> &'static str {
    LANGUAGES.iter().find(|(tag, _)| *tag == "en").unwrap().1
}

/// All the Rust under `folder`, but for the integration tests.
fn source(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        _ if path.is_dir() && !path.ends_with("tests") && !path.ends_with("target") => source(path),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_every_message_with_every_variable_and_no_flaw() {
    for (tag, file) in LANGUAGES {
        assert_eq!(Language::from_file(Tag::parse(tag).unwrap(), file).1, [], "{tag}");
        let shown = messages_of(file, SHOWN);
        for (id, variables) in messages_of(english_file(), SHOWN) {
            assert!(
                shown.get(&id).is_some_and(|shown| shown.is_superset(&variables)),
                "{tag}: {id}"
            );
        }
    }
}

#[test]
fn no_message_is_left_unused() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let source = source(&root.join("crates")) + &source(&root.join("assets"));
    let mut unused = messages_of(english_file(), SHOWN);
    // The lessons are data, and the app's tests check their messages.
    unused.retain(|id, _| !id.starts_with("lesson-"));
    unused.retain(|id, _| !source.contains(&format!("\"{id}\"")));
    assert_eq!(unused, Messages::new());
}

#[test]
fn a_translators_file_has_its_own_plurals_and_numbers_and_falls_back_to_english() {
    let file = "number-thousands = { $thousands } { $rest }\n\
                count-moves = { $count ->\n [one] { $count } ход\n [few] { $count } хода\n \
                *[many] { $count } ходов\n }\n\
                label-undo = { $nothing }\nlabel-redo\nlabel-unheard-of = 1\nlabel-hint = a\u{1b}b\n";
    let (russian, flaws) = Language::from_file(Tag::parse("ru").unwrap(), file);
    russian.adopt();
    let moves = [21, 1_022, 5].map(|count| say!("count-moves", count = Grouped(count)));
    assert_eq!(moves, ["21 ход", "1 022 хода", "5 ходов"]);
    assert_eq!(
        [say!("label-undo"), say!("label-redo"), say!("label-hint")],
        ["Undo", "Redo", "ab"]
    );
    let expected = [
        Flaw { line: 7, kind: FlawKind::Unusable("label-undo".into()) },
        Flaw { line: 8, kind: FlawKind::Syntax },
        Flaw { line: 9, kind: FlawKind::UnknownMessage("label-unheard-of".into()) },
    ];
    assert_eq!(flaws, expected);
}

#[test]
fn neither_a_translation_nor_an_argument_can_turn_a_line_round() {
    let file = "label-undo = a\u{202e}b{ \"\\u2067\\u001b\" }c\n";
    Language::from_file(Tag::parse("de").unwrap(), file).0.adopt();
    assert_eq!(say!("label-undo"), "abc");
    assert_eq!(say!("command-wrote", file = "a\u{202e}\u{1b}"), "wrote a\\u{202e}\\u{1b}");
}

#[test]
fn no_file_can_overflow_the_stack() {
    let file = format!("label-undo = {}", "{".repeat(100_000));
    let flaws = Language::from_file(Tag::parse("de").unwrap(), &file).1;
    assert_eq!(flaws, [Flaw { line: 1, kind: FlawKind::TooDeep }]);
    let file = "number-thousands = { $thousands }.{ $rest }/{ 1000 }";
    Language::from_file(Tag::parse("de").unwrap(), file).0.adopt();
    assert_eq!(Grouped(2048).to_string(), "2.048/1000");
}

#[test]
fn each_of_many_unknown_messages_is_found_on_its_line() {
    let file: String = (1..=16_000).map(|line| format!("unknown-{line} = text\n")).collect();
    let flaws = Language::from_file(Tag::parse("de").unwrap(), &file).1;
    let flaw = |line| Flaw { line, kind: FlawKind::UnknownMessage(format!("unknown-{line}")) };
    assert!(flaws.into_iter().eq((1..=16_000).map(flaw)));
}

#[test]
fn a_translation_for_an_earlier_release_has_no_flaw_for_messages_that_are_gone() {
    let file = include_str!("fixtures/v1-de.ftl");
    let (german, flaws) = Language::from_file(Tag::parse("de").unwrap(), file);
    german.adopt();
    assert_eq!((say!("label-undo"), flaws), ("Zurück".into(), vec![]));

    let current = messages_of(english_file(), SHOWN);
    for id in include_str!("../retired-messages.txt").lines() {
        assert!(!current.contains_key(id), "{id} is in use");
    }
}
