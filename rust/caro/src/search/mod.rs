//! The search for the best move.

mod alpha_beta;
mod history;
mod root;
mod stages;
mod table;

pub use alpha_beta::WIN;
pub(crate) use alpha_beta::{DECIDED, PLY, Search};
pub(crate) use root::{Root, Wanted};
pub(crate) use stages::Stages;
pub(crate) use table::{Table, table_for};
