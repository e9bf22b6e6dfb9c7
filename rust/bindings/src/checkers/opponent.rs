use draughts::Weights;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::moves::Shared;
use super::position::Position;
use crate::arguments::{self, Optional};
use crate::interrupt;

fn no_move(position: &Position) -> PyErr {
    PyValueError::new_err(format!("{:?} has no legal move", position.0.turn()))
}

/// The reply of the game's own opponent.
#[pyfunction]
pub fn cpu_move(
    position: &Position,
    level: &Bound<'_, PyAny>,
    seed: &Bound<'_, PyAny>,
    stop: Optional,
) -> PyResult<Shared> {
    let (py, level, seed) = (level.py(), arguments::level(level)?, arguments::seed(seed)?);
    let reply =
        interrupt::run(py, stop, |stop| draughts::cpu_move(&position.0, level, seed, stop))?;
    reply.map(Shared).ok_or_else(|| no_move(position))
}

/// A score, a depth, the nodes visited and the moves.
type Line = (i32, u32, u64, Vec<Shared>);

/// The best lines of a search.
#[pyfunction]
pub fn search(
    py: Python<'_>,
    position: &Position,
    depth: Optional,
    nodes: Optional,
    seconds: Optional,
    lines: &Bound<'_, PyAny>,
    stop: Optional,
) -> PyResult<Vec<Line>> {
    arguments::integer("lines", lines, 1..=1)?;
    let limited = depth.or(nodes).or(seconds).is_some();
    let limits = if limited { arguments::limits(depth, nodes, seconds)? } else { draughts::HARD };
    let found = interrupt::run(py, stop, |stop| {
        draughts::search(&position.0, limits, &Weights::TUNED, stop)
    })?;
    let found = found.ok_or_else(|| no_move(position))?;
    Ok(vec![(found.score, found.depth, found.nodes, found.line.into_iter().map(Shared).collect())])
}
