//! The search for the best move.

mod alpha_beta;
mod root;
mod stages;
mod table;

pub(crate) use alpha_beta::{DECIDED, PLY, Search, WIN};
pub(crate) use root::Root;
pub(crate) use stages::{Candidate, Stages, ranked};
pub(crate) use table::{Table, table_for};
