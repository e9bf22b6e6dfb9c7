//! What Caro keeps in the transposition table beside a score.

use cpu::{Bound, Entry, Payload};

use crate::rules::{CELLS, Cell};

const FEWEST_SLOTS: u64 = 2048;

pub(crate) type Table = cpu::Table<Note>;

/// An empty table for a search of about `nodes`.
pub(crate) fn table_for(nodes: u64) -> Table {
    Table::with_slots((nodes / 2).max(FEWEST_SLOTS))
}

/// An evaluation, corrected by what a search has found.
pub(crate) fn refined(estimate: i32, known: Option<Entry<Note>>) -> i32 {
    known.map_or(estimate, |known| match known.bound {
        Bound::AtLeast => estimate.max(known.score.into()),
        Bound::AtMost => estimate.min(known.score.into()),
        Bound::Exact => known.score.into(),
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub best: Option<Cell>,
    /// Whether the side to move faces neither a four nor an open three.
    pub is_quiet: bool,
}

impl Payload for Note {
    const BITS: u32 = CELLS.ilog2() + 2;

    #[inline(always)]
    fn pack(self) -> u64 {
        self.best.map_or(0, |cell| cell.index() as u64 + 1) << 1 | u64::from(self.is_quiet)
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self { best: (bits as usize >> 1).checked_sub(1).map(Cell::at), is_quiet: bits & 1 != 0 }
    }
}
