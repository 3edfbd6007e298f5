//! Whether the system is set to light or to dark. Windows and macOS tell winit. A Linux desktop
//! tells its settings portal, which is asked from a thread.

use std::sync::{
    Arc, OnceLock,
    mpsc::{self, Receiver},
};

use game2048_app::Appearance;
use ggez::winit::window::Theme;

pub fn of_window(theme: Theme) -> Appearance {
    match theme {
        Theme::Light => Appearance::Light,
        Theme::Dark => Appearance::Dark,
    }
}

/// Hears the portal. Started before the window, it usually has the answer for the first frame.
pub struct Watcher {
    changes: Receiver<Appearance>,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Watcher {
    pub fn start() -> Watcher {
        let (sender, changes) = mpsc::channel();
        let watcher = Watcher { changes, wake: Arc::default() };
        let wake = watcher.wake.clone();
        let tell = move |appearance| {
            let _ = sender.send(appearance);
            wake.get().inspect(|wake| wake());
        };
        // With no portal, the theme stays light.
        #[cfg(target_os = "linux")]
        std::thread::spawn(move || _ = crate::portal::watch_appearance(tell));
        #[cfg(not(target_os = "linux"))]
        drop(tell);
        watcher
    }

    /// From now on, a change calls `wake`.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    /// The latest change since the last call.
    pub fn take(&self) -> Option<Appearance> {
        self.changes.try_iter().last()
    }
}
