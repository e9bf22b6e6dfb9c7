//! What the nets are told about a position.
//!
//! Each side is seen from its own end of the board, the side to move first. Beside the pieces come
//! the facts that decide endings, and that a small net is slow to work out for itself.

use crate::rules::{Army, Position};

const WORDS: usize = 4;
/// The squares of every second row, as an [`Army`] numbers them.
const ODD_ROWS: u32 = 0xF0F0_F0F0;
/// The input that is on if an odd number of pieces are on those rows. It tells who has the
/// opposition. An army uses bits 0 to 59, so this and the bias fit in the first word.
const PARITY: usize = 62;

/// The inputs that are on, a bit each.
///
/// The first two words are the armies. The third has the pieces with no safe step, and the fourth
/// the squares that a safe step reaches, with 32 bits for each side. A step is safe if the piece
/// cannot be jumped where it lands.
#[derive(Clone, Copy)]
pub struct Inputs([u64; WORDS]);

impl Inputs {
    /// How many there are.
    pub const COUNT: usize = WORDS * u64::BITS as usize;
    /// No more are on at once: two for each square, the parity and the bias.
    pub(super) const MOST_ON: usize = 2 * 32 + 2;
    /// The input that is always on. Its row is the first layer's bias.
    pub const BIAS: usize = 63;
    pub(super) const NONE: Self = Self([0; WORDS]);

    /// The inputs of `position`.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let [own, foe] = position.armies();
        let squares = own.men() ^ own.kings() ^ foe.men() ^ foe.kings();
        let parity = u64::from((squares & ODD_ROWS).count_ones() % 2);
        let freedom = |side: &Position| {
            let [from, to] = side.safe_steps();
            [side.own & !from, to].map(|set| u64::from(Army::seen_by(side.turn, set)))
        };
        let (ours, theirs) = (freedom(position), freedom(&position.passed()));
        let [stuck, room] = [0, 1].map(|kind| ours[kind] | theirs[kind] << u32::BITS);
        Self([own.0 | parity << PARITY | 1 << Self::BIAS, foe.0, stuck, room])
    }

    /// Those that are on here and off in `other`.
    #[inline(always)]
    pub(super) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// How many inputs differ.
    #[inline(always)]
    pub(super) fn distance(self, other: Self) -> usize {
        (0..WORDS).map(|word| (self.0[word] ^ other.0[word]).count_ones() as usize).sum()
    }

    /// The inputs that are on, written to the start of `room`.
    #[inline(always)]
    pub(super) fn list(self, room: &mut [u8; Self::MOST_ON]) -> &[u8] {
        let mut count = 0;
        self.for_each(|input| {
            room[count] = input as u8;
            count += 1;
        });
        &room[..count]
    }

    /// Calls `visit` with each input that is on.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (half, &[low, high]) in self.0.as_chunks().0.iter().enumerate() {
            let mut set = u128::from(high) << u64::BITS | u128::from(low);
            while set != 0 {
                // The remainder changes nothing, but lets `visit` drop its bounds checks.
                visit((half * u128::BITS as usize + set.trailing_zeros() as usize) % Self::COUNT);
                set &= set - 1;
            }
        }
    }
}
