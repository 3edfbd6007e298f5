//! Every screen of the gallery fits every terminal.

use game2048_app::{
    Command, Focus, Platform, Scroll, Target, Theme,
    scene::{Body, Part},
};
use game2048_assets::{Language, say};
use game2048_testkit::gallery::{self, TERMINALS};

use crate::{
    canvas::{Canvas, width},
    charset::Charset,
    palette::Palette,
};

fn draw(
    shot: &gallery::Shot,
    [columns, rows]: [u16; 2],
    palette: Palette,
    scroll: &mut Scroll,
) -> Canvas {
    let charset = if palette.has_theme_colors() { Charset::Unicode } else { Charset::Ascii };
    let mut canvas = Canvas::new(columns, rows, charset.for_language(&shot.language));
    shot.language.adopt();
    super::scene(&mut canvas, &shot.scene, &Theme::default(), palette, scroll);
    canvas
}

fn faults(canvas: &Canvas) -> Vec<String> {
    let too_small = say!("terminal-too-small", columns = 0, rows = 0);
    let too_small = too_small.lines().next().unwrap();
    let mut faults = Vec::new();
    for (index, (text, area)) in canvas.texts.iter().enumerate() {
        if text.contains(too_small)
            || area.w < width(text)
            || area.overlap(canvas.area) != Some(*area)
        {
            faults.push(format!("{text:?} overflows"));
        }
        let earlier =
            canvas.texts[..index].iter().find(|(_, other)| other.overlap(*area).is_some());
        faults.extend(earlier.map(|(other, _)| format!("{text:?} overlaps {other:?}")));
    }
    faults
}

#[test]
fn no_text_overflows_or_overlaps_however_far_it_is_scrolled() {
    let mut found = Vec::new();
    for shot in gallery::shots(Platform::TERMINAL) {
        for size in TERMINALS {
            for palette in [Palette::TrueColor, Palette::Monochrome] {
                let mut scroll = Scroll::default();
                let mut last = Vec::new();
                loop {
                    let canvas = draw(&shot, size, palette, &mut scroll);
                    let place = |fault| format!("{} at {size:?}, {palette:?}: {fault}", shot.name);
                    found.extend(faults(&canvas).into_iter().map(place));
                    if std::mem::replace(&mut last, canvas.texts) == last {
                        break;
                    }
                    scroll.by(f32::from(size[1]) - 4.0);
                }
            }
        }
    }
    found.dedup();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_sign_has_a_lookalike_in_ascii() {
    for shot in gallery::shots_in(&Language::english(), Platform::TERMINAL) {
        let canvas = draw(&shot, [80, 200], Palette::Colors16, &mut Scroll::default());
        // The settings name each language in its own script.
        let has_none =
            |letter: char| letter == '?' || (letter.is_alphabetic() && !letter.is_ascii());
        let texts = canvas.texts.iter();
        let meant: i32 = texts.flat_map(|(text, _)| text.matches(has_none)).map(width).sum();
        assert_eq!(canvas.changes_from(None).matches('?').count() as i32, meant, "{}", shot.name);
    }
}

#[test]
fn only_a_drill_has_a_slab() {
    let [red, green, blue] = Theme::default().slab().0;
    for shot in gallery::shots_in(&Language::english(), Platform::TERMINAL) {
        let Body::Game(_) = &shot.scene.body else { continue };
        let canvas = draw(&shot, [80, 24], Palette::TrueColor, &mut Scroll::default());
        let has_slab = canvas.changes_from(None).contains(&format!("2;{red};{green};{blue}"));
        let has_block = shot.name.starts_with("drill") && shot.name != "drill-preparing";
        assert_eq!(has_slab, has_block, "{}", shot.name);
    }
}

#[test]
fn no_size_of_terminal_is_a_panic() {
    for shot in gallery::shots(Platform::TERMINAL) {
        for size in [[1, 1], [0, 9], [35, 40], [36, 8], [37, 9], [41, 13], [79, 21], [300, 8]] {
            let canvas = draw(&shot, size, Palette::TrueColor, &mut Scroll::default());
            assert!(canvas.changes_from(None).starts_with("\x1b[0m"));
        }
    }
}

#[test]
fn no_length_of_translation_is_a_panic() {
    for shot in gallery::wordy_shots(Platform::TERMINAL) {
        for size in TERMINALS {
            let canvas = draw(&shot, size, Palette::TrueColor, &mut Scroll::default());
            assert!(!canvas.texts.is_empty(), "{}", shot.name);
        }
    }
}

#[test]
fn a_comparison_shows_the_focus() {
    let shots = gallery::shots_in(&Language::english(), Platform::TERMINAL);
    let comparison = |shot: &gallery::Shot| match &shot.scene.body {
        Body::Page(page) => page.parts.iter().position(|part| matches!(part, Part::Comparison(_))),
        Body::Game(_) => None,
    };
    let (part, mut shot) =
        shots.into_iter().find_map(|shot| Some((comparison(&shot)?, shot))).unwrap();
    let mut marks = |focus| {
        shot.scene.focus = focus;
        let canvas = draw(&shot, [80, 200], Palette::TrueColor, &mut Scroll::default());
        canvas.texts.iter().filter(|(text, _)| text == "›").count()
    };
    assert_eq!(marks(Some(Focus { part, item: 0 })), marks(None) + 1);
}

/// Any screen of a game may follow any other while the player is still clicking. A drill is the
/// exception: it lies two pages away from the game.
#[test]
fn no_button_that_replaces_a_game_ever_lies_where_undo_was() {
    let mut shots = gallery::shots(Platform::TERMINAL);
    shots.retain(|shot| !shot.name.starts_with("drill"));
    let mut found = Vec::new();
    for size in TERMINALS {
        let mut undo = Vec::new();
        let mut replacing = Vec::new();
        for shot in shots.iter().filter(|shot| matches!(shot.scene.body, Body::Game(_))) {
            for (area, target) in
                draw(shot, size, Palette::TrueColor, &mut Scroll::default()).targets
            {
                match target {
                    Target::Button(Command::Undo) => undo.push((shot, area)),
                    Target::Button(command) if gallery::replaces_the_game(command) => {
                        replacing.push((shot, area))
                    }
                    _ => {}
                }
            }
        }
        assert!(undo.len() > 20 && replacing.len() > 20);
        for (first, clicked) in &undo {
            for (next, area) in &replacing {
                if next.size == first.size && area.overlap(*clicked).is_some() {
                    found.push(format!("{size:?}: {} after {}", next.name, first.name));
                }
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
