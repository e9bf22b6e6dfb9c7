//! The two sides, and what counts as five in a row.

use std::ops::Not;

/// A player. X starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that starts.
    X,
    /// The side that replies.
    O,
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// Which runs of stones win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// Five or more.
    Freestyle,
    /// Five or more, except exactly five with an opposing stone just past each end.
    BlockedEnds,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: [Self; 2] = [Self::Freestyle, Self::BlockedEnds];

    /// Its name in the Python interface and in the store.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::BlockedEnds => "blocked-ends",
        }
    }

    /// Whether six or more in a row fail to win.
    pub const fn exact_five(self) -> bool {
        false
    }

    /// Whether a five fails to win between two opposing stones.
    pub const fn blocked_ends(self) -> bool {
        matches!(self, Self::BlockedEnds)
    }

    /// Its number in the Gomocup protocol, which has a bit for each switch.
    pub const fn gomocup_number(self) -> u8 {
        self.exact_five() as u8 | (self.blocked_ends() as u8) << 3
    }

    /// Whether a run wins. The edge of the board is not a blocked end.
    pub(crate) fn wins(self, length: usize, both_ends_blocked: bool) -> bool {
        length > 5 || length == 5 && !(self == Self::BlockedEnds && both_ends_blocked)
    }

    /// The distance up to which one cell can decide whether a stone in another wins.
    pub(crate) fn reach(self) -> usize {
        match self {
            Self::Freestyle => 4,
            Self::BlockedEnds => 5,
        }
    }
}

/// The steps, in columns and rows, along the four lines through a cell.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
