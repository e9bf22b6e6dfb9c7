//! The transposition table: what the search already knows about a position.

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

impl Bound {
    /// What a search between `alpha` and `beta` has shown by returning `score`.
    pub fn of(score: i32, alpha: i32, beta: i32) -> Self {
        match (score > alpha, score < beta) {
            (true, true) => Self::Exact,
            (true, false) => Self::AtLeast,
            (false, _) => Self::AtMost,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub score: i16,
    pub bound: Bound,
    pub depth: u8,
    /// The draw counter that the score was found with.
    pub quiet: u8,
    /// The best move's place among the generated moves.
    pub best: u8,
}

/// An entry takes the low 39 bits of a word, and the rest tell its position from others.
const ENTRY_BITS: u32 = 39;
const DEPTH_SHIFT: u32 = 32;

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.best) << 16
            | u64::from(self.quiet) << 24
            | (self.bound as u64) << 30
            | u64::from(self.depth) << DEPTH_SHIFT
    }

    fn unpack(word: u64) -> Option<Self> {
        let bound = match word >> 30 & 3 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        };
        let (best, quiet) = ((word >> 16) as u8, (word >> 24 & 63) as u8);
        Some(Self { score: word as i16, bound, depth: depth_of(word), quiet, best })
    }
}

fn depth_of(word: u64) -> u8 {
    (word >> DEPTH_SHIFT & 127) as u8
}

fn same_position(word: u64, key: u64) -> bool {
    (word ^ key) >> ENTRY_BITS == 0
}

/// Pairs of slots: a new position replaces the shallower of its pair.
pub(crate) struct Table(Vec<[u64; 2]>);

impl Table {
    /// An empty table for a search of about `nodes`: a byte or two a node, and 32 MiB at most.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![[0; 2]; (nodes / 16).clamp(64, 1 << 21).next_power_of_two() as usize])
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deeper_of_two_entries_survives_a_third() {
        let entry =
            |depth| Entry { score: -29_000, bound: Bound::AtMost, depth, quiet: 49, best: 200 };
        let mut table = Table::for_nodes(0);
        let keys = [1 << 60, 2 << 60, 3 << 60];
        keys.into_iter().zip([100, 3, 1]).for_each(|(key, depth)| table.put(key, entry(depth)));
        assert_eq!(keys.map(|key| table.get(key)), [Some(entry(100)), None, Some(entry(1))]);
    }
}
