//! What the CPU answers.

use crate::prover::Win;
use crate::rules::Cell;

/// The CPU's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Where it plays.
    pub cell: Cell,
    /// If a win is proved, the most plies that it can take, this one included.
    pub wins_in: Option<u8>,
}

impl From<Cell> for Reply {
    fn from(cell: Cell) -> Self {
        Self { cell, wins_in: None }
    }
}

impl From<Win> for Reply {
    fn from(win: Win) -> Self {
        Self { cell: win.cell, wins_in: Some(win.plies) }
    }
}
