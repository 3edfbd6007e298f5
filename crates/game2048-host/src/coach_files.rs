//! Gives the coach its weights and solutions, when it first needs them.

use std::{
    fs::File,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use game2048_ai::{
    Coach, FileError, MAX_FIRST_LINE_LEN, Progress, Solution, SolveError, Weights, needs_solution,
    solve,
};
use game2048_assets::{Message, message};
use game2048_core::{FourChance, Size};
use game2048_profile::{Home, Limit, Problem, Report, Storage};

use crate::Disk;

/// Why there is no saved solution.
#[derive(Debug, thiserror::Error)]
pub enum SolveFailure {
    /// The board is too large, or the solve was stopped. The message says all that the error
    /// does, so the error is not its source, which would be printed after it.
    #[error("{}", why_unsolved(.0))]
    Unsolved(SolveError),
    /// Its file cannot be written.
    #[error(transparent)]
    Unsaved(#[from] Problem),
}

/// The coach last asked for. The target does not matter to it.
struct Kept {
    size: Size,
    chance: FourChance,
    coach: Coach,
    solution: Option<Arc<Solution>>,
}

impl Kept {
    fn has_found_damage(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.has_found_damage())
    }
}

/// Reads the coach's files, and keeps the coach last asked for.
pub struct CoachFiles {
    home: Home,
    /// A file of weights, until it is read.
    unread: Option<PathBuf>,
    weights: Weights,
    depth: Option<u8>,
    kept: Option<Kept>,
}

impl CoachFiles {
    /// Reads nothing yet. With no `weights`, 4×4 gets the built-in ones.
    pub fn new(home: Home, weights: Option<PathBuf>) -> CoachFiles {
        CoachFiles { home, unread: weights, weights: Weights::default(), depth: None, kept: None }
    }

    /// With `None`, its coaches search to their usual depth.
    #[must_use]
    pub fn with_depth(self, depth: Option<u8>) -> CoachFiles {
        CoachFiles { depth, ..self }
    }

    /// Refuses a file that is not weights, by its first line alone.
    ///
    /// # Errors
    /// If it is missing, or something else.
    pub fn check_weights(path: &Path) -> Result<(), Problem> {
        check(path, Weights::check_first_line)
    }

    /// Parses a file that may be huge, once its first line has passed `first_line`.
    ///
    /// # Errors
    /// If it is missing, something else, or damaged.
    pub fn read<T>(
        path: &Path,
        first_line: fn(&[u8]) -> Result<(), FileError>,
        parse: fn(&[u8]) -> Result<T, FileError>,
    ) -> Result<T, Problem> {
        check(path, first_line)?;
        parse(&Disk.read(path, Limit::COACH)?).map_err(|error| problem(path, error))
    }

    /// The coach for these rules. A damaged solution is a warning: search stands in for it.
    ///
    /// # Errors
    /// If the weights file is missing or damaged.
    pub fn coach(
        &mut self,
        size: Size,
        chance: FourChance,
        report: &mut Report,
    ) -> Result<&Coach, Problem> {
        let kept = self.kept.take().filter(|kept| kept.size == size && kept.chance == chance);
        let solution = match kept {
            Some(kept) if !kept.has_found_damage() => {
                return Ok(&self.kept.insert(kept).coach);
            }
            Some(_) => Some(Err(FileError::Damaged)),
            None => self.open_solution(size, chance),
        };
        let solution = solution.transpose().unwrap_or_else(|error| {
            let path = self.solution_file(size, chance);
            report
                .warnings
                .push(problem(&path, error).so(message!("consequence-hints-are-not-exact")));
            None
        });
        let solution = solution.map(Arc::new);
        let mut coach = Coach::new().with_four_chance(chance);
        if let Some(depth) = self.depth {
            coach = coach.with_depth(depth);
        }
        if size == Size::CLASSIC {
            coach = coach.with_weights(self.weights()?);
        }
        if let Some(solution) = &solution {
            coach = coach.with_solution(solution.clone());
        }
        Ok(&self.kept.insert(Kept { size, chance, coach, solution }).coach)
    }

    /// Whether [`solve`](CoachFiles::solve) would make the last coach exact.
    pub fn can_be_solved(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| needs_solution(kept.size) && kept.solution.is_none())
    }

    /// Solves the board, and saves the solution for later hints.
    ///
    /// # Errors
    /// If the board is too large, `progress` says to stop, or the solution cannot be saved.
    pub fn solve(
        &mut self,
        size: Size,
        chance: FourChance,
        progress: Progress,
    ) -> Result<Solution, SolveFailure> {
        let path = self.solution_file(size, chance);
        if let Some(Err(newer @ FileError::Newer)) = self.open_solution(size, chance) {
            return Err(problem(&path, newer).into());
        }
        let bytes = solve(size, chance, progress).map_err(SolveFailure::Unsolved)?;
        if needs_solution(size) {
            let saved = self.home.storage().replace(&path, &bytes);
            saved.map_err(|problem| problem.so(message!("consequence-solution-is-not-saved")))?;
        }
        self.kept = None;
        Ok(Solution::open(Cursor::new(bytes), size, chance)
            .expect("the solver writes what it reads"))
    }

    fn weights(&mut self) -> Result<Weights, Problem> {
        if let Some(path) = &self.unread {
            self.weights = CoachFiles::read(path, Weights::check_first_line, Weights::from_bytes)?;
            self.unread = None;
        }
        Ok(self.weights.clone())
    }

    fn solution_file(&self, size: Size, chance: FourChance) -> PathBuf {
        self.home.coach_file(&format!("{size}-{}.solution", chance.percent()))
    }

    fn open_solution(&self, size: Size, chance: FourChance) -> Option<Result<Solution, FileError>> {
        let path = Some(self.solution_file(size, chance))
            .filter(|path| needs_solution(size) && path.is_file())?;
        Some(Solution::open(File::open(path).ok()?, size, chance))
    }
}

fn why_unsolved(error: &SolveError) -> Message {
    match *error {
        SolveError::TooLarge(size) => message!("cause-too-large-to-solve", size = size),
        _ => message!("cause-solve-interrupted"),
    }
}

fn check(path: &Path, first_line: fn(&[u8]) -> Result<(), FileError>) -> Result<(), Problem> {
    let start = Disk.read_part(path, 0..MAX_FIRST_LINE_LEN as u64)?;
    first_line(&start).map_err(|error| problem(path, error))
}

fn problem(path: &Path, error: FileError) -> Problem {
    let cause = match error {
        FileError::Foreign(kind) => message!("cause-foreign-file", kind = kind),
        FileError::Newer => message!("cause-newer-file"),
        _ => message!("cause-damaged-file"),
    };
    Problem::in_file(path, cause)
}
