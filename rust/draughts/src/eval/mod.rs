//! What a quiet position is worth.

mod plain;
mod weights;

pub(crate) use plain::{Evaluator, Tally};
pub use weights::{Phased, Weights};
