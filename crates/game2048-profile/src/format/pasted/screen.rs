//! A copy of our terminal game's screen, with its panels, large digits and marks.
//!
//! Under its large digits, each tile has its number as unseen text, and each empty cell a dot.

use std::{iter, ops::Range};

use unicode_width::UnicodeWidthChar;

/// The bottom edge of the smallest board that has one.
const SHORTEST_EDGE: usize = 9;

/// Quarter and half blocks, and what marks a glow, a merge and the new tile.
fn is_decoration(letter: char) -> bool {
    ('\u{2580}'..='\u{259f}').contains(&letter) || "★+•←→↑↓".contains(letter)
}

/// The letter in each column of `line`: a wide one stands twice.
fn in_columns(line: &str) -> Vec<char> {
    line.chars().flat_map(|letter| iter::repeat_n(letter, letter.width().unwrap_or(1))).collect()
}

/// `line`, with the frame drawn again where a hint's grade, such as ` ↑ Best `, lies on it.
fn without_grades(line: &str) -> Vec<char> {
    // A copy from an older release has a bare arrow, with a wider margin.
    let mut letters = in_columns(&line.replace("▀  ↓  ▀", "▀▀▀▀▀▀▀"));
    let Some(&stroke) = letters.iter().find(|letter| "▀─".contains(**letter)) else {
        return letters;
    };
    for start in 0..letters.len() {
        if let [' ', '←' | '→' | '↑' | '↓', ' ', rest @ ..] = &letters[start..] {
            let word = rest.iter().take_while(|letter| letter.is_alphabetic()).count();
            let width = if word == 0 { 3 } else { 4 + word };
            letters.iter_mut().skip(start).take(width).for_each(|letter| *letter = stroke);
        }
    }
    letters
}

/// Where the bottom edge of a board lies in `line`.
fn bottom_edge(line: &[char]) -> Option<Range<usize>> {
    let start = line.iter().position(|&letter| letter == '▀' || letter == '└')?;
    let end = match line[start] {
        '└' => line.iter().position(|&letter| letter == '┘')? + 1,
        _ => start + line[start..].iter().take_while(|&&letter| letter == '▀').count(),
    };
    (end >= start + SHORTEST_EDGE).then_some(start..end)
}

/// `text` with all but the board blanked, line for line, if it is such a copy.
pub fn board_alone(text: &str) -> Option<String> {
    let lines: Vec<Vec<char>> = text.lines().map(without_grades).collect();
    let mut edges =
        lines.iter().enumerate().filter_map(|(row, line)| Some((row, bottom_edge(line)?)));
    let (bottom, columns) = edges.next_back()?;
    let strip =
        |line: &[char]| -> String { line.iter().take(columns.end).skip(columns.start).collect() };
    let is_boxed = lines[bottom][columns.start] == '└';
    // Other programs draw boxes too, but no panel with round corners beside them.
    let is_ours = if is_boxed { text.contains(['╭', '•']) } else { text.contains('·') };
    let top =
        lines.iter().position(|line| strip(line).contains(if is_boxed { '┌' } else { '▀' }))?;
    let is_second_board = |line: &Vec<char>| strip(line).contains(['┌', '└']);
    if !is_ours || lines.get(top + 1..bottom)?.iter().any(is_second_board) {
        return None;
    }
    let kept = |(row, line): (usize, &Vec<char>)| match (top..=bottom).contains(&row) {
        true => strip(line).replace(is_decoration, " "),
        false => String::new(),
    };
    Some(lines.iter().enumerate().map(kept).collect::<Vec<_>>().join("\n"))
}
