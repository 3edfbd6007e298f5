//! A program that is talked to through pipes, a line at a time.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
};

use crate::{Background, TIMEOUT};

/// A running program. A line that never comes fails the test, instead of hanging it.
pub struct Piped {
    pub process: Background,
    lines: Receiver<String>,
}

impl Piped {
    pub fn start(command: &mut Command) -> Piped {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Piped { process: Background::of(child), lines }
    }

    /// Writes to the program's standard input.
    pub fn send(&mut self, text: &str) {
        self.process.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// Reads on to the next line that starts with `start`.
    #[track_caller]
    pub fn wait_for(&self, start: &str) {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(TIMEOUT).ok());
        assert!(lines.any(|line| line.starts_with(start)), "no line starts with {start:?}");
    }

    /// Closes the program's input, and waits for its exit code.
    #[track_caller]
    pub fn finish(&mut self) -> Option<i32> {
        self.process.child.stdin = None;
        self.process.wait_for_exit()
    }
}
