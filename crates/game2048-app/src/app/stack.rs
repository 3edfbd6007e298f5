//! The open screens, and the focus in those that are pages.

use game2048_core::Direction;

use crate::{
    Command, Key, Keystroke, ScreenName, Step,
    context::Context,
    scene::{Body, Page, Row},
    screen::{GameScreen, Screen},
};

/// How many rows PageDown, or a swipe, moves the focus by.
const LEAP: isize = 5;

struct Layer {
    screen: Box<dyn Screen>,
    focus: usize,
}

pub struct Stack {
    pub game: GameScreen,
    /// Over the game, the top one last.
    layers: Vec<Layer>,
    /// Whether the screen on top has yet to hear that it is shown.
    pub has_new_top: bool,
}

impl Stack {
    pub fn new(game: GameScreen) -> Stack {
        Stack { game, layers: Vec::new(), has_new_top: false }
    }

    pub fn top(&self) -> &dyn Screen {
        self.layers.last().map_or(&self.game, |layer| &*layer.screen)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.layers.last_mut().map_or(&mut self.game, |layer| &mut *layer.screen)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.layers.push(Layer { focus: screen.first_focus(), screen });
        self.has_new_top = true;
    }

    /// Returns whether there was a screen to close.
    pub fn pop(&mut self) -> bool {
        let has_closed = self.layers.pop().is_some();
        self.has_new_top |= has_closed;
        has_closed
    }

    /// What the top screen shows, with the focus on a row that can take it.
    pub fn body(&self, context: &Context) -> Body {
        let mut body = self.top().body(context);
        if let (Body::Page(page), Some(layer)) = (&mut body, self.layers.last()) {
            let stops = stops(page);
            let at_or_after = stops.iter().find(|&&row| row >= layer.focus);
            page.focus = at_or_after.or(stops.last()).copied().unwrap_or(0);
        }
        body
    }

    fn page(&self, context: &Context) -> Option<Page> {
        self.layers.last()?;
        match self.body(context) {
            Body::Page(page) => Some(page),
            Body::Game(_) => None,
        }
    }

    pub fn focus(&mut self, row: usize) {
        if let Some(layer) = self.layers.last_mut() {
            layer.focus = row;
        }
    }

    pub fn scroll(&mut self, by: isize, context: &Context) {
        let Some(page) = self.page(context) else { return };
        let stops = stops(&page);
        let target = stops.partition_point(|&row| row < page.focus).saturating_add_signed(by);
        self.focus(stops.get(target).copied().unwrap_or(usize::MAX));
    }

    /// What a key means on the top screen.
    pub fn key_command(&self, stroke: Keystroke, context: &Context) -> Option<Command> {
        let bound = context.preferences.bindings.command_for(stroke);
        self.top().key(stroke, bound, context).or_else(|| {
            page_command(&self.page(context)?, stroke.key, bound.or(Command::fixed_for(stroke.key)))
        })
    }

    /// What a click or a swipe means on the top screen. On a page, the focus follows the click,
    /// and a swipe scrolls.
    pub fn pointer_command(&mut self, command: Command, context: &Context) -> Command {
        let Some(page) = self.page(context) else { return command };
        let of_row = match command {
            Command::Move(Direction::Up) => return Command::Scroll(LEAP),
            Command::Move(Direction::Down) => return Command::Scroll(-LEAP),
            Command::Adjust(field, _) => Command::Adjust(field, Step::Next),
            _ => command,
        };
        if let Some(row) = page.rows.iter().position(|row| row.command() == Some(of_row)) {
            self.focus(row);
        }
        command
    }
}

/// The rows that can take the focus.
fn stops(page: &Page) -> Vec<usize> {
    (0..page.rows.len()).filter(|&row| page.rows[row].takes_focus()).collect()
}

fn page_command(page: &Page, key: Key, bound: Option<Command>) -> Option<Command> {
    let focused = page.rows.get(page.focus);
    let adjust = |step| match focused {
        Some(Row::Choice { field, .. }) => Some(Command::Adjust(*field, step)),
        _ => None,
    };
    Some(match (key, bound) {
        (_, Some(Command::Move(Direction::Left))) => adjust(Step::Previous)?,
        (_, Some(Command::Move(Direction::Right))) => adjust(Step::Next)?,
        (Key::Enter | Key::Char(' '), _) => focused?.command()?,
        (Key::Backspace, _) | (_, Some(Command::Open(ScreenName::Menu | ScreenName::Help))) => {
            Command::Back
        }
        (Key::BackTab, _) | (_, Some(Command::Move(Direction::Up))) => Command::Scroll(-1),
        (Key::Tab, _) | (_, Some(Command::Move(Direction::Down))) => Command::Scroll(1),
        (Key::PageUp, _) => Command::Scroll(-LEAP),
        (Key::PageDown, _) => Command::Scroll(LEAP),
        (Key::Home, _) => Command::Focus(0),
        (Key::End, _) => Command::Focus(usize::MAX),
        (_, Some(Command::Quit | Command::ToggleMute | Command::ToggleFullScreen)) => bound?,
        _ => return None,
    })
}
