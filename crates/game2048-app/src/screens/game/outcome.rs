//! The sheets of the win and of the end.

use std::time::Duration;

use game2048_assets::say;
use game2048_profile::Moved;

use crate::{
    Command, ScreenName, Wake,
    context::Context,
    scene::{Button, Icon, Part, Sheet, animation},
    words::{Clock, Grouped, Moves, Ordinal, TileName},
};

/// The end's sheet waits this long, so that a key or a click in flight chooses nothing. The move
/// keys steer its focus only once they have rested as long.
const LAST_LOOK: Duration = Duration::from_millis(500);
/// The win's stays at least this long, even if play goes on.
const SHORTEST_WIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    opens_at: Duration,
    closes_at: Option<Duration>,
    steers_from: Duration,
    /// The number of the move that won, if the game has only just been.
    winning_move: Option<usize>,
    /// How many wins the records have with this one, once the storage has said.
    wins: Option<u64>,
}

impl Outcome {
    /// The game's outcome, if it is over or the last move has `moved` it to its first win.
    pub fn of(moved: Option<Moved>, context: &Context) -> Option<Outcome> {
        let game = context.game();
        let is_first_win = moved.is_some_and(|moved| moved.is_first_win);
        let wait = if game.is_over() { LAST_LOOK } else { Duration::ZERO };
        (is_first_win || game.is_over()).then_some(Outcome {
            opens_at: context.now + wait,
            closes_at: None,
            steers_from: context.now + wait,
            winning_move: is_first_win.then_some(game.move_count()),
            wins: None,
        })
    }

    pub fn with_wins(self, wins: u64) -> Outcome {
        Outcome { wins: self.winning_move.map(|_| wins), ..self }
    }

    /// The player has not noticed the end yet, and is still trying to move.
    pub fn with_late_move(self, now: Duration) -> Outcome {
        Outcome { steers_from: now + LAST_LOOK, ..self }
    }

    /// What is left of a win once the player has moved on.
    pub fn lingering(self, now: Duration) -> Option<Outcome> {
        let closes_at = self.opens_at + SHORTEST_WIN;
        (now < closes_at).then_some(Outcome { closes_at: Some(closes_at), ..self })
    }

    pub fn is_open(self, now: Duration) -> bool {
        self.opens_at <= now && self.closes_at.is_none_or(|time| now < time)
    }

    /// Whether its buttons stand in the toolbar's place. A win that only lingers has none, since
    /// it closes by itself, and a click meant for them would land on the toolbar.
    pub fn asks(self, now: Duration) -> bool {
        self.is_open(now) && self.closes_at.is_none()
    }

    pub fn wake(self, context: &Context) -> Wake {
        match context.now {
            now if now < self.opens_at => Wake::At(self.opens_at),
            _ if self.arrival(context) < 1.0 => Wake::NextFrame,
            now => self.closes_at.filter(|&time| now < time).into(),
        }
    }

    fn arrival(self, context: &Context) -> f32 {
        animation::arrival(self.opens_at, context.preferences.settings.animation, context.now)
    }

    /// Whether the move keys have rested for long enough to steer the sheet's focus.
    pub fn is_steered(self, now: Duration) -> bool {
        now >= self.steers_from
    }

    pub fn sheet(self, context: &Context) -> Sheet {
        let game = context.game();
        let goal = TileName(game.rules().target());
        let (title, buttons) = match (self.winning_move, game.is_over()) {
            (_, false) => (say!("message-won", tile = goal), win_buttons()),
            (Some(_), true) => (say!("message-won-and-over", tile = goal), end_buttons(context)),
            (None, true) => (say!("label-over"), end_buttons(context)),
        };
        let parts = Vec::from_iter(self.asks(context.now).then_some(Part::Buttons(buttons)));
        Sheet { title, notes: self.notes(context), parts, arrival: self.arrival(context) }
    }

    fn notes(self, context: &Context) -> Vec<String> {
        let saved = context.games.current();
        let mut notes = Vec::new();
        if let Some(number) = self.winning_move.filter(|_| !saved.game().is_over()) {
            notes.push(say!("message-move", number = Grouped(number as u64)));
        } else {
            notes.push(Moves(saved.game().move_count() as u64).to_string());
            let time = saved.play_time().filter(|_| saved.game().move_count() > 0);
            notes.extend(time.map(|time| Clock(time).to_string()));
            let lead = context.games.lead().map(Grouped);
            notes.extend(lead.map(|lead| say!("message-over-old-best", points = lead)));
            notes.extend(context.against_rival().map(|verdict| verdict.to_string()));
        }
        notes.extend(self.wins.map(|wins| say!("message-your-win", ordinal = Ordinal(wins))));
        notes
    }
}

fn win_buttons() -> Vec<Button> {
    vec![
        Button::new(say!("label-keep-going"), Command::Continue).main(),
        Button::new(say!("label-new-game"), Command::NewGame).icon(Icon::Plus),
    ]
}

fn end_buttons(context: &Context) -> Vec<Button> {
    let review =
        Button::new(say!("label-review"), Command::Open(ScreenName::Review)).icon(Icon::Graph);
    let next = if context.leads_to_own_game() {
        Button::new(say!("label-own-game"), Command::OwnGame).icon(Icon::Person)
    } else {
        Button::new(say!("label-new"), Command::NewGame).icon(Icon::Plus)
    };
    let mut buttons = match context.game().move_count() {
        _ if context.is_daily_outdated() => {
            let todays =
                Button::new(say!("label-todays-game"), Command::Daily).icon(Icon::Calendar);
            vec![todays.main(), review, next]
        }
        0 => vec![next.main()],
        _ => vec![review.main(), next],
    };
    let saved = context.games.current();
    let share =
        Button::new(say!("label-share"), Command::Open(ScreenName::Share)).icon(Icon::Export);
    // Others have played these tiles.
    let is_shared = saved.daily().is_some() || saved.rival().is_some();
    buttons.extend((is_shared && !context.is_daily_outdated()).then_some(share));
    let undo = Button::new(say!("label-undo"), Command::Undo).icon(Icon::Undo);
    buttons.extend(context.can_undo().then_some(undo));
    buttons.push(Button::new(say!("label-menu"), Command::Open(ScreenName::Menu)).icon(Icon::Menu));
    buttons
}
