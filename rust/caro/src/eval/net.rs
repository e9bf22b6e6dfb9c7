//! The network's shape and weights.
//!
//! An empty cell sums one learned row for each of its lines, as each side sees them. The clipped
//! sums are pooled over the board. The first few are also pooled along each *track*, a whole row,
//! column or diagonal, so that the network knows which threats lie in line with one another.
//! One hidden layer turns the pools into the score, and into the weights by which a cell's own
//! sums and its tracks give its policy.

use std::sync::LazyLock;

use cpu::{Matrix, Simd};

use crate::eval::COUNTED_THREATS;
use crate::position::{Grid, LINE_CLASSES};
use crate::rules::{Cell, DIRECTIONS};

/// Channels come in groups of this many, for one side and for the other in turn.
pub const GROUP: usize = 8;
/// The channels of a cell.
pub const CHANNELS: usize = 6 * GROUP;
/// The first this many of them are pooled along tracks.
pub const TRACKED: usize = 2 * GROUP;
/// Parallel tracks that lie 16 apart share a pool, so every size of board has this many.
pub const TRACKS: usize = 4 * 16;
/// What a cell and the board are described by: the channels, and then what the tracks hold.
pub const FEATURES: usize = CHANNELS + TRACKED;
/// For each side: the threats that it can make, and one switch of the mover's rule.
pub const FLAGS: usize = COUNTED_THREATS.len() + 1;
/// The features and the flags, with the side to move first.
pub const INPUTS: usize = FEATURES + 2 * FLAGS;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// The numbers for one class of lines.
pub const ROW: usize = size_of::<Row>() / size_of::<i16>();

/// What stands for 1 in a row, and in a cell's sums.
pub const CELL_ONE: i16 = 128;
/// A cell's sums are clipped to this, so that what one stone changes fits 16 bits.
pub const CELL_MOST: i16 = 4 * CELL_ONE - 1;
/// This many cells at 1 make an input of 1.
pub const POOL: i16 = 16;
/// A track counts by as much as its pool exceeds 1, and this much of that makes an input of 1.
pub const TRACK_POOL: i16 = 4;
/// What stands for 1 in a gate, once it is read.
pub(crate) const GATE_ONE: i16 = 4096;
/// What stands for 1 in every other weight, in an input and in a hidden unit.
pub const ONE: i16 = 256;
/// No weight is further from 0 than this, so that no sum overflows.
pub const WEIGHT_MOST: i16 = 7 * ONE;
/// Inputs, hidden units and the weights of the policy are clipped to this.
pub const UNIT_MOST: i16 = 32 * ONE - 1;

/// What one class of lines does to its cell, with the side that sees it first.
#[repr(C, align(64))]
pub(crate) struct Row {
    pub sums: [i16; CHANNELS],
    /// The factors by which that side's tracked channels go into the line's track, and those by
    /// which the track's pool comes back for the policy.
    pub gates: [[i16; GROUP]; 2],
}

/// Every weight of the network.
#[repr(C, align(64))]
pub struct Net {
    rows: [Row; LINE_CLASSES],
    pub(crate) hidden: Layer<{ INPUTS / 2 }, HIDDEN>,
    pub(crate) policy: Layer<{ HIDDEN / 2 }, FEATURES>,
    value: [i16; HIDDEN],
    value_bias: i16,
}

pub(crate) struct Layer<const PAIRS: usize, const OUTPUTS: usize> {
    weights: Matrix<PAIRS, OUTPUTS>,
    biases: [i16; OUTPUTS],
}

impl<const PAIRS: usize, const OUTPUTS: usize> Layer<PAIRS, OUTPUTS> {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self { weights: Matrix::read(next), biases: [(); OUTPUTS].map(|()| next()) }
    }

    /// The outputs, clipped to `least` from below.
    #[inline(always)]
    pub fn apply(&self, inputs: &[i16], least: i16, simd: Simd) -> [i16; OUTPUTS] {
        let (sums, mut outputs) = (self.weights.times(inputs, simd), [0; OUTPUTS]);
        for index in 0..OUTPUTS {
            let output = (sums[index] >> ONE.ilog2()) + i32::from(self.biases[index]);
            outputs[index] = output.clamp(least.into(), UNIT_MOST.into()) as i16;
        }
        outputs
    }
}

impl Net {
    /// The numbers in a file of weights.
    pub const WEIGHTS: usize =
        LINE_CLASSES * ROW + (INPUTS + 1) * HIDDEN + (HIDDEN + 1) * (FEATURES + 1);

    /// The network that the game plays with.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Box<Net>> = LazyLock::new(|| {
            Net::read(include_bytes!("../../data/net.bin")).expect("the file fits the shape")
        });
        &TRAINED
    }

    /// Reads little-endian 16-bit numbers: the rows, then the weights and the biases of the
    /// hidden, the policy and the value layers.
    pub fn read(bytes: &[u8]) -> Option<Box<Self>> {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let next = &mut || numbers.next().unwrap_or_default();
        (bytes.len() == 2 * Self::WEIGHTS).then(|| {
            Box::new(Self {
                rows: [(); LINE_CLASSES].map(|()| Row {
                    sums: [(); CHANNELS].map(|()| next()),
                    gates: [(); 2].map(|()| [(); GROUP].map(|()| next() * (GATE_ONE / CELL_ONE))),
                }),
                hidden: Layer::read(next),
                policy: Layer::read(next),
                value: [(); HIDDEN].map(|()| next()),
                value_bias: next(),
            })
        })
    }

    #[inline(always)]
    pub(crate) fn row(&self, class: u16) -> &Row {
        &self.rows[usize::from(class)]
    }

    /// The score that these `hidden` units give.
    #[inline(always)]
    pub(crate) fn value(&self, hidden: &[i16; HIDDEN], simd: Simd) -> i32 {
        (simd.dot(hidden, &self.value) >> ONE.ilog2()) + i32::from(self.value_bias)
    }
}

/// The flags among the inputs, of the side to move and then of the other.
#[inline(always)]
pub(crate) fn flags(grid: &Grid) -> [[bool; FLAGS]; 2] {
    let rule = grid.patterns(grid.turn()).rule;
    let mut flags = [[rule.exact_five; FLAGS], [rule.blocked_ends; FLAGS]];
    for (flags, side) in flags.iter_mut().zip([grid.turn(), !grid.turn()]) {
        for (flag, threat) in flags.iter_mut().zip(COUNTED_THREATS) {
            *flag = grid.can_make(side, threat);
        }
    }
    flags
}

/// The track through `cell` in each direction.
#[inline(always)]
pub fn tracks(cell: Cell) -> [usize; 4] {
    let (column, row) = (cell.column(), cell.row());
    std::array::from_fn(|direction| {
        let (columns, rows) = DIRECTIONS[direction];
        direction * TRACKS / 4 + (column * rows - row * columns) as usize % (TRACKS / 4)
    })
}

/// The same channels with the two sides changed over.
#[inline(always)]
pub fn swapped<T: Copy, const N: usize>(channels: &[T; N]) -> [T; N] {
    let mut swapped = *channels;
    for index in 0..N {
        swapped[index] = channels[index ^ GROUP];
    }
    swapped
}
