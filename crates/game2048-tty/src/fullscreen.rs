//! The full-screen game's loop.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use crossterm::{QueueableCommand, clipboard::CopyToClipboard};
use game2048_app::{Device, Effect, Gesture, Input, Key, Pointer, Scroll};
use game2048_assets::Language;
use game2048_host::{
    Session,
    signals::{self, Signal},
};
use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

use crate::{
    canvas::{Canvas, Emphasis, point},
    charset::Charset,
    draw,
    events::{Event, Events},
    input::{TerminalEvent, background},
    palette::Palette,
    terminal,
};

const SWIPE_ROWS: f32 = 2.0;
const WHEEL_ROWS: f32 = 3.0;
const FRAME: Duration = Duration::from_millis(16);

struct FullScreen<'a> {
    session: &'a mut Session,
    palette: Palette,
    charset: Charset,
    /// What the terminal shows; `None` when that is unknown.
    shown: Option<Canvas>,
    scroll: Scroll,
    pointer: Pointer,
    /// The mouse's column and row. A key press clears it, and so hides the hover.
    mouse: Option<(i32, i32)>,
}

pub fn play(session: &mut Session, events: &Events) -> io::Result<()> {
    let _guard = terminal::Guard::new()?;
    events.read_terminal();
    let mut screen = FullScreen {
        session,
        palette: Palette::detect(),
        charset: Charset::detect(),
        shown: None,
        scroll: Scroll::default(),
        pointer: Pointer::default(),
        mouse: None,
    };
    // The first frame covers the questions, and does not wait for their answers.
    if screen.palette.has_theme_colors() {
        io::stdout().write_all(background::QUESTION.as_bytes())?;
    }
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
            Some(shown) => (shown.area.w as u16, shown.area.h as u16),
            None => terminal::size(),
        };
        let app = self.session.app();
        let mut canvas = Canvas::new(columns, rows, self.charset.for_language(&Language::spoken()));
        draw::scene(&mut canvas, &app.scene(), app.theme(), self.palette, &mut self.scroll);
        if let Some((area, target)) = self.mouse.and_then(|(x, y)| canvas.target(x, y)) {
            let is_pressed = self.pointer.held() == Some(target);
            canvas
                .emphasise(area, if is_pressed { Emphasis::Reverse } else { Emphasis::Underline });
        }
        let changes =
            canvas.changes_from(self.shown.as_ref().filter(|old| old.charset == canvas.charset));
        self.shown = Some(canvas);
        let mut stdout = io::stdout().lock();
        for effect in self.session.take_frontend_effects() {
            if let Effect::Copy(text) = effect {
                stdout.queue(CopyToClipboard::to_clipboard_from(text))?;
            }
        }
        stdout.write_all(changes.as_bytes())?;
        stdout.flush()
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Terminal(TerminalEvent::Key(key)) => self.key(key),
            Event::Terminal(TerminalEvent::Mouse(mouse)) => self.mouse(mouse),
            Event::Terminal(TerminalEvent::Paste(text)) => self.session.input(Input::Paste(text)),
            Event::Terminal(TerminalEvent::CursorColumn(column)) => {
                self.charset = self.charset.given_cursor_column(column);
            }
            Event::Terminal(TerminalEvent::Appearance(appearance)) => {
                self.session.input(Input::Appearance(appearance));
            }
            Event::Terminal(TerminalEvent::Away) => self.session.input(Input::Away),
            Event::Terminal(TerminalEvent::Returned) => self.session.input(Input::Returned),
            Event::Signal(Signal::Resize) => self.shown = None,
            Event::Signal(Signal::Suspend) => {
                self.session.input(Input::Away);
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

    fn key(&mut self, key: Key) {
        self.mouse = None;
        match key {
            Key::Ctrl('c') => self.session.leave(),
            Key::Ctrl('z') if cfg!(unix) => signals::request_suspend(),
            Key::Ctrl('l') => self.shown = None,
            key => self.session.input(Input::Key(key.into())),
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let column = event.column.into();
        let row = event.row.into();
        self.mouse = Some((column, row));
        let at = point(column, row);
        let target = self.shown.as_ref().and_then(|shown| shown.target(column, row));
        let target = target.map(|(_, target)| target);
        let body = || self.session.app().scene().body;
        let gesture = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pointer.press(at, target, Device::Mouse)
            }
            MouseEventKind::Up(MouseButton::Left) => self.pointer.release(at, target, SWIPE_ROWS),
            MouseEventKind::Drag(MouseButton::Left) => self.pointer.drag(at, &body(), SWIPE_ROWS),
            MouseEventKind::Scroll(ScrollDirection::Up) => Gesture::of_wheel(-WHEEL_ROWS, &body()),
            MouseEventKind::Scroll(ScrollDirection::Down) => Gesture::of_wheel(WHEEL_ROWS, &body()),
            _ => None,
        };
        match gesture {
            Some(Gesture::Click(click)) => self.session.input(Input::Click(click)),
            Some(Gesture::Command(command)) => self.session.input(Input::Command(command)),
            Some(Gesture::Scroll(rows)) => self.scroll.by(rows),
            None => {}
        }
    }
}
