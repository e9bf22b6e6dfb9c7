//! The recipe of the analyst's data: solve the endings, and then play and fit in turn.
//!
//! A generation carries what the solved endings know only a few turns further back into the game.
//! So there are many small ones, and the nets are fitted to the latest only.

use std::path::Path;
use std::{fs, io};

use cpu::Random;
use draughts::net::{Net, PHASES};
use draughts::{Endings, Engine, KNOWN_PIECES, Layout, Learned, Plain, SOLVED_PIECES, Weights};
use rayon::prelude::*;

use super::model::Model;
use super::samples::Sample;
use super::{endings_net, play, solve};
use crate::steps::cached;

/// The nets learn from the solved endings of up to this many pieces. Their tables take 3 GB.
pub const TEACHER_PIECES: usize = PHASES[0];
const GENERATIONS: usize = 45;
/// Games are played in this many batches, on as many cores as there are.
const BATCHES: usize = 16;
/// One sample in this many is kept out of the fitting, to measure it with.
const SAMPLES_PER_HELD_OUT: usize = 100;

/// One round of self-play by the last round's nets, and of fitting.
struct Generation {
    number: usize,
    /// The budget of each move.
    nodes: u64,
    /// The positions to play.
    positions: usize,
    /// The nets learn from the games of this many generations, counting this one.
    history: usize,
    /// How many samples are drawn to fit each net.
    draws: usize,
    /// The first learning rate.
    rate: f32,
}

impl Generation {
    fn new(number: usize) -> Self {
        let is_last = number + 1 == GENERATIONS;
        Self {
            number,
            nodes: 300 + 8 * number as u64,
            positions: (300_000 + 40_000 * number).min(1_000_000),
            history: 1 + number / if is_last { 2 } else { 3 },
            draws: if is_last { 60_000_000 } else { 3_000_000 },
            rate: 0.0008 + 0.0016 / (1.0 + number as f32 / 4.0),
        }
    }

    /// The first generation, which has no `weights`, plays with the plain evaluation.
    fn play(&self, weights: Option<&[u8]>, unclear: &[Sample], endings: Endings) -> Vec<u8> {
        let (nets, endings) = (weights.map(Net::read_all), Some(endings));
        let batches = (0..BATCHES).into_par_iter().flat_map_iter(|batch| {
            let (count, random) = (self.positions / BATCHES, &mut self.random(batch));
            if let Some(nets) = &nets {
                let evaluation = Learned::new(nets, None);
                play::play(&mut Engine { evaluation, endings }, self.nodes, count, unclear, random)
            } else {
                let evaluation = Plain::new(&Weights::TUNED);
                play::play(&mut Engine { evaluation, endings }, self.nodes, count, unclear, random)
            }
        });
        Sample::write_all(&batches.collect::<Vec<_>>())
    }

    /// In self-play the tables stand in for the first net, so that is only a copy of the second.
    fn fit(&self, weights: Option<&[u8]>, games: &[Vec<u8>]) -> Vec<u8> {
        let phases = (1..PHASES.len()).into_par_iter();
        let nets: Vec<_> = phases.map(|phase| self.fit_phase(phase, weights, games)).collect();
        [nets[0].clone(), nets.concat()].concat()
    }

    fn fit_phase(&self, phase: usize, weights: Option<&[u8]>, games: &[Vec<u8>]) -> Vec<u8> {
        // A net also learns from just outside its phase, so that neighbours agree where they meet.
        let sizes = PHASES[phase - 1]..=PHASES[phase] + 1;
        let recent =
            games.iter().rev().take(self.history).flat_map(|bytes| Sample::read_all(bytes));
        let samples = Vec::from_iter(recent.filter(|sample| sizes.contains(&sample.pieces())));
        let (held_out, training) = samples.split_at(samples.len() / SAMPLES_PER_HELD_OUT);
        let random = &mut self.random(BATCHES + phase);
        let mut model = match weights {
            Some(weights) => Model::read(&weights[phase * Net::BYTES..]),
            None => Model::random(random),
        };
        let before = model.error(held_out);
        model.fit(training, self.draws, self.rate, random);
        let (most, after) = (PHASES[phase], model.error(held_out));
        println!("  up to {most} pieces: error {before:.4}, then {after:.4}");
        model.write()
    }

    fn random(&self, step: usize) -> Random {
        Random::new((self.number * (BATCHES + PHASES.len()) + step) as u64, 0)
    }
}

/// Writes the analyst's files to `data`. A step whose file is in `work` is not redone.
pub fn build(work: &Path, data: &Path) -> io::Result<()> {
    fs::create_dir_all(work)?;
    let tables = cached(&work.join("endings.bin"), || solve::solve(TEACHER_PIECES))?;
    let endings = Endings::new(Layout::new(TEACHER_PIECES), &tables);
    let (mut weights, mut games) = (None, Vec::<Vec<u8>>::new());
    for generation in (0..GENERATIONS).map(Generation::new) {
        let file = |name| work.join(format!("{name}-{}.bin", generation.number));
        games.push(cached(&file("games"), || {
            let last = games.last().into_iter().flat_map(|bytes| Sample::read_all(bytes));
            let unclear = Vec::from_iter(last.filter(play::is_unclear));
            generation.play(weights.as_deref(), &unclear, endings)
        })?);
        weights = Some(cached(&file("nets"), || generation.fit(weights.as_deref(), &games))?);
    }
    let mut weights = weights.expect("there is a generation");
    let first =
        cached(&work.join("endings-net.bin"), || endings_net::fit(&weights, &games, &endings))?;
    weights[..Net::BYTES].copy_from_slice(&first);
    fs::write(data.join("endings.bin"), solve::verdicts(SOLVED_PIECES))?;
    fs::write(data.join("outcomes.bin"), solve::outcomes(KNOWN_PIECES))?;
    fs::write(data.join("nets.bin"), weights)
}
