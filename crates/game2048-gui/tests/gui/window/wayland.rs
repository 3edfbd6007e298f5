//! The window on Wayland.

use game2048_app::Theme;
use game2048_core::{Direction, Game, Rules};
use game2048_testkit::{Background, Wayland, falls_idle};

use super::{GUI, pixel, shows};

#[test]
#[ignore = "needs Sway"]
fn a_game_is_played_hidden_shown_and_saved_at_any_scale() {
    for scale in [1.0, 1.25] {
        let wayland = Wayland::new(scale);
        let mut program = Background::start(wayland.command(GUI).args(["--seed", "1"]));
        let mut game = Game::new(Rules::default(), 1);
        let wait_for_board = |game: &Game| {
            wayland.wait_until(|shot| shows(shot, game.board(), &Theme::default()));
        };
        wait_for_board(&game);
        wayland.press("Down Right Up");
        for direction in [Direction::Down, Direction::Right, Direction::Up] {
            game.play(direction).unwrap();
        }
        wait_for_board(&game);

        // A hidden window is given no frames, and must not wait for one.
        wayland.swaymsg("workspace 2");
        wayland.wait_until(|shot| shot.bounds(pixel(Theme::default().board)).is_none());
        assert!(falls_idle(program.id()));
        wayland.swaymsg("workspace 1");
        wait_for_board(&game);

        wayland.swaymsg("kill");
        assert_eq!((program.wait_for_exit(), wayland.home.saved_moves()), (Some(0), Some(3)));
    }
}

#[test]
#[ignore = "needs Sway"]
fn one_key_leaves_the_full_screen_that_the_compositor_set() {
    let wayland = Wayland::new(1.0);
    let _program = Background::start(&mut wayland.command(GUI));
    // A floating window is in the middle, and leaves the screen's edge bare.
    let wait_until_it_reaches_the_edge = |does: bool| {
        wayland.wait_until(|shot| {
            let is_drawn = shot.bounds(pixel(Theme::default().board)).is_some();
            is_drawn && does == (shot.at((2, 450)) == pixel(Theme::default().page))
        });
    };
    wait_until_it_reaches_the_edge(true);
    wayland.swaymsg("floating enable");
    wait_until_it_reaches_the_edge(false);
    wayland.swaymsg("fullscreen enable");
    wait_until_it_reaches_the_edge(true);
    wayland.press("F11");
    wait_until_it_reaches_the_edge(false);
}
