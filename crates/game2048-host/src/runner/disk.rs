//! The thread that does all writing, so that no key waits for the disk.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use game2048_store::{Autosave, GameFile, GameId, Problem, Report, Settings, Timestamp, disk};

use super::Replies;
use game2048_app::{Answer, Daily, DiskRequest, GameAction, Question, Reply};

/// Moves that come closer together than this share one sync.
const BETWEEN_SYNCS: Duration = Duration::from_millis(50);
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);

type Saved = Result<(), Problem>;

pub struct Disk {
    running: Option<(Sender<DiskRequest>, JoinHandle<Saved>)>,
}

impl Disk {
    pub fn spawn(autosave: Autosave, settings: Settings, replies: Replies) -> Disk {
        let (sender, requests) = mpsc::channel();
        let worker = Worker { autosave, settings, replies, is_failing: false };
        Disk { running: Some((sender, thread::spawn(move || worker.run(&requests)))) }
    }

    pub fn send(&self, request: DiskRequest) {
        if let Some((sender, _)) = &self.running {
            let _ = sender.send(request);
        }
    }

    pub fn finish(&mut self) -> Result<(), Problem> {
        let Some((sender, thread)) = self.running.take() else { return Ok(()) };
        drop(sender);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Even a panic loses no move.
impl Drop for Disk {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

struct Worker {
    autosave: Autosave,
    settings: Settings,
    replies: Replies,
    is_failing: bool,
}

impl Worker {
    fn run(mut self, requests: &Receiver<DiskRequest>) -> Result<(), Problem> {
        let mut next_flush = Instant::now();
        let mut is_dirty = true;
        loop {
            if is_dirty && next_flush <= Instant::now() {
                self.flush();
                is_dirty = self.is_failing;
                next_flush =
                    Instant::now() + if self.is_failing { BETWEEN_RETRIES } else { BETWEEN_SYNCS };
            }
            let request = match is_dirty {
                true => requests.recv_timeout(next_flush.saturating_duration_since(Instant::now())),
                false => requests.recv().map_err(RecvTimeoutError::from),
            };
            match request {
                Ok(request) => {
                    self.serve(request);
                    is_dirty = true;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.autosave.finish(),
            }
        }
    }

    fn serve(&mut self, request: DiskRequest) {
        match request {
            DiskRequest::Save(change) => self.autosave.apply(change, Timestamp::now()),
            DiskRequest::Write(name, value) => {
                if let Err(problem) = self.settings.write(name, &value) {
                    self.replies.send(Reply::Notice(
                        problem.so("the change lasts until you quit").to_string(),
                    ));
                }
            }
            DiskRequest::Ask(question) => {
                self.flush();
                let mut report = Report::default();
                let answer = self
                    .answer(question, &mut report)
                    .unwrap_or_else(|error| Answer::Message(error.to_string()));
                self.replies.send(Reply::Answer(answer));
                if !report.lines().is_empty() {
                    self.replies.send(Reply::Notice(
                        report.lines().into_iter().take(3).collect::<Vec<_>>().join("\n"),
                    ));
                }
            }
        }
    }

    fn answer(
        &mut self,
        question: Question,
        report: &mut Report,
    ) -> Result<Answer, Box<dyn std::error::Error>> {
        const BUSY: &str = "That game is open in another window or terminal.";
        let autosave = &mut self.autosave;
        Ok(match question {
            Question::List => Answer::Games(autosave.summaries(report)),
            Question::Daily => {
                let daily = Daily::on(Timestamp::now());
                let tried = autosave
                    .summaries(report)
                    .into_iter()
                    .find(|game| game.id == daily.first_try());
                Answer::Daily(daily, tried.map(Box::new))
            }
            Question::Game(id, GameAction::Resume) => {
                Answer::Resume(Box::new(autosave.open(id, report)?.ok_or(BUSY)?))
            }
            Question::Game(id, GameAction::Replay) => {
                Answer::Replay(Box::new(autosave.peek(id, report)?))
            }
            Question::Game(id, GameAction::Review) => {
                Answer::Review(Box::new(autosave.peek(id, report)?))
            }
            Question::Game(id, GameAction::Export) => self.export(id, report)?,
            Question::Game(id, GameAction::Delete) => {
                autosave.delete(id, report)?.then_some(()).ok_or(BUSY)?;
                Answer::Games(autosave.summaries(report))
            }
            Question::Theme(name) => {
                let theme = name.load(autosave.home(), report)?;
                Answer::Theme(name, Box::new(theme))
            }
        })
    }

    fn export(&mut self, id: GameId, report: &mut Report) -> Result<Answer, Problem> {
        let saved = self.autosave.peek(id, report)?;
        let stem = format!("{}-{}-points", saved.game().rules().size(), saved.game().score());
        let mut paths =
            (1u32..).map(|copy| self.autosave.home().export_file(&format!("{stem}-{copy}.2048")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        disk::replace(&path, &GameFile::of(&saved).to_bytes())?;
        Ok(Answer::Message(format!(
            "Exported to {}",
            game2048_store::printable(&path.to_string_lossy(), 400)
        )))
    }

    fn flush(&mut self) {
        let result = self.autosave.flush();
        if std::mem::replace(&mut self.is_failing, result.is_err()) != result.is_err() {
            self.replies.send(Reply::Saving(result));
        }
    }
}
