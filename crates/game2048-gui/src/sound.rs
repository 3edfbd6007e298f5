//! Sound, on a thread that sleeps between moves. With no device, cues are dropped.

#[cfg_attr(target_os = "linux", path = "sound/pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "sound/native.rs")]
#[cfg_attr(not(any(windows, target_os = "linux", target_os = "macos")), path = "sound/silent.rs")]
mod device;

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread,
};

use game2048_app::{Cue, Synth, Volume};

use crate::Failure;

/// The synth, shared by the window, which adds notes, and the sound thread, which takes samples.
#[derive(Clone, Default)]
struct SharedSynth(Arc<Mutex<Synth>>);

impl SharedSynth {
    fn lock(&self) -> MutexGuard<'_, Synth> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Plays cues without ever waiting for the device.
#[derive(Default)]
pub struct Speaker {
    synth: SharedSynth,
    /// Wakes the thread, which starts with the first cue.
    waker: Option<SyncSender<()>>,
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, volume: Volume) {
        self.synth.lock().add(cue, volume.gain());
        let synth = self.synth.clone();
        let waker = self.waker.get_or_insert_with(|| {
            let (waker, wakeups) = mpsc::sync_channel(1);
            thread::spawn(move || {
                for () in wakeups {
                    // The device is closed after a pause, so that an idle game costs nothing.
                    if !synth.lock().is_resting() && device::play_until_resting(&synth).is_err() {
                        *synth.lock() = Synth::default();
                    }
                }
            });
            waker
        });
        // If the channel is full, the thread is about to wake anyway.
        let _ = waker.try_send(());
    }
}
