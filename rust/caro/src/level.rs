//! The game's own opponent.

use std::time::{Duration, Instant};

use cpu::{Level, Limits, Random, Stop};

use crate::board::Board;
use crate::cell::Cell;
use crate::easy;
use crate::forcing::Win;
use crate::grid::Grid;
use crate::hard::{self, Allowance, Verdict};
use crate::patterns::{Patterns, Threat};
use crate::root::Root;

/// Normal's search. The nodes matter only on a board that is full of fours.
const NORMAL: Limits = Limits { depth: Some(2), nodes: Some(50_000), time: None };

/// The CPU's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Where it plays.
    pub cell: Cell,
    /// If a win is proved, the most plies that it can take, this one included.
    pub wins_in: Option<u8>,
}

/// What the CPU is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// How far it looks ahead.
    pub level: Level,
    /// Chooses among moves that are nearly as good.
    pub seed: u64,
    /// The plies within which Hard has promised to win.
    pub within: Option<u64>,
    /// A time for Hard to take instead of its budget of nodes.
    pub time: Option<Duration>,
}

/// A forced win for the side to move. Without `nodes` it is the win that Hard would announce.
pub fn find_win(board: &Board, nodes: Option<u64>, stop: Stop) -> Option<Win> {
    if board.moves().is_empty() || board.outcome().is_some() {
        return None;
    }
    let mut grid = Grid::new(board, Patterns::tuned(board.rule()));
    if let Some(nodes) = nodes {
        return hard::prove(&mut grid, nodes, stop);
    }
    match hard::think(&mut grid, hard::BUDGET, margin(board), stop) {
        Verdict::Proved(win) => Some(win),
        Verdict::Choices(_) => None,
    }
}

/// The CPU's reply, or `None` if the match is over.
pub fn cpu_move(board: &Board, request: Request, stop: Stop) -> Option<Reply> {
    let allowance = request.time.map_or(hard::BUDGET, |time| Allowance::Time(time, Instant::now()));
    if board.outcome().is_some() {
        return None;
    } else if board.moves().is_empty() {
        let centre = board.size() as isize / 2;
        return Cell::on(board.size(), centre, centre).map(|cell| Reply { cell, wins_in: None });
    }
    let grid = &mut Grid::new(board, Patterns::tuned(board.rule()));
    let verdict = match request.level {
        Level::Hard => request
            .within
            .and_then(|plies| {
                hard::keep_promise(grid, plies.try_into().unwrap_or(u8::MAX), allowance, stop)
            })
            .map_or_else(|| hard::think(grid, allowance, margin(board), stop), Verdict::Proved),
        _ if grid.can_make(grid.turn(), Threat::Five) => {
            Verdict::Choices(grid.making(grid.turn(), Threat::Five).clone().collect())
        }
        Level::Easy => Verdict::Choices(easy::choices(grid)),
        Level::Normal => {
            let mut root = Root::new(grid, 0, margin(board));
            root.deepen(grid, Limits { time: request.time, ..NORMAL }, stop);
            Verdict::Choices(root.choices())
        }
    };
    match verdict {
        Verdict::Proved(win) => Some(Reply { cell: win.cell, wins_in: Some(win.plies) }),
        Verdict::Choices(choices) => {
            let cell = Random::new(request.seed, grid.key()).pick(&choices)?;
            Some(Reply { cell, wins_in: None })
        }
    }
}

/// How much worse than the best a move can score and still be chosen. Variety is cheapest early.
fn margin(board: &Board) -> i32 {
    if board.moves().len() < 6 { 24 } else { 0 }
}
