//! What the replay shows round the board.

use game2048_assets::say;

use super::{Replay, SPEEDS};
use crate::{
    Field, Key,
    events::ReplayEvent,
    model::Model,
    scene::{
        Button, Fact, GameView, Icon, Part, Pill, Score, ScoreStyle, Sheet, Slider, Title, Tone,
        celebration::Celebration,
    },
    screens::grades,
    words::{self, Grouped},
};

impl Replay {
    pub(super) fn game_view(&self, model: &Model) -> GameView {
        let mut board = self.animation.view(self.game.board(), model.now);
        Celebration::default().decorate(&mut board, self.game.rules().target(), model.now);
        let field = Field::Event(|position| ReplayEvent::Seek(position).into());
        let marks = self.moments.marks();
        let slider =
            Part::Slider(Slider { field, position: self.position(), last: self.length(), marks });
        let total = Grouped(self.length() as u64);
        let of_all =
            say!("message-out-of", number = Grouped(self.position() as u64), total = total);
        // At a mistake, the board is the one before the move that the review names.
        let progress = match self.mistake() {
            Some(mistake) => Fact::new(say!("label-before-move"), Grouped(mistake.number as u64)),
            None => Fact::new(say!("label-move"), of_all),
        };
        GameView {
            scores: vec![Score::new(say!("label-score"), self.game.score(), ScoreStyle::Accent)],
            gain: self.animation.gain(model.now),
            edges: self.mistake().map_or_else(Vec::new, |mistake| grades::edges(&mistake.advice)),
            sheet: Some(Sheet { notes: vec![self.note()], ..Sheet::of(vec![slider]) }),
            toolbar: self.toolbar(model),
            side_parts: self.moments.parts(),
            ..GameView::new(Title::Back(say!("label-replay")), progress, self.badge(), board)
        }
    }

    fn badge(&self) -> Pill {
        match (self.mistake(), self.game.last_turn()) {
            (Some(mistake), _) => {
                Pill::alert(say!("message-about-to-play", direction = mistake.played.direction))
            }
            (None, Some(turn)) => Pill {
                icon: Some(Icon::Arrow(turn.direction)),
                text: say!("message-played", direction = turn.direction),
                tone: Tone::Quiet,
            },
            (None, None) => Pill::quiet(say!("label-start")),
        }
    }

    /// The line over the slider. There is always one, so that the slider stays where it is.
    fn note(&self) -> String {
        let mistake = self.mistake().map(|mistake| words::coach::fault(&mistake.played));
        let milestone = || self.moments.last_milestone_by(self.position());
        mistake.or_else(milestone).unwrap_or_else(|| say!("label-no-large-tile-yet"))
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
