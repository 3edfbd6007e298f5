//! Unix signals.

use std::{ffi::c_int, io, thread};

use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    iterator::Signals,
};

use super::Signal;

const MEANINGS: [(c_int, Signal); 7] = [
    (SIGINT, Signal::Interrupt),
    (SIGTERM, Signal::Quit),
    (SIGHUP, Signal::Quit),
    (SIGQUIT, Signal::Quit),
    (SIGTSTP, Signal::Suspend),
    (SIGCONT, Signal::Resume),
    (SIGWINCH, Signal::Resize),
];

/// Calls `hear` on another thread for each of the `wanted` signals, in place of what they would do.
pub fn listen(wanted: &[Signal], hear: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let heard = MEANINGS.iter().filter(|(_, signal)| wanted.contains(signal));
    let mut numbers = Signals::new(heard.map(|&(number, _)| number))?;
    let meaning = |number| MEANINGS.into_iter().find(|&(known, _)| known == number);
    thread::spawn(move || {
        for (_, signal) in numbers.forever().filter_map(meaning) {
            hear(signal);
        }
    });
    Ok(())
}
