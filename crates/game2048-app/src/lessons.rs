//! The lessons and the built-in puzzles, read from their files in `assets`.
//!
//! Each file explains its own format. Both are part of the program, and tests read all of them, so
//! a mistake in one is a panic here, with the line that has it.

use std::sync::LazyLock;

use game2048_ai::Habit;
use game2048_assets::{LESSONS, Message, PUZZLES};
use game2048_core::{Board, Direction, Game, Rules, Spawn, Turn};

static ALL_LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(read_lessons);

/// One habit of good play, taught by a few exercises.
pub struct Lesson {
    /// The name under which the lesson is stored as done.
    pub name: &'static str,
    pub title: Message,
    /// What the player will learn.
    pub goal: Message,
    /// The habit, as one sentence of advice.
    pub rule: Message,
    pub exercises: Vec<Exercise>,
}

/// A short line of play towards a goal.
pub struct Exercise {
    pub goal: Message,
    pub steps: Vec<Step>,
}

/// One position of an exercise.
pub struct Step {
    /// The one right move, with the tile that follows it.
    pub turn: Turn,
    /// Every other legal move, with why it is wrong.
    pub wrong_moves: Vec<(Direction, Message)>,
}

/// A lesson's place in [`Lesson::all`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonId(usize);

impl Lesson {
    /// Every lesson with its id, in the order in which they are taught.
    pub fn all() -> impl ExactSizeIterator<Item = (LessonId, &'static Lesson)> {
        ALL_LESSONS.iter().enumerate().map(|(index, lesson)| (LessonId(index), lesson))
    }
}

impl LessonId {
    pub const FIRST: LessonId = LessonId(0);

    /// The lesson with this `number`, counted from 1.
    pub fn numbered(number: usize) -> Option<LessonId> {
        (1..=ALL_LESSONS.len()).contains(&number).then(|| LessonId(number - 1))
    }

    /// The lesson that teaches `habit`, which is the one with its name.
    pub fn teaching(habit: Habit) -> Option<LessonId> {
        Lesson::all().find(|(_, lesson)| lesson.name == habit.name()).map(|(id, _)| id)
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<LessonId> {
        LessonId::numbered(self.number() + 1)
    }

    pub fn lesson(self) -> &'static Lesson {
        &ALL_LESSONS[self.0]
    }
}

/// The board of each built-in puzzle, with its one good move.
pub fn built_in_puzzles() -> impl Iterator<Item = (Board, Direction)> {
    let read = |line: &str| {
        let (board, direction) = line.split_once('|')?;
        Some((board.parse().ok()?, direction.trim().parse().ok()?))
    };
    content(PUZZLES).map(move |line| read(line).unwrap_or_else(|| panic!("puzzles.txt: {line}")))
}

/// The lines of `file` that are neither blank nor comments.
fn content(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn read_lessons() -> Vec<Lesson> {
    let mut lessons = Vec::new();
    let mut lines = content(LESSONS).peekable();
    while let Some(line) = lines.next() {
        let added = add_line(line, lines.peek().copied(), &mut lessons);
        added.unwrap_or_else(|| panic!("lessons.txt: {line}"));
    }
    lessons
}

/// Adds what `line` says to `lessons`; `None` if it is malformed. A step finds its new tile on the
/// board of the `next` line.
fn add_line(line: &'static str, next: Option<&str>, lessons: &mut Vec<Lesson>) -> Option<()> {
    if let Some(name) = line.strip_prefix("lesson ") {
        let id = format!("lesson-{}", name.replace('_', "-"));
        lessons.push(Lesson {
            name,
            title: Message::with_id(&id)?,
            goal: Message::with_id(&format!("{id}-goal"))?,
            rule: Message::with_id(&format!("{id}-rule"))?,
            exercises: Vec::new(),
        });
    } else if let Some(id) = line.strip_prefix("exercise ") {
        let exercise = Exercise { goal: Message::with_id(id)?, steps: Vec::new() };
        lessons.last_mut()?.exercises.push(exercise);
    } else if line.contains('|') {
        let next_board = next?.split('|').next()?.parse().ok()?;
        lessons.last_mut()?.exercises.last_mut()?.steps.push(read_step(line, next_board)?);
    }
    Some(())
}

fn read_step(line: &str, next_board: Board) -> Option<Step> {
    let mut fields = line.split('|').map(str::trim);
    let board: Board = fields.next()?.parse().ok()?;
    let direction: Direction = fields.next()?.parse().ok()?;
    let read_wrong_move = |field: &str| {
        let (direction, why) = field.split_once(' ')?;
        Some((direction.parse().ok()?, Message::with_id(why)?))
    };
    let wrong_moves = fields.map(read_wrong_move).collect::<Option<_>>()?;

    let new_tile = |cell| Some(Spawn { cell, tile: next_board.get(cell)? });
    let spawn = board.slide(direction).board.empty_cells().find_map(new_tile)?;
    let mut game = Game::from_board(Rules::new(board.size()), board, 0).ok()?;
    let turn = game.play_with_spawn(direction, spawn).ok()?;
    (turn.after == next_board).then_some(Step { turn, wrong_moves })
}
