//! The sheets of the win and of the end.

use std::time::Duration;

use game2048_assets::say;
use game2048_profile::{Moved, PlayTime, Split, Statistics};

use crate::{
    Wake,
    model::{GameList, Invitation, Model},
    scene::{Figure, Sheet, animation},
    words::{Grouped, Moves, TileName, ordinal, play_time, race},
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
    /// The win, if the game has only just been won.
    win: Option<Win>,
    /// How many wins the records have with this one, once the storage has said.
    wins: Option<u64>,
    /// Whether the player's move has just led here. A game that is only opened offers nothing.
    is_fresh: bool,
    pub invitation: Option<Invitation>,
}

/// How a game stood at its winning move. The sheet keeps to this, though play goes on.
#[derive(Clone, Copy, Debug)]
struct Win {
    moves: u64,
    play_time: Option<PlayTime>,
    /// The time on the clock, if the player has that turned on.
    split: Option<Split>,
}

impl Win {
    fn by(moved: Moved, model: &Model) -> Win {
        Win {
            moves: model.game().move_count() as u64,
            play_time: model.saved_game().play_time(),
            split: model.split_of(&moved),
        }
    }

    fn figures(self) -> Vec<Figure> {
        let time = match self.split {
            Some(split) => Some(Figure::new(race::time(split.time), say!("label-on-the-clock"))),
            None => self
                .play_time
                .map(|time| Figure::new(play_time(time), say!("label-of-time-played"))),
        };
        let moves =
            Figure::new(Grouped(self.moves), say!("message-of-moves", count = Grouped(self.moves)));
        let gap = self.split.as_ref().and_then(race::Gap::of).map(|gap| {
            let label = if gap.is_ahead {
                say!("label-under-your-best")
            } else {
                say!("label-over-your-best")
            };
            Figure::new(gap.length(), label)
        });
        [time, Some(moves), gap].into_iter().flatten().collect()
    }
}

impl Outcome {
    /// The outcome of a game that is over, or that the player has just `moved` to its first win.
    pub fn of(moved: Option<Moved>, model: &Model) -> Option<Outcome> {
        let game = model.game();
        let win = moved.filter(|moved| moved.is_first_win).map(|moved| Win::by(moved, model));
        let wait = if game.is_over() { LAST_LOOK } else { Duration::ZERO };
        (win.is_some() || game.is_over()).then_some(Outcome {
            opens_at: model.now + wait,
            closes_at: None,
            steers_from: model.now + wait,
            win,
            wins: None,
            is_fresh: moved.is_some(),
            invitation: None,
        })
    }

    /// Counts the wins in `list`, if this outcome is a win that counts, and finds what to offer.
    pub fn take_survey(&mut self, list: &GameList, model: &Model) {
        if self.win.is_some() && counts_as_a_win(model) {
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

    /// Whether the toolbar has the sheet's buttons. A win that only lingers has none, since it
    /// closes by itself, and a click meant for them would land on the usual ones.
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
        let goal = TileName(model.game().rules().target());
        let title = match (self.win, model.game().is_over()) {
            (Some(_), false) => say!("message-won", tile = goal),
            (Some(_), true) => say!("message-won-and-over", tile = goal),
            (None, _) => say!("label-over"),
        };
        Sheet {
            title,
            notes: self.notes(model),
            figures: self.win.map(Win::figures).unwrap_or_default(),
            parts: Vec::new(),
            arrival: self.arrival(model),
        }
    }

    fn notes(self, model: &Model) -> Vec<String> {
        let saved = model.saved_game();
        let mut notes = Vec::new();
        // A win has its moves and its time among its figures.
        if saved.game().is_over() && self.win.is_none() {
            notes.push(Moves(saved.game().move_count() as u64).to_string());
            // A clock on screen has the time already.
            let has_time = saved.game().move_count() > 0 && model.race_time().is_none();
            notes.extend(saved.play_time().filter(|_| has_time).map(play_time));
        }
        if saved.game().is_over() {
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
