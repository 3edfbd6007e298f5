//! Endgames: positions with one near goal, whose chance can often be worked out exactly.
//!
//! Experts keep their large tiles still, in a *block*, and build the tile that it lacks in the
//! eight cells that are left. So few cells have few enough positions to visit them all in seconds.

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use foldhash::HashMap;
use game2048_core::{Board, Board4x4, FourChance, Kernel, Tile};

use crate::{evaluation::next_big_tile, network::Arena};

/// The cells that a block leaves free.
const FREE_CELLS: usize = 8;
/// The tiles that a block may lack. A smaller one would be built in a few moves, and a larger one
/// has too many positions.
const MISSING_TILES: [u64; 2] = [64, 128];
/// The search gives up after this many afterstates, which take a few seconds and 130 MB.
const MAX_AFTERSTATES: usize = 3_500_000;

/// What to play for from one position. [`Coach::endgame`](crate::Coach::endgame) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Endgame {
    /// The tile to make. With a block, this is a twin of the block's smallest tile, and it must
    /// then be merged into that one.
    pub goal: Tile,
    /// A board with only the tiles that must stay where they are.
    pub block: Option<Board>,
    /// Whether [`Coach::advise_in`](crate::Coach::advise_in) gives exact chances of the goal.
    pub is_exact: bool,
}

/// How an [`Endgame`] has ended, unless the game itself has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum EndgameResult {
    /// The goal has been made.
    Made,
    /// A tile of the block has moved.
    BlockMoved,
}

impl Endgame {
    /// How a move that led to `board` has ended the endgame; `None` if it goes on.
    pub fn result(&self, board: Board) -> Option<EndgameResult> {
        match Arena::of(board.size()) {
            Some(_) => Target::of(self).result(Arena::embed(board)),
            None => (board.largest_tile() >= Some(self.goal)).then_some(EndgameResult::Made),
        }
    }

    /// Playing for twice the largest tile of `board`; `None` if there can be no such tile.
    pub(crate) fn for_next_tile(board: Board, four_chance: FourChance) -> Option<Endgame> {
        Some(Endgame { goal: next_big_tile(board, four_chance)?, block: None, is_exact: false })
    }

    /// The endgame on `board` that is worth a search for exact values, if there is one.
    pub(crate) fn to_search(board: Board, four_chance: FourChance) -> Option<Endgame> {
        let cells = Arena::of(board.size())?.size().cell_count();
        if cells == FREE_CELLS {
            return Some(Endgame { is_exact: true, ..Endgame::for_next_tile(board, four_chance)? });
        }
        let mut tiles = Vec::from_iter(board.tiles());
        tiles.sort_by_key(|&(_, tile)| std::cmp::Reverse(tile));
        let (large, others) = tiles.split_at_checked(cells - FREE_CELLS)?;
        let (_, goal) = *large.last()?;
        let is_block = large.len() > 1
            && MISSING_TILES.contains(&goal.value())
            && large.is_sorted_by(|(_, one), (_, next)| one > next)
            && others.iter().all(|&(_, tile)| tile < goal);
        let block = large
            .iter()
            .fold(Board::empty(board.size()), |block, &(cell, tile)| block.with(cell, Some(tile)));
        is_block.then_some(Endgame { goal, block: Some(block), is_exact: true })
    }
}

/// An endgame in the form that is quickest to test. A number has a byte for each cell.
struct Target {
    goal: Tile,
    /// All ones in the block's cells.
    mask: u128,
    /// The block's exponents.
    kept: u128,
    /// The block's exponents, once its smallest tile has been doubled.
    completed: u128,
}

impl Target {
    fn of(endgame: &Endgame) -> Target {
        let goal = endgame.goal;
        let block = endgame.block.map_or(Board4x4::EMPTY, Arena::embed).exponents();
        let completed = block.map(|exponent| exponent + u8::from(exponent == goal.exponent()));
        Target {
            goal,
            mask: u128::from_le_bytes(block.map(|exponent| if exponent > 0 { 0xff } else { 0 })),
            kept: u128::from_le_bytes(block),
            completed: u128::from_le_bytes(completed),
        }
    }

    #[inline(always)]
    fn result(&self, board: Board4x4) -> Option<EndgameResult> {
        if self.mask == 0 {
            return (board.largest_tile() >= Some(self.goal)).then_some(EndgameResult::Made);
        }
        match u128::from_le_bytes(board.exponents()) & self.mask {
            cells if cells == self.kept => None,
            cells if cells == self.completed => Some(EndgameResult::Made),
            _ => Some(EndgameResult::BlockMoved),
        }
    }
}

/// An expectimax search to the end of one endgame.
struct Search {
    endgame: Endgame,
    four_chance: FourChance,
    arena: Arena,
    target: Target,
    /// The exact chance of each afterstate that has been searched.
    chances: HashMap<Board4x4, f32>,
}

impl Search {
    /// Returns the search, and the chance of each of the moves of `board`. A search that has grown
    /// too large is dropped instead, which frees its memory.
    fn of_moves(mut self, board: Board) -> Option<(Search, [Option<f64>; 4])> {
        let mut chances = [None; 4];
        for direction in board.legal_moves() {
            let chance = self.chance(Arena::embed(board.slide(direction).board))?;
            chances[direction as usize] = Some(f64::from(chance).min(1.0));
        }
        Some((self, chances))
    }

    /// The chance of the goal from the afterstate `board`; `None` if the search has grown too
    /// large. Every move adds to the sum of the tiles, so the recursion ends within some hundred
    /// moves.
    fn chance(&mut self, board: Board4x4) -> Option<f32> {
        if let Some(result) = self.target.result(board) {
            return Some(f32::from(result == EndgameResult::Made));
        }
        if let Some(&chance) = self.chances.get(&board) {
            return Some(chance);
        }
        let mut chance = 0.0;
        for (spawned, _, probability) in self.arena.spawns(board, self.four_chance) {
            let mut best = 0.0;
            for slide in self.arena.slides(Kernel::best(), spawned).into_iter().flatten() {
                best = self.chance(slide.board)?.max(best);
            }
            chance += probability * best;
        }
        self.chances.insert(board, chance);
        (self.chances.len() < MAX_AFTERSTATES).then_some(chance)
    }
}

/// The search of the latest endgame, which makes its later moves instant. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct EndgameCache(Arc<Mutex<Option<Search>>>);

impl EndgameCache {
    /// The exact chance of each of the moves of `board`; `None` if there are too many positions.
    pub fn chances(
        &self,
        endgame: Endgame,
        board: Board,
        four_chance: FourChance,
    ) -> Option<[Option<f64>; 4]> {
        let arena = Arena::of(board.size())?;
        let mut cached = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |search: &Search| {
            (search.endgame, search.four_chance, search.arena) == (endgame, four_chance, arena)
        };
        // An earlier search may be too full for this board, where a new one is not.
        let earlier = cached.take().filter(is_same).and_then(|search| search.of_moves(board));
        let (search, chances) = earlier.or_else(|| {
            let target = Target::of(&endgame);
            let chances = HashMap::default();
            Search { endgame, four_chance, arena, target, chances }.of_moves(board)
        })?;
        *cached = Some(search);
        Some(chances)
    }
}

impl fmt::Debug for EndgameCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EndgameCache").finish_non_exhaustive()
    }
}
