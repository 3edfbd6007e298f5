//! Drives the real programs in tests: in memory, through pipes, in a pseudo-terminal, and on X11
//! and Wayland.

#[cfg(target_os = "linux")]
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

pub use driver::{Driver, hint, retry};
pub use home::{Home, Run};
pub use memory::Memory;
pub use piped::Piped;
pub use program::{A_DAY, LEAP_DAY, Program};
#[cfg(unix)]
pub use terminal::Terminal;
pub use worker::Worker;
#[cfg(target_os = "linux")]
pub use {background::Background, desktop::Desktop, screenshot::Screenshot, wayland::Wayland};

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

/// The fields of `/proc/PID/stat`, from the state on.
#[cfg(target_os = "linux")]
fn process_status(process: u32) -> Vec<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    status.rsplit_once(") ").unwrap().1.split(' ').map(String::from).collect()
}

/// Whether the process is stopped, as by Ctrl+Z.
#[cfg(target_os = "linux")]
pub fn is_suspended(process: u32) -> bool {
    process_status(process)[0] == "T"
}

/// Waits for a whole second in which the process uses no processor time, and returns `false` if
/// none comes.
#[cfg(target_os = "linux")]
pub fn falls_idle(process: u32) -> bool {
    let user_and_system_time = || process_status(process)[11..13].to_vec();
    eventually(|| {
        let before = user_and_system_time();
        std::thread::sleep(Duration::from_secs(1));
        user_and_system_time() == before
    })
}
