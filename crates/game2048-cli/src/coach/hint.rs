//! `game2048 hint`.

use std::collections::BTreeMap;

use game2048_ai::{Advice, Basis, Verdict};
use game2048_app::{Hint, words};
use game2048_assets::say;
use game2048_core::{Direction, FourChance, Rules, Tile};
use game2048_host::{clock, folders};
use game2048_profile::{Report, Summary};
use serde::Serialize;

use super::{CoachFlags, LevelFlag, unit};
use crate::{boards::Boards, output::Format};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    boards: Boards,
    /// Chance that a new tile is a 4, in percent [default: from the settings]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    prob4: Option<FourChance>,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    pub coach: CoachFlags,
}

/// A value for each direction, which is `None` where the move is blocked.
type ByDirection<T> = BTreeMap<Direction, Option<T>>;

fn by_direction<T>(advice: &Advice, part: impl Fn(&Verdict) -> Option<T>) -> ByDirection<T> {
    Direction::ALL.map(|direction| (direction, advice.on(direction).and_then(&part))).into()
}

#[derive(Serialize)]
struct HintJson {
    best: Option<Direction>,
    values: ByDirection<f64>,
    exact: bool,
    unit: &'static str,
    level: &'static str,
    goal: Option<u64>,
    chances: Option<ByDirection<f64>>,
    grades: ByDirection<&'static str>,
    reasons: ByDirection<&'static str>,
}

impl HintJson {
    fn new(advice: &Advice) -> HintJson {
        let chances = by_direction(advice, |verdict| verdict.chance);
        HintJson {
            best: advice.best().map(|best| best.direction),
            values: by_direction(advice, |verdict| Some(verdict.value)),
            exact: advice.basis == Basis::Solved,
            unit: unit(advice.basis),
            level: advice.level.name(),
            goal: advice.goal().map(Tile::value),
            chances: chances.values().any(Option::is_some).then_some(chances),
            grades: by_direction(advice, |verdict| Some(verdict.grade.name())),
            reasons: by_direction(advice, |verdict| Some(verdict.reason?.kind().name())),
        }
    }
}

fn hint_text(hint: &Hint) -> String {
    let mut text = words::coach::hint(hint);
    if hint.can_be_solved {
        text += &format!("\n{}", say!("command-offer-solve", size = hint.advice.board.size()));
    }
    text
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let (mut files, usual_chance) = flags.coach.load()?;
    let chance = flags.prob4.unwrap_or(usual_chance);
    let home = folders::locate()?;
    let mut in_play = home.summaries(&mut Report::default());
    in_play.retain(Summary::can_be_helped);
    flags.boards.for_each(|board| {
        // A hint for a game in play counts as help. A failure to note that is ignored, since a
        // home that cannot be written gains no best score either.
        let _ = home.note_hint(board, &in_play, clock::now());
        let coach = flags.coach.coach_from(&mut files, board.size(), chance)?;
        let rules = Rules::new(board.size()).with_four_chance(chance);
        let advice = flags.level.applied_to(coach, rules).advise(board);
        // Asking for the coach again reports any damage that it has just found in its files.
        flags.coach.coach_from(&mut files, board.size(), chance)?;
        let hint = Hint { advice, can_be_solved: files.can_be_solved() };
        format.print(&HintJson::new(&hint.advice), || hint_text(&hint))
    })
}
