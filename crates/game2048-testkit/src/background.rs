//! Servers and other helper programs.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use crate::eventually;

/// A program that is ended when this is dropped.
pub struct Background(pub(crate) Child);

impl Background {
    /// Starts `command`, and discards its standard error.
    pub fn start(command: &mut Command) -> Background {
        let child = command.stderr(Stdio::null()).spawn();
        Background(child.unwrap_or_else(|error| {
            panic!("{:?}: {error}; .ci/tools installs what the tests need", command.get_program())
        }))
    }

    /// Reads the first line of the program's output, which must be piped. A server prints one when
    /// it is ready.
    pub fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Waits for the program's exit code, which is `None` if a signal ended it.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        assert!(eventually(|| self.0.try_wait().unwrap().is_some()), "the program did not exit");
        self.0.wait().unwrap().code()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        // SIGTERM lets a server remove its socket.
        #[cfg(unix)]
        if let Ok(None) = self.0.try_wait() {
            crate::signal(self.id(), crate::Signal::TERM);
            eventually(|| !matches!(self.0.try_wait(), Ok(None)));
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
