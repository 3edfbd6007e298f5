//! Every screen's scene, as text. After a wanted change: `INSTA_UPDATE=always cargo test --test app`.

use std::fmt::Write;

use game2048_ai::{Mistake, Review, Scale};
use game2048_app::{
    CoachReply, Hint, Key,
    scene::{Body, Button, GameView, Page, Row},
    words::Percent,
};
use game2048_core::Direction::{Down, Left, Up};
use game2048_profile::Wanted;
use game2048_testkit::Memory;

use crate::driver::{ADVICE, Driver, HINT};

/// A disabled button is in round brackets.
fn buttons(buttons: &[Button]) -> String {
    let label = |button: &Button| match button.command {
        Some(_) => format!("[{}]", button.label),
        None => format!("({})", button.label),
    };
    buttons.iter().map(label).collect::<Vec<_>>().join(" ")
}

fn describe_game(view: &GameView, text: &mut String) -> std::fmt::Result {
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
    let scene = driver.app().scene();
    let mut text = String::new();
    match &scene.body {
        Body::Game(view) => describe_game(view, &mut text).unwrap(),
        Body::Page(page) => describe_page(page, &mut text).unwrap(),
    }
    write!(text, "notice: {:?}\nkeys: {:?}", scene.notice, scene.key_help).unwrap();
    let text = text.replace(&format!("home{}", std::path::MAIN_SEPARATOR), "");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

fn played() -> Driver {
    let mut driver = Driver::new();
    driver.keys(&"wasd".repeat(15));
    driver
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
    pin("no_saved_games", &mut driver);

    let mut driver = played();
    driver.key(Key::Escape);
    driver.choose(&["Saved games"]);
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
    driver.coach(HINT);
    pin("hint", &mut driver);
    driver.keys("v");
    driver.coach(CoachReply::Progress(Percent(40)));
    pin("reviewing", &mut driver);
    driver.key(Key::Escape);
    driver.keys("v");
    let review = Review {
        accuracy: 80.0,
        mistakes: vec![Mistake { number: 3, played: Up, best: Down, loss: 300.0, advice: ADVICE }],
        values: vec![9.0, 8.0, 6.0, 3.0],
        scale: Scale::Points,
    };
    driver.coach(CoachReply::Review(review));
    pin("review", &mut driver);
    driver.key(Key::Enter);
    pin("mistake", &mut driver);

    let mut driver = played();
    driver.keys("p");
    driver.coach(CoachReply::Moves(vec![Left]));
    pin("autoplay", &mut driver);
    driver.keys("x");
    pin("coachs_copy", &mut driver);
}

#[test]
fn the_offer_to_solve() {
    let mut driver = Driver::with_board("2 2 0/0 0 0/0 0 0", 512);
    driver.keys("t");
    driver.coach(CoachReply::Hint(Hint { advice: ADVICE, can_be_solved: true }));
    pin("hint_with_offer", &mut driver);
    driver.key(Key::Enter);
    pin("solve", &mut driver);
    driver.choose(&["Solve"]);
    driver.coach(CoachReply::Progress(Percent(40)));
    pin("solving", &mut driver);
}

#[test]
fn the_problems_found_at_the_start() {
    let memory = Memory::default();
    memory.set("home/data.ini", "[game]\nSize\n[gmae]\n");
    let mut driver = Driver::in_home(&memory, Wanted::Last);
    pin("problems", &mut driver);
}
