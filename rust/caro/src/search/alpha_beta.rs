//! Alpha-beta over the evaluation. It prunes freely, so its wins are opinions and never announced.

use cpu::{Bound, Budget, Entry, Spent};

use super::table::BestMove;

use crate::position::{Grid, Threat};
use crate::prover::{Span, forcing};
use crate::rules::Cell;
use crate::search::{Candidate, Stages, Table};

/// A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses that the search has seen to the end.
pub(crate) const DECIDED: i32 = WIN - 1000;
/// Depth is counted in fractions of a ply, so that a likely move can cost less than another.
pub(crate) const PLY: i32 = 4;
const MAX_PLY: i32 = 100;
/// For each fraction of depth left: how far a position can be expected to fall, and to rise.
const FALL: i32 = 17;
const RISE: i32 = 66;
/// The least that a position scores if some of its moves were not searched.
const GRIM: i32 = -3000;
/// Below this depth, a four is not tried as a way to put off answering an open three.
const DELAYING_DEPTH: i32 = 18;
/// Beyond this depth, a position with no remembered move loses a ply.
const UNFAMILIAR_DEPTH: i32 = 3 * PLY;
/// While every move so far loses, this many are tried, and two more for each fraction of depth.
const RESCUES: i32 = 12;
/// A move is pruned if its reduction is this much more than the depth left.
const PRUNING_SLACK: i32 = 2;
/// The depth that a four costs when it only puts off answering an open three.
const DELAY_COST: i32 = 3;
/// A reduction in 256ths: for each point of policy behind the best, and for each step of lateness.
const PER_POLICY: i32 = 7;
const PER_LATENESS: i32 = 70;
/// Generating this many moves takes about as long as visiting a node, and is paid for as one.
const MOVES_PER_NODE: usize = 64;

pub(crate) struct Search<'a, 'p, 's> {
    grid: &'a mut Grid<'p>,
    budget: &'a mut Budget<'s>,
    table: &'a mut Table,
    /// The moves of every position on the current line.
    stack: Vec<Candidate>,
}

impl<'a, 'p, 's> Search<'a, 'p, 's> {
    pub fn new(grid: &'a mut Grid<'p>, budget: &'a mut Budget<'s>, table: &'a mut Table) -> Self {
        Self { grid, budget, table, stack: Vec::with_capacity(1024) }
    }

    /// The score of playing `cell`: exact between `alpha` and `beta`, and a bound outside them.
    #[inline(always)]
    pub fn after(
        &mut self,
        cell: Cell,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.budget.visit()?;
        self.grid.play(cell);
        let score = self.visit(ply + 1, depth, -beta, -alpha);
        self.grid.undo(cell);
        Ok(-score?)
    }

    /// The score of a position that the threats on the board decide.
    #[inline(always)]
    fn decided(&self, ply: i32) -> Option<i32> {
        let (grid, own, other) = (&self.grid, self.grid.turn(), !self.grid.turn());
        if grid.can_make(own, Threat::Five) {
            Some(WIN - ply - 1)
        } else if grid.empty().is_empty() {
            Some(0)
        } else if ply >= MAX_PLY {
            Some(grid.evaluate())
        } else if grid.can_make(other, Threat::Five) {
            None
        } else if grid.can_make(own, Threat::OpenFour) {
            Some(WIN - ply - 3)
        } else if (grid.can_make(own, Threat::FourThree) || grid.can_make(own, Threat::DoubleThree))
            && !grid.can_make_at_least(other, Threat::Four)
        {
            Some(WIN - ply - 5)
        } else {
            None
        }
    }

    fn visit(&mut self, ply: i32, depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let other = !self.grid.turn();
        if let Some(score) = self.decided(ply) {
            return Ok(score);
        } else if WIN - ply - 3 <= alpha {
            return Ok(alpha);
        } else if self.grid.can_make(other, Threat::Five) {
            return self.block(ply, depth, alpha, beta);
        }
        let standing = self.grid.evaluate();
        if depth <= 0 {
            let win = if standing < beta { self.win_by_fours(ply)? } else { None };
            return Ok(win.unwrap_or(standing));
        }
        let (main, known) = (beta - alpha > 1, self.table.get(self.grid.key()));
        if let Some(known) = known {
            let score = from_table(known.score, ply);
            let enough = i32::from(known.depth) >= depth && !main;
            if known.bound != Bound::AtMost && score >= beta && (enough || score > DECIDED)
                || known.bound != Bound::AtLeast && score <= alpha && (enough || score < -DECIDED)
            {
                return Ok(score);
            }
        }
        let calm = !self.grid.can_make(other, Threat::OpenFour);
        if !main && calm && beta > -DECIDED && standing - FALL * depth >= beta {
            return Ok(standing);
        }
        if known.is_none()
            && let Some(score) = self.win_by_fours(ply)?
        {
            return Ok(score);
        }
        if !main && alpha < DECIDED && standing + RISE * (depth + 1) <= alpha {
            return Ok(standing);
        }
        let remembered = known.and_then(|known| known.note.0);
        // A position that no earlier search has had a move for is seldom an important one.
        let depth =
            if remembered.is_none() && depth > UNFAMILIAR_DEPTH { depth - PLY } else { depth };
        let (score, best) = self.choose(ply, depth, alpha, beta, remembered)?;
        let (bound, note) = (Bound::of(score, alpha, beta), BestMove(best));
        let entry = Entry { score: to_table(score, ply), bound, depth: depth as u8, note };
        self.table.put(self.grid.key(), entry);
        Ok(score)
    }

    /// The best score among the moves that deserve a search, and the move to remember.
    #[inline(always)]
    fn choose(
        &mut self,
        ply: i32,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        mut remembered: Option<Cell>,
    ) -> Result<(i32, Option<Cell>), Spent> {
        let own = self.grid.turn();
        let (main, calm) = (beta - alpha > 1, !self.grid.can_make(!own, Threat::OpenFour));
        let mut stages = Stages::new(remembered, &self.stack);
        let (mut best, mut tried, mut top) = (ply + 4 - WIN, 0, i32::MIN);
        while let Some(candidate) = stages.next(self.grid, &mut self.stack) {
            top = top.max(candidate.policy());
            let (cell, reduction) = (candidate.cell(), reduction(tried, top - candidate.policy()));
            let delays = !calm && self.grid.threat(own, cell) >= Threat::Four;
            let lost = best < -DECIDED;
            if calm
                && if lost {
                    tried >= RESCUES + 2 * depth
                } else {
                    reduction > depth + PRUNING_SLACK
                }
            {
                best = if lost { GRIM } else { best };
                break;
            } else if delays && !lost && depth < DELAYING_DEPTH {
                continue;
            }
            // Answering an open three costs no depth, so a string of threats is followed far.
            let below = if calm { depth - PLY } else { depth - DELAY_COST * i32::from(delays) };
            let mut score = alpha + 1;
            if reduction > 0 && below > 0 {
                score = self.after(cell, ply, below - reduction, alpha, alpha + 1)?;
            }
            if score > alpha && main && tried > 0 {
                score = self.after(cell, ply, below, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.after(cell, ply, below, alpha, beta)?;
            }
            (best, tried) = (best.max(score), tried + 1);
            if score > alpha {
                (alpha, remembered) = (score, Some(cell));
                if score >= beta {
                    break;
                }
            }
        }
        let unused = stages.finish(&mut self.stack);
        (0..unused / MOVES_PER_NODE).try_for_each(|_| self.budget.visit())?;
        Ok((best, remembered))
    }

    /// Blocking a four costs no depth.
    fn block(&mut self, ply: i32, depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let mut best = ply + 2 - WIN;
        for cell in self.grid.defences(Threat::Five) {
            if best < beta {
                best = best.max(self.after(cell, ply, depth, alpha.max(best), beta)?);
            }
        }
        Ok(best)
    }

    fn win_by_fours(&mut self, ply: i32) -> Result<Option<i32>, Spent> {
        if !self.grid.can_make_at_least(self.grid.turn(), Threat::FourPlus) {
            return Ok(None);
        }
        let win = forcing::win(self.grid, self.budget, Span::FOURS)?;
        Ok(win.map(|win| WIN - ply - i32::from(win.plies)))
    }
}

/// The depth that a move loses for coming after `tried` others, and `behind` the most promising.
fn reduction(tried: i32, behind: i32) -> i32 {
    let lateness = (tried as u64 + 1).pow(4).ilog2() as i32;
    if tried == 0 { 0 } else { (PER_POLICY * behind + PER_LATENESS * lateness) / 256 }
}

/// The table counts the plies to a win from its own position, not from the root.
fn to_table(score: i32, ply: i32) -> i16 {
    (if score.abs() > DECIDED { score + score.signum() * ply } else { score }) as i16
}

fn from_table(score: i16, ply: i32) -> i32 {
    to_table(score.into(), -ply).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::position::Patterns;
    use crate::rules::Rule;
    use crate::testing::board;
    use cpu::Limits;

    /// Changes with any change to the evaluation, the order of moves or the pruning.
    #[test]
    fn the_node_count_signature_is_unchanged() {
        let signature = Rule::ALL.map(|rule| {
            let grid =
                &mut Grid::new(&board(15, rule.name(), "h8 h9 j9 g7 j7"), Patterns::tuned(rule));
            let (table, stop) = (&mut crate::search::table_for(100_000), &mut || false);
            let budget = &mut Budget::new(Limits::default(), stop);
            let mut search = Search::new(grid, budget, table);
            let scores = (1..=9).map(|depth| search.visit(0, depth * PLY, -WIN, WIN).unwrap());
            (scores.last().unwrap(), search.budget.nodes())
        });
        assert_eq!(signature, [(-267, 7308), (-349, 10378), (-224, 5577), (-310, 10854)]);
    }
}
