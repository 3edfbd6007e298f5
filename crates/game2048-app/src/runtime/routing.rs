//! Between the model and the screens: news and answers go to the screens, and their steps are taken.

use std::mem;

use game2048_assets::say;

use super::{App, Notice};
use crate::{
    Effect,
    conversation::speech,
    model::{GameChange, Model, News},
    scene::PageId,
    screens::{
        SpoilerPage,
        screen::{Context, Screen, Step},
    },
};

impl App {
    /// Passes on all that the last input or reply has left behind, until nothing more follows.
    pub(super) fn settle(&mut self) {
        let mut notices = Vec::new();
        loop {
            while let Some(news) = self.model.news.pop_front() {
                self.pass_on(news, &mut notices);
            }
            if mem::take(&mut self.stack.has_new_top) {
                self.with_top(|screen, cx| screen.shown(cx));
            } else if !self.deliver_answers() {
                break;
            }
        }
        if !notices.is_empty() {
            self.notice = Some(Notice::new(notices.join("\n"), self.model.now));
        }
    }

    fn pass_on(&mut self, news: News, notices: &mut Vec<String>) {
        match news {
            News::Notice(text) => {
                self.speak(|_| Some(text.clone()));
                notices.push(text);
            }
            News::Announcement(words) => self.speak(|_| Some(words)),
            News::Surveyed(list) => self.stack.share_survey(&list, &self.model),
            News::Spoilers(arrivals) => self.push(Box::new(SpoilerPage { arrivals })),
            News::Game(change) => {
                self.speak(|model| speech::of(&change, model));
                self.show_change(change);
            }
        }
    }

    fn show_change(&mut self, change: GameChange) {
        match change {
            GameChange::Switched => {
                while self.close_top() {}
                self.notice = None;
            }
            // From its first move on, undo no longer takes a new game back.
            GameChange::Moved(_) => {
                self.notice.take_if(|notice| notice.text == say!("message-new-game"));
            }
            _ => {}
        }
        if !matches!(change, GameChange::Blocked(_)) {
            // The next sheet starts on its main button.
            self.stack.game_focus = None;
        }
        let mut cx = Context::new(&mut self.model);
        self.stack.game.show_change(change, &mut cx);
        let steps = cx.into_steps();
        self.take_steps(PageId::default(), steps);
    }

    /// Tells a screen reader the `words`, if there is one to tell.
    fn speak(&mut self, words: impl FnOnce(&Model) -> Option<String>) {
        if self.model.platform.can_speak
            && let Some(words) = words(&self.model)
        {
            self.model.emit(Effect::Speak(words));
        }
    }

    /// Gives each answer that has come to the screen that asked. Returns whether any listener ended.
    fn deliver_answers(&mut self) -> bool {
        let mut has_any_ended = false;
        for (id, listener) in mem::take(&mut self.listeners) {
            if self.with_screen(id, &listener) == Some(true) {
                self.listeners.push((id, listener));
            } else {
                has_any_ended = true;
            }
        }
        has_any_ended
    }

    pub(super) fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        self.with_screen(self.stack.top_id(), act);
    }

    /// Lets a screen `act`, and then takes the steps that it asks for. Gives `None` if it has closed.
    pub(super) fn with_screen<T>(
        &mut self,
        id: PageId,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> Option<T> {
        let mut cx = Context::new(&mut self.model);
        let result = act(self.stack.get_mut(id)?, &mut cx);
        let steps = cx.into_steps();
        self.take_steps(id, steps);
        Some(result)
    }

    fn take_steps(&mut self, asker: PageId, steps: Vec<Step>) {
        for step in steps {
            match step {
                Step::Push(screen) => self.push(screen),
                Step::Close => _ = self.close_top(),
                Step::CloseAll => while self.close_top() {},
                Step::Run(command) => self.run(command),
                Step::FocusOn(command) => self.stack.focus_on(command, &self.model),
                Step::SpendKey => self.repeat.spend(),
                Step::Quit => self.quit(),
                Step::Listen(listener) => self.listeners.push((asker, listener)),
            }
        }
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        self.model.cancel_coach();
        self.model.pause_play_time();
        self.stack.push(screen, self.model.now);
        self.notice = None;
    }

    /// Closes the top screen, with its notice and its coach's task. Returns whether there was one.
    pub(super) fn close_top(&mut self) -> bool {
        let has_closed = self.stack.pop();
        if has_closed {
            self.model.cancel_coach();
            self.notice = None;
        }
        has_closed
    }
}
