//! A program that is talked to through pipes, a line at a time.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
};

use crate::{TIMEOUT, eventually};

/// A running program. A line that never comes fails the test, instead of hanging it.
pub struct Piped {
    child: Child,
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
        Piped { child, lines }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Writes to the program's standard input.
    pub fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// Reads on to the next line that starts with `start`.
    #[track_caller]
    pub fn wait_for(&self, start: &str) {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(TIMEOUT).ok());
        assert!(lines.any(|line| line.starts_with(start)), "no line starts with {start:?}");
    }

    /// Waits for the program's exit code, which is `None` if a signal ended it.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "the program did not exit"
        );
        self.child.wait().unwrap().code()
    }

    /// Closes the program's input, and waits for its exit code.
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
