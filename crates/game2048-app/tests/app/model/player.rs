//! One real program, beside the model of what its player has seen.

mod storage;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use game2048_ai::Coach;
use game2048_app::{
    CoachReply, CoachTask, Command, Effect, GameAction, Hint, Input, Reply,
    events::{ReplayEvent, ScreenEvent},
    scene::Body,
};
use game2048_core::{Direction, Game, Rules, Tile};
use game2048_profile::{AmendmentKind, Daily, GameId, Origin, SavedGame, Standing, StartWith};
use game2048_testkit::{LEAP_DAY, Program};

use crate::model::{truth::Truth, version::Version};

#[derive(Clone, Copy, Debug)]
pub enum Start {
    Dealt(StartWith),
    /// `--seed` with the daily game's.
    TodaysSeed,
}

pub struct Player {
    program: Program,
    /// Each game as this program last had it.
    seen: BTreeMap<GameId, Version>,
    /// Those that have changed here since they were last found on disk.
    unsaved: BTreeSet<GameId>,
    /// Those that have changed here since the last save that worked, perhaps back to how they were.
    touched: BTreeSet<GameId>,
    /// Undone lines that are to be kept. Their ids show only when they reach the disk.
    side_lines: Vec<Version>,
    /// Whether the game on screen was played or asked for since the disk last named it.
    is_due_to_be_last: bool,
    /// The game that undo must bring back, where the model is sure of it.
    left_for_new: Option<GameId>,
    typed_ahead: VecDeque<Command>,
    /// The saved game that a storage task acts on, by the task's ticket.
    subjects: BTreeMap<u64, (GameId, GameAction)>,
    /// The position that the replay has been sent to.
    sought: usize,
}

/// Small, so that games are won and lost within a few moves.
fn small_rules() -> Rules {
    Rules::new("3".parse().unwrap()).with_target(Tile::new(16).unwrap())
}

/// The original and the copy, if `reply` tells of a fork.
fn fork_in(reply: &Reply) -> Option<(GameId, GameId)> {
    match reply {
        Reply::Amended(amendment) => match amendment.kind {
            AmendmentKind::Forked { original, copy, .. } => Some((original, copy)),
            _ => None,
        },
        _ => None,
    }
}

impl Player {
    pub fn start(start: Start, id: GameId, truth: &mut Truth) -> Player {
        let (wanted, origin, game, standing) = match start {
            Start::Dealt(wanted) => {
                (wanted, Origin::Dealt, Game::new(small_rules(), id.0), Standing::Unassisted)
            }
            Start::TodaysSeed => {
                let game = Game::new(Rules::default(), Daily::on(LEAP_DAY).seed());
                (StartWith::New, Origin::ChosenSeed, game, Standing::Assisted)
            }
        };
        let last = truth.last_game();
        let fresh = SavedGame::new(id, origin, game.clone());
        let mut player = Player {
            program: Program::start(&truth.memory, wanted, fresh, truth.now()),
            seen: truth.saved.clone(),
            unsaved: BTreeSet::new(),
            touched: BTreeSet::new(),
            side_lines: Vec::new(),
            is_due_to_be_last: wanted == StartWith::New,
            left_for_new: None,
            typed_ahead: VecDeque::new(),
            subjects: BTreeMap::new(),
            sought: 0,
        };
        player.seen.insert(id, Version::new(game, standing));
        player.check_screen(truth);
        let resumed = last.filter(|_| wanted == StartWith::Last);
        let is_taken = truth.has_two_programs && player.current() == id;
        assert!(
            is_taken || player.current() == resumed.unwrap_or(id),
            "the start shows another game"
        );
        if !truth.has_two_programs {
            let best = truth.best_score(player.program.app.game().rules());
            assert_eq!(
                player.program.app.games().best().score,
                best,
                "the best score at the start"
            );
        }
        player
    }

    /// The game on screen, by the name that it has on disk, which the app may be yet to hear of.
    fn current(&self) -> GameId {
        let shown = self.program.app.saved_game().id();
        // A copy may be copied in its turn.
        let forks = self.program.replies.iter().filter_map(fork_in);
        forks.fold(shown, |id, (original, copy)| if original == id { copy } else { id })
    }

    fn change(&mut self, id: GameId) -> &mut Version {
        self.unsaved.insert(id);
        self.touched.insert(id);
        let version = self.seen.get_mut(&id).unwrap();
        self.is_due_to_be_last |= !version.is_untouched();
        version
    }

    /// A hint is saved, but it is no move, so it makes no game the last one.
    fn note_hint(&mut self, id: GameId) {
        let was_due = self.is_due_to_be_last;
        self.change(id).help();
        self.is_due_to_be_last = was_due;
    }

    fn play(&mut self, id: GameId, direction: Direction) {
        if self.seen[&id].game.legal_moves().contains(direction) {
            let side_line = self.change(id).play(direction);
            self.side_lines.extend(side_line);
            self.is_due_to_be_last = true;
        }
    }

    /// The game on screen must be a new one, and is to be `version`.
    fn expect_new(&mut self, version: Version) {
        let id = self.current();
        assert!(self.seen.insert(id, version).is_none(), "game {id} is not new");
        self.unsaved.insert(id);
        self.is_due_to_be_last = true;
    }

    fn expect_dealt(&mut self, standing: Standing) {
        let game = self.program.app.game();
        self.expect_new(Version::new(Game::new(game.rules(), game.seed().unwrap()), standing));
    }

    /// The screen shows the game that the model has.
    fn check_screen(&mut self, truth: &mut Truth) {
        self.program.collect_effects();
        let id = self.current();
        let shown = self.program.app.saved_game();
        // The model keeps no game with no move from one start to the next.
        let version = self.seen.entry(id).or_insert_with(|| Version::untouched(shown));
        assert!(version.matches(shown), "{version:?}\n{shown:?}");
        truth.note_shown(id, version);
        truth.check_help(version, shown);
        if version.has_been_helped_in(shown) {
            version.help();
            self.unsaved.insert(id);
        }
    }

    pub fn type_in(&mut self, command: Command, truth: &mut Truth) {
        self.typed_ahead.push_back(command);
        let give =
            |program: &mut Program| program.app.input(Input::Command(command), Duration::ZERO);
        if self.program.app.holds_input() {
            give(&mut self.program);
        } else {
            self.follow_input(give, truth);
        }
    }

    /// Lets the app `act` on the oldest input, and does the same in the model.
    fn follow_input(&mut self, act: impl FnOnce(&mut Program), truth: &mut Truth) {
        let command = self.typed_ahead.pop_front().unwrap();
        let is_on_board = matches!(self.program.app.scene().body, Body::Game(_));
        let shown_id = self.program.app.saved_game().id();
        let id = self.current();
        let earlier_tasks = self.program.tasks.len();
        act(&mut self.program);
        self.program.collect_effects();

        let version = &self.seen[&id];
        let subject = match command {
            Command::Saved(id, action) => Some((id, action)),
            Command::OwnGame => version.copy_of.map(|own| (own, GameAction::Resume)),
            _ => None,
        };
        if let Some(subject) = subject {
            self.subjects.insert(self.program.tasks[earlier_tasks].ticket.0, subject);
        }
        let left_for_new = self.left_for_new.take();
        match command {
            Command::Move(direction) if is_on_board => self.play(id, direction),
            Command::Redo if is_on_board => {
                version.next_undone().into_iter().for_each(|next| self.play(id, next))
            }
            Command::Undo if is_on_board && version.game.move_count() > 0 => {
                let version = self.change(id);
                version.game.undo();
                version.help();
            }
            Command::Undo if is_on_board && version.is_untouched() => {
                assert!(left_for_new.is_none_or(|left| left == self.program.app.saved_game().id()));
                self.is_due_to_be_last |= self.current() != id;
            }
            Command::NewGame => {
                // A second stray `n` still leads back to the real game.
                self.left_for_new =
                    if version.is_untouched() { left_for_new } else { Some(shown_id) };
                self.expect_dealt(Standing::Unassisted);
            }
            Command::OwnGame => assert_eq!(self.program.app.holds_input(), subject.is_some()),
            Command::Screen(ScreenEvent::Replay(ReplayEvent::Seek(moves))) => self.sought = moves,
            Command::Screen(ScreenEvent::Replay(ReplayEvent::PlayOn)) => {
                let retry = version.retry(self.sought, shown_id);
                if !retry.game.is_over() {
                    self.expect_new(retry);
                }
            }
            Command::Saved(deleted, GameAction::Delete) if deleted == shown_id => {
                self.expect_dealt(Standing::Unassisted)
            }
            _ => assert_eq!(self.current(), id, "{command:?} changed the game"),
        }
        self.check_screen(truth);
    }

    /// The coach answers all its tasks, of which the app may want only the last.
    pub fn hear_coach(&mut self, truth: &mut Truth) {
        // The app would only keep the answer until the storage has given its own.
        if self.program.app.holds_input() {
            return;
        }
        let requests: Vec<_> = (self.program.effects.drain(..))
            .filter_map(|effect| match effect {
                Effect::Coach(ticket, task) => Some((ticket, task)),
                _ => None,
            })
            .collect();
        let latest = requests.last().map(|&(ticket, _)| ticket);
        for (ticket, task) in requests {
            let id = self.current();
            let shown_id = self.program.app.saved_game().id();
            let needs_copy = self.program.app.saved_game().copy_of().is_none();
            match task {
                Some(CoachTask::Hint(board, ..)) => {
                    let advice = Coach::new().with_depth(1).advise(board);
                    let hint = CoachReply::Hint(Hint { advice, can_be_solved: false });
                    self.program.app.reply(Reply::Coach(ticket, hint));
                    if Some(ticket) == latest {
                        truth.hinted_seeds.insert(self.seen[&id].game.seed());
                        self.note_hint(id);
                    }
                }
                Some(CoachTask::Play(game, _)) => {
                    self.left_for_new = None;
                    let direction = game.legal_moves().iter().next().unwrap();
                    self.program
                        .app
                        .reply(Reply::Coach(ticket, CoachReply::Moves(vec![direction])));
                    if Some(ticket) == latest && needs_copy {
                        // Being watched twice is help.
                        truth.hinted_seeds.insert(self.seen[&id].game.seed());
                        let seed = self.program.app.game().seed();
                        let mut copy = self.seen[&id].coachs_copy(shown_id, seed);
                        copy.play(direction);
                        self.expect_new(copy);
                    } else if Some(ticket) == latest {
                        self.play(id, direction);
                    }
                }
                _ => {}
            }
            self.check_screen(truth);
        }
    }
}
