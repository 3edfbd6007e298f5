//! A finished review as a page: the graph, each finding with its boards, and what to try next time.

use game2048_ai::{Grade, Mistake, Reason, Review, Verdict};
use game2048_assets::say;
use game2048_core::Size;
use game2048_profile::SavedGame;

use super::graph;
use crate::{
    Command, ScreenName,
    events::ReviewEvent,
    scene::{
        Button, CaptionedBoard, Chart, Choice, Comparison, Icon, Page, Part, Pill, Tab, Width,
    },
    words::{
        self, Grouped,
        coach::{Evidence, Finding},
    },
};

pub struct Story {
    pub review: Review,
    findings: Vec<Finding>,
    /// The index of the finding that is shown board by board.
    chosen: usize,
    size: Size,
    /// The graph, which is made once, since a game may have many moves.
    graph: Option<Chart>,
}

impl Story {
    pub fn new(review: Review, game: &SavedGame) -> Story {
        let findings = Finding::all_in(&review, game.game().board());
        Story {
            graph: graph::of(&review, &findings, game),
            review,
            findings,
            chosen: 0,
            size: game.game().rules().size(),
        }
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.findings.len().saturating_sub(1));
    }

    pub fn page(&self) -> Page {
        let mut parts = Vec::new();
        if let Some(mut graph) = self.graph.clone() {
            let chosen = Command::Set(graph::FINDING, self.chosen);
            for alert in &mut graph.alerts {
                alert.is_chosen = alert.command == chosen;
            }
            parts.push(Part::Chart(graph));
        }
        parts.extend(words::coach::note(&self.review, self.size).map(Part::text));
        if let Some(finding) = self.findings.get(self.chosen) {
            let options = self.findings.iter().map(tab).collect();
            parts.push(Part::Tabs(Choice { field: graph::FINDING, options, chosen: self.chosen }));
            parts.push(Part::Comparison(Box::new(comparison(finding))));
        }
        let mut buttons = Vec::new();
        if let Some((advice, lesson)) = words::coach::next_time(&self.review) {
            parts.push(Part::text(advice));
            let open = Command::Open(ScreenName::Lesson(lesson));
            buttons.push(Button::new(say!("label-learn-it"), open).icon(Icon::Bulb));
        }
        buttons.extend(self.buttons_of_finding());
        buttons[0].is_main = true;
        parts.push(Part::Buttons(buttons));
        let remarks = words::coach::remarks(&self.review);
        Page { remarks, width: Width::Whole, ..Page::new(say!("label-review"), parts) }
    }

    /// The buttons that lead to the position before the chosen finding's move.
    fn buttons_of_finding(&self) -> Vec<Button> {
        let finding = self.findings.get(self.chosen);
        let position = finding.map_or(0, Finding::moves_before);
        let again = Button::new(say!("label-try-again"), ReviewEvent::TryAgain(position));
        let replay = Button::new(say!("label-replay"), ReviewEvent::ReplayAt(position));
        let blamed = finding.filter(|finding| finding.blames_a_move());
        let mut buttons = Vec::from_iter(blamed.map(|_| again.icon(Icon::Undo)));
        buttons.push(replay.icon(Icon::Play));
        buttons
    }
}

fn comparison(finding: &Finding) -> Comparison {
    let boards = match &finding.evidence {
        Evidence::Move(mistake) => boards_of(mistake),
        Evidence::Board { caption, board, marked } => {
            vec![CaptionedBoard {
                pill: None,
                caption: caption.clone(),
                board: *board,
                marked: *marked,
            }]
        }
    };
    Comparison { headline: finding.headline.clone(), text: finding.text.clone(), boards }
}

fn tab(finding: &Finding) -> Tab {
    let number = Grouped(finding.number as u64);
    Tab {
        title: finding.title.clone(),
        note: say!("message-move-number", number = number),
        grade: finding.grade(),
    }
}

/// The board before a mistake, after it, and after the better move.
fn boards_of(Mistake { played, best, advice, .. }: &Mistake) -> Vec<CaptionedBoard> {
    let after = |verdict: &Verdict, caption: String| CaptionedBoard {
        pill: Some(match verdict.grade {
            // The captions say which is better, and "Fine" would contradict a move that did harm.
            Grade::Best | Grade::Fine => Pill { text: String::new(), ..Pill::graded(verdict) },
            _ => Pill::graded(verdict),
        }),
        caption,
        board: advice.board.slide(verdict.direction).board,
        marked: verdict.reason.and_then(Reason::cell),
    };
    let caption = say!("label-before");
    let before = CaptionedBoard { pill: None, caption, board: advice.board, marked: None };
    vec![before, after(played, say!("label-you-played")), after(best, say!("label-better"))]
}
