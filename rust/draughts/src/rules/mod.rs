//! Positions, moves and their notation.

mod bitboard;
mod fen;
mod movegen;
mod moves;
mod notation;
mod perft;
mod position;
mod square;

pub(crate) use bitboard::{BITS, Bitboard, neighbours};
pub use fen::FenError;
pub use moves::Move;
pub use notation::{Breach, MoveError};
pub use position::{DRAW_TURNS, Outcome, Position, Reason, Side};
pub use square::Square;
