//! The terminal's side of the line mode. The app's `Conversation` decides what is said.

use std::{
    io::{self, Write},
    mem,
    sync::mpsc::Sender,
    time::Instant,
};

use game2048_app::{Console, ConsoleEvent, Conversation, Effect};
use game2048_host::{
    Workers,
    signals::{self, Signal},
};

use crate::events::{Event, Events};

struct StandardStreams<'a> {
    workers: &'a mut Workers,
    events: &'a Events,
    ask_for_line: Sender<()>,
    has_asked_for_line: bool,
    /// A line that was typed while the conversation was waiting for something else.
    typed_ahead: Option<String>,
    started: Instant,
    /// The first failure to print, which ends the conversation.
    printed: io::Result<()>,
}

pub fn play(conversation: Conversation, workers: &mut Workers, events: &Events) -> io::Result<()> {
    let mut console = StandardStreams {
        workers,
        events,
        ask_for_line: events.read_lines(),
        has_asked_for_line: false,
        typed_ahead: None,
        started: Instant::now(),
        printed: Ok(()),
    };
    conversation.hold(&mut console);
    console.printed
}

impl Console for StandardStreams<'_> {
    fn say(&mut self, words: &str) {
        if self.printed.is_ok() {
            self.printed = writeln!(io::stdout(), "{words}");
        }
    }

    fn perform(&mut self, effect: Effect) {
        self.workers.perform(effect);
    }

    fn wait(&mut self, wants_line: bool) -> ConsoleEvent {
        loop {
            if let Some(reply) = self.workers.take_reply() {
                return ConsoleEvent::Reply(reply);
            }
            if self.printed.is_err() {
                return ConsoleEvent::Quit;
            }
            if wants_line && let Some(line) = self.typed_ahead.take() {
                self.has_asked_for_line = false;
                return ConsoleEvent::Line(
                    line,
                    self.started.elapsed(),
                    game2048_host::clock::now(),
                );
            }
            if wants_line && !mem::replace(&mut self.has_asked_for_line, true) {
                let _ = self.ask_for_line.send(());
            }
            match self.events.next(None) {
                Some(Event::Line(line)) => self.typed_ahead = Some(line),
                Some(Event::Signal(Signal::Interrupt)) => return ConsoleEvent::Interrupt,
                Some(Event::Signal(Signal::Quit)) | None => return ConsoleEvent::Quit,
                Some(Event::Signal(Signal::Suspend)) => signals::suspend(),
                Some(Event::Signal(Signal::Resume | Signal::Resize)) => {}
                Some(Event::Wake | Event::Terminal(_)) => {}
            }
        }
    }
}
