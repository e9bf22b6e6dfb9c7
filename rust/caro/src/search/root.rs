//! Iterative deepening over the moves of the position on the board.

use cpu::{Budget, Limits, Random, Spent, Stop};

use crate::position::{Grid, Threat};
use crate::rules::Cell;
use crate::search::{DECIDED, PLY, Search, Table, WIN, ranked, table_for};

const DEEPEST: u32 = 60;
/// Enough to tell how things stand, when there is only one move anyway.
const FORCED: u32 = 9;
/// With a margin, this many moves are searched as carefully as the best. The quick test that the
/// others get errs by more than a margin, and would leave the seed nothing to choose from.
const CONTENDERS: usize = 12;
/// How far from the last iteration's score the next is first looked for.
const ASPIRATION: i32 = 60;

/// A search that can be continued, and told of moves that are proved to lose.
pub(crate) struct Root {
    table: Table,
    /// The moves that are not proved to lose, the best first.
    moves: Vec<Cell>,
    /// How much worse than the best a move can score and still be nearly as good.
    margin: i32,
    /// The best move, and those nearly as good with their scores.
    good: Vec<(Cell, i32)>,
    /// The iterations completed.
    depth: u32,
}

impl Root {
    /// The board must have a stone and an empty cell, and the side to move no five to make.
    pub fn new(grid: &Grid, nodes: u64, margin: i32) -> Self {
        let other = !grid.turn();
        let cells = match grid.forced_replies() {
            None => grid.nearby(),
            Some((replies, _)) if !replies.is_empty() => replies,
            Some(_) if grid.can_make(other, Threat::Five) => {
                grid.making(other, Threat::Five).clone()
            }
            Some(_) => grid.making(other, Threat::OpenFour).clone(),
        };
        let moves: Vec<_> = ranked(grid, cells).into_iter().map(|found| found.cell()).collect();
        let good = vec![(moves[0], grid.evaluate())];
        Self { table: table_for(nodes), moves, margin, good, depth: 0 }
    }

    pub fn best(&self) -> Cell {
        self.good[0].0
    }

    pub fn score(&self) -> i32 {
        self.good[0].1
    }

    /// The best move or one nearly as good.
    pub fn pick(&self, random: &mut Random) -> Cell {
        self.good[random.below(self.good.len())].0
    }

    pub fn has_alternatives(&self) -> bool {
        self.moves.len() > 1
    }

    /// Drops a move that is proved to lose, and says whether any is left.
    pub fn rule_out(&mut self, cell: Cell) -> bool {
        self.moves.retain(|&other| other != cell);
        self.good = vec![self.moves.first().map_or((cell, -WIN), |&next| (next, 0))];
        self.depth = 0;
        !self.moves.is_empty()
    }

    /// Searches on until a limit is reached or the result is clear.
    pub fn deepen(&mut self, grid: &mut Grid, limits: Limits, stop: Stop) {
        let Self { table, moves, margin, good, depth } = self;
        let budget = Budget::new(limits, stop);
        let mut search = Search { grid, budget, table, stack: Vec::with_capacity(1024) };
        let mut decided = 0;
        let deepest = limits.depth.unwrap_or(if moves.len() > 1 { DEEPEST } else { FORCED });
        while *depth < deepest && decided < 3 {
            if iterate(&mut search, moves, good, *margin, (*depth as i32 + 1) * PLY).is_err() {
                break;
            }
            *depth += 1;
            decided = if good[0].1.abs() > DECIDED { decided + 1 } else { 0 };
        }
    }
}

/// The further ahead a side is, the less a point of score changes its chances.
fn leeway(margin: i32, best: i32) -> i32 {
    margin + margin * best.clamp(0, 600) / 200
}

/// One iteration. `good` is kept up to date, so a half-done iteration is not wasted.
fn iterate(
    search: &mut Search,
    moves: &mut [Cell],
    good: &mut Vec<(Cell, i32)>,
    margin: i32,
    depth: i32,
) -> Result<(), Spent> {
    let below = depth - PLY;
    let (guess, mut width) = (good[0].1, ASPIRATION);
    let (mut alpha, mut beta) = (guess - width, guess + width);
    let mut best = loop {
        let score = search.after(moves[0], 0, below, alpha.max(-WIN), beta.min(WIN))?;
        width *= 3;
        match score {
            _ if score <= alpha => alpha = score - width,
            _ if score >= beta => beta = score + width,
            _ => break score,
        }
    };
    // Until they are searched again, the nearly as good stay as far behind as they were.
    good.iter_mut().for_each(|(_, score)| *score += best - guess);
    good.truncate(if best.abs() > DECIDED { 1 } else { usize::MAX });
    for index in 1..moves.len() {
        let cell = moves[index];
        let floor = if best.abs() > DECIDED { best } else { best - leeway(margin, best) - 1 };
        let reduction =
            if best < -DECIDED { 0 } else { (index as u32).pow(3).ilog2() as i32 * 2 / 3 };
        let mut falls_short = |depth| Ok(search.after(cell, 0, depth, floor, floor + 1)? <= floor);
        let contends = margin > 0 && index < CONTENDERS;
        let fails =
            !contends && (reduction > 0 && falls_short(below - reduction)? || falls_short(below)?);
        let score = if fails { floor } else { search.after(cell, 0, below, floor, WIN)? };
        good.retain(|&(other, _)| other != cell);
        if score > best {
            best = score;
            good.retain(|&(_, other)| other >= best - leeway(margin, best) && best.abs() < DECIDED);
            good.insert(0, (cell, score));
            moves[..=index].rotate_right(1);
        } else if score > floor {
            good.push((cell, score));
            moves[1..=index].rotate_right(1);
        }
    }
    Ok(())
}
