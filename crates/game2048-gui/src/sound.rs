//! Sound, on a thread that sleeps between moves. With no device, cues are dropped.

#[cfg_attr(target_os = "linux", path = "sound/pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "sound/native.rs")]
#[cfg_attr(not(any(windows, target_os = "linux", target_os = "macos")), path = "sound/silent.rs")]
mod device;
mod synth;

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread,
};

use game2048_app::{Cue, Volume};
use synth::Synth;

type Failure = Box<dyn std::error::Error>;

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Synth>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Synth> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct Speaker {
    synth: Shared,
    /// Wakes the thread, which starts with the first cue.
    bell: Option<SyncSender<()>>,
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, volume: Volume) {
        self.synth.lock().add(cue, volume.gain());
        let synth = self.synth.clone();
        let bell = self.bell.get_or_insert_with(|| {
            let (bell, rings) = mpsc::sync_channel(1);
            thread::spawn(move || {
                for () in rings {
                    // The device is let go after a pause, so that an idle game costs nothing.
                    if !synth.lock().is_resting() && device::play_until_resting(&synth).is_err() {
                        *synth.lock() = Synth::default();
                    }
                }
            });
            bell
        });
        let _ = bell.try_send(());
    }
}
