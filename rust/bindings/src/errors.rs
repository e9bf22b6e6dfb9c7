//! The exceptions of the public interface.

use pyo3::create_exception;
use pyo3::exceptions::PyValueError;

create_exception!(
    checkers,
    NotationError,
    PyValueError,
    "The text is not a move, a cell or a possible position."
);
create_exception!(
    checkers,
    IllegalMoveError,
    PyValueError,
    "The rules forbid the move in this position."
);
create_exception!(
    checkers,
    AmbiguousMoveError,
    PyValueError,
    "A short capture fits more than one legal move."
);
