//! The evaluation by the network, whose sums are kept up to date stone by stone.
//!
//! X's channels come first here, whichever side is to move.

use std::ops::{Add, Mul, Sub};

use cpu::{Simd, bits, vectorised};

use super::net::{
    CELL_MOST, CELL_ONE, CHANNELS, FEATURES, GATE_ONE, GROUP, HIDDEN, INPUTS, Net, ONE, POOL,
    TRACK_POOL, TRACKED, TRACKS, UNIT_MOST, flags, swapped, tracks,
};
use super::{Candidate, Evaluator, LARGEST_SCORE};
use crate::position::{Grid, OFFSETS, gaps};
use crate::rules::{CELLS, Cell, Cells, Side};

/// The most cells that see one stone.
const SEEN_BY: usize = 40;
/// What stands for 1 in a track's pool.
const TRACK_ONE: i16 = 512;
/// Multiplying by a gate keeps only the high half of the product, which is this much too small.
const GATE_LOSS: i16 = ((1 << 16) / GATE_ONE as i32) as i16;

type Track = [i16; TRACKED];

/// One state of an empty cell. A stone adds new states, and taking it back drops them.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct State {
    sums: [i16; CHANNELS],
    /// Of each line, as X and as O see it.
    classes: [[u16; 2]; 4],
    tracks: [u8; 4],
    /// What its sums are clipped to in the pools: 0 unless a window through it holds a stone, so
    /// that neither the size of the board nor its dead parts count.
    most: i16,
    cell: Cell,
    /// The state that this one replaces.
    previous: u16,
}

impl State {
    const BLANK: Self = Self {
        sums: [0; CHANNELS],
        classes: [[0; 2]; 4],
        tracks: [0; 4],
        most: 0,
        cell: Cell::at(0),
        previous: 0,
    };

    #[inline(always)]
    fn pooled(&self) -> [i16; CHANNELS] {
        clipped(&self.sums, self.most)
    }

    #[inline(always)]
    fn track(&self, direction: usize) -> usize {
        usize::from(self.tracks[direction]) % TRACKS
    }
}

/// One position of the line being searched.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Frame {
    tracks: [Track; TRACKS],
    pool: [i32; CHANNELS],
    hidden: Option<[i16; HIDDEN]>,
    /// The states in use.
    states: usize,
}

impl Frame {
    const BLANK: Self =
        Self { tracks: [[0; TRACKED]; TRACKS], pool: [0; CHANNELS], hidden: None, states: 0 };

    /// Puts a cell in the pools, or with a `sign` of -1 takes it out.
    #[inline(always)]
    fn count(&mut self, net: &Net, state: &State, sign: i16) {
        let pooled = state.pooled();
        for (total, channel) in self.pool.iter_mut().zip(pooled) {
            *total += i32::from(sign * channel);
        }
        for direction in 0..4 {
            let share = gated(&outgoing(&pooled), &net.gates(state.classes[direction], 0));
            let track = &mut self.tracks[state.track(direction)];
            *track = zip(track, &share, |total, share| total.wrapping_add(sign * share));
        }
    }
}

pub(crate) struct Accumulator<'n> {
    net: &'n Net,
    states: Vec<State>,
    /// The state of each empty cell.
    current: [u16; CELLS],
    /// The first `depth` of these are of earlier positions, and the next is of the present one.
    frames: Vec<Frame>,
    depth: usize,
}

impl<'n> Accumulator<'n> {
    pub fn new(grid: &Grid, net: &'n Net) -> Self {
        let (mut states, mut current, mut frame) = (Vec::new(), [0; CELLS], Frame::BLANK);
        for cell in grid.empty().clone() {
            let [x, o] = [Side::X, Side::O].map(|side| grid.classes(side, cell));
            let classes = std::array::from_fn(|direction| [x[direction], o[direction]]);
            let (tracks, most) = (tracks(cell).map(|track| track as u8), most(grid, cell));
            let mut state = State { classes, tracks, most, cell, ..State::BLANK };
            for classes in classes {
                state.sums = zip(&state.sums, &net.sums(classes), Add::add);
            }
            frame.count(net, &state, 1);
            current[cell.index()] = states.len() as u16;
            states.push(state);
        }
        frame.states = states.len();
        Self { net, states, current, frames: vec![frame], depth: 0 }
    }

    #[inline(always)]
    fn update(&mut self, grid: &Grid, stone: Cell) {
        let Self { net, states, current, frames, depth } = self;
        let mut used = frames[*depth].states;
        if states.len() < used + SEEN_BY {
            states.resize(used + SEEN_BY, State::BLANK);
        }
        if frames.len() == *depth + 1 {
            frames.push(Frame::BLANK);
        }
        frames.copy_within(*depth..=*depth, *depth + 1);
        *depth += 1;
        let frame = &mut frames[*depth];
        frame.count(net, &states[usize::from(current[stone.index()])], -1);
        let (net, states) = (*net, &mut states[..]);
        let [x, o] = [Side::X, Side::O].map(|side| (grid.patterns(side), &grid.view(side).cells));
        let mut change = [0; CHANNELS];
        for place in bits(gaps(grid.lines(Side::X, stone)) | gaps(grid.lines(Side::O, stone))) {
            let (cell, direction) = (stone.shifted(OFFSETS[place]), place / 16);
            let previous = std::mem::replace(&mut current[cell.index()], used as u16);
            let (earlier, later) = states.split_at_mut(used);
            let (old, new) = (&earlier[usize::from(previous)], &mut later[0]);
            let is = [x, o]
                .map(|(patterns, cells)| patterns.class(cells[cell.index()].lines[direction]));
            let was = old.classes[direction];
            let sums = zip(&old.sums, &zip(&net.sums(is), &net.sums(was), Sub::sub), Add::add);
            let most = most(grid, cell);
            *new = State { sums, most, previous, ..*old };
            new.classes[direction] = is;
            let (before, after) = (old.pooled(), clipped(&sums, most));
            change = zip(&change, &zip(&after, &before, Sub::sub), Add::add);
            let (before, after) = (outgoing(&before), outgoing(&after));
            for turn in 0..4 {
                let gates = net.gates(old.classes[direction ^ turn], 0);
                let share = gated(&after, &if turn == 0 { net.gates(is, 0) } else { gates });
                let track = &mut frame.tracks[old.track(direction ^ turn)];
                let change = zip(&share, &gated(&before, &gates), i16::wrapping_sub);
                *track = zip(track, &change, i16::wrapping_add);
            }
            used += 1;
        }
        // If the compiler saw that these are widened, it would add them in half-size vectors.
        for (total, change) in frame.pool.iter_mut().zip(std::hint::black_box(change)) {
            *total += i32::from(change);
        }
        (frame.hidden, frame.states) = (None, used);
    }

    #[inline(always)]
    fn hidden(&mut self, grid: &Grid, simd: Simd) -> [i16; HIDDEN] {
        const SHIFT: u32 = (POOL * CELL_ONE / ONE).ilog2();
        const TRACK_SHIFT: u32 = (TRACK_POOL * TRACK_ONE / ONE).ilog2();
        let frame = &mut self.frames[self.depth];
        if let Some(hidden) = frame.hidden {
            return hidden;
        }
        let mut excess = [0; TRACKED];
        for track in &frame.tracks {
            excess = zip(&excess, track, |sum, pool| {
                sum.saturating_add((pool.max(TRACK_ONE) - TRACK_ONE) >> TRACK_SHIFT)
            });
        }
        let mut features = [0; FEATURES];
        for (feature, total) in features.iter_mut().zip(&frame.pool) {
            *feature = (total >> SHIFT).min(UNIT_MOST.into()) as i16;
        }
        features[CHANNELS..].copy_from_slice(&clipped(&excess, UNIT_MOST));
        let mut inputs = [0; INPUTS];
        inputs[..FEATURES].copy_from_slice(&for_mover(grid, features));
        for (input, &flag) in inputs[FEATURES..].iter_mut().zip(flags(grid).as_flattened()) {
            *input = ONE * i16::from(flag);
        }
        *frame.hidden.insert(self.net.hidden.apply(&inputs, 0, simd))
    }

    #[inline(always)]
    fn policies(&mut self, grid: &Grid, cells: Cells, moves: &mut Vec<Candidate>, simd: Simd) {
        const SCALE: i16 = GATE_LOSS * CELL_ONE / TRACK_ONE;
        let weights = self.net.policy.apply(&self.hidden(grid, simd), -UNIT_MOST, simd);
        let (weights, frame) = (for_mover(grid, weights), &self.frames[self.depth]);
        for cell in cells {
            let state = &self.states[usize::from(self.current[cell.index()])];
            let mut incoming = [0; TRACKED];
            for direction in 0..4 {
                let gates = self.net.gates(state.classes[direction], 1);
                let share = gated(&frame.tracks[state.track(direction)], &gates);
                incoming = zip(&incoming, &share, i16::wrapping_add);
            }
            let mut features = [0; FEATURES];
            features[..CHANNELS].copy_from_slice(&clipped(&state.sums, CELL_MOST));
            features[CHANNELS..].copy_from_slice(&zip(
                &incoming,
                &[SCALE; TRACKED],
                i16::wrapping_mul,
            ));
            moves.push(Candidate::new(cell, simd.dot(&features, &weights) >> ONE.ilog2()));
        }
    }
}

/// `combine` applied to each pair of channels, in a form that the compiler turns into vector code.
#[inline(always)]
fn zip<const N: usize>(
    one: &[i16; N],
    other: &[i16; N],
    combine: impl Fn(i16, i16) -> i16,
) -> [i16; N] {
    let mut combined = [0; N];
    for index in 0..N {
        combined[index] = combine(one[index], other[index]);
    }
    combined
}

#[inline(always)]
fn clipped<const N: usize>(sums: &[i16; N], most: i16) -> [i16; N] {
    zip(sums, &[most; N], |sum, most| sum.max(0).min(most))
}

/// A cell's tracked channels, scaled so that a gate gives their share of a track's pool.
#[inline(always)]
fn outgoing(pooled: &[i16; CHANNELS]) -> Track {
    let tracked = pooled.first_chunk().expect("some channels are tracked");
    zip(tracked, &[GATE_LOSS * TRACK_ONE / CELL_ONE; TRACKED], Mul::mul)
}

impl Net {
    /// What a line adds to its cell, given its classes as X and as O see it.
    #[inline(always)]
    fn sums(&self, [x, o]: [u16; 2]) -> [i16; CHANNELS] {
        zip(&self.row(x).sums, &swapped(&self.row(o).sums), Add::add)
    }

    /// The gates of such a line: with `way` 0 into its track, and with 1 out of it.
    #[inline(always)]
    fn gates(&self, [x, o]: [u16; 2], way: usize) -> Track {
        let mut gates = [0; TRACKED];
        gates[..GROUP].copy_from_slice(&self.row(x).gates[way]);
        gates[GROUP..].copy_from_slice(&self.row(o).gates[way]);
        gates
    }
}

#[inline(always)]
fn gated(channels: &Track, gates: &Track) -> Track {
    zip(channels, gates, |channel, gate| ((i32::from(channel) * i32::from(gate)) >> 16) as i16)
}

/// Puts the channels of the side to move first, or puts them back.
#[inline(always)]
fn for_mover(grid: &Grid, features: [i16; FEATURES]) -> [i16; FEATURES] {
    if grid.turn() == Side::X { features } else { swapped(&features) }
}

#[inline(always)]
fn most(grid: &Grid, cell: Cell) -> i16 {
    CELL_MOST * i16::from(grid.is_live(cell))
}

impl Evaluator for Accumulator<'_> {
    fn enter(&mut self, grid: &Grid, cell: Cell) {
        vectorised(
            #[inline(always)]
            |_| self.update(grid, cell),
        );
    }

    #[inline(always)]
    fn leave(&mut self) {
        self.depth -= 1;
        let [start, end] = [0, 1].map(|later| self.frames[self.depth + later].states);
        for state in &self.states[start..end] {
            self.current[state.cell.index()] = state.previous;
        }
    }

    fn evaluate(&mut self, grid: &Grid) -> i32 {
        let score = vectorised(
            #[inline(always)]
            |simd| self.net.value(&self.hidden(grid, simd), simd),
        );
        score.clamp(-LARGEST_SCORE, LARGEST_SCORE)
    }

    fn weigh(&mut self, grid: &Grid, cells: Cells, moves: &mut Vec<Candidate>) {
        if !cells.is_empty() {
            vectorised(
                #[inline(always)]
                |simd| self.policies(grid, cells, moves, simd),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::crowded;

    fn verdict(accumulator: &mut Accumulator, grid: &Grid) -> (i32, Vec<Candidate>) {
        (accumulator.evaluate(grid), accumulator.ranked(grid, grid.empty().clone()))
    }

    #[test]
    fn the_running_sums_equal_a_fresh_count() {
        for board in (0..200).map(crowded) {
            let grid = &mut Grid::new(&board);
            let running = &mut Accumulator::new(grid, Net::trained());
            let fresh = |grid: &Grid| verdict(&mut Accumulator::new(grid, Net::trained()), grid);
            let cells = Vec::from_iter(grid.nearby().step_by(5));
            for &cell in &cells {
                grid.play(cell);
                running.enter(grid, cell);
                assert_eq!(verdict(running, grid), fresh(grid), "{cell} on {board:?}");
            }
            for &cell in cells.iter().rev() {
                grid.undo(cell);
                running.leave();
                assert_eq!(verdict(running, grid), fresh(grid), "{cell} off {board:?}");
            }
        }
    }
}
