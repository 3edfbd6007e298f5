//! Gives the coach its files, when it first needs them.

use std::{
    fs::File,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use game2048_ai::{
    Coach, FileError, Knowledge, Network, Progress, Solution, SolveError, is_solvable, is_tiny,
};
use game2048_core::{FourChance, Size};
use game2048_store::{
    Home, Problem, Report,
    disk::{self, Limit},
};

/// What a coach depends on: the target does not matter to it.
pub type Subject = (Size, FourChance);

/// Keeps the coach for the subject last asked about.
#[derive(Clone)]
pub struct Coaches {
    home: Home,
    weights: Option<PathBuf>,
    network: Option<Arc<Network>>,
    current: Option<(Subject, Coach)>,
    lacks_solution: bool,
}

impl Coaches {
    /// Reads nothing yet. With no `weights`, 4×4 gets the embedded network.
    pub fn new(home: Home, weights: Option<PathBuf>) -> Coaches {
        Coaches { home, weights, network: None, current: None, lacks_solution: false }
    }

    /// The coach for `subject`. A damaged solution is a warning: search stands in for it.
    ///
    /// # Errors
    /// If the weights file is missing or damaged.
    pub fn get(
        &mut self,
        subject @ (size, chance): Subject,
        report: &mut Report,
    ) -> Result<&mut Coach, Problem> {
        let kept = self.current.take().filter(|(known, _)| *known == subject);
        let coach = match kept {
            Some((_, coach)) if !coach.has_found_damage() => coach,
            Some(_) => Coach::new(chance, self.unsolved(subject, Some(FileError::Damaged), report)),
            None => {
                self.lacks_solution = false;
                let knowledge = match size {
                    Size::CLASSIC => Knowledge::Network(self.network()?),
                    _ if is_tiny(size) || !is_solvable(size) => Knowledge::None,
                    _ => match self.open_solution(subject) {
                        Some(Ok(solution)) => Knowledge::Solution(Arc::new(solution)),
                        failed => self.unsolved(subject, failed.and_then(Result::err), report),
                    },
                };
                Coach::new(chance, knowledge)
            }
        };
        Ok(&mut self.current.insert((subject, coach)).1)
    }

    /// Whether [`solve`](Coaches::solve) would make the last coach exact.
    pub fn lacks_solution(&self) -> bool {
        self.lacks_solution
    }

    /// Takes a solution that was just made.
    pub(crate) fn learn(&mut self, subject: Subject, solution: Solution) {
        self.lacks_solution = false;
        self.current =
            Some((subject, Coach::new(subject.1, Knowledge::Solution(Arc::new(solution)))));
    }

    fn unsolved(
        &mut self,
        subject: Subject,
        error: Option<FileError>,
        report: &mut Report,
    ) -> Knowledge {
        let problem = |error| {
            Problem::new(&self.solution_file(subject), error)
                .so("hints are not exact until it is solved again")
        };
        report.warnings.extend(error.map(problem));
        self.lacks_solution = true;
        Knowledge::None
    }

    fn network(&mut self) -> Result<Arc<Network>, Problem> {
        if let Some(network) = &self.network {
            return Ok(network.clone());
        }
        let network = match &self.weights {
            Some(path) => Network::from_bytes(&disk::read(path, Limit::COACH)?),
            None => Network::from_bytes(game2048_assets::WEIGHTS),
        };
        let path = self.weights.as_deref().unwrap_or(Path::new("the built-in weights"));
        Ok(self
            .network
            .insert(Arc::new(network.map_err(|error| Problem::new(path, error))?))
            .clone())
    }

    fn solution_file(&self, (size, chance): Subject) -> PathBuf {
        self.home.coach_file(&format!("{size}-{}.solution", chance.percent()))
    }

    fn open_solution(
        &self,
        subject @ (size, chance): Subject,
    ) -> Option<Result<Solution, FileError>> {
        let path = Some(self.solution_file(subject)).filter(|path| path.is_file())?;
        Some(Solution::open(File::open(path).ok()?, size, chance))
    }

    /// Solves `subject`, and saves the solution for later hints. If that fails, it stays in memory.
    ///
    /// # Errors
    /// If the board is too large, or `progress` says to stop.
    pub fn solve(
        &self,
        subject @ (size, chance): Subject,
        progress: Progress,
        report: &mut Report,
    ) -> Result<Solution, SolveError> {
        let (bytes, path) =
            (game2048_ai::solve(size, chance, progress)?, self.solution_file(subject));
        let saved = match self.open_solution(subject) {
            _ if is_tiny(size) => Ok(None),
            Some(Err(newer @ FileError::Newer)) => Err(Problem::new(&path, newer)),
            _ => disk::replace(&path, &bytes)
                .map(|()| self.open_solution(subject).and_then(Result::ok)),
        };
        let saved =
            saved.map_err(|problem| report.warnings.push(problem.so("the solution is not saved")));
        let in_memory = || {
            Solution::open(Cursor::new(bytes), size, chance)
                .expect("the solver writes what it reads")
        };
        Ok(saved.ok().flatten().unwrap_or_else(in_memory))
    }
}
