use std::ops::Not;

use super::bitboard::{BOARD, Bitboard, Direction};
use super::moves::Move;
use super::square::Square;

/// This many turns in a row with no capture and no move by a man draw the match.
pub const DRAW_TURNS: u32 = 50;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Starts on squares 1 to 12, and moves first.
    Black,
    /// Starts on squares 21 to 32.
    White,
}

impl Side {
    /// The two ways that its men go, the western first.
    #[inline(always)]
    pub(crate) const fn forward(self) -> [Direction; 2] {
        match self {
            Self::Black => Direction::SOUTH,
            Self::White => Direction::NORTH,
        }
    }

    pub(crate) const fn crowning_row(self) -> Bitboard {
        match self {
            Self::Black => 0b1111 << 31,
            Self::White => 0b1111,
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The loser has no piece left.
    NoPieces,
    /// All the loser's pieces are blocked.
    NoMoves,
    /// [`DRAW_TURNS`] quiet turns went by.
    QuietTurns,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// The rule that ended it.
    pub reason: Reason,
}

/// The pieces, the side to move and the draw counter. An impossible one cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) own: Bitboard,
    pub(crate) foe: Bitboard,
    pub(crate) kings: Bitboard,
    pub(crate) turn: Side,
    pub(crate) quiet: u32,
}

impl Position {
    /// Where every match starts.
    pub const START: Self = Self {
        own: BOARD & ((1 << 13) - 1),
        foe: BOARD >> 22 << 22,
        kings: 0,
        turn: Side::Black,
        quiet: 0,
    };

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The turns since a capture or a move by a man.
    pub const fn quiet(&self) -> u32 {
        self.quiet
    }

    /// The same pieces with another draw counter.
    pub const fn with_quiet(self, quiet: u32) -> Self {
        Self { quiet, ..self }
    }

    /// The squares that `side` stands on, in order of number.
    pub fn squares(&self, side: Side) -> impl Iterator<Item = Square> + use<> {
        Square::each(if side == self.turn { self.own } else { self.foe })
    }

    /// The pieces of both sides.
    #[inline(always)]
    pub const fn pieces(&self) -> usize {
        (self.own | self.foe).count_ones() as usize
    }

    /// How many more men, and how many more kings, the side to move has.
    #[inline(always)]
    pub(crate) fn lead(&self) -> [i32; 2] {
        [!self.kings, self.kings].map(|kind| {
            (self.own & kind).count_ones() as i32 - (self.foe & kind).count_ones() as i32
        })
    }

    /// Whether a king of either side stands on `square`.
    pub const fn is_king(&self, square: Square) -> bool {
        self.kings & square.bit() != 0
    }

    /// How the match ended here, if it did. A win comes before the draw.
    pub fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = if self.own == 0 {
            (Some(!self.turn), Reason::NoPieces)
        } else if self.steppers() == 0 && self.jumpers() == 0 {
            (Some(!self.turn), Reason::NoMoves)
        } else if self.quiet >= DRAW_TURNS {
            (None, Reason::QuietTurns)
        } else {
            return None;
        };
        Some(Outcome { winner, reason })
    }

    #[inline(always)]
    pub(crate) const fn empty(&self) -> Bitboard {
        BOARD ^ self.own ^ self.foe
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        Self { own: self.foe, foe: self.own, turn: !self.turn, ..*self }
    }

    /// The position after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, played: Move) -> Self {
        let (from, to, captured) = (played.from().bit(), played.to().bit(), played.captured());
        let by_king = self.kings & from != 0;
        let landed_king = if by_king { to } else { to & self.turn.crowning_row() };
        Self {
            own: self.foe ^ captured,
            foe: self.own ^ from ^ to,
            kings: self.kings & !(from | captured) | landed_king,
            turn: !self.turn,
            quiet: if by_king && captured == 0 { self.quiet.saturating_add(1) } else { 0 },
        }
    }

    /// A hash of the pieces and the side to move, the same on every machine.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let first = (self.own << 1 | self.turn as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let second = self.foe.wrapping_mul(0xA076_1D64_78BD_642F).rotate_left(21);
        let third = self.kings.wrapping_mul(0xE703_7ED1_A0B4_28DB).rotate_left(42);
        cpu::scramble(first ^ second ^ third)
    }
}
