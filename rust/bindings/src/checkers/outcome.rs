use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::enums::{REASON, SIDE};
use crate::enums::Member;

/// How a match ended.
#[pyclass(module = "checkers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Outcome(pub draughts::Outcome);

#[pymethods]
impl Outcome {
    #[new]
    fn new(winner: Option<&str>, reason: &str) -> PyResult<Self> {
        let winner = winner.map(|side| SIDE.read(side)).transpose()?;
        Ok(Self(draughts::Outcome { winner, reason: REASON.read(reason)? }))
    }

    /// The side that won, or None in a draw.
    #[getter]
    fn winner(&self, py: Python<'_>) -> PyResult<Option<Member>> {
        self.0.winner.map(|side| SIDE.member(py, side)).transpose()
    }

    /// The rule that ended the match.
    #[getter]
    fn reason(&self, py: Python<'_>) -> PyResult<Member> {
        REASON.member(py, self.0.reason)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let winner = self.winner(py)?.map_or("None".to_owned(), |side| format!("'{side}'"));
        Ok(format!("Outcome(winner={winner}, reason='{}')", self.reason(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.winner(py)?, self.reason(py)?)).into_pyobject(py)
    }
}
