//! Loads the coach's weights and solutions from disk, when they are first needed.

use std::{
    fs::File,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use game2048_ai::{
    Coach, FileError, MAX_FIRST_LINE_LEN, ProgressFn, Solution, SolveError, Weights,
    needs_solution, solve,
};
use game2048_assets::{Message, message};
use game2048_core::{FourChance, Size};
use game2048_profile::{Home, Limit, Problem, Report, Storage};

use crate::Disk;

/// Why a solve did not end with a saved solution.
#[derive(Debug, thiserror::Error)]
pub enum SolveFailure {
    /// The board is too large, or the solve was stopped. The inner error is not marked as the
    /// source, since it would be printed after the message and only repeat it.
    #[error("{}", why_unsolved(.0))]
    Unsolved(SolveError),
    /// The solution's file cannot be written.
    #[error(transparent)]
    Unsaved(#[from] Problem),
}

/// The coach that was last asked for, with the size and the chance of a 4 that it was made for.
struct Cached {
    size: Size,
    chance: FourChance,
    coach: Coach,
    solution: Option<Arc<Solution>>,
}

impl Cached {
    fn has_found_damage(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.has_found_damage())
    }
}

/// Makes coaches from the files on disk, and caches the latest.
pub struct CoachFiles {
    home: Home,
    /// The weights file to use, until it has been read into `weights`.
    unread_weights: Option<PathBuf>,
    weights: Option<Weights>,
    depth: Option<u8>,
    cached: Option<Cached>,
}

impl CoachFiles {
    /// Reads no file yet. A `weights` file replaces the built-in weights of the board that it is for.
    pub fn new(home: Home, weights: Option<PathBuf>) -> CoachFiles {
        CoachFiles { home, unread_weights: weights, weights: None, depth: None, cached: None }
    }

    /// Sets the depth that the coaches search to. `None` leaves them their usual depth.
    #[must_use]
    pub fn with_depth(self, depth: Option<u8>) -> CoachFiles {
        CoachFiles { depth, ..self }
    }

    /// Checks that `path` is a weights file, by its first line alone.
    pub fn check_weights(path: &Path) -> Result<(), Problem> {
        check(path, Weights::check_first_line)
    }

    /// Reads and parses a file that may be huge, but only if its first line passes `first_line`.
    pub fn read<T>(
        path: &Path,
        first_line: fn(&[u8]) -> Result<(), FileError>,
        parse: fn(&[u8]) -> Result<T, FileError>,
    ) -> Result<T, Problem> {
        check(path, first_line)?;
        parse(&Disk.read(path, Limit::COACH)?).map_err(|error| problem(path, error))
    }

    /// Returns the coach for `size` and `chance`. A damaged solution only adds a warning to
    /// `report`, and the coach then searches instead. A missing or damaged weights file is an
    /// error.
    pub fn coach(
        &mut self,
        size: Size,
        chance: FourChance,
        report: &mut Report,
    ) -> Result<&Coach, Problem> {
        let cached =
            self.cached.take().filter(|cached| cached.size == size && cached.chance == chance);
        let solution = match cached {
            Some(cached) if !cached.has_found_damage() => {
                return Ok(&self.cached.insert(cached).coach);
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
        if Weights::size_for(size).is_some()
            && let Some(weights) = self.weights()?
        {
            coach = coach.with_weights(weights);
        }
        if let Some(solution) = &solution {
            coach = coach.with_solution(solution.clone());
        }
        Ok(&self.cached.insert(Cached { size, chance, coach, solution }).coach)
    }

    /// Whether [`solve`](CoachFiles::solve) would make the latest coach exact.
    pub fn can_be_solved(&self) -> bool {
        self.cached
            .as_ref()
            .is_some_and(|cached| needs_solution(cached.size) && cached.solution.is_none())
    }

    /// Solves the board, and saves the solution for later hints.
    pub fn solve(
        &mut self,
        size: Size,
        chance: FourChance,
        progress: ProgressFn,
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
        self.cached = None;
        Ok(Solution::open(Cursor::new(bytes), size, chance)
            .expect("the solver writes what it reads"))
    }

    /// The weights in the user's file, if they have named one.
    pub fn weights(&mut self) -> Result<Option<Weights>, Problem> {
        if let Some(path) = &self.unread_weights {
            self.weights =
                Some(CoachFiles::read(path, Weights::check_first_line, Weights::from_bytes)?);
            self.unread_weights = None;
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
