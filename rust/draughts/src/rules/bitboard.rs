//! Sets of squares, one bit each.
//!
//! ```text
//!      0   1   2   3        Black's back row: squares 1 to 4
//!    4   5   6   7   (8)
//!      9  10  11  12
//!   13  14  15  16  (17)
//!     18  19  20  21
//!   22  23  24  25  (26)
//!     27  28  29  30
//!   31  32  33  34          White's back row: squares 29 to 32
//! ```
//!
//! The three spare bits catch whatever steps off the side, so each diagonal is a plain shift.

pub(crate) type Bitboard = u64;

/// One more than the highest bit in use.
pub(crate) const BITS: usize = 35;
pub(crate) const BOARD: Bitboard = ((1 << BITS) - 1) & !(1 << 8 | 1 << 17 | 1 << 26);

/// The four diagonals. North is up in the diagram above, which is the way White's men go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

impl Direction {
    /// In order of the square they lead to.
    pub const ALL: [Self; 4] = [Self::NorthWest, Self::NorthEast, Self::SouthWest, Self::SouthEast];
    pub const NORTH: [Self; 2] = [Self::NorthWest, Self::NorthEast];
    pub const SOUTH: [Self; 2] = [Self::SouthWest, Self::SouthEast];

    pub const fn is_south(self) -> bool {
        matches!(self, Self::SouthWest | Self::SouthEast)
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::NorthWest => Self::SouthEast,
            Self::NorthEast => Self::SouthWest,
            Self::SouthWest => Self::NorthEast,
            Self::SouthEast => Self::NorthWest,
        }
    }

    /// What one step adds to a bit's index.
    pub const fn offset(self) -> i8 {
        self as i8 + if self.is_south() { 2 } else { -5 }
    }

    /// This western direction, or else the eastern one beside it.
    pub const fn or_beside(self, east: bool) -> Self {
        match self as u8 | east as u8 {
            0 => Self::NorthWest,
            1 => Self::NorthEast,
            2 => Self::SouthWest,
            _ => Self::SouthEast,
        }
    }

    /// Every square of `set` moved one step. The result may hold bits that are off the board.
    #[inline(always)]
    pub const fn shift(self, set: Bitboard) -> Bitboard {
        let distance = self.offset().unsigned_abs();
        if self.is_south() { set << distance } else { set >> distance }
    }
}

/// The squares one step away from any of `set`.
pub(crate) fn neighbours(set: Bitboard) -> Bitboard {
    Direction::ALL.into_iter().fold(0, |all, direction| all | direction.shift(set)) & BOARD
}
