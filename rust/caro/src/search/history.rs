//! Which moves have lately been best elsewhere in the search. The policy cannot know that.

use crate::rules::{CELLS, Cell, Side};

/// No history score is further from 0 than this.
const MOST: i32 = 1024;
/// What a score changes by, for each fraction of depth.
const STEP: i32 = 2;
/// What the highest score adds to a move's policy, and what being the killer move adds.
const HISTORY_BONUS: i32 = 180;
const KILLER_BONUS: i32 = 50;

pub(crate) struct History {
    scores: [[i16; CELLS]; 2],
    /// By ply: the last move that refuted a position there.
    killers: Vec<Option<Cell>>,
}

impl History {
    pub fn new(plies: usize) -> Self {
        Self { scores: [[0; CELLS]; 2], killers: vec![None; plies] }
    }

    /// What to add to the policy of each move of `side` at `ply`.
    #[inline(always)]
    pub fn bonus(&self, side: Side, ply: i32) -> impl Fn(Cell) -> i32 {
        let (scores, killer) = (&self.scores[side as usize], self.killers[ply as usize]);
        move |cell| {
            i32::from(scores[cell.index()]) * HISTORY_BONUS / MOST
                + KILLER_BONUS * i32::from(killer == Some(cell))
        }
    }

    /// `best` refuted a position at `depth`, after `others` had not.
    pub fn record(&mut self, side: Side, ply: i32, depth: i32, best: Cell, others: &[Cell]) {
        self.killers[ply as usize] = Some(best);
        let step = (depth * STEP).min(MOST / 2);
        for (cell, change) in others.iter().map(|&cell| (cell, -step)).chain([(best, step)]) {
            let score = &mut self.scores[side as usize][cell.index()];
            *score += (change - i32::from(*score) * step / MOST) as i16;
        }
    }
}
