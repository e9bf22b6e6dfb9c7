//! Fits the network to games: the two wide layers by Muon, and the rest by Adam.

use caro::training::net::{CELL_ONE, Net, ONE, ROW, WEIGHT_MOST};
use caro::training::shapes_by_class;
use cpu::Random;

use super::games::Game;
use super::model::{GATES_IN, GATES_OUT, MATRICES, Pass, ROWS};
use super::samples::{self, Sample};
use crate::adam::{Adam, Settings};
use crate::layers::{self, Aligned, add, dot, random_weight};

const BATCH: usize = 256;
/// The positions of this many games are shuffled together.
const SHUFFLED_GAMES: usize = 400;
/// The last games, up to this many and a twentieth of all, only measure the fit.
const HELD_OUT: usize = 800;
const ADAM: Settings =
    Settings { beta2: 0.998, epsilon: 0.01, decay: 0.02, largest: (WEIGHT_MOST / ONE) as f32 };
/// The gates into the tracks start this far open, so that some pools count from the first step.
const FIRST_GATE: f32 = 0.7;
/// The learning rate of a wide layer, as a multiple of that.
const MUON_RATE: f32 = 2.0;

/// The weights while they are learned. A row is its own part plus one that its shape shares, so
/// that a rare line learns from the common ones.
struct Learner {
    /// The engine's weights, and then a row for each shape.
    parts: Vec<f32>,
    adam: Adam,
    shapes: Vec<usize>,
    /// The engine's weights, with the rows summed and rounded as it will have them.
    weights: Box<Aligned<{ Net::WEIGHTS }>>,
}

impl Learner {
    fn new(start: Option<&[u8]>, random: &mut Random) -> Self {
        let shapes = shapes_by_class().to_vec();
        let mut parts = vec![0.0; Net::WEIGHTS + ROW * (shapes.iter().max().unwrap() + 1)];
        match start {
            Some(file) => layers::read(&mut parts, file, one),
            None => {
                parts[ROWS..].fill_with(|| random_weight(0.1, random));
                for row in parts[Net::WEIGHTS..].chunks_mut(ROW) {
                    row[GATES_IN..GATES_OUT].fill(FIRST_GATE);
                }
            }
        }
        let adam = Adam::new(parts.len(), ADAM);
        let mut learner = Self { parts, adam, shapes, weights: Aligned::zeros() };
        learner.assemble();
        learner
    }

    fn assemble(&mut self) {
        let (own, shared) = self.parts.split_at(Net::WEIGHTS);
        self.weights.0.copy_from_slice(own);
        for (row, shape) in self.weights.0.chunks_mut(ROW).zip(&self.shapes) {
            add::<ROW>(row, &shared[shape * ROW..], 1.0);
            let (one, most) = (f32::from(CELL_ONE), ADAM.largest);
            for weight in row {
                *weight = (weight.clamp(-most, most) * one).round_ties_even() / one;
            }
        }
    }

    fn step(&mut self, batch: &[Sample], rate: f32) {
        let (weights, own) = (&self.weights.0, &mut Aligned([0.0; Net::WEIGHTS]).0);
        batch.iter().for_each(|sample| Pass::new(weights, sample).backward(weights, own, sample));
        let mut updates = vec![0.0; self.parts.len()];
        updates[..Net::WEIGHTS].copy_from_slice(own);
        for (row, shape) in own.chunks(ROW).zip(&self.shapes) {
            add::<ROW>(&mut updates[Net::WEIGHTS + shape * ROW..], row, 1.0);
        }
        self.adam.normalise(&mut updates);
        for (range, columns) in MATRICES {
            updates[range.clone()].copy_from_slice(&muon(&self.adam.means[range], columns));
        }
        self.adam.descend(&mut self.parts, &mut updates, rate);
        self.assemble();
    }

    fn report(&self, when: &str, games: &[Game]) {
        let (mut errors, mut entropies) = (Vec::new(), Vec::new());
        for sample in games.iter().flat_map(samples::of) {
            let pass = Pass::new(&self.weights.0, &sample);
            errors.push((pass.chance - sample.chance).powi(2));
            entropies.extend(sample.best.map(|best| -pass.probabilities[best].ln()));
        }
        let [value, policy] =
            [errors, entropies].map(|all| all.iter().sum::<f32>() / all.len() as f32);
        eprintln!("{when}: value's squared error {value:.5}, policy's cross-entropy {policy:.4}");
    }
}

/// Muon's update for a `matrix` of mean gradients: that matrix with its singular values brought
/// near [`MUON_RATE`], by Newton-Schulz iteration.
fn muon(matrix: &[f32], columns: usize) -> Vec<f32> {
    let norm = dot(matrix, matrix).sqrt() + 1e-12;
    let mut matrix = Vec::from_iter(matrix.iter().map(|each| each / norm));
    for (keep, take) in [(2.5, 2.3); 6].into_iter().chain([(1.5, 0.5); 2]) {
        let mut next = Vec::from_iter(matrix.iter().map(|each| each * keep));
        for (row, next) in matrix.chunks(columns).zip(next.chunks_mut(columns)) {
            for other in matrix.chunks(columns) {
                let overlap = take * dot(row, other);
                next.iter_mut().zip(other).for_each(|(next, other)| *next -= overlap * other);
            }
        }
        matrix = next;
    }
    matrix.into_iter().map(|each| each * MUON_RATE).collect()
}

/// What stands for 1 at a place in the engine's file.
fn one(at: usize) -> f32 {
    f32::from(if at < ROWS { CELL_ONE } else { ONE })
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    (1..items.len()).rev().for_each(|last| items.swap(last, random.below(last + 1)));
}

/// The file of a network fitted to `games`, starting from the file `start` or else from nothing.
///
/// The learning `rate` falls in a straight line to 0.
pub fn fit(start: Option<&[u8]>, games: &[Game], epochs: usize, rate: f32) -> Vec<u8> {
    let (games, held_out) = games.split_at(games.len() - HELD_OUT.min(games.len() / 20));
    let random = &mut Random::new(games.len() as u64, 0);
    let mut learner = Learner::new(start, random);
    learner.report("before", held_out);
    let mut order = Vec::from_iter(games);
    for epoch in 0..epochs {
        shuffle(&mut order, random);
        for (index, some) in order.chunks(SHUFFLED_GAMES).enumerate() {
            let done = (epoch as f32 + (index * SHUFFLED_GAMES) as f32 / order.len() as f32)
                / epochs as f32;
            let mut pool = Vec::from_iter(some.iter().copied().flat_map(samples::of));
            shuffle(&mut pool, random);
            pool.chunks(BATCH).for_each(|batch| learner.step(batch, rate * (1.0 - done)));
        }
    }
    learner.report("after", held_out);
    layers::write(&learner.weights.0, one)
}

#[test]
fn the_engine_computes_what_was_learned() {
    let file = include_bytes!("../../../caro/data/net.bin");
    let (random, net) = (&mut Random::new(2, 0), Net::trained());
    let weights = Learner::new(Some(file), random).weights;
    for game in (0..20).map(|_| Game::play(Some(net), 100, random)) {
        let (score, moves) = caro::training::Position::new(&game.opening).judged_by(net);
        let sample = samples::of(&game).next().unwrap();
        let pass = Pass::new(&weights.0, &sample);
        assert!((layers::logistic(score as f32 / samples::SCALE) - pass.chance).abs() < 0.02);
        let odds = |policy: i32| ((policy - moves[0].1) as f32 / f32::from(CELL_ONE)).exp();
        let total: f32 = moves.iter().map(|&(_, policy)| odds(policy)).sum();
        for &(cell, policy) in &moves {
            let place = sample.cells.iter().position(|each| each.cell == cell).unwrap();
            // The engine rounds what a cell gets from each track to 32nds, which shows here.
            assert!((odds(policy) / total - pass.probabilities[place]).abs() < 0.08);
        }
    }
}
