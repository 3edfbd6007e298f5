use game2048_profile::{
    Report,
    ini::Name,
    settings::{Setting, Settings, SettingsFiles},
};
use game2048_testkit::Memory;

const USER: &str = "home/data.ini";
const LOCAL: &str = "./data.ini";
const SIZE: Name = Name::new("game", "Size");
const THEME: Name = Name::new("display", "Theme");

struct Loaded {
    memory: Memory,
    files: SettingsFiles,
    settings: Settings,
    messages: String,
}

fn load(contents: &[(&str, &[u8])], config: Option<&str>) -> Loaded {
    let memory = Memory::default();
    contents.iter().for_each(|(path, bytes)| memory.set(path, bytes));
    let mut report = Report::default();
    let known = Setting::ALL.iter().map(|setting| setting.name()).collect();
    let mut files =
        SettingsFiles::load(&memory.home(), config.map(AsRef::as_ref), known, &mut report);
    let settings = Settings::read(&mut files, &mut report);
    Loaded { memory, files, settings, messages: report.to_string() }
}

fn user_file(bytes: &[u8]) -> Loaded {
    load(&[(USER, bytes)], None)
}

impl Loaded {
    fn rules(&self) -> String {
        format!("{} {} {}", self.settings.size, self.settings.four_chance, self.settings.target)
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let notepad = "\u{feff}[game]\r\nSize=5×3\r\nProb4=25\r\nWinTarget=512";
    for bytes in [
        notepad.as_bytes(),
        &utf16(notepad, u16::to_le_bytes),
        &utf16(notepad, u16::to_be_bytes),
        b"[game]\nSize=5 \x81\x7e 3\nProb4=25\nWinTarget=512\n",
        b"; \xd3\xce\xcf\xb7\n[game]\nSize=5\xa1\xc13 ; \xb4\xf3\xd0\xa1\nProb4=25\nWinTarget=512\n",
        b"\xef\xbb\xbf[game] # caf\xe9\nSize=5\xc3\x973\nProb4=25\nWinTarget=512\n",
        b"[game]\rSize=5\xd73\rProb4=25\rWinTarget=512\r\x1a",
        b"  [ GAME ]  ; rules\n\tsize = \"5X3\" # wide\n PROB4 : '25 %'\nwin_target=512;low\nSize=5x3",
        "Size=“5x3”\nProb4\u{a0}=\u{a0}25%\u{a0}\nWinTarget＝512；目标".as_bytes(),
    ] {
        let loaded = user_file(bytes);
        assert_eq!((loaded.rules().as_str(), loaded.messages.as_str()), ("5x3 25% 512", ""), "{}", bytes.escape_ascii());
    }
}

#[test]
fn nothing_is_silently_ignored() {
    for (text, kind, message) in [
        ("[game]\nSize=9", "error", "line 2: Size: '9' is not a board size: use 2 to 8"),
        ("[game]\n\nWinTarget=1000", "error", "line 3: WinTarget: '1000' is not a tile"),
        ("[game]\nProb4=0.1", "error", "line 2: Prob4: '0.1' is ambiguous"),
        ("[game]\nSize=", "error", "line 2: Size: '' is not a board size"),
        ("[game]\nSize=4\nsize=5", "error", "line 3: Size: a different value is given on line 2"),
        ("[game]\nSize 5\x1b[2J", "error", "line 2: 'Size 5\\u{1b}[2J' is not Key=Value"),
        ("[game\n", "error", "line 1: '[game' is not"),
        (
            "[game]\nSzie=5",
            "warning",
            "line 2: unknown key 'Szie' is skipped; did you mean Size in [game]?",
        ),
        ("[game]\nTheme=dark", "warning", "did you mean Theme in [display]?"),
        (
            "[gmae]\nSize=5\nbare-word",
            "warning",
            "line 1: unknown section [gmae] is skipped; did you mean [game]?",
        ),
        (
            "[game]\nSize=3\nWinTarget=2048",
            "warning",
            "line 3: WinTarget: the target 2048 cannot be made on 3x3",
        ),
    ] {
        let messages = user_file(text.as_bytes()).messages;
        assert!(
            messages.lines().count() == 1
                && messages.starts_with(kind)
                && messages.contains(message),
            "{messages:?}"
        );
    }
}

#[test]
fn files_are_layered_key_by_key_and_a_change_goes_to_the_file_that_sets_it() {
    let contents: [(&str, &[u8]); 3] = [
        (USER, b"[game]\nSize=5\nProb4=20\n"),
        (LOCAL, b"[game]\nSize=6\n"),
        ("other.ini", b"[game]\nProb4=30\n"),
    ];
    assert_eq!(load(&contents, Some("other.ini")).rules(), "5x5 30% 2048");
    let loaded = load(&contents, None);
    assert_eq!(loaded.rules(), "6x6 20% 2048");
    loaded.files.write(SIZE, "7").unwrap();
    loaded.files.write(Setting::WinTarget.name(), "64").unwrap();
    assert_eq!(loaded.memory.get(LOCAL), b"[game]\nSize=7\n");
    assert_eq!(loaded.memory.get(USER), b"[game]\nSize=5\nProb4=20\nWinTarget=64\n");
}

#[test]
fn writing_keeps_comments_layout_and_encoding() {
    let before = "\u{feff}[game] ; 😀\r\n size = '4' ; é";
    let after = "\u{feff}[game] ; 😀\r\n size = 6 ; é\r\n\r\n[display]\r\nTheme=\"a#é\"\r\n";
    for (before, after) in [
        (before.as_bytes(), after.as_bytes()),
        (&utf16(before, u16::to_le_bytes), &utf16(after, u16::to_le_bytes)),
        (&utf16(before, u16::to_be_bytes), &utf16(after, u16::to_be_bytes)),
        // GBK, with its `×`.
        (
            b"[display]\n; \xd3\xce\nTheme=dark\n[game]\nSize=4\xa1\xc14#\xb4\xa0\n",
            b"[display]\n; \xd3\xce\nTheme=\"a#\xc3\xa9\"\n[game]\nSize=6#\xb4\xa0\n",
        ),
        // Shift JIS, with a comment on the line of a value that is written in UTF-8.
        (
            b"[display]\nTheme=dark ; \x95\x5c\x8e\xa6\n[game]\nSize=4\x81\x7e4\n",
            b"[display]\nTheme=\"a#\xc3\xa9\" ; \x95\x5c\x8e\xa6\n[game]\nSize=6\n",
        ),
        // Latin-1.
        (
            b"; caf\xe9\n[game]\nSize=4 ; \xe0 moi \xe9",
            b"; caf\xe9\n[game]\nSize=6 ; \xe0 moi \xe9\n\n[display]\nTheme=\"a#\xc3\xa9\"\n",
        ),
    ] {
        let loaded = user_file(before);
        loaded.files.write(SIZE, "6").unwrap();
        loaded.files.write(THEME, "a#é").unwrap();
        let written = loaded.memory.get(USER);
        assert_eq!(written.escape_ascii().to_string(), after.escape_ascii().to_string());
        assert_eq!(user_file(&written).settings.theme.as_str(), "a#é");
    }
}

#[test]
fn what_could_only_be_guessed_at_is_refused_and_its_file_is_left_alone() {
    let text = "[game]\r\nSize=5\r\n";
    for (bytes, place) in [
        (&utf16(text, u16::to_le_bytes)[..], "data.ini: "),
        (&utf16(text, u16::to_be_bytes), "data.ini: "),
        (b"[display]\nTheme=\xce\xd2\xb5\xc4\n", "data.ini, line 2: Theme: "),
        (b"[game]\nSize\xa0=\xa05\n", "data.ini, line 2: Size: "),
        (b"[coach]\nWeights=caf\xe9\n", "data.ini, line 2: Weights: "),
    ] {
        for path in [USER, LOCAL] {
            let messages = load(&[(path, bytes)], None).messages;
            let is_told = messages.contains(place) && messages.ends_with(" as UTF-8\n");
            assert!(is_told && messages.lines().count() == 1, "{messages}");
        }
        let loaded = user_file(bytes);
        assert!(loaded.files.write(SIZE, "6").unwrap_err().to_string().ends_with(" as UTF-8"));
        assert_eq!(loaded.memory.get(USER), bytes);
    }
}

#[test]
fn another_programs_file_is_skipped_even_if_it_is_not_text() {
    let loaded = load(&[(LOCAL, &utf16("[database]\nhost=a\n", u16::to_le_bytes))], None);
    assert_eq!((loaded.messages.as_str(), loaded.files.skipped()), ("", Some(LOCAL.as_ref())));
}

#[test]
fn a_found_file_with_another_programs_key_is_skipped_whole_and_never_written() {
    for (text, line) in [
        ("[Display]\nWidth=1920\nTheme=dark\n", 2),
        ("[Display]\nTheme=dark\nLanguage=English\nHeight=1080\n", 4),
        ("[Display]\nTheme=dark\n[Site]\nSite=a\n", 4),
        ("Size=huge\nTheme=dark\nMode=1\n", 3),
    ] {
        let loaded = load(&[(LOCAL, text.as_bytes())], None);
        assert_eq!(loaded.settings, Settings::default());
        assert_eq!(loaded.files.skipped(), Some(LOCAL.as_ref()));
        let messages = &loaded.messages;
        assert!(messages.starts_with(&format!("warning: {LOCAL}, line {line}: ")), "{messages}");
        assert!(messages.ends_with("--config\n") && messages.lines().count() == 1, "{messages}");

        loaded.files.write(THEME, "classic").unwrap();
        assert_eq!(loaded.memory.get(LOCAL), text.as_bytes());
        assert_eq!(load(&[(LOCAL, text.as_bytes())], Some(LOCAL)).settings.theme.as_str(), "dark");
    }
}

#[test]
fn a_found_file_with_only_slips_in_our_keys_is_used() {
    for slip in ["WinTraget=64", "Szie=5", "Prob=5", "Theme=dark", "[sonud]\nVolumn=5"] {
        let loaded = load(&[(LOCAL, format!("[game]\nSize=5\n{slip}").as_bytes())], None);
        assert_eq!(loaded.rules(), "5x5 10% 2048");
        assert!(loaded.messages.contains("did you mean"), "{}", loaded.messages);
    }
}

#[test]
fn a_value_that_would_not_read_back_is_not_written() {
    for name in [" padded", "'quoted'", "a\"#b", "two\nlines"] {
        let loaded = user_file(b"");
        assert!(loaded.files.write(THEME, name).is_err(), "{name}");
        assert_eq!(loaded.memory.get(USER), b"");
    }
}
