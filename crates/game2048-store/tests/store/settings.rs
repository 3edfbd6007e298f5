use std::fs;

use game2048_store::{GAME_SETTINGS, Home, Report, Settings, ini::Name};
use tempfile::TempDir;

const THEME: Name = Name::new("display", "Theme");

struct Folders(TempDir);

impl Folders {
    fn with(files: &[(&str, &[u8])]) -> Folders {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("work")).unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(root.path().join(name), bytes).unwrap());
        Folders(root)
    }

    fn load(&self, config: Option<&str>) -> (Settings, Vec<String>) {
        let (root, mut report) = (self.0.path(), Report::default());
        let config = config.map(|name| root.join(name));
        let settings = Settings::load(
            &Home::at(root),
            config.as_deref(),
            &root.join("work"),
            &[THEME],
            &mut report,
        );
        (settings, report.lines())
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

fn rules(settings: &Settings) -> String {
    let rules = settings.rules.rules();
    format!("{} {} {}", rules.size(), rules.four_chance(), rules.target())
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
        &utf16(&notepad[3..], u16::to_le_bytes),
        b"; \xd3\xce\xcf\xb7\n[game]\nSize=5\xa1\xc13 ; \xb4\xf3\xd0\xa1\nProb4=25\nWinTarget=512\n",
        b"\xef\xbb\xbf[game] # caf\xe9\nSize=5\xc3\x973\nProb4=25\nWinTarget=512\n",
        b"[game]\rSize=5\xd73\rProb4=25\rWinTarget=512\r\x1a",
        b"  [ GAME ]  ; rules\n\tsize = \"5X3\" # wide\n PROB4 : '25 %'\nwin_target=512;low\nSize=5x3",
        "Size=“5x3”\nProb4\u{a0}=\u{a0}25%\u{a0}\nWinTarget＝512；目标".as_bytes(),
    ] {
        let (settings, messages) = Folders::with(&[("data.ini", bytes)]).load(None);
        assert_eq!((rules(&settings).as_str(), messages), ("5x3 25% 512", vec![]), "{}", bytes.escape_ascii());
    }
}

#[test]
fn nothing_is_silently_ignored() {
    for (text, kind, message) in [
        ("[game]\nSize=9", "error", "line 2: Size: '9' is not a board size: use 2 to 8"),
        ("[game]\n\nWinTarget=1000", "error", "line 3: WinTarget: '1000' is not a tile"),
        ("[game]\nProb4=0.1", "error", "line 2: Prob4: '0.1' is ambiguous"),
        ("[game]\nSize=", "error", "line 2: Size: '' is not a board size"),
        ("[game]\nSize=4\nsize=5", "error", "line 3: Size was given a different value on line 2"),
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
            "line 3: the target 2048 cannot be made on 3x3",
        ),
    ] {
        let (_, messages) = Folders::with(&[("data.ini", text.as_bytes())]).load(None);
        assert!(
            messages.len() == 1 && messages[0].starts_with(kind) && messages[0].contains(message),
            "{messages:?}"
        );
    }
}

#[test]
fn files_are_layered_key_by_key_and_a_change_goes_to_the_file_that_sets_it() {
    let folders = Folders::with(&[
        ("data.ini", b"[game]\nSize=5\nProb4=20\n"),
        ("work/data.ini", b"[game]\nSize=6\n"),
        ("other.ini", b"[game]\nProb4=30\n"),
    ]);
    assert_eq!(rules(&folders.load(Some("other.ini")).0), "5x5 30% 2048");
    let (settings, _) = folders.load(None);
    assert_eq!(rules(&settings), "6x6 20% 2048");
    settings.write(GAME_SETTINGS[0], "7").unwrap();
    settings.write(GAME_SETTINGS[2], "64").unwrap();
    assert_eq!(folders.read("work/data.ini"), b"[game]\nSize=7\n");
    assert_eq!(folders.read("data.ini"), b"[game]\nSize=5\nProb4=20\nWinTarget=64\n");
}

#[test]
fn writing_keeps_comments_layout_and_encoding() {
    let (before, after) = (
        "\u{feff}[game]\r\n size = '4' ; é",
        "\u{feff}[game]\r\n size = 6 ; é\r\n\r\n[display]\r\nTheme=\"a#é\"\r\n",
    );
    for (before, after) in [
        (before.as_bytes(), after.as_bytes()),
        (&utf16(before, u16::to_le_bytes), &utf16(after, u16::to_le_bytes)),
        (
            b"[display]\n; \xd3\xce\nTheme=\n[game]\nSize=4#\xb4\xa0\n",
            b"[display]\n; \xd3\xce\nTheme=\"a#\xc3\xa9\"\n[game]\nSize=6#\xb4\xa0\n",
        ),
    ] {
        let folders = Folders::with(&[("data.ini", before)]);
        let (settings, _) = folders.load(None);
        settings.write(GAME_SETTINGS[0], "6").unwrap();
        settings.write(THEME, "a#é").unwrap();
        assert_eq!(
            folders.read("data.ini").escape_ascii().to_string(),
            after.escape_ascii().to_string()
        );
        assert_eq!(folders.load(None).0.get(THEME, &mut Report::default()), Some("a#é".to_owned()));
    }
}

#[test]
fn a_file_that_would_not_read_back_is_not_written() {
    let folders = Folders::with(&[("data.ini", b"\0")]);
    let refusal = folders.load(None).0.write(THEME, "dark").unwrap_err();
    assert!(refusal.to_string().contains("not a text file"));
    assert_eq!(folders.read("data.ini"), b"\0");
}
