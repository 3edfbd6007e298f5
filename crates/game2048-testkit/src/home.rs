//! A private home on the real disk, and programs run in it through pipes.

use std::{
    ffi::OsStr,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// A private `GAME2048_HOME`, with an empty working directory beside it.
pub struct Home(tempfile::TempDir);

/// A finished program.
#[derive(Debug)]
pub struct Run {
    /// The exit code, or `None` if a signal ended the program.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    #[allow(clippy::new_without_default, reason = "it makes a folder")]
    pub fn new() -> Home {
        let home = Home(tempfile::tempdir().unwrap());
        std::fs::create_dir(home.path("work")).unwrap();
        home
    }

    /// The full path of `name`. `home/…` is under `GAME2048_HOME`, and `work/…` is in the working
    /// directory.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and its folders.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// Copies `program` to `name`, to be run from there. `cp` does the writing, because a child that
    /// another test forks would inherit our open file, and the copy would then be "busy".
    #[cfg(unix)]
    pub fn install(&self, program: &str, name: &str) {
        let copy = self.path(name);
        std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
        assert!(Command::new("cp").arg(program).arg(copy).status().unwrap().success());
    }

    /// The files under `GAME2048_HOME`.
    pub fn profile(&self) -> game2048_profile::Home {
        game2048_host::folders::under(&self.path("home"))
    }

    /// The game last played, as it is on disk.
    pub fn last_game(&self) -> Option<game2048_profile::SavedGame> {
        let profile = self.profile();
        let mut report = game2048_profile::Report::default();
        profile.peek(profile.last_id(&mut report)?, &mut report).ok()
    }

    /// The number of moves in the last game, as it is on disk.
    pub fn saved_moves(&self) -> Option<usize> {
        self.last_game().map(|saved| saved.game().move_count())
    }

    /// Every game that is saved or counted, newest first.
    pub fn summaries(&self) -> Vec<game2048_profile::Summary> {
        self.profile().summaries(&mut Default::default())
    }

    /// A command for `program` that sees none of the user's home, display, bus, sound, terminal or
    /// locale.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("work")).env("GAME2048_HOME", self.path("home"));
        let display = "DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET";
        let sound = "PULSE_SERVER PULSE_COOKIE XDG_CONFIG_HOME XDG_STATE_HOME";
        let terminal = "NO_COLOR FORCE_COLOR CLICOLOR_FORCE COLORTERM TERM_PROGRAM STY TMUX";
        let locale = "LC_ALL LC_CTYPE LC_MESSAGES";
        for name in [display, sound, terminal, locale].iter().flat_map(|names| names.split(' ')) {
            command.env_remove(name);
        }
        command.env("TERM", "xterm-256color").env("LANG", "C.UTF-8");
        command.env("HOME", self.path("")).env("XDG_RUNTIME_DIR", self.path(""));
        // With no address, libdbus would launch a bus, and with it the user's real dialogs.
        let no_bus = format!("unix:path={}", self.path("no-bus").display());
        command.env("DBUS_SESSION_BUS_ADDRESS", no_bus);
        command
    }

    /// Runs `program` to its end.
    pub fn run(&self, program: impl AsRef<OsStr>, arguments: &[&str], input: &str) -> Run {
        Run::of(self.command(program).args(arguments), input)
    }
}

impl Run {
    /// Runs `command` to its end, with `input` on its standard input.
    pub fn of(command: &mut Command, input: &str) -> Run {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let mut stdin = child.stdin.take().unwrap();
        let input = input.to_owned();
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// Asserts exit code 0, and gives the output.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// Asserts exit code 0, and parses the output as one JSON value.
    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Asserts exit code 1, and one printable line that holds `cause`.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        let is_one_line = !self.stderr.trim_end().contains(char::is_control);
        assert!(self.code == Some(1) && is_one_line && self.stderr.contains(cause), "{self:?}");
    }
}
