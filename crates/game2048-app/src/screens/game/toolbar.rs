//! The buttons under the game, in play and at its win or its end.
//!
//! Undo is always the first button, and New the last but one. A player taps Undo again and again
//! without looking, so no button that replaces the game may ever come where Undo has been.

use game2048_assets::say;

use super::{GameScreen, SheetState};
use crate::{
    Command, Key, LessonId, ScreenName,
    events::GameEvent,
    model::{Invitation, Model},
    scene::{Button, Icon},
};

fn button(icon: Icon, label: String, command: impl Into<Command>) -> Button {
    Button::new(label, command).icon(icon)
}

fn open(icon: Icon, label: String, name: ScreenName) -> Button {
    button(icon, label, Command::Open(name))
}

/// Undo, then the buttons in `middle`, then New and Menu.
fn framed(middle: Vec<Button>, new: Button, model: &Model) -> Vec<Button> {
    let undo = button(Icon::Undo, say!("label-undo"), Command::Undo).enabled_if(model.can_undo());
    let menu = open(Icon::Menu, say!("label-menu"), ScreenName::Menu);
    [vec![undo], middle, vec![new, menu]].concat()
}

/// The button that leads on from this game: to the player's own, or to a new one.
fn next_game(model: &Model) -> Button {
    if model.leads_to_own_game() {
        button(Icon::Person, say!("label-own-game"), Command::OwnGame)
    } else {
        button(Icon::Plus, say!("label-new"), Command::NewGame)
    }
}

fn todays_daily() -> Button {
    button(Icon::Calendar, say!("label-todays-game"), Command::Daily)
}

fn share() -> Button {
    open(Icon::Export, say!("label-share"), ScreenName::Share)
}

impl GameScreen {
    pub(super) fn toolbar(&self, model: &Model) -> Vec<Button> {
        let with_key = |button: Button| {
            let key = match button.command {
                Some(Command::Daily) => model.name_of(Key::Enter),
                command => command.and_then(|command| model.key_for(command)),
            };
            Button { key, ..button }
        };
        match &self.sheet {
            SheetState::Offer(offer) => offer.buttons(model),
            SheetState::Outcome(outcome) if outcome.asks(model.now) && model.game().is_over() => {
                at_end(outcome.invitation, model)
            }
            SheetState::Outcome(outcome) if outcome.asks(model.now) => at_win(model),
            _ if self.autoplay.is_running() => {
                in_autoplay(model).into_iter().map(with_key).collect()
            }
            _ => self.in_play(model).into_iter().map(with_key).collect(),
        }
    }

    fn in_play(&self, model: &Model) -> Vec<Button> {
        let game = model.game();
        let mut help = Vec::new();
        if model.allows_help() {
            let redo = button(Icon::Redo, say!("label-redo"), Command::Redo);
            help.push(redo.enabled_if(game.undone_count() > 0));
            help.push(if self.offers_solve() {
                open(Icon::Bulb, say!("label-offer-solve"), ScreenName::Solve)
            } else {
                button(Icon::Bulb, say!("label-hint"), Command::Hint).enabled_if(!game.is_over())
            });
        }
        let offers_daily = self.offers_todays_daily(model) && !model.leads_to_own_game();
        framed(help, if offers_daily { todays_daily() } else { next_game(model) }, model)
    }
}

fn in_autoplay(model: &Model) -> Vec<Button> {
    let mut buttons = vec![button(Icon::Pause, say!("label-take-over"), Command::Autoplay)];
    buttons.extend(model.leads_to_own_game().then(|| next_game(model)));
    buttons
}

fn at_win(model: &Model) -> Vec<Button> {
    let keep_going = button(Icon::Play, say!("label-keep-going"), GameEvent::CloseSheet);
    framed(vec![share(), keep_going.main()], next_game(model), model)
}

fn at_end(invitation: Option<Invitation>, model: &Model) -> Vec<Button> {
    let has_moves = model.game().move_count() > 0;
    let review = open(Icon::Graph, say!("label-review"), ScreenName::Review).enabled_if(has_moves);
    let offer = match invitation {
        _ if model.is_daily_outdated() => {
            return framed(vec![review, todays_daily().main()], next_game(model), model);
        }
        Some(Invitation::FirstLesson) => {
            open(Icon::Bulb, say!("label-lesson"), ScreenName::Lesson(LessonId::FIRST))
        }
        Some(Invitation::PlayWithCoach) => {
            open(Icon::Robot, say!("label-coach"), ScreenName::WithCoach)
        }
        None => share(),
    };
    if has_moves {
        framed(vec![review.main(), offer], next_game(model), model)
    } else {
        framed(vec![review, offer], next_game(model).main(), model)
    }
}
