use std::{
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::eventually;

/// A program in a pseudo-terminal, whose screen is emulated.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    first_modes: String,
}

impl Terminal {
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
        let first_modes = modes(&*master);
        let child = slave.spawn_command(builder).unwrap();
        let output = Arc::new(Mutex::new((
            vt100::Parser::new(nonzero(rows), nonzero(columns), 0),
            Vec::new(),
        )));
        let (mut reader, shared) = (master.try_clone_reader().unwrap(), output.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let (parser, bytes) = &mut *shared.lock().unwrap();
                parser.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Terminal { keyboard: master.take_writer().unwrap(), master, child, output, first_modes }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().0.screen().clone()
    }

    /// All that the program has written.
    pub fn raw_output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().1).into_owned()
    }

    /// Waits until `text` is on screen, and returns its column and row.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> (usize, usize) {
        let mut place = None;
        eventually(|| {
            let screen = self.screen();
            let mut rows = screen.rows(0, screen.size().1.get()).enumerate();
            place = rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)));
            place.is_some()
        });
        place.unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.screen().contents()))
    }

    /// Clicks on `text`, once it is on screen.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let (x, y) = self.wait_for(text);
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.output.lock().unwrap().0.screen_mut().set_size(nonzero(rows), nonzero(columns));
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "{}",
            self.screen().contents()
        );
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(eventually(|| {
            let screen = self.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !has_mouse
                && modes(&*self.master) == self.first_modes
        }));
    }
}

fn nonzero(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|modes| (
            modes.local_flags,
            modes.input_flags,
            modes.output_flags
        ))
    )
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            crate::signal(self.id(), crate::Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
