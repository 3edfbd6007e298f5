//! The ways in which programs spell one cell.

use game2048_core::Tile;

use super::CellNotation;

const EMPTY_MARKS: [&str; 11] =
    [".", "·", "–", "—", "&nbsp;", "None", "none", "null", "nil", "nan", "NaN"];
/// What spreadsheets put between thousands. A grouped tile has no second reading: the last three
/// digits of a tile are never a tile themselves, and neither is the fraction `2.048`.
const GROUP_MARKS: [char; 7] = [',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}'];

/// Markdown's emphasis and quotes, which stand on both sides of a cell.
const EMPHASIS: [&str; 5] = ["**", "*", "`", "'", "\""];
/// What a program may print before and after its new tile. `> 2 <` is taken off sooner, by
/// [`without_new_tile_arrows`].
const NEW_TILE_MARKS: [[&str; 2]; 4] = [["[", "]"], ["(", ")"], ["<", ">"], ["", "*"]];

/// The number in a cell, be it a tile or an exponent, or 0 for an empty cell. The layouts find
/// their cells by this, so that a board of exponents is cut up as any other is.
pub fn value(text: &str) -> Option<u64> {
    tile_value(text).or_else(|| written_exponent(text).map(u64::from))
}

/// The value of the tile that `text` stands for in `notation`, or 0 for an empty cell.
pub fn value_in(notation: CellNotation, text: &str) -> Option<u64> {
    match notation {
        CellNotation::Tiles => tile_value(text),
        CellNotation::Exponents => value_of_exponent(text),
    }
}

/// The value of the tile whose exponent is `text`, or 0 for an empty cell.
pub fn value_of_exponent(text: &str) -> Option<u64> {
    match written_exponent(text) {
        Some(exponent) => Tile::from_exponent(exponent).map(Tile::value),
        None => tile_value(text).filter(|&value| value == 0),
    }
}

/// The exponent of a tile, written as a whole number: `11`, or numpy's `11.` and `1.1e+01`.
fn written_exponent(text: &str) -> Option<u8> {
    let text = unwrapped(text);
    let number: f32 = text.parse().ok().filter(|_| text.starts_with(|c| matches!(c, '1'..='9')))?;
    let exponent = number as u8;
    (f32::from(exponent) == number && Tile::from_exponent(exponent).is_some()).then_some(exponent)
}

/// The tile's value, or 0 for an empty cell; `None` if `text` is neither.
pub fn tile_value(text: &str) -> Option<u64> {
    let text = unwrapped(text);
    if text.chars().all(|letter| letter == '-') || EMPTY_MARKS.contains(&text) {
        return Some(0);
    }
    if let Some(exponent) = text.strip_prefix("2^") {
        return Tile::from_exponent(exponent.parse().ok()?).map(Tile::value);
    }
    if let Some(thousands) = text.strip_suffix(['k', 'K']) {
        return in_thousands(thousands.parse().ok()?);
    }
    let whole = text.trim_end_matches('0').strip_suffix('.').unwrap_or(text);
    if let Some(tile) = ungrouped(whole).and_then(|digits| digits.parse::<Tile>().ok()) {
        return Some(tile.value());
    }
    let number: f64 = text.parse().ok().filter(|_| text.starts_with(char::is_numeric))?;
    if number == 0.0 {
        // `000` is the tail of a number that was split at its thousands separator.
        return (!text.starts_with("00")).then_some(0);
    }
    // numpy prints 2^30 as `1.07374182e+09`. Three digits must match, so `1.0e+03` is no tile.
    let (mantissa, _) = text.split_once(['e', 'E'])?;
    let decimals = mantissa.len().saturating_sub("1.".len()).clamp(2, f64::DIGITS as usize);
    let nearest = Tile::from_exponent(number.log2().round() as u8)?.value();
    let rounded = format!("{:.decimals$e}", nearest as f64);
    (rounded.parse() == Ok(number) || nearest as f64 == number).then_some(nearest)
}

/// The tile that players shorten to this many `k`. They write 65536 as `64k` or as `65k`.
fn in_thousands(count: u16) -> Option<u64> {
    let count = u64::from(count);
    let tile = (1000 * count).next_power_of_two();
    (count > 0 && [tile / 1000, tile / 1024].contains(&count)).then_some(tile)
}

/// The digits of a whole number that is written plainly or in groups of three, as in `1,048,576`.
pub fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split(GROUP_MARKS).collect();
    let digits = groups.concat();
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit()) && !text.starts_with('0');
    let is_in_threes =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    (is_number && (groups.len() == 1 || is_in_threes)).then_some(digits)
}

/// Whether `text` is a cell, or any other number.
pub fn is_figure(text: &str) -> bool {
    value(text).is_some() || unwrapped(text).trim_start_matches('-').chars().all(char::is_numeric)
}

/// Whether nothing is written in the cell, not even a mark for an empty one.
pub fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "&nbsp;")
}

/// Whether `text` is a mark for an empty cell, such as `0` or `.`.
pub fn is_empty_mark(text: &str) -> bool {
    !is_blank(text) && value(text) == Some(0)
}

/// `text` without padding, emphasis, the mark of a new tile, or numpy's `np.int64(…)`.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '_');
    let typed = text.strip_prefix("np.").and_then(|rest| rest.strip_suffix(')')?.split_once('('));
    let text = typed.map_or(text, |(_, inside)| inside);
    let inside = |[before, after]: [&str; 2]| text.strip_prefix(before)?.strip_suffix(after);
    let marked = NEW_TILE_MARKS.into_iter().find_map(inside);
    let marked = marked.filter(|tile| tile.trim().parse::<u8>().is_ok_and(|number| number > 0));
    EMPHASIS.into_iter().find_map(|mark| inside([mark, mark])).or(marked).unwrap_or(text).trim()
}

/// `text` with spaces in place of the arrows of `> 2 <`, so that the columns stay where they are.
/// This comes before the text is cut up, since such an arrow would pass for a cell or for quoting.
pub fn without_new_tile_arrows(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('>') {
        let length = after.find(|c: char| c != ' ' && !c.is_ascii_digit()).unwrap_or(0);
        let (tile, beyond) = after.split_at(length);
        plain += before;
        match beyond.strip_prefix('<') {
            Some(beyond) if tile.trim().parse::<u8>().is_ok() => {
                plain += &format!(" {tile} ");
                rest = beyond;
            }
            _ => {
                plain += ">";
                rest = after;
            }
        }
    }
    plain + rest
}
