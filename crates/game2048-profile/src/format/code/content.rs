//! What a code holds: the rules, the seed, all that the seed does not give, and the moves.

use game2048_core::{
    Board, Cell, Direction, FourChance, Game, GameError, Record, Rules, Size, Spawn, Tile,
};

use super::{DAMAGED, GameCode, too_long};
use crate::Problem;

/// Marks a game whose seed gives its start and every tile.
const SEEDED: u8 = 0;
/// Marks a game whose start and first new tiles are listed in the code.
const LISTED: u8 = 1;
/// The directions, in the order of their two bits.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const MOVES_A_BYTE: usize = 4;

pub fn write(game: &Game) -> Vec<u8> {
    let moves = &game.moves()[..game.move_count()];
    let record = game.record().with_moves(moves.iter().copied()).without_seeded_draws();
    let rules = game.rules();
    let size = rules.size();
    let mut bytes = vec![size.columns() as u8, size.rows() as u8, rules.target().exponent()];
    bytes.extend(((100.0 * rules.four_chance().percent()).round() as u16).to_be_bytes());
    bytes.extend(record.seed.unwrap_or(0).to_be_bytes());
    bytes.extend((moves.len() as u32).to_be_bytes());
    if record.verify().is_ok() {
        bytes.push(SEEDED);
    } else {
        bytes.push(LISTED);
        bytes.extend(record.start_score.to_be_bytes());
        bytes.extend(size.cells().map(|cell| record.start.get(cell).map_or(0, Tile::exponent)));
        let given = record.draws.len().min(moves.len());
        bytes.extend((given as u32).to_be_bytes());
        bytes.extend(game.turns().take(given).map(|turn| spawn_byte(turn.spawn)));
    }
    bytes.extend(moves.chunks(MOVES_A_BYTE).map(moves_byte));
    bytes
}

/// Packs a new tile: three bits for the row, three for the column, and one for a 4.
fn spawn_byte(Spawn { cell, tile }: Spawn) -> u8 {
    (cell.row << 4 | cell.column << 1 | usize::from(tile == Tile::FOUR)) as u8
}

fn spawn_of(byte: u8) -> Spawn {
    let cell = Cell { row: (byte >> 4).into(), column: (byte >> 1 & 7).into() };
    Spawn { cell, tile: if byte & 1 == 1 { Tile::FOUR } else { Tile::TWO } }
}

/// Packs up to four moves, the first in the lowest bits.
fn moves_byte(moves: &[Direction]) -> u8 {
    let bits = |direction| DIRECTIONS.iter().take_while(|&other| other != direction).count() as u8;
    moves.iter().rev().fold(0, |byte, direction| byte << 2 | bits(direction))
}

fn moves_of(byte: u8) -> [Direction; MOVES_A_BYTE] {
    std::array::from_fn(|place| DIRECTIONS[usize::from(byte >> (2 * place) & 3)])
}

pub fn read(bytes: &[u8]) -> Result<Game, Problem> {
    let mut fields = Fields(bytes);
    let rules = fields.rules()?;
    let seed = u64::from_be_bytes(fields.array()?);
    let count = fields.count()?;
    if count > GameCode::MOST_MOVES {
        return Err(too_long().into());
    }
    let (mut game, given) = match fields.array()? {
        [SEEDED] => (Game::new(rules, seed), &[][..]),
        [LISTED] => {
            let game = fields.start(rules, seed)?;
            let given = fields.count()?;
            (game, fields.bytes(given)?)
        }
        _ => return Err(DAMAGED.into()),
    };
    let moves = fields.bytes(count.div_ceil(MOVES_A_BYTE))?.iter().copied().flat_map(moves_of);
    for (index, direction) in moves.take(count).enumerate() {
        match given.get(index) {
            Some(&spawn) => game.play_with_spawn(direction, spawn_of(spawn))?,
            None => game.play(direction).ok_or(GameError::BlockedMove(index + 1))?,
        };
    }
    Ok(game)
}

/// The bytes that are still to be read.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8], Problem> {
        Ok(self.0.split_off(..count).ok_or(DAMAGED)?)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        self.bytes(N)?.try_into().map_err(|_| DAMAGED.into())
    }

    fn count(&mut self) -> Result<usize, Problem> {
        Ok(u32::from_be_bytes(self.array()?) as usize)
    }

    fn rules(&mut self) -> Result<Rules, Problem> {
        let [columns, rows, target] = self.array()?;
        let size = Size::new(columns.into(), rows.into())?;
        let target = Tile::from_exponent(target).ok_or(DAMAGED)?;
        let chance = FourChance::from_hundredths(u16::from_be_bytes(self.array()?));
        Ok(Rules::new(size).with_target(target).with_four_chance(chance.ok_or(DAMAGED)?))
    }

    fn start(&mut self, rules: Rules, seed: u64) -> Result<Game, Problem> {
        let mut record = Record::new(rules, Board::empty(rules.size()));
        record.seed = Some(seed);
        record.start_score = u64::from_be_bytes(self.array()?);
        for cell in rules.size().cells() {
            let tile = match self.array()? {
                [0] => None,
                [exponent] => Some(Tile::from_exponent(exponent).ok_or(DAMAGED)?),
            };
            record.start = record.start.with(cell, tile);
        }
        Ok(record.resume()?)
    }
}
