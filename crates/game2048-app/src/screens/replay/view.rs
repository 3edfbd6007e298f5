//! What the replay shows round the board.

use game2048_assets::say;

use super::{Replay, SPEEDS};
use crate::{
    Command, Field, Key,
    events::ReplayEvent,
    model::Model,
    scene::{
        Button, Fact, GameView, Icon, Part, Pill, Score, ScoreStyle, Sheet, Slider, Title, Tone,
        celebration::Celebration,
    },
    screens::grades,
    words::out_of,
};

impl Replay {
    pub(super) fn game_view(&self, model: &Model) -> GameView {
        let mut board = self.animation.view(self.game.board(), model.now);
        Celebration::default().decorate(&mut board, self.game.rules().target(), model.now);
        let field = Field::Event(|position| ReplayEvent::Seek(position).into());
        let marks = self.moments.marks();
        let slider =
            Part::Slider(Slider { field, position: self.position(), last: self.length(), marks });
        let mut view = GameView {
            scores: vec![Score::new(say!("label-score"), self.game.score(), ScoreStyle::Accent)],
            gain: self.animation.gain(model.now),
            badge: Some(self.badge().into()),
            toolbar: self.toolbar(model),
            side_parts: self.moments.parts(),
            ..GameView::new(Title::Back(say!("label-replay")), self.progress(), board)
        };
        view.sheet = Some(if let Some(advice) = self.advice() {
            view.edges = grades::edges(advice);
            Sheet { notes: vec![self.brief_comment(advice)], ..Sheet::of(vec![slider]) }
        } else if self.offers_grades(model) {
            let ask = Button::new(say!("label-show-grades"), Command::Hint).icon(Icon::Bulb);
            let ask = Button { key: model.key_for(Command::Hint), ..ask };
            Sheet::of(vec![Part::Buttons(vec![ask]), slider])
        } else {
            let milestone = self.moments.last_milestone_by(self.position());
            let note = milestone.unwrap_or_else(|| say!("label-no-large-tile-yet"));
            Sheet { notes: vec![note], ..Sheet::of(vec![slider]) }
        });
        view
    }

    /// The number of the move that is about to be played, as the review names it.
    fn progress(&self) -> Fact {
        match self.next_move() {
            Some(_) => {
                Fact::new(say!("label-before-move"), out_of(self.position() + 1, self.length()))
            }
            None => Fact::new(say!("label-move"), out_of(self.position(), self.length())),
        }
    }

    /// The move that is about to be played, in the colour of its grade once that is known.
    fn badge(&self) -> Pill {
        let Some(direction) = self.next_move() else { return Pill::quiet(say!("label-end")) };
        let verdict = self.advice().and_then(|advice| advice.on(direction));
        Pill {
            icon: Some(Icon::Arrow(direction)),
            text: say!("message-played", direction = direction),
            tone: verdict.map_or(Tone::Quiet, |verdict| Tone::Graded(verdict.grade)),
        }
    }

    fn toolbar(&self, model: &Model) -> Vec<Button> {
        let keyed = |icon, label, key, event: ReplayEvent| Button {
            key: model.name_of(key),
            ..Button::new(label, event).icon(icon)
        };
        let tool = |icon, label, event: ReplayEvent| Button::new(label, event).icon(icon);
        let (icon, label) = match self.next_step {
            Some(_) => (Icon::Pause, say!("label-pause")),
            None => (Icon::Play, say!("label-play")),
        };
        let faster = ReplayEvent::Speed((self.speed + 1) % SPEEDS.len());
        vec![
            tool(Icon::Back, say!("label-previous"), ReplayEvent::StepBack)
                .enabled_if(self.position() > 0),
            keyed(icon, label, Key::Char(' '), ReplayEvent::PlayPause),
            tool(Icon::Forward, say!("label-next"), ReplayEvent::StepOn)
                .enabled_if(self.position() < self.length()),
            Button::new(&SPEEDS[self.speed].0, faster).icon(Icon::Gauge),
            keyed(Icon::Flag, say!("label-jump"), Key::Tab, ReplayEvent::Jump),
            tool(Icon::Person, say!("label-play-on"), ReplayEvent::PlayOn)
                .main()
                .enabled_if(!self.game.is_over()),
        ]
    }
}
