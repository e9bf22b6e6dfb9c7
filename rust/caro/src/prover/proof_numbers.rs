//! Proof-number search for forced wins, depth first and in bounded memory.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use cpu::{Budget, Spent};

use crate::eval::net::Net;
use crate::eval::{Accumulator, Evaluator, Windows};
use crate::position::Grid;
use crate::prover::{Adviser, Guide, Node, Status};
use crate::rules::{Cell, Side};
use crate::search::Table;

/// No win is looked for beyond this many plies.
pub(crate) const LONGEST: u8 = 99;

/// Memory for each node of a budget, and the least and the most in all.
const BYTES_PER_NODE: u64 = 4;
const MEMORY: (u64, u64) = (4 << 20, 32 << 20);

/// A position's key is a hash already, so the map uses it as it is.
#[derive(Default)]
pub(super) struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("only keys are hashed");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// A search for one proof, and what it has found.
pub(crate) struct Prover {
    attacker: Side,
    guide: Guide,
    /// By position. All lines that reach one are equally long, so they can share what it knows.
    nodes: HashMap<u64, Node, BuildHasherDefault<IdentityHasher>>,
    bytes: usize,
    capacity: usize,
}

impl Prover {
    /// A search for a win of `attacker`, with memory for a budget of about `nodes`.
    pub fn new(attacker: Side, nodes: u64) -> Self {
        let capacity = nodes.saturating_mul(BYTES_PER_NODE).clamp(MEMORY.0, MEMORY.1) as usize;
        Self { attacker, guide: Guide::NET, nodes: HashMap::default(), bytes: 0, capacity }
    }

    /// The same search by another `guide`.
    pub fn guided_by(self, guide: Guide) -> Self {
        Self { guide, ..self }
    }

    pub fn attacker(&self) -> Side {
        self.attacker
    }

    /// The plies to the attacker's five, whoever is to move. `None` proves nothing.
    ///
    /// The `table` of a search from the same position says where to look first.
    pub fn prove(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        within: u8,
        table: Option<&Table>,
    ) -> Option<u8> {
        let plies = within.min(LONGEST);
        let status = if self.guide.by_net {
            let adviser = &mut Adviser::new(Accumulator::new(grid, Net::trained()), table);
            self.explore(grid, budget, adviser, None, plies, u32::MAX)
        } else {
            self.explore(grid, budget, &mut Adviser::new(Windows, table), None, plies, u32::MAX)
        };
        if let Ok(Status::Won(plies)) = status { Some(plies) } else { None }
    }

    /// In a position that is won and still in memory: the plies to the five, and the attacker's
    /// quickest move or the defender's most stubborn one, if any reply needed an answer.
    pub fn best(&self, grid: &Grid) -> Option<(u8, Option<Cell>)> {
        self.nodes.get(&grid.key())?.best(&self.guide)
    }

    /// Works on a position until it is decided or its cost has risen to `limit`. The evaluator has
    /// yet to see the `last` stone, since a position that fours decide has no need of it.
    fn explore(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        adviser: &mut Adviser<impl Evaluator>,
        last: Option<Cell>,
        plies: u8,
        limit: u32,
    ) -> Result<Status, Spent> {
        let (key, attacking) = (grid.key(), grid.turn() == self.attacker);
        let longest_fours = last.map_or(plies, |_| self.guide.longest_fours);
        if !self.nodes.contains_key(&key)
            && let Some(node) = Node::decided(attacking, grid, budget, plies, longest_fours)?
        {
            self.store(key, node);
        }
        if let Some((status, None)) = self.nodes.get(&key).map(|node| node.next(limit, &self.guide))
        {
            return Ok(status);
        }
        last.inspect(|&cell| adviser.evaluator.enter(grid, cell));
        let status = self.work(grid, budget, adviser, plies, limit);
        last.inspect(|_| adviser.evaluator.leave());
        status
    }

    /// The same for a position that is open, once the evaluator has seen it.
    fn work(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        adviser: &mut Adviser<impl Evaluator>,
        plies: u8,
        limit: u32,
    ) -> Result<Status, Spent> {
        let (known, guide) = (self.take(grid.key()), self.guide);
        let mut node = match known {
            Some(node) => node,
            None if grid.turn() == self.attacker => {
                Node::attack(grid, budget, adviser, &guide, plies)?
            }
            None => match Node::unlisted_cost(grid, adviser, &guide) {
                Some(cost) if cost >= limit => return Ok(Status::Open(cost)),
                _ => Node::defence(grid, budget, adviser, &guide, plies)?,
            },
        };
        let status = loop {
            let task = match node.next(limit, &guide) {
                (_, Some(task)) => task,
                (status, None) => break Ok(status),
            };
            grid.play(task.cell);
            let found = budget.visit().and_then(|()| {
                self.explore(grid, budget, adviser, Some(task.cell), plies - 1, task.limit)
            });
            grid.undo(task.cell);
            match found {
                Ok(status) => node.record(&task, status),
                Err(spent) => break Err(spent),
            }
            if let Ok(Status::Won(_)) = found {
                adviser.killers[usize::from(plies)] = Some(task.cell);
            }
        };
        self.store(grid.key(), node);
        status
    }

    fn take(&mut self, key: u64) -> Option<Node> {
        self.nodes.remove(&key).inspect(|node| self.bytes -= node.bytes())
    }

    /// When memory is full, the positions with the least work in them go. Their parents keep
    /// their status, so only time is lost.
    fn store(&mut self, key: u64, node: Node) {
        if self.bytes > self.capacity {
            let mut least = 1_u64;
            while self.bytes > self.capacity / 2 {
                self.nodes.retain(|_, node| u64::from(node.visits) >= least);
                self.bytes = self.nodes.values().map(Node::bytes).sum();
                least *= 2;
            }
        }
        self.bytes += node.bytes();
        self.nodes.insert(key, node);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;
    use cpu::Limits;

    /// The length of the win in an opening that O has neglected, and the nodes that it took.
    fn explore(mut prover: Prover, plies: u8) -> (Option<u8>, u64) {
        let board = board(15, "freestyle", "h8 h9 i9 g7 j8 a1");
        let (grid, stop) = (&mut Grid::new(&board), &mut || false);
        let mut budget = Budget::new(Limits::nodes(5_000_000), stop);
        let found = prover.prove(grid, &mut budget, plies, None);
        assert!(prover.bytes < prover.capacity + 4096);
        (found, budget.nodes())
    }

    #[test]
    fn the_node_count_signature_is_unchanged() {
        assert_eq!(explore(Prover::new(Side::X, 0), LONGEST), (Some(13), 190));
    }

    /// Earlier releases proved their promises so.
    #[test]
    fn the_signature_of_the_windows_guide_never_changes() {
        let prover = Prover::new(Side::X, 0).guided_by(Guide::WINDOWS);
        assert_eq!(explore(prover, LONGEST), (Some(15), 566));
    }

    #[test]
    fn a_proof_survives_a_memory_far_too_small_for_it() {
        let (found, _) = explore(Prover { capacity: 16_000, ..Prover::new(Side::X, 0) }, LONGEST);
        assert!(found.is_some());
    }

    #[test]
    fn no_win_is_found_within_too_few_plies() {
        assert!(matches!(explore(Prover::new(Side::X, 0), 5), (None, ..100_000)));
    }
}
