//! The state behind both Gymnasium environments: the games, their seeds, and which have ended.

use game2048_core::{Directions, Playout, RandomSource, Rules, SeededRng, Size};
use numpy::{IntoPyArray, PyArray1, PyArrayDyn, PyReadonlyArray1, ndarray::ArrayD};
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    arguments::{boards, check_start, directions, four_chance, largest_exponent, value_error},
    lanes::Lanes,
    vectors::converted,
};

/// The version of the form in which games are pickled.
const FORMAT_VERSION: u32 = 1;

/// The lanes' observations, action masks and scores, and whether their last moves were blocked.
type Observed<'py> = (
    Bound<'py, PyArrayDyn<u8>>,
    Bound<'py, PyArrayDyn<i8>>,
    Bound<'py, PyArray1<i64>>,
    Bound<'py, PyArray1<bool>>,
);

/// A step's rewards, and whether each lane's episode was terminated or truncated.
type Outcome<'py> =
    (Bound<'py, PyArray1<f64>>, Bound<'py, PyArray1<bool>>, Bound<'py, PyArray1<bool>>);

#[pyclass(module = "game2048._native")]
#[derive(Serialize, Deserialize)]
pub struct Games {
    version: u32,
    rules: Rules,
    is_one_hot: bool,
    max_steps: Option<u64>,
    lanes: Lanes,
    /// The seed of each lane's game.
    #[pyo3(get)]
    seeds: Vec<u64>,
    /// How many steps each episode has had, blocked moves too. They are counted only under a limit.
    steps: Vec<u64>,
    blocked: Vec<bool>,
    /// The lanes whose episodes the last step ended and that have not been reset since, in order.
    ended: Vec<usize>,
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        count: usize,
        size: &str,
        prob4: &str,
        is_one_hot: bool,
        max_steps: Option<u64>,
    ) -> PyResult<Games> {
        let size: Size = size.parse().map_err(value_error)?;
        let rules = Rules::new(size).with_four_chance(four_chance(prob4)?);
        Ok(Games {
            version: FORMAT_VERSION,
            rules,
            is_one_hot,
            max_steps,
            lanes: Lanes::new(rules, count),
            seeds: vec![0; count],
            steps: vec![0; count],
            blocked: vec![false; count],
            ended: Vec::new(),
        })
    }

    /// A board's rows and columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.rules.size().rows(), self.rules.size().columns())
    }

    /// Starts a game in each of `lanes`, which must be in ascending order. A lane with no seed takes
    /// the one that follows its last. `start_boards` has the exponents of a board for each of the
    /// lanes. If one of them is refused, no lane changes.
    fn reset(
        &mut self,
        lanes: Vec<usize>,
        seeds: Vec<Option<u64>>,
        start_boards: Option<PyReadonlyArray1<'_, u8>>,
    ) -> PyResult<()> {
        let mut starts = Vec::new();
        if let Some(exponents) = start_boards {
            for board in boards(self.rules.size(), exponents.as_slice()?) {
                let board = board?;
                check_start(board)?;
                starts.push(board);
            }
        }
        for (index, (&lane, seed)) in lanes.iter().zip(seeds).enumerate() {
            let seed = seed.unwrap_or_else(|| next_seed(self.seeds[lane]));
            self.start(lane, seed)?;
            if let Some(&board) = starts.get(index) {
                let game = Playout::from_board(self.rules, board, seed).map_err(value_error)?;
                self.lanes.set(lane, game).map_err(value_error)?;
            }
        }
        self.ended.retain(|lane| lanes.binary_search(lane).is_err());
        Ok(())
    }

    /// Plays `actions`. If `restarts`, a lane whose episode has ended starts the next one instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        restarts: bool,
    ) -> PyResult<(Observed<'py>, Outcome<'py>)> {
        let actions = actions.as_slice()?;
        let (rewards, terminated, truncated, snapshot) = py.detach(|| {
            let mut rewards = self.play(actions, restarts)?;
            let restarted = if restarts { std::mem::take(&mut self.ended) } else { Vec::new() };
            for lane in restarted {
                self.start(lane, next_seed(self.seeds[lane]))?;
                rewards[lane] = 0.0;
            }
            let snapshot = self.snapshot()?;
            let terminated = Vec::from_iter(snapshot.legal.iter().map(|legal| legal.is_empty()));
            let truncated = self.truncated();
            let has_ended = terminated.iter().zip(&truncated).map(|(one, other)| one | other);
            self.ended = marked_lanes(&Vec::from_iter(has_ended));
            PyResult::Ok((rewards, terminated, truncated, snapshot))
        })?;
        let outcome =
            (rewards.into_pyarray(py), terminated.into_pyarray(py), truncated.into_pyarray(py));
        Ok((snapshot.into_arrays(py), outcome))
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        Ok(py.detach(|| self.snapshot())?.into_arrays(py))
    }

    /// The lanes whose episodes have ended, and that wait for a reset.
    #[getter]
    fn ended(&self) -> Vec<usize> {
        self.ended.clone()
    }

    /// The boards as exponents, whatever the observations are.
    fn boards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        Ok(self.exponents()?.into_pyarray(py))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let json = serde_json::to_string(self).map_err(value_error)?;
        Ok((py.get_type::<Games>().getattr("load")?, (json,)))
    }

    /// Restores the games that a pickle holds.
    #[classmethod]
    fn load(_class: &Bound<'_, pyo3::types::PyType>, json: &str) -> PyResult<Games> {
        let refused =
            |cause: String| value_error(format!("the pickled games do not load: {cause}"));
        let games: Games =
            serde_json::from_str(json).map_err(|cause| refused(cause.to_string()))?;
        if games.version != FORMAT_VERSION {
            return Err(refused(format!("they have format version {}", games.version)));
        }
        let count = games.seeds.len();
        let is_whole = count > 0
            && games.lanes.matches(games.rules, count)
            && [games.steps.len(), games.blocked.len()] == [count; 2]
            && games.ended.iter().all(|&lane| lane < count);
        if is_whole { Ok(games) } else { Err(refused("their parts do not match".into())) }
    }
}

impl Games {
    fn start(&mut self, lane: usize, seed: u64) -> PyResult<()> {
        self.lanes.reset(lane, seed).map_err(value_error)?;
        self.seeds[lane] = seed;
        self.steps[lane] = 0;
        self.blocked[lane] = false;
        Ok(())
    }

    /// Plays `actions`, and returns their points. If one is refused, none is played.
    fn play(&mut self, actions: &[i64], restarts: bool) -> PyResult<Vec<f64>> {
        if actions.len() != self.seeds.len() {
            return Err(PyRuntimeError::new_err("there must be one action for each lane"));
        }
        let ignored = if restarts { &self.ended[..] } else { &[] };
        let moves = directions(actions, ignored)?;
        if self.max_steps.is_some() {
            for steps in &mut self.steps {
                *steps = steps.saturating_add(1);
            }
        }
        self.lanes.step(&moves, &mut self.blocked).map_err(value_error)
    }

    fn truncated(&self) -> Vec<bool> {
        match self.max_steps {
            Some(most) => self.steps.iter().map(|&steps| steps >= most).collect(),
            None => vec![false; self.steps.len()],
        }
    }

    fn exponents(&self) -> PyResult<ArrayD<u8>> {
        let (rows, columns) = self.shape();
        filled(&[self.seeds.len(), rows, columns], |out| self.lanes.write_exponents(out))
    }

    fn one_hot(&self) -> PyResult<ArrayD<u8>> {
        let (rows, columns) = self.shape();
        let planes = largest_exponent(self.rules.size()) + 1;
        let shape = [self.seeds.len(), planes.into(), rows, columns];
        filled(&shape, |out| self.lanes.write_one_hot(planes, out))
    }

    fn snapshot(&self) -> PyResult<Snapshot> {
        let legal = self.lanes.legal_moves();
        let masks: Vec<[i8; 4]> = converted(&legal, action_mask);
        Ok(Snapshot {
            observations: if self.is_one_hot { self.one_hot()? } else { self.exponents()? },
            masks: ArrayD::from_shape_vec(&[legal.len(), 4][..], masks.into_flattened())
                .map_err(value_error)?,
            legal,
            scores: self.lanes.scores(),
            blocked: self.blocked.clone(),
        })
    }
}

/// Spreads the four bits of `legal` over four bytes. A loop of these shifts runs in vectors.
fn action_mask(legal: Directions) -> [i8; 4] {
    let bits = u32::from(legal.bits());
    let spread = (bits | bits << 7 | bits << 14 | bits << 21) & 0x0101_0101;
    spread.to_le_bytes().map(u8::cast_signed)
}

/// What [`Observed`] holds, in a form that can be made without the interpreter's lock.
struct Snapshot {
    observations: ArrayD<u8>,
    legal: Vec<Directions>,
    masks: ArrayD<i8>,
    scores: Vec<i64>,
    blocked: Vec<bool>,
}

impl Snapshot {
    fn into_arrays(self, py: Python<'_>) -> Observed<'_> {
        (
            self.observations.into_pyarray(py),
            self.masks.into_pyarray(py),
            self.scores.into_pyarray(py),
            self.blocked.into_pyarray(py),
        )
    }
}

/// Makes an array of `shape`, and has `write` fill it.
fn filled(
    shape: &[usize],
    write: impl FnOnce(&mut [u8]) -> Result<(), game2048_core::BatchError>,
) -> PyResult<ArrayD<u8>> {
    let mut elements = vec![0; shape.iter().product()];
    write(&mut elements).map_err(value_error)?;
    ArrayD::from_shape_vec(shape, elements).map_err(value_error)
}

/// The lanes that are marked.
fn marked_lanes(marks: &[bool]) -> Vec<usize> {
    let mut lanes = Vec::new();
    // Few lanes are marked, so eight are checked at once.
    let (groups, rest) = marks.as_chunks::<8>();
    for (group, marks) in groups.iter().enumerate() {
        let mut bits = u64::from_le_bytes(marks.map(u8::from));
        while bits != 0 {
            lanes.push(8 * group + bits.trailing_zeros() as usize / 8);
            bits &= bits - 1;
        }
    }
    lanes.extend((marks.len() - rest.len()..marks.len()).filter(|&lane| marks[lane]));
    lanes
}

/// The seed of the game that follows the game of `seed`. It depends on nothing else, so a lane plays
/// the same games alone as among others. It is far from `seed + 1`, which the next lane may have.
fn next_seed(seed: u64) -> u64 {
    let mut rng = SeededRng::new(!seed);
    u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32())
}
