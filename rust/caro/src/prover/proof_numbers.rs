//! Proof-number search for forced wins, depth first and in bounded memory.

use std::collections::HashMap;

use cpu::{Budget, Limits, Spent, Stop};

use crate::position::Grid;
use crate::prover::{Node, Status, Win};

/// No win is looked for beyond this many plies.
pub(crate) const LONGEST: u8 = 99;

/// A proof in progress for one position. It can be continued with a further budget.
pub(crate) struct Prover {
    plies: u8,
    /// By position. All lines that reach one are equally long, so they can share what it knows.
    nodes: HashMap<u64, Node>,
    bytes: usize,
    capacity: usize,
}

impl Prover {
    /// A search for a win within `plies`, with memory for a budget of about `nodes`.
    pub fn new(plies: u8, nodes: u64) -> Self {
        let capacity = nodes.saturating_mul(4).clamp(4 << 20, 32 << 20) as usize;
        Self { plies: plies.min(LONGEST), nodes: HashMap::new(), bytes: 0, capacity }
    }

    /// A win for the side to move. `None` proves nothing.
    pub fn prove(&mut self, grid: &mut Grid, limits: Limits, stop: Stop) -> Option<Win> {
        self.explore(grid, &mut Budget::new(limits, stop), self.plies, u32::MAX).ok()?;
        self.nodes[&grid.key()].win()
    }

    /// Works on a position until it is decided or its cost has risen to `limit`.
    fn explore(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        plies: u8,
        limit: u32,
    ) -> Result<Status, Spent> {
        let mut node = match self.take(grid.key()) {
            Some(node) => node,
            None if plies % 2 == self.plies % 2 => Node::attack(grid, budget, plies)?,
            None => Node::defence(grid, budget, plies)?,
        };
        let status = loop {
            let task = match node.next(limit) {
                (_, Some(task)) => task,
                (status, None) => break Ok(status),
            };
            grid.play(task.cell);
            let found =
                budget.visit().and_then(|()| self.explore(grid, budget, plies - 1, task.limit));
            grid.undo(task.cell);
            match found {
                Ok(status) => node.record(&task, status),
                Err(spent) => break Err(spent),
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
    use crate::position::Patterns;
    use crate::testing::board;

    /// The status of an opening that O has neglected, and the nodes that it took.
    fn explore(mut prover: Prover) -> (Status, u64) {
        let board = board(15, "freestyle", "h8 h9 i9 g7 j8 a1");
        let (grid, stop) = (&mut Grid::new(&board, Patterns::tuned(board.rule())), &mut || false);
        let mut budget = Budget::new(Limits::nodes(5_000_000), stop);
        let status = prover.explore(grid, &mut budget, prover.plies, u32::MAX).unwrap();
        assert!(prover.bytes < prover.capacity + 4096);
        (status, budget.nodes())
    }

    #[test]
    fn the_node_count_signature_is_unchanged() {
        assert_eq!(explore(Prover::new(LONGEST, 0)), (Status::Won(15), 566));
    }

    #[test]
    fn a_proof_survives_a_memory_far_too_small_for_it() {
        let (status, _) = explore(Prover { capacity: 16_000, ..Prover::new(LONGEST, 0) });
        assert!(matches!(status, Status::Won(_)));
    }

    #[test]
    fn no_win_is_found_within_too_few_plies() {
        assert_eq!(explore(Prover::new(5, 0)).0, Status::Failed);
    }
}
