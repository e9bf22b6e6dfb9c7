//! What a quiet position is worth.

mod inputs;
mod learned;
pub mod net;
mod plain;
mod weights;

pub use learned::Learned;
pub(crate) use plain::ENDING_PIECES;
pub use plain::Plain;
pub use weights::{Phased, Weights};

use crate::rules::{Move, Position};

/// A judge of positions in which no capture is forced.
pub trait Evaluation {
    /// What the search carries along for it, and has adjusted move by move.
    type Tally: Copy;

    /// How far it is seldom out: by the first number, and by the second for each turn of depth.
    const DOUBT: [i32; 2];
    /// Whether it is good enough for the search to choose by it what is worth a deep look.
    const STEERS: bool;

    /// The tally of `position`, from scratch.
    fn tally(&self, position: &Position) -> Self::Tally;

    /// The tally of `after`, from that of `before`.
    fn update(
        &self,
        tally: Self::Tally,
        before: &Position,
        played: Move,
        after: &Position,
    ) -> Self::Tally;

    /// In hundredths of a man, for the side to move.
    fn evaluate(&mut self, position: &Position, tally: Self::Tally) -> i32;
}
