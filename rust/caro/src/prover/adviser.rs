//! What the prover guesses about a position before it works on it.

use crate::eval::Evaluator;
use crate::position::Grid;
use crate::prover::{Guide, LONGEST};
use crate::rules::Cell;
use crate::search::{Table, refined};

pub(crate) struct Adviser<'t, E> {
    pub evaluator: E,
    /// Of a search, which sees past the evaluation's mistakes.
    table: Option<&'t Table>,
    /// By the plies that are left: the last move that led to a win there.
    pub killers: [Option<Cell>; LONGEST as usize + 1],
}

impl<'t, E: Evaluator> Adviser<'t, E> {
    pub fn new(evaluator: E, table: Option<&'t Table>) -> Self {
        Self { evaluator, table, killers: [None; LONGEST as usize + 1] }
    }

    /// The score for the side to move.
    pub fn score(&mut self, grid: &Grid) -> i32 {
        refined(self.evaluator.evaluate(grid), self.table.and_then(|table| table.get(grid.key())))
    }

    /// What to add to the policy of each of the attacker's moves, with so many `plies` left.
    pub fn bonus(&self, grid: &Grid, guide: &Guide, plies: u8) -> impl Fn(Cell) -> i32 {
        let best = self.table.and_then(|table| table.get(grid.key())?.payload.best);
        let killer = self.killers[usize::from(plies)];
        move |cell| {
            guide.killer_bonus * i32::from(killer == Some(cell))
                + guide.table_bonus * i32::from(best == Some(cell))
        }
    }
}
