//! Moves as text, and the reasons for refusing one.

use std::str::FromStr;

use crate::moves::Move;
use crate::position::Position;
use crate::square::Square;

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The text is no move in any position.
    #[error("{0:?} is not a move: write squares from 1 to 32, as in 11-15 or 2x9x18")]
    Notation(String),
    /// The rules forbid it here.
    #[error("{written} is illegal: {cause}")]
    Illegal {
        /// The move as it was given.
        written: String,
        /// The rule that it breaks.
        cause: String,
    },
    /// A short capture fits several moves.
    #[error("{written} is ambiguous: it could be {}", alternatives(.fits))]
    Ambiguous {
        /// The move as it was given.
        written: String,
        /// The legal moves that it fits.
        fits: Vec<Move>,
    },
}

fn alternatives(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" or ")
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
            cause: "no piece can take that path".to_owned(),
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

    /// The legal move with exactly this path, or else the only capture that the text abbreviates.
    pub fn find_move(&self, text: &str) -> Result<Move, MoveError> {
        let written = read_squares(text)?;
        if let Some(exact) = Move::along(&written).filter(|&exact| self.is_legal(exact)) {
            return Ok(exact);
        }
        let mut fits = self.legal_moves();
        fits.retain(|&chain| abbreviates(&written, chain));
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
        let cause = if legal.is_empty() {
            format!("{} has no move left", self.turn)
        } else if self.own & from.bit() == 0 {
            format!("{} is to move and has no piece on {from}", self.turn)
        } else if !longer.is_empty() {
            format!("the piece must jump on, as in {}", alternatives(&longer))
        } else if legal[0].is_capture() {
            format!("a capture is compulsory, so {} must play {}", self.turn, alternatives(&legal))
        } else if self.empty() & to.bit() == 0 {
            format!("square {to} is occupied")
        } else {
            let piece = if self.is_king(from) { "king" } else { "man" };
            format!("the {piece} on {from} cannot reach {to}")
        };
        MoveError::Illegal { written: text.trim().to_owned(), cause }
    }
}
