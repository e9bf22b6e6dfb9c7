//! Fitting the first net to the solved endings.
//!
//! Composed problems are made of the rare positions that a net misjudges. So the samples, which
//! come from games and from random placements alike, are chosen mostly where its error is large.

use cpu::Random;
use draughts::{Endings, SOLVED_PIECES};
use rayon::prelude::*;

use super::analyst::TEACHER_PIECES;
use super::model::Model;
use super::play;
use super::samples::Sample;

const ROUNDS: usize = 4;
/// A round looks through this many batches, of so many positions.
const BATCHES: usize = 16;
const POSITIONS: usize = 1_000_000;
/// The learning rate of the first round, which falls with each.
const RATE: f32 = 0.001;
/// The chance, in percent, that a position is chosen: the least, and more for each unit of error.
const CHANCE: [f32; 2] = [15.0, 200.0];
/// How often a round shows each position that it chooses.
const REPEATS: usize = 5;

/// The first net of `weights`, once it has learned the `endings` around those of `games`.
pub fn fit(weights: &[u8], games: &[Vec<u8>], endings: &Endings) -> Vec<u8> {
    let (mut model, random) = (Model::read(weights), &mut Random::new(0, 1));
    let played = games.iter().flat_map(|bytes| Sample::read_all(bytes));
    let mut starts = Vec::from_iter(played.filter(|sample| sample.pieces() == TEACHER_PIECES));
    for _ in 0..starts.len() {
        starts.push(play::placement(TEACHER_PIECES / 2, random));
    }
    for round in 0..ROUNDS {
        let batches = (0..BATCHES).into_par_iter().flat_map_iter(|batch| {
            let random = &mut Random::new((round * BATCHES + batch) as u64, 2);
            let mut samples = play::walk(endings, &starts, SOLVED_PIECES + 1, POSITIONS, random);
            samples.retain(|&sample| {
                (random.below(100) as f32) < CHANCE[0] + CHANCE[1] * model.error(&[sample]).sqrt()
            });
            samples
        });
        let samples: Vec<_> = batches.collect();
        println!("  {} samples", samples.len());
        let rate = RATE * (ROUNDS - round) as f32 / ROUNDS as f32;
        model.fit(&samples, REPEATS * samples.len(), rate, random);
    }
    model.write()
}
