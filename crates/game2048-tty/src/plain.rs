//! The line mode: one command a line, answered in sentences.

use std::io::{self, Write};

use game2048_host::Runner;

use crate::events::{self, Event, Events};
use crate::lines;

pub fn play(runner: &mut Runner, events: &Events) -> io::Result<()> {
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
    {
        signal_hook::flag::register(signal, runner.interrupt_flag())?;
    }
    let ask_for_line = events.read_lines();
    let say =
        |text: String| if text.is_empty() { Ok(()) } else { writeln!(io::stdout(), "{text}") };
    say(lines::greeting(runner))?;
    let _ = ask_for_line.send(());
    while !runner.has_quit() {
        match events.next(None) {
            Some(Event::Line(line)) => {
                say(lines::answer(runner, &line))?;
                if !runner.has_quit() {
                    let _ = ask_for_line.send(());
                }
            }
            Some(Event::Wake) => say(lines::news(runner))?,
            Some(Event::Suspend) => events::suspend(),
            Some(Event::Quit) | None => break,
            Some(Event::Terminal(_) | Event::Resume) => {}
        }
    }
    Ok(())
}
