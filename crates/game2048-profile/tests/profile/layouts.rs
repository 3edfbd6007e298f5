//! Any board, drawn or printed in any style, reads back.

use game2048_core::{Board, Tile};
use game2048_profile::PastedBoard;
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::common::{boards_of, parse, seeded, sizes, square_sizes};

/// The left end, stroke, joint and right end of the top, inner and bottom dividers; then the wall.
const FRAMES: [([&str; 3], char); 7] = [
    (["+-++", "+-++", "+-++"], '|'),
    (["----", "----", "----"], '|'),
    (["/-|\\", "|-||", "\\-|/"], '|'),
    (["+=++", "|-+|", "+=++"], '|'),
    (["┌─┬┐", "├─┼┤", "└─┴┘"], '│'),
    (["╔═╦╗", "╠═╬╣", "╚═╩╝"], '║'),
    (["╭─┬╮", "├─┼┤", "╰─┴╯"], '│'),
];

#[derive(Clone, Debug)]
enum Style {
    Box {
        frame: usize,
        fill: char,
        empty: &'static str,
        has_ends: bool,
        padding: Option<[usize; 2]>,
    },
    /// Each row stands on a line of underscores.
    Underlined,
    Markdown {
        delimiter: &'static str,
        width: usize,
    },
    Lists {
        brackets: [&'static str; 4],
        separator: &'static str,
        between: &'static str,
        empty: &'static str,
    },
    Numpy {
        is_scientific: bool,
        is_repr: bool,
    },
    Bare {
        cell: fn(&str, usize) -> String,
        separator: &'static str,
        empty: &'static str,
    },
    Flat {
        brackets: [&'static str; 2],
        separator: &'static str,
    },
}

fn cells(board: Board, spell: impl Fn(u64) -> String) -> Vec<Vec<String>> {
    board.to_rows().iter().map(|row| row.iter().map(|&value| spell(value)).collect()).collect()
}

fn or_empty(value: u64, empty: &str) -> String {
    if value == 0 { empty.into() } else { value.to_string() }
}

fn joined(rows: Vec<Vec<String>>, open: &str, separator: &str, close: &str) -> Vec<String> {
    rows.iter().map(|row| format!("{open}{}{close}", row.join(separator))).collect()
}

impl Style {
    fn draw(&self, board: Board) -> String {
        let columns = board.size().columns();
        let width = board.largest_tile().unwrap().to_string().len() + 2;
        let divider = |parts: &str| {
            let parts: Vec<String> = parts.chars().map(String::from).collect();
            [
                parts[0].clone(),
                vec![parts[1].repeat(width); columns].join(&parts[2]),
                parts[3].clone(),
            ]
            .concat()
                + "\n"
        };
        match *self {
            Style::Box { frame, fill, empty, has_ends, padding } => {
                let ([top, inner, bottom], wall) = FRAMES[frame];
                let wall = wall.to_string();
                let padded = |value| {
                    format!("{:^width$}", or_empty(value, empty)).replace(' ', &fill.to_string())
                };
                let rows = joined(cells(board, padded), &wall, &wall, &format!("{wall}\n"));
                let blank = divider(&format!("{wall} {wall}{wall}"));
                let body = match padding {
                    None => rows.concat(),
                    Some([above, below]) => {
                        let pad = |row: &String| blank.repeat(above) + row + &blank.repeat(below);
                        rows.iter().map(pad).collect::<Vec<_>>().join(&divider(inner))
                    }
                };
                if has_ends || padding.is_some() {
                    divider(top) + &body + &divider(bottom)
                } else {
                    body
                }
            }
            Style::Underlined => {
                let rows = cells(board, |value| format!("{:>width$}", or_empty(value, "")));
                let end = format!("|\n{}", divider("|_||"));
                let start = divider("| ||") + "|";
                divider(" __ ") + &joined(rows, &start, "|", &end).concat()
            }
            Style::Markdown { delimiter, width } => {
                let mut rows = cells(board, |value| format!("{:^width$}", or_empty(value, "")));
                rows.insert(1, vec![delimiter.into(); columns]);
                joined(rows, "|", "|", "|").join("\n")
            }
            Style::Lists { brackets: [start, open, close, end], separator, between, empty } => {
                let rows =
                    joined(cells(board, |value| or_empty(value, empty)), open, separator, close);
                format!("{start}{}{end}", rows.join(between))
            }
            Style::Numpy { is_scientific, is_repr } => {
                let rows = cells(board, |value| match is_scientific {
                    true => format!("{:.8e}", value as f64).replace('e', "e+0"),
                    false => format!("{value:width$}."),
                });
                match is_repr {
                    true => format!(
                        "array([{}],\n      dtype=float32)",
                        joined(rows, "[", ", ", "]").join(",\n       ")
                    ),
                    false => format!("[{}]", joined(rows, "[", "\n  ", "]").join("\n ")),
                }
            }
            Style::Bare { cell, separator, empty } => {
                let rows = cells(board, |value| cell(&or_empty(value, empty), width));
                joined(rows, "", separator, "").join("\n")
            }
            Style::Flat { brackets: [open, close], separator } => {
                format!(
                    "{open}{}{close}",
                    cells(board, |value| value.to_string()).concat().join(separator)
                )
            }
        }
    }
}

fn boxes() -> impl Strategy<Value = Style> {
    let empties = select(vec![(' ', ""), ('_', ""), (' ', "0"), (' ', ".")]);
    let padding = prop::option::of([0..3usize, 0..3usize]);
    (0..FRAMES.len(), empties, any::<bool>(), padding).prop_map(
        |(frame, (fill, empty), has_ends, padding)| Style::Box {
            frame,
            fill,
            empty,
            has_ends,
            padding,
        },
    )
}

fn lists() -> impl Strategy<Value = Style> {
    let brackets = vec![
        ["", "[", "]", ""],
        ["[", "[", "]", "]"],
        ["(", "(", ")", ")"],
        ["{", "{", "}", "}"],
        ["board = [\n", "[", "]", ",\n]"],
    ];
    let between = select(vec!["\n", ",\n", ", "]);
    (select(brackets), select(vec![", ", ",", " "]), between, select(vec!["0", "None"])).prop_map(
        |(brackets, separator, between, empty)| Style::Lists {
            brackets,
            separator,
            between,
            empty,
        },
    )
}

fn bare() -> impl Strategy<Value = Style> {
    let alignments: Vec<fn(&str, usize) -> String> = vec![
        |text, _| text.into(),
        |text, width| format!("{text:<width$}"),
        |text, width| format!("{text:^width$}"),
        |text, width| format!("{text:>width$}"),
    ];
    (select(alignments), select(vec![" ", ",", ", "]), select(vec!["0", ".", "None"]))
        .prop_map(|(cell, separator, empty)| Style::Bare { cell, separator, empty })
}

/// A table's blank heading is its top row only if that makes a square, or there is no other board.
fn has_doubtful_heading(style: &Style, board: Board) -> bool {
    let size = board.size();
    matches!(style, Style::Markdown { .. })
        && board.tiles().all(|(cell, _)| cell.row > 0)
        && size.rows() != size.columns()
        && size.rows() > 2
}

fn styled_boards() -> impl Strategy<Value = (Style, Board)> {
    let delimiters = select(vec!["---", " --- ", ":-:", " ---: ", ":--"]);
    let styles = prop_oneof![
        6 => boxes(),
        1 => Just(Style::Underlined),
        2 => (delimiters, 0..7usize).prop_map(|(delimiter, width)| Style::Markdown { delimiter, width }),
        3 => lists(),
        4 => bare(),
        2 => any::<(bool, bool)>().prop_map(|(is_scientific, is_repr)| Style::Numpy { is_scientific, is_repr }),
    ];
    let flat = (
        select(vec![["", ""], ["[", "]"], ["array([", "], dtype=int64)"]]),
        select(vec![", ", ",", " "]),
    )
        .prop_map(|(brackets, separator)| Style::Flat { brackets, separator });
    prop_oneof![
        8 => (styles, sizes().prop_flat_map(boards_of)),
        1 => (flat, square_sizes().prop_flat_map(boards_of)),
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_board_reads_back_from_any_style(
        (style, board) in styled_boards(),
        indent in select(vec!["", "   ", "\t", "> "]),
        line_end in select(vec!["\n", "\r\n", "\r", "\n\n"]),
        (before, after) in select(vec![("", ""), ("```\n", "```\n"), ("~~~python\n", "~~~")]),
    ) {
        let lines: String = style.draw(board).lines().map(|line| format!("{indent}{line}\n")).collect();
        let text = format!("{before}{lines}{after}").replace('\n', line_end);
        let expected = Some(board).filter(|&board| !has_doubtful_heading(&style, board));
        prop_assert_eq!(text.parse().ok().map(|pasted: PastedBoard| pasted.board), expected, "{}", text);
        prop_assert_eq!(parse(&text).ok().map(|game| game.board()), expected, "{}", text);
    }

    #[test]
    fn two_boards_side_by_side_are_never_read_as_one(
        style in bare(),
        (left, right) in square_sizes().prop_flat_map(|size| (boards_of(size), boards_of(size))),
        gap in select(vec!["    ", "\t", " | ", " -> "]),
    ) {
        let (left, right) = (style.draw(left), style.draw(right));
        let line = |(left, right)| format!("{left}{gap}{right}\n");
        let text: String = left.lines().zip(right.lines()).map(line).collect();
        prop_assert!(text.parse::<PastedBoard>().is_err(), "{}", text);
    }

    #[test]
    fn our_own_notation_always_reads(board in sizes().prop_flat_map(boards_of), end in select(vec!["", "\n"])) {
        prop_assert_eq!(parse(format!("{board}{end}")).map(|game| game.board()), Ok(board));
    }

    #[test]
    fn two_boards_are_never_read_as_one(
        (style, board) in styled_boards(),
        parting in select(vec!["\nand then:\n", "\n\n", "\n```\n```\n"]),
    ) {
        let one = style.draw(board);
        let text = [one.trim_end_matches('\n'), parting, &one].concat();
        // Boards of one line each, with only a gap between them, are the two rows of one.
        if one.contains('\n') || parting.contains(':') {
            prop_assert!(text.parse::<PastedBoard>().is_err(), "{}", text);
        }
    }

    #[test]
    fn a_mistyped_cell_is_never_passed_over(
        (style, board) in styled_boards(),
        cell: Index,
        typo in select(vec!["x", "oops", "3", "2o48", "?", "-2"]),
    ) {
        let cell = board.size().cells().nth(cell.index(board.size().cell_count())).unwrap();
        let marked = Board::empty(board.size()).with(cell, Some(Tile::MAX));
        let others = board.tiles().filter(|&(other, tile)| other != cell && tile != Tile::MAX);
        let marked = others.fold(marked, |marked, (other, tile)| marked.with(other, Some(tile)));
        let text = style.draw(marked).replace(&Tile::MAX.to_string(), typo).replace("4.50359963e+015", typo);
        prop_assert!(text.parse::<PastedBoard>().is_err(), "{}", text);
    }

    #[test]
    fn what_the_cores_notation_reads_is_the_same_or_ambiguous(text in "([024._-]?[ ,;\t][024._-]?[/\n\r]{1,2}){2,4}") {
        if let Ok(board) = text.parse::<Board>() {
            match text.parse::<PastedBoard>() {
                // A divider is no row, and a tab that pads a line is no cell.
                Ok(pasted) if text.contains(['-', '_', '\t']) => {
                    let tiles = |board: Board| Vec::from_iter(board.tiles().map(|(_, tile)| tile));
                    prop_assert_eq!(tiles(pasted.board), tiles(board));
                }
                Ok(pasted) => prop_assert_eq!(pasted.board, board),
                Err(error) => {
                    let is_explained = error.to_string().contains("ambiguous") || text.contains('\t');
                    prop_assert!(is_explained, "{}", error);
                }
            }
        }
    }

    #[test]
    fn no_mix_of_separators_and_marks_panics(text in "(1,024|2|0|-|·|\"|\u{200b}|\t| |,|，|\n|\n){0,14}") {
        if let Ok(pasted) = text.parse::<PastedBoard>() {
            prop_assert!(pasted.board.tiles().count() <= text.matches('2').count(), "{}", text);
        }
    }

    #[test]
    fn any_text_gives_a_board_or_a_printable_error(text in "[02 ,\n\\[\\]|_+`>a│←\x1b-]{0,40}") {
        if let Err(error) = text.parse::<PastedBoard>() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
