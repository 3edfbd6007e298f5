//! The window on a private X server: keys and clicks in, screenshots out.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use crate::{Home, Run, eventually};

/// A private X server with one window on it, at the top left.
pub struct Desktop {
    /// Where the programs keep their files.
    pub home: Home,
    _server: Background,
    display: String,
    program: Option<Child>,
    window: String,
}

/// A helper program, ended when this is dropped.
pub struct Background(Child);

impl Background {
    /// Starts `command`, and discards its standard error.
    pub fn start(command: &mut Command) -> Background {
        Background(
            command
                .stderr(Stdio::null())
                .spawn()
                .expect("the window tests need the packages listed in .ci/run"),
        )
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        // SIGTERM lets a server remove its socket.
        crate::signal(self.0.id(), crate::Signal::TERM);
        let _ = self.0.wait();
    }
}

/// The window's pixels at one instant.
pub struct Screenshot {
    width: usize,
    pixels: Vec<u32>,
}

impl Desktop {
    /// Starts the server, with no window yet.
    #[allow(clippy::new_without_default, reason = "it starts a server")]
    pub fn new() -> Desktop {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1100x1400x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Background::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        // The server picks a free display, and prints its number when it is ready.
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desktop {
            home: Home::new(),
            _server: server,
            display: format!(":{number}"),
            program: None,
            window: String::new(),
        }
    }

    /// A command that uses this display and this home.
    pub fn command(&self, program: &str) -> Command {
        let mut command = self.home.command(program);
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("HOME", self.home.path(""));
        command
    }

    /// Starts the game, gives it the keyboard, and waits for its first frame.
    pub fn start(&mut self, command: &mut Command) {
        self.program = Some(command.spawn().unwrap());
        assert!(eventually(|| {
            let search = ["search", "--onlyvisible", "--name", "^2048$"];
            self.window = Run::of(self.command("xdotool").args(search), "").stdout.trim().into();
            !self.window.is_empty()
        }));
        self.xdotool("windowfocus --sync WINDOW");
        self.wait_until(|shot| shot.pixels.iter().any(|&pixel| pixel != shot.pixels[0]));
    }

    /// The game's process id.
    pub fn id(&self) -> u32 {
        self.program.as_ref().unwrap().id()
    }

    /// Runs xdotool, with the window's id in place of `WINDOW`.
    pub fn xdotool(&self, arguments: &str) -> String {
        let arguments = arguments.replace("WINDOW", &self.window);
        Run::of(self.command("xdotool").args(arguments.split(' ')), "").ok()
    }

    /// Clicks in the window, then moves the pointer off it so that nothing stays lit.
    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1 mousemove 1099 1399"));
    }

    /// What the window shows now.
    pub fn screenshot(&self) -> Screenshot {
        let arguments = ["-silent", "-window", &self.window, "-depth", "8", "ppm:-"];
        let ppm = self.command("import").args(arguments).output().unwrap().stdout;
        // A PPM is its format, width, height and depth, and then the pixels.
        let parts: Vec<&[u8]> = ppm.splitn(5, u8::is_ascii_whitespace).collect();
        let pixels = parts[4].chunks(3).map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]));
        Screenshot {
            width: str::from_utf8(parts[1]).unwrap().parse().unwrap(),
            pixels: pixels.collect(),
        }
    }

    /// Returns the first screenshot for which `holds` is true. Panics if none comes.
    #[track_caller]
    pub fn wait_until(&self, holds: impl Fn(&Screenshot) -> bool) -> Screenshot {
        let mut shot = None;
        assert!(
            eventually(|| holds(shot.insert(self.screenshot()))),
            "the window never looked right"
        );
        shot.unwrap()
    }

    /// The game's exit code, or `None` if a signal ended it. Panics if it runs on.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        let program = self.program.as_mut().unwrap();
        assert!(eventually(|| program.try_wait().unwrap().is_some()), "the game did not exit");
        program.wait().unwrap().code()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if let Some(program) = &mut self.program {
            let _ = program.kill();
            let _ = program.wait();
        }
    }
}

impl Screenshot {
    /// In pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The colour at a pixel, as `0xRRGGBB`.
    pub fn at(&self, (x, y): (usize, usize)) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// The left, top, right and bottom of the runs of `color`. Stray pixels at text's edges do not count.
    pub fn bounds(&self, color: u32) -> Option<[usize; 4]> {
        let runs = self
            .pixels
            .windows(8)
            .enumerate()
            .filter(|(_, run)| run.iter().all(|&pixel| pixel == color));
        runs.map(|(at, _)| {
            [at % self.width, at / self.width, at % self.width + 8, at / self.width + 1]
        })
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }
}
