//! The game's own opponent.

use cpu::{Level, Limits, Random, Stop};

use crate::eval::Weights;
use crate::rules::{Move, Position};
use crate::search::{EXHAUSTIVE_DEPTH, search};

/// Hard's budget for one reply.
pub const HARD: Limits = Limits::nodes(700_000);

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::Evaluator;
    use crate::rules::DRAW_TURNS;
    use crate::search::WIN;

    /// Minimax with nothing pruned, remembered or updated, that plays out forced captures.
    fn minimax(position: &Position, evaluator: &Evaluator, depth: i32, ply: i32) -> i32 {
        let moves = position.legal_moves();
        let score = |&played| -minimax(&position.after(played), evaluator, depth - 1, ply + 1);
        match moves.first() {
            None => ply - WIN,
            Some(_) if position.quiet >= DRAW_TURNS => 0,
            Some(first) if depth <= 0 && !first.is_capture() => {
                evaluator.evaluate(position, evaluator.tally(position))
            }
            Some(_) => moves.iter().map(score).max().unwrap(),
        }
    }

    #[test]
    fn normal_chooses_among_exactly_the_moves_that_minimax_ranks_best() {
        let (evaluator, mut random) = (Evaluator::new(&Weights::TUNED), Random::new(1, 0));
        for game in 0..150 {
            let mut position = Position::START;
            while position.outcome().is_none() {
                // Every third game is always about to be drawn.
                let quiet =
                    if game % 3 == 0 { 47 + random.below(3) as u32 } else { position.quiet };
                let (asked, mut best) = (position.with_quiet(quiet), position.legal_moves());
                let top = minimax(&asked, &evaluator, 3, 0);
                best.retain(|&played| -minimax(&asked.after(played), &evaluator, 2, 1) == top);
                let mut found =
                    search(&asked, Limits::depth(3), &Weights::TUNED, &mut || false).unwrap();
                found.best.sort();
                assert_eq!((found.score, &found.best), (top, &best), "{asked} {quiet}");
                assert!(
                    best.contains(&cpu_move(&asked, Level::Normal, game, &mut || false).unwrap())
                );
                position = position.after(random.pick(&position.legal_moves()).unwrap());
            }
        }
    }
}
