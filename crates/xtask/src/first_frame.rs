//! How long the terminal game takes to show itself.

use std::{
    io::Read,
    num::{NonZeroU16, NonZeroUsize},
    path::{Path, PathBuf},
    sync::mpsc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use portable_pty::{CommandBuilder, PtyPair, PtySize};

use crate::workspace;

const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();
const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
/// A text that the first frame shows in every language.
const LANDMARK: &str = "Esc";
const TIMEOUT: Duration = Duration::from_secs(10);

/// Prints the median time to the first frame of each binary.
pub fn compare(mut binaries: Vec<PathBuf>, runs: NonZeroUsize) -> Result<()> {
    if binaries.is_empty() {
        workspace::run(workspace::cargo("build").args(["--release", "--package", "game2048-tty"]))?;
        binaries.push(workspace::target_folder()?.join("release/game2048-tty"));
    }

    // The binaries take turns, so that a change in the machine's load falls on all alike.
    let mut samples = vec![Vec::new(); binaries.len()];
    for _ in 0..runs.get() {
        for (binary, times) in binaries.iter().zip(&mut samples) {
            let time = measure(binary).with_context(|| format!("cannot time {binary:?}"))?;
            times.push(time);
        }
    }

    for (binary, times) in binaries.iter().zip(samples) {
        let milliseconds = median(times).as_secs_f64() * 1000.0;
        println!("{milliseconds:8.2} ms  {}", binary.display());
    }
    Ok(())
}

/// Starts `binary` in an empty home, and times it from the spawn to its first frame.
fn measure(binary: &Path) -> Result<Duration> {
    let folder = tempfile::tempdir()?;
    let mut command = CommandBuilder::new(binary.canonicalize()?);
    command.cwd(folder.path());
    command.env("GAME2048_HOME", folder.path().join("home"));
    command.env("TERM", "xterm-256color");

    let size = PtySize { rows: ROWS.get(), cols: COLUMNS.get(), ..PtySize::default() };
    let PtyPair { master, slave } = portable_pty::native_pty_system().openpty(size)?;
    let output = master.try_clone_reader()?;
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(wait_for_frame(output)));

    let started = Instant::now();
    let mut game = slave.spawn_command(command)?;
    // With our end closed, the output ends when the game does.
    drop(slave);
    let outcome = receiver.recv_timeout(TIMEOUT);
    // The kill fails only if the game has ended already, which `outcome` tells.
    let _ = game.kill();
    game.wait()?;

    let shown = outcome.with_context(|| format!("it showed no {LANDMARK:?} in {TIMEOUT:?}"))??;
    Ok(shown - started)
}

/// Blocks on the game's output until its first frame, and returns when that was read.
fn wait_for_frame(mut output: impl Read) -> Result<Instant> {
    let mut terminal = vt100::Parser::new(ROWS, COLUMNS, 0);
    let mut buffer = [0; 16 * 1024];
    while let Ok(length @ 1..) = output.read(&mut buffer) {
        let arrived = Instant::now();
        terminal.process(&buffer[..length]);
        if terminal.screen().contents().contains(LANDMARK) {
            return Ok(arrived);
        }
    }
    anyhow::bail!("it ended before its first frame: {:?}", terminal.screen().contents())
}

/// The middle time, or the mean of the middle two.
fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    let lower = times[(times.len() - 1) / 2];
    let upper = times[times.len() / 2];
    (lower + upper) / 2
}
