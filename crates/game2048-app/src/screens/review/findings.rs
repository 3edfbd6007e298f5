//! A finished review as a page: the graph, the mistakes, and one of them board by board.

use game2048_ai::{Ending, Grade, Mistake, Reason, Review, Verdict};
use game2048_assets::{say, sentences};
use game2048_profile::SavedGame;

use super::graph;
use crate::{
    Command,
    events::ReviewEvent,
    scene::{
        Button, CaptionedBoard, Chart, Choice, Comparison, Icon, Page, Part, Pill, Tab, Width,
    },
    words::{self, Grouped},
};

pub struct Findings {
    pub review: Review,
    /// The index of the mistake that is shown board by board.
    chosen: usize,
    // The fields below are made once, since a game may have many moves.
    remarks: Vec<String>,
    ending: Option<String>,
    graph: Option<Chart>,
}

impl Findings {
    pub fn new(review: Review, game: &SavedGame) -> Findings {
        Findings {
            remarks: words::coach::remarks(&review),
            ending: words::coach::ending(&review, game.game().rules().size()),
            graph: graph::of(&review, game),
            review,
            chosen: 0,
        }
    }

    fn chosen(&self) -> Option<&Mistake> {
        self.review.mistakes.get(self.chosen)
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.review.mistakes.len().saturating_sub(1));
    }

    pub fn page(&self) -> Page {
        let mut parts = Vec::new();
        if let Some(mut graph) = self.graph.clone() {
            let chosen = Command::Set(graph::MISTAKE, self.chosen);
            for alert in &mut graph.alerts {
                alert.is_chosen = alert.command == chosen;
            }
            parts.push(Part::Chart(graph));
        }
        parts.extend(self.ending.clone().map(Part::text));
        // The number of moves before the chosen mistake.
        let position = self.chosen().map_or(0, |mistake| mistake.number - 1);
        let replay = Button::new(say!("label-replay"), ReviewEvent::ReplayAt(position));
        let mut buttons = vec![replay.icon(Icon::Play)];
        if let Some(mistake) = self.chosen() {
            let tabs = self.review.mistakes.iter().map(|mistake| tab(mistake, self.review.ending));
            let tabs =
                Choice { field: graph::MISTAKE, options: tabs.collect(), chosen: self.chosen };
            parts.push(Part::Tabs(tabs));
            parts.push(Part::Comparison(Box::new(comparison(mistake))));
            let again = Button::new(say!("label-try-again"), ReviewEvent::TryAgain(position));
            buttons.insert(0, again.icon(Icon::Undo));
            buttons
                .push(Button::new(say!("label-practise"), ReviewEvent::Practise).icon(Icon::Bulb));
        }
        buttons[0].is_main = true;
        parts.push(Part::Buttons(buttons));
        let remarks = self.remarks.clone();
        Page { remarks, width: Width::Whole, ..Page::new(say!("label-review"), parts) }
    }
}

fn tab(mistake: &Mistake, ending: Ending) -> Tab {
    let grade = mistake.played.grade;
    let (title, word) = match grade {
        _ if ending == Ending::LostAt(mistake.number) => {
            (say!("label-where-it-was-lost"), say!("label-lost"))
        }
        Grade::Loses => (words::coach::slip(mistake.played.reason), say!("label-blunder")),
        _ => (words::coach::slip(mistake.played.reason), say!("label-slip")),
    };
    let number = Grouped(mistake.number as u64);
    Tab {
        long: [title, say!("message-move-number", number = number)],
        short: [word, number.to_string()],
        grade,
    }
}

fn comparison(Mistake { played, best, advice, .. }: &Mistake) -> Comparison {
    let after = |verdict: &Verdict, caption: String| CaptionedBoard {
        pill: Some(Pill::graded(verdict)),
        caption,
        board: advice.board.slide(verdict.direction).board,
        marked: verdict.reason.and_then(Reason::cell),
    };
    let caption = say!("label-before");
    let before = CaptionedBoard { pill: None, caption, board: advice.board, marked: None };
    let reasons = [words::coach::virtue(best, played)].into_iter();
    Comparison {
        headline: words::coach::fault(played),
        text: sentences(reasons.chain(words::coach::cost(advice, played))),
        boards: [
            before,
            after(played, say!("label-you-played")),
            after(best, say!("label-better")),
        ],
    }
}
