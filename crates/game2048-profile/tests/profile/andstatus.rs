//! andstatus's files, of both versions and layouts.

use game2048_core::{Board, Cell, Game, Rules, Tile, Turn};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{games, outcome, parse, played, sample, seeded, square_sizes};

#[derive(Clone, Copy, Debug)]
enum Layout {
    OneObject,
    HeaderThenPlies,
}

fn piece(cell: Cell, tile: Tile) -> Value {
    json!({"piece": tile.exponent(), "square": {"x": cell.column, "y": cell.row}})
}

fn place(cell: Cell, tile: Tile) -> Value {
    let moves = [json!({"moveName": "place", "first": piece(cell, tile)})];
    json!({"playerEnum": "computer", "moveEnum": "place", "moves": moves})
}

fn slide(turn: Turn) -> Value {
    let mut movements = turn.movements();
    // From the leading edge, so that each tile's way is clear.
    movements.sort_by_key(|movement| {
        let Cell { column, row } = movement.to;
        [row, 8 - row, column, 8 - column]["UDLR".find(turn.direction.letter()).unwrap()]
    });
    let mut cells: Vec<Cell> = Vec::new();
    for movement in &movements {
        if !cells.contains(&movement.to) {
            cells.push(movement.to);
        }
    }
    let from = |cell| piece(cell, turn.before.get(cell).unwrap());
    let step = |to: Cell| {
        let arriving = movements.iter().filter(|movement| movement.to == to);
        match arriving.map(|movement| movement.from).collect::<Vec<_>>()[..] {
            [first, second] => json!({
                "moveName": "merge", "first": from(first), "second": from(second),
                "merged": piece(to, turn.after.get(to).unwrap()),
            }),
            [first] => json!({
                "moveName": "one", "first": from(first), "destination": {"x": to.column, "y": to.row},
            }),
            _ => unreachable!("one or two tiles reach a cell"),
        }
    };
    let moves: Vec<Value> = cells.into_iter().map(step).collect();
    json!({"playerEnum": "user", "moveEnum": turn.direction.name(), "moves": moves})
}

fn plies(game: &Game) -> Vec<Value> {
    let opening = game.record().start.tiles().map(|(cell, tile)| place(cell, tile));
    let turns =
        game.turns().flat_map(|turn| [slide(turn), place(turn.spawn.cell, turn.spawn.tile)]);
    opening.chain(turns).collect()
}

fn older_file(last: Board, ply_count: Option<usize>, plies: &[Value], layout: Layout) -> String {
    let pieces = last.size().cells().map(|cell| last.get(cell).map_or(0, Tile::exponent));
    let mut header = json!({
        "type": "org.andstatus.game2048:GameRecord:1",
        "finalBoard": {"pieces": pieces.collect::<Vec<_>>()},
    });
    if let Some(count) = ply_count {
        header["finalBoard"]["moveNumber"] = count.into();
    }
    match layout {
        Layout::OneObject => {
            header["playersMoves"] = plies.into();
            format!("{header:#}")
        }
        Layout::HeaderThenPlies => {
            plies.iter().fold(header.to_string(), |text, ply| format!("{text}\n{ply}"))
        }
    }
}

#[test]
#[ignore = "needs the files in GAME2048_SAMPLES"]
fn peoples_games_are_scored_by_our_rules() {
    for (name, board, score, moves) in [
        ("andstatus-v1.json", "0 0 0 8/0 0 0 0/2 0 0 0/0 0 0 2", 16, 5),
        (
            "andstatus-game1.json",
            "4 8 16 2/512 256 2048 32/64 128 4096 8/4 1024 32 4",
            80_552,
            3737,
        ),
    ] {
        assert_eq!(outcome(&parse(sample(name)).unwrap()), (board.into(), score, moves));
    }
}

#[test]
fn an_older_file_is_checked_like_a_newer_one() {
    let moves = "LDRDLDRU".chars().filter_map(game2048_core::Direction::from_letter);
    let game = played(Game::new(Rules::default(), 7), moves.collect());
    let plies = plies(&game);
    for layout in [Layout::OneObject, Layout::HeaderThenPlies] {
        let whole = older_file(game.board(), Some(plies.len()), &plies, layout);
        let cut = |count| older_file(game.board(), count, &plies[..plies.len() - 2], layout);
        for (text, message) in [
            (cut(Some(plies.len())), "it may be cut short"),
            (cut(None), "it may be cut short"),
            (
                whole.replace("\"up\"", "\"down\""),
                "is not legal: its tiles do not move as a slide down",
            ),
            (whole.replace("\"one\"", "\"load\""), "loads a stored position"),
            (whole.replace("GameRecord:1", "GameRecord:3"), "not GameRecord:1 or GameRecord:2"),
        ] {
            let found = parse(&text).unwrap_err();
            assert!(found.contains(message), "{found}");
        }
        // A game with undone moves has its final board before its last ply.
        let earlier = game.turns().nth(2).unwrap().after;
        assert!(parse(older_file(earlier, None, &plies, layout)).is_ok());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_reads_back_from_both_older_layouts(game in games(square_sizes()), is_counted: bool) {
        let plies = plies(&game);
        for layout in [Layout::OneObject, Layout::HeaderThenPlies] {
            let file = older_file(game.board(), is_counted.then_some(plies.len()), &plies, layout);
            let read = parse(file).unwrap();
            prop_assert_eq!(outcome(&read), outcome(&game));
            prop_assert!(read.turns().eq(game.turns()));
        }
    }
}
