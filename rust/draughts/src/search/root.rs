//! The moves of the root, kept in order from one iteration to the next.

use std::cmp::Reverse;

use cpu::Spent;

use super::score::{self, WIN, is_proved};
use super::tree::{Node, Tree};
use super::{Found, Line};
use crate::eval::Evaluation;
use crate::rules::{Move, Position};

struct Choice {
    /// Exact for the wanted lines. For the others, whatever they had when last among them.
    line: Line,
    bonus: i32,
}

impl Choice {
    fn merit(&self) -> i32 {
        shifted(self.line.score, self.bonus)
    }
}

/// No bonus makes up for a slower win.
fn shifted(score: i32, bonus: i32) -> i32 {
    if is_proved(score) { score } else { score + bonus }
}

pub(super) struct Root<E: Evaluation> {
    node: Node<E>,
    choices: Vec<Choice>,
    wanted: usize,
    /// The best so far, which is all that a search has to show if it ends now.
    pub found: Found,
}

impl<E: Evaluation> Root<E> {
    /// Ranks `moves` at a glance, so that even a search with no nodes to spend has an answer.
    pub fn new(
        tree: &mut Tree<E>,
        position: &Position,
        moves: &[Move],
        lines: usize,
        mut bonus: impl FnMut() -> i32,
    ) -> Self {
        let node =
            Node { position: *position, tally: tree.engine.evaluation.tally(position), ply: 0 };
        let glance = |&played| {
            let Node { position, tally, ply } = tree.child(&node, played);
            let score = match tree.engine.endings.and_then(|endings| endings.verdict(&position)) {
                Some(verdict) => score::of_verdict(verdict, position.quiet, ply),
                None => tree.engine.evaluation.evaluate(&position, tally),
            };
            Choice { line: Line { moves: vec![played], score: -score }, bonus: bonus() }
        };
        let choices = moves.iter().map(glance).collect();
        let found = Found { lines: Vec::new(), depth: 0, nodes: 0 };
        let mut root = Self { node, choices, wanted: lines.clamp(1, moves.len()), found };
        root.rank(moves.len(), 0);
        root
    }

    /// One iteration. It counts as soon as the wanted lines are through, so little is wasted.
    pub fn iterate(&mut self, tree: &mut Tree<E>, depth: u32) -> Result<(), Spent> {
        tree.budget.visit()?;
        let below = depth as i32 - 1;
        for index in 0..self.choices.len() {
            let played = self.choices[index].line.moves[0];
            let child = tree.child(&self.node, played);
            let mut floor = -WIN;
            if index >= self.wanted {
                floor = shifted(self.choices[self.wanted - 1].merit(), -self.choices[index].bonus);
                if -tree.visit::<false>(&child, below, -floor - 1, -floor)? <= floor {
                    continue;
                }
            }
            let score = -tree.visit::<true>(&child, below, -WIN, -floor)?;
            if score > floor {
                let moves = [&[played], &tree.lines[1][..]].concat();
                self.choices[index].line = Line { moves, score };
                if index >= self.wanted {
                    self.choices[self.wanted - 1..=index].rotate_right(1);
                }
                if index + 1 >= self.wanted {
                    self.rank(self.wanted, depth);
                }
            }
        }
        Ok(())
    }

    /// Sorts the first `count` choices, and takes the best of them as the result.
    fn rank(&mut self, count: usize, depth: u32) {
        self.choices[..count].sort_by_key(|choice| Reverse(choice.merit()));
        let best = self.choices[..self.wanted].iter().map(|choice| choice.line.clone());
        (self.found.lines, self.found.depth) = (best.collect(), depth);
    }
}
