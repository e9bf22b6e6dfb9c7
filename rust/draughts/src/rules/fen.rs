//! Positions as text: `B:W18,K27:B12,K16`.

use std::fmt;
use std::str::FromStr;

use super::bitboard::Bitboard;
use super::position::{Position, Side};
use super::square::Square;

const MOST_PIECES: u32 = 12;

/// Why a FEN was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum FenError {
    /// It lacks the three fields.
    Fields,
    /// The first field is not a side.
    Turn(String),
    /// The lists do not belong to one side each.
    Lists,
    /// An entry of a list cannot be read.
    Entry(String),
    /// A number names no square.
    OffBoard(String),
    /// Two pieces share a square.
    UsedTwice(Square),
    /// A side has more pieces than it starts with.
    TooMany(Side, u32),
    /// A man stands where it would have been crowned.
    Uncrowned(Side, Square),
    /// The board is empty.
    NoPieces,
}

impl FromStr for Position {
    type Err = FenError;

    /// Also accepts spaces, lower case, a final dot, ranges, and the lists in either order.
    fn from_str(text: &str) -> Result<Self, FenError> {
        let text = text.to_ascii_uppercase();
        let fields: Vec<_> = text.trim().trim_end_matches('.').split(':').map(str::trim).collect();
        let [turn, first, second] = fields[..] else { return Err(FenError::Fields) };
        if first.is_empty() && second.is_empty() {
            return Err(FenError::NoPieces);
        }
        let (turn, own, foe) = match (turn, first.starts_with(turn)) {
            ("B", true) => (Side::Black, first, second),
            ("B", false) => (Side::Black, second, first),
            ("W", true) => (Side::White, first, second),
            ("W", false) => (Side::White, second, first),
            _ => return Err(FenError::Turn(turn.to_owned())),
        };
        let mut position = Self { own: 0, foe: 0, kings: 0, turn, quiet: 0 };
        position.own = position.read_list(turn, own)?;
        position.foe = position.read_list(!turn, foe)?;
        if position.own | position.foe == 0 { Err(FenError::NoPieces) } else { Ok(position) }
    }
}

impl Position {
    /// The squares in `side`'s list. Its kings are entered on the way.
    fn read_list(&mut self, side: Side, list: &str) -> Result<Bitboard, FenError> {
        let list = list.strip_prefix(letter(side)).ok_or(FenError::Lists)?;
        let mut pieces = 0;
        for entry in list.split_terminator(',').map(str::trim) {
            let range = entry.strip_prefix('K').unwrap_or(entry);
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let (first, last) = (read_square(first, entry)?, read_square(last, entry)?);
            if first > last {
                return Err(FenError::Entry(entry.to_owned()));
            }
            for square in Square::all().filter(|square| (first..=last).contains(square)) {
                if (pieces | self.own) & square.bit() != 0 {
                    return Err(FenError::UsedTwice(square));
                }
                pieces |= square.bit();
                self.kings |= if entry.starts_with('K') { square.bit() } else { 0 };
            }
        }
        if pieces.count_ones() > MOST_PIECES {
            return Err(FenError::TooMany(side, pieces.count_ones()));
        }
        match Square::each(pieces & !self.kings & side.crowning_row()).next() {
            Some(square) => Err(FenError::Uncrowned(side, square)),
            None => Ok(pieces),
        }
    }
}

fn read_square(digits: &str, entry: &str) -> Result<Square, FenError> {
    let digits = digits.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(FenError::Entry(entry.to_owned()));
    }
    digits.parse().ok().and_then(Square::new).ok_or_else(|| FenError::OffBoard(digits.to_owned()))
}

const fn letter(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}

/// The canonical FEN: White's list first, squares ascending.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", letter(self.turn))?;
        for side in [Side::White, Side::Black] {
            write!(f, ":{}", letter(side))?;
            for (index, square) in self.squares(side).enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let king = if self.is_king(square) { "K" } else { "" };
                write!(f, "{comma}{king}{square}")?;
            }
        }
        Ok(())
    }
}
