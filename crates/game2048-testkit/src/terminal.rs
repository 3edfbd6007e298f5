//! The terminal game in a pseudo-terminal: keys and clicks in, an emulated screen out.

use std::{
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    fs::{Mode, OFlags},
};

use crate::eventually;

/// A program in a pseudo-terminal, whose screen is emulated.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<Mutex<Output>>,
    /// The terminal's modes before the program started.
    initial_modes: String,
}

/// What the program has written, and the screen that it makes.
struct Output {
    bytes: Vec<u8>,
    parser: vt100::Parser,
}

impl Terminal {
    /// Runs `command`, which must have a working directory, in a terminal of the given size.
    pub fn start(command: &Command, columns: u16, rows: u16) -> Terminal {
        let size = PtySize { rows, cols: columns, ..PtySize::default() };
        let portable_pty::PtyPair { master, slave } =
            portable_pty::native_pty_system().openpty(size).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        let initial_modes = modes(&*master);
        let child = slave.spawn_command(builder).unwrap();
        // A terminal that reports no size still has one.
        let (columns, rows) = if columns == 0 { (80, 24) } else { (columns, rows) };
        let parser = vt100::Parser::new(nonzero(rows), nonzero(columns), 0);
        let output = Arc::new(Mutex::new(Output { bytes: Vec::new(), parser }));
        let shared = output.clone();
        let mut reader = master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let Output { bytes, parser } = &mut *shared.lock().unwrap();
                parser.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Terminal { keyboard: master.take_writer().unwrap(), master, child, output, initial_modes }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Types `keys`, which may hold escape sequences.
    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits until the program has read all that was sent, for keys that have no effect to wait for.
    #[track_caller]
    pub fn wait_until_input_is_read(&self) {
        let name = self.master.tty_name().unwrap();
        let input = rustix::fs::open(name, OFlags::RDONLY | OFlags::NOCTTY, Mode::empty()).unwrap();
        assert!(eventually(|| {
            let mut polled = [PollFd::new(&input, PollFlags::IN)];
            poll(&mut polled, Some(&Timespec::default())).unwrap();
            !polled[0].revents().contains(PollFlags::IN)
        }));
    }

    /// Pastes `text` as a terminal does, with its line ends as returns.
    pub fn paste(&mut self, text: &str) {
        self.send(&format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r")));
    }

    /// Waits until the program has copied something by OSC 52, and returns that.
    #[track_caller]
    pub fn wait_for_copy(&self) -> String {
        let copy = || {
            let output = self.raw_output();
            let (encoded, _) = output.rsplit_once("\x1b]52;c;")?.1.split_once("\x1b\\")?;
            String::from_utf8(BASE64_STANDARD.decode(encoded).ok()?).ok()
        };
        assert!(eventually(|| copy().is_some()), "nothing was copied");
        copy().unwrap()
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().parser.screen().clone()
    }

    /// All that the program has written.
    pub fn raw_output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().bytes).into_owned()
    }

    /// Waits until `text` is on screen, and returns its column and row.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> (usize, usize) {
        let mut position = None;
        eventually(|| {
            let screen = self.screen();
            let mut rows = screen.rows(0, screen.size().1.get()).enumerate();
            position = rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)));
            position.is_some()
        });
        position.unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.screen().contents()))
    }

    /// Waits until a line holds `label`, and then nothing but spaces up to `value`.
    #[track_caller]
    pub fn wait_for_value(&self, label: &str, value: &str) {
        let holds = |line: &str| {
            line.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next())
                == Some(value)
        };
        let is_shown = eventually(|| self.screen().contents().lines().any(holds));
        assert!(is_shown, "no {label} {value} in:\n{}", self.screen().contents());
    }

    /// Clicks on `text`, once it is on screen.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let (x, y) = self.wait_for(text);
        // A press and a release, as SGR mouse reports, which count from 1.
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }

    /// Changes the terminal's size, as dragging its window would.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.output.lock().unwrap().parser.screen_mut().set_size(nonzero(rows), nonzero(columns));
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    /// Waits for the program's exit code.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "{}",
            self.screen().contents()
        );
        self.child.wait().unwrap().exit_code()
    }

    /// Asserts that the screen, cursor, mouse and modes go back to how the program found them.
    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(eventually(|| {
            let screen = self.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !has_mouse
                && !screen.bracketed_paste()
                && modes(&*self.master) == self.initial_modes
        }));
    }
}

fn nonzero(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    let flags = master
        .get_termios()
        .map(|modes| (modes.local_flags, modes.input_flags, modes.output_flags));
    format!("{flags:?}")
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            crate::signal(self.id(), crate::Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
