//! The moves of the root, kept in order from one iteration to the next.

use std::cmp::Reverse;

use cpu::Spent;

use super::ordering::MoveIndex;
use super::score::{self, WIN, is_proved};
use super::tree::{Node, Tree};
use super::{Found, Variation};
use crate::eval::Evaluation;
use crate::rules::{Move, Position};

/// From this depth on, an iteration expects the score of the one before.
const SETTLED_DEPTH: u32 = 6;
/// The aspiration window: how far the best score is expected to move.
const ASPIRATION: i32 = 10;

struct Choice {
    /// Its score is exact for a wanted line. Any other keeps what it had when it was last wanted.
    line: Variation,
    bonus: i32,
}

impl Choice {
    fn merit(&self) -> i32 {
        shifted(self.line.score, self.bonus)
    }
}

/// A proved score gets no bonus, so that a slower win is never preferred.
fn shifted(score: i32, bonus: i32) -> i32 {
    if is_proved(score) { score } else { score + bonus }
}

/// The score of the move to `child`, exact above `floor`. It is sought near `expected` first.
fn exact_score<E: Evaluation>(
    tree: &mut Tree<E>,
    child: &Node<E>,
    depth: i32,
    floor: i32,
    expected: Option<i32>,
) -> Result<i32, Spent> {
    if let Some(expected) = expected {
        let score =
            -tree.visit::<true>(child, depth, -expected - ASPIRATION, -expected + ASPIRATION)?;
        if (score - expected).abs() < ASPIRATION {
            return Ok(score);
        }
    }
    Ok(-tree.visit::<true>(child, depth, -WIN, -floor)?)
}

pub(super) struct Root<E: Evaluation> {
    node: Node<E>,
    choices: Vec<Choice>,
    wanted: usize,
    /// The best so far, which is all that a search has to show if it ends now.
    pub found: Found,
}

impl<E: Evaluation> Root<E> {
    /// Ranks `moves` by the evaluation alone, so that even a search with no nodes to spend has an
    /// answer.
    pub fn new(
        tree: &mut Tree<E>,
        position: &Position,
        moves: &[Move],
        lines: usize,
        mut bonus: impl FnMut() -> i32,
    ) -> Self {
        let totals = tree.engine.evaluation.totals(position);
        let node = Node { position: *position, totals, ply: 0, last: MoveIndex::NONE };
        let first_estimate = |&played| {
            let Node { position, totals, ply, .. } = tree.child(&node, played);
            let score = match tree.engine.endings.and_then(|endings| endings.verdict(&position)) {
                Some(verdict) => score::of_verdict(verdict, position.quiet, ply),
                None => tree.engine.evaluation.evaluate(&position, totals),
            };
            Choice { line: Variation { moves: vec![played], score: -score }, bonus: bonus() }
        };
        let choices = moves.iter().map(first_estimate).collect();
        let found = Found { lines: Vec::new(), depth: 0, nodes: 0 };
        let mut root = Self { node, choices, wanted: lines.clamp(1, moves.len()), found };
        root.rank(moves.len(), 0);
        root
    }

    /// One iteration. Its result is kept once the wanted lines are searched, even if it ends early.
    /// The analyst's scores do not fall then, since a move that is still unsearched may hold them.
    /// A line that scored much less is no line for the score that is kept.
    pub fn iterate(&mut self, tree: &mut Tree<E>, depth: u32) -> Result<(), Spent> {
        let before = self.found.lines.clone();
        let result = self.search_choices(tree, depth, before[self.wanted - 1].score);
        if E::GUIDES_SEARCH && result.is_err() {
            for (line, Variation { score, .. }) in self.found.lines.iter_mut().zip(&before) {
                if line.score < score - ASPIRATION {
                    let played = line.moves[0];
                    let earlier = before.iter().find(|earlier| earlier.moves[0] == played);
                    line.moves = earlier.map_or(vec![played], |earlier| earlier.moves.clone());
                }
                line.score = line.score.max(*score);
            }
        }
        result
    }

    /// `before` is the score of the last wanted line when the iteration began.
    fn search_choices(&mut self, tree: &mut Tree<E>, depth: u32, before: i32) -> Result<(), Spent> {
        tree.budget.visit()?;
        let below = depth as i32 - 1;
        let is_settled = E::GUIDES_SEARCH && depth >= SETTLED_DEPTH;
        for index in 0..self.choices.len() {
            let played = self.choices[index].line.moves[0];
            let child = tree.child(&self.node, played);
            let mut floor = -WIN;
            if index >= self.wanted {
                floor = shifted(self.choices[self.wanted - 1].merit(), -self.choices[index].bonus);
                if -tree.visit::<false>(&child, below, -floor - 1, -floor)? <= floor {
                    continue;
                }
                // The move is better, and the budget may run out before it is known by how much.
                // A proved score stays with the line that proves it.
                if E::GUIDES_SEARCH && !is_proved(floor.max(before)) {
                    self.found.lines[self.wanted - 1].moves = vec![played];
                }
            }
            let last = self.choices[index].line.score;
            let expected = (is_settled && index < self.wanted && !is_proved(last)).then_some(last);
            let score = exact_score(tree, &child, below, floor, expected)?;
            if score > floor {
                let moves = [&[played], &tree.lines[1][..]].concat();
                self.choices[index].line = Variation { moves, score };
                if index >= self.wanted {
                    self.choices[self.wanted - 1..=index].rotate_right(1);
                }
            }
            if index + 1 >= self.wanted {
                self.rank(self.wanted, depth);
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
