//! Fits the network to games: the two wide layers by Muon, and the rest by Adam.

use caro::training::net::{CELL_ONE, Net, ONE, WEIGHT_MOST};
use caro::training::shapes_by_class;
use cpu::Random;

use crate::games::Game;
use crate::lessons::{Lesson, lessons};
use crate::model::{MATRICES, Numbers, Pass, ROWS, WIDTH, dot};

const BATCH: usize = 256;
/// The positions of this many games are shuffled together.
const POOL: usize = 400;
/// The last games, up to this many and a tenth of all, only measure the fit.
const HELD_OUT: usize = 1500;
/// How fast Adam's running mean and square follow the slope.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.002;
/// The first stride in ten-thousandths, from nothing and from a network. It falls evenly to 0.
const FIRST_RATE: i32 = 70;
const LATER_RATE: i32 = 40;
/// A wide layer's stride, and the pull of every weight towards 0, as multiples of that.
const MATRIX_STRIDE: f32 = 2.0;
const DECAY: f32 = 0.02;
/// Slopes below this move their weight less than others do.
const FAINT: f32 = 0.01;
/// Keeps idle moments from becoming subnormal, which is slow.
const TINY: f32 = 1e-12;
/// The first weights are up to this far from 0.
const SPREAD: f32 = 0.1;

/// The weights while they are learned. A row is its own part plus one that its shape shares, so
/// that a rare line learns from the common ones.
struct Learner {
    /// The engine's weights, and then a row for each shape.
    parts: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    shapes: Vec<usize>,
    /// The engine's weights, with the rows summed and rounded as it will have them.
    weights: Box<Numbers<{ Net::WEIGHTS }>>,
    steps: i32,
}

impl Learner {
    fn new(start: Option<&[u8]>, random: &mut Random) -> Self {
        let shapes = shapes_by_class().to_vec();
        let count = Net::WEIGHTS + WIDTH * (shapes.iter().max().unwrap() + 1);
        let mut first = || SPREAD * (random.below(2001) as f32 / 1000.0 - 1.0);
        let parts = (0..count).map(|at| match start.map(|file| file.as_chunks().0.get(at)) {
            Some(number) => {
                number.map_or(0.0, |&pair| f32::from(i16::from_le_bytes(pair)) / unit(at))
            }
            None if at < ROWS => 0.0,
            None => first(),
        });
        let parts = parts.collect();
        let (zeros, weights) = (vec![0.0; count], Box::new(Numbers([0.0; Net::WEIGHTS])));
        let mut learner =
            Self { parts, means: zeros.clone(), squares: zeros, shapes, weights, steps: 0 };
        learner.assemble();
        learner
    }

    fn assemble(&mut self) {
        let (own, shared) = self.parts.split_at(Net::WEIGHTS);
        self.weights.0.copy_from_slice(own);
        for (row, shape) in self.weights.0.chunks_mut(WIDTH).zip(&self.shapes) {
            for (weight, shared) in row.iter_mut().zip(&shared[shape * WIDTH..]) {
                *weight = ((*weight + shared) * f32::from(CELL_ONE)).round_ties_even()
                    / f32::from(CELL_ONE);
            }
        }
    }

    fn step(&mut self, batch: &[Lesson], rate: f32) {
        let (weights, own) = (&self.weights.0, &mut Numbers([0.0; Net::WEIGHTS]).0);
        batch.iter().for_each(|lesson| Pass::new(weights, lesson).learn(weights, own, lesson));
        let mut shared = vec![0.0; self.parts.len() - Net::WEIGHTS];
        for (row, shape) in own.chunks(WIDTH).zip(&self.shapes) {
            shared[shape * WIDTH..].iter_mut().zip(row).for_each(|(shared, own)| *shared += own);
        }
        self.steps += 1;
        let warmth = (1.0 - (1.0 - SQUARE_RATE).powi(self.steps)).sqrt();
        let mut strides = [&own[..], &shared].concat();
        for ((slope, mean), square) in
            strides.iter_mut().zip(&mut self.means).zip(&mut self.squares)
        {
            *mean += (*slope + TINY - *mean) * MEAN_RATE;
            *square += (*slope * *slope + TINY - *square) * SQUARE_RATE;
            *slope = warmth * *mean / (square.sqrt() + FAINT);
        }
        for (range, columns) in MATRICES {
            strides[range.clone()].copy_from_slice(&orthogonal(&self.means[range], columns));
        }
        let most = f32::from(WEIGHT_MOST / ONE);
        for (part, stride) in self.parts.iter_mut().zip(strides) {
            *part = (*part - rate * (stride + DECAY * *part)).clamp(-most, most);
        }
        self.assemble();
    }

    fn report(&self, games: &[Game]) {
        let (mut errors, mut surprises) = (Vec::new(), Vec::new());
        for lesson in games.iter().flat_map(lessons) {
            let pass = Pass::new(&self.weights.0, &lesson);
            errors.push((pass.chance - lesson.chance).powi(2));
            surprises.extend(lesson.best.map(|best| -pass.likelihoods[best].ln()));
        }
        let [value, policy] =
            [errors, surprises].map(|all| all.iter().sum::<f32>() / all.len() as f32);
        eprintln!(
            "squared error of the chance {value:.5}, cross-entropy of the policy {policy:.4}"
        );
    }

    fn file(&self) -> Vec<u8> {
        let numbers = self
            .weights
            .0
            .iter()
            .enumerate()
            .map(|(at, weight)| (weight * unit(at)).round() as i16);
        numbers.flat_map(i16::to_le_bytes).collect()
    }
}

/// `matrix` with its singular values brought near `MATRIX_STRIDE`, by Newton-Schulz iteration.
fn orthogonal(matrix: &[f32], columns: usize) -> Vec<f32> {
    let norm = dot(matrix, matrix).sqrt() + TINY;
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
    matrix.into_iter().map(|each| each * MATRIX_STRIDE).collect()
}

/// What stands for 1 at a place in the engine's file.
fn unit(at: usize) -> f32 {
    f32::from(if at < ROWS { CELL_ONE } else { ONE })
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    (1..items.len()).rev().for_each(|last| items.swap(last, random.below(last + 1)));
}

/// The file of a network fitted to `games`, starting from the file `start` or else from nothing.
pub fn fit(start: Option<&[u8]>, games: &[Game], epochs: usize) -> Vec<u8> {
    let (games, held_out) = games.split_at(games.len() - HELD_OUT.min(games.len() / 10));
    let random = &mut Random::new(0, 0);
    let mut learner = Learner::new(start, random);
    let rate = if start.is_some() { LATER_RATE } else { FIRST_RATE } as f32 * 1e-4;
    let mut order = Vec::from_iter(games);
    for epoch in 0..epochs {
        shuffle(&mut order, random);
        for (index, some) in order.chunks(POOL).enumerate() {
            let done = (epoch as f32 + (index * POOL) as f32 / order.len() as f32) / epochs as f32;
            let mut pool = Vec::from_iter(some.iter().copied().flat_map(lessons));
            shuffle(&mut pool, random);
            pool.chunks(BATCH).for_each(|batch| learner.step(batch, rate * (1.0 - done)));
        }
    }
    learner.report(held_out);
    learner.file()
}
