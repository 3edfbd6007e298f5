//! Functions of arrays of boards, for search and for teaching a model.
//!
//! Each takes boards of the shape `[count, rows, columns]`, and fills flat arrays that Python has
//! made. So a result that is too large raises NumPy's `MemoryError`.

use game2048_ai::Coach;
use game2048_core::{Board, Direction, Size};
use numpy::{PyReadonlyArray3, PyReadwriteArray1, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::arguments::{boards, four_chance, largest_exponent, value_error};

type Boards<'py> = PyReadonlyArray3<'py, u8>;
type Out<'py, T> = PyReadwriteArray1<'py, T>;

fn size_of(input: &Boards<'_>) -> PyResult<Size> {
    Size::new(input.shape()[2], input.shape()[1]).map_err(value_error)
}

/// How many planes a one-hot board has: one for the empty cells, and one for each tile.
#[pyfunction]
pub fn plane_count(rows: usize, columns: usize) -> PyResult<usize> {
    let size = Size::new(columns, rows).map_err(value_error)?;
    Ok(usize::from(largest_exponent(size)) + 1)
}

#[pyfunction]
pub fn one_hot(py: Python<'_>, input: Boards<'_>, mut planes: Out<'_, u8>) -> PyResult<()> {
    let size = size_of(&input)?;
    let per_board = plane_count(size.rows(), size.columns())? * size.cell_count();
    let (exponents, planes) = (input.as_slice()?, planes.as_slice_mut()?);
    py.detach(|| {
        for (board, planes) in boards(size, exponents).zip(planes.chunks_mut(per_board)) {
            board?.write_one_hot(planes);
        }
        Ok(())
    })
}

#[pyfunction]
pub fn slide_all(
    py: Python<'_>,
    input: Boards<'_>,
    mut after: Out<'_, u8>,
    mut points: Out<'_, i64>,
    mut legal: Out<'_, bool>,
) -> PyResult<()> {
    let size = size_of(&input)?;
    let exponents = input.as_slice()?;
    let after = after.as_slice_mut()?.chunks_exact_mut(size.cell_count());
    let mut results = after.zip(points.as_slice_mut()?).zip(legal.as_slice_mut()?);
    py.detach(|| {
        for board in boards(size, exponents) {
            let slides = board?.slide_all();
            for (direction, ((after, points), legal)) in
                Direction::ALL.into_iter().zip(&mut results)
            {
                let slide = slides.get(direction);
                after.copy_from_slice(&slide.board.exponents());
                *points = slide.points as i64;
                *legal = slide.moved;
            }
        }
        Ok(())
    })
}

/// `after` must hold each board once for a 2 and once for a 4 on each cell, and `probabilities`
/// zeros. Only the possible new tiles are written.
#[pyfunction]
pub fn spawns(
    py: Python<'_>,
    input: Boards<'_>,
    prob4: &str,
    mut after: Out<'_, u8>,
    mut probabilities: Out<'_, f64>,
) -> PyResult<()> {
    let size = size_of(&input)?;
    let chance = four_chance(prob4)?;
    let cells = size.cell_count();
    let exponents = input.as_slice()?;
    let after = after.as_slice_mut()?.chunks_exact_mut(2 * cells * cells);
    let results = after.zip(probabilities.as_slice_mut()?.chunks_exact_mut(2 * cells));
    py.detach(|| {
        for (board, (after, probabilities)) in boards(size, exponents).zip(results) {
            for next in board?.spawns(chance) {
                let cell = next.spawn.cell.row * size.columns() + next.spawn.cell.column;
                let exponent = next.spawn.tile.exponent();
                let outcome = 2 * cell + usize::from(exponent - 1);
                after[outcome * cells + cell] = exponent;
                probabilities[outcome] = next.probability;
            }
        }
        Ok(())
    })
}

/// `moves` and `values` must be filled with what stands for no move. Only the legal moves are written.
#[pyfunction]
pub fn coach(
    py: Python<'_>,
    input: Boards<'_>,
    prob4: &str,
    depth: Option<u8>,
    mut moves: Out<'_, i64>,
    mut values: Out<'_, f64>,
    mut has_points: Out<'_, bool>,
) -> PyResult<()> {
    let size = size_of(&input)?;
    let mut coach = Coach::new().with_four_chance(four_chance(prob4)?);
    if let Some(depth) = depth {
        let deepest = Coach::deepest(size);
        if depth > deepest {
            return Err(value_error(format!("on {size}, the depth can be at most {deepest}")));
        }
        coach = coach.with_depth(depth);
    }
    let values = values.as_slice_mut()?.as_chunks_mut::<4>().0;
    let results = moves.as_slice_mut()?.iter_mut().zip(values).zip(has_points.as_slice_mut()?);
    for (board, ((best, values), has_points)) in boards(size, input.as_slice()?).zip(results) {
        let board: Board = board?;
        let ranking = py.detach(|| coach.rank_moves(board));
        *has_points = coach.basis(board).has_points();
        if let Some(&(direction, _)) = ranking.first() {
            *best = direction as i64;
        }
        for (direction, value) in ranking {
            values[direction as usize] = value;
        }
        // Many boards take minutes, so Ctrl-C must be able to stop them.
        py.check_signals()?;
    }
    Ok(())
}
