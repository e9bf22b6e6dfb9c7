//! The game's own opponent.

use cpu::{Level, Limits, Random, Stop};

use crate::moves::Move;
use crate::position::Position;
use crate::search::{EXHAUSTIVE_DEPTH, search};
use crate::weights::Weights;

/// Hard's budget for one reply.
pub const HARD: Limits = Limits::nodes(500_000);

/// The CPU's reply, or `None` if there is no legal move.
///
/// It depends on nothing but the arguments, and `seed` only chooses among equally good moves.
pub fn cpu_move(position: &Position, level: Level, seed: u64, stop: Stop) -> Option<Move> {
    let mut choices = position.legal_moves();
    let limits = match level {
        Level::Easy => None,
        Level::Normal => Some(Limits::depth(EXHAUSTIVE_DEPTH)),
        Level::Hard => Some(HARD),
    };
    if let Some(limits) = limits.filter(|_| choices.len() > 1) {
        choices = search(position, limits, &Weights::TUNED, stop)?.best;
    }
    Random::new(seed, position.key() ^ u64::from(position.quiet)).pick(&choices)
}
