//! The Caro names of the public interface.

mod board;
mod opponent;

pub use board::Board;
pub use opponent::{caro_move, caro_win};
