//! Screens, window managers, and what may be missing.

use game2048_app::Theme;
use game2048_core::{Direction, Game, Rules};
use game2048_testkit::{Background, Desktop, Home, Run, Screenshot, eventually};

use super::{GUI, shows, wait_for_board};

fn start_window_manager(desktop: &Desktop) -> Background {
    let manager = Background::start(&mut desktop.command("openbox"));
    assert!(eventually(|| Run::of(desktop.command("wmctrl").arg("-m"), "").code == Some(0)));
    manager
}

#[test]
fn with_no_display_one_line_points_to_the_terminal_game() {
    Home::new().run(GUI, &[], "").refused(
        "no display was found (check DISPLAY or WAYLAND_DISPLAY). \
         To play in this terminal, run game2048-tty",
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_adapter_one_line_names_the_package() {
    let desktop = Desktop::new();
    let mut command = desktop.command(GUI);
    command.env("VK_DRIVER_FILES", "/nonexistent").env("VK_ICD_FILENAMES", "/nonexistent");
    Run::of(&mut command, "").refused("install mesa-vulkan-drivers");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fills_the_screen_remembers_its_size_and_saves_when_closed() {
    let mut desktop = Desktop::new();
    let _manager = start_window_manager(&desktop);
    desktop.start(desktop.command(GUI).args(["--seed", "1"]));
    desktop.xdotool("windowsize WINDOW 600 800");
    desktop.wait_until(|shot| shot.width == 600);
    desktop.xdotool("key Down Right ctrl+z F11");
    desktop.wait_until(|shot| shot.width == 1100);
    Run::of(desktop.command("wmctrl").args(["-c", "2048"]), "").ok();
    assert_eq!(desktop.wait_for_exit(), Some(0));
    assert_eq!(desktop.home.saved_moves(), Some(1));
    desktop.start(&mut desktop.command(GUI));
    desktop.wait_until(|shot| shot.width == 600);
}

#[test]
#[ignore = "needs Xvfb"]
fn one_key_undoes_what_the_window_manager_did_to_full_screen() {
    let mut desktop = Desktop::new();
    let _manager = start_window_manager(&desktop);
    desktop.start(desktop.command(GUI).args(["--seed", "1"]));
    let board = Game::new(Rules::default(), 1).board();
    let wait_for_width = |width| {
        desktop.wait_until(|shot| shot.width == width && shows(shot, board, &Theme::default()));
    };
    let manage = |change| {
        Run::of(desktop.command("wmctrl").args(["-r", "2048", "-b", change]), "").ok();
    };
    manage("add,fullscreen");
    wait_for_width(1100);
    desktop.xdotool("key f");
    wait_for_width(480);
    desktop.xdotool("key f");
    wait_for_width(1100);
    manage("remove,fullscreen");
    wait_for_width(480);
    desktop.xdotool("key f");
    wait_for_width(1100);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_window_fits_a_low_or_scaled_screen() {
    const PANEL_AND_TITLE: f32 = 80.0;
    for (height, scale) in [(768, 1.0), (900, 1.25)] {
        let mut desktop = Desktop::with_screen(1366, height);
        let _manager = start_window_manager(&desktop);
        let mut command = desktop.command(GUI);
        desktop
            .start(command.args(["--seed", "1"]).env("WINIT_X11_SCALE_FACTOR", scale.to_string()));
        let shot = wait_for_board(&desktop, &Game::new(Rules::default(), 1));
        assert!(shot.height() + (PANEL_AND_TITLE * scale) as usize <= height, "{}", shot.height());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_is_forced_past_the_largest_texture_shrinks_to_it_and_draws() {
    let mut desktop = Desktop::with_screen(9000, 900);
    desktop.start(desktop.command(GUI).args(["--seed", "1"]));
    desktop.xdotool("windowsize WINDOW 9000 500 key Down");
    let mut game = Game::new(Rules::default(), 1);
    game.play(Direction::Down).unwrap();
    let is_drawn = |shot: &Screenshot| shows(shot, game.board(), &Theme::default());
    desktop.wait_until(|shot| shot.width == 8192 && is_drawn(shot));
}
