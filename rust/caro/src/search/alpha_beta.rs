//! Alpha-beta over the evaluation. It prunes freely, so its wins are unproved and never announced.

use cpu::{Bound, Budget, Entry, Spent};

use super::history::History;
use super::selective::{FINAL, Trial, Window};
use super::table::{Note, refined};
use crate::eval::{Candidate, Evaluator};
use crate::position::{Grid, Threat};
use crate::prover::{Span, forcing};
use crate::rules::Cell;
use crate::search::{Stages, Table};

/// A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses that the search has seen to the end.
pub(crate) const DECIDED: i32 = WIN - 1000;
const MAX_PLY: i32 = 100;
/// The score of a position in which every move tried loses, but some were not tried.
const PRUNED_LOSS: i32 = -3000;
/// Beyond this depth, a position with no move in the table loses some of it.
const NEW_DEPTH: i32 = 24;
const NEW_REDUCTION: i32 = 4;
/// While every move so far loses, this many are tried, and one more for each fraction of depth.
const TRIES_WHEN_LOSING: i32 = 10;
/// The most moves whose history score is lowered for coming before a refutation.
const PENALISED: usize = 8;
/// Generating this many moves takes about as long as visiting a node, and is paid for as one.
const MOVES_PER_NODE: usize = 64;

pub(crate) struct Search<'a, 'p, 's, E> {
    evaluator: &'a mut E,
    grid: &'a mut Grid<'p>,
    budget: &'a mut Budget<'s>,
    table: &'a mut Table,
    /// The moves of every position on the current line.
    stack: Vec<Candidate>,
    history: History,
}

impl<'a, 'p, 's, E: Evaluator> Search<'a, 'p, 's, E> {
    pub fn new(
        grid: &'a mut Grid<'p>,
        evaluator: &'a mut E,
        budget: &'a mut Budget<'s>,
        table: &'a mut Table,
    ) -> Self {
        Self {
            grid,
            evaluator,
            budget,
            table,
            stack: Vec::with_capacity(1024),
            history: History::new(MAX_PLY as usize),
        }
    }

    pub fn budget(&self) -> &Budget<'s> {
        self.budget
    }

    /// The score of playing `cell`: exact between `alpha` and `beta`, and a bound outside them.
    ///
    /// Placing a stone is most of a node's work, so the table is asked before that.
    #[inline(always)]
    pub fn after(
        &mut self,
        cell: Cell,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let (ply, window) = (ply + 1, Window { depth: depth.max(0), alpha: -beta, beta: -alpha });
        let known = self.table.get(self.grid.key_after(cell)).map(|entry| from_table(entry, ply));
        if let Some(known) = known.filter(|&known| window.is_settled_by(known)) {
            return Ok(-i32::from(known.score));
        }
        self.budget.visit()?;
        self.grid.play(cell);
        let score = self.visit(cell, ply, window, known);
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
        } else if grid.can_make(other, Threat::Five) {
            None
        } else if grid.can_make(own, Threat::OpenFour) {
            Some(WIN - ply - 3)
        } else if (grid.can_make(own, Threat::FourThree) || grid.can_make(own, Threat::DoubleThree))
            && !grid.can_make_at_least(other, Threat::Four)
            // The open four of a side with forbidden moves may turn out to be one of them.
            && !grid.patterns(own).rule.has_forbidden_moves
        {
            Some(WIN - ply - 5)
        } else {
            None
        }
    }

    /// The score of the position that `last` has led to.
    fn visit(
        &mut self,
        last: Cell,
        ply: i32,
        window: Window,
        known: Option<Entry<Note>>,
    ) -> Result<i32, Spent> {
        let found = if let Some(score) = self.decided(ply) {
            self.entry(score, Bound::Exact, FINAL, None)
        } else if WIN - ply - 3 <= window.alpha || ply >= MAX_PLY {
            return Ok(window.alpha.max(0));
        } else {
            self.evaluator.enter(self.grid, last);
            let found = if self.grid.can_make(!self.grid.turn(), Threat::Five) {
                self.block(ply, window)
            } else {
                self.expand(ply, window, known)
            };
            self.evaluator.leave();
            found?
        };
        if found.depth > 0 || known.is_none_or(|known| known.depth == 0) {
            self.table.put(self.grid.key(), from_table(found, -ply));
        }
        Ok(found.score.into())
    }

    #[inline(always)]
    fn entry(&self, score: i32, bound: Bound, depth: i32, best: Option<Cell>) -> Entry<Note> {
        let (score, depth) = (score as i16, depth.min(FINAL) as u8);
        Entry { score, bound, depth, payload: Note { best, is_quiet: self.grid.is_quiet() } }
    }

    /// What is found of a position in which the side to move has a choice.
    #[inline(always)]
    fn expand(
        &mut self,
        ply: i32,
        mut window: Window,
        known: Option<Entry<Note>>,
    ) -> Result<Entry<Note>, Spent> {
        let undecided = known.filter(|known| i32::from(known.score).abs() <= DECIDED);
        let estimate = refined(self.evaluator.evaluate(self.grid), undecided);
        // Until its fours have been tried, a position is worth at least its evaluation.
        let standing = self.entry(estimate, Bound::AtLeast, 0, None);
        if window.is_settled_by(standing) {
            return Ok(standing);
        }
        if known.is_none_or(|known| known.depth == 0 && known.bound == Bound::AtLeast)
            && let Some(win) = self.win_by_fours(ply)?
        {
            return Ok(win);
        }
        let standing = Entry { bound: Bound::Exact, ..standing };
        if window.is_settled_by(standing) {
            return Ok(standing);
        }
        let table_move = known.and_then(|known| known.payload.best);
        // A position that no earlier search has had a move for is seldom an important one.
        if table_move.is_none() && window.depth > NEW_DEPTH {
            window.depth -= NEW_REDUCTION;
        }
        let (score, best) = self.choose(ply, window, estimate, table_move)?;
        Ok(self.entry(score, Bound::of(score, window.alpha, window.beta), window.depth, best))
    }

    /// The best score among the moves that deserve a search, and the move to store in the table.
    #[inline(always)]
    fn choose(
        &mut self,
        ply: i32,
        window: Window,
        estimate: i32,
        mut table_move: Option<Cell>,
    ) -> Result<(i32, Option<Cell>), Spent> {
        let Window { depth, mut alpha, beta } = window;
        let (own, is_quiet) = (self.grid.turn(), self.grid.is_quiet());
        let mut stages = Stages::new(table_move, &self.stack);
        let (mut best, mut tried, mut top) = (ply + 4 - WIN, 0, i32::MIN);
        let mut failed = [Cell::default(); PENALISED];
        while let Some(candidate) =
            stages.next(self.grid, self.evaluator, &mut self.stack, self.history.bonus(own, ply))
        {
            top = top.max(candidate.policy());
            let (cell, behind) = (candidate.cell(), top - candidate.policy());
            let is_four = self.grid.threat(own, cell) >= Threat::Four;
            let trial = Trial { tried, behind, is_four, is_quiet };
            if best < -DECIDED {
                if is_quiet && tried >= TRIES_WHEN_LOSING + depth {
                    best = PRUNED_LOSS;
                    break;
                }
            } else if window.prunes(trial) {
                if is_quiet { break } else { continue }
            }
            let (below, reduction) = (depth - trial.cost(), window.reduction(trial, estimate));
            let mut score = alpha + 1;
            if reduction > 0 && below > 0 {
                score = self.after(cell, ply, below - reduction, alpha, alpha + 1)?;
            }
            if score > alpha && window.is_main() && tried > 0 {
                score = self.after(cell, ply, below, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.after(cell, ply, below, alpha, beta)?;
            }
            (best, tried) = (best.max(score), tried + 1);
            if score > alpha {
                (alpha, table_move) = (score, Some(cell));
                if score >= beta {
                    let failed = &failed[..PENALISED.min(tried as usize - 1)];
                    self.history.record(own, ply, depth, cell, failed);
                    break;
                }
            }
            failed[(tried as usize - 1) % PENALISED] = cell;
        }
        let unused = stages.finish(&mut self.stack);
        (0..unused / MOVES_PER_NODE).try_for_each(|_| self.budget.visit())?;
        Ok((if tried == 0 && !self.grid.has_move() { 0 } else { best }, table_move))
    }

    /// What is found of a position in which the side to move faces a four. That costs no depth.
    fn block(&mut self, ply: i32, window: Window) -> Result<Entry<Note>, Spent> {
        let (Window { depth, alpha, beta }, unblocked) = (window, ply + 2 - WIN);
        let mut best = unblocked;
        for cell in self.grid.defences(Threat::Five) {
            if best < beta && !self.grid.is_forbidden(self.grid.turn(), cell) {
                best = best.max(self.after(cell, ply, depth, alpha.max(best), beta)?);
            }
        }
        let score = if best == unblocked && !self.grid.has_move() { 0 } else { best };
        Ok(self.entry(score, Bound::of(score, alpha, beta), depth, None))
    }

    fn win_by_fours(&mut self, ply: i32) -> Result<Option<Entry<Note>>, Spent> {
        let own = self.grid.turn();
        if !self.grid.can_make_at_least(own, Threat::FourPlus)
            && !self.grid.can_make(!own, Threat::Suspect)
        {
            return Ok(None);
        }
        let win = forcing::win(self.grid, self.budget, Span::FOURS)?;
        let score = |plies| WIN - ply - i32::from(plies);
        Ok(win.map(|win| self.entry(score(win.plies), Bound::Exact, FINAL, Some(win.cell))))
    }
}

/// The table counts the plies to a win from its own position, and the search from the root.
fn from_table(entry: Entry<Note>, ply: i32) -> Entry<Note> {
    let score = i32::from(entry.score);
    let score = if score.abs() > DECIDED { score - score.signum() * ply } else { score };
    Entry { score: score as i16, ..entry }
}
