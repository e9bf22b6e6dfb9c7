//! The kind and the details of each refused move and FEN.

use draughts::{Breach, FenError, MoveError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::enums::SIDE;
use super::moves::Shared;
use crate::errors::refusal;

fn tuple(py: Python<'_>, moves: Vec<draughts::Move>) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, moves.into_iter().map(Shared))
}

pub fn bad_move(py: Python<'_>, error: MoveError) -> PyErr {
    match error {
        MoveError::Notation(text) => refusal!(py, NotationError, "not_a_move", text = text),
        MoveError::Illegal { written, breach } => illegal(py, &written, breach),
        MoveError::Ambiguous { written, fits } => {
            refusal!(py, AmbiguousMoveError, "ambiguous", move = written, fits = tuple(py, fits)?)
        }
    }
}

fn illegal(py: Python<'_>, written: &str, breach: Breach) -> PyErr {
    macro_rules! illegal {
        ($($rest:tt)*) => { refusal!(py, IllegalMoveError, $($rest)*, move = written) };
    }
    match breach {
        Breach::NoSuchPath => illegal!("no_such_path"),
        Breach::NoMoveLeft(side) => illegal!("no_move_left", side = SIDE.member(py, side)?),
        Breach::NoPiece(side, square) => {
            illegal!("no_piece", side = SIDE.member(py, side)?, square = square.number())
        }
        Breach::MustJumpOn(legal) => illegal!("must_jump_on", legal = tuple(py, legal)?),
        Breach::MustCapture(side, legal) => {
            illegal!("must_capture", side = SIDE.member(py, side)?, legal = tuple(py, legal)?)
        }
        Breach::Occupied(square) => illegal!("occupied", square = square.number()),
        Breach::ManCannotReach(from, to) => {
            illegal!("man_cannot_reach", square = from.number(), target = to.number())
        }
        Breach::KingCannotReach(from, to) => {
            illegal!("king_cannot_reach", square = from.number(), target = to.number())
        }
    }
}

pub fn bad_fen(py: Python<'_>, error: FenError) -> PyErr {
    macro_rules! bad {
        ($($rest:tt)*) => { refusal!(py, NotationError, $($rest)*) };
    }
    match error {
        FenError::Fields => bad!("fen_fields"),
        FenError::Turn(text) => bad!("fen_turn", text = text),
        FenError::Lists => bad!("fen_lists"),
        FenError::Entry(text) => bad!("fen_entry", text = text),
        FenError::OffBoard(digits) => bad!("fen_off_board", text = digits),
        FenError::UsedTwice(square) => bad!("fen_used_twice", square = square.number()),
        FenError::TooMany(side, count) => {
            bad!("fen_too_many", side = SIDE.member(py, side)?, count = count)
        }
        FenError::Uncrowned(side, square) => {
            bad!("fen_uncrowned", side = SIDE.member(py, side)?, square = square.number())
        }
        FenError::NoPieces => bad!("fen_no_pieces"),
    }
}
