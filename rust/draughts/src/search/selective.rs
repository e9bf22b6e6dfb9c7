//! Where the search cuts corners, in the iterations past the exhaustive ones.

use cpu::Spent;

use super::score::PROVED;
use super::tree::{Node, Tree};
use crate::eval::Evaluation;

/// Up to this depth a node is pruned by its evaluation, and beyond it by a shallower search.
pub const DEEPEST_STATIC_PRUNING: i32 = 4;
/// The depth of that shallower search, as a share of the full one.
const PROBE_PERCENT: i32 = 40;

impl<E: Evaluation> Tree<'_, '_, E> {
    /// A score for a node that is so far above `beta` that a full search would be wasted on it.
    #[inline(always)]
    pub fn prune(&mut self, node: &Node<E>, depth: i32, beta: i32) -> Result<Option<i32>, Spent> {
        let standing = self.engine.evaluation.evaluate(&node.position, node.tally);
        let margin = E::DOUBT[0] + E::DOUBT[1] * depth;
        if depth <= DEEPEST_STATIC_PRUNING {
            let is_safe = standing - margin >= beta && !node.position.is_threatened();
            return Ok(is_safe.then_some(standing - margin));
        }
        if standing < beta {
            return Ok(None);
        }
        let raised = beta + margin;
        let score =
            self.expand::<false>(node, 0, depth * PROBE_PERCENT / 100, raised - 1, raised)?;
        Ok((score >= raised).then_some(if score > PROVED { score } else { score - margin }))
    }

    /// Whether the line has been here before, which is no progress.
    pub fn repeats(&self, node: &Node<E>) -> bool {
        let reach = node.ply.min(node.position.quiet as usize);
        (4..=reach).step_by(2).any(|back| self.keys[node.ply - back] == self.keys[node.ply])
    }

    /// By how many turns the first look at a late move is cut short.
    #[inline(always)]
    pub fn reduction<const MAIN: bool>(&self, depth: i32, tried: usize) -> i32 {
        match (MAIN, depth, tried) {
            (true, 2.., 4..) | (false, 2..4, 2..) => 1,
            (false, 4.., 2..4) => 2,
            (false, 4.., 4..) => 3,
            _ => 0,
        }
    }
}
