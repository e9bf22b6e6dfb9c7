//! Fitting a net to samples: the engine's net in floating point, its gradient, and Adam.

use cpu::Random;
use draughts::Learned;
use draughts::net::{
    Inputs, LARGEST_ACTIVATION, LARGEST_WEIGHT, PRODUCTS, SCORE_ONE, SECOND, SUMS, THIRD,
    WEIGHT_ONE,
};

use crate::samples::Sample;

const BATCH: usize = 1024;
/// The share of Adam's two averages that a step keeps.
const MOMENTUM: [f32; 2] = [0.9, 0.995];
const EPSILON: f32 = 1e-6;
/// Each step shrinks a weight by this many times the learning rate.
const DECAY: f32 = 0.02;
/// The learning rate climbs over this many steps, and then falls in a straight line to 0.
const WARM_UP: f32 = 200.0;
/// The numbers that the processor adds at once.
const LANES: usize = 16;

const FIRST_END: usize = Inputs::COUNT * SUMS;
const SECOND_END: usize = FIRST_END + (PRODUCTS + 1) * SECOND;
const THIRD_END: usize = SECOND_END + (SECOND + 1) * THIRD;
const WEIGHTS: usize = THIRD_END + THIRD + 1;

/// All the weights, or a number for each, in the order of the engine's file.
#[derive(Clone)]
#[repr(align(64))]
pub struct Model([f32; WEIGHTS]);

/// What each layer put out for one sample.
struct Pass {
    inputs: Inputs,
    sums: [f32; SUMS],
    products: [f32; PRODUCTS],
    second: [f32; SECOND],
    third: [f32; THIRD],
    value: f32,
}

impl Model {
    fn zero() -> Box<Self> {
        Box::new(Self([0.0; WEIGHTS]))
    }

    /// Small random weights, with the first layer's sums in the middle of their range.
    pub fn random(random: &mut Random) -> Box<Self> {
        let mut model = Self::zero();
        for (index, weight) in model.0.iter_mut().enumerate() {
            let spread = if index < SECOND_END { 0.15 } else { 0.3 };
            *weight = spread * (random.below(2001) as f32 / 1000.0 - 1.0);
        }
        model.0[Inputs::BIAS * SUMS..][..SUMS].fill(0.4);
        model.0[SECOND_END - SECOND..SECOND_END].fill(0.4);
        model
    }

    pub fn read(bytes: &[u8]) -> Box<Self> {
        let mut model = Self::zero();
        for (weight, &pair) in model.0.iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / WEIGHT_ONE as f32;
        }
        model
    }

    pub fn write(&self) -> Vec<u8> {
        let round = |weight: &f32| ((weight * WEIGHT_ONE as f32).round() as i16).to_le_bytes();
        self.0.iter().flat_map(round).collect()
    }

    /// The mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let squared = |sample: &Sample| (self.forward(sample).value - sample.value).powi(2);
        samples.iter().map(squared).sum::<f32>() / samples.len() as f32
    }

    /// Learns from `count` random draws from `samples`, starting at this learning `rate`.
    pub fn fit(&mut self, samples: &[Sample], count: usize, rate: f32, random: &mut Random) {
        let (mut gradient, mut mean, mut square) = (Self::zero(), Self::zero(), Self::zero());
        let steps = count / BATCH;
        for step in 0..steps {
            let batch: [_; BATCH] = std::array::from_fn(|_| samples[random.below(samples.len())]);
            batch.iter().for_each(|sample| self.backward(sample, &mut gradient));
            let rate = rate * (step as f32 / WARM_UP).min(1.0 - step as f32 / steps as f32);
            for index in 0..WEIGHTS {
                let slope = std::mem::take(&mut gradient.0[index]);
                let (mean, square) = (&mut mean.0[index], &mut square.0[index]);
                // The tiny terms keep both averages clear of subnormal numbers, which are slow.
                *mean = MOMENTUM[0] * *mean + (1.0 - MOMENTUM[0]) * slope + EPSILON.powi(3);
                *square =
                    MOMENTUM[1] * *square + (1.0 - MOMENTUM[1]) * slope * slope + EPSILON.powi(2);
                let moved = self.0[index] - rate * (*mean / square.sqrt() + DECAY * self.0[index]);
                self.0[index] = moved.clamp(-LARGEST_WEIGHT as f32, LARGEST_WEIGHT as f32);
            }
        }
    }

    #[inline(always)]
    fn forward(&self, sample: &Sample) -> Pass {
        let (position, mut sums) = (sample.position(), [0.0; SUMS]);
        let inputs = Inputs::of(&position);
        inputs.for_each(|input| {
            add::<SUMS>(&mut sums, 1.0, &self.0[input * SUMS..]);
        });
        sums.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
        let products = std::array::from_fn(|index| sums[index] * sums[index + PRODUCTS]);
        let clip = |sum: f32| sum.clamp(0.0, LARGEST_ACTIVATION as f32);
        let second = dense(&self.0[FIRST_END..SECOND_END], &products).map(clip);
        let third = dense(&self.0[SECOND_END..THIRD_END], &second).map(clip);
        let [output] = dense(&self.0[THIRD_END..], &third);
        let surplus = Learned::surplus(&position) as f32 / SCORE_ONE as f32;
        Pass { inputs, sums, products, second, third, value: (output + surplus).tanh() }
    }

    /// Adds the gradient of one sample's squared error to `gradient`.
    fn backward(&self, sample: &Sample, gradient: &mut Self) {
        let Pass { inputs, sums, products, second, third, value } = self.forward(sample);
        let slope = [(value - sample.value) * (1.0 - value * value)];
        let (last, middle, wide) = (THIRD_END.., SECOND_END..THIRD_END, FIRST_END..SECOND_END);
        let mut slopes = dense_back(&self.0[last.clone()], &mut gradient.0[last], &third, &slope);
        unclip(&mut slopes, &third, LARGEST_ACTIVATION as f32);
        let mut slopes =
            dense_back(&self.0[middle.clone()], &mut gradient.0[middle], &second, &slopes);
        unclip(&mut slopes, &second, LARGEST_ACTIVATION as f32);
        let by_product =
            dense_back(&self.0[wide.clone()], &mut gradient.0[wide], &products, &slopes);
        let mut slopes = [0.0; SUMS];
        for (index, slope) in by_product.into_iter().enumerate() {
            slopes[index] = slope * sums[index + PRODUCTS];
            slopes[index + PRODUCTS] = slope * sums[index];
        }
        unclip(&mut slopes, &sums, 1.0);
        inputs.for_each(|input| {
            add::<SUMS>(&mut gradient.0[input * SUMS..], 1.0, &slopes);
        });
    }
}

/// Adds `factor` times the first `N` of `terms` to the first `N` of `sums`.
#[inline(always)]
fn add<const N: usize>(sums: &mut [f32], factor: f32, terms: &[f32]) {
    let (sums, terms) = (&mut sums[..N], &terms[..N]);
    for index in 0..N {
        sums[index] += factor * terms[index];
    }
}

#[inline(always)]
fn dense<const IN: usize, const OUT: usize>(layer: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
    let (rows, biases) = layer.split_at(IN * OUT);
    let mut lanes = [[0.0; LANES]; OUT];
    for (lanes, row) in lanes.iter_mut().zip(rows.as_chunks().0) {
        *lanes = multiply(row, inputs);
    }
    let mut outputs = [0.0; OUT];
    for ((output, lanes), bias) in outputs.iter_mut().zip(lanes).zip(biases) {
        let quarters: [_; LANES / 4] = std::array::from_fn(|lane| {
            (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12])
        });
        *output = bias + quarters.iter().sum::<f32>();
    }
    outputs
}

/// A dot product, but for its last sum. Inlined, it would lose its vector instructions.
#[inline(never)]
fn multiply<const IN: usize>(row: &[f32; IN], inputs: &[f32; IN]) -> [f32; LANES] {
    let mut lanes = [0.0; LANES];
    for first in (0..IN).step_by(LANES) {
        for lane in 0..LANES {
            lanes[lane] += row[first + lane] * inputs[first + lane];
        }
    }
    lanes
}

/// Adds a dense layer's gradient, and returns the slopes of its inputs.
#[inline(never)]
fn dense_back<const IN: usize, const OUT: usize>(
    layer: &[f32],
    gradient: &mut [f32],
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) -> [f32; IN] {
    let mut before = [0.0; IN];
    for (output, &slope) in slopes.iter().enumerate() {
        add::<IN>(&mut before, slope, &layer[output * IN..]);
        add::<IN>(&mut gradient[output * IN..], slope, inputs);
    }
    add::<OUT>(&mut gradient[IN * OUT..], 1.0, slopes);
    before
}

/// Nothing flows back through a clipped output.
#[inline(always)]
fn unclip(slopes: &mut [f32], outputs: &[f32], largest: f32) {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if output > 0.0 && output < largest { *slope } else { 0.0 };
    }
}
