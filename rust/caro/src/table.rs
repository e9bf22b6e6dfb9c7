//! The transposition table: what the search already knows about a position.

use crate::cell::Cell;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub score: i16,
    pub bound: Bound,
    pub depth: u8,
    pub best: Option<Cell>,
}

/// An entry takes the low 37 bits of a word, and the rest tell its position from others.
const ENTRY_BITS: u32 = 37;

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.depth) << 16
            | (self.bound as u64) << 24
            | self.best.map_or(0, |cell| cell.index() as u64 + 1) << 26
    }

    fn unpack(word: u64) -> Option<Self> {
        let bound = match word >> 24 & 3 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = (word as usize >> 26 & 0x7FF).checked_sub(1).map(Cell::at);
        Some(Self { score: word as i16, bound, depth: depth_of(word), best })
    }
}

fn depth_of(word: u64) -> u8 {
    (word >> 16) as u8
}

fn same_position(word: u64, key: u64) -> bool {
    (word ^ key) >> ENTRY_BITS == 0
}

/// Pairs of slots: a new position replaces the shallower of its pair.
pub(crate) struct Table(Vec<[u64; 2]>);

impl Table {
    /// An empty table for a search of about `nodes`: two bytes a node, and 32 MiB at most.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![[0; 2]; (nodes / 8).clamp(1024, 1 << 21).next_power_of_two() as usize])
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let pair = self.0[self.index(key)];
        pair.into_iter().find(|&word| same_position(word, key)).and_then(Entry::unpack)
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let pair = &mut self.0[index];
        let second = !same_position(pair[0], key)
            && (same_position(pair[1], key) || depth_of(pair[1]) < depth_of(pair[0]));
        pair[usize::from(second)] = key >> ENTRY_BITS << ENTRY_BITS | entry.pack();
    }
}
