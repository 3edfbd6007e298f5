//! The window on a private X server: keys and clicks in, screenshots out.

use std::process::{Command, Stdio};

use crate::{Background, Home, Run, Screenshot, eventually};

/// A private X server with one window on it, at the top left.
pub struct Desktop {
    // The program comes first, so that it is dropped while it still has a display and a home.
    program: Option<Background>,
    /// Where the programs keep their files.
    pub home: Home,
    _server: Background,
    display: String,
    window: String,
}

impl Desktop {
    /// Starts the server, with no window yet.
    #[allow(clippy::new_without_default, reason = "it starts a server")]
    pub fn new() -> Desktop {
        Desktop::with_screen(1100, 1400)
    }

    /// Starts the server with a screen of the given size.
    pub fn with_screen(width: usize, height: usize) -> Desktop {
        let screen = format!("{width}x{height}x24");
        let arguments =
            ["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"];
        let mut server =
            Background::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        // The server picks a free display, and prints its number when it is ready.
        let number = server.first_line();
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
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts the game, gives it the keyboard, and waits for its first frame.
    pub fn start(&mut self, command: &mut Command) {
        self.program = Some(Background::of(command.spawn().unwrap()));
        assert!(eventually(|| {
            let search = ["search", "--onlyvisible", "--name", "^2048$"];
            self.window = Run::of(self.command("xdotool").args(search), "").stdout.trim().into();
            !self.window.is_empty()
        }));
        self.xdotool("windowfocus --sync WINDOW");
        self.wait_until(|shot| !shot.is_blank());
    }

    /// Puts `text` on the clipboard, for as long as the result is kept.
    pub fn copy(&self, text: &str) -> Background {
        let mut xclip = self.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(self.home.write("copied", text));
        let owner = Background::start(&mut xclip);
        assert!(eventually(|| self.clipboard() == text));
        owner
    }

    pub fn clipboard(&self) -> String {
        Run::of(self.command("xclip").args(["-out", "-selection", "clipboard"]), "").stdout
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

    pub fn screenshot(&self) -> Screenshot {
        let arguments = ["-silent", "-window", &self.window, "-depth", "8", "ppm:-"];
        Screenshot::from_ppm_output(self.command("import").args(arguments))
    }

    /// Returns the first screenshot for which `holds` is true. Panics if none comes.
    #[track_caller]
    pub fn wait_until(&self, holds: impl Fn(&Screenshot) -> bool) -> Screenshot {
        Screenshot::wait_until(|| self.screenshot(), holds)
    }

    /// Waits for the game's exit code, which is `None` if a signal ended it.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        self.program.as_mut().unwrap().wait_for_exit()
    }
}
