//! The sheets of the win and of the end.

use std::time::Duration;

use game2048_assets::say;
use game2048_profile::{Moved, Statistics};

use crate::{
    Command, LessonId, ScreenName, Wake,
    events::GameEvent,
    model::{GameList, Invitation, Model},
    scene::{Button, Icon, Part, Sheet, animation},
    words::{Grouped, Moves, TileName, clock, ordinal},
};

/// The end's sheet waits this long, so that a key or a click in flight chooses nothing. The move
/// keys steer its focus only once they have rested as long.
const LAST_LOOK: Duration = Duration::from_millis(500);
/// The win's sheet stays at least this long, even if play goes on.
const SHORTEST_WIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    opens_at: Duration,
    closes_at: Option<Duration>,
    /// When the move keys begin to steer the focus.
    steers_from: Duration,
    /// The number of the move that won, if the game has only just been won.
    winning_move: Option<usize>,
    /// How many wins the records have with this one, once the storage has said.
    wins: Option<u64>,
    /// Whether the player's move has just led here. A game that is only opened offers nothing.
    is_fresh: bool,
    invitation: Option<Invitation>,
}

impl Outcome {
    /// The outcome of a game that is over, or that the player has just `moved` to its first win.
    pub fn of(moved: Option<Moved>, model: &Model) -> Option<Outcome> {
        let game = model.game();
        let is_first_win = moved.is_some_and(|moved| moved.is_first_win);
        let wait = if game.is_over() { LAST_LOOK } else { Duration::ZERO };
        (is_first_win || game.is_over()).then_some(Outcome {
            opens_at: model.now + wait,
            closes_at: None,
            steers_from: model.now + wait,
            winning_move: is_first_win.then_some(game.move_count()),
            wins: None,
            is_fresh: moved.is_some(),
            invitation: None,
        })
    }

    /// Counts the wins in `list`, if this outcome is a win that counts, and finds what to offer.
    pub fn take_survey(&mut self, list: &GameList, model: &Model) {
        if self.winning_move.is_some() && counts_as_a_win(model) {
            self.wins = Some(Statistics::of(&list.games, model.game().rules()).wins);
        }
        if self.is_fresh {
            self.invitation = model.invitation(list);
        }
    }

    /// Notes that the player has not seen the end yet, and is still trying to move.
    pub fn note_late_move(&mut self, now: Duration) {
        self.steers_from = now + LAST_LOOK;
    }

    /// The win's sheet as it lingers once the player has moved on, if its time is not up.
    pub fn lingering(self, now: Duration) -> Option<Outcome> {
        let closes_at = self.opens_at + SHORTEST_WIN;
        (now < closes_at).then_some(Outcome { closes_at: Some(closes_at), ..self })
    }

    pub fn is_open(self, now: Duration) -> bool {
        self.opens_at <= now && self.closes_at.is_none_or(|time| now < time)
    }

    /// Whether the sheet's buttons stand in the toolbar's place. A win that only lingers has none, since
    /// it closes by itself, and a click meant for them would land on the toolbar.
    pub fn asks(self, now: Duration) -> bool {
        self.is_open(now) && self.closes_at.is_none()
    }

    pub fn wake(self, model: &Model) -> Wake {
        match model.now {
            now if now < self.opens_at => Wake::At(self.opens_at),
            _ if self.arrival(model) < 1.0 => Wake::NextFrame,
            now => self.closes_at.filter(|&time| now < time).into(),
        }
    }

    fn arrival(self, model: &Model) -> f32 {
        animation::arrival(self.opens_at, model.preferences.settings.animation, model.now)
    }

    /// Whether the move keys have rested for long enough to steer the sheet's focus.
    pub fn have_keys_rested(self, now: Duration) -> bool {
        now >= self.steers_from
    }

    pub fn sheet(self, model: &Model) -> Sheet {
        let game = model.game();
        let goal = TileName(game.rules().target());
        let (title, buttons) = match (self.winning_move, game.is_over()) {
            (_, false) => (say!("message-won", tile = goal), win_buttons()),
            (Some(_), true) => {
                (say!("message-won-and-over", tile = goal), end_buttons(self.invitation, model))
            }
            (None, true) => (say!("label-over"), end_buttons(self.invitation, model)),
        };
        let parts = Vec::from_iter(self.asks(model.now).then_some(Part::Buttons(buttons)));
        Sheet { title, notes: self.notes(model), parts, arrival: self.arrival(model) }
    }

    fn notes(self, model: &Model) -> Vec<String> {
        let saved = model.saved_game();
        let mut notes = Vec::new();
        if let Some(number) = self.winning_move.filter(|_| !saved.game().is_over()) {
            notes.push(say!("message-move", number = Grouped(number as u64)));
        } else {
            notes.push(Moves(saved.game().move_count() as u64).to_string());
            let time = saved.play_time().filter(|_| saved.game().move_count() > 0);
            notes.extend(time.map(clock));
            let lead = model.games.lead().map(Grouped);
            notes.extend(lead.map(|lead| say!("message-over-old-best", points = lead)));
            notes.extend(model.against_rival());
        }
        notes.extend(self.wins.map(|wins| say!("message-your-win", ordinal = ordinal(wins))));
        notes.extend(self.invitation.map(|invitation| match invitation {
            Invitation::FirstLesson => say!("label-offer-first-lesson"),
            Invitation::PlayWithCoach => say!("label-offer-coach"),
        }));
        notes
    }
}

pub fn counts_as_a_win(model: &Model) -> bool {
    model.saved_game().tally().is_win(model.game().rules())
}

fn win_buttons() -> Vec<Button> {
    vec![
        Button::new(say!("label-keep-going"), GameEvent::CloseSheet).main(),
        Button::new(say!("label-new-game"), Command::NewGame).icon(Icon::Plus),
    ]
}

fn end_buttons(invitation: Option<Invitation>, model: &Model) -> Vec<Button> {
    let button = |icon, label: String, command: Command| Button::new(label, command).icon(icon);
    let review = button(Icon::Graph, say!("label-review"), Command::Open(ScreenName::Review));
    let next = if model.leads_to_own_game() {
        button(Icon::Person, say!("label-own-game"), Command::OwnGame)
    } else {
        button(Icon::Plus, say!("label-new"), Command::NewGame)
    };
    let mut buttons = match model.game().move_count() {
        _ if model.is_daily_outdated() => {
            let todays = button(Icon::Calendar, say!("label-todays-game"), Command::Daily);
            vec![todays.main(), review, next]
        }
        0 => vec![next.main()],
        _ => vec![review.main(), next],
    };
    buttons.extend(invitation.map(|invitation| match invitation {
        Invitation::FirstLesson => {
            let lesson = ScreenName::Lesson(LessonId::FIRST);
            button(Icon::Bulb, say!("label-lesson"), Command::Open(lesson))
        }
        Invitation::PlayWithCoach => {
            button(Icon::Robot, say!("label-coach"), Command::Open(ScreenName::WithCoach))
        }
    }));
    let saved = model.saved_game();
    // A result is worth sharing where others have played the same tiles.
    if (saved.daily().is_some() || saved.rival().is_some()) && !model.is_daily_outdated() {
        buttons.push(button(Icon::Export, say!("label-share"), Command::Open(ScreenName::Share)));
    }
    if model.can_undo() {
        buttons.push(button(Icon::Undo, say!("label-undo"), Command::Undo));
    }
    buttons.push(button(Icon::Menu, say!("label-menu"), Command::Open(ScreenName::Menu)));
    buttons
}
