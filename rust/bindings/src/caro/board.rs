use caro::{Cell, MoveError, Rule, SIZES};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::facts::{RULE, SIDE};
use crate::arguments::{self, Optional};
use crate::enums::Member;
use crate::errors::refusal;

pub fn bad_move(py: Python<'_>, error: MoveError) -> PyErr {
    match error {
        MoveError::Notation(text) => refusal!(py, NotationError, "not_a_cell", text = text),
        MoveError::Outside(cell) => {
            refusal!(py, IllegalMoveError, "cell_off_board", move = cell.to_string())
        }
        MoveError::Taken(cell) => {
            refusal!(py, IllegalMoveError, "cell_taken", move = cell.to_string())
        }
        MoveError::Over(cell) => {
            refusal!(py, IllegalMoveError, "match_over", move = cell.to_string())
        }
    }
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

/// A size, a rule and the stones played so far.
#[pyclass(module = "checkers.caro", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct Board(pub caro::Board);

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (size=None, rule=None), text_signature = "(size=15, rule='freestyle')")]
    fn new(size: Optional, rule: Optional) -> PyResult<Self> {
        let sizes = *SIZES.start() as u64..=*SIZES.end() as u64;
        let size = size.map_or(Ok(15), |size| arguments::integer("size", size, sizes))?;
        let rule =
            rule.map_or(Ok(Rule::FREESTYLE), |rule| RULE.read(&arguments::text("rule", rule)?))?;
        let board = caro::Board::new(size as usize, rule);
        Ok(Self(board.expect("the size is in range")))
    }

    /// The cells along one edge.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    /// The rule in force.
    #[getter]
    fn rule(&self, py: Python<'_>) -> PyResult<Member> {
        RULE.member(py, self.0.rule())
    }

    /// The cells in the order played.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, names(self.0.moves()))
    }

    /// The side to move.
    #[getter]
    fn turn(&self, py: Python<'_>) -> PyResult<Member> {
        SIDE.member(py, self.0.turn())
    }

    /// The board after a stone in `cell`, such as "h8".
    fn play(&self, cell: &Bound<'_, PyAny>) -> PyResult<Self> {
        let refusal = |error| bad_move(cell.py(), error);
        let cell = arguments::text("cell", cell)?.parse().map_err(refusal)?;
        self.0.play(cell).map(Self).map_err(refusal)
    }

    /// How the match ended, or None while it goes on.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(outcome) = self.0.outcome() else { return Ok(None) };
        let winner = outcome.winner.map(|side| SIDE.member(py, side)).transpose()?;
        let class = py.import("checkers.caro")?.getattr("Outcome")?;
        class.call1((winner, PyTuple::new(py, names(&outcome.line))?)).map(Some)
    }

    /// The board after all of `moves`. Pickles are read through this.
    #[classmethod]
    fn _replay(
        _class: &Bound<'_, PyType>,
        size: Optional,
        rule: Optional,
        moves: Vec<Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        moves.iter().try_fold(Self::new(size, rule)?, |board, cell| board.play(cell))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let empty = format!("Board({}, '{}')", self.size(), self.rule(py)?);
        let moves = names(self.0.moves());
        Ok(if moves.is_empty() { empty } else { format!("<{empty} after {}>", moves.join(" ")) })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let replay = py.get_type::<Self>().getattr("_replay")?;
        (replay, (self.size(), self.rule(py)?, self.moves(py)?)).into_pyobject(py)
    }
}
