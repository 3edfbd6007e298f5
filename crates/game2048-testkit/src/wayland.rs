//! The window on a private Wayland compositor: keys in, screenshots out.

use std::{
    os::unix::{fs::chown, process::CommandExt},
    process::Command,
};

use crate::{Background, Home, Run, Screenshot, eventually};

const NOBODY: u32 = 65534;

/// A headless Sway, whose 800×900 screen a window fills.
pub struct Wayland {
    /// Where the programs keep their files.
    pub home: Home,
    /// An idle `wtype`. Without one, Sway has a keyboard only while a key is being sent.
    _keyboard: Background,
    _compositor: Background,
    sockets: tempfile::TempDir,
}

impl Wayland {
    /// Starts the compositor, which draws `scale` pixels for each logical one.
    pub fn new(scale: f32) -> Wayland {
        let sockets = tempfile::tempdir().unwrap();
        let settings = sockets.path().join("config");
        let output = format!("output * resolution 800x900 scale {scale}");
        std::fs::write(&settings, format!("{output}\ndefault_border none\nxwayland disable\n"))
            .unwrap();
        let mut sway = Command::new("sway");
        sway.arg("--config").arg(settings).env_clear().env("XDG_RUNTIME_DIR", sockets.path());
        sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        sway.env("SWAYSOCK", sockets.path().join("sway"));
        // Sway refuses to run as root.
        if rustix::process::geteuid().is_root() {
            chown(sockets.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let compositor = Background::start(&mut sway);
        let home = Home::new();
        let command = |program| command(&home, &sockets, program);
        assert!(eventually(|| Run::of(command("swaymsg").arg("nop"), "").code == Some(0)));
        let keyboard = Background::start(command("wtype").args(["-s", "600000"]));
        Wayland { home, _keyboard: keyboard, _compositor: compositor, sockets }
    }

    /// A command that uses this compositor and this home.
    pub fn command(&self, program: &str) -> Command {
        command(&self.home, &self.sockets, program)
    }

    /// Presses keys, named as in `Left Escape`.
    pub fn press(&self, keys: &str) {
        let arguments = keys.split(' ').flat_map(|key| ["-k", key]);
        Run::of(self.command("wtype").args(arguments), "").ok();
    }

    /// Sends the compositor a command or a question, and gives its answer.
    pub fn swaymsg(&self, arguments: &str) -> String {
        Run::of(self.command("swaymsg").args(arguments.split(' ')), "").ok()
    }

    /// Returns the first screenshot for which `holds` is true. Panics if none comes.
    #[track_caller]
    pub fn wait_until(&self, holds: impl Fn(&Screenshot) -> bool) -> Screenshot {
        Screenshot::wait_until(
            || Screenshot::from_ppm_output(self.command("grim").args(["-t", "ppm", "-"])),
            holds,
        )
    }
}

fn command(home: &Home, sockets: &tempfile::TempDir, program: &str) -> Command {
    let mut command = home.command(program);
    command.env("WAYLAND_DISPLAY", sockets.path().join("wayland-1"));
    command.env("SWAYSOCK", sockets.path().join("sway"));
    command
}
