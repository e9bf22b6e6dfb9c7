//! The Caro names of the public interface.

mod board;
mod facts;
mod opponent;

pub use board::Board;
pub use facts::{RULE, SIDE, cell_name, cell_place, false_fives, rules, sizes};
pub use opponent::{CaroPlayer, caro_move, caro_search, caro_win, caro_winning_line};
