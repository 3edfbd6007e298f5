//! What the game's screen shows round the board.

use game2048_assets::say;
use game2048_core::Direction;
use game2048_profile::{Origin, Standing};

use super::{GameScreen, Warning, is_followed};
use crate::{
    Command, Key, ScreenName,
    context::Context,
    input::bindings::Bindings,
    scene::{Button, Fact, GameView, Icon, Lead, Part, Pill, Row, Score, Sheet, Standout, Title},
    screens::{grades, reminders},
    words::{self, Clock, Grouped, KeyName, RulesName, TileName},
};

impl GameScreen {
    pub(super) fn view(&self, context: &Context) -> GameView {
        let game = context.game();
        let mut board = self.animation.view(game.board(), context.now);
        self.cheers.celebration.decorate(&mut board, game.rules().target(), context.now);
        let outcome = self.outcome.filter(|outcome| outcome.is_open(context.now));
        let mut view = GameView {
            scores: vec![
                Score::new(say!("label-score"), game.score(), Standout::Accent),
                rivals_score(context).unwrap_or_else(|| self.best(context)),
            ],
            gain: self.animation.gain(context.now),
            toolbar: if self.is_asking(context) { Vec::new() } else { self.toolbar(context) },
            aside: self.aside(context),
            ..GameView::new(Title::Logo, progress(context), badge(context), board)
        };
        if let Some(placing) = self.placing {
            placing.show(&mut view);
        } else if let Some(offer) = &self.offer {
            view.sheet = Some(offer.sheet(context));
        } else if let Some(outcome) = outcome {
            let sheet = view.sheet.insert(outcome.sheet(context));
            sheet.notes.extend(self.daily_end.iter().flat_map(|end| end.notes(context)));
        } else if let Some(hint) = &self.hint {
            grades::show(&mut view, &hint.advice, words::coach::lesson(hint));
        } else if let Warning::Shown { losing, text, .. } = &self.warning {
            view.edges = vec![grades::edge(losing)];
            view.sheet = Some(Sheet::saying(text));
        } else {
            view.sheet = self.sheet(context);
        }
        view
    }

    fn aside(&self, context: &Context) -> Vec<Part> {
        let mut parts = vec![facts(context)];
        if !self.autoplay.is_running() && !context.game().is_over() {
            let watch =
                Button::new(say!("label-watch-the-coach"), Command::Autoplay).icon(Icon::Robot);
            // A hint may leave room for only one part.
            parts.insert(usize::from(self.hint.is_none()), Part::Buttons(vec![watch]));
        }
        let row = |(tile, time)| {
            Row::new(say!("message-first-tile", tile = TileName(tile)))
                .lead(Lead::Tile(tile))
                .value(Clock(time))
        };
        let made: Vec<Row> = context.games.current().milestone_times().rev().map(row).collect();
        parts.extend((!made.is_empty()).then(|| Part::rows(made)));
        parts
    }

    fn best(&self, context: &Context) -> Score {
        let best = context.games.best().score;
        if context.games.lead().is_none() {
            return Score::new(say!("label-best"), best, Standout::Quiet);
        }
        let glow = self.cheers.celebration.best_glow(context.now);
        Score::new(say!("label-new-best"), best, Standout::Gold { glow })
    }

    /// What stands over the toolbar.
    fn sheet(&self, context: &Context) -> Option<Sheet> {
        if self.autoplay.is_running() {
            let notes = vec![say!("label-coach-is-playing")];
            return Some(Sheet { notes, ..Sheet::of(vec![Part::Choice(self.autoplay.speeds())]) });
        }
        if self.offers_todays_daily(context) {
            return Some(Sheet::saying(say!("label-todays-game-is-waiting")));
        }
        let is_new = context.game().moves().is_empty() && !is_followed(context);
        let is_first_start = context.games.has_no_records() && is_new;
        let how_to_move = || match move_keys(&context.preferences.bindings) {
            _ if !context.has_keyboard() => say!("message-swipe"),
            keys if context.has_window() => say!("message-swipe-or-press", keys = keys),
            keys => say!("message-press", keys = keys),
        };
        is_first_start.then(|| Sheet::of(vec![Part::Merge(how_to_move().to_string())]))
    }

    fn toolbar(&self, context: &Context) -> Vec<Button> {
        let tool = |icon, label, command| {
            let key = context.key_for(command);
            Button { key, ..Button::new(label, command).icon(icon) }
        };
        let own_game = context
            .leads_to_own_game()
            .then(|| tool(Icon::Person, say!("label-own-game"), Command::OwnGame));
        if self.autoplay.is_running() {
            let take_over = tool(Icon::Pause, say!("label-take-over"), Command::Autoplay);
            return [take_over].into_iter().chain(own_game).collect();
        }

        let game = context.game();
        let mut buttons = Vec::new();
        if context.allows_help() || context.can_undo() {
            buttons.push(
                tool(Icon::Undo, say!("label-undo"), Command::Undo).enabled_if(context.can_undo()),
            );
        }
        if context.allows_help() {
            let can_redo = game.undone_count() > 0;
            buttons.push(tool(Icon::Redo, say!("label-redo"), Command::Redo).enabled_if(can_redo));
            buttons.push(match self.offers_solve() {
                true => {
                    tool(Icon::Bulb, say!("label-offer-solve"), Command::Open(ScreenName::Solve))
                }
                false => {
                    tool(Icon::Bulb, say!("label-hint"), Command::Hint).enabled_if(!game.is_over())
                }
            });
        }
        buttons.push(match own_game {
            Some(own_game) => own_game,
            None if self.offers_todays_daily(context) => {
                let todays = tool(Icon::Calendar, say!("label-todays-game"), Command::Daily);
                Button { key: context.name_of(Key::Enter), ..todays }
            }
            None => tool(Icon::Plus, say!("label-new"), Command::NewGame),
        });
        buttons.push(tool(Icon::Menu, say!("label-menu"), Command::Open(ScreenName::Menu)));
        buttons
    }

    pub(super) fn reminders(&self, context: &Context) -> Vec<String> {
        let bindings = &context.preferences.bindings;
        match self.is_asking(context) {
            _ if self.placing.is_some() => reminders(&[
                say!("label-two-or-four-places"),
                say!("label-arrows-select"),
                say!("label-esc-cancels"),
            ]),
            true if self.is_steered(context) => {
                reminders(&[say!("label-arrows-select"), say!("label-enter-chooses")])
            }
            true => vec![moving(bindings), say!("label-enter-chooses")],
            false if self.autoplay.is_running() => {
                reminders(&[say!("label-signs-set-speed"), say!("label-any-key-takes-over")])
            }
            false if self.offers_solve() => reminders(&[say!("label-enter-solves")]),
            false => playing_keys(context),
        }
    }
}

/// Its score after as many moves.
fn rivals_score(context: &Context) -> Option<Score> {
    Some(Score::new(say!("label-rival"), context.rivals_score()?, Standout::Quiet))
}

fn progress(context: &Context) -> Fact {
    let game = context.game();
    if let Some(rival) = context.rival.as_ref().filter(|rival| game.score() <= rival.final_score())
    {
        return Fact::new(say!("label-to-beat"), Grouped(rival.final_score()));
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

fn badge(context: &Context) -> Pill {
    let saved = context.games.current();
    if context.is_saving_broken {
        return Pill::alert(say!("label-not-saved"));
    }
    if let Some(day) = context.earlier_daily() {
        let date = words::games::date(day.date(), context.today.date());
        return Pill::quiet(match saved.standing() {
            Standing::Unassisted => say!("message-daily-of", date = date),
            _ => say!("message-assisted-daily-of", date = date),
        });
    }
    let standing = match saved.standing() {
        _ if saved.copy_of().is_some() => say!("label-coachs-copy"),
        _ if is_followed(context) => say!("label-following"),
        Standing::Unassisted if saved.origin() == Origin::Daily => say!("label-daily-counts"),
        Standing::Assisted if saved.daily().is_some() => say!("label-daily-is-assisted"),
        Standing::Unassisted => say!("label-counts"),
        Standing::Assisted => say!("label-is-assisted"),
        Standing::Unranked => say!("label-sets-no-record"),
    };
    Pill::quiet(standing)
}

fn facts(context: &Context) -> Part {
    let game = context.game();
    let mut rows = vec![
        Row::new(say!("label-moves")).value(Grouped(game.move_count() as u64)),
        Row::new(say!("label-rules")).value(RulesName(game.rules())),
    ];
    let seed = game.seed().filter(|_| !is_followed(context));
    rows.extend(seed.map(|seed| Row::new(say!("label-seed")).value(seed)));
    Part::rows(rows)
}

/// `the arrow keys`, or the keys that the player has in their place.
fn move_keys(bindings: &Bindings) -> String {
    other_move_keys(bindings).unwrap_or_else(|| say!("label-arrow-keys"))
}

fn other_move_keys(bindings: &Bindings) -> Option<String> {
    let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let keys = directions.map(|direction| bindings.key_for(Command::Move(direction)));
    let are_arrows = keys.iter().all(|key| matches!(key, Some(Key::Arrow(_))));
    let names: Vec<String> = keys.iter().flatten().map(|&key| KeyName(key).to_string()).collect();
    (!are_arrows).then(|| names.join(" "))
}

fn moving(bindings: &Bindings) -> String {
    let others = other_move_keys(bindings)
        .map(|keys| say!("message-key-does", keys = keys, action = say!("label-moving")));
    others.map_or(say!("label-arrows-move"), |message| message.to_string())
}

fn playing_keys(context: &Context) -> Vec<String> {
    let bindings = &context.preferences.bindings;
    let help = [(Command::Undo, say!("label-undoing")), (Command::Hint, say!("label-hinting"))];
    let others = [
        (Command::NewGame, say!("label-dealing")),
        (Command::Open(ScreenName::Menu), say!("label-to-menu")),
        (Command::Quit, say!("label-quitting")),
        (Command::Autoplay, say!("label-autoplaying")),
        (Command::Open(ScreenName::Help), say!("label-to-help")),
    ];
    let others = help.into_iter().filter(|_| context.allows_help()).chain(others);
    let others = others.filter_map(|(command, does)| {
        let key = KeyName(bindings.key_for(command)?);
        Some(say!("message-key-does", keys = key.to_string(), action = does))
    });
    [moving(bindings)].into_iter().chain(others).collect()
}
