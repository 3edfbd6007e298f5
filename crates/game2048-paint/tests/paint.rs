//! Every screen of the gallery, as it is laid out and coloured. No display is needed.

use game2048_app::{
    Command, Device, Platform, Point, Pointer, Target, Theme,
    color::Rgb,
    events::{ReviewEvent, ScreenEvent},
    outline::{self, Role},
    scene::{Body, Part, Scene},
};
use game2048_assets::Language;
use game2048_core::Size;
use game2048_paint::{
    DESIGN_SIZE, Painter, PlacedText, PointerState, Rect, SMALLEST_SIZE, Viewport,
    desktop::{Fonts, Raster},
};
use game2048_profile::{Report, settings::BuiltInTheme};
use game2048_testkit::{
    Memory,
    gallery::{self, Shot, WINDOWS},
};

fn shots() -> &'static [Shot] {
    static SHOTS: std::sync::OnceLock<Vec<Shot>> = std::sync::OnceLock::new();
    SHOTS.get_or_init(|| gallery::shots(Platform::WINDOW))
}

fn classic_shots() -> impl Iterator<Item = &'static Shot> {
    shots().iter().filter(|shot| shot.size == Size::CLASSIC)
}

/// For what no language changes.
fn english_classic_shots() -> impl Iterator<Item = &'static Shot> {
    classic_shots().filter(|shot| shot.language.tag() == Language::english().tag())
}

#[track_caller]
fn assert_none(mut faults: Vec<String>) {
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Calls `check` for each part of a page that can be scrolled to.
fn scroll_through(
    scene: &Scene,
    painter: &mut Painter,
    viewport: Viewport,
    mut check: impl FnMut(&Painter),
) {
    let mut last = Vec::new();
    loop {
        painter.paint(scene, &Theme::default(), viewport, PointerState::default());
        check(painter);
        let places: Vec<Rect> = painter.frame().texts.iter().map(|text| text.area).collect();
        if std::mem::replace(&mut last, places) == last {
            return painter.scroll(f32::MIN);
        }
        painter.scroll(0.6 * viewport.size[1]);
    }
}

fn is_on_an_edge(text: &str, scene: &Scene) -> bool {
    let Body::Game(view) = &scene.body else { return false };
    view.edges.iter().any(|edge| edge.pill.text == text)
}

fn text_faults(scene: &Scene, painter: &Painter, viewport: Viewport) -> Vec<String> {
    let frame = painter.frame();
    let mut faults = Vec::new();
    for (index, PlacedText { text, area, size, overflows, .. }) in frame.texts.iter().enumerate() {
        if *overflows || area.x <= 0.0 || area.x + area.w >= viewport.size[0] {
            faults.push(format!("{text:?} overflows"));
        }
        if *size < 8.0 * viewport.scale {
            faults.push(format!("{text:?} is shrunk to {size} pixels"));
        }
        let is_on_board = frame.board.is_some_and(|board| board.overlap(*area).is_some());
        if is_on_board && !is_on_an_edge(text, scene) {
            faults.push(format!("{text:?} lies on the board"));
        }
        let earlier = frame.texts[..index].iter().find(|other| other.area.overlap(*area).is_some());
        faults.extend(earlier.map(|other| format!("{text:?} overlaps {:?}", other.text)));
    }
    faults
}

#[test]
fn no_text_overflows_or_overlaps_however_far_it_is_scrolled() {
    assert_eq!([WINDOWS[0].1, WINDOWS[1].1], [SMALLEST_SIZE, DESIGN_SIZE]);
    let others = [
        ("scaled", [600.0, 875.0], 1.25),
        ("phone", [390.0, 844.0], 1.0),
        ("low", [900.0, 480.0], 1.0),
        ("phone on its side", [1500.0, 680.0], 2.0),
        ("small phone on its side", [1334.0, 620.0], 2.0),
    ];
    let mut faults = Vec::new();
    for (window, size, scale) in WINDOWS.into_iter().chain(others) {
        let viewport = Viewport { size, scale };
        let mut painter = Painter::new(Fonts::default());
        for shot in shots() {
            shot.language.adopt();
            scroll_through(&shot.scene, &mut painter, viewport, |painter| {
                let found = text_faults(&shot.scene, painter, viewport).into_iter();
                faults.extend(found.map(|fault| format!("{}, {window}: {fault}", shot.name)));
            });
        }
    }
    assert_none(faults);
}

/// A cell, an edge or a place in a graph, whose size is that of what it stands for.
fn is_in_a_picture(target: &Target, area: Rect) -> bool {
    match target {
        Target::Button(
            Command::Cell(_)
            | Command::Move(_)
            | Command::Screen(ScreenEvent::Review(ReviewEvent::ReplayAt(_))),
        ) => true,
        // The graph's marks are slim. The tabs under it do the same.
        Target::Button(Command::Set(field, index)) => {
            area.w < area.h && field.event(*index) == ReviewEvent::ChooseFinding(*index).into()
        }
        _ => false,
    }
}

#[test]
fn at_the_default_size_every_target_is_44_pixels_each_way_and_none_is_on_the_board() {
    // As high as the longest page, so that no target is cut by scrolling.
    let high = Viewport { size: [DESIGN_SIZE[0], 4000.0], scale: 1.0 };
    let mut painter = Painter::new(Fonts::default());
    let mut faults = Vec::new();
    for Shot { name, scene, .. } in shots() {
        let viewport = if let Body::Page(_) = scene.body { high } else { Viewport::DEFAULT };
        painter.paint(scene, &Theme::default(), viewport, PointerState::default());
        let frame = painter.frame();
        for (area, target) in &frame.targets {
            let is_on_board = frame.board.is_some_and(|board| board.overlap(*area).is_some());
            if (area.w.min(area.h) < 44.0 || is_on_board) && !is_in_a_picture(target, *area) {
                faults.push(format!("{name}: {target:?} at {area:?}"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn the_board_stays_where_it_is_whatever_stands_round_it() {
    let has_notice_and_sheet = |scene: &Scene| {
        scene.notice.is_some() && matches!(&scene.body, Body::Game(view) if view.sheet.is_some())
    };
    // In the smallest window, the board gives way to a long sentence rather than be covered.
    for (window, size, scale) in WINDOWS.into_iter().skip(1) {
        let mut painter = Painter::new(Fonts::default());
        // A board that is being set up gives some room to its palette.
        let mut places: Vec<_> = classic_shots()
            .filter(|shot| !shot.name.contains("set-up") && !has_notice_and_sheet(&shot.scene))
            .filter_map(|shot| {
                painter.paint(
                    &shot.scene,
                    &Theme::default(),
                    Viewport { size, scale },
                    PointerState::default(),
                );
                Some((&shot.name, painter.frame().board?))
            })
            .collect();
        places.dedup_by_key(|(_, board)| *board);
        assert_eq!(places.len(), 1, "{window}: {places:?}");
    }
}

#[test]
fn a_wide_window_has_a_side_panel_and_a_narrow_one_a_column() {
    let play = shots().iter().find(|shot| shot.name == "4x4-play").unwrap();
    for (window, size, scale) in WINDOWS {
        let mut painter = Painter::new(Fonts::default());
        painter.paint(
            &play.scene,
            &Theme::default(),
            Viewport { size, scale },
            PointerState::default(),
        );
        let board = painter.frame().board.unwrap();
        let is_beside = |text: &PlacedText| text.area.x > board.x + board.w;
        assert_eq!(painter.frame().texts.iter().all(is_beside), size[0] > size[1], "{window}");
    }
}

fn disabled_labels(scene: &Scene) -> Vec<&str> {
    let (parts, toolbar) = match &scene.body {
        Body::Page(page) => (&page.parts[..], &[][..]),
        Body::Game(view) => (&[][..], &view.toolbar[..]),
    };
    let in_parts = parts.iter().flat_map(|part| match part {
        Part::Buttons(buttons) => &buttons[..],
        _ => &[],
    });
    let disabled = in_parts.chain(toolbar).filter(|button| button.command.is_none());
    disabled.map(|button| &*button.label).collect()
}

/// The ground is read from the picture, just left of each text.
#[test]
fn text_has_a_contrast_of_4_5_in_every_theme_and_in_a_users_old_one() {
    let memory = Memory::default();
    memory.set(
        "home/themes/old.ini",
        include_bytes!("../../game2048-app/tests/fixtures/v1/themes/mine.ini"),
    );
    memory.set("home/themes/navy.ini", "[colors]\nPage=#123\nAccent=#888");
    let own = ["old", "navy"].map(|name| {
        let theme = Theme::load(&name.parse().unwrap(), &memory.home(), &mut Report::default());
        (name, theme.unwrap().unwrap())
    });
    let built_in = BuiltInTheme::all().map(|theme| (theme.name, Theme::from(theme)));
    let mut faults = Vec::new();
    for (name, theme) in built_in.into_iter().chain(own) {
        let mut painter = Painter::new(Fonts::default());
        let mut raster = Raster::default();
        for shot in english_classic_shots() {
            painter.paint(&shot.scene, &theme, Viewport::DEFAULT, PointerState::default());
            let picture = raster.draw(&painter, &theme, Viewport::DEFAULT);
            let exempt = disabled_labels(&shot.scene);
            for text in painter.frame().texts.iter().filter(|text| !exempt.contains(&&*text.text)) {
                let ground = Rgb(picture[(text.area.x as u32 - 1, text.area.y as u32)].0);
                if text.color.contrast(ground) < 4.5 {
                    faults.push(format!("{}, {name}: {:?} on {ground:?}", shot.name, text.text));
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn only_a_drill_has_a_slab() {
    let theme = Theme::default();
    let mut painter = Painter::new(Fonts::default());
    for shot in english_classic_shots().filter(|shot| matches!(shot.scene.body, Body::Game(_))) {
        painter.paint(&shot.scene, &theme, Viewport::DEFAULT, PointerState::default());
        let has_slab = painter.frame().quads.iter().any(|quad| quad.tint == theme.slab());
        let has_block = shot.name.starts_with("drill") && shot.name != "drill-preparing";
        assert_eq!(has_slab, has_block, "{}", shot.name);
    }
}

#[test]
fn every_target_looks_different_under_the_pointer_and_again_when_pressed() {
    let mut painter = Painter::new(Fonts::default());
    for Shot { name, scene, .. } in english_classic_shots() {
        let mut look = |pointer| {
            painter.paint(scene, &Theme::default(), Viewport::DEFAULT, pointer);
            let quads = painter.frame().quads.iter();
            (
                quads.map(|quad| (quad.target, quad.tint)).collect::<Vec<_>>(),
                painter.frame().targets.clone(),
            )
        };
        let (plain, targets) = look(PointerState::default());
        for (area, target) in targets.into_iter().filter(|(area, _)| area.h >= 44.0) {
            let at = Point { x: area.x + area.w / 2.0, y: area.y + area.h / 2.0 };
            let mut pointer = Pointer::default();
            let (hovered, _) = look(PointerState { at: Some(at), gesture: pointer });
            pointer.press(at, Some(target), Device::Mouse);
            let (pressed, _) = look(PointerState { at: Some(at), gesture: pointer });
            let has_press =
                !matches!(target, Target::ScrollBar(_) | Target::Button(Command::Keypad));
            assert!(hovered != plain && (pressed != hovered || !has_press), "{name}: {target:?}");
        }
    }
}

#[test]
fn a_screen_readers_finger_finds_each_item_where_it_is_painted() {
    let high = Viewport { size: [DESIGN_SIZE[0], 4000.0], scale: 1.0 };
    let mut painter = Painter::new(Fonts::default());
    let mut faults = Vec::new();
    for Shot { name, scene, language, .. } in shots() {
        language.adopt();
        let mut scene = scene.clone();
        // A narrow window paints no side parts, and a clock takes the title's place.
        let mut has_title = true;
        if let Body::Game(view) = &mut scene.body {
            view.side_parts.clear();
            has_title = view.clock.is_none();
        }
        painter.paint(&scene, &Theme::default(), high, PointerState::default());
        let items = outline::of(&scene, &painter.frame().commands());
        let areas = painter.frame().areas_of(&items);
        let texts = items.iter().zip(&areas).filter(|(item, _)| item.role == Role::Text);
        let text_areas: Vec<Rect> = texts.filter_map(|(_, area)| *area).collect();
        for (item, area) in items.iter().zip(&areas).skip(usize::from(!has_title)) {
            let Some(area) = area else {
                faults.push(format!("{name}: {:?} has no place", item.name));
                continue;
            };
            let texts_there = text_areas.iter().filter_map(|other| other.overlap(*area)).count();
            if item.role == Role::Text && texts_there > 1 {
                faults.push(format!("{name}: {:?} shares its place", item.name));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_screen_reader_has_a_name_for_every_target_and_follows_the_focus() {
    let high = Viewport { size: [DESIGN_SIZE[0], 4000.0], scale: 1.0 };
    let mut painter = Painter::new(Fonts::default());
    let mut faults = Vec::new();
    for Shot { name, scene, language, .. } in shots() {
        painter.paint(scene, &Theme::default(), high, PointerState::default());
        let items = language.speaking(|| outline::of(scene, &painter.frame().commands()));
        assert_eq!(items[0].role, Role::Title, "{name}");
        assert!(items.iter().all(|item| !item.name.trim().is_empty()), "{name}: {items:?}");
        let focused = items.iter().filter(|item| item.has_focus && item.place.is_some()).count();
        assert_eq!(focused, usize::from(scene.focus.is_some()), "{name}: {items:?}");

        let is_named = |target: &Target| {
            match *target {
            // The review's graph leads into the replay, which has a button and a slider.
            Target::Button(Command::Screen(ScreenEvent::Review(ReviewEvent::ReplayAt(_)))) => true,
            Target::Button(command) => items.iter().any(|item| item.command == Some(command)),
            Target::Track(track) => items.iter().any(
                |item| matches!(&item.role, Role::Slider(slider, _) if slider.field == track.field()),
            ),
            Target::Scroll(_) | Target::ScrollBar(_) => true,
        }
        };
        let unnamed = painter.frame().targets.iter().filter(|(_, target)| !is_named(target));
        faults.extend(unnamed.map(|(_, target)| format!("{name}: {target:?}")));
    }
    assert_none(faults);
}

/// The places of the buttons whose command `is_wanted`.
fn places_of(painter: &Painter, is_wanted: impl Fn(Command) -> bool) -> Vec<Rect> {
    let targets = painter.frame().targets.iter();
    let wanted = targets
        .filter(|(_, target)| matches!(target, Target::Button(command) if is_wanted(*command)));
    wanted.map(|&(area, _)| area).collect()
}

/// Any screen of a game may follow any other while the player is still tapping.
#[test]
fn no_button_that_replaces_a_game_ever_lies_where_undo_was() {
    let mut faults = Vec::new();
    for (window, size, scale) in WINDOWS {
        let mut painter = Painter::new(Fonts::default());
        let mut undo = Vec::new();
        let mut replacing = Vec::new();
        for shot in shots().iter().filter(|shot| matches!(shot.scene.body, Body::Game(_))) {
            shot.language.adopt();
            painter.paint(
                &shot.scene,
                &Theme::default(),
                Viewport { size, scale },
                PointerState::default(),
            );
            let of_shot = |places: Vec<Rect>| places.into_iter().map(move |place| (shot, place));
            undo.extend(of_shot(places_of(&painter, |command| command == Command::Undo)));
            replacing.extend(of_shot(places_of(&painter, gallery::replaces_the_game)));
        }
        assert!(undo.len() > 20 && replacing.len() > 20);
        for (first, tapped) in &undo {
            let is_under = |(next, place): &&(&Shot, Rect)| {
                next.size == first.size && place.overlap(*tapped).is_some()
            };
            let under = replacing.iter().filter(is_under);
            faults.extend(
                under.map(|(next, _)| format!("{window}: {} after {}", next.name, first.name)),
            );
        }
    }
    assert_none(faults);
}

#[test]
fn on_a_phone_the_menu_and_the_reviews_graph_and_buttons_need_no_scrolling() {
    let (_, size, scale) = WINDOWS[2];
    for shot in shots().iter().filter(|shot| ["4x4-menu", "4x4-review"].contains(&&*shot.name)) {
        shot.language.adopt();
        let mut painter = Painter::new(Fonts::default());
        painter.paint(
            &shot.scene,
            &Theme::default(),
            Viewport { size, scale },
            PointerState::default(),
        );
        let Body::Page(page) = &shot.scene.body else { panic!() };
        let labels = page.parts.iter().flat_map(|part| match part {
            Part::Group(group) => {
                assert!(group.rows.len() <= 8);
                group.rows.iter().map(|row| &row.label).collect()
            }
            Part::Buttons(buttons) => buttons.iter().map(|button| &button.label).collect(),
            Part::Chart(chart) => vec![&chart.title],
            _ => Vec::new(),
        });
        for label in labels {
            let is_in_view =
                |text: &PlacedText| text.text == *label && text.area.bottom() < size[1];
            assert!(painter.frame().texts.iter().any(is_in_view), "{}: {label}", shot.name);
        }
    }
}

#[test]
fn no_length_of_translation_is_a_panic() {
    let mut painter = Painter::new(Fonts::default());
    for shot in gallery::wordy_shots(Platform::WINDOW) {
        shot.language.adopt();
        for (_, size, scale) in WINDOWS {
            let viewport = Viewport { size, scale };
            painter.paint(&shot.scene, &Theme::default(), viewport, PointerState::default());
            assert!(!painter.frame().texts.is_empty(), "{}", shot.name);
        }
    }
}
