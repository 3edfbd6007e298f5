//! Servers and other helper programs.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command},
};

use tempfile::NamedTempFile;

use crate::eventually;

/// A program that is ended when this is dropped.
pub struct Background {
    pub(crate) child: Child,
    /// The program's standard error, unless that goes elsewhere.
    log: Option<NamedTempFile>,
}

impl Background {
    /// Starts `command`, and prints its standard error only if the test fails.
    pub fn start(command: &mut Command) -> Background {
        let log = NamedTempFile::new().unwrap();
        let child = command.stderr(log.reopen().unwrap()).spawn().unwrap_or_else(|error| {
            panic!("{:?}: {error}; .ci/tools installs what the tests need", command.get_program())
        });
        Background { child, log: Some(log) }
    }

    /// Takes charge of a program that the caller has started.
    pub(crate) fn of(child: Child) -> Background {
        Background { child, log: None }
    }

    /// Reads the first line of the program's output, which must be piped. A server prints one when
    /// it is ready.
    pub fn first_line(&mut self) -> String {
        BufReader::new(self.child.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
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
}

impl Drop for Background {
    fn drop(&mut self) {
        // SIGTERM lets a server remove its socket.
        #[cfg(unix)]
        if let Ok(None) = self.child.try_wait() {
            crate::signal(self.id(), crate::Signal::TERM);
            eventually(|| !matches!(self.child.try_wait(), Ok(None)));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking()
            && let Some(log) = &self.log
            && let Ok(errors) = std::fs::read(log)
        {
            eprint!("{}", String::from_utf8_lossy(&errors));
        }
    }
}
