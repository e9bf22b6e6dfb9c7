//! Written by `examples/tune.rs`.

use crate::weights::Weights;

impl Weights {
    /// The weights that the game plays with.
    pub const TUNED: Self = Self::PLAIN;
}
