//! Proof-number search for forced wins, depth first.
//!
//! The attacker tries fours, threes and the most promising quiet moves. The defender tries every
//! reply that could matter. Estimates only decide where to look next: a position is won only when
//! one attacking move, or every reply, leads to a position that is.

use std::collections::HashMap;

use cpu::{Budget, Spent};

use crate::cell::Cell;
use crate::cells::Cells;
use crate::forcing::{self, Span, Win};
use crate::grid::Grid;
use crate::patterns::Threat;
use crate::stages::ranked;

/// No win is looked for beyond this.
pub(crate) const LONGEST: u8 = 99;

/// What is known of a position, in order of the attacker's preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    /// Won, in this many plies.
    Won(u8),
    /// Undecided, and about this hard to prove.
    Open(u16),
    /// Not to be won with the moves that the attacker tries.
    Failed,
}

#[derive(Clone, Copy)]
struct Branch {
    cell: Cell,
    status: Status,
}

struct Node {
    branches: Box<[Branch]>,
    /// The plies of the longest defence that needs no branch.
    settled: u8,
}

pub(crate) struct Prover {
    nodes: HashMap<u64, Node>,
    plies: u8,
}

impl Prover {
    pub fn new(plies: u8) -> Self {
        Self { nodes: HashMap::new(), plies }
    }

    pub fn prove(&mut self, grid: &mut Grid, budget: &mut Budget) -> Result<Option<Win>, Spent> {
        self.explore(grid, budget, true, self.plies, u32::MAX)?;
        let best = self.nodes[&grid.key()].branches.iter().min_by_key(|branch| branch.status);
        Ok(best.and_then(|best| match best.status {
            Status::Won(plies) => Some(Win { cell: best.cell, plies: plies + 1 }),
            _ => None,
        }))
    }

    fn explore(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        attacking: bool,
        plies: u8,
        limit: u32,
    ) -> Result<Status, Spent> {
        let mut node = match self.nodes.remove(&grid.key()) {
            Some(node) => node,
            None if attacking => attacks(grid, budget, plies)?,
            None => replies(grid, budget, plies)?,
        };
        let status = loop {
            let (status, index, slack) =
                if attacking { easiest(&node, limit) } else { hardest(&node, limit) };
            if !matches!(status, Status::Open(cost) if u32::from(cost) < limit) {
                break Ok(status);
            }
            if let Err(spent) = budget.visit() {
                break Err(spent);
            }
            let branch = &mut node.branches[index];
            grid.play(branch.cell);
            let found = self.explore(grid, budget, !attacking, plies - 1, slack);
            grid.undo(branch.cell);
            match found {
                Ok(status) => branch.status = status,
                spent => break spent,
            }
        };
        self.nodes.insert(grid.key(), node);
        status
    }
}

fn easiest(node: &Node, limit: u32) -> (Status, usize, u32) {
    let (mut best, mut index, mut second) = (Status::Failed, 0, Status::Failed);
    for (place, branch) in node.branches.iter().enumerate() {
        if branch.status < best {
            (second, best, index) = (best, branch.status, place);
        } else {
            second = second.min(branch.status);
        }
    }
    let slack = if let Status::Open(cost) = second {
        limit.min(u32::from(cost) * 3 / 2 + 1)
    } else {
        limit
    };
    (if let Status::Won(plies) = best { Status::Won(plies + 1) } else { best }, index, slack)
}

fn hardest(node: &Node, limit: u32) -> (Status, usize, u32) {
    let (mut longest, mut sum, mut most, mut index) = (node.settled, 0, 0, 0);
    for (place, branch) in node.branches.iter().enumerate() {
        match branch.status {
            Status::Failed => return (Status::Failed, 0, 0),
            Status::Won(plies) => longest = longest.max(plies + 1),
            Status::Open(cost) => {
                sum += u32::from(cost);
                if u32::from(cost) > most {
                    (most, index) = (cost.into(), place);
                }
            }
        }
    }
    let status = if sum == 0 {
        Status::Won(longest)
    } else {
        u16::try_from(sum).map_or(Status::Failed, Status::Open)
    };
    (status, index, limit.saturating_sub(sum - most))
}

fn attacks(grid: &mut Grid, budget: &mut Budget, plies: u8) -> Result<Node, Spent> {
    let node = |branches: Vec<Branch>| Ok(Node { branches: branches.into(), settled: 0 });
    if let Some(win) = forcing::win(grid, budget, Span { plies, threes: 0 })? {
        return node(vec![Branch { cell: win.cell, status: Status::Won(win.plies - 1) }]);
    }
    if plies < 3 {
        return node(Vec::new());
    }
    let forced = grid.forced_replies().map(|(replies, _)| replies);
    let candidates = ranked(grid, forced.clone().unwrap_or_else(|| grid.nearby()));
    let top = candidates.first().map_or(0, |best| best.promise());
    let mut branches = Vec::new();
    for (rank, candidate) in candidates.into_iter().enumerate() {
        let threat = grid.spot(grid.turn(), candidate.cell()).threat;
        if threat >= Threat::OpenThree || rank < 12 {
            let base = if threat >= Threat::OpenThree || forced.is_some() { 8 } else { 40 };
            let cost = base + (top - candidate.promise()).min(2000) / 16;
            branches.push(Branch { cell: candidate.cell(), status: Status::Open(cost as u16) });
        }
    }
    node(branches)
}

fn replies(grid: &mut Grid, budget: &mut Budget, plies: u8) -> Result<Node, Spent> {
    let failed = || {
        Ok(Node {
            branches: [Branch { cell: Cell::default(), status: Status::Failed }].into(),
            settled: 0,
        })
    };
    if grid.can_make(grid.turn(), Threat::Five) {
        return failed();
    }
    let mut found: Option<(Cells, u8)> = grid.forced_replies();
    for threes in 0..=1 {
        if found.is_none() {
            found = forcing::threat(grid, budget, Span { plies: plies - 1, threes })?
                .map(|(win, zone)| (zone, win.plies + 1));
        }
    }
    let Some((cells, settled)) = found.filter(|&(_, settled)| settled <= plies) else {
        return failed();
    };
    let branches =
        ranked(grid, cells & grid.empty()).into_iter().enumerate().map(|(rank, found)| Branch {
            cell: found.cell(),
            status: Status::Open(if rank < 6 { 8 } else { 2 }),
        });
    Ok(Node { branches: branches.collect(), settled })
}
