//! What a code holds: the rules, the seed, all that the seed does not give, and the moves.

use game2048_assets::{Message, message};
use game2048_core::{
    Board, Cell, Direction, FourChance, Game, GameError, Record, Rules, Size, Spawn, Tile,
};

use super::{GameCode, too_long};
use crate::ToMessage;

/// The seed gives the start and every tile.
const SEEDED: u8 = 0;
/// The start follows, and the first new tiles.
const GIVEN: u8 = 1;
/// By their two bits.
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
        bytes.push(GIVEN);
        bytes.extend(record.start_score.to_be_bytes());
        bytes.extend(size.cells().map(|cell| record.start.get(cell).map_or(0, Tile::exponent)));
        let given = record.draws.len().min(moves.len());
        bytes.extend((given as u32).to_be_bytes());
        bytes.extend(game.turns().take(given).map(|turn| spawn_byte(turn.spawn)));
    }
    bytes.extend(moves.chunks(MOVES_A_BYTE).map(moves_byte));
    bytes
}

/// Three bits for the row, three for the column, and one for a 4.
fn spawn_byte(Spawn { cell, tile }: Spawn) -> u8 {
    (cell.row << 4 | cell.column << 1 | usize::from(tile == Tile::FOUR)) as u8
}

fn spawn_of(byte: u8) -> Spawn {
    let cell = Cell { row: (byte >> 4).into(), column: (byte >> 1 & 7).into() };
    Spawn { cell, tile: if byte & 1 == 1 { Tile::FOUR } else { Tile::TWO } }
}

/// The first move is in the lowest bits.
fn moves_byte(moves: &[Direction]) -> u8 {
    let bits = |direction| DIRECTIONS.iter().take_while(|&other| other != direction).count() as u8;
    moves.iter().rev().fold(0, |byte, direction| byte << 2 | bits(direction))
}

fn moves_of(byte: u8) -> [Direction; MOVES_A_BYTE] {
    std::array::from_fn(|place| DIRECTIONS[usize::from(byte >> (2 * place) & 3)])
}

pub fn read(bytes: &[u8]) -> Result<Game, Message> {
    let mut fields = Fields(bytes);
    let rules = fields.rules()?;
    let seed = u64::from_be_bytes(fields.array()?);
    let count = fields.count()?;
    if count > GameCode::MOST_MOVES {
        return Err(too_long());
    }
    let (mut game, given) = match fields.array()? {
        [SEEDED] => (Game::new(rules, seed), &[][..]),
        [GIVEN] => {
            let game = fields.start(rules, seed)?;
            let given = fields.count()?;
            (game, fields.bytes(given)?)
        }
        _ => return Err(message!("cause-damaged-code")),
    };
    let moves = fields.bytes(count.div_ceil(MOVES_A_BYTE))?.iter().copied().flat_map(moves_of);
    for (index, direction) in moves.take(count).enumerate() {
        match given.get(index) {
            Some(&spawn) => game
                .play_with_spawn(direction, spawn_of(spawn))
                .map_err(|error| error.to_message())?,
            None => game
                .play(direction)
                .ok_or(GameError::BlockedMove(index + 1))
                .map_err(|error| error.to_message())?,
        };
    }
    Ok(game)
}

/// What is left to read.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8], Message> {
        self.0.split_off(..count).ok_or(message!("cause-damaged-code"))
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Message> {
        self.bytes(N)?.try_into().map_err(|_| message!("cause-damaged-code"))
    }

    fn count(&mut self) -> Result<usize, Message> {
        Ok(u32::from_be_bytes(self.array()?) as usize)
    }

    fn rules(&mut self) -> Result<Rules, Message> {
        let [columns, rows, target] = self.array()?;
        let size = Size::new(columns.into(), rows.into()).map_err(|error| error.to_message())?;
        let target = Tile::from_exponent(target).ok_or(message!("cause-damaged-code"))?;
        let chance = FourChance::from_hundredths(u16::from_be_bytes(self.array()?));
        Ok(Rules::new(size)
            .with_target(target)
            .with_four_chance(chance.ok_or(message!("cause-damaged-code"))?))
    }

    fn start(&mut self, rules: Rules, seed: u64) -> Result<Game, Message> {
        let mut record = Record::new(rules, Board::empty(rules.size()));
        record.seed = Some(seed);
        record.start_score = u64::from_be_bytes(self.array()?);
        for cell in rules.size().cells() {
            let tile = match self.array()? {
                [0] => None,
                [exponent] => {
                    Some(Tile::from_exponent(exponent).ok_or(message!("cause-damaged-code"))?)
                }
            };
            record.start = record.start.with(cell, tile);
        }
        record.resume().map_err(|error| error.to_message())
    }
}
