//! One position of a proof: the moves to try there, and what is known of each.
//!
//! The costs here only decide where to look next. A position is won when one attacking move, or
//! every reply that could matter, leads to a position that is won, and in no other way.

use std::cmp::Reverse;

use cpu::{Budget, Spent};

use crate::eval::{Candidate, Evaluator};
use crate::position::{Grid, Threat};
use crate::prover::{Adviser, Guide, Span, forcing};
use crate::rules::{Cell, Cells};

/// The open threes in the longest threat that is looked for behind a quiet move.
pub(crate) const THREAT_THREES: u8 = 2;
/// The least cost of a reply.
const CHEAPEST_REPLY: u32 = 4;
/// Ranking this many moves takes about as long as visiting a node, and is paid for as one.
const MOVES_PER_NODE: usize = 32;

/// What is known of a position, in the attacker's order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    /// Won within this many plies.
    Won(u8),
    /// Undecided, and about this costly to prove.
    Open(u32),
    /// Not to be won with the moves that the attacker tries.
    Failed,
}

/// A cost or a factor in sixteenths: 16 at first, and twice as much for every 16 `steps`.
fn exponential(steps: i32) -> u32 {
    let steps = steps.clamp(0, 16 * 20) as u32;
    (16 + steps % 16) << (steps / 16)
}

fn scaled(cost: u32, numerator: u32, denominator: u32) -> u32 {
    let scaled = (u64::from(cost) * u64::from(numerator)).div_ceil(denominator.into());
    scaled.try_into().unwrap_or(u32::MAX)
}

#[derive(Clone, Copy)]
struct Branch {
    cell: Cell,
    /// Multiplies the cost, in sixteenths, so that an unlikely move has to show more to be chosen.
    penalty: u16,
    status: Status,
}

impl Branch {
    fn new(cell: Cell, penalty: u32, status: Status) -> Self {
        let penalty = penalty.try_into().unwrap_or(u16::MAX);
        let status = match status {
            Status::Open(cost) => Status::Open(scaled(cost, penalty.into(), 16)),
            decided => decided,
        };
        Self { cell, penalty, status }
    }
}

/// The branch to work on, until its cost reaches `limit`.
pub(crate) struct Task {
    pub cell: Cell,
    pub limit: u32,
    index: usize,
}

pub(crate) struct Node {
    attacking: bool,
    branches: Box<[Branch]>,
    /// The plies to the five after any reply that has no branch.
    otherwise: u8,
    /// How often one of its branches was worked on.
    pub visits: u32,
}

impl Node {
    fn new(attacking: bool, branches: impl IntoIterator<Item = Branch>, otherwise: u8) -> Self {
        Self { attacking, branches: branches.into_iter().collect(), otherwise, visits: 0 }
    }

    fn failed() -> Self {
        Self::new(true, [], 0)
    }

    /// The position, if a five or a string of fours decides it within `plies`.
    pub fn decided(
        attacking: bool,
        grid: &mut Grid,
        budget: &mut Budget,
        plies: u8,
        longest_fours: u8,
    ) -> Result<Option<Self>, Spent> {
        if !attacking {
            let fails = grid.can_make(grid.turn(), Threat::Five) || !grid.has_move() || plies < 2;
            return Ok(fails.then(Self::failed));
        }
        let span = Span { plies: plies.min(longest_fours), threes: 0 };
        Ok(match forcing::win(grid, budget, span)? {
            Some(win) => {
                Some(Self::new(true, [Branch::new(win.cell, 16, Status::Won(win.plies - 1))], 0))
            }
            None => (plies < 3).then(Self::failed),
        })
    }

    /// The attacker is to move, with so many `plies` left.
    pub fn attack(
        grid: &Grid,
        budget: &mut Budget,
        adviser: &mut Adviser<impl Evaluator>,
        guide: &Guide,
        plies: u8,
    ) -> Result<Self, Spent> {
        let forced = grid.forced_replies().map(|(replies, _)| replies);
        let is_free = forced.is_none();
        let moves =
            rank(grid, budget, &mut adviser.evaluator, forced.unwrap_or_else(|| grid.nearby()))?;
        let difficulty = guide.difficulty(adviser.score(grid), guide.attack_steps);
        let bonus = adviser.bonus(grid, guide, plies);
        let branches = moves.iter().enumerate().filter_map(|(rank, candidate)| {
            let cell = candidate.cell();
            let (cost, penalty) = match grid.threat(grid.turn(), cell) {
                Threat::None | Threat::Three if rank >= guide.breadth => return None,
                Threat::None | Threat::Three => {
                    (guide.quiet_cost, if is_free { guide.quiet_penalty } else { 0 })
                }
                Threat::Four => (0, guide.four_penalty),
                _ => (0, 0),
            };
            let behind = moves[0].policy() - candidate.policy() - bonus(cell);
            let cost = exponential(difficulty + cost + behind * guide.behind_cost / 256);
            let penalty = exponential(penalty + behind * guide.behind_penalty / 256);
            Some(Branch::new(cell, penalty, Status::Open(cost)))
        });
        Ok(Self::new(true, branches, 0))
    }

    /// A guess at the cost of a position with the defender to move. Listing its replies takes a
    /// search for threats, which most positions never deserve.
    pub fn unlisted_cost(
        grid: &Grid,
        adviser: &mut Adviser<impl Evaluator>,
        guide: &Guide,
    ) -> Option<u32> {
        let cost = guide.unlisted_costs?[usize::from(grid.is_quiet())];
        Some(exponential(cost + guide.difficulty(-adviser.score(grid), guide.reply_steps)))
    }

    /// The defender is to move, and the attacker must make five within `plies`.
    pub fn defence(
        grid: &mut Grid,
        budget: &mut Budget,
        adviser: &mut Adviser<impl Evaluator>,
        guide: &Guide,
        plies: u8,
    ) -> Result<Self, Spent> {
        let is_free = !grid.can_make(!grid.turn(), Threat::Five);
        if is_free && forcing::win(grid, budget, Span::FOURS)?.is_some() {
            return Ok(Self::failed());
        }
        let (replies, otherwise) = replies(grid, budget, plies)?;
        if otherwise > plies {
            return Ok(Self::failed());
        }
        let moves = rank(grid, budget, &mut adviser.evaluator, replies)?;
        let best = guide.reply_cost + guide.difficulty(-adviser.score(grid), guide.reply_steps);
        let branches = moves.iter().map(|candidate| {
            let behind = moves[0].policy() - candidate.policy();
            let cost = exponential(best - behind * guide.behind_discount / 256) / 16;
            Branch::new(candidate.cell(), 16, Status::Open(cost.max(CHEAPEST_REPLY)))
        });
        Ok(Self::new(false, branches, otherwise))
    }

    /// The status, and the task to take up if it is open at a cost below `limit`.
    pub fn next(&self, limit: u32, guide: &Guide) -> (Status, Option<Task>) {
        let (status, task) =
            if self.attacking { self.easiest(limit, guide) } else { self.hardest(limit) };
        (status, task.filter(|_| status < Status::Open(limit)))
    }

    /// The attacker needs one move, and stays with the cheapest until it costs clearly more than
    /// the next. Each visit adds a little, so that no position holds the search for ever.
    fn easiest(&self, limit: u32, guide: &Guide) -> (Status, Option<Task>) {
        let (mut index, mut best, mut second) = (0, Status::Failed, Status::Failed);
        for (place, branch) in self.branches.iter().enumerate() {
            second = second.min(best.max(branch.status));
            if branch.status < best {
                (index, best) = (place, branch.status);
            }
        }
        match best {
            Status::Won(plies) => (Status::Won(plies + 1), None),
            Status::Failed => (Status::Failed, None),
            Status::Open(cost) => {
                let (added, Branch { cell, penalty, .. }) =
                    (self.visits.saturating_mul(guide.visit_cost), self.branches[index]);
                let rival = if let Status::Open(cost) = second {
                    scaled(cost, guide.patience, 16)
                } else {
                    u32::MAX
                };
                let limit = scaled(rival.min(limit.saturating_sub(added)), 16, penalty.into());
                (Status::Open(cost.saturating_add(added)), Some(Task { cell, limit, index }))
            }
        }
    }

    /// Every reply must be answered. The costliest is the likeliest to hold, so it comes first.
    fn hardest(&self, limit: u32) -> (Status, Option<Task>) {
        let (mut longest, mut sum, mut costliest) = (self.otherwise, 0_u32, None);
        for (index, branch) in self.branches.iter().enumerate() {
            match branch.status {
                Status::Failed => return (Status::Failed, None),
                Status::Won(plies) => longest = longest.max(plies + 1),
                Status::Open(cost) => {
                    sum = sum.saturating_add(cost);
                    costliest = costliest.max(Some((cost, Reverse(index))));
                }
            }
        }
        let Some((cost, Reverse(index))) = costliest else { return (Status::Won(longest), None) };
        let (cell, limit) = (self.branches[index].cell, limit.saturating_sub(sum - cost));
        (Status::Open(sum), Some(Task { cell, limit, index }))
    }

    /// Notes what the work on a task found.
    pub fn record(&mut self, task: &Task, status: Status) {
        let branch = &mut self.branches[task.index];
        *branch = Branch::new(branch.cell, branch.penalty.into(), status);
        self.visits = self.visits.saturating_add(1);
    }

    /// If the position is won: the plies to the five, and the best move of those with a branch.
    pub fn best(&self, guide: &Guide) -> Option<(u8, Option<Cell>)> {
        let (Status::Won(plies), _) = self.next(0, guide) else { return None };
        let branches = self.branches.iter();
        let best = if self.attacking {
            branches.min_by_key(|branch| branch.status)
        } else {
            branches.min_by_key(|branch| Reverse(branch.status))
        };
        Some((plies, best.map(|branch| branch.cell)))
    }

    /// The memory that it takes, with its share of a hash table that is about to grow.
    pub fn bytes(&self) -> usize {
        4 * size_of::<(u64, Self)>() + size_of_val(&*self.branches)
    }
}

/// Every reply that could matter, and the plies to the five after any other.
fn replies(grid: &mut Grid, budget: &mut Budget, plies: u8) -> Result<(Cells, u8), Spent> {
    if grid.may_run_out(grid.turn()) {
        return Ok((grid.empty().clone(), 0));
    } else if let Some(forced) = grid.forced_replies() {
        return Ok(forced);
    }
    for threes in 0..=THREAT_THREES {
        if let Some((win, zone)) = forcing::threat(grid, budget, Span { plies: plies - 1, threes })?
        {
            return Ok((zone & grid.empty(), win.plies + 1));
        }
    }
    Ok((grid.empty().clone(), 0))
}

/// Those of `cells` that are allowed, the most promising first.
fn rank(
    grid: &Grid,
    budget: &mut Budget,
    evaluator: &mut impl Evaluator,
    cells: Cells,
) -> Result<Vec<Candidate>, Spent> {
    let moves = evaluator.ranked(grid, grid.allowed(cells));
    (0..moves.len() / MOVES_PER_NODE).try_for_each(|_| budget.visit())?;
    Ok(moves)
}
