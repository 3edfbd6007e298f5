//! Drives the real programs in tests: in memory, through pipes, in a pseudo-terminal, and on X11
//! and Wayland.

mod background;
#[cfg(target_os = "linux")]
mod desktop;
mod driver;
pub mod gallery;
mod home;
mod memory;
mod piped;
mod program;
#[cfg(target_os = "linux")]
mod screenshot;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod wayland;
mod worker;

use std::time::{Duration, Instant};

pub use background::Background;
pub use driver::{Driver, coach, hint, retry};
pub use home::{Home, Run};
pub use memory::Memory;
pub use piped::Piped;
pub use program::{A_DAY, LEAP_DAY, Program};
#[cfg(unix)]
pub use terminal::Terminal;
pub use worker::Worker;
#[cfg(target_os = "linux")]
pub use {desktop::Desktop, screenshot::Screenshot, wayland::Wayland};

/// How long a test waits for anything. Even a loaded machine should need less.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Polls `is_done` until it holds, and returns `false` if the wait times out first.
pub fn eventually(mut is_done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + TIMEOUT;
    while !is_done() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}

#[cfg(unix)]
pub use rustix::process::Signal;

/// Sends `signal` to a process that the test started.
#[cfg(unix)]
pub fn signal(process: u32, signal: Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_raw(process as i32).unwrap(), signal)
        .unwrap();
}

/// Waits for a whole second in which the process uses no processor time, and returns `false` if
/// none comes.
#[cfg(target_os = "linux")]
pub fn falls_idle(process: u32) -> bool {
    let user_and_system_time = || -> Vec<String> {
        let status = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
        let (_, after_name) = status.rsplit_once(") ").unwrap();
        after_name.split(' ').skip(11).take(2).map(String::from).collect()
    };
    eventually(|| {
        let before = user_and_system_time();
        std::thread::sleep(Duration::from_secs(1));
        user_and_system_time() == before
    })
}
