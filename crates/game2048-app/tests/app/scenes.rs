//! Every screen's scene, as text. After a wanted change: `INSTA_UPDATE=always cargo test --test app`.

use std::fmt::Write;

use game2048_ai::{Advice, Mistake, Review, Scale};
use game2048_app::{
    Answer, DiskRequest, Effect, Key, Question, Reply, Thought,
    scene::{Body, Button, Page, Row, Table},
};
use game2048_core::Direction::{Down, Left, Up};
use game2048_store::{Autosave, Change, GameFile, Home, Problem, Report, Timestamp};

use crate::driver::Driver;

const ADVICE: Advice =
    Advice { values: [None, Some(1500.0), Some(1200.0), Some(1490.0)], scale: Scale::Points };

/// A disabled button is in round brackets.
fn buttons(buttons: &[Button]) -> String {
    let label = |button: &Button| match button.command {
        Some(_) => format!("[{}]", button.label),
        None => format!("({})", button.label),
    };
    buttons.iter().map(label).collect::<Vec<_>>().join(" ")
}

fn describe_game(view: &Table, text: &mut String) -> std::fmt::Result {
    for panel in &view.panels {
        writeln!(text, "{}: {}", panel.label, panel.value)?;
    }
    writeln!(text, "{}", buttons(&view.toolbar))?;
    let tiles = view.board.tiles.iter().map(|tile| format!("{}{:?}", tile.tile, tile.at));
    writeln!(text, "{}: {}", view.board.size, tiles.collect::<Vec<_>>().join(" "))?;
    writeln!(
        text,
        "arrow: {:?}\nslider: {:?}\nstatus: {:?}",
        view.arrow, view.slider, view.status
    )?;
    if let Some(dialog) = &view.dialog {
        writeln!(text, "dialog: {} / {}", dialog.title, dialog.text)?;
        writeln!(text, "{}, focus {}", buttons(&dialog.buttons), dialog.focus)?;
    }
    Ok(())
}

fn describe_page(page: &Page, text: &mut String) -> std::fmt::Result {
    writeln!(text, "# {}", page.title)?;
    for (index, row) in page.rows.iter().enumerate() {
        let content = match row {
            Row::Text(paragraph) => paragraph.clone(),
            Row::Item { label, value, .. } => format!("{label}  {value}"),
            Row::Choice { label, value, .. } => format!("{label}  < {value} >"),
            Row::Keypad(keys) => buttons(keys),
            Row::Game { board, title, detail, .. } => format!("{board} | {title} | {detail}"),
            Row::Chart { title, scale, bars } => {
                let bars: Vec<_> = bars.iter().map(|bar| (bar.height, bar.is_marked)).collect();
                format!("{title}, {scale}: {bars:.2?}")
            }
        };
        let focus = if index == page.focus { '>' } else { ' ' };
        let control = if row.is_control() { '*' } else { ' ' };
        writeln!(text, "{focus}{control} {}", content.trim_end())?;
    }
    Ok(())
}

/// Compares the scene, once it is at rest, with its snapshot.
fn pin(name: &str, driver: &mut Driver) {
    driver.wait(800);
    let scene = driver.app.scene();
    let mut text = String::new();
    match &scene.body {
        Body::Table(view) => describe_game(view, &mut text).unwrap(),
        Body::Page(page) => describe_page(page, &mut text).unwrap(),
    }
    write!(text, "notice: {:?}\nkeys: {:?}", scene.notice, scene.key_help).unwrap();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

fn played() -> Driver {
    let mut driver = Driver::new();
    driver.keys(&"wasd".repeat(15));
    driver
}

fn think(driver: &mut Driver, thought: Thought) {
    let ticket = driver.app.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Think(ticket, _) => Some(ticket),
        _ => None,
    });
    driver.app.reply(Reply::Thought(ticket.unwrap(), thought));
}

fn list(driver: &mut Driver) {
    let folder = tempfile::tempdir().unwrap();
    let mut autosave = Autosave::new(Home::at(folder.path()), &mut Report::default());
    let first = game2048_store::SavedGame::new(
        game2048_store::GameId(1),
        game2048_store::Origin::Dealt,
        Driver::new().app.game().clone(),
    );
    let noon = Timestamp(1_709_208_000_000);
    autosave.apply(Change::Add(Box::new(GameFile::of(&first))), noon);
    for request in driver.disk_requests() {
        match request {
            DiskRequest::Save(change) => autosave.apply(change, noon),
            DiskRequest::Ask(Question::List) => {
                let games = autosave.summaries(&mut Report::default());
                driver.app.reply(Reply::Answer(Answer::Games(games)));
            }
            _ => {}
        }
    }
}

#[test]
fn the_game_and_its_endings() {
    pin("opening", &mut Driver::new());
    pin("game", &mut played());
    let mut driver = Driver::with_board("8 8 0/0 0 0", 16);
    driver.keys("a");
    pin("win", &mut driver);
    let mut driver = Driver::with_board("8 8/32 64", 2048);
    driver.keys("a");
    pin("game_over", &mut driver);
}

#[test]
fn the_menu_and_its_simple_pages() {
    let mut driver = played();
    driver.key(Key::Escape);
    pin("menu", &mut driver);
    driver.choose(&["Help"]);
    pin("help", &mut driver);
    driver.key(Key::Escape);
    driver.choose(&["New game"]);
    pin("new_game", &mut driver);
    driver.keys("42");
    pin("new_game_with_seed", &mut driver);
    driver.key(Key::Enter);
    pin("new_game_started", &mut driver);
}

#[test]
fn the_settings() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    for (row, name) in
        [("Settings", "settings"), ("Keys", "keys"), ("Undo", "keys_of"), ("Add", "press_key")]
    {
        driver.choose(&[row]);
        pin(name, &mut driver);
    }
}

#[test]
fn the_saved_games() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.choose(&["Saved games"]);
    list(&mut driver);
    pin("no_saved_games", &mut driver);

    let mut driver = played();
    driver.key(Key::Escape);
    driver.choose(&["Saved games"]);
    list(&mut driver);
    pin("saved_games", &mut driver);
    driver.key(Key::Enter);
    pin("saved_game", &mut driver);
    driver.choose(&["Delete"]);
    pin("confirm_delete", &mut driver);
}

#[test]
fn the_statistics() {
    for (mut driver, name) in [(Driver::new(), "no_statistics"), (played(), "statistics")] {
        driver.key(Key::Escape);
        driver.choose(&["Statistics"]);
        list(&mut driver);
        pin(name, &mut driver);
    }
}

#[test]
fn the_replay() {
    let mut driver = played();
    driver.key(Key::Escape);
    driver.choose(&["Replay"]);
    driver.keys("ddd");
    pin("replay", &mut driver);
    driver.key(Key::Tab);
    pin("milestones", &mut driver);
}

#[test]
fn the_coach() {
    let mut driver = played();
    driver.keys("t");
    think(&mut driver, Thought::Advice(ADVICE));
    pin("hint", &mut driver);
    driver.keys("v");
    think(&mut driver, Thought::Progress(40));
    pin("reviewing", &mut driver);
    driver.key(Key::Escape);
    driver.keys("v");
    let review = Review {
        accuracy: 80.0,
        mistakes: vec![Mistake { number: 3, played: Up, best: Down, loss: 300.0, advice: ADVICE }],
        values: vec![9.0, 8.0, 6.0, 3.0],
        scale: Scale::Points,
    };
    think(&mut driver, Thought::Review(review));
    pin("review", &mut driver);
    driver.key(Key::Enter);
    pin("mistake", &mut driver);

    let mut driver = played();
    driver.keys("p");
    think(&mut driver, Thought::Moves(vec![Left]));
    pin("autoplay", &mut driver);
}

#[test]
fn the_problems_found_at_the_start() {
    let mut driver = Driver::new();
    let file = "data.ini".as_ref();
    driver.app.show_report(&Report {
        errors: vec![Problem::at(file, 2, "'Size' is not Key=Value, a [section] or a ; comment")],
        warnings: vec![Problem::at(
            file,
            3,
            "unknown section [gmae] is skipped; did you mean [game]?",
        )],
    });
    pin("problems", &mut driver);
}
