use caro::Request;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::board::Board;
use crate::arguments::{self, Optional};
use crate::interrupt;

/// The cell that the game's own opponent plays, and the plies to its win if it has proved one.
#[pyfunction]
pub fn caro_move(
    board: &Board,
    level: &Bound<'_, PyAny>,
    seed: &Bound<'_, PyAny>,
    within: Optional,
    seconds: Optional,
    stop: Optional,
) -> PyResult<(String, Option<u8>)> {
    let request = Request {
        level: arguments::level(level)?,
        seed: arguments::seed(seed)?,
        within: within
            .map(|plies| arguments::integer("within", plies, 1..=u64::MAX))
            .transpose()?,
        time: arguments::limits(None, None, seconds)?.time,
    };
    let reply = interrupt::run(level.py(), stop, |stop| caro::cpu_move(&board.0, request, stop))?;
    let reply = reply.ok_or_else(|| PyValueError::new_err("the match is over"))?;
    Ok((reply.cell.to_string(), reply.wins_in))
}

/// The first move and the plies of a forced win.
#[pyfunction]
pub fn caro_win(
    py: Python<'_>,
    board: &Board,
    nodes: Optional,
    stop: Optional,
) -> PyResult<Option<(String, u8)>> {
    let nodes = arguments::limits(None, nodes, None)?.nodes;
    let win = interrupt::run(py, stop, |stop| caro::find_win(&board.0, nodes, stop))?;
    Ok(win.map(|win| (win.cell.to_string(), win.plies)))
}
