//! Gives the coach its weights and solutions, when it first needs them.

use std::{
    fs::File,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use game2048_ai::{
    Coach, FileError, Knowledge, LONGEST_FIRST_LINE, Network, Progress, Solution, SolveError,
    needs_solution,
};
use game2048_core::{FourChance, Size};
use game2048_profile::{Cause, Consequence, Home, Limit, Problem, Report, Storage};

use crate::Disk;

/// Why there is no saved solution.
#[derive(Debug, thiserror::Error)]
pub enum SolveFailure {
    /// The board is too large, or the solve was stopped.
    #[error(transparent)]
    Unsolved(#[from] SolveError),
    /// Its file cannot be written.
    #[error(transparent)]
    Unsaved(#[from] Problem),
}

/// The coach last asked for. The target does not matter to it.
struct Kept {
    size: Size,
    chance: FourChance,
    coach: Coach,
    can_be_solved: bool,
}

/// Reads the coach's files, and keeps the coach last asked for.
pub struct CoachFiles {
    home: Home,
    weights: Option<PathBuf>,
    network: Option<Arc<Network>>,
    kept: Option<Kept>,
}

impl CoachFiles {
    /// Reads nothing yet. With no `weights`, 4×4 gets the embedded network.
    pub fn new(home: Home, weights: Option<PathBuf>) -> CoachFiles {
        CoachFiles { home, weights, network: None, kept: None }
    }

    /// Refuses a file that is not weights, by its first line alone.
    ///
    /// # Errors
    /// If it is missing, or something else.
    pub fn check_weights(path: &Path) -> Result<(), Problem> {
        check(path, Network::check_first_line)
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
    ) -> Result<&mut Coach, Problem> {
        let kept = self.kept.take().filter(|kept| kept.size == size && kept.chance == chance);
        let solution = match kept {
            Some(kept) if !kept.coach.has_found_damage() => {
                return Ok(&mut self.kept.insert(kept).coach);
            }
            Some(_) => Some(Err(FileError::Damaged)),
            None => self.open_solution(size, chance),
        };
        let knowledge = match solution {
            _ if size == Size::CLASSIC => Knowledge::Network(self.network()?),
            Some(Ok(solution)) => Knowledge::Solution(Arc::new(solution)),
            Some(Err(error)) => {
                let path = self.solution_file(size, chance);
                report.warnings.push(problem(&path, error).so(Consequence::HintsAreNotExact));
                Knowledge::None
            }
            None => Knowledge::None,
        };
        let can_be_solved = needs_solution(size) && matches!(knowledge, Knowledge::None);
        let coach = Coach::new(chance, knowledge);
        Ok(&mut self.kept.insert(Kept { size, chance, coach, can_be_solved }).coach)
    }

    /// Whether [`solve`](CoachFiles::solve) would make the last coach exact.
    pub fn can_be_solved(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.can_be_solved)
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
        let bytes = game2048_ai::solve(size, chance, progress)?;
        if needs_solution(size) {
            let saved = self.home.storage().replace(&path, &bytes);
            saved.map_err(|problem| problem.so(Consequence::SolutionIsNotSaved))?;
        }
        self.kept = None;
        Ok(Solution::open(Cursor::new(bytes), size, chance)
            .expect("the solver writes what it reads"))
    }

    fn network(&mut self) -> Result<Arc<Network>, Problem> {
        if let Some(network) = &self.network {
            return Ok(network.clone());
        }
        let network = match &self.weights {
            Some(path) => CoachFiles::read(path, Network::check_first_line, Network::from_bytes)?,
            None => Network::from_bytes(game2048_assets::WEIGHTS).map_err(Cause::reported)?,
        };
        Ok(self.network.insert(Arc::new(network)).clone())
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

fn check(path: &Path, first_line: fn(&[u8]) -> Result<(), FileError>) -> Result<(), Problem> {
    let start = Disk.read_part(path, 0..LONGEST_FIRST_LINE as u64)?;
    first_line(&start).map_err(|error| problem(path, error))
}

fn problem(path: &Path, error: FileError) -> Problem {
    Problem::in_file(path, Cause::reported(error))
}
