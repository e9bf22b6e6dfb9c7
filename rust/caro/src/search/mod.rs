//! The search for the best move.

mod alpha_beta;
mod history;
mod pace;
mod root;
mod selective;
mod stages;
mod table;

pub use alpha_beta::WIN;
pub(crate) use alpha_beta::{DECIDED, Search};
pub(crate) use root::{Root, Wanted};
pub(crate) use selective::PLY;
pub(crate) use stages::Stages;
pub(crate) use table::{Table, refined, table_for};
