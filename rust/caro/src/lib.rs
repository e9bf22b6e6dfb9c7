//! Rules, search and win prover for Caro (five in a row).
//!
//! ```
//! use caro::{Board, Rule};
//!
//! let mut board = Board::new(15, Rule::Freestyle).unwrap();
//! for name in ["h8", "a1", "i8", "a3", "j8", "a5"] {
//!     board = board.play(name.parse()?)?;
//! }
//! assert_eq!(caro::find_win(&board, None, &mut || false).unwrap().plies, 3);
//! # Ok::<(), caro::MoveError>(())
//! ```

mod board;
mod cell;
mod cells;
mod defence;
mod easy;
mod eval;
mod forcing;
mod grid;
mod hard;
mod level;
mod line;
mod patterns;
mod proof;
mod prover;
mod reply;
mod root;
mod rule;
mod search;
mod stages;
pub mod study;
mod table;
#[cfg(test)]
mod testing;
mod tuned;
mod view;
mod weights;

pub use board::{Board, MoveError, Outcome, SIZES};
pub use cell::Cell;
pub use forcing::Win;
pub use level::{Request, cpu_move, find_win};
pub use reply::Reply;
pub use rule::{Rule, Side};
