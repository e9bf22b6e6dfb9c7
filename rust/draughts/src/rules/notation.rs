//! Moves as text, and the reasons for refusing one.

use std::str::FromStr;

use super::moves::Move;
use super::position::{Position, Side};
use super::square::Square;

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum MoveError {
    /// The text is no move in any position.
    Notation(String),
    /// The rules forbid it here.
    Illegal {
        /// The move as it was given.
        written: String,
        /// The rule that it breaks.
        breach: Breach,
    },
    /// A short capture fits several moves.
    Ambiguous {
        /// The move as it was given.
        written: String,
        /// The legal moves that it fits.
        fits: Vec<Move>,
    },
}

/// The rule that an illegal move breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// No piece can take the path, in any position.
    NoSuchPath,
    /// The side to move has no move at all.
    NoMoveLeft(Side),
    /// The side to move has no piece on the first square.
    NoPiece(Side, Square),
    /// It is only the beginning of these chains.
    MustJumpOn(Vec<Move>),
    /// The side to move must play one of these captures.
    MustCapture(Side, Vec<Move>),
    /// The last square holds a piece.
    Occupied(Square),
    /// The man on the first square cannot get to the second.
    ManCannotReach(Square, Square),
    /// The king on the first square cannot get to the second.
    KingCannotReach(Square, Square),
}

/// The squares decide what a move is, so `x` and `-` are read alike.
fn read_squares(text: &str) -> Result<Vec<Square>, MoveError> {
    let read = |digits: &str| {
        let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| plain).and_then(Square::new)
    };
    let squares: Option<Vec<_>> = text.split(['-', 'x', 'X']).map(str::trim).map(read).collect();
    squares.filter(|squares| squares.len() >= 2).ok_or_else(|| MoveError::Notation(text.to_owned()))
}

impl FromStr for Move {
    type Err = MoveError;

    /// Reads a full path. A short capture needs its position: see [`Position::find_move`].
    fn from_str(text: &str) -> Result<Self, MoveError> {
        Self::along(&read_squares(text)?).ok_or_else(|| MoveError::Illegal {
            written: text.to_owned(),
            breach: Breach::NoSuchPath,
        })
    }
}

/// Whether `written` has the ends of `chain`, and between them only squares of it, in order.
fn abbreviates(written: &[Square], chain: Move) -> bool {
    let mut path = chain.path();
    chain.is_capture()
        && (written.first(), written.last()) == (Some(&chain.from()), Some(&chain.to()))
        && written.iter().all(|&square| path.any(|visited| visited == square))
}

impl Position {
    /// The position after `played`, if that is legal.
    pub fn play(&self, played: Move) -> Result<Self, MoveError> {
        if self.is_legal(played) {
            return Ok(self.after(played));
        }
        Err(self.refusal(&played.to_string(), &played.path().collect::<Vec<_>>()))
    }

    /// The legal move with exactly this path, or else every capture that it abbreviates.
    pub fn moves_written_as(&self, written: &[Square]) -> Vec<Move> {
        if let Some(exact) = Move::along(written).filter(|&exact| self.is_legal(exact)) {
            return vec![exact];
        }
        let mut fits = self.legal_moves();
        fits.retain(|&chain| abbreviates(written, chain));
        fits
    }

    /// The one legal move that the text stands for.
    pub fn find_move(&self, text: &str) -> Result<Move, MoveError> {
        let written = read_squares(text)?;
        let fits = self.moves_written_as(&written);
        match fits[..] {
            [] => Err(self.refusal(text, &written)),
            [only] => Ok(only),
            _ => Err(MoveError::Ambiguous { written: text.trim().to_owned(), fits }),
        }
    }

    #[cold]
    fn refusal(&self, text: &str, path: &[Square]) -> MoveError {
        let (from, to, legal) = (path[0], path[path.len() - 1], self.legal_moves());
        let mut longer = legal.clone();
        longer.retain(|chain| chain.path().take(path.len()).eq(path.iter().copied()));
        let breach = if legal.is_empty() {
            Breach::NoMoveLeft(self.turn)
        } else if self.own & from.bit() == 0 {
            Breach::NoPiece(self.turn, from)
        } else if !longer.is_empty() {
            Breach::MustJumpOn(longer)
        } else if legal[0].is_capture() {
            Breach::MustCapture(self.turn, legal)
        } else if self.empty() & to.bit() == 0 {
            Breach::Occupied(to)
        } else if self.is_king(from) {
            Breach::KingCannotReach(from, to)
        } else {
            Breach::ManCannotReach(from, to)
        };
        MoveError::Illegal { written: text.trim().to_owned(), breach }
    }
}
