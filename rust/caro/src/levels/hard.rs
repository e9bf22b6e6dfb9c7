//! Hard: the search and the prover, sharing one allowance.

use std::ops::ControlFlow;

use cpu::Random;

use super::allowance::Allowance;
use super::proof::Proof;
use super::variety;
use crate::eval::net::Net;
use crate::eval::{Accumulator, Evaluator};
use crate::position::Grid;
use crate::prover::{LONGEST, Prover, Win};
use crate::rules::{Board, Cell};
use crate::search::{DECIDED, Root, Table, WIN, Wanted};

/// Hard's allowance for one reply.
pub(crate) const NODES: u64 = 230_000;
/// The most moves that are checked for a loss.
const CHECKS: usize = 4;
/// In the opening, the seed chooses among this many of the likeliest moves that are proved to win,
/// each within this share, unless the win at hand takes no more than this many plies.
const OTHER_WINS: usize = 8;
const OTHER_PROOF: u64 = 40;
const QUICK_WIN: u8 = 5;

/// Each step's share of the allowance, in percent.
pub(crate) struct Plan {
    /// For a first look by the prover.
    quick_proof: u64,
    /// For trying every string of fours, under a rule that calls for it.
    fours: u64,
    /// The most for the search, and the percentage of that which an ordinary choice takes.
    search: u64,
    usual_search: u32,
    /// For a proof, by the score from which it is worth that much.
    proofs: [(i32, u64); 2],
    /// For refuting the chosen move.
    check: u64,
    /// For the search after a refutation.
    search_again: u64,
    /// For all of them together.
    pub ceiling: u64,
    /// For proving an announced win again, which is not counted among them.
    pub reproof: u64,
}

impl Plan {
    /// Most replies take only the quick proof, a usual search and one check. A node of the search
    /// takes nearly twice as long as one of the prover.
    pub const BY_NODES: Self = Self {
        quick_proof: 4,
        fours: 100,
        search: 52,
        usual_search: 32,
        proofs: [(700, 185), (350, 25)],
        check: 3,
        search_again: 10,
        ceiling: 205,
        reproof: u64::MAX,
    };

    /// Only a choice that stays in doubt takes all of the time.
    pub const BY_TIME: Self = Self {
        quick_proof: 2,
        fours: 10,
        search: 88,
        usual_search: 45,
        proofs: [(700, 60), (350, 10)],
        check: 3,
        search_again: 15,
        ceiling: 100,
        reproof: 50,
    };
}

/// The result of Hard's thinking.
pub(crate) enum Choice {
    Win(Proof),
    Move(Cell),
}

/// The state of one of Hard's replies. The board must have a stone, and the match must go on.
pub(crate) struct Hard<'a, 's> {
    pub board: &'a Board,
    pub grid: &'a mut Grid<'static>,
    pub plan: &'a Plan,
    pub allowance: &'a mut Allowance<'s>,
}

impl Hard<'_, '_> {
    /// Whether a win is proved, and which, does not depend on `random`.
    pub fn think(&mut self, table: &mut Table, margin: i32, random: &mut Random) -> Choice {
        match self.seek_win(table, margin) {
            ControlFlow::Break(proof) => Choice::Win(proof),
            ControlFlow::Continue(root) => {
                let cell = self.safe_move(root, random);
                Choice::Move(variety::any_mirror_image(self.board, cell, random))
            }
        }
    }

    /// The steps that may end in a proof, and else the search that was made on the way.
    pub fn seek_win<'t>(
        &mut self,
        table: &'t mut Table,
        margin: i32,
    ) -> ControlFlow<Proof, Root<'t, Accumulator<'static>>> {
        self.prove(None, self.plan.quick_proof)?;
        let Self { grid, allowance, plan, .. } = self;
        if let Some(proof) = Proof::by_fours(grid.turn(), grid, LONGEST, allowance, plan.fours) {
            return ControlFlow::Break(proof.shortened(grid, allowance));
        }
        let cells = variety::distinct(self.board, self.grid.candidates());
        let evaluator = Accumulator::new(self.grid, Net::trained());
        let usual_share = Some(self.plan.usual_search);
        let wanted = Wanted { lines: 1, margin, score_cap: variety::SCORE_CAP, usual_share };
        let mut root = Root::new(self.grid, evaluator, cells, table, wanted);
        self.deepen(&mut root, self.plan.search);
        root.wanted.usual_share = None;
        let (_, score) = root.good()[0];
        let worth = self.plan.proofs.into_iter().find(|&(least, _)| score >= least);
        if let Some((_, share)) = worth {
            let table = root.findings(self.grid);
            self.prove(Some(table), share)?;
        }
        ControlFlow::Continue(root)
    }

    /// `win`, or perhaps another that takes no more than `within` plies.
    pub fn vary(&mut self, win: Win, within: u8, random: &mut Random) -> Win {
        if win.plies <= QUICK_WIN {
            return win;
        }
        let (side, cells) =
            (self.grid.turn(), variety::distinct(self.board, self.grid.candidates()));
        let mut moves = Accumulator::new(self.grid, Net::trained()).ranked(self.grid, cells);
        moves.truncate(OTHER_WINS);
        while !moves.is_empty() {
            let cell = moves.swap_remove(random.below(moves.len())).cell();
            if cell == win.cell {
                break;
            }
            self.grid.play(cell);
            let proof =
                Proof::find(side, self.grid, within.min(LONGEST) - 1, self.allowance, OTHER_PROOF);
            let proof = proof.map(|proof| proof.shortened(self.grid, self.allowance));
            self.grid.undo(cell);
            if let Some(proof) = proof {
                return Win { cell, plies: proof.plies + 1 };
            }
        }
        win
    }

    fn prove(&mut self, table: Option<&Table>, share: u64) -> ControlFlow<Proof> {
        let prover = Prover::new(self.grid.turn(), self.allowance.size());
        let longest = variety::longest_proof(self.board);
        match Proof::attempt(prover, table, self.grid, longest, self.allowance, share) {
            Some(proof) => ControlFlow::Break(proof.shortened(self.grid, self.allowance)),
            None => ControlFlow::Continue(()),
        }
    }

    fn deepen(&mut self, root: &mut Root<Accumulator>, share: u64) {
        self.allowance.spend(share, |budget| root.deepen(self.grid, budget, None));
    }

    /// The search's choice, unless the prover shows that it loses. If all that it tries do, the
    /// one that resists longest.
    fn safe_move(&mut self, mut root: Root<Accumulator>, random: &mut Random) -> Cell {
        let mut longest = None;
        for _ in 0..CHECKS {
            let Some((cell, score)) = variety::pick(self.board, root.good(), random) else { break };
            if score.abs() > DECIDED || root.moves_left() == 1 && longest.is_none() {
                break;
            }
            self.grid.play(cell);
            let loss =
                Proof::find(self.grid.turn(), self.grid, LONGEST, self.allowance, self.plan.check);
            self.grid.undo(cell);
            let Some(loss) = loss else { return cell };
            longest = longest.max(Some((i32::from(loss.plies) + 1 - WIN, cell)));
            root.settle(cell);
            self.deepen(&mut root, self.plan.search_again);
        }
        let unrefuted =
            variety::pick(self.board, root.good(), random).map(|(cell, score)| (score, cell));
        longest.max(unrefuted).expect("there is a move").1
    }
}
