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

mod eval;
mod level;
mod rules;
mod search;

pub use eval::{Phased, Weights};
pub use level::{HARD, cpu_move};
pub use rules::{
    Breach, DRAW_TURNS, FenError, Move, MoveError, Outcome, Position, Reason, Side, Square,
};
pub use search::{Found, search};
