//! The network of `caro::training::net` in floating point, with its gradient.

use std::ops::Range;

use caro::training::LINE_CLASSES;
use caro::training::net::{CELL_MOST, CELL_ONE, CHANNELS, HIDDEN, INPUTS, ONE, POOL, UNIT_MOST};

use crate::lessons::{Lesson, logistic};

/// The channels of both sides.
pub const WIDTH: usize = 2 * CHANNELS;
/// The weights of the rows, which come first. Those of the layers follow, as in the engine's file.
pub const ROWS: usize = LINE_CLASSES * WIDTH;
const HIDDEN_LAYER: Layer<INPUTS, HIDDEN> = Layer(ROWS);
const POLICY_LAYER: Layer<HIDDEN, WIDTH> = Layer(HIDDEN_LAYER.end());
const VALUE_LAYER: Layer<HIDDEN, 1> = Layer(POLICY_LAYER.end());

/// Where the weights of the two wide layers are, and the length of their rows.
pub const MATRICES: [(Range<usize>, usize); 2] = [HIDDEN_LAYER.matrix(), POLICY_LAYER.matrix()];

const CELL_CLIP: f32 = CELL_MOST as f32 / CELL_ONE as f32;
const UNIT_CLIP: f32 = UNIT_MOST as f32 / ONE as f32;

/// The policy's share of the loss, beside the value's 1.
const POLICY_WEIGHT: f32 = 0.1;

/// Numbers aligned to a cache line, which are added faster.
#[repr(align(64))]
pub struct Numbers<const N: usize>(pub [f32; N]);

/// Where a layer's weights start.
struct Layer<const IN: usize, const OUT: usize>(usize);

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const fn end(&self) -> usize {
        self.0 + (IN + 1) * OUT
    }

    const fn matrix(&self) -> (Range<usize>, usize) {
        (self.0..self.0 + IN * OUT, IN)
    }

    fn apply(&self, weights: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
        let (rows, biases) = weights[self.0..self.end()].split_at(IN * OUT);
        std::array::from_fn(|unit| dot(&rows.as_chunks::<IN>().0[unit], inputs) + biases[unit])
    }

    /// Adds to `slopes` what the `errors` of the outputs imply, and returns those of the inputs.
    fn blame(
        &self,
        weights: &[f32],
        slopes: &mut [f32],
        inputs: &[f32; IN],
        errors: &[f32; OUT],
    ) -> [f32; IN] {
        let (rows, biases) = slopes[self.0..self.end()].split_at_mut(IN * OUT);
        let mut blamed = [0.0; IN];
        for (unit, &error) in errors.iter().enumerate() {
            add(&mut rows.as_chunks_mut().0[unit], inputs, error);
            add(&mut blamed, &weights[self.0..].as_chunks().0[unit], error);
            biases[unit] += error;
        }
        blamed
    }
}

/// Of a multiple of 8 numbers. In lanes, since the compiler may not reorder a sum of floats.
#[inline(always)]
pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], term: &[f32; N], factor: f32) {
    let mut result = *sum;
    for index in 0..N {
        result[index] += term[index] * factor;
    }
    *sum = result;
}

/// What the network says of a lesson, and the steps on the way.
pub struct Pass {
    /// The clipped sums of each cell.
    cells: Vec<Numbers<WIDTH>>,
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    policy: [f32; WIDTH],
    /// For each cell, that it is the best move.
    pub likelihoods: Vec<f32>,
    /// That the side to move wins.
    pub chance: f32,
}

impl Pass {
    pub fn new(weights: &[f32], lesson: &Lesson) -> Self {
        let rows = weights.as_chunks::<CHANNELS>().0.as_chunks::<2>().0;
        let (mut cells, mut pool) = (Vec::with_capacity(lesson.cells.len()), [0.0; WIDTH]);
        for seen in &lesson.cells {
            let mut sums = [[0.0; CHANNELS]; 2];
            for (side, classes) in seen.classes.iter().enumerate() {
                for &class in classes {
                    add(&mut sums[side], &rows[usize::from(class)][0], 1.0);
                    add(&mut sums[1 - side], &rows[usize::from(class)][1], 1.0);
                }
            }
            let mut clipped = [0.0; WIDTH];
            for (clipped, sum) in clipped.iter_mut().zip(sums.as_flattened()) {
                *clipped = sum.clamp(0.0, CELL_CLIP);
            }
            add(&mut pool, &clipped, f32::from(seen.is_live) / f32::from(POOL));
            cells.push(Numbers(clipped));
        }
        let inputs = std::array::from_fn(|at| match at.checked_sub(WIDTH) {
            None => pool[at].min(UNIT_CLIP),
            Some(flag) => lesson.flags.as_flattened()[flag].into(),
        });
        let hidden = HIDDEN_LAYER.apply(weights, &inputs).map(|unit| unit.clamp(0.0, UNIT_CLIP));
        let policy = POLICY_LAYER.apply(weights, &hidden);
        let odds = cells.iter().zip(&lesson.cells).map(|(cell, seen)| {
            if seen.is_move { dot(&cell.0, &policy).clamp(-60.0, 60.0).exp() } else { 0.0 }
        });
        let mut likelihoods = Vec::from_iter(odds);
        let total: f32 = likelihoods.iter().sum();
        likelihoods.iter_mut().for_each(|odds| *odds /= total);
        let chance = logistic(VALUE_LAYER.apply(weights, &hidden)[0]);
        Self { cells, inputs, hidden, policy, likelihoods, chance }
    }

    /// Adds the gradient of both cross-entropies to `slopes`.
    pub fn learn(mut self, weights: &[f32], slopes: &mut [f32], lesson: &Lesson) {
        let misses = &mut self.likelihoods;
        let factor = lesson.best.map_or(0.0, |best| {
            misses[best] -= 1.0;
            POLICY_WEIGHT
        });
        let mut policy = [0.0; WIDTH];
        self.cells
            .iter()
            .zip(&*misses)
            .for_each(|(cell, miss)| add(&mut policy, &cell.0, miss * factor));
        let mut hidden = POLICY_LAYER.blame(weights, slopes, &self.hidden, &policy);
        let value =
            VALUE_LAYER.blame(weights, slopes, &self.hidden, &[self.chance - lesson.chance]);
        add(&mut hidden, &value, 1.0);
        let hidden = through(&hidden, &self.hidden, UNIT_CLIP);
        let inputs = HIDDEN_LAYER.blame(weights, slopes, &self.inputs, &hidden);
        let pool: [f32; WIDTH] = std::array::from_fn(|at| inputs[at] / f32::from(POOL));
        let rows = slopes.as_chunks_mut::<CHANNELS>().0.as_chunks_mut::<2>().0;
        for ((cell, seen), miss) in self.cells.iter().zip(&lesson.cells).zip(&*misses) {
            let mut errors = [0.0; WIDTH];
            add(&mut errors, &pool, seen.is_live.into());
            add(&mut errors, &self.policy, miss * factor);
            let errors = through(&errors, &cell.0, CELL_CLIP);
            let errors = errors.as_chunks().0;
            for (side, classes) in seen.classes.iter().enumerate() {
                for &class in classes {
                    add(&mut rows[usize::from(class)][0], &errors[side], 1.0);
                    add(&mut rows[usize::from(class)][1], &errors[1 - side], 1.0);
                }
            }
        }
    }
}

/// The errors that pass back through units clipped to between 0 and `most`.
#[inline(always)]
fn through<const N: usize>(errors: &[f32; N], units: &[f32; N], most: f32) -> [f32; N] {
    let mut passed = [0.0; N];
    for at in 0..N {
        passed[at] = if (units[at] > 0.0) & (units[at] < most) { errors[at] } else { 0.0 };
    }
    passed
}
