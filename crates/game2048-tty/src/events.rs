//! Keys, lines and signals on one channel, so that the game can sleep until any of them comes.

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

const LONGEST_LINE: u64 = 4096;

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has job control"))]
pub enum Event {
    Terminal(crossterm::event::Event),
    Line(String),
    /// A worker has an answer.
    Wake,
    /// Ctrl-C, outside raw mode.
    Interrupt,
    Suspend,
    Resume,
    /// A signal to end, the end of input, or a terminal that hung up.
    Quit,
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    /// Starts listening for signals.
    pub fn new() -> io::Result<Events> {
        let (sender, receiver) = mpsc::channel();
        let events = Events { sender, receiver };
        #[cfg(unix)]
        events.read_signals()?;
        Ok(events)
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

    /// Sends what `read` gives from a thread, then [`Event::Quit`] when it gives nothing.
    fn forward(&self, mut read: impl FnMut() -> Option<Event> + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            while read().is_some_and(|event| sender.send(event).is_ok()) {}
            let _ = sender.send(Event::Quit);
        });
    }

    pub fn read_terminal(&self) {
        // crossterm listens for resizes from its first poll, which must come before the first frame.
        let _ = crossterm::event::poll(Duration::ZERO);
        self.forward(|| crossterm::event::read().ok().map(Event::Terminal));
        // crossterm would spin on a terminal that hangs up without sending SIGHUP.
        #[cfg(target_os = "linux")]
        self.forward(|| {
            use rustix::event::{PollFd, PollFlags, poll};
            let hung_up =
                &mut [PollFd::from_borrowed_fd(rustix::stdio::stdin(), PollFlags::empty())];
            while poll(hung_up, None) == Err(rustix::io::Errno::INTR) {}
            None
        });
    }

    /// Reads one line for each `()` sent, so that endless input does not pile up in memory.
    pub fn read_lines(&self) -> Sender<()> {
        let (ask, asked) = mpsc::channel();
        self.forward(move || {
            asked.recv().ok()?;
            let mut stdin = io::stdin().lock();
            let mut line = Vec::new();
            let length = stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
            if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                stdin.skip_until(b'\n').ok()?;
            }
            (length > 0).then(|| Event::Line(String::from_utf8_lossy(&line).into_owned()))
        });
        ask
    }

    #[cfg(unix)]
    fn read_signals(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
        let mut signals = signal_hook::iterator::Signals::new([
            SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT,
        ])?;
        self.forward(move || {
            signals.forever().next().map(|signal| match signal {
                SIGTSTP => Event::Suspend,
                SIGINT => Event::Interrupt,
                SIGCONT => Event::Resume,
                _ => Event::Quit,
            })
        });
        Ok(())
    }
}

/// Does what the terminal would on Ctrl-Z, were it not in raw mode.
pub fn request_suspend() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Stops the process until the shell continues it.
pub fn suspend() {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
}
