//! Keys, lines and signals on one channel, so that the game can sleep until any of them comes.

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

use game2048_host::signals::{self, Signal};
use game2048_profile::Limit;

use crate::{
    input::{Decoder, TerminalEvent},
    terminal,
};

pub enum Event {
    Terminal(TerminalEvent),
    Line(String),
    /// A worker has an answer.
    Wake,
    /// The end of input, and a terminal that hangs up, come as [`Signal::Quit`] too.
    Signal(Signal),
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    /// Starts listening for signals.
    pub fn new() -> io::Result<Events> {
        let (sender, receiver) = mpsc::channel();
        let signalled = sender.clone();
        signals::listen(Signal::ALL, move |signal| _ = signalled.send(Event::Signal(signal)))?;
        Ok(Events { sender, receiver })
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let sender = self.sender.clone();
        move || _ = sender.send(Event::Wake)
    }

    /// The next event; `None` if `deadline` comes first.
    pub fn next(&self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(time) => {
                self.receiver.recv_timeout(time.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        }
    }

    /// Sends what `read` gives from a thread, and quits when it gives `None`.
    fn forward<Batch>(&self, mut read: impl FnMut() -> Option<Batch> + Send + 'static)
    where
        Batch: IntoIterator<Item = Event>,
    {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let events = std::iter::from_fn(&mut read).flatten();
            events.chain([Event::Signal(Signal::Quit)]).try_for_each(|event| sender.send(event))
        });
    }

    pub fn read_terminal(&self) {
        // A read cannot be given a time limit on every system, but a channel can.
        let (sender, reads) = mpsc::channel();
        thread::spawn(move || {
            std::iter::from_fn(terminal::read).flatten().try_for_each(|read| sender.send(read))
        });
        let mut decoder = Decoder::default();
        self.forward(move || {
            let read = match decoder.patience() {
                Some(wait) => reads.recv_timeout(wait),
                None => reads.recv().map_err(RecvTimeoutError::from),
            };
            let events = match read {
                Ok(terminal::Read::Bytes(bytes)) => decoder.read(&bytes),
                Ok(terminal::Read::Resize) => return Some(vec![Event::Signal(Signal::Resize)]),
                Err(RecvTimeoutError::Timeout) => Vec::from_iter(decoder.time_out()),
                Err(RecvTimeoutError::Disconnected) => return None,
            };
            Some(events.into_iter().map(Event::Terminal).collect())
        });
    }

    /// Reads one line for each `()` sent, so that endless input does not pile up in memory.
    pub fn read_lines(&self) -> Sender<()> {
        // A line may hold a game's code, as a link does.
        let longest_line = Limit::LINK.bytes();
        let (ask, asked) = mpsc::channel();
        self.forward(move || {
            asked.recv().ok()?;
            let mut stdin = io::stdin().lock();
            let mut line = Vec::new();
            let length = stdin.by_ref().take(longest_line).read_until(b'\n', &mut line).ok()?;
            if length as u64 == longest_line && !line.ends_with(b"\n") {
                stdin.skip_until(b'\n').ok()?;
            }
            (length > 0).then(|| [Event::Line(String::from_utf8_lossy(&line).into_owned())])
        });
        ask
    }
}
