//! The network of `caro::training::net` in floating point, and its gradient.
//!
//! The side to move's channels come first.

use std::ops::Range;

use caro::training::net::{
    CELL_MOST, CELL_ONE, CHANNELS, FEATURES, GROUP, HIDDEN, INPUTS, ONE, POOL, ROW, TRACK_POOL,
    TRACKED, TRACKS, UNIT_MOST, swapped, tracks,
};
use caro::training::{CellInputs, LINE_CLASSES};

use super::samples::Sample;
use crate::layers::{Aligned, Dense, add, clip, clip_backward, dot, logistic};

/// The weights of the rows, which come first. Those of the layers follow, as in the engine's file.
pub const ROWS: usize = LINE_CLASSES * ROW;
/// Where in a row the gates start: those into a track, and those out of it.
pub const GATES_IN: usize = CHANNELS;
pub const GATES_OUT: usize = CHANNELS + GROUP;
const HIDDEN_LAYER: Dense<INPUTS, HIDDEN> = Dense(ROWS);
const POLICY_LAYER: Dense<HIDDEN, FEATURES> = Dense(HIDDEN_LAYER.end());
const VALUE_LAYER: Dense<HIDDEN, 1> = Dense(POLICY_LAYER.end());

/// Where the weights of the two wide layers are, and the length of their rows.
pub const MATRICES: [(Range<usize>, usize); 2] =
    [(HIDDEN_LAYER.rows(), INPUTS), (POLICY_LAYER.rows(), HIDDEN)];

const CELL_CLIP: f32 = CELL_MOST as f32 / CELL_ONE as f32;
const UNIT_CLIP: f32 = UNIT_MOST as f32 / ONE as f32;
/// The policy's share of the loss, beside the value's 1.
const POLICY_WEIGHT: f32 = 0.1;

type Group = [f32; GROUP];

/// A number for each tracked channel of each track, with the two sides apart.
#[repr(align(64))]
struct Tracks([[Group; 2]; TRACKS]);

/// What each layer put out for one sample.
pub struct Pass {
    /// For each cell: its clipped sums, and then what it gets from its tracks.
    cells: Vec<Aligned<FEATURES>>,
    tracks: Tracks,
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    policy: [f32; FEATURES],
    /// For each cell, the probability that it is the best move.
    pub probabilities: Vec<f32>,
    /// The probability that the side to move wins.
    pub chance: f32,
}

impl Pass {
    pub fn new(weights: &[f32], sample: &Sample) -> Self {
        let rows: &[[f32; ROW]] = weights.as_chunks().0;
        let (mut cells, mut inputs) = (Vec::with_capacity(sample.cells.len()), [0.0; INPUTS]);
        let mut tracks = Tracks([[[0.0; GROUP]; 2]; TRACKS]);
        for cell in &sample.cells {
            let (mut features, mut other) = ([0.0; FEATURES], [0.0; CHANNELS]);
            for direction in 0..4 {
                let row = |side: usize| &rows[usize::from(cell.classes[side][direction])];
                add::<CHANNELS>(&mut features, row(0), 1.0);
                add::<CHANNELS>(&mut other, row(1), 1.0);
            }
            add::<CHANNELS>(&mut features, &swapped(&other), 1.0);
            clip(&mut features[..CHANNELS], CELL_CLIP);
            if cell.is_live {
                add::<CHANNELS>(&mut inputs, &features, 1.0 / f32::from(POOL));
                for_each_line(cell, |side, class, track| {
                    let (gates, channels) = (&rows[class][GATES_IN..], &features[side * GROUP..]);
                    add_product(&mut tracks.0[track][side], gates, channels);
                });
            }
            cells.push(Aligned(features));
        }
        for track in &tracks.0 {
            let excess = track.map(|side| side.map(|pool| (pool - 1.0).max(0.0)));
            let share = 1.0 / f32::from(TRACK_POOL);
            add::<TRACKED>(&mut inputs[CHANNELS..], excess.as_flattened(), share);
        }
        clip(&mut inputs, UNIT_CLIP);
        let flags = sample.flags.map(|flags| flags.map(f32::from));
        inputs[FEATURES..].copy_from_slice(flags.as_flattened());
        let mut hidden = HIDDEN_LAYER.forward(weights, &inputs);
        clip(&mut hidden, UNIT_CLIP);
        let policy = POLICY_LAYER.forward(weights, &hidden);
        let odds = cells.iter_mut().zip(&sample.cells).map(|(Aligned(features), cell)| {
            if !cell.is_move {
                return 0.0;
            }
            for_each_line(cell, |side, class, track| {
                let incoming = &mut features[CHANNELS + side * GROUP..];
                add_product(incoming, &rows[class][GATES_OUT..], &tracks.0[track][side]);
            });
            dot(features, &policy).clamp(-30.0, 60.0).exp()
        });
        let mut probabilities = Vec::from_iter(odds);
        let total: f32 = probabilities.iter().sum();
        probabilities.iter_mut().for_each(|odds| *odds /= total);
        let chance = logistic(VALUE_LAYER.forward(weights, &hidden)[0]);
        Self { cells, tracks, inputs, hidden, policy, probabilities, chance }
    }

    /// Adds the gradient of the loss, which is the cross-entropies of the value and of the policy.
    pub fn backward(self, weights: &[f32], gradient: &mut [f32], sample: &Sample) {
        let Self { cells, tracks, inputs, hidden, policy, probabilities, chance } = self;
        let share = if sample.best.is_some() { POLICY_WEIGHT } else { 0.0 };
        let (mut by_logits, mut by_policy) = (probabilities, [0.0; FEATURES]);
        for (index, (by_logit, features)) in by_logits.iter_mut().zip(&cells).enumerate() {
            *by_logit = share * (*by_logit - f32::from(sample.best == Some(index)));
            add::<FEATURES>(&mut by_policy, &features.0, *by_logit);
        }
        let mut by_hidden = POLICY_LAYER.backward(weights, gradient, &hidden, &by_policy);
        let from_value =
            VALUE_LAYER.backward(weights, gradient, &hidden, &[chance - sample.chance]);
        add::<HIDDEN>(&mut by_hidden, &from_value, 1.0);
        clip_backward(&mut by_hidden, &hidden, UNIT_CLIP);
        let mut by_inputs = HIDDEN_LAYER.backward(weights, gradient, &inputs, &by_hidden);
        clip_backward(&mut by_inputs, &inputs, UNIT_CLIP);

        let (rows, by_rows) = (weights.as_chunks::<ROW>().0, gradient.as_chunks_mut::<ROW>().0);
        let mut by_tracks = Tracks([[[0.0; GROUP]; 2]; TRACKS]);
        for (by_track, track) in by_tracks.0.iter_mut().zip(&tracks.0) {
            for (index, by_pool) in by_track.as_flattened_mut().iter_mut().enumerate() {
                let counts = f32::from(track.as_flattened()[index] > 1.0);
                *by_pool = counts * by_inputs[CHANNELS + index] / f32::from(TRACK_POOL);
            }
        }
        for (cell, &by_logit) in sample.cells.iter().zip(&by_logits).filter(|each| each.0.is_move) {
            let mut by_incoming = [0.0; TRACKED];
            add::<TRACKED>(&mut by_incoming, &policy[CHANNELS..], by_logit);
            for_each_line(cell, |side, class, track| {
                let by_incoming = &by_incoming[side * GROUP..];
                add_product(&mut by_rows[class][GATES_OUT..], by_incoming, &tracks.0[track][side]);
                add_product(&mut by_tracks.0[track][side], by_incoming, &rows[class][GATES_OUT..]);
            });
        }
        for ((Aligned(features), cell), by_logit) in cells.iter().zip(&sample.cells).zip(by_logits)
        {
            let mut by_sums = [0.0; CHANNELS];
            add::<CHANNELS>(&mut by_sums, &policy, by_logit);
            if cell.is_live {
                add::<CHANNELS>(&mut by_sums, &by_inputs, 1.0 / f32::from(POOL));
                for_each_line(cell, |side, class, track| {
                    let (by_track, group) = (&by_tracks.0[track][side], side * GROUP);
                    add_product(&mut by_rows[class][GATES_IN..], by_track, &features[group..]);
                    add_product(&mut by_sums[group..], by_track, &rows[class][GATES_IN..]);
                });
            }
            clip_backward(&mut by_sums, &features[..CHANNELS], CELL_CLIP);
            for (classes, by_sums) in cell.classes.iter().zip([by_sums, swapped(&by_sums)]) {
                for &class in classes {
                    add::<CHANNELS>(&mut by_rows[usize::from(class)], &by_sums, 1.0);
                }
            }
        }
    }
}

/// Calls `visit` with each side, and the class and the track of each line as that side sees it.
#[inline(always)]
fn for_each_line(cell: &CellInputs, mut visit: impl FnMut(usize, usize, usize)) {
    for (side, classes) in cell.classes.iter().enumerate() {
        for (&class, track) in classes.iter().zip(tracks(cell.cell)) {
            visit(side, class.into(), track);
        }
    }
}

/// Adds the products of the first group of `one` and of `other` to the first group of `sums`.
#[inline(always)]
fn add_product(sums: &mut [f32], one: &[f32], other: &[f32]) {
    let products: Group = std::array::from_fn(|index| one[index] * other[index]);
    add::<GROUP>(sums, &products, 1.0);
}

#[test]
fn the_gradient_agrees_with_finite_differences() {
    let random = &mut cpu::Random::new(1, 0);
    let sample = super::samples::of(&super::games::Game::play(None, 100, random)).nth(3).unwrap();
    let layers = [0, ROWS, POLICY_LAYER.0, VALUE_LAYER.0, VALUE_LAYER.end()];
    let mut weights =
        Vec::from_iter((0..layers[4]).map(|_| crate::layers::random_weight(0.2, random)));
    weights[..ROWS]
        .chunks_mut(ROW)
        .for_each(|row| add::<GROUP>(&mut row[GATES_IN..], &[0.6; 8], 1.0));
    crate::layers::check_gradient(&weights, &layers, |weights, gradient| {
        let (pass, label) = (Pass::new(weights, &sample), sample.chance);
        let value = -label * pass.chance.ln() - (1.0 - label) * (1.0 - pass.chance).ln();
        let policy = -pass.probabilities[sample.best.unwrap()].ln();
        pass.backward(weights, gradient, &sample);
        value + POLICY_WEIGHT * policy
    });
}
