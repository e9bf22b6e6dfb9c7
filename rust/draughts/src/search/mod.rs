//! Iterative-deepening alpha-beta.

mod ordering;
mod selective;
mod table;

use cpu::{Bound, Budget, Entry, Limits, Spent, Stop};

use self::ordering::{Candidate, History};
use self::selective::{DEEPEST_STATIC_PRUNING, reduction};
use self::table::{Note, Table};
use crate::eval::{Evaluator, Tally, Weights};
use crate::rules::{Bitboard, DRAW_TURNS, Move, Position};

/// A win in `n` turns scores `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// The search deepens no further than this.
const MAX_DEPTH: u32 = 96;
/// Up to this depth the search prunes nothing that could change its result.
pub(crate) const EXHAUSTIVE_DEPTH: u32 = 3;

/// The deepest line: the full depth, and then every piece captured.
const MAX_PLY: usize = MAX_DEPTH as usize + 26;
/// Scores beyond this are wins and losses that the search has seen to the end.
const DECIDED: i32 = WIN - 1000;
const DRAW: i32 = 0;

/// Nearer the leaves, searching again is cheaper than a look at the table.
const SHALLOWEST_TABLED: i32 = 2;

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The moves that share the best score. There is at least one.
    pub best: Vec<Move>,
    /// In hundredths of a man, for the side to move.
    pub score: i32,
    /// The deepest iteration that gave a result.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The expected play of both sides, starting with the first of `best`.
    pub line: Vec<Move>,
}

/// Searches until a limit is reached or `stop` says so. `None` if there is no legal move.
pub fn search(position: &Position, limits: Limits, weights: &Weights, stop: Stop) -> Option<Found> {
    let mut moves = position.legal_moves();
    let first = *moves.first()?;
    let deepest = limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH));
    let mut search = Search {
        budget: Budget::new(limits, stop),
        evaluator: Evaluator::new(weights),
        table: table::sized_for(limits),
        history: History::new(),
        candidates: Vec::with_capacity(1024),
        keys: [0; MAX_PLY],
        lines: vec![Vec::new(); MAX_PLY],
        selective: false,
    };
    let root = Node { position: *position, tally: search.evaluator.tally(position), ply: 0 };
    search.keys[0] = position.key();
    let score = search.evaluator.evaluate(position, root.tally);
    let mut found = Found { best: vec![first], score, depth: 0, nodes: 0, line: vec![first] };
    for depth in 1..=deepest {
        search.selective = depth > EXHAUSTIVE_DEPTH;
        if search.iterate(&root, &mut moves, depth, &mut found).is_err() {
            break;
        }
    }
    Some(Found { nodes: search.budget.nodes(), ..found })
}

/// A position on the line being searched.
struct Node {
    position: Position,
    tally: Tally,
    /// Turns from the root.
    ply: usize,
}

impl Node {
    fn lost(&self) -> i32 {
        self.ply as i32 - WIN
    }
}

struct Search<'a> {
    budget: Budget<'a>,
    evaluator: Evaluator,
    table: Table,
    history: History,
    /// The moves of every node on the current line, as a stack.
    candidates: Vec<Candidate>,
    /// The key of every node on the current line.
    keys: [u64; MAX_PLY],
    /// The best line from each ply.
    lines: Vec<Vec<Move>>,
    /// Whether this iteration may reduce and prune.
    selective: bool,
}

impl Search<'_> {
    /// One iteration. `found` is kept up to date, so a half-done iteration is not wasted.
    fn iterate(
        &mut self,
        root: &Node,
        moves: &mut [Move],
        depth: u32,
        found: &mut Found,
    ) -> Result<(), Spent> {
        self.budget.visit()?;
        let below = depth as i32 - 1;
        for index in 0..moves.len() {
            let played = moves[index];
            let child = self.child(root, played);
            // A window that opens just under the best score tells a tie from a worse move.
            let floor = if index == 0 { -WIN } else { found.score - 1 };
            let is_worse =
                index > 0 && -self.visit::<false>(&child, below, -floor - 1, -floor)? <= floor;
            let score =
                if is_worse { floor } else { -self.visit::<true>(&child, below, -WIN, -floor)? };
            // The last iteration's ties stand until this one has looked at them.
            found.best.retain(|&tied| tied != played);
            if index == 0 || score > found.score {
                found.best.retain(|_| index == 0);
                found.best.insert(0, played);
                found.line = [&[played], &self.lines[1][..]].concat();
                (found.score, found.depth) = (score, depth);
                moves[..=index].rotate_right(1);
            } else if score == found.score {
                found.best.push(played);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn child(&self, node: &Node, played: Move) -> Node {
        let position = node.position.after(played);
        let tally = self.evaluator.update(node.tally, &node.position, played, &position);
        Node { position, tally, ply: node.ply + 1 }
    }

    /// The score of `node`, exact between `alpha` and `beta` and a bound outside them.
    /// `MAIN` marks the nodes that may lie on the best line; all others have a null window.
    #[inline(always)]
    fn visit<const MAIN: bool>(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.budget.visit()?;
        if MAIN {
            self.lines[node.ply].clear();
        }
        let position = &node.position;
        let jumpers = position.jumpers();
        if jumpers | position.steppers() == 0 {
            Ok(node.lost())
        } else if position.quiet >= DRAW_TURNS {
            Ok(DRAW)
        } else if depth > 0 {
            self.expand::<MAIN>(node, jumpers, depth, alpha, beta)
        } else if jumpers != 0 {
            self.finish_exchange::<MAIN>(node, jumpers, alpha, beta)
        } else {
            Ok(self.evaluator.evaluate(position, node.tally))
        }
    }

    /// Past the depth limit, forced captures are still played out.
    fn finish_exchange<const MAIN: bool>(
        &mut self,
        node: &Node,
        jumpers: Bitboard,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let first = self.candidates.len();
        let stack = &mut self.candidates;
        node.position.for_each_unsorted(jumpers, |chain| stack.push(Candidate::new(chain, 0, 0)));
        let mut best = -WIN;
        for index in first..self.candidates.len() {
            let played = self.candidates[index].played;
            let score =
                -self.visit::<MAIN>(&self.child(node, played), 0, -beta, -alpha.max(best))?;
            if score > best {
                best = score;
                if MAIN {
                    self.extend_line(node.ply, played);
                }
                if best >= beta {
                    break;
                }
            }
        }
        self.candidates.truncate(first);
        Ok(best)
    }

    fn expand<const MAIN: bool>(
        &mut self,
        node: &Node,
        jumpers: Bitboard,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let key = node.position.key();
        self.keys[node.ply] = key;
        if self.selective && self.repeats(node) {
            return Ok(DRAW);
        }
        // No line from here can end sooner than one that is already known.
        if alpha >= -node.lost() {
            return Ok(alpha);
        }
        if beta <= node.lost() {
            return Ok(beta);
        }
        let tabled = depth >= SHALLOWEST_TABLED;
        let mut entry = if tabled { self.table.get(key) } else { None };
        if !MAIN && let Some(score) = entry.and_then(|entry| recall(entry, node, depth, beta)) {
            return Ok(score);
        }
        if !MAIN && self.selective && jumpers == 0 && beta.abs() < DECIDED {
            if let Some(score) = self.prune(node, depth, beta)? {
                return Ok(score);
            }
            if depth > DEEPEST_STATIC_PRUNING {
                entry = entry.or_else(|| self.table.get(key));
            }
        }
        let remembered = entry.map(|entry| entry.note.best);
        let (score, best) =
            self.try_moves::<MAIN>(node, jumpers, remembered, depth, alpha, beta)?;
        if tabled {
            let bound = Bound::of(score, alpha, beta);
            let best = if bound == Bound::AtMost { remembered.unwrap_or(best) } else { best };
            let (score, quiet) =
                (shift_win(score, node.ply as i32) as i16, node.position.quiet as u8);
            self.table
                .put(key, Entry { score, bound, depth: depth as u8, note: Note { quiet, best } });
        }
        Ok(score)
    }

    /// The best score among the moves of `node`, and that move's place.
    #[inline(always)]
    fn try_moves<const MAIN: bool>(
        &mut self,
        node: &Node,
        jumpers: Bitboard,
        remembered: Option<u8>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, u8), Spent> {
        let (side, first) = (node.position.turn, self.candidates.len());
        let (stack, history) = (&mut self.candidates, &self.history);
        node.position.for_each_unsorted(
            jumpers,
            #[inline(always)]
            |played| {
                let place = (stack.len() - first) as u8;
                let rank = if remembered == Some(place) {
                    Candidate::REMEMBERED
                } else {
                    history.rank(side, played)
                };
                stack.push(Candidate::new(played, rank, place));
            },
        );
        let may_reduce = self.selective && jumpers == 0;
        let mut best = (-WIN, 0);
        for tried in 0..self.candidates.len() - first {
            let candidate = Candidate::pick(&mut self.candidates[first + tried..]);
            let child = self.child(node, candidate.played);
            let cut = if may_reduce { reduction::<MAIN>(depth, tried) } else { 0 };
            let mut score = alpha + 1;
            if cut > 0 {
                score = -self.visit::<false>(&child, depth - 1 - cut, -alpha - 1, -alpha)?;
            }
            if score > alpha && (!MAIN || tried > 0) {
                score = -self.visit::<false>(&child, depth - 1, -alpha - 1, -alpha)?;
            }
            if MAIN && score > alpha {
                score = -self.visit::<true>(&child, depth - 1, -beta, -alpha)?;
                if score > alpha {
                    self.extend_line(node.ply, candidate.played);
                }
            }
            if score > best.0 {
                best = (score, candidate.place());
                alpha = alpha.max(score);
            }
            if score >= beta {
                if jumpers == 0 {
                    self.history.learn(side, &self.candidates[first..=first + tried], depth);
                }
                break;
            }
        }
        self.candidates.truncate(first);
        Ok(best)
    }

    fn extend_line(&mut self, ply: usize, played: Move) {
        let (line, deeper) = self.lines[ply..].split_first_mut().expect("a line for every ply");
        line.clear();
        line.push(played);
        line.extend_from_slice(&deeper[0]);
    }
}

/// The table counts a win's turns from its own position, and the search from the root.
fn shift_win(score: i32, turns: i32) -> i32 {
    if score.abs() > DECIDED { score + score.signum() * turns } else { score }
}

/// The stored score, if it settles a null-window search.
fn recall(entry: Entry<Note>, node: &Node, depth: i32, beta: i32) -> Option<i32> {
    let (then, now) = (u32::from(entry.note.quiet), node.position.quiet);
    let same_draws = then == now || then.max(now) + u32::from(entry.depth) < DRAW_TURNS;
    let score = shift_win(entry.score.into(), -(node.ply as i32));
    let wrong_way = if score >= beta { Bound::AtMost } else { Bound::AtLeast };
    (i32::from(entry.depth) >= depth && same_draws && entry.bound != wrong_way).then_some(score)
}
