use draughts::{Reason, Side};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::enums::{REASON, SIDE};

type Member = &'static Py<PyAny>;

/// How a match ended.
#[pyclass(module = "checkers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Outcome(pub draughts::Outcome);

#[pymethods]
impl Outcome {
    #[new]
    fn new(winner: Option<&str>, reason: &str) -> PyResult<Self> {
        let winner = winner.map(|side| SIDE.index(side)).transpose()?;
        Ok(Self(draughts::Outcome {
            winner: winner.map(|index| [Side::Black, Side::White][index]),
            reason: [Reason::NoPieces, Reason::NoMoves, Reason::QuietTurns]
                [REASON.index(reason)?],
        }))
    }

    /// The side that won, or None in a draw.
    #[getter]
    fn winner(&self, py: Python<'_>) -> PyResult<Option<Member>> {
        self.0.winner.map(|side| SIDE.member(py, side as usize)).transpose()
    }

    /// The rule that ended the match.
    #[getter]
    fn reason(&self, py: Python<'_>) -> PyResult<Member> {
        REASON.member(py, self.0.reason as usize)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let winner = self.winner(py)?.map_or("None".to_owned(), |side| format!("'{side}'"));
        Ok(format!("Outcome(winner={winner}, reason='{}')", self.reason(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.winner(py)?, self.reason(py)?)).into_pyobject(py)
    }
}
