//! What the game's screen shows round the board.

use game2048_core::{Direction, Tile};
use game2048_profile::Origin;

use super::GameScreen;
use crate::{
    Command, Key, ScreenName, Step,
    context::Context,
    input::bindings::Bindings,
    scene::{Button, GameView, Panel},
    screen::reminders,
    words::{self, Label, Message, RuleSet},
};

impl GameScreen {
    pub(super) fn view(&self, context: &Context) -> GameView {
        let game = context.game();
        let best = context.games.best();
        let best_tile = game.largest_tile().max(best.tile.unwrap_or(Tile::TWO));
        GameView {
            panels: vec![
                Panel::new(Label::Score, game.score()),
                Panel::new(Label::Best, best.score),
                Panel::new(Label::BestTile, words::tile(best_tile, 9)),
                Panel::new(Label::Moves, game.move_count()),
            ],
            gain: self.animation.gain(context.now),
            board: self.animation.view(game.board(), context.now),
            toolbar: self.toolbar(context),
            arrow: self.hint.and_then(|hint| hint.advice.best()),
            status: self.status(context),
            slider: None,
            dialog: self.outcome.and_then(|outcome| outcome.dialog(context)),
        }
    }

    fn toolbar(&self, context: &Context) -> Vec<Button> {
        let game = context.game();
        let is_copy = context.games.current().copy_of().is_some();
        let own_game = Button::new(Label::OwnGame, Command::OwnGame);
        if self.autoplay.is_running() {
            let mut buttons = vec![
                Button::new(Label::Slower, Command::AutoplaySpeed(Step::Previous)),
                Button { label: self.autoplay.speed_label().text(), command: None },
                Button::new(Label::Faster, Command::AutoplaySpeed(Step::Next)),
                Button::new(Label::TakeOver, Command::Autoplay),
            ];
            buttons.extend(is_copy.then_some(own_game));
            return buttons;
        }
        let hint = match self.offers_solve() {
            true => Button::new(Label::OfferSolve, Command::Open(ScreenName::Solve)),
            false => Button::new(Label::Hint, Command::Hint).enabled_if(self.outcome.is_none()),
        };
        let mut buttons = vec![Button::new(Label::Menu, Command::Open(ScreenName::Menu))];
        buttons.extend(is_copy.then_some(own_game));
        buttons.extend([
            Button::new(Label::New, Command::NewGame),
            Button::new(Label::Undo, Command::Undo).enabled_if(context.games.can_undo()),
            Button::new(Label::Redo, Command::Redo).enabled_if(game.undone_count() > 0),
            hint,
            Button::new(Label::Auto, Command::Autoplay).enabled_if(!game.is_over()),
        ]);
        buttons
    }

    fn status(&self, context: &Context) -> Vec<String> {
        let saved = context.games.current();
        let mut status = Vec::new();
        if let Some(hint) = self.hint {
            status.push(words::coach::comparison(&hint.advice).join(" · "));
        } else {
            let seed =
                if saved.origin() == Origin::Daily { Message::DailySeed } else { Message::Seed };
            status.push(RuleSet(saved.game().rules()).to_string());
            status.extend(saved.game().seed().map(|number| seed(number).to_string()));
            status.extend(saved.copy_of().map(|_| Label::CoachsCopy.to_string()));
        }
        status.extend(context.is_saving_broken.then(|| Label::NotSaved.to_string()));
        status
    }

    pub(super) fn reminders(&self, context: &Context) -> Vec<String> {
        let bindings = &context.preferences.bindings;
        let mut parts = if self.outcome.is_some_and(|outcome| outcome.dialog(context).is_some()) {
            reminders(&[Label::ArrowsSelect, Label::EnterChooses])
        } else if self.autoplay.is_running() {
            reminders(&[Label::SignsSetSpeed, Label::SetsNoRecord, Label::AnyKeyTakesOver])
        } else if let Some(hint) = self.hint {
            let offer = hint.can_be_solved.then(|| Label::EnterSolves.to_string());
            [words::coach::values_are(hint.advice.scale)].into_iter().chain(offer).collect()
        } else {
            playing_keys(bindings)
        };
        if context.games.current().copy_of().is_some() && self.hint.is_none() {
            parts.extend(reminder(bindings, Command::OwnGame, Label::ToOwnGame));
        }
        parts
    }
}

fn reminder(bindings: &Bindings, command: Command, does: Label) -> Option<String> {
    Some(Message::KeyDoes(bindings.key_for(command)?.to_string(), does).to_string())
}

fn playing_keys(bindings: &Bindings) -> Vec<String> {
    let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let keys = directions.map(|direction| bindings.key_for(Command::Move(direction)));
    let moves = if keys.iter().all(|key| matches!(key, Some(Key::Arrow(_)))) {
        Label::ArrowsMove.to_string()
    } else {
        let names: Vec<String> = keys.iter().flatten().map(Key::to_string).collect();
        Message::KeyDoes(names.join(" "), Label::Moving).to_string()
    };
    let others = [
        (Command::Undo, Label::Undoing),
        (Command::Hint, Label::Hinting),
        (Command::NewGame, Label::Dealing),
        (Command::Open(ScreenName::Menu), Label::ToMenu),
        (Command::Quit, Label::Quitting),
        (Command::Redo, Label::Redoing),
        (Command::Open(ScreenName::Help), Label::ToHelp),
    ];
    let others = others.into_iter().filter_map(|(command, does)| reminder(bindings, command, does));
    [moves].into_iter().chain(others).collect()
}
