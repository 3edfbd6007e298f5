//! Sound through real servers, checked on what they put out.

use std::{fs::File, os::unix::net::UnixStream, path::PathBuf};

use game2048_testkit::{Background, Desktop, Run, eventually, falls_idle};

use super::GUI;

/// Up merges the 256s, and then left the 4s. Beside the 1024, neither makes a largest tile.
const BOARD: &str = "4 4 1024 0 0 0 0 256/0 0 0 0 0 0 0 256/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/\
                     0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0";
/// Keys that make a sound, and leave the board as it was.
const MOVE_AND_UNDO: &str = "Down u";
const RATE: usize = 48_000;
/// Where clients find either sound server, in the runtime folder.
const PULSE_SOCKET: &str = "pulse/native";

/// The game beside a sound server with two outputs: `speakers`, the default, and `headphones`.
struct SoundRig {
    servers: Vec<Background>,
    desktop: Desktop,
}

impl SoundRig {
    fn new() -> SoundRig {
        SoundRig { servers: Vec::new(), desktop: Desktop::new() }
    }

    fn with_pulseaudio() -> SoundRig {
        let mut rig = SoundRig::new();
        let modules = "-L module-native-protocol-unix -L module-stream-restore";
        let server = format!("pulseaudio -n --daemonize=no --exit-idle-time=-1 {modules}");
        rig.serve(&server, PULSE_SOCKET);
        rig.with_outputs()
    }

    fn with_pipewire() -> SoundRig {
        let mut rig = SoundRig::new();
        // WirePlumber's usual parts, without those that would take the user's real devices.
        let parts = "load_module('metadata') device_defaults.enable() stream_defaults.enable()";
        for (folder, script) in [("main", parts), ("bluetooth", "")] {
            let path = format!(".config/wireplumber/{folder}.lua.d/90-enable-all.lua");
            rig.desktop.home.write(&path, script);
        }
        rig.serve("dbus-daemon --session --address=unix:runtime=yes", "bus");
        rig.serve("pipewire", "pipewire-0");
        rig.start_helper("wireplumber");
        rig.serve("pipewire-pulse", PULSE_SOCKET);
        rig.with_outputs()
    }

    fn start_helper(&mut self, command: &str) {
        let mut words = command.split(' ');
        let mut server = self.desktop.command(words.next().unwrap());
        self.servers.push(Background::start(server.args(words)));
    }

    /// Starts a server, and waits until its `socket` takes connections.
    ///
    /// No client may start sooner. `pactl` and `pipewire-pulse` both make the folder `pulse`, and
    /// the server exits if `pactl` makes it at the same moment.
    fn serve(&mut self, command: &str, socket: &str) {
        self.start_helper(command);
        let socket = self.desktop.home.path(socket);
        assert!(eventually(|| UnixStream::connect(&socket).is_ok()), "{command}");
    }

    fn with_outputs(mut self) -> SoundRig {
        for output in ["speakers", "headphones"] {
            self.pactl(&format!("load-module module-null-sink sink_name={output}"));
            assert!(eventually(|| self.pactl("list short sinks").contains(output)));
            self.record(output);
        }
        self.pactl("set-default-sink speakers");
        self
    }

    fn record(&mut self, output: &str) {
        let mut recorder = self.desktop.command("parec");
        recorder.args([format!("--device={output}.monitor"), format!("--rate={RATE}")]);
        recorder.args(["--format=s16le", "--channels=1", "--latency-msec=20"]);
        recorder.stdout(File::create(self.recording(output)).unwrap());
        self.servers.push(Background::start(&mut recorder));
        assert!(eventually(|| !self.heard(output).is_empty()));
    }

    fn start_game(&mut self) {
        self.desktop.home.write("home/data.ini", "[sound]\nVolume=100");
        let mut command = self.desktop.command(GUI);
        // The mixer has made a cookie file in the usual home. The game gets a home with none.
        command.env("HOME", self.desktop.home.path("work"));
        self.desktop.start(command.args(["--seed", "1", "--board", BOARD]));
    }

    fn try_pactl(&self, arguments: &str) -> Run {
        Run::of(self.desktop.command("pactl").args(arguments.split(' ')), "")
    }

    fn pactl(&self, arguments: &str) -> String {
        self.try_pactl(arguments).ok()
    }

    /// The number of the game's stream, while it has one.
    fn stream(&self) -> Option<String> {
        self.pactl("list short sink-inputs").split_whitespace().next().map(String::from)
    }

    fn wait_for_no_stream(&self) {
        assert!(eventually(|| self.stream().is_none()));
    }

    /// Changes the game's stream in the mixer, and returns `false` if the stream has gone meanwhile.
    fn try_half_volume_on_headphones(&self) -> bool {
        let Some(stream) = self.stream() else { return false };
        let changes = [
            format!("set-sink-input-volume {stream} 50%"),
            format!("move-sink-input {stream} headphones"),
        ];
        changes.iter().all(|change| self.try_pactl(change).code == Some(0))
    }

    fn recording(&self, output: &str) -> PathBuf {
        self.desktop.home.path(output)
    }

    fn heard(&self, output: &str) -> Vec<i16> {
        let bytes = std::fs::read(self.recording(output)).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }

    /// What `output` plays while `keys` are pressed, and for a second and a half after.
    fn listen(&self, output: &str, keys: &str) -> Vec<i16> {
        let start = self.heard(output).len();
        self.desktop.xdotool(&format!("key --delay 40 {keys}"));
        let end = self.heard(output).len() + RATE * 3 / 2;
        assert!(eventually(|| self.heard(output).len() > end));
        self.heard(output).split_off(start)
    }
}

/// The frequency of the first note in `samples`, by its zero crossings in a tenth of a second.
fn first_pitch(samples: &[i16]) -> f32 {
    let start = samples.iter().position(|sample| sample.abs() > 200).expect("silence") + RATE / 100;
    let note = &samples[start..start + RATE / 10];
    note.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count() as f32 * 10.0
}

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
}

fn merges_rise_with_the_tile_a_burst_does_not_clip_and_mute_is_silent(mut rig: SoundRig) {
    rig.start_game();
    let high = first_pitch(&rig.listen("speakers", "Up"));
    let low = first_pitch(&rig.listen("speakers", "Left"));
    assert!((low - 294.0).abs() < 15.0 && (high - 659.0).abs() < 15.0, "{low} {high}");
    let burst = peak(&rig.listen("speakers", &["Down Right Up Left"; 10].join(" ")));
    assert!((3000..20_000).contains(&burst), "{burst}");
    assert!(falls_idle(rig.desktop.id()));
    assert_eq!(peak(&rig.listen("speakers", "m Down Right")), 0);
}

fn the_mixers_volume_and_output_are_kept(mut rig: SoundRig) {
    rig.start_game();
    let loud = peak(&rig.listen("speakers", "Up"));
    // The game lets its stream go after a pause, and WirePlumber forgets some changes to so short
    // a stream, whoever plays it. So the mixer tries until the next stream is on the headphones.
    assert!(eventually(|| {
        rig.desktop.xdotool(&format!("key {MOVE_AND_UNDO}"));
        let is_changed = rig.try_half_volume_on_headphones();
        rig.wait_for_no_stream();
        is_changed && peak(&rig.listen("headphones", MOVE_AND_UNDO)) > 0
    }));
    rig.wait_for_no_stream();

    // Half on the mixer's scale is an eighth of the amplitude.
    let quiet = peak(&rig.listen("headphones", "Left"));
    assert!((loud / 16..loud / 4).contains(&quiet), "{loud} {quiet}");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn pulseaudio_plays_the_game() {
    merges_rise_with_the_tile_a_burst_does_not_clip_and_mute_is_silent(SoundRig::with_pulseaudio());
}

#[test]
#[ignore = "needs Xvfb and PipeWire"]
fn pipewire_plays_the_game() {
    merges_rise_with_the_tile_a_burst_does_not_clip_and_mute_is_silent(SoundRig::with_pipewire());
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn pulseaudios_mixer_settings_are_kept() {
    the_mixers_volume_and_output_are_kept(SoundRig::with_pulseaudio());
}

#[test]
#[ignore = "needs Xvfb and PipeWire"]
fn pipewires_mixer_settings_are_kept() {
    the_mixers_volume_and_output_are_kept(SoundRig::with_pipewire());
}
