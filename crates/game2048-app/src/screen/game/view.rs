//! What the game's screen shows round the board.

use game2048_core::Direction;
use game2048_profile::{Origin, Standing};

use super::{GameScreen, Warning, is_followed};
use crate::{
    Command, Key, ScreenName,
    context::Context,
    input::bindings::Bindings,
    scene::{Button, Fact, GameView, Icon, Lead, Part, Pill, Row, Score, Sheet, Standout, Title},
    screen::{grades, reminders},
    words::{self, Clock, Grouped, KeyName, Label, Message, RulesName, TileName},
};

impl GameScreen {
    pub(super) fn view(&self, context: &Context) -> GameView {
        let game = context.game();
        let mut board = self.animation.view(game.board(), context.now);
        self.cheers.celebration.decorate(&mut board, game.rules().target(), context.now);
        let outcome = self.outcome.filter(|outcome| outcome.is_open(context.now));
        let mut view = GameView {
            scores: vec![
                Score::new(Label::Score, game.score(), Standout::Accent),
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
            let watch = Button::new(Label::WatchTheCoach, Command::Autoplay).icon(Icon::Robot);
            // A hint may leave room for only one part.
            parts.insert(usize::from(self.hint.is_none()), Part::Buttons(vec![watch]));
        }
        let row = |(tile, time)| {
            Row::new(Message::FirstTile(TileName(tile))).lead(Lead::Tile(tile)).value(Clock(time))
        };
        let made: Vec<Row> = context.games.current().milestone_times().rev().map(row).collect();
        parts.extend((!made.is_empty()).then(|| Part::rows(made)));
        parts
    }

    fn best(&self, context: &Context) -> Score {
        let best = context.games.best().score;
        if context.games.lead().is_none() {
            return Score::new(Label::Best, best, Standout::Quiet);
        }
        let glow = self.cheers.celebration.best_glow(context.now);
        Score::new(Label::NewBest, best, Standout::Gold { glow })
    }

    /// What stands over the toolbar.
    fn sheet(&self, context: &Context) -> Option<Sheet> {
        if self.autoplay.is_running() {
            let notes = vec![Label::CoachIsPlaying.to_string()];
            return Some(Sheet { notes, ..Sheet::of(vec![Part::Choice(self.autoplay.speeds())]) });
        }
        if self.offers_todays_daily(context) {
            return Some(Sheet::saying(Label::TodaysGameIsWaiting));
        }
        let is_new = context.game().moves().is_empty() && !is_followed(context);
        let is_first_start = context.games.has_no_records() && is_new;
        let how_to_move = || match move_keys(&context.preferences.bindings) {
            _ if !context.has_keyboard() => Message::Swipe,
            keys if context.has_window() => Message::SwipeOrPress(keys),
            keys => Message::Press(keys),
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
            .then(|| tool(Icon::Person, Label::OwnGame, Command::OwnGame));
        if self.autoplay.is_running() {
            let take_over = tool(Icon::Pause, Label::TakeOver, Command::Autoplay);
            return [take_over].into_iter().chain(own_game).collect();
        }

        let game = context.game();
        let mut buttons = Vec::new();
        if context.allows_help() || context.can_undo() {
            buttons
                .push(tool(Icon::Undo, Label::Undo, Command::Undo).enabled_if(context.can_undo()));
        }
        if context.allows_help() {
            let can_redo = game.undone_count() > 0;
            buttons.push(tool(Icon::Redo, Label::Redo, Command::Redo).enabled_if(can_redo));
            buttons.push(match self.offers_solve() {
                true => tool(Icon::Bulb, Label::OfferSolve, Command::Open(ScreenName::Solve)),
                false => tool(Icon::Bulb, Label::Hint, Command::Hint).enabled_if(!game.is_over()),
            });
        }
        buttons.push(match own_game {
            Some(own_game) => own_game,
            None if self.offers_todays_daily(context) => {
                let todays = tool(Icon::Calendar, Label::TodaysGame, Command::Daily);
                Button { key: context.name_of(Key::Enter), ..todays }
            }
            None => tool(Icon::Plus, Label::New, Command::NewGame),
        });
        buttons.push(tool(Icon::Menu, Label::Menu, Command::Open(ScreenName::Menu)));
        buttons
    }

    pub(super) fn reminders(&self, context: &Context) -> Vec<String> {
        let bindings = &context.preferences.bindings;
        match self.is_asking(context) {
            _ if self.placing.is_some() => {
                reminders(&[Label::TwoOrFourPlaces, Label::ArrowsSelect, Label::EscCancels])
            }
            true if self.is_steered(context) => {
                reminders(&[Label::ArrowsSelect, Label::EnterChooses])
            }
            true => vec![moving(bindings), Label::EnterChooses.to_string()],
            false if self.autoplay.is_running() => {
                reminders(&[Label::SignsSetSpeed, Label::AnyKeyTakesOver])
            }
            false if self.offers_solve() => reminders(&[Label::EnterSolves]),
            false => playing_keys(context),
        }
    }
}

/// Its score after as many moves.
fn rivals_score(context: &Context) -> Option<Score> {
    Some(Score::new(Label::Rival, context.rivals_score()?, Standout::Quiet))
}

fn progress(context: &Context) -> Fact {
    let game = context.game();
    if let Some(rival) = context.rival.as_ref().filter(|rival| game.score() <= rival.final_score())
    {
        return Fact::new(Label::ToBeat, Grouped(rival.final_score()));
    }
    let largest = game.largest_tile();
    let limit = game.rules().largest_possible_tile();
    let target = game.rules().target().min(limit);
    match largest.doubled() {
        Some(next) if next <= limit && !game.is_over() => {
            Fact::new(Label::NextGoal, TileName(next.max(target)))
        }
        _ => Fact::new(Label::LargestTileIs, TileName(largest)),
    }
}

fn badge(context: &Context) -> Pill {
    let saved = context.games.current();
    if context.is_saving_broken {
        return Pill::alert(Label::NotSaved);
    }
    if let Some(day) = context.earlier_daily() {
        let date = words::games::date(day.date(), context.today.date());
        return Pill::quiet(match saved.standing() {
            Standing::Unassisted => Message::DailyOf(date),
            _ => Message::AssistedDailyOf(date),
        });
    }
    let standing = match saved.standing() {
        _ if saved.copy_of().is_some() => Label::CoachsCopy,
        _ if is_followed(context) => Label::Following,
        Standing::Unassisted if saved.origin() == Origin::Daily => Label::DailyCounts,
        Standing::Assisted if saved.daily().is_some() => Label::DailyIsAssisted,
        Standing::Unassisted => Label::Counts,
        Standing::Assisted => Label::IsAssisted,
        Standing::Unranked => Label::SetsNoRecord,
    };
    Pill::quiet(standing)
}

fn facts(context: &Context) -> Part {
    let game = context.game();
    let mut rows = vec![
        Row::new(Label::Moves).value(Grouped(game.move_count() as u64)),
        Row::new(Label::Rules).value(RulesName(game.rules())),
    ];
    let seed = game.seed().filter(|_| !is_followed(context));
    rows.extend(seed.map(|seed| Row::new(Label::Seed).value(seed)));
    Part::rows(rows)
}

/// `the arrow keys`, or the keys that the player has in their place.
fn move_keys(bindings: &Bindings) -> String {
    other_move_keys(bindings).unwrap_or_else(|| Label::ArrowKeys.to_string())
}

fn other_move_keys(bindings: &Bindings) -> Option<String> {
    let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let keys = directions.map(|direction| bindings.key_for(Command::Move(direction)));
    let are_arrows = keys.iter().all(|key| matches!(key, Some(Key::Arrow(_))));
    let names: Vec<String> = keys.iter().flatten().map(|&key| KeyName(key).to_string()).collect();
    (!are_arrows).then(|| names.join(" "))
}

fn moving(bindings: &Bindings) -> String {
    let others = other_move_keys(bindings).map(|keys| Message::KeyDoes(keys, Label::Moving));
    others.map_or(Label::ArrowsMove.to_string(), |message| message.to_string())
}

fn playing_keys(context: &Context) -> Vec<String> {
    let bindings = &context.preferences.bindings;
    let help = [(Command::Undo, Label::Undoing), (Command::Hint, Label::Hinting)];
    let others = [
        (Command::NewGame, Label::Dealing),
        (Command::Open(ScreenName::Menu), Label::ToMenu),
        (Command::Quit, Label::Quitting),
        (Command::Autoplay, Label::Autoplaying),
        (Command::Open(ScreenName::Help), Label::ToHelp),
    ];
    let others = help.into_iter().filter(|_| context.allows_help()).chain(others);
    let others = others.filter_map(|(command, does)| {
        let key = KeyName(bindings.key_for(command)?);
        Some(Message::KeyDoes(key.to_string(), does).to_string())
    });
    [moving(bindings)].into_iter().chain(others).collect()
}
