//! The game's own opponent, and the analyst.

mod allowance;
mod analyst;
mod easy;
mod hard;
mod proof;
mod reply;

use std::time::Duration;

use cpu::{Budget, Level, Limits, Random, Stop};

use crate::position::{Grid, Patterns, Threat};
use crate::prover::{LONGEST, Win};
use crate::rules::{Board, Cell};
use crate::search::{Root, Wanted, table_for};
use allowance::Allowance;
pub use analyst::{Analysis, UNPROVED, Variation, search};
use hard::Choice;
use proof::Proof;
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
    with_proof(board, nodes, stop, |proof, _, _| proof.win())
}

/// The win that [`find_win`] finds, and its line against the best defence, to the fifth stone.
pub fn winning_line(board: &Board, nodes: Option<u64>, stop: Stop) -> Option<(Win, Vec<Cell>)> {
    with_proof(board, nodes, stop, |proof, grid, allowance| {
        (proof.win(), proof.line(grid, allowance))
    })
}

fn with_proof<T>(
    board: &Board,
    nodes: Option<u64>,
    stop: Stop,
    read: impl FnOnce(Proof, &Grid, &mut Allowance) -> T,
) -> Option<T> {
    if board.outcome().is_some() || board.moves().is_empty() {
        return None;
    }
    let grid = &mut Grid::new(board, Patterns::tuned(board.rule()));
    let limits = Limits::nodes(nodes.unwrap_or(hard::NODES));
    let allowance = &mut Allowance::new(limits, hard::CEILING, stop);
    let proof = if nodes.is_some() {
        Proof::find(grid.turn(), grid, LONGEST, allowance, 100)?.shortened(grid, allowance)
    } else {
        let (table, margin) = (&mut table_for(hard::NODES), margin(board, Level::Hard));
        match hard::think(grid, table, allowance, margin, &mut Random::new(0, 0)) {
            Choice::Win(proof) => proof,
            Choice::Move(_) => return None,
        }
    };
    Some(read(proof, grid, allowance))
}

/// The CPU's reply, or `None` if the match is over.
pub fn cpu_move(board: &Board, request: Request, stop: Stop) -> Option<Reply> {
    let Request { level, seed, within, time } = request;
    if board.outcome().is_some() {
        return None;
    } else if board.moves().is_empty() {
        return Some(board.centre().into());
    }
    let grid = &mut Grid::new(board, Patterns::tuned(board.rule()));
    let (random, margin) = (&mut Random::new(seed, grid.key()), margin(board, level));
    match level {
        Level::Hard => {
            let (limits, ceiling) = match time {
                Some(_) => (Limits { time, ..Limits::default() }, 100),
                None => (Limits::nodes(hard::NODES), hard::CEILING),
            };
            let allowance = &mut Allowance::new(limits, ceiling, stop);
            if let Some(plies) = within {
                let ceiling = if time.is_some() { 100 } else { u64::MAX };
                let allowance = &mut allowance.aside(limits, ceiling);
                let plies = plies.try_into().unwrap_or(u8::MAX);
                if let Some(proof) = Proof::again(grid.turn(), grid, plies, allowance) {
                    return Some(proof.shortened(grid, allowance).win().into());
                }
            }
            let table = &mut table_for(allowance.size());
            Some(match hard::think(grid, table, allowance, margin, random) {
                Choice::Win(proof) => proof.win().into(),
                Choice::Move(cell) => cell.into(),
            })
        }
        _ if grid.can_make(grid.turn(), Threat::Five) => {
            grid.making(grid.turn(), Threat::Five).clone().next().map(Reply::from)
        }
        Level::Easy => random.pick(&easy::choices(grid)).map(Reply::from),
        Level::Normal => {
            let table = &mut table_for(0);
            let mut root = Root::new(grid, grid.candidates(), table, Wanted { lines: 1, margin });
            root.deepen(grid, &mut Budget::new(Limits { time, ..NORMAL }, stop), NORMAL.depth);
            random.pick(root.good()).map(|(cell, _)| cell.into())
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
