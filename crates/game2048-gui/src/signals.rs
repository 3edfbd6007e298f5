//! Signals that ask the game to end.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Calls `wake` when a signal comes.
    #[cfg(unix)]
    pub fn listen(wake: impl Fn() + Send + 'static) -> io::Result<Stop> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT])?;
        let stop = Stop::default();
        let flag = stop.0.clone();
        std::thread::spawn(move || {
            for _ in &mut signals {
                flag.store(true, Ordering::SeqCst);
                wake();
            }
        });
        Ok(stop)
    }

    #[cfg(not(unix))]
    pub fn listen(_wake: impl Fn()) -> io::Result<Stop> {
        Ok(Stop::default())
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}
