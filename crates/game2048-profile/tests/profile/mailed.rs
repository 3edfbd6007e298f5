//! Exports that have been mailed or posted.

use std::path::Path;

use game2048_core::{Game, Rules, Tile};
use game2048_profile::{GameFile, GameId, Origin, SavedGame, import};
use proptest::{prelude::*, sample::Index};

use crate::common::{boards_of, directions, parse, played, seeded, sizes};

/// 240 moves, in three lines after the header.
const EXPORT: &str = include_str!("../fixtures/v1/export.2048");

#[derive(Clone, Copy, Debug)]
enum Wrap {
    Anywhere,
    AnywhereAndTrimmed,
    AtSpaces,
    AtSpacesKept,
    /// Markdown runs the lines together.
    Reflowed,
}

fn wrapped(line: &str, wrap: Wrap, width: usize) -> Vec<String> {
    let cut = || line.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap());
    let mut filled = vec![String::new()];
    for word in line.split_inclusive(' ') {
        if filled.last().is_some_and(|last| !last.is_empty() && last.len() + word.len() > width) {
            filled.push(String::new());
        }
        *filled.last_mut().unwrap() += word;
    }
    match wrap {
        Wrap::Anywhere => cut().map(String::from).collect(),
        Wrap::AnywhereAndTrimmed => cut().map(|piece| piece.trim().into()).collect(),
        Wrap::AtSpaces | Wrap::Reflowed => filled.iter().map(|piece| piece.trim().into()).collect(),
        Wrap::AtSpacesKept => filled,
    }
}

#[derive(Clone, Debug)]
struct Mail {
    wrap: Wrap,
    width: usize,
    margin: &'static str,
    line_end: &'static str,
    around: (&'static str, &'static str),
}

impl Mail {
    fn of(&self, export: &str) -> String {
        let export = match self.wrap {
            Wrap::Reflowed => &export.replace('\n', " "),
            _ => export,
        };
        let pieces = export.lines().flat_map(|line| wrapped(line, self.wrap, self.width));
        let body: String = pieces.map(|piece| format!("{}{piece}\n", self.margin)).collect();
        format!("{}{body}{}", self.around.0, self.around.1).replace('\n', self.line_end)
    }
}

fn mails() -> impl Strategy<Value = Mail> {
    use prop::sample::select;
    let wraps = [
        Wrap::Anywhere,
        Wrap::AnywhereAndTrimmed,
        Wrap::AtSpaces,
        Wrap::AtSpacesKept,
        Wrap::Reflowed,
    ];
    let arounds = vec![
        ("", ""),
        ("```\n", "```\n"),
        ("Here is my game2048-game file:\n\n```text\n", "```\n\nAny idea {at all}?\n-- \nAda\n"),
        ("Hi,\n", "a nice game, I think\n"),
    ];
    (
        select(wraps.to_vec()),
        prop_oneof![17..40usize, 60..80usize, Just(2000)],
        select(vec!["", "    ", "> ", ">> "]),
        select(vec!["\n", "\r\n", "\r", "\n\n", "\r\r\n"]),
        select(arounds),
    )
        .prop_map(|(wrap, width, margin, line_end, around)| Mail {
            wrap,
            width,
            margin,
            line_end,
            around,
        })
}

fn export(game: Game) -> String {
    let saved = SavedGame::new(GameId(0x2048_2048), Origin::SetUp, game);
    String::from_utf8(GameFile::of(&saved).to_bytes()).unwrap()
}

fn exports() -> impl Strategy<Value = String> {
    (sizes().prop_flat_map(boards_of), any::<u64>(), directions(300)).prop_map(
        |(board, seed, moves)| {
            export(played(Game::from_board(Rules::new(board.size()), board, seed).unwrap(), moves))
        },
    )
}

#[test]
fn no_two_cells_side_by_side_spell_a_third() {
    let tiles = (1..).map_while(Tile::from_exponent).map(|tile| tile.to_string());
    let cells: Vec<String> = tiles.chain(["0".into()]).collect();
    for first in &cells {
        assert!(!cells.iter().any(|second| cells.contains(&format!("{first}{second}"))), "{first}");
    }
}

#[test]
fn words_after_an_export_are_passed_over() {
    for words in ["2048\n", "bad\n", "6962451a is my version", "settings were {\"a\":1}"] {
        assert_eq!(parse(format!("{EXPORT}{words}")).unwrap().moves().len(), 240, "{words}");
    }
}

#[test]
fn damage_is_told_by_the_line_of_the_message_and_can_be_recovered() {
    let mail = Mail {
        wrap: Wrap::Anywhere,
        width: 72,
        margin: "> ",
        line_end: "\r\n",
        around: ("Hi,\n```\n", "```\nBye\n"),
    };
    let message = mail.of(EXPORT);
    assert_eq!(parse(&message).unwrap().moves().len(), 240);
    let line_of = |text: &str| 1 + message.lines().position(|line| line.contains(text)).unwrap();
    let without = |text: &str| {
        message.lines().filter(|line| !line.contains(text)).collect::<Vec<_>>().join("\n")
    };
    for (damaged, line, moves) in [
        (message.replace("100,\"moves\":\"UD", "100,\"moves\":\"DU"), line_of("2ccac400"), 100),
        (message.replace("> 2ccac400", "see here\n2ccac400"), line_of("2ccac400"), 100),
        (without("2ccac400"), line_of("2ccac400"), 100),
        (without("356266e8"), line_of("356266e8"), 200),
        (format!("{message}{EXPORT}"), message.lines().count(), 240),
    ] {
        let imported = import::parse(Path::new("file"), damaged.as_bytes(), 1).unwrap();
        let expected = format!("file, line {line}: the file is damaged or cut short here");
        assert_eq!(imported.damage.map(|damage| damage.to_string()), Some(expected));
        assert_eq!(imported.game.moves().len(), moves);
    }
    assert!(parse(message.replace("game 1", "game 2")).unwrap_err().contains("a newer version"));
}

/// A saved game's header does not count the lines that were added as it was played.
#[test]
fn what_is_left_of_an_added_line_is_not_taken_for_words() {
    for rest in ["356266e8 {\"fr", "om\":240,\"moves\":\"U\"}", "\0\0\0\0"] {
        let found = parse(format!("```\n{EXPORT}{rest}\n```\nThanks")).unwrap_err();
        assert!(found.starts_with("file, line 7: the file is damaged"), "{rest}: {found}");
    }
    for rest in [&b"35"[..], b"356266e8 ", b"356266e8\n", b"\xff\xfa\xf0\n"] {
        let found = parse([EXPORT.as_bytes(), rest].concat()).unwrap_err();
        assert!(found.contains("damaged or cut short"), "{rest:?}: {found}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_mailed_export_reads_as_it_was_written(export in exports(), mail in mails()) {
        prop_assert_eq!(parse(mail.of(&export)).unwrap().record(), parse(&export).unwrap().record());
    }

    #[test]
    fn one_that_lost_a_piece_is_refused(export in exports(), mail in mails(), at: Index, length in 1..80usize) {
        let start = at.index(export.len());
        let end = (start + length).min(export.len());
        prop_assume!(!export[start..end].trim().is_empty());
        let damaged = [&export[..start], &export[end..]].concat();
        prop_assert!(parse(mail.of(&damaged)).is_err());
    }
}
