//! Hard: the search and the prover, sharing one allowance.

use cpu::Random;

use super::allowance::Allowance;
use super::proof::Proof;
use crate::position::Grid;
use crate::prover::{LONGEST, Prover};
use crate::rules::Cell;
use crate::search::{DECIDED, Root, Table, WIN, Wanted};

/// Hard's allowance for one reply.
pub(crate) const NODES: u64 = 230_000;
/// The most that a reply takes, in percent of that.
pub(crate) const CEILING: u64 = 450;

// Each step's share of the allowance, in percent. Most replies take only the first three.
const GLANCE: u64 = 6;
const SEARCH: u64 = 86;
const CHECK: u64 = 8;
const SEARCH_AGAIN: u64 = 25;
/// The share of a proof, by the score from which it is worth that much.
const PROOFS: [(i32, u64); 2] = [(600, 300), (250, 50)];

/// The most moves that are checked for a loss.
const CHECKS: usize = 4;

/// What Hard has come to.
pub(crate) enum Choice {
    Win(Proof),
    Move(Cell),
}

/// The board must have a stone and an empty cell. Whether a win is proved, and which, does not
/// depend on `random`.
pub(crate) fn think(
    grid: &mut Grid,
    table: &mut Table,
    allowance: &mut Allowance,
    margin: i32,
    random: &mut Random,
) -> Choice {
    let prover = Prover::new(grid.turn(), allowance.size());
    let prover = match Proof::attempt(prover, grid, LONGEST, allowance, GLANCE) {
        Ok(proof) => return Choice::Win(proof.shortened(grid, allowance)),
        Err(prover) => prover,
    };
    let mut root = Root::new(grid, grid.candidates(), table, Wanted { lines: 1, margin });
    allowance.spend(SEARCH, |budget| root.deepen(grid, budget, None));
    let Some((_, share)) = PROOFS.into_iter().find(|&(least, _)| root.good()[0].1 >= least) else {
        return Choice::Move(safe_move(grid, root, allowance, random));
    };
    match Proof::attempt(prover, grid, LONGEST, allowance, share) {
        Ok(proof) => Choice::Win(proof.shortened(grid, allowance)),
        Err(_) => Choice::Move(random.pick(root.good()).expect("there is a move").0),
    }
}

/// The search's choice, unless the prover shows that it loses. If all that it tries do, the one
/// that resists longest.
fn safe_move(
    grid: &mut Grid,
    mut root: Root,
    allowance: &mut Allowance,
    random: &mut Random,
) -> Cell {
    let mut longest = None;
    for _ in 0..CHECKS {
        let Some((cell, score)) = random.pick(root.good()) else { break };
        if score < -DECIDED || root.moves_left() == 1 && longest.is_none() {
            break;
        }
        grid.play(cell);
        let loss = Proof::find(grid.turn(), grid, LONGEST, allowance, CHECK);
        grid.undo(cell);
        let Some(loss) = loss else { return cell };
        longest = longest.max(Some((i32::from(loss.plies) + 1 - WIN, cell)));
        root.settle(cell);
        allowance.spend(SEARCH_AGAIN, |budget| root.deepen(grid, budget, None));
    }
    let unrefuted = random.pick(root.good()).map(|(cell, score)| (score, cell));
    longest.max(unrefuted).expect("there is a move").1
}
