//! The full-screen game's loop.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use crossterm::event::{self, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use game2048_app::{Command, Input, Key, Point, Pointer};
use game2048_host::Session;

use crate::{
    canvas::Canvas,
    draw,
    events::{self, Event, Events},
    keys,
    palette::Palette,
    terminal,
};

const SWIPE_ROWS: f32 = 2.0;
const FRAME: Duration = Duration::from_millis(16);

struct FullScreen<'a> {
    session: &'a mut Session,
    palette: Palette,
    /// What the terminal shows; `None` when that is unknown.
    shown: Option<Canvas>,
    first_row: usize,
    pointer: Pointer,
}

pub fn play(session: &mut Session, events: &Events) -> io::Result<()> {
    let _guard = terminal::Guard::new()?;
    events.read_terminal();
    let palette = Palette::from_environment();
    let mut screen =
        FullScreen { session, palette, shown: None, first_row: 0, pointer: Pointer::default() };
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
            None => crossterm::terminal::size()?,
        };
        let app = self.session.app();
        let mut canvas = Canvas::new(columns, rows);
        draw::scene(&mut canvas, &app.scene(), app.theme(), self.palette, &mut self.first_row);
        let changes = canvas.changes_from(self.shown.as_ref());
        self.shown = Some(canvas);
        let mut stdout = io::stdout().lock();
        stdout.write_all(changes.as_bytes())?;
        stdout.flush()
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Terminal(event::Event::Key(key)) if !key.is_release() => self.key(key),
            Event::Terminal(event::Event::Mouse(mouse)) => self.mouse(mouse),
            Event::Terminal(event::Event::Paste(text)) => self.session.input(Input::Paste(text)),
            Event::Terminal(event::Event::Resize(..)) => self.shown = None,
            Event::Suspend => {
                terminal::leave();
                events::suspend();
            }
            Event::Resume => {
                terminal::enter()?;
                self.shown = None;
            }
            Event::Interrupt | Event::Quit => self.session.quit(),
            Event::Terminal(_) | Event::Line(_) | Event::Wake => {}
        }
        Ok(())
    }

    fn key(&mut self, event: KeyEvent) {
        match keys::key(event) {
            Some(Key::Ctrl('c')) => self.session.quit(),
            Some(Key::Ctrl('z')) if cfg!(unix) => events::request_suspend(),
            Some(Key::Ctrl('l')) => self.shown = None,
            Some(key) => {
                // Esc and a key typed right after it arrive as Alt with that key.
                if cfg!(unix) && event.modifiers.contains(KeyModifiers::ALT) {
                    self.session.input(Input::Key(Key::Escape.into()));
                }
                self.session.input(Input::Key(key.into()));
            }
            None => {}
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
            MouseEventKind::ScrollUp => Some(Command::Scroll(-1)),
            MouseEventKind::ScrollDown => Some(Command::Scroll(1)),
            _ => None,
        };
        if let Some(command) = command {
            self.session.input(Input::Command(command));
        }
    }
}
