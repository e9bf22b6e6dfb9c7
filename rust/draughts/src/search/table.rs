//! What checkers keeps in the transposition table.

use cpu::Limits;

/// A search takes about this many nodes, doubled for each turn of depth.
const FIRST_NODES: u64 = 64;
/// Most nodes lie too near the leaves to be stored.
const NODES_PER_SLOT: u64 = 8;
const FEWEST_SLOTS: u64 = 128;
const QUIET_BITS: u32 = 6;
const PLACE_BITS: u32 = 7;

pub(crate) type Table = cpu::Table<Note>;

/// An empty table for a search within `limits`.
pub(crate) fn sized_for(limits: Limits) -> Table {
    let by_depth = limits.depth.map_or(u64::MAX, |depth| FIRST_NODES << depth.min(u32::BITS));
    let nodes = limits.nodes.unwrap_or(u64::MAX).min(by_depth);
    Table::with_slots((nodes / NODES_PER_SLOT).max(FEWEST_SLOTS))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    /// The draw counter that the score was found with.
    pub quiet: u8,
    /// The best move's place among the generated moves.
    pub best: u8,
}

impl cpu::Note for Note {
    const BITS: u32 = QUIET_BITS + PLACE_BITS;

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.best % (1 << PLACE_BITS)) << QUIET_BITS | u64::from(self.quiet)
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self { quiet: bits as u8 % (1 << QUIET_BITS), best: (bits >> QUIET_BITS) as u8 }
    }
}
