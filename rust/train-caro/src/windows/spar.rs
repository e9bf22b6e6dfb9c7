//! Tuning by matches, with SPSA: every knob is nudged up or down at random, that engine plays its
//! opposite with both colours, and the knobs move towards the winner.

use caro::training::{Patterns, Sample, Weights};
use caro::{Board, Rule};
use cpu::Random;

use crate::games::{DECIDED, scatter};

/// The rows of [`Weights::pairs`] that grow and shrink together: twos, open twos, threes, open
/// threes and fours.
const ROWS: [(usize, usize); 5] = [(0, 4), (4, 6), (6, 7), (7, 9), (9, 11)];
/// For each of the evaluation's two roles: windows, tempo, seven chances and the rows.
const KNOBS: usize = 2 * (9 + ROWS.len());
/// What one net win moves a knob by at first, as a share of its nudge.
const FIRST_STRIDE: f64 = 0.06;

fn weights(knobs: [f64; KNOBS]) -> Weights {
    let mut weights = Weights::TUNED;
    for (role, knobs) in knobs.chunks(KNOBS / 2).enumerate() {
        let chances = weights.chances.iter_mut().map(|worth| (worth, 250.0));
        let single = [(&mut weights.windows, 20.0), (&mut weights.tempo, 300.0)].into_iter();
        for ((worth, nudge), knob) in single.chain(chances).zip(knobs) {
            worth.0[role] += (nudge * knob) as i16;
        }
        for ((from, to), knob) in ROWS.into_iter().zip(&knobs[9..]) {
            for worth in &mut weights.pairs[from * (from + 1) / 2..to * (to + 1) / 2] {
                worth.0[role] = (f64::from(worth.0[role]) * (1.0 + 0.15 * knob)).round() as i16;
            }
        }
    }
    weights
}

/// 1 if the first of `players`, which moves next, wins; -1 if it loses; 0 for a long game.
fn play(mut board: Board, players: [&Patterns; 2], nodes: u64) -> f64 {
    for ply in 0..60 {
        let (cell, score) = Sample::new(&board, players[ply % 2]).search(None, nodes);
        if score > DECIDED {
            return [1.0, -1.0][ply % 2];
        }
        board = board.play(cell).unwrap();
    }
    0.0
}

pub fn tune(games: u64, nodes: u64) -> Weights {
    let (mut knobs, random) = ([0.0; KNOBS], &mut Random::new(games, nodes));
    let is_even = |board: &Board| {
        Sample::new(board, Patterns::tuned(Rule::FREESTYLE)).search(None, 300).1.abs() < 150
    };
    for round in 0..games / 2 {
        let board =
            std::iter::repeat_with(|| scatter(15, Rule::FREESTYLE, random)).find(is_even).unwrap();
        let nudges = [(); KNOBS].map(|()| [-1.0, 1.0][random.below(2)]);
        let moved = |by: f64| std::array::from_fn(|index| knobs[index] + by * nudges[index]);
        let [up, down] = [1.0, -1.0].map(|by| Patterns::new(Rule::FREESTYLE, weights(moved(by))));
        let lead =
            (play(board.clone(), [&up, &down], nodes) - play(board, [&down, &up], nodes)) / 2.0;
        knobs = moved(lead * FIRST_STRIDE * (1.05 - 2.0 * round as f64 / games as f64));
    }
    eprintln!("{knobs:.1?}");
    weights(knobs)
}
