//! How good a position looks, and how promising a move.

use crate::eval::WINDOW_UNIT;
use crate::position::{Grid, Threat};
use crate::rules::Cell;

/// Weights are this much finer than scores, since hundreds of them add up to one.
pub(crate) const GRAIN: i32 = 8;
/// No evaluation is further from 0 than this.
const SURE: i32 = 4000;

/// The threats that count once for a side, however many cells make them.
pub(crate) const CHANCES: [Threat; 7] = [
    Threat::Three,
    Threat::OpenThree,
    Threat::DoubleThree,
    Threat::Four,
    Threat::FourPlus,
    Threat::FourThree,
    Threat::OpenFour,
];

impl Grid<'_> {
    /// The score for the side to move. Each 256 multiplies its odds of winning by about e.
    pub fn evaluate(&self) -> i32 {
        let weights = &self.patterns.weights;
        let (own, other) = (self.view(self.turn()), self.view(!self.turn()));
        let windows = own.windows * i32::from(weights.windows.moving())
            + other.windows * i32::from(weights.windows.waiting());
        let mut total = windows / WINDOW_UNIT + own.tally.moving() + other.tally.waiting();
        total += i32::from(weights.tempo.moving());
        for (threat, worth) in CHANCES.into_iter().zip(weights.chances) {
            total += i32::from(self.can_make(self.turn(), threat)) * i32::from(worth.moving());
            total += i32::from(self.can_make(!self.turn(), threat)) * i32::from(worth.waiting());
        }
        (total / GRAIN).clamp(-SURE, SURE)
    }

    /// What a stone at `cell` builds plus what it blocks. Each 128 multiplies its odds of being
    /// the best move by about e.
    #[inline(always)]
    pub fn policy(&self, cell: Cell) -> i32 {
        let [own, other] =
            [self.turn(), !self.turn()].map(|side| self.view(side).spots[cell.index()].sums);
        let (patterns, worth) = (self.patterns, self.patterns.weights.windows);
        let windows = own.windows() * i32::from(worth.attack())
            + other.windows() * i32::from(worth.defence());
        (windows >> WINDOW_UNIT.ilog2())
            + i32::from(patterns.policies(own)[0] + patterns.policies(other)[1])
    }
}
