//! The open screens, and the focus in each.

use std::time::Duration;

use crate::{
    Command, GameList, Keystroke,
    context::Context,
    input::focus::Stops,
    scene::{Body, Focus, PageId},
    screens::{GameScreen, Screen},
};

struct Layer {
    screen: Box<dyn Screen>,
    id: PageId,
    focus: Focus,
}

pub struct Stack {
    pub game: GameScreen,
    /// In the game's sheet.
    game_focus: Focus,
    /// Over the game, the top one last.
    layers: Vec<Layer>,
    last_id: PageId,
    /// Whether the screen on top has yet to hear that it is shown.
    pub has_new_top: bool,
    /// When the screen on top was opened, if it has not been covered since.
    pub opened_at: Option<Duration>,
}

impl Stack {
    pub fn new(game: GameScreen) -> Stack {
        Stack {
            game,
            game_focus: Focus::default(),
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

    pub fn is_game_covered(&self) -> bool {
        !self.layers.is_empty()
    }

    pub fn top(&self) -> &dyn Screen {
        self.layers.last().map_or(&self.game, |layer| &*layer.screen)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.layers.last_mut().map_or(&mut self.game, |layer| &mut *layer.screen)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>, now: Duration) {
        self.last_id.0 += 1;
        self.layers.push(Layer { screen, id: self.last_id, focus: Focus::default() });
        self.has_new_top = true;
        self.opened_at = Some(now);
    }

    /// Returns whether there was a screen to close.
    pub fn pop(&mut self) -> bool {
        let has_closed = self.layers.pop().is_some();
        self.has_new_top |= has_closed;
        self.opened_at = None;
        has_closed
    }

    /// Nothing has waited for it, so the screen that asked may be covered by now.
    pub fn share_survey(&mut self, games: &GameList, context: &Context) {
        self.game.take_survey(games, context);
        self.layers.iter_mut().for_each(|layer| layer.screen.take_survey(games, context));
    }

    /// What the top screen shows, and where its focus is.
    pub fn body(&self, context: &Context) -> (Body, Option<Focus>) {
        let mut body = self.top().body(context);
        if let (Body::Page(page), Some(layer)) = (&mut body, self.layers.last()) {
            page.id = layer.id;
        }
        let focus = Stops::of(&body).settle(self.focus());
        (body, focus)
    }

    fn focus(&self) -> Focus {
        self.layers.last().map_or(self.game_focus, |layer| layer.focus)
    }

    pub fn set_focus(&mut self, place: Focus) {
        *self.layers.last_mut().map_or(&mut self.game_focus, |layer| &mut layer.focus) = place;
    }

    /// Moves the focus to what gives `command`, if the top screen has such a thing.
    pub fn focus_on(&mut self, command: Command, context: &Context) {
        if let Some(place) = self.stops(context).place_of(command) {
            self.set_focus(place);
        }
    }

    /// So that the game's next sheet starts on its main button.
    pub fn reset_game_focus(&mut self) {
        self.game_focus = Focus::default();
    }

    fn stops(&self, context: &Context) -> Stops {
        Stops::of(&self.top().body(context))
    }

    /// What a key means on the top screen.
    pub fn key_command(&self, stroke: Keystroke, context: &Context) -> Option<Command> {
        let bound = context.preferences.bindings.command_for(stroke);
        self.top().key(stroke, bound, context).or_else(|| {
            let body = self.top().body(context);
            if matches!(body, Body::Game(_)) && body.focusable_parts().is_empty() {
                return None;
            }
            let bound = bound.or(Command::fixed_for(stroke.key));
            Stops::of(&body).command(self.focus(), stroke.key, bound)
        })
    }
}
