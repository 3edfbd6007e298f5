use game2048_app::{Preferences, Theme, color::Rgb, words::RuleSet};
use game2048_core::Tile;
use game2048_profile::{
    Report,
    settings::{BadValue, Setting},
};
use game2048_testkit::Memory;

fn load_theme(name: &str, files: &[(&str, &str)]) -> (Result<Theme, BadValue>, String) {
    let memory = Memory::default();
    let mut report = Report::default();
    files.iter().for_each(|(file, text)| memory.set(format!("home/themes/{file}"), text));
    let theme = Theme::load(&name.parse().unwrap(), &memory.home(), &mut report);
    (theme.map(Option::unwrap), report.to_string())
}

fn transformed(matrix: [[f32; 3]; 3], color: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| (0..3).map(|channel| row[channel] * color[channel]).sum::<f32>().max(0.0))
}

/// The CIE76 difference of two colours in linear light. About 2 is just noticeable.
fn difference(first: [f32; 3], second: [f32; 3]) -> f32 {
    // sRGB to XYZ, divided by the D65 white.
    const XYZ: [[f32; 3]; 3] =
        [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]];
    let lab = |color| {
        let [x, y, z] = transformed(XYZ, color)
            .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(first).iter().zip(lab(second)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

#[test]
fn in_every_built_in_theme_numbers_are_readable_and_neighbours_differ() {
    // Machado, Oliveira and Fernandes (2009), at full severity.
    const DEUTERANOPIA: [[f32; 3]; 3] =
        [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]];
    for (name, text) in game2048_assets::THEMES {
        let (theme, messages) = load_theme("copy", &[("copy.ini", text)]);
        let theme = theme.unwrap();
        assert_eq!((messages.as_str(), &theme), ("", &load_theme(name, &[]).0.unwrap()));
        assert!(theme.text.contrast(theme.page) >= 4.5, "{name}");
        let styles: Vec<_> =
            (1..).map_while(Tile::from_exponent).map(|tile| theme.tile(tile)).collect();
        for (index, style) in styles.iter().enumerate() {
            let tile = 2u64 << index;
            assert!(style.fill.contrast(style.ink) >= 4.5, "{name} {tile}");
            assert!(styles[..index].iter().all(|lower| lower.fill != style.fill), "{name} {tile}");
            let below = index.checked_sub(1).map_or(theme.cell, |below| styles[below].fill);
            let pair = [below, style.fill].map(Rgb::linear);
            assert!(difference(pair[0], pair[1]) >= 12.0, "{name} {tile}");
            if name == "colorblind" && tile <= 131_072 {
                let [first, second] = pair.map(|color| transformed(DEUTERANOPIA, color));
                assert!(difference(first, second) >= 20.0, "{tile} under deuteranopia");
            }
        }
    }
}

#[test]
fn a_users_theme_overrides_only_what_it_names() {
    let text = "[theme]\nBase=Dark\n[Colors]\npage = #123 ; navy\n[tiles]\n4=FF0000\n[numbers]\n4=#00ff00 # green";
    let (theme, dark) =
        (load_theme("mine", &[("mine.ini", text)]).0.unwrap(), load_theme("dark", &[]).0.unwrap());
    let four = theme.tile(Tile::FOUR);
    assert_eq!([theme.page, four.fill, four.ink], [0x112233, 0xff0000, 0x00ff00].map(Rgb::hex));
    assert_eq!((theme.board, theme.tile(Tile::TWO)), (dark.board, dark.tile(Tile::TWO)));
}

#[test]
fn a_mistake_in_a_theme_names_its_file_and_line() {
    for (text, message) in [
        ("[tiles]\n2=#12345", "mine.ini, line 2: 2: '#12345' is not a colour"),
        ("[tiles]\n\n2049=#123456", "line 3: unknown key '2049' is skipped; did you mean 2048"),
        ("[theme]\nBase=pink", "line 2: Base: 'pink' is not a built-in theme"),
        ("[theme]\nBackground=mine.ini", "mine.ini: this is not a PNG or JPEG"),
    ] {
        let (_, messages) = load_theme("mine", &[("mine.ini", text)]);
        assert!(messages.contains(message), "{messages}");
    }
}

#[test]
fn keys_in_the_settings_are_bound_and_conflicts_are_reported() {
    for (lines, undo, message) in [
        ("undo = Z, ctrl-z, space, F2", "z, Ctrl+Z, Space, F2", ""),
        // No release had warned of this key, which is now a default.
        ("Undo=b", "b", ""),
        ("Undo=none", "none", ""),
        ("Undo=n", "n", "line 2: Undo: n conflicts with the default for NewGame"),
        ("Undo=x\nRedo=X", "x", "line 3: Redo: x is already given to Undo"),
        ("Undo=Enter", "none", "Enter is reserved"),
        ("Undo=banana", "u, Ctrl+Z", "'banana' is not a key"),
    ] {
        let memory = Memory::default();
        let mut report = Report::default();
        memory.set("home/data.ini", format!("[keys]\n{lines}"));
        let (preferences, _) = Preferences::load(&memory.home(), None, &mut report);
        assert_eq!(preferences.keys().find(|(name, _)| name.key == "Undo").unwrap().1, undo);
        let messages = report.to_string();
        assert!(
            messages.contains(message) && messages.is_empty() == message.is_empty(),
            "{messages}"
        );
    }
}

/// These files never change, and must always read like this.
#[test]
fn the_first_releases_settings_and_theme_open() {
    let memory = Memory::default();
    let mut report = Report::default();
    memory.set("home/data.ini", include_bytes!("../fixtures/v1/data.ini"));
    memory.set("home/themes/mine.ini", include_bytes!("../fixtures/v1/themes/mine.ini"));
    let (preferences, files) = Preferences::load(&memory.home(), None, &mut report);
    let settings = &preferences.settings;
    assert_eq!(
        RuleSet(settings.rule_choice(&files).rules()).to_string(),
        "5x3, goal 512, 12.5% fours"
    );
    let others = [Setting::Theme, Setting::Animation, Setting::Volume, Setting::Mute];
    assert_eq!(
        others.map(|setting| settings.value(setting).to_string()),
        ["mine", "fast", "40%", "on"]
    );
    assert!(preferences.keys().any(|(name, keys)| name.key == "Undo" && keys == "z, Ctrl+Z"));
    let theme = Theme::load(&settings.theme, &memory.home(), &mut report).unwrap().unwrap();
    assert_eq!((theme.page, report), (Rgb::hex(0x17191f), Report::default()));
}
