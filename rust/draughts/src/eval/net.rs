//! The analyst's neural nets, in integers, so that every processor gives the same result.
//!
//! An input adds a row of weights to [`SUMS`] sums. These are clipped to 0..1 and multiplied in
//! pairs, and three dense layers turn the products into one number.

use cpu::{Matrix, Simd};

pub use super::inputs::Inputs;

/// The width of the first layer.
pub const SUMS: usize = 512;
/// The inputs of the second layer.
pub const PRODUCTS: usize = SUMS / 2;
/// The width of the second layer.
pub const SECOND: usize = 16;
/// The width of the third layer.
pub const THIRD: usize = 32;

/// There is a net for each phase of the game. These are the most pieces of each.
pub const PHASES: [usize; 4] = [6, 10, 15, 24];

/// A weight of 1, and a sum of 1.
pub const WEIGHT_ONE: i32 = 1 << WEIGHT_BITS;
/// No weight is further from 0 than this many ones, so no sum overflows.
pub const LARGEST_WEIGHT: i32 = 2;
/// The second and third layers clip their outputs to between 0 and this many ones.
pub const LARGEST_ACTIVATION: i32 = 4;
/// An output of 1, in hundredths of a man. Its `tanh` is the chance to win less that to lose.
pub const SCORE_ONE: i32 = 100;

/// The sums are updated so many at a time, which fit in the vector registers.
const PART: usize = 64;
/// The sums of so many positions are kept.
const KEPT: usize = 8;

const WEIGHT_BITS: u32 = 9;
const ACTIVATION_BITS: u32 = 12;
/// Two sums are shifted left by this, so that the high half of their product is an activation.
const LIFT_BITS: u32 = (i16::BITS + ACTIVATION_BITS) / 2 - WEIGHT_BITS;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; SUMS]);

impl Row {
    const ZERO: Self = Self([0; SUMS]);

    #[inline(always)]
    fn part(&self, index: usize) -> &[i16; PART] {
        &self.0.as_chunks().0[index]
    }

    #[inline(always)]
    fn products(&self) -> [i16; PRODUCTS] {
        let lifted = |at: usize| i32::from(self.0[at].clamp(0, WEIGHT_ONE as i16) << LIFT_BITS);
        let mut products = [0; PRODUCTS];
        for (index, product) in products.iter_mut().enumerate() {
            *product = ((lifted(index) * lifted(index + PRODUCTS)) >> i16::BITS) as i16;
        }
        products
    }
}

/// The first layer's sums for the latest few positions. The next is usually close to one of them.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    rows: [Row; KEPT],
    inputs: [Inputs; KEPT],
    oldest: usize,
}

impl Sums {
    pub const EMPTY: Self =
        Self { rows: [Row::ZERO; KEPT], inputs: [Inputs::NONE; KEPT], oldest: 0 };

    /// The place of the position that differs from `inputs` least.
    #[inline(always)]
    fn nearest(&self, inputs: Inputs) -> usize {
        // With the place in the low bits, the minimum takes no branch.
        let ranked = |place: usize| self.inputs[place].distance(inputs) * KEPT + place;
        (0..KEPT).map(ranked).fold(usize::MAX, usize::min) % KEPT
    }
}

struct Dense<const PAIRS: usize, const OUTPUTS: usize> {
    weights: Matrix<PAIRS, OUTPUTS>,
    biases: [i32; OUTPUTS],
}

impl<const PAIRS: usize, const OUTPUTS: usize> Dense<PAIRS, OUTPUTS> {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self { weights: Matrix::read(next), biases: [(); OUTPUTS].map(|()| bias(next())) }
    }

    #[inline(always)]
    fn apply(&self, inputs: &[i16], simd: Simd) -> [i16; OUTPUTS] {
        let (sums, mut outputs) = (self.weights.times(inputs, simd), [0; OUTPUTS]);
        for index in 0..OUTPUTS {
            let sum = (sums[index] + self.biases[index]) >> WEIGHT_BITS;
            outputs[index] = sum.clamp(0, LARGEST_ACTIVATION << ACTIVATION_BITS) as i16;
        }
        outputs
    }
}

fn bias(stored: i16) -> i32 {
    i32::from(stored) << ACTIVATION_BITS
}

/// The net of one phase.
pub struct Net {
    first: Box<[Row; Inputs::COUNT]>,
    second: Dense<{ PRODUCTS / 2 }, SECOND>,
    third: Dense<{ SECOND / 2 }, THIRD>,
    last: [i16; THIRD],
    last_bias: i32,
}

impl Net {
    /// The size of one net in a file.
    pub const BYTES: usize =
        2 * (Inputs::COUNT * SUMS + (PRODUCTS + 1) * SECOND + (SECOND + 1) * THIRD + THIRD + 1);

    /// Reads a net for each phase, from little-endian 16-bit numbers.
    ///
    /// A net is the first layer, an input at a time; and then for each dense layer its weights, an
    /// output at a time, and its biases. Panics if `bytes` is not the size of them all.
    pub fn read_all(bytes: &[u8]) -> Vec<Self> {
        assert_eq!(bytes.len(), PHASES.len() * Self::BYTES, "the weights do not fit the nets");
        bytes.chunks(Self::BYTES).map(Self::read).collect()
    }

    fn read(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let next = &mut || numbers.next().expect("the size was checked");
        let rows = (0..Inputs::COUNT).map(|_| Row(std::array::from_fn(|_| next())));
        Self {
            first: Vec::from_iter(rows).try_into().ok().expect("there is a row for each input"),
            second: Dense::read(next),
            third: Dense::read(next),
            last: [(); THIRD].map(|()| next()),
            last_bias: bias(next()),
        }
    }

    /// The score of these `inputs`, for which `sums` are brought up to date.
    #[inline(always)]
    pub(super) fn score(&self, sums: &mut Sums, inputs: Inputs, simd: Simd) -> i32 {
        let products = self.update(sums, inputs).products();
        let third = self.third.apply(&self.second.apply(&products, simd), simd);
        let sum = simd.dot(&third, &self.last) + self.last_bias;
        (sum >> WEIGHT_BITS) * SCORE_ONE / (1 << ACTIVATION_BITS)
    }

    /// The sums of `inputs`, worked out from the nearest that are kept. They replace the oldest.
    #[inline(always)]
    fn update<'a>(&self, kept: &'a mut Sums, inputs: Inputs) -> &'a Row {
        let (nearest, place) = (kept.nearest(inputs), kept.oldest % KEPT);
        let before = kept.inputs[nearest];
        (kept.inputs[place], kept.oldest) = (inputs, place + 1);
        let [added, removed] = &mut [[0; Inputs::MOST_ON]; 2];
        let added = inputs.without(before).list(added);
        let removed = before.without(inputs).list(removed);
        for part in 0..SUMS / PART {
            let mut sums = *kept.rows[nearest].part(part);
            for &input in added {
                let weights = self.first[usize::from(input)].part(part);
                (0..PART).for_each(|at| sums[at] += weights[at]);
            }
            for &input in removed {
                let weights = self.first[usize::from(input)].part(part);
                (0..PART).for_each(|at| sums[at] -= weights[at]);
            }
            kept.rows[place].0.as_chunks_mut().0[part] = sums;
        }
        &kept.rows[place]
    }
}

#[cfg(test)]
mod tests {
    use cpu::Random;

    use super::*;
    use crate::rules::Position;

    #[test]
    fn old_processors_and_fresh_sums_give_the_same_score() {
        let mut random = Random::new(1, 0);
        for net in Net::read_all(include_bytes!("../../data/nets.bin")) {
            let (mut sums, mut position) = (Sums::EMPTY, Position::START);
            for _ in 0..2000 {
                let played = random.pick(&position.legal_moves());
                position = played.map_or(Position::START, |played| position.after(played));
                let (inputs, mut fresh) = (Inputs::of(&position), Sums::EMPTY);
                let score = cpu::vectorised(|simd| net.score(&mut sums, inputs, simd));
                assert_eq!(score, net.score(&mut fresh, inputs, Simd::PORTABLE));
            }
        }
    }
}
