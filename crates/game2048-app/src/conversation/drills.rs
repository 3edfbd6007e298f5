//! The commands that list and play drills.

use game2048_assets::{say, sentences};

use super::{Dialogue, Prompt, request::Request};
use crate::{
    drills::{DrillStart, Formation},
    model::{DrillEnd, DrillRun},
    words::size_name,
};

impl Dialogue<'_> {
    pub(super) fn list_drills(&mut self) {
        self.say(say!("label-how-drills-work"));
        for formation in Formation::all() {
            let size = size_name(formation.board().size());
            let number = formation.number();
            self.say(say!("line-drill", number = number, title = formation.title(), size = size));
        }
        self.ask_for_drill();
    }

    pub(super) fn start_formation(&mut self, number: Option<usize>) {
        match Formation::all().find(|formation| Some(formation.number()) == number) {
            Some(formation) => self.start_drill(DrillStart::Formation(formation)),
            None => self.ask_for_drill(),
        }
    }

    pub(super) fn start_drill(&mut self, start: DrillStart) {
        if !self.model.require_drill(start) {
            return;
        }
        self.say(say!("drill-preparing"));
        let Some(run) = self.wait(|model| model.start_drill(start)) else { return };
        self.say(say!("line-how-to-drill"));
        self.prompt = Prompt::Drill(Box::new(run));
    }

    pub(super) fn answer_drill(&mut self, mut run: Box<DrillRun>, request: Request) {
        match request {
            Request::Drill(_) | Request::DrillHere => {
                // This drill goes on unless the other one starts.
                self.prompt = Prompt::Drill(run);
                return self.carry_out(request);
            }
            Request::Back if run.move_count() == 0 || run.end.is_some() => {
                return self.say(say!("line-practice-is-over"));
            }
            Request::Back => run.stop(&mut self.model),
            Request::Undo => {
                if run.undo(&mut self.model).is_none() {
                    self.say(say!("line-nothing-to-undo"));
                }
            }
            // A drill that is lost says below what can be done.
            _ if run.end.is_some() => {}
            Request::Move(direction) => {
                let scoring = run.choose(direction, &mut self.model);
                if let Some(answer) = scoring.and_then(|scoring| self.wait(|_| scoring)) {
                    run.take_answer(answer, &mut self.model);
                }
            }
            _ => self.say(sentences([say!("line-not-in-drill"), say!("line-how-to-drill")])),
        }
        match run.end {
            Some(DrillEnd::Made | DrillEnd::Stopped) => {
                return self.say(say!("line-practice-is-over"));
            }
            Some(DrillEnd::BlockMoved | DrillEnd::Stuck) => self.say(say!("line-drill-is-lost")),
            None => {}
        }
        self.prompt = Prompt::Drill(run);
    }

    fn ask_for_drill(&mut self) {
        self.say(say!("line-name-a-drill", count = Formation::all().len()));
    }
}
