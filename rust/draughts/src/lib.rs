//! Rules and search for English checkers.
//!
//! ```
//! use draughts::Position;
//!
//! let start = Position::START;
//! let after = start.play(start.find_move("11-15")?)?;
//! assert_eq!(after.legal_moves().len(), 7);
//! # Ok::<(), draughts::MoveError>(())
//! ```

mod bitboard;
mod eval;
mod fen;
mod level;
mod movegen;
mod moves;
mod notation;
mod ordering;
mod perft;
mod position;
mod search;
mod square;
mod table;
mod weights;

pub use fen::FenError;
pub use level::{HARD, cpu_move};
pub use moves::Move;
pub use notation::{Breach, MoveError};
pub use position::{DRAW_TURNS, Outcome, Position, Reason, Side};
pub use search::{Found, MAX_DEPTH, WIN, search};
pub use square::Square;
pub use weights::{Phased, Weights};
