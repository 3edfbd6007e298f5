//! A program that is talked to through pipes, a line at a time.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
};

use crate::{PATIENCE, eventually};

/// A running program. A line that never comes fails the test, instead of hanging it.
pub struct Piped {
    child: Child,
    lines: Receiver<String>,
}

impl Piped {
    /// Starts `command`.
    pub fn start(command: &mut Command) -> Piped {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Piped { child, lines }
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Writes to its standard input.
    pub fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// Reads on to the next line that starts with `start`.
    #[track_caller]
    pub fn wait_for(&self, start: &str) {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        assert!(lines.any(|line| line.starts_with(start)), "no line starts with {start:?}");
    }

    /// Waits for it to end by itself, and gives its exit code.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "the program did not exit"
        );
        self.child.wait().unwrap().code()
    }

    /// Ends its input, and waits likewise.
    #[track_caller]
    pub fn finish(&mut self) -> Option<i32> {
        self.child.stdin = None;
        self.wait_for_exit()
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
