//! One cell, as programs print it.

use game2048_core::Tile;

const EMPTY_MARKS: [&str; 11] =
    [".", "·", "–", "—", "&nbsp;", "None", "none", "null", "nil", "nan", "NaN"];
/// What spreadsheets put between thousands. The last group of a tile is never a tile itself, and
/// `2.048` is none as a fraction, so a grouped tile has no second reading.
const GROUP_MARKS: [char; 7] = [',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}'];
/// As many groups follow the first in 2^52.
const MOST_GROUPS: usize = 5;
/// With fewer, a rounded number such as `1.0e+03` need not be a tile at all.
const FEWEST_ROUNDED_DIGITS: usize = 3;

/// The tile's value, or 0 for an empty cell; `None` if `text` is neither.
pub fn value(text: &str) -> Option<u64> {
    let text = bare(text);
    if text.chars().all(|letter| letter == '-') || EMPTY_MARKS.contains(&text) {
        return Some(0);
    }
    // Our terminal game writes so a tile that is too wide for its cell.
    if let Some(exponent) = text.strip_prefix("2^") {
        return Tile::from_exponent(exponent.parse().ok()?).map(Tile::value);
    }
    let grouped = grouped_numbers(text).last().filter(|&number| number == text);
    let ungrouped = grouped.and_then(|number| number.replace(GROUP_MARKS, "").parse::<Tile>().ok());
    if let Some(tile) = ungrouped {
        return Some(tile.value());
    }
    let number = number(text)?;
    if number == 0.0 {
        return Some(0);
    }
    let nearest = Tile::from_exponent(number.log2().round() as u8)?.value();
    (nearest as f64 == number || is_rounded_from(nearest, text, number)).then_some(nearest)
}

/// Whether nothing is written in the cell, not even a mark for an empty one.
pub fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "&nbsp;")
}

/// The numbers in groups of three digits that `text` starts with, the shortest first: `1,048` and
/// `1,048,576`.
pub fn grouped_numbers(text: &str) -> impl Iterator<Item = &str> {
    let leading_digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = leading_digits(text);
    let has_first_group = (1..=3).contains(&end) && !text.starts_with('0');
    let next = move || {
        let group = text[end..].strip_prefix(GROUP_MARKS)?;
        if !has_first_group || leading_digits(group) != 3 {
            return None;
        }
        end = text.len() - group.len() + 3;
        Some(&text[..end])
    };
    std::iter::from_fn(next).take(MOST_GROUPS)
}

/// Whether `text` is a cell, or any other number.
pub fn is_figure(text: &str) -> bool {
    value(text).is_some() || bare(text).trim_start_matches('-').chars().all(char::is_numeric)
}

/// Without padding, quotes, Markdown's emphasis, or numpy's `np.int64(…)`.
fn bare(text: &str) -> &str {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '_');
    let typed = text.strip_prefix("np.").and_then(|rest| rest.strip_suffix(')')?.split_once('('));
    let text = typed.map_or(text, |(_, inside)| inside);
    let inside = |mark| text.strip_prefix(mark)?.strip_suffix(mark);
    ["**", "*", "`", "'", "\""].into_iter().find_map(inside).unwrap_or(text).trim()
}

/// Such as `2`, `2.`, `2.048e+03` or `2,048.00`.
fn number(text: &str) -> Option<f64> {
    // A leading zero is the tail of a number split at its thousands separator, as in "2,048".
    let is_tail =
        text.len() > 1 && text.starts_with('0') && !text[1..].starts_with(['.', 'e', 'E']);
    let whole = text.split('.').next().unwrap_or(text);
    let is_grouped_well = !text.contains(',') || grouped_numbers(whole).last() == Some(whole);
    let is_number = text.starts_with(char::is_numeric) && is_grouped_well && !is_tail;
    text.replace(',', "").parse().ok().filter(|_| is_number)
}

/// numpy prints nine digits at most, so 2^30 becomes `1.07374182e+09`.
fn is_rounded_from(tile: u64, text: &str, number: f64) -> bool {
    let Some((mantissa, _)) = text.split_once(['e', 'E']) else { return false };
    let digits = mantissa.matches(char::is_numeric).count();
    let is_short = (FEWEST_ROUNDED_DIGITS..=f64::DIGITS as usize).contains(&digits);
    is_short && format!("{:.*e}", digits - 1, tile as f64).parse() == Ok(number)
}
