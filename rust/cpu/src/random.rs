/// The odd number nearest to 2⁶⁴ divided by the golden ratio.
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// Spreads every bit of `value` over the whole word, by SplitMix64's output function.
pub const fn scramble(mut value: u64) -> u64 {
    value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

/// A SplitMix64 generator. It is kept here because no library upgrade may change a reply.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The sequence that belongs to a match's `seed` in one `situation`, such as a position's hash.
    pub fn new(seed: u64, situation: u64) -> Self {
        Self(scramble(seed) ^ situation)
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(GOLDEN);
        ((u128::from(scramble(self.0)) * bound as u128) >> 64) as usize
    }

    /// One of `choices`, unless there is none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_seeds_choose_evenly() {
        let mut counts = [0; 7];
        (0..7000).for_each(|seed| counts[Random::new(seed, 1).below(7)] += 1);
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Random::new(0, 0).pick::<u8>(&[]), None);
    }
}
