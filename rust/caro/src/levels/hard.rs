//! Hard: the search and the prover, sharing one allowance.

use std::time::{Duration, Instant};

use cpu::{Budget, Limits, Random, Stop};

use crate::levels::Reply;
use crate::position::Grid;
use crate::prover::{LONGEST, Prover, Span, THREAT_THREES, Win, forcing};
use crate::rules::Cell;
use crate::search::{DECIDED, Root, WIN};

/// Hard's allowance for one reply.
pub(crate) const BUDGET: Allowance = Allowance::Nodes(230_000);
/// What one second is taken to buy, when tables are sized for an allowance of time.
const NODES_PER_SECOND: f64 = 1e6;

// Each step's share of the allowance, in percent. Most replies take only the first three.
const GLANCE: u64 = 6;
const SEARCH: u64 = 86;
const CHECK: u64 = 8;
const SEARCH_AGAIN: u64 = 25;
/// The share of a proof, by the score from which it is worth that much.
const PROOFS: [(i32, u64); 2] = [(600, 300), (250, 50)];
/// Far more than a true announcement needs. It only ends the work on a false one.
const REPROOF: u64 = 5000;

/// The most moves that are checked for a loss.
const CHECKS: usize = 4;

/// What a reply may cost.
#[derive(Clone, Copy)]
pub(crate) enum Allowance {
    Nodes(u64),
    /// All shares together end within this time from that instant.
    Time(Duration, Instant),
}

impl Allowance {
    fn share(self, percent: u64) -> Limits {
        match self {
            Self::Nodes(nodes) => Limits::nodes(nodes.div_ceil(100).saturating_mul(percent)),
            Self::Time(time, start) => {
                let share = time / 100 * percent.min(SEARCH) as u32;
                let time = share.min(time.saturating_sub(start.elapsed()));
                Limits { time: Some(time), ..Limits::default() }
            }
        }
    }

    fn nodes(self) -> u64 {
        match self {
            Self::Nodes(nodes) => nodes,
            Self::Time(time, _) => (time.as_secs_f64() * NODES_PER_SECOND) as u64,
        }
    }

    fn prover(self, plies: u8) -> Prover {
        Prover::new(plies, self.nodes())
    }
}

/// The board must have a stone and an empty cell. Whether a win is proved, and which, does not
/// depend on `random`.
pub(crate) fn think(
    grid: &mut Grid,
    allowance: Allowance,
    margin: i32,
    random: &mut Random,
    stop: Stop,
) -> Reply {
    let mut prover = allowance.prover(LONGEST);
    if let Some(win) = prover.prove(grid, allowance.share(GLANCE), stop) {
        return shorten(grid, win, allowance, stop).into();
    }
    let mut root = Root::new(grid, allowance.nodes(), margin);
    root.deepen(grid, allowance.share(SEARCH), stop);
    let Some((_, share)) = PROOFS.into_iter().find(|&(least, _)| root.score() >= least) else {
        return safe_move(grid, root, allowance, random, stop).into();
    };
    let unproved = root.pick(random);
    drop(root);
    let win = prover.prove(grid, allowance.share(share), stop);
    drop(prover);
    win.map_or(unproved.into(), |win| shorten(grid, win, allowance, stop).into())
}

/// Looks for a win with the prover alone.
pub(crate) fn prove(grid: &mut Grid, nodes: u64, stop: Stop) -> Option<Win> {
    let win = Prover::new(LONGEST, nodes).prove(grid, Limits::nodes(nodes), stop)?;
    Some(shorten(grid, win, Allowance::Nodes(nodes), stop))
}

/// Proves again a win that was announced, within `plies`.
pub(crate) fn reprove(grid: &mut Grid, plies: u8, allowance: Allowance, stop: Stop) -> Option<Win> {
    // If the last reply ignored a threat, the proof was a string of fours and threes.
    let span = Span { plies: plies.min(LONGEST), threes: THREAT_THREES };
    let forced = forcing::win(grid, &mut Budget::new(allowance.share(CHECK), stop), span);
    let win = forced
        .ok()
        .flatten()
        .or_else(|| allowance.prover(plies).prove(grid, allowance.share(REPROOF), stop))?;
    Some(shorten(grid, win, allowance, stop))
}

/// The first proof is seldom the shortest, and a glance often finds a better one.
fn shorten(grid: &mut Grid, mut win: Win, allowance: Allowance, stop: Stop) -> Win {
    while win.plies > 3
        && let Some(shorter) =
            allowance.prover(win.plies - 2).prove(grid, allowance.share(GLANCE), stop)
    {
        win = shorter;
    }
    win
}

/// The search's choice, unless the prover shows that it loses. If all that it tries do, the one
/// that resists longest.
fn safe_move(
    grid: &mut Grid,
    mut root: Root,
    allowance: Allowance,
    random: &mut Random,
    stop: Stop,
) -> Cell {
    let mut longest = None;
    for _ in 0..CHECKS {
        let cell = root.pick(random);
        if root.score() < -DECIDED || !root.has_alternatives() && longest.is_none() {
            break;
        }
        grid.play(cell);
        let loss = allowance.prover(LONGEST).prove(grid, allowance.share(CHECK), stop);
        grid.undo(cell);
        let Some(loss) = loss else { return cell };
        longest = longest.max(Some((i32::from(loss.plies) + 1 - WIN, cell)));
        if !root.rule_out(cell) {
            break;
        }
        root.deepen(grid, allowance.share(SEARCH_AGAIN), stop);
    }
    match longest {
        Some((score, cell)) if score >= root.score() => cell,
        _ => root.pick(random),
    }
}
