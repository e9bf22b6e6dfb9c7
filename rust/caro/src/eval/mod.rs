//! The evaluation, which scores a position, and the policy, which scores a move.

mod tuned;
mod weights;
mod windows;

pub(crate) use weights::{WINDOW_UNIT, WINDOWS};
pub use weights::{Weights, Worth};
pub(crate) use windows::CHANCES;
