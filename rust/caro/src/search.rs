//! Alpha-beta over the evaluation. It prunes freely, so its wins are opinions and never announced.

use cpu::{Budget, Spent};

use crate::cell::Cell;
use crate::forcing::{self, Span};
use crate::grid::Grid;
use crate::patterns::Threat;
use crate::stages::{Candidate, Stages};
use crate::table::{Bound, Entry, Table};

/// A win in `n` plies scores `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses that the search has seen to the end.
pub(crate) const DECIDED: i32 = WIN - 1000;
/// Depth is counted in fractions of a ply, so that a likely move can cost less than another.
pub(crate) const PLY: i32 = 4;
const MAX_PLY: i32 = 100;
/// The string of fours that is tried where the search ends.
const FOURS: Span = Span { plies: 21, threes: 0 };

pub(crate) struct Search<'a, 'p, 's> {
    pub grid: &'a mut Grid<'p>,
    pub budget: Budget<'s>,
    pub table: &'a mut Table,
    /// The moves of every position on the current line.
    pub stack: Vec<Candidate>,
}

impl Search<'_, '_, '_> {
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
            && grid.patterns.rule == crate::rule::Rule::Freestyle
            && !grid.can_make_at_least(other, Threat::Four)
        {
            Some(WIN - ply - 5)
        } else {
            None
        }
    }

    fn visit(&mut self, ply: i32, depth: i32, mut alpha: i32, beta: i32) -> Result<i32, Spent> {
        if let Some(score) = self.decided(ply) {
            return Ok(score);
        }
        if WIN - ply - 3 <= alpha {
            return Ok(alpha);
        }
        let (own, other) = (self.grid.turn(), !self.grid.turn());
        if self.grid.can_make(other, Threat::Five) {
            return self.block(ply, depth, alpha, beta);
        }
        let main = beta - alpha > 1;
        let threatened = self.grid.can_make(other, Threat::OpenFour);
        let standing = self.grid.evaluate();
        if depth <= 0 {
            return self.settle(ply, standing, beta);
        }
        let known = self.table.get(self.grid.key());
        if let Some(known) = known {
            let score = from_table(known.score, ply);
            let enough = i32::from(known.depth) >= depth && !main;
            if known.bound != Bound::AtMost && score >= beta && (enough || score > DECIDED)
                || known.bound != Bound::AtLeast && score <= alpha && (enough || score < -DECIDED)
            {
                return Ok(score);
            }
        }
        if !main && !threatened && beta > -DECIDED && standing - p(0) - p(1) * depth >= beta {
            return Ok(standing);
        }
        if known.is_none()
            && let Some(score) = self.win_by_fours(ply)?
        {
            return Ok(score);
        }
        if !main && alpha < DECIDED && standing + p(2) + p(3) * depth <= alpha {
            return Ok(standing);
        }
        let remembered = known.and_then(|known| known.best);
        let depth = if remembered.is_none() && depth > 3 * PLY { depth - p(4) } else { depth };
        let (mut best, mut best_cell, floor) = (ply + 4 - WIN, None, alpha);
        let mut stages = Stages::new(remembered, &self.stack);
        let (mut tried, mut top) = (0, i32::MIN);
        while let Some(candidate) = stages.next(self.grid, &mut self.stack) {
            let cell = candidate.cell();
            top = top.max(candidate.promise());
            let gap = top - candidate.promise();
            let is_four = self.grid.spot(own, cell).threat >= Threat::Four;
            let cost = if threatened { if is_four { p(12) } else { p(5) } } else { PLY };
            let doubt = if tried == 0 {
                0
            } else {
                (gap * p(6) + (tried as u32 + 1).pow(4).ilog2() as i32 * p(7)) / 256
            };
            if best > -DECIDED {
                if !threatened && doubt > (depth * p(8) + p(9)) / 4 {
                    break;
                }
                if threatened && is_four && tried > 0 && depth < p(13) {
                    continue;
                }
            } else if !threatened && tried >= p(10) + depth * p(11) / 4 {
                best = best.max(-p(14));
                break;
            }
            let below = depth - cost;
            let mut score = alpha + 1;
            if doubt > 0 && below > 0 {
                score = self.after(cell, ply, below - doubt, alpha, alpha + 1)?;
            }
            if score > alpha && main && tried > 0 {
                score = self.after(cell, ply, below, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.after(cell, ply, below, alpha, beta)?;
            }
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_cell) = (score, Some(cell));
                if score >= beta {
                    break;
                }
            }
        }
        stages.finish(&mut self.stack);
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best <= floor => Bound::AtMost,
            _ => Bound::Exact,
        };
        let (score, depth) = (to_table(best, ply), depth.min(255) as u8);
        self.table
            .put(self.grid.key(), Entry { score, bound, depth, best: best_cell.or(remembered) });
        Ok(best)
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

    /// The score where the depth has run out.
    fn settle(&mut self, ply: i32, standing: i32, beta: i32) -> Result<i32, Spent> {
        if standing >= beta {
            return Ok(standing);
        }
        Ok(self.win_by_fours(ply)?.unwrap_or(standing))
    }

    fn win_by_fours(&mut self, ply: i32) -> Result<Option<i32>, Spent> {
        if !self.grid.can_make_at_least(self.grid.turn(), Threat::FourPlus) {
            return Ok(None);
        }
        let win = forcing::win(self.grid, &mut self.budget, FOURS)?;
        Ok(win.map(|win| WIN - ply - i32::from(win.plies)))
    }
}

/// The table counts the plies to a win from its own position, not from the root.
fn to_table(score: i32, ply: i32) -> i16 {
    (if score.abs() > DECIDED { score + score.signum() * ply } else { score }) as i16
}

fn from_table(score: i16, ply: i32) -> i32 {
    to_table(score.into(), -ply).into()
}

fn p(index: usize) -> i32 {
    [100, 30, 300, 80, 2, 2, 4, 64, 3, 12, 12, 8, 4, 12, 3000][index]
}
