//! The open screens, and the focus in each.

use std::{any::Any, sync::Arc, time::Duration};

use crate::{
    Command, Focus, Keystroke,
    model::{GameList, Model},
    scene::{
        Body, PageId,
        focus::{self, Stops},
    },
    screens::{GameScreen, screen::Screen},
};

struct Layer {
    screen: Box<dyn Screen>,
    id: PageId,
    /// Where the focus was last put; `None` until it has been moved.
    focus: Option<Focus>,
}

pub struct ScreenStack {
    pub game: GameScreen,
    /// Where the focus was last put in the game's toolbar.
    pub game_focus: Option<Focus>,
    /// The screens over the game, the top one last.
    layers: Vec<Layer>,
    last_id: PageId,
    /// Whether the screen on top has yet to hear that it is shown.
    pub has_new_top: bool,
    /// When the screen on top was opened, if it has not been covered since.
    pub opened_at: Option<Duration>,
}

impl ScreenStack {
    pub fn new(game: GameScreen) -> ScreenStack {
        ScreenStack {
            game,
            game_focus: None,
            layers: Vec::new(),
            last_id: PageId::default(),
            has_new_top: false,
            opened_at: None,
        }
    }

    /// Counts the screens over the game, and what Back would cancel in the game itself.
    pub fn depth(&self) -> usize {
        self.layers.len() + usize::from(self.game.can_cancel())
    }

    pub fn is_on_top<S: Screen>(&self) -> bool {
        let top: &dyn Any = self.top();
        top.is::<S>()
    }

    pub fn top_id(&self) -> PageId {
        self.layers.last().map(|layer| layer.id).unwrap_or_default()
    }

    pub fn top(&self) -> &dyn Screen {
        self.layers.last().map_or(&self.game, |layer| &*layer.screen)
    }

    /// The screen with this id, if it is still open. The game's screen has the default id.
    pub fn get_mut(&mut self, id: PageId) -> Option<&mut dyn Screen> {
        if id == PageId::default() {
            return Some(&mut self.game);
        }
        Some(&mut *self.layers.iter_mut().find(|layer| layer.id == id)?.screen)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>, now: Duration) {
        if let Some(top) = self.get_mut(self.top_id()) {
            top.covered();
        }
        self.last_id.0 += 1;
        self.layers.push(Layer { screen, id: self.last_id, focus: None });
        self.has_new_top = true;
        self.opened_at = Some(now);
    }

    /// Closes the top screen, and returns whether there was one over the game.
    pub fn pop(&mut self) -> bool {
        let has_closed = self.layers.pop().is_some();
        self.has_new_top |= has_closed;
        self.opened_at = None;
        has_closed
    }

    /// Gives a survey to every screen. Input has not waited for it, so the screen that asked may be
    /// covered by now.
    pub fn share_survey(&mut self, games: &Arc<GameList>, model: &Model) {
        self.game.surveyed(games, model);
        for layer in &mut self.layers {
            layer.screen.surveyed(games, model);
        }
    }

    /// What the top screen shows, and where its focus is.
    pub fn body(&self, model: &Model) -> (Body, Option<Focus>) {
        let mut body = self.top().view(model);
        if let (Body::Page(page), Some(layer)) = (&mut body, self.layers.last()) {
            page.id = layer.id;
        }
        let focus = Stops::of(&body, self.focus()).focus();
        (body, focus)
    }

    fn focus(&self) -> Option<Focus> {
        self.layers.last().map_or(self.game_focus, |layer| layer.focus)
    }

    pub fn set_focus(&mut self, focus: Focus) {
        *self.layers.last_mut().map_or(&mut self.game_focus, |layer| &mut layer.focus) =
            Some(focus);
    }

    /// Moves the focus to what gives `command`, if the top screen has such a thing.
    pub fn focus_on(&mut self, command: Command, model: &Model) {
        if let Some(place) = focus::place_of(command, &self.top().view(model)) {
            self.set_focus(place);
        }
    }

    /// What a key means on the top screen.
    pub fn key_command(&self, stroke: Keystroke, model: &Model) -> Option<Command> {
        let bound = model.preferences.bindings.command_for(stroke);
        self.top().key(stroke, bound, model).or_else(|| {
            let body = self.top().view(model);
            if matches!(&body, Body::Game(view) if !view.is_asking) {
                return None;
            }
            let bound = bound.or(Command::fixed_for(stroke.key));
            Stops::of(&body, self.focus()).command(stroke.key, bound)
        })
    }
}
