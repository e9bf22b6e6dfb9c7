//! Iterative deepening over the moves of the position on the board.

use std::cmp::Reverse;

use cpu::{Bound, Budget, Entry, Spent};

use super::pace::Pace;
use super::table::Note;
use super::{DECIDED, PLY, Search, Table, WIN};
use crate::eval::Evaluator;
use crate::position::{Grid, Threat};
use crate::rules::{Cell, Cells};

const DEEPEST: u32 = 60;
/// With only one move, the search goes just deep enough to give a score.
const FORCED: u32 = 9;
/// The search ends once this many iterations in a row have seen a five.
const CONFIRMATIONS: u32 = 3;
/// For each this many points of margin, one move is searched as carefully as the best. The quick
/// test that the others get errs by more than a margin, and would leave the seed little choice.
const MARGIN_PER_CONTENDER: i32 = 8;
/// That test loses this many 16ths of a fraction of depth for each step of lateness.
const ROOT_REDUCTION: i32 = 22;
/// How far from the last iteration's score the next is first looked for.
const ASPIRATION: i32 = 65;
/// The further ahead or behind a side is, the less a point changes its chances. So the margin grows
/// by its own size with each `WIDENING` points of the best score, up to a score of `WIDEST`.
const WIDENING: i32 = 200;
const WIDEST: i32 = 600;

/// The moves that get a score of their own.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    /// This many of the best.
    pub lines: usize,
    /// And any that is no further behind the best than this.
    pub margin: i32,
    /// With a margin, a best score above this counts as this.
    pub score_cap: i32,
    /// If the search may end early: the percentage of its budget that an ordinary choice deserves.
    pub usual_share: Option<u32>,
}

impl Wanted {
    pub const BEST: Self = Self { lines: 1, margin: 0, score_cap: WIN, usual_share: None };
}

/// A search that can be continued, and told of moves that the prover has settled.
pub(crate) struct Root<'t, E> {
    evaluator: E,
    table: &'t mut Table,
    pub wanted: Wanted,
    /// The moves that are not settled, the best first.
    moves: Vec<Cell>,
    /// The wanted moves with their scores, the best first.
    good: Vec<(Cell, i32)>,
    /// The iterations completed.
    depth: u32,
}

impl<'t, E: Evaluator> Root<'t, E> {
    /// A search among `cells`, none of which makes five.
    pub fn new(
        grid: &Grid,
        mut evaluator: E,
        cells: Cells,
        table: &'t mut Table,
        wanted: Wanted,
    ) -> Self {
        let moves: Vec<_> =
            evaluator.ranked(grid, cells).into_iter().map(|found| found.cell()).collect();
        let good =
            moves.iter().take(wanted.lines).map(|&cell| (cell, evaluator.evaluate(grid))).collect();
        Self { evaluator, table, wanted, moves, good, depth: 0 }
    }

    /// The wanted moves with their scores, the best first.
    pub fn good(&self) -> &[(Cell, i32)] {
        &self.good
    }

    pub fn moves_left(&self) -> usize {
        self.moves.len()
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Drops a move. The search starts over for the others, with what its table holds.
    pub fn settle(&mut self, cell: Cell) {
        let last = self.good.last().map_or(0, |&(_, score)| score);
        self.moves.retain(|&other| other != cell);
        self.good.retain(|&(other, _)| other != cell);
        let next = self.moves.iter().take(self.wanted.lines).skip(self.good.len());
        self.good.extend(next.map(|&cell| (cell, last.min(DECIDED))));
        self.depth = 0;
    }

    /// Searches on until `deepest` or the budget is reached, or the result is clear.
    pub fn deepen(&mut self, grid: &mut Grid, budget: &mut Budget, deepest: Option<u32>) {
        let Self { evaluator, table, wanted, moves, good, depth } = self;
        let search = Search::new(grid, evaluator, budget, table);
        let deepest = deepest.unwrap_or(if moves.len() > 1 { DEEPEST } else { FORCED });
        let mut iteration = Iteration { search, wanted: *wanted, moves, good };
        let (mut decided, mut pace) = (0, Pace::new(iteration.good.first().copied()));
        while *depth < deepest.min(DEEPEST) && decided < CONFIRMATIONS {
            let Ok(on_rivals) = iteration.run(*depth as i32 * PLY) else { break };
            *depth += 1;
            let budget = iteration.search.budget();
            let deserved =
                pace.deserved(iteration.good.first().copied(), on_rivals, budget.nodes());
            if wanted.usual_share.is_some_and(|usual| budget.has_used(usual * deserved / 10)) {
                break;
            }
            let is_clear = iteration.good.iter().all(|(_, score)| score.abs() > DECIDED);
            decided = if is_clear { decided + 1 } else { 0 };
        }
    }

    /// The table, to which the best move of `grid` itself is added.
    pub fn findings(&mut self, grid: &Grid) -> &Table {
        if let Some(&(cell, score)) = self.good.first() {
            let (score, payload) = (score as i16, Note { best: Some(cell), is_quiet: false });
            self.table.put(grid.key(), Entry { score, bound: Bound::Exact, depth: 0, payload });
        }
        self.table
    }

    /// The play that the search expects, from `first` on.
    pub fn line(&self, grid: &Grid, first: Cell) -> Vec<Cell> {
        let (mut grid, mut line, mut next) = (grid.clone(), Vec::new(), Some(first));
        while let Some(cell) = grid.allowed(Cells::from_iter(next) & grid.empty()).next() {
            line.push(cell);
            if grid.threat(grid.turn(), cell) == Threat::Five {
                break;
            }
            grid.play(cell);
            let table_move = self.table.get(grid.key()).and_then(|known| known.payload.best);
            let five = grid.making(grid.turn(), Threat::Five).clone().next();
            next = five.or(table_move).or_else(|| grid.defences(Threat::Five).next());
        }
        line
    }
}

/// One pass over the moves. `good` is kept up to date, so a half-done pass is not wasted.
struct Iteration<'a, 'p, 's, E> {
    search: Search<'a, 'p, 's, E>,
    wanted: Wanted,
    moves: &'a mut Vec<Cell>,
    good: &'a mut Vec<(Cell, i32)>,
}

impl<E: Evaluator> Iteration<'_, '_, '_, E> {
    /// `depth` is what is left after a move. Returns the nodes that went to moves after the first.
    fn run(&mut self, depth: i32) -> Result<u64, Spent> {
        let (guesses, mut after_first) = (self.good.clone(), 0);
        for (index, cell) in self.moves.clone().into_iter().enumerate() {
            if index >= self.wanted.lines {
                self.challenge(cell, index, depth)?;
                continue;
            }
            let score = self.aspire(cell, guesses[index].1, depth)?;
            if index == 0 {
                self.shift(score);
                after_first = self.search.budget().nodes();
            }
            self.record(cell, score);
        }
        Ok(self.search.budget().nodes() - after_first)
    }

    /// The score of a move, looked for near `guess` first.
    fn aspire(&mut self, cell: Cell, guess: i32, depth: i32) -> Result<i32, Spent> {
        let mut width = ASPIRATION;
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            let score = self.search.after(cell, 0, depth, alpha.max(-WIN), beta.min(WIN))?;
            width *= 3;
            match score {
                _ if score <= alpha => alpha = score - width,
                _ if score >= beta => beta = score + width,
                _ => return Ok(score),
            }
        }
    }

    /// Until they are searched again, the others stay as far behind the best as they were.
    fn shift(&mut self, best: i32) {
        let was = self.good[0].1;
        let gain = if best.abs().max(was.abs()) < DECIDED { best - was } else { 0 };
        for (_, score) in self.good.iter_mut() {
            *score = best.min(if score.abs() < DECIDED { *score + gain } else { *score });
        }
    }

    /// Tries a later move: by a quick test, a full one, and then for its score.
    fn challenge(&mut self, cell: Cell, index: usize, depth: i32) -> Result<(), Spent> {
        let floor = self.floor();
        if index as i32 > self.wanted.margin / MARGIN_PER_CONTENDER {
            let reduction = (index as u32).pow(3).ilog2() as i32 * ROOT_REDUCTION / 16;
            let quick = (reduction > 0 && floor > -DECIDED).then_some(depth - reduction);
            for depth in quick.into_iter().chain([depth]) {
                if self.search.after(cell, 0, depth, floor, floor + 1)? <= floor {
                    self.good.retain(|&(other, _)| other != cell);
                    return Ok(());
                }
            }
            self.record(cell, floor + 1);
        }
        let score = self.search.after(cell, 0, depth, floor, WIN)?;
        self.record(cell, score.max(floor + i32::from(self.wanted.margin == 0)));
        Ok(())
    }

    /// A later move is wanted if it scores more than this.
    fn floor(&self) -> i32 {
        let (best, margin) = (self.good[0].1.min(self.wanted.score_cap), self.wanted.margin);
        let last_line = self.good[self.wanted.lines.min(self.good.len()) - 1].1;
        if margin == 0 || best.abs() > DECIDED {
            return last_line;
        }
        last_line.min(best - margin - margin * best.abs().min(WIDEST) / WIDENING - 1)
    }

    fn record(&mut self, cell: Cell, score: i32) {
        match self.good.iter_mut().find(|(other, _)| *other == cell) {
            Some(entry) => entry.1 = score,
            None => self.good.push((cell, score)),
        }
        self.good.sort_by_key(|&(_, score)| Reverse(score));
        let floor = self.floor();
        let above = self.good.partition_point(|&(_, score)| score > floor);
        self.good.truncate(above.max(self.wanted.lines));
        let place = |cell| self.good.iter().position(|&(other, _)| other == cell);
        self.moves.sort_by_key(|&cell| place(cell).unwrap_or(usize::MAX));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::net::Net;
    use crate::eval::{Accumulator, Windows};
    use crate::rules::Rule;
    use crate::search::table_for;
    use crate::testing::board;
    use cpu::Limits;

    fn opening(rule: Rule) -> Grid<'static> {
        Grid::new(&board(15, rule.name(), "h8 h9 j9 g7 j7"))
    }

    fn signature(grid: &mut Grid, evaluator: impl Evaluator) -> (i32, u64) {
        let (table, stop) = (&mut table_for(100_000), &mut || false);
        let budget = &mut Budget::new(Limits::default(), stop);
        let mut root = Root::new(grid, evaluator, grid.candidates(), table, Wanted::BEST);
        root.deepen(grid, budget, Some(9));
        (root.good()[0].1, budget.nodes())
    }

    /// They change with any change to an evaluation, the order of moves or the pruning.
    #[test]
    fn the_node_count_signatures_are_unchanged() {
        let by_net = Rule::ALL.map(opening).map(|mut grid| {
            let evaluator = Accumulator::new(&grid, Net::trained());
            signature(&mut grid, evaluator)
        });
        let by_windows = signature(&mut opening(Rule::FREESTYLE), Windows);
        assert_eq!(
            (&by_net[..], by_windows),
            (
                &[(-529, 3477), (-313, 4480), (-269, 1243), (-347, 6584), (-168, 1188)][..],
                (-92, 1831)
            )
        );
    }
}
