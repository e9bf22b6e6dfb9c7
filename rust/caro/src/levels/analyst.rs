//! The analyst: the best moves with their lines, within limits that are never exceeded.

use std::cmp::Reverse;

use cpu::{Limits, Stop};

use super::allowance::Allowance;
use super::hard::NODES;
use super::proof::Proof;
use crate::eval::Accumulator;
use crate::eval::net::Net;
use crate::position::{Grid, Threat};
use crate::prover::{LONGEST, Prover};
use crate::rules::{Board, Cell, Cells, Side};
use crate::search::{DECIDED, Root, WIN, Wanted, table_for};

/// No score is further from 0 than this, unless it is proved.
pub const UNPROVED: i32 = 10_000;
/// With a limit on depth alone, the table is sized for this many nodes to the power of it.
const BRANCHING: u64 = 3;

// Each step's share of the allowance, in percent. The search gets whatever the others leave.
const QUICK_PROOF: u64 = 4;
const SEARCH: u64 = 60;
const SEARCH_AGAIN: u64 = 12;
/// For refuting the moves that the search likes, among them.
const CHECK: u64 = 6;
/// For a proof, by the score from which it is worth that much.
const PROOFS: [(i32, u64); 3] = [(DECIDED, 100), (700, 25), (350, 6)];
/// The most times that the search starts over because a move was settled.
const ROUNDS: usize = 4;

/// A move, and what the analyst makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// For the side to move. A win or a loss that is proved to take at most `n` plies is `n` short
    /// of ±[`WIN`]. The best variation is a loss only if every move is proved to lose.
    pub score: i32,
    /// The move, and the play expected after it. After a proof it ends in five in a row.
    pub line: Vec<Cell>,
}

/// What [`search`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The best first.
    pub variations: Vec<Variation>,
    /// The iterations completed, or the plies of a win that was proved without any.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

/// The best `lines` moves, or `None` if the match is over. Without limits it takes Hard's nodes.
pub fn search(board: &Board, limits: Limits, lines: usize, stop: Stop) -> Option<Analysis> {
    if board.outcome().is_some() {
        return None;
    }
    let is_bounded = limits.nodes.is_some() || limits.time.is_some();
    let amount = if is_bounded { limits } else { Limits::nodes(NODES) };
    let by_depth = limits.depth.filter(|_| !is_bounded);
    let allowance = Allowance::new(amount, if by_depth.is_some() { u64::MAX } else { 100 }, stop);
    let size = by_depth.map_or(allowance.size(), |depth| BRANCHING.saturating_pow(depth));
    let grid = Grid::new(board);
    let table = &mut table_for(size);
    let fives = grid.making(grid.turn(), Threat::Five);
    let cells = candidates(board, &grid, lines) - fives;
    let settled: Vec<_> =
        fives.clone().map(|cell| Variation { score: WIN - 1, line: vec![cell] }).collect();
    let wanted = Wanted { lines: lines.saturating_sub(settled.len()).max(1), ..Wanted::BEST };
    let root = Root::new(&grid, Accumulator::new(&grid, Net::trained()), cells, table, wanted);
    let (side, deepest) = (grid.turn(), limits.depth);
    let checked = Cells::default();
    let mut analyst =
        Analyst { grid, side, root, allowance, deepest, lines, settled, checked, depth: 0 };
    analyst.think(by_depth.is_some());
    Some(analyst.report())
}

/// The moves that a search chooses from, and others if they are too few for `lines`.
fn candidates(board: &Board, grid: &Grid, lines: usize) -> Cells {
    let centre = Cells::from_iter([board.centre()]);
    let choices = if board.stone_count() == 0 {
        [centre.clone(), centre.surroundings() & grid.empty()]
    } else {
        [grid.candidates(), grid.candidates() | &grid.allowed(grid.nearby())]
    };
    let enough = choices.into_iter().find(|cells| cells.clone().count() >= lines);
    enough.unwrap_or_else(|| grid.allowed(grid.empty().clone()))
}

struct Analyst<'t, 's> {
    grid: Grid<'static>,
    side: Side,
    root: Root<'t, Accumulator<'static>>,
    allowance: Allowance<'s>,
    deepest: Option<u32>,
    lines: usize,
    /// The moves that are proved to win or to lose.
    settled: Vec<Variation>,
    /// The moves that the prover has failed to settle.
    checked: Cells,
    depth: u32,
}

impl Analyst<'_, '_> {
    fn think(&mut self, by_depth: bool) {
        let [first, again] = if by_depth { [u64::MAX; 2] } else { [SEARCH, SEARCH_AGAIN] };
        self.look_for_win(QUICK_PROOF);
        self.deepen(first);
        for _ in 0..ROUNDS {
            let best = self.root.good().first().map_or(0, |&(_, score)| score);
            if !(self.look_for_win(proof_share(best)) || self.check()) {
                break;
            }
            self.deepen(again);
        }
        if !self.looks_lost() {
            self.deepen(u64::MAX);
        }
    }

    fn wins(&self) -> usize {
        self.settled.iter().filter(|variation| variation.score > 0).count()
    }

    fn looks_lost(&self) -> bool {
        self.wins() == 0 && self.root.good().iter().all(|&(_, score)| score < -DECIDED)
    }

    fn deepen(&mut self, share: u64) {
        if self.wins() < self.lines {
            let Self { grid, root, allowance, deepest, .. } = self;
            allowance.spend(share, |budget| root.deepen(grid, budget, *deepest));
            self.depth = self.depth.max(if root.moves_left() > 0 { root.depth() } else { 0 });
        }
    }

    /// Looks for a first win, by any move.
    fn look_for_win(&mut self, share: u64) -> bool {
        if self.wins() > 0 || share == 0 {
            return false;
        }
        let Some(proof) = self.prove(self.side, None, share) else { return false };
        let score = WIN - i32::from(proof.plies);
        let line = proof.line(&self.grid, &mut self.allowance);
        self.settle(Variation { score, line });
        true
    }

    /// A short proof that `attacker` wins, from the position itself or `after` a move.
    fn prove(&mut self, attacker: Side, after: Option<Cell>, share: u64) -> Option<Proof> {
        let Self { grid, allowance, root, .. } = self;
        let (prover, table) = (Prover::new(attacker, allowance.size()), root.findings(grid));
        after.inspect(|&cell| grid.play(cell));
        let proof = Proof::attempt(prover, Some(table), grid, LONGEST, allowance, share);
        let proof = proof.map(|proof| proof.shortened(grid, allowance));
        after.inspect(|&cell| grid.undo(cell));
        proof
    }

    /// Tries to settle each move that the search likes, and says whether any was.
    fn check(&mut self) -> bool {
        let (before, good) = (self.settled.len(), self.root.good().to_vec());
        for &(cell, score) in &good {
            if self.wins() >= self.lines || self.checked.contains(cell) {
                continue;
            }
            let wins = self.wins() > 0 && proof_share(score) > 0;
            let attacker = if wins { self.side } else { !self.side };
            let share = proof_share(score.abs()).max(CHECK).div_ceil(good.len() as u64);
            let share = if wins || score < 0 { share } else { CHECK.div_ceil(good.len() as u64) };
            match self.prove(attacker, Some(cell), share) {
                Some(proof) => {
                    let variation = self.play_out(cell, proof, wins);
                    self.settle(variation);
                }
                None => self.checked.insert(cell),
            }
            if self.looks_lost() {
                return false;
            }
        }
        self.settled.len() > before
    }

    /// The variation of `cell`, after which there is a `proof`.
    fn play_out(&mut self, cell: Cell, proof: Proof, wins: bool) -> Variation {
        self.grid.play(cell);
        let score = WIN - 1 - i32::from(proof.plies);
        let line = [vec![cell], proof.line(&self.grid, &mut self.allowance)].concat();
        self.grid.undo(cell);
        Variation { score: if wins { score } else { -score }, line }
    }

    fn settle(&mut self, variation: Variation) {
        let cell = variation.line[0];
        self.settled.push(variation);
        self.root.wanted.lines = self.lines.saturating_sub(self.wins()).max(1);
        self.root.settle(cell);
    }

    fn report(mut self) -> Analysis {
        let loss = if self.looks_lost() { self.prove(!self.side, None, 100) } else { None };
        let lost_in = loss.map(|proof| proof.plies);
        let open = self.root.good().iter().map(|&(cell, score)| {
            (Variation { score, line: self.root.line(&self.grid, cell) }, false)
        });
        let mut all: Vec<_> = self.settled.drain(..).map(|each| (each, true)).chain(open).collect();
        all.sort_by_key(|(each, proved)| Reverse((*proved && each.score > 0, each.score)));
        all.truncate(self.lines);
        let mut variations: Vec<_> =
            all.into_iter().map(|(each, proved)| self.conclude(each, proved, lost_in)).collect();
        match lost_in {
            Some(plies) => variations[0].score = i32::from(plies) - WIN,
            None => variations[0].score = variations[0].score.max(-UNPROVED),
        }
        variations.sort_by_key(|each| Reverse(each.score));
        let best = &variations[0];
        let depth = if self.depth == 0 && best.score > UNPROVED {
            best.line.len() as u32
        } else {
            self.depth
        };
        Analysis { variations, depth, nodes: self.allowance.spent() }
    }

    /// Leaves a variation no claim beyond what is proved, and no less than `lost_in` implies.
    fn conclude(&mut self, variation: Variation, proved: bool, lost_in: Option<u8>) -> Variation {
        let Variation { score, mut line } = variation;
        let Some(plies) = lost_in.filter(|&plies| !proved || score > i32::from(plies) - WIN) else {
            let score = if proved { score } else { score.clamp(-UNPROVED, UNPROVED) };
            return Variation { score, line };
        };
        let mut grid = self.grid.clone();
        grid.play(line[0]);
        let allowance = &mut self.allowance.aside(Limits::nodes(NODES), u64::MAX);
        let proof = Proof::again(!self.side, &mut grid, plies - 1, allowance);
        let plies = proof.as_ref().map_or(plies, |proof| proof.plies + 1);
        line.splice(1.., proof.map(|proof| proof.line(&grid, allowance)).unwrap_or_default());
        Variation { score: i32::from(plies) - WIN, line }
    }
}

fn proof_share(score: i32) -> u64 {
    PROOFS.into_iter().find(|&(least, _)| score >= least).map_or(0, |(_, share)| share)
}
