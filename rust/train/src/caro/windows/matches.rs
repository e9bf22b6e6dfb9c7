//! Tuning by matches between two perturbed sets of weights.

use caro::training::{Patterns, Position, Searcher, Weights};
use caro::{Rule, SideRule};
use cpu::Random;

use crate::caro::games::{QUICK_NODES, even, net_wins, scatter};
use crate::spsa::Spsa;

/// The rows of [`Weights::pairs`] that grow and shrink together: twos, open twos, threes, open
/// threes and fours.
const ROWS: [(usize, usize); 5] = [(0, 4), (4, 6), (6, 7), (7, 9), (9, 11)];
/// For each of the evaluation's two roles: windows, tempo, seven threats and the rows.
const PARAMETERS: usize = 2 * (9 + ROWS.len());
/// A game that has gone on for this many plies is a draw.
const LONGEST: usize = 60;

/// The weights that the game plays with, changed by so many perturbations of each kind.
fn weights(parameters: &[f64]) -> Weights {
    let mut weights = Weights::TUNED;
    for (role, parameters) in parameters.chunks(PARAMETERS / 2).enumerate() {
        let threats = weights.threats.iter_mut().map(|worth| (worth, 250.0));
        let single = [(&mut weights.windows, 20.0), (&mut weights.tempo, 300.0)].into_iter();
        for ((worth, size), parameter) in single.chain(threats).zip(parameters) {
            worth.0[role] += (size * parameter) as i16;
        }
        for ((from, to), parameter) in ROWS.into_iter().zip(&parameters[9..]) {
            for worth in &mut weights.pairs[from * (from + 1) / 2..to * (to + 1) / 2] {
                worth.0[role] =
                    (f64::from(worth.0[role]) * (1.0 + 0.15 * parameter)).round() as i16;
            }
        }
    }
    weights
}

pub fn tune(games: u64, nodes: u64) -> Weights {
    let spsa = Spsa { rounds: games / 2, rate: 0.03, largest: f64::INFINITY };
    spsa.tune(vec![0.0; PARAMETERS], weights, |pair, round| {
        let random = &mut Random::new(round, nodes);
        let opening = even(|| scatter(15, Rule::FREESTYLE, random), None, QUICK_NODES, 150);
        let players = pair.map(|weights| Patterns::new(SideRule::FREESTYLE, weights.clone()));
        net_wins(&opening, LONGEST, |player, board| {
            Searcher::new(None, nodes).search(&mut Position::with(board, &players[player]), nodes)
        })
    })
}
