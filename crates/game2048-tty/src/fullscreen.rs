//! The full-screen game's loop.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use game2048_app::{Command, Input, Key, Point, Pointer};
use game2048_host::{
    Session,
    signals::{self, Signal},
};
use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

use crate::{
    canvas::Canvas,
    charset::Charset,
    draw,
    events::{Event, Events},
    input::TerminalEvent,
    palette::Palette,
    terminal,
};

const SWIPE_ROWS: f32 = 2.0;
const FRAME: Duration = Duration::from_millis(16);

struct FullScreen<'a> {
    session: &'a mut Session,
    palette: Palette,
    charset: Charset,
    /// What the terminal shows; `None` when that is unknown.
    shown: Option<Canvas>,
    first_row: usize,
    pointer: Pointer,
}

pub fn play(session: &mut Session, events: &Events) -> io::Result<()> {
    let _guard = terminal::Guard::new()?;
    events.read_terminal();
    let mut screen = FullScreen {
        session,
        palette: Palette::detect(),
        charset: Charset::detect(),
        shown: None,
        first_row: 0,
        pointer: Pointer::default(),
    };
    // The first frame covers the question, and does not wait for its answer.
    io::stdout().write_all(screen.charset.question().unwrap_or_default().as_bytes())?;
    while !screen.session.has_quit() {
        screen.session.tick();
        // A failed write means that the terminal has hung up.
        if screen.draw().is_err() {
            break;
        }
        let mut deadline = screen.session.wake_at(Instant::now() + FRAME);
        // Take all of a burst before drawing again.
        while !screen.session.has_quit()
            && let Some(event) = events.next(deadline)
        {
            screen.handle(event)?;
            deadline = Some(Instant::now());
        }
    }
    Ok(())
}

impl FullScreen<'_> {
    fn draw(&mut self) -> io::Result<()> {
        let (columns, rows) = match &self.shown {
            Some(shown) => (shown.area().w as u16, shown.area().h as u16),
            None => terminal::size(),
        };
        let app = self.session.app();
        let mut canvas = Canvas::new(columns, rows, self.charset);
        draw::scene(&mut canvas, &app.scene(), app.theme(), self.palette, &mut self.first_row);
        let changes = canvas.changes_from(self.shown.as_ref());
        self.shown = Some(canvas);
        let mut stdout = io::stdout().lock();
        stdout.write_all(changes.as_bytes())?;
        stdout.flush()
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Terminal(TerminalEvent::Key(key)) => self.key(key),
            Event::Terminal(TerminalEvent::Mouse(mouse)) => self.mouse(mouse),
            Event::Terminal(TerminalEvent::Paste(text)) => self.session.input(Input::Paste(text)),
            Event::Terminal(TerminalEvent::CursorColumn(column)) => self.measured(column),
            Event::Signal(Signal::Resize) => self.shown = None,
            Event::Signal(Signal::Suspend) => {
                terminal::leave();
                signals::suspend();
            }
            Event::Signal(Signal::Resume) => {
                terminal::enter()?;
                self.shown = None;
            }
            Event::Signal(Signal::Interrupt | Signal::Quit) => self.session.quit(),
            Event::Line(_) | Event::Wake => {}
        }
        Ok(())
    }

    fn measured(&mut self, cursor_column: usize) {
        let charset = self.charset.given_cursor_column(cursor_column);
        if charset != self.charset {
            self.charset = charset;
            self.shown = None;
        }
    }

    fn key(&mut self, key: Key) {
        match key {
            Key::Ctrl('c') => self.session.quit(),
            Key::Ctrl('z') if cfg!(unix) => signals::request_suspend(),
            Key::Ctrl('l') => self.shown = None,
            key => self.session.input(Input::Key(key.into())),
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let target = self.shown.as_ref().and_then(|shown| shown.target(event.column, event.row));
        // A character cell is about twice as high as it is wide.
        let at = Point { x: f32::from(event.column) / 2.0, y: f32::from(event.row) };
        let command = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => return self.pointer.press(at, target),
            MouseEventKind::Up(MouseButton::Left) => self.pointer.release(target),
            MouseEventKind::Drag(MouseButton::Left) => self.pointer.drag(at, target, SWIPE_ROWS),
            MouseEventKind::Scroll(ScrollDirection::Up) => Some(Command::Scroll(-1)),
            MouseEventKind::Scroll(ScrollDirection::Down) => Some(Command::Scroll(1)),
            _ => None,
        };
        if let Some(command) = command {
            self.session.input(Input::Command(command));
        }
    }
}
