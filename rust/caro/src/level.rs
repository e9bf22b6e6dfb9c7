//! The game's own opponent.

use std::time::Duration;

use cpu::{Budget, Level, Limits, Random, Stop};

use crate::board::Board;
use crate::cell::Cell;
use crate::easy;
use crate::forcing::Win;
use crate::grid::Grid;
use crate::patterns::{Patterns, Threat};
use crate::prover::{LONGEST, Prover};
use crate::root::Root;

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

/// A forced win for the side to move.
pub fn find_win(board: &Board, nodes: Option<u64>, stop: Stop) -> Option<Win> {
    board.outcome().is_none().then_some(())?;
    let mut grid = Grid::new(board, Patterns::tuned(board.rule()));
    let mut budget = Budget::new(Limits::nodes(nodes.unwrap_or(100_000)), stop);
    Prover::new(LONGEST).prove(&mut grid, &mut budget).ok()?
}

/// The CPU's reply, or `None` if the match is over.
pub fn cpu_move(board: &Board, request: Request, stop: Stop) -> Option<Reply> {
    board.outcome().is_none().then_some(())?;
    let mut grid = Grid::new(board, Patterns::tuned(board.rule()));
    if request.level == Level::Hard {
        let promised = request.within.and_then(|within| {
            let mut budget = Budget::new(Limits::nodes(10_000_000), stop);
            Prover::new(within.min(LONGEST.into()) as u8).prove(&mut grid, &mut budget).ok()?
        });
        if let Some(win) = promised.or_else(|| find_win(board, None, stop)) {
            return Some(Reply { cell: win.cell, wins_in: Some(win.plies) });
        }
    }
    let centre = board.size() as isize / 2;
    let choices = if board.moves().is_empty() {
        Vec::from_iter(Cell::on(board.size(), centre, centre))
    } else if grid.can_make(grid.turn(), Threat::Five) {
        grid.making(grid.turn(), Threat::Five).clone().collect()
    } else if request.level == Level::Easy {
        easy::choices(&grid)
    } else {
        let limits =
            if request.level == Level::Hard { Limits::nodes(300_000) } else { Limits::depth(2) };
        let mut root = Root::new(&grid, 300_000, 8);
        root.deepen(&mut grid, limits, stop);
        root.choices()
    };
    Random::new(request.seed, grid.key()).pick(&choices).map(|cell| Reply { cell, wins_in: None })
}
