//! A review in words: a verdict, the game's story in two findings, and one thing to try next time.

use game2048_ai::{Basis, Ending, Level, Rating, Review};
use game2048_assets::{clauses, headed, say, sentences};
use game2048_core::{Board, Size};

use super::{Finding, caveat};
use crate::{
    LessonId,
    words::{Moves, Percent, learning},
};

/// A review's verdict, and what it was measured by: `Good game` and `accuracy 93%`.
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
    if let Some(caveat) = caveat(review.basis, size) {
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
    in_lines(review, last_board, Finding::lines)
}

/// Like [`review`], for the line mode and a screen reader.
pub fn spoken_review(review: &Review, last_board: Board) -> String {
    in_lines(review, last_board, Finding::spoken_lines)
}

fn in_lines(review: &Review, last_board: Board, tell: fn(&Finding) -> String) -> String {
    let moves = Moves(review.moves.len() as u64);
    let mut lines =
        vec![say!("review-headline", remarks = clauses(remarks(review)), moves = moves)];
    lines.extend(note(review, last_board.size()));
    lines.extend(Finding::all_in(review, last_board).iter().map(tell));
    lines.extend(next_time(review).map(|(advice, _)| advice));
    lines.join("\n")
}
