//! A review in words: a verdict, the game's story in two findings, and one thing to try next time.

use game2048_ai::{Basis, Ending, Flaw, Grade, Level, Mistake, Rating, Reason, Review};
use game2048_assets::{clauses, headed, say, sentences};
use game2048_core::{Board, Size};

use super::{caveat, cost, fault, reasons, sentence, virtue};
use crate::{
    LessonId,
    words::{Grouped, Moves, Percent, learning},
};

/// A move that lost the game is what ended it only if it is among this many last ones. An earlier
/// one is where the game went wrong.
const LAST_MOVES: usize = 12;

/// One part of a game's story.
#[derive(Clone)]
pub(crate) struct Finding {
    /// The finding's part in the story, such as `Where it went wrong`.
    pub title: String,
    /// The number of the move that the finding is about.
    pub number: usize,
    /// What was wrong.
    pub headline: String,
    /// What was better, and what the difference was worth.
    pub text: String,
    /// The move to blame; `None` if the finding is about the game's last board.
    pub mistake: Option<Mistake>,
}

impl Finding {
    /// The story of a game, in at most two findings and in the order of play.
    pub fn all_in(review: &Review) -> Vec<Finding> {
        let mistake_at = |number| review.mistakes.iter().find(|mistake| mistake.number == number);
        let went_wrong = |number| Some(Finding::of_turn(mistake_at(number)?, review.damage));
        let ended_it =
            |number| Some(Finding::of_mistake(say!("review-ended-it"), mistake_at(number)?));
        let costly = |mistake| Finding::of_mistake(say!("review-costly-move"), mistake);
        let costliest_before = |end: usize| {
            let mut earlier = review.mistakes.iter().filter(|mistake| mistake.number < end);
            earlier.find(|mistake| mistake.played.reason.is_some()).map(costly)
        };
        let last_board = || Some(Finding::of_last_board(review));
        let moves = review.moves.len();
        let story = match (review.turned_at, review.ending) {
            (_, Ending::NotOver) => [0, 1].map(|rank| review.mistakes.get(rank).map(costly)),
            (Some(turn), Ending::LostAt(end)) if turn < end => [went_wrong(turn), ended_it(end)],
            (None, Ending::LostAt(end)) if end + LAST_MOVES > moves => {
                [costliest_before(end), ended_it(end)]
            }
            (_, Ending::LostAt(end)) if end == moves => [costliest_before(end), ended_it(end)],
            (_, Ending::LostAt(turn)) | (Some(turn), _) => [went_wrong(turn), last_board()],
            (None, _) => [costliest_before(moves), last_board()],
        };
        let mut findings = Vec::from_iter(story.into_iter().flatten());
        findings.sort_by_key(|finding| finding.number);
        findings
    }

    fn of_mistake(title: String, mistake: &Mistake) -> Finding {
        let Mistake { number, played, best, advice, .. } = mistake;
        let text = sentences([virtue(best, played)].into_iter().chain(cost(advice, played)));
        let headline = fault(played);
        Finding { title, number: *number, headline, text, mistake: Some(mistake.clone()) }
    }

    /// The finding on the move where the game went wrong, which did the lasting `damage`.
    fn of_turn(mistake: &Mistake, damage: Option<Flaw>) -> Finding {
        let Mistake { played, best, .. } = mistake;
        let finding = Finding::of_mistake(say!("review-went-wrong"), mistake);
        let Some(reason) = played.reason else { return finding };
        let outcome = match (damage, reason) {
            // The headline has said this already.
            (Some(Flaw::OutOfCorner { .. }), Reason::LeavesCorner { .. }) => None,
            (Some(Flaw::Buried { .. }), Reason::BuriesTile { .. }) => None,
            (flaw, _) => flaw.map(|flaw| say!("review-damage", flaw = reasons::flaw(flaw))),
        };
        // A move that is Fine can still be where a game turned, if the new tile punished it.
        let gamble = || (!played.grade.is_mistake()).then(|| say!("review-gamble-failed"));
        let Some(outcome) = outcome.or_else(gamble) else { return finding };
        Finding {
            headline: sentence(played.direction, reasons::fault(reason)),
            text: sentences([outcome, virtue(best, played)]),
            ..finding
        }
    }

    fn of_last_board(review: &Review) -> Finding {
        let (headline, text) = match review.flaw {
            _ if blames_luck(review) => (say!("review-bad-luck"), String::new()),
            Some(flaw) => {
                (say!("review-last-flaw", flaw = reasons::flaw(flaw)), say!("review-worn-down"))
            }
            None => (say!("review-worn-down"), String::new()),
        };
        let title = say!("review-ended-it");
        Finding { title, number: review.moves.len(), headline, text, mistake: None }
    }

    /// The grade whose colour marks the finding.
    pub fn grade(&self) -> Grade {
        self.mistake.as_ref().map_or(Grade::Loses, |mistake| mistake.played.grade.max(Grade::Risky))
    }

    /// The finding as lines of text, for a game that has come to `last_board`.
    fn lines(&self, last_board: Board) -> String {
        let number = Grouped(self.number as u64);
        let lead = say!("review-finding", title = self.title, number = number);
        let words = [&self.headline, &self.text].into_iter().filter(|words| !words.is_empty());
        let mut lines = vec![headed(lead, sentences(words))];
        match &self.mistake {
            Some(Mistake { played, best, advice, .. }) => lines.extend([
                say!("review-before", board = advice.board),
                say!("review-played", board = advice.board.slide(played.direction).board),
                say!("review-better", board = advice.board.slide(best.direction).board),
            ]),
            None => lines.push(headed(say!("label-last-board"), last_board)),
        }
        lines.join("\n  ")
    }
}

/// A review's verdict, and what it was measured by: `Good game` and `for a 1024 player`.
pub(crate) fn remarks(review: &Review) -> Vec<String> {
    if review.basis == Basis::Unfamiliar {
        return vec![say!("coach-rough")];
    }
    let verdict = match review.rating {
        Rating::Excellent => say!("review-excellent"),
        Rating::Strong => say!("review-strong"),
        Rating::Good => say!("review-good"),
        Rating::Uneven => say!("review-uneven"),
        Rating::Shaky => say!("review-shaky"),
    };
    let measure = match review.level {
        Level::Coach => say!("review-accuracy", percent = Percent(review.accuracy as u32)),
        level => say!("review-judged-as", player = learning::player_at(level)),
    };
    vec![verdict, measure]
}

/// A remark that the findings do not make: that the grades are rough, or that there is no mistake.
pub(crate) fn note(review: &Review, size: Size) -> Option<String> {
    if let Some(caveat) = caveat(review.basis, size, false) {
        return Some(sentences([caveat, say!("review-only-sudden-ends")]));
    }
    let has_no_story = review.mistakes.is_empty() && review.ending == Ending::NotOver;
    has_no_story.then(|| say!("label-no-mistakes"))
}

/// The one thing to try next time, with the lesson that teaches it.
pub(crate) fn next_time(review: &Review) -> Option<(String, LessonId)> {
    let id = LessonId::teaching(review.next_habit?)?;
    Some((headed(say!("review-next-time"), &id.lesson().rule), id))
}

/// The review of a game that has come to `last_board`, as lines of text.
pub fn review(review: &Review, last_board: Board) -> String {
    let moves = Moves(review.moves.len() as u64);
    let mut lines =
        vec![say!("review-headline", remarks = clauses(remarks(review)), moves = moves)];
    lines.extend(note(review, last_board.size()));
    lines.extend(Finding::all_in(review).iter().map(|finding| finding.lines(last_board)));
    lines.extend(next_time(review).map(|(advice, _)| advice));
    lines.join("\n")
}

/// Whether new tiles alone ended the game. At the coach's own level, [`Ending::Luck`] says only that
/// no one move did, so a game with mistakes is not put down to luck there.
pub(crate) fn blames_luck(review: &Review) -> bool {
    review.ending == Ending::Luck && (review.level != Level::Coach || review.mistakes.is_empty())
}
