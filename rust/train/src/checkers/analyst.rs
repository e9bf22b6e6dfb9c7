//! The recipe of the analyst's data: solve the endings, and then play and fit in turn.
//!
//! A generation carries what the solved endings know only a few turns further back into the game.
//! So a run goes on from the nets that the last one left.

use std::path::Path;
use std::{fs, io};

use cpu::Random;
use draughts::net::{Net, PHASES};
use draughts::{Endings, Engine, KNOWN_PIECES, Layout, Learned, SOLVED_PIECES};
use rayon::prelude::*;

use super::model::Model;
use super::samples::Sample;
use super::{endings_net, play, solve};
use crate::steps::cached;

/// The nets learn from the solved endings of up to this many pieces. Their tables take 3 GB.
pub const TEACHER_PIECES: usize = PHASES[0];
const GENERATIONS: usize = 16;
/// A generation plays so many positions, with this budget for each.
const POSITIONS: usize = 2_400_000;
const NODES: u64 = 600;
/// Games are played in this many batches, on as many cores as there are.
const BATCHES: usize = 16;
/// How many samples are drawn to fit each net, and the first learning rate.
const FIT: (usize, f32) = (4_000_000, 0.0003);
/// The same in the last generation.
const LAST_FIT: (usize, f32) = (60_000_000, 0.0008);
/// One sample in this many is kept out of the fitting, to measure it with.
const SAMPLES_PER_HELD_OUT: usize = 100;

/// One round of self-play by the last round's nets, and of fitting.
struct Generation<'a> {
    number: usize,
    weights: &'a [u8],
    /// Another run has other nets, and so draws other games.
    seed: u64,
}

impl Generation<'_> {
    fn play(&self, last_games: Option<&Vec<u8>>, endings: Endings) -> Vec<u8> {
        let last = last_games.into_iter().flat_map(|bytes| Sample::read_all(bytes));
        let unclear = Vec::from_iter(last.filter(play::is_unclear));
        let nets = Net::read_all(self.weights);
        let batches = (0..BATCHES).into_par_iter().flat_map_iter(|batch| {
            let mut engine =
                Engine { evaluation: Learned::new(&nets, None), endings: Some(endings) };
            play::play(&mut engine, NODES, POSITIONS / BATCHES, &unclear, &mut self.random(batch))
        });
        Sample::write_all(&batches.collect::<Vec<_>>())
    }

    /// In self-play the tables stand in for the first net, so that stays as it is.
    fn fit(&self, games: &[Vec<u8>]) -> Vec<u8> {
        let phases = (1..PHASES.len()).into_par_iter();
        let nets: Vec<_> = phases.map(|phase| self.fit_phase(phase, games)).collect();
        [&self.weights[..Net::BYTES], &nets.concat()].concat()
    }

    fn fit_phase(&self, phase: usize, games: &[Vec<u8>]) -> Vec<u8> {
        // A net also learns from just outside its phase, so that neighbours agree where they meet.
        let sizes = PHASES[phase - 1]..=PHASES[phase] + 1;
        let played = games.iter().rev().flat_map(|bytes| Sample::read_all(bytes));
        let samples = Vec::from_iter(played.filter(|sample| sizes.contains(&sample.pieces())));
        let (held_out, training) = samples.split_at(samples.len() / SAMPLES_PER_HELD_OUT);
        let mut model = Model::read(&self.weights[phase * Net::BYTES..]);
        let before = model.error(held_out);
        let (draws, rate) = if self.number + 1 == GENERATIONS { LAST_FIT } else { FIT };
        model.fit(training, draws, rate, &mut self.random(BATCHES + phase));
        let (most, after) = (PHASES[phase], model.error(held_out));
        println!("  up to {most} pieces: error {before:.4}, then {after:.4}");
        model.write()
    }

    fn random(&self, step: usize) -> Random {
        Random::new((self.number * (BATCHES + PHASES.len()) + step) as u64, self.seed)
    }
}

/// The nets in `file`, or random ones if those are of another shape.
fn first_weights(file: Vec<u8>) -> Vec<u8> {
    if file.len() == PHASES.len() * Net::BYTES {
        return file;
    }
    println!("  the nets are of another shape, so these are random");
    Model::random(&mut Random::new(0, 0)).write().repeat(PHASES.len())
}

/// Writes the analyst's files to `data`. A step whose file is in `work` is not redone.
pub fn build(work: &Path, data: &Path) -> io::Result<()> {
    fs::create_dir_all(work)?;
    let tables = cached(&work.join("endings.bin"), || solve::solve(TEACHER_PIECES))?;
    let endings = Endings::new(Layout::new(TEACHER_PIECES), &tables);
    let present = fs::read(data.join("nets.bin"))?;
    let mut weights = cached(&work.join("first-nets.bin"), || first_weights(present))?;
    let (seed, mut games) = (weights.iter().map(|&byte| u64::from(byte)).sum(), Vec::new());
    for number in 0..GENERATIONS {
        let generation = Generation { number, weights: &weights, seed };
        let file = |name| work.join(format!("{name}-{number}.bin"));
        games.push(cached(&file("games"), || generation.play(games.last(), endings))?);
        weights = cached(&file("nets"), || generation.fit(&games))?;
    }
    let first =
        cached(&work.join("endings-net.bin"), || endings_net::fit(&weights, &games, &endings))?;
    weights[..Net::BYTES].copy_from_slice(&first);
    fs::write(data.join("endings.bin"), solve::verdicts(SOLVED_PIECES))?;
    fs::write(data.join("outcomes.bin"), solve::outcomes(KNOWN_PIECES))?;
    fs::write(data.join("nets.bin"), weights)
}
