//! The numbers of the evaluation.

use std::iter::Sum;
use std::ops::{Add, Sub};

/// What a feature of an empty cell is worth, in each of four roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth(pub [i16; 4]);

impl Worth {
    /// To the score, if it belongs to the side to move.
    pub(crate) fn moving(self) -> i16 {
        self.0[0]
    }

    /// To the same score, if it belongs to the side that waits.
    pub(crate) fn waiting(self) -> i16 {
        self.0[1]
    }

    /// To the promise of its own side's move there.
    pub(crate) fn attack(self) -> i16 {
        self.0[2]
    }

    /// To the promise of the other side's move there.
    pub(crate) fn defence(self) -> i16 {
        self.0[3]
    }
}

impl Add for Worth {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|role| self.0[role].wrapping_add(other.0[role])))
    }
}

impl Sub for Worth {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|role| self.0[role].wrapping_sub(other.0[role])))
    }
}

impl Sum for Worth {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

/// Every weight of the evaluation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// A window, to each of its empty cells, by its number of stones.
    pub windows: [Worth; 5],
    /// Two lines that cross in an empty cell, by their shapes: the lower half of a square table.
    pub pairs: [Worth; 78],
    /// Having at least one cell that makes a threat, by the threat.
    pub chances: [Worth; 7],
    /// Having the move.
    pub tempo: Worth,
}

impl Weights {
    /// Windows alone, one's own weighing five times the opponent's. Tuning starts here.
    pub const PLAIN: Self = Self {
        windows: [
            Worth([0, 0, 0, 0]),
            Worth([5, -1, 15, 3]),
            Worth([40, -8, 80, 16]),
            Worth([200, -40, 200, 40]),
            Worth([0, 0, 0, 0]),
        ],
        pairs: [Worth([0; 4]); 78],
        chances: [Worth([0; 4]); 7],
        tempo: Worth([0; 4]),
    };
}
