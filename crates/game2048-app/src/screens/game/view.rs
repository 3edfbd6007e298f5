//! What the game's screen shows round the board.

use game2048_assets::say;
use game2048_core::Direction;

use super::{GameScreen, SheetState, race};
use crate::{
    Command, Key, ScreenName,
    input::bindings::Bindings,
    model::Model,
    scene::{Button, Fact, GameView, Icon, Leading, Part, Row, Score, ScoreStyle, Sheet, Title},
    screens::{badge, grades},
    words::{self, Grouped, TileName, key_name, play_time, rules_name},
};

impl GameScreen {
    pub(super) fn game_view(&self, model: &Model) -> GameView {
        let game = model.game();
        let mut board = self.animation.view(game.board(), model.now);
        self.celebration.decorate(&mut board, game.rules().target(), model.now);
        let mut view = GameView {
            scores: vec![
                Score::new(say!("label-score"), game.score(), ScoreStyle::Accent),
                self.second_score(model),
            ],
            gain: self.animation.gain(model.now),
            clock: race::clock(model),
            takes_swipes: true,
            badge: badge::of(model),
            toolbar: self.toolbar(model),
            is_asking: self.is_asking(model),
            side_parts: self.side_parts(model),
            ..GameView::new(Title::Logo, progress(model), board)
        };
        match (&self.sheet, self.hint()) {
            (SheetState::Placing(placing), _) => placing.show(&mut view),
            (SheetState::Offer(offer), _) => view.sheet = Some(offer.sheet(model)),
            (SheetState::Outcome(outcome), _) if outcome.is_open(model.now) => {
                let sheet = view.sheet.insert(outcome.sheet(model));
                sheet.notes.extend(self.daily_end.iter().flat_map(|end| end.notes(model)));
                if game.is_over() {
                    view.board.dimming = sheet.arrival;
                }
            }
            (SheetState::Warning(warning, _), _) => {
                view.edges = vec![grades::edge(&warning.held_back)];
                view.sheet = Some(Sheet::saying(&warning.text));
            }
            (_, Some(hint)) => {
                grades::show(&mut view, &hint.advice, words::coach::explanation(&hint.advice))
            }
            (_, None) => match (self.remark(model), race::sheets(model)) {
                (None, Some([under, beside])) => {
                    view.sheet = Some(under);
                    view.side_sheet = Some(beside);
                }
                (remark, _) => view.sheet = remark,
            },
        }
        view
    }

    fn side_parts(&self, model: &Model) -> Vec<Part> {
        let mut parts = vec![facts(model)];
        if !self.autoplay.is_running() && !model.game().is_over() {
            let watch =
                Button::new(say!("label-watch-the-coach"), Command::Autoplay).icon(Icon::Robot);
            // A hint may leave room for only one part.
            parts.insert(usize::from(self.hint().is_none()), Part::Buttons(vec![watch]));
        }
        let row = |(tile, time)| {
            Row::new(say!("message-first-tile", tile = TileName(tile)))
                .leading(Leading::Tile(tile))
                .value(play_time(time))
        };
        let made: Vec<Row> = model.saved_game().milestone_times().rev().map(row).collect();
        // The splits take the place of these times, which leave out pauses and so would differ.
        if !made.is_empty() && model.race_time().is_none() {
            parts.push(Part::rows(made));
        }
        parts
    }

    /// The score that the game to beat had after as many moves, or else the best score.
    fn second_score(&self, model: &Model) -> Score {
        if let Some(score) = model.rivals_score() {
            return Score::new(say!("label-rival"), score, ScoreStyle::Quiet);
        }
        let best = model.games.best().score;
        if model.games.lead().is_none() {
            return Score::new(say!("label-best"), best, ScoreStyle::Quiet);
        }
        let glow = self.celebration.best_glow(model.now);
        Score::new(say!("label-new-best"), best, ScoreStyle::Gold { glow })
    }

    /// What stands over the toolbar while no sheet is open and no hint is shown.
    fn remark(&self, model: &Model) -> Option<Sheet> {
        if self.autoplay.is_running() {
            let notes = vec![say!("label-coach-is-playing")];
            return Some(Sheet { notes, ..Sheet::of(vec![Part::Choice(self.autoplay.speeds())]) });
        }
        if self.offers_todays_daily(model) {
            return Some(Sheet::saying(say!("label-todays-game-is-waiting")));
        }
        let is_new = model.game().moves().is_empty() && !model.is_followed();
        let is_first_start = model.games.has_no_records() && is_new;
        let how_to_move = || match move_keys(&model.preferences.bindings) {
            _ if !model.has_keyboard => say!("message-swipe"),
            keys if model.platform.has_window => say!("message-swipe-or-press", keys = keys),
            keys => say!("message-press", keys = keys),
        };
        is_first_start.then(|| Sheet::of(vec![Part::merge_example(how_to_move())]))
    }

    pub(super) fn reminders(&self, model: &Model) -> Vec<String> {
        let bindings = &model.preferences.bindings;
        if matches!(self.sheet, SheetState::Placing(_)) {
            vec![
                say!("label-two-or-four-places"),
                say!("label-arrows-select"),
                say!("label-esc-cancels"),
            ]
        } else if self.is_asking(model) && self.is_steered(model) {
            vec![say!("label-arrows-select"), say!("label-enter-chooses")]
        } else if self.is_asking(model) {
            vec![moving(bindings), say!("label-enter-chooses")]
        } else if self.autoplay.is_running() {
            vec![say!("label-signs-set-speed"), say!("label-any-key-takes-over")]
        } else if self.offers_solve() {
            vec![say!("label-enter-solves")]
        } else {
            playing_keys(model)
        }
    }
}

fn progress(model: &Model) -> Fact {
    let game = model.game();
    if let Some(score) = model.score_to_beat().filter(|&score| game.score() <= score) {
        return Fact::new(say!("label-to-beat"), Grouped(score));
    }
    let largest = game.largest_tile();
    let limit = game.rules().largest_possible_tile();
    let target = game.rules().target().min(limit);
    match largest.doubled() {
        Some(next) if next <= limit && !game.is_over() => {
            Fact::new(say!("label-next-goal"), TileName(next.max(target)))
        }
        _ => Fact::new(say!("label-largest-tile-is"), TileName(largest)),
    }
}

fn facts(model: &Model) -> Part {
    let game = model.game();
    Part::rows(vec![
        Row::new(say!("label-moves")).value(Grouped(game.move_count() as u64)),
        Row::new(say!("label-rules")).value(rules_name(game.rules())),
    ])
}

/// Names the keys that move: `the arrow keys`, or those that the player has in their place.
fn move_keys(bindings: &Bindings) -> String {
    other_move_keys(bindings).unwrap_or_else(|| say!("label-arrow-keys"))
}

fn other_move_keys(bindings: &Bindings) -> Option<String> {
    let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let keys = directions.map(|direction| bindings.key_for(Command::Move(direction)));
    let are_arrows = keys.iter().all(|key| matches!(key, Some(Key::Arrow(_))));
    let names: Vec<String> = keys.iter().flatten().map(|&key| key_name(key)).collect();
    (!are_arrows).then(|| names.join(" "))
}

fn moving(bindings: &Bindings) -> String {
    let others = other_move_keys(bindings)
        .map(|keys| say!("message-key-does", keys = keys, action = say!("label-moving")));
    others.unwrap_or_else(|| say!("label-arrows-move"))
}

fn playing_keys(model: &Model) -> Vec<String> {
    let bindings = &model.preferences.bindings;
    let help = [(Command::Undo, say!("label-undoing")), (Command::Hint, say!("label-hinting"))];
    let others = [
        (Command::NewGame, say!("label-dealing")),
        (Command::Open(ScreenName::Menu), say!("label-to-menu")),
        (Command::Quit, say!("label-quitting")),
        (Command::Autoplay, say!("label-autoplaying")),
        (Command::Open(ScreenName::Help), say!("label-to-help")),
    ];
    let others = help.into_iter().filter(|_| model.allows_help()).chain(others);
    let others = others.filter_map(|(command, does)| {
        let key = key_name(bindings.key_for(command)?);
        Some(say!("message-key-does", keys = key, action = does))
    });
    [moving(bindings)].into_iter().chain(others).collect()
}
