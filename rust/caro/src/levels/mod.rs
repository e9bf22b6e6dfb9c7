//! The game's own opponent.

mod easy;
mod hard;
mod reply;

use std::time::{Duration, Instant};

use cpu::{Level, Limits, Random, Stop};

use crate::position::Grid;
use crate::position::{Patterns, Threat};
use crate::prover::Win;
use crate::rules::{Board, Cell};
use crate::search::Root;
use hard::Allowance;
pub use reply::Reply;

/// Normal's search. The nodes matter only on a board that is full of fours.
const NORMAL: Limits = Limits { depth: Some(2), nodes: Some(50_000), time: None };

/// What the CPU is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// How far it looks ahead.
    pub level: Level,
    /// Chooses among moves that are nearly as good.
    pub seed: u64,
    /// The plies within which Hard has announced that it wins.
    pub within: Option<u64>,
    /// A time for Hard to take instead of its budget of nodes.
    pub time: Option<Duration>,
}

/// A forced win for the side to move. Without `nodes` it is the win that Hard would announce.
pub fn find_win(board: &Board, nodes: Option<u64>, stop: Stop) -> Option<Win> {
    let Some(nodes) = nodes else {
        let request = Request { level: Level::Hard, seed: 0, within: None, time: None };
        let Reply { cell, wins_in } = cpu_move(board, request, stop)?;
        return wins_in.map(|plies| Win { cell, plies });
    };
    let grid = &mut Grid::new(board, Patterns::tuned(board.rule()));
    board.outcome().is_none().then(|| hard::prove(grid, nodes, stop))?
}

/// The CPU's reply, or `None` if the match is over.
pub fn cpu_move(board: &Board, request: Request, stop: Stop) -> Option<Reply> {
    let Request { level, seed, within, time } = request;
    let allowance = time.map_or(hard::BUDGET, |time| Allowance::Time(time, Instant::now()));
    if board.outcome().is_some() {
        return None;
    } else if board.moves().is_empty() {
        let centre = board.size() as isize / 2;
        return Cell::on(board.size(), centre, centre).map(Reply::from);
    }
    let grid = &mut Grid::new(board, Patterns::tuned(board.rule()));
    let (random, margin) = (&mut Random::new(seed, grid.key()), margin(board, level));
    match level {
        Level::Hard => {
            let bound = within.map(|plies| plies.try_into().unwrap_or(u8::MAX));
            let kept = bound.and_then(|plies| hard::reprove(grid, plies, allowance, stop));
            Some(
                kept.map_or_else(
                    || hard::think(grid, allowance, margin, random, stop),
                    Reply::from,
                ),
            )
        }
        _ if grid.can_make(grid.turn(), Threat::Five) => {
            grid.making(grid.turn(), Threat::Five).clone().next().map(Reply::from)
        }
        Level::Easy => random.pick(&easy::choices(grid)).map(Reply::from),
        Level::Normal => {
            let mut root = Root::new(grid, 0, margin);
            root.deepen(grid, Limits { time, ..NORMAL }, stop);
            Some(root.pick(random).into())
        }
    }
}

/// How much worse than the best a move can score and still be chosen. Hard pays for variety in
/// the opening only, where it is cheapest.
fn margin(board: &Board, level: Level) -> i32 {
    match (level, board.moves().len()) {
        (Level::Hard, ..4) => 160,
        (Level::Hard, ..8) => 64,
        (Level::Hard, _) => 0,
        _ => 48,
    }
}
