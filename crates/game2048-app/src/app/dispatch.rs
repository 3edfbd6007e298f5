//! Carries out what the screens ask for, and hands them their replies.

use std::{mem, rc::Rc};

use game2048_assets::say;
use game2048_profile::{
    DailyTry, Printable,
    ini::Name,
    settings::{Setting, Switch},
};

use super::App;
use crate::{
    Answer, CoachReply, Command, Cue, Dialog, Effect, Frontend, GameAction, Given, Input, Question,
    StorageTask, Ticket,
    screens::{self, Event, Next, Play, Replay},
    words::Games,
};

impl App {
    pub(super) fn tell_top(&mut self, event: Event) {
        let next = self.stack.top_mut().update(event, &self.context);
        self.carry_out(next);
    }

    /// A screen that comes to the top hears of it last, when all that led there is done.
    pub(super) fn carry_out(&mut self, steps: Vec<Next>) {
        steps.into_iter().for_each(|next| self.step(next));
        if mem::take(&mut self.stack.has_new_top) {
            self.tell_top(Event::Shown);
        }
    }

    pub(super) fn step(&mut self, next: Next) {
        match next {
            Next::Push(screen) => {
                self.output.stop_coach();
                self.tell_top(Event::Covered);
                self.stack.push(screen, self.context.now);
                self.stopwatch.stop();
                self.output.notice = None;
            }
            Next::Pop => _ = self.close_top(),
            Next::FocusOn(command) => self.stack.focus_on(command, &self.context),
            Next::Run(Command::Back)
                if self.stack.depth() == 0 && self.can_go_back_to_own_game() =>
            {
                self.go_to_own_game();
            }
            Next::Run(command) => {
                let steps = self.stack.top_mut().update(Event::Command(command), &self.context);
                steps.into_iter().for_each(|next| self.step(next));
                self.run_anywhere(command);
            }
            Next::Play(play) => self.play(play),
            Next::Ask(question) => self.output.ask(question),
            Next::Import(text) => self.import(Given::pasted(text)),
            Next::Copy(text) => self.output.push(Effect::Copy(text)),
            Next::FetchCoach => self.fetch_coach(),
            Next::Coach(task) => self.start_coach(task),
            Next::CoachFirst(task) => {
                self.start_coach(task);
                self.output.hold_input();
            }
            Next::KeepReview(review) => {
                self.output.push(Effect::Storage(StorageTask::KeepReview(review)))
            }
            Next::KeepDraft(draft) => self.context.draft = draft,
            Next::StopCoach => self.output.stop_coach(),
            Next::Survey => self.survey(),
            Next::Set(setting, position) => {
                self.context.preferences.settings.set(setting, position);
                self.context.preferences.has_chosen_animation |= setting == Setting::Animation;
                self.write_back(setting);
            }
            Next::UseTheme(name, theme) => {
                self.context.preferences.theme = theme.map(|theme| *theme);
                self.context.preferences.settings.theme = name;
                self.write_back(Setting::Theme);
            }
            Next::UseLanguage(choice) => {
                self.context.preferences.settings.language = choice;
                self.context.preferences.language().adopt();
                self.write_back(Setting::Language);
            }
            Next::Rebind(action, bindings) => {
                self.write(action.name(), bindings.keys(action).to_string());
                self.context.preferences.bindings = bindings;
            }
            Next::SpendKey => self.repeat.spend(),
            Next::Notify(message) => self.notify(message),
            Next::Announce(announcement) => self.output.announce(announcement, &self.context),
            Next::Sound(cue) => self.sound(cue),
            Next::Quit => self.quit(),
        }
    }

    /// Only a browser's Back leaves an opened game. The line mode sends Back to close pages that
    /// may never have opened, and must not change the game by that.
    pub(super) fn can_go_back_to_own_game(&self) -> bool {
        self.context.platform.frontend == Frontend::Browser
            && self.context.games.own_game_behind_visit().is_some()
    }

    /// Closes the top screen, with its notice and its task. Returns whether there was one.
    pub(super) fn close_top(&mut self) -> bool {
        let has_closed = self.stack.pop();
        if has_closed {
            self.output.stop_coach();
            self.output.notice = None;
        }
        has_closed
    }

    /// The commands that do the same on every screen.
    fn run_anywhere(&mut self, command: Command) {
        let current = self.context.games.current();
        match command {
            _ if !self.context.offers(command) => {}
            Command::Open(name) => self.step(screens::open(name, &self.context)),
            Command::Back => self.step(Next::Pop),
            Command::Focus(place) => self.stack.set_focus(place),
            Command::NewGame => self.play(Play::Deal(current.game().rules(), None)),
            Command::Daily => self.output.ask(Question::Daily),
            Command::Retry(moves) => self.play(Play::Retry(Rc::new(current.clone()), moves)),
            Command::OwnGame => self.go_to_own_game(),
            Command::Saved(id, GameAction::Delete) => self.delete_game(id),
            Command::Saved(id, action) => self.output.ask(Question::Game(id, action)),
            Command::ToggleMute => {
                let sound = self.context.preferences.settings.mute.sound().flipped();
                self.step(Next::Set(Setting::Mute, sound.position()));
                self.notify(match sound {
                    Switch::On => say!("message-sound-is-on"),
                    Switch::Off => say!("message-sound-is-off"),
                });
            }
            Command::ToggleFullScreen => self.output.push(Effect::ToggleFullScreen),
            Command::Paste => self.output.push(Effect::Paste),
            Command::Browse if self.stack.top().takes_backups() => {
                self.output.push(Effect::Dialog(Dialog::Restore));
            }
            Command::Browse => self.output.push(Effect::Dialog(Dialog::Open)),
            Command::Dismiss => self.output.notice = None,
            Command::Quit => self.leave(),
            _ => {}
        }
    }

    /// Quits, unless moves would be lost. Then the player is asked, and leaving again is a yes.
    pub(super) fn leave(&mut self) {
        if self.stack.top().asks_before_leaving() {
            self.quit();
        } else {
            self.output.ask(Question::Unsaved);
        }
    }

    fn quit(&mut self) {
        // A browser does the leaving itself, and the player may yet stay.
        if self.context.offers(Command::Quit) {
            self.typed_ahead.retain(|(input, _)| matches!(input, Input::WindowSize(_)));
            self.output.push(Effect::Quit);
        }
    }

    /// Returns what to tell the player. Input has waited, so the screen that asked is still on top.
    pub(super) fn take_answer(&mut self, answer: Answer) -> Option<String> {
        match answer {
            Answer::Games(list) => {
                self.context.games.learn_from(&list.games);
                self.tell_top(Event::Games(list));
            }
            Answer::Resume(game) => return self.resume(game),
            Answer::Kept(game) => self.keep_game(game),
            Answer::Daily(DailyTry::First(game)) => return self.resume(game),
            Answer::Daily(DailyTry::Again(daily)) => {
                self.deal_daily(daily);
                return Some(say!("message-daily-again"));
            }
            Answer::Replay(game) => self.carry_out(vec![Next::push(Replay::new(game.into()))]),
            Answer::Review(game) => {
                self.last_reviewed = Some(game.id());
                self.carry_out(vec![screens::review(game.into())]);
            }
            Answer::Beat(game, daily) => return Some(self.challenge(&game, daily)),
            Answer::Share(game) => self.carry_out(vec![screens::share(&game, &self.context)]),
            Answer::Imported(game, check) => return self.take_imported(game, check),
            Answer::NotImported(problem) => return Some(self.why_not_opened(problem)),
            Answer::Rival(rival) => self.context.rival = rival,
            Answer::Export(file) => self.place(file),
            Answer::Exported(path) => {
                return Some(say!("message-exported", file = Printable::path(&path)));
            }
            Answer::BackedUp(path, games) => {
                return Some(say!(
                    "message-backed-up",
                    games = Games(games as u64),
                    file = Printable::path(&path)
                ));
            }
            Answer::Restored(restored) => return Some(self.take_restored(*restored)),
            Answer::Unsaved(games) if games.is_empty() => self.quit(),
            Answer::Unsaved(games) => self.carry_out(vec![screens::unsaved(games, &self.context)]),
            Answer::Deleted => {}
            Answer::Themes(themes) => self.tell_top(Event::Themes(themes)),
            Answer::Failed(problem) => return Some(say!("message-failed", problem = problem)),
        }
        None
    }

    /// A task ends when its screen is covered or closed, so a wanted reply is for the top one.
    pub(super) fn hear_coach(&mut self, ticket: Ticket, reply: CoachReply) {
        if !self.output.accepts(ticket, &reply) {
            return;
        }
        let failure = match &reply {
            CoachReply::Failed(problem)
                if self.context.coach == crate::CoachStatus::Unreachable =>
            {
                Some(say!("message-failed", problem = problem.clone()))
            }
            CoachReply::Failed(problem) => {
                Some(say!("message-coach-failed", problem = problem.clone()))
            }
            _ => None,
        };
        self.tell_top(Event::Coach(reply));
        // Only now, since the screen may have closed, and its notice with it.
        failure.into_iter().for_each(|message| self.notify(message));
    }

    fn write_back(&mut self, setting: Setting) {
        self.write(setting.name(), self.context.preferences.settings.value(setting).to_string());
    }

    fn write(&mut self, name: Name, value: String) {
        self.output.push(Effect::Storage(StorageTask::WriteSetting(name, value)));
    }

    fn sound(&mut self, cue: Cue) {
        let settings = &self.context.preferences.settings;
        let is_audible = settings.mute.sound() == Switch::On && settings.volume.gain() > 0.0;
        if is_audible && self.context.has_window() {
            self.output.push(Effect::Sound(cue, settings.volume));
        }
    }
}
