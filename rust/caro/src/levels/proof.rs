//! A finished proof: making it shorter, making it again, and playing it out.

use cpu::Limits;

use super::allowance::Allowance;
use super::hard::NODES;
use crate::eval::{Evaluator, Windows};
use crate::position::{Grid, Threat};
use crate::prover::{Guide, LONGEST, Prover, Span, THREAT_THREES, Win, forcing, fours};
use crate::rules::{Cell, Side};
use crate::search::Table;

// Shares of an allowance, in percent.
/// For each attempt at a shorter proof.
const SHORTEN: u64 = 6;
/// For the string of threats that a proof may have relied on without a record.
const THREAT_STRING: u64 = 8;
/// For proving a bound again. A true bound needs far less, so this only stops work on a false one.
const REPROOF: u64 = 5000;
/// The most that goes into trying every four, of which a crowded board has no end.
const MOST_FOR_FOURS: u64 = 400;

/// A proof that one side makes five within `plies` of a position, whatever the other does.
pub(crate) struct Proof {
    pub plies: u8,
    /// The best move there, of whichever side is to move.
    pub first: Cell,
    prover: Prover,
}

impl Proof {
    /// What a new `prover` finds with this `share`, and with hints from the `table` of a search.
    pub fn attempt(
        mut prover: Prover,
        table: Option<&Table>,
        grid: &mut Grid,
        within: u8,
        allowance: &mut Allowance,
        share: u64,
    ) -> Option<Self> {
        if let Some(proof) =
            Self::by_fours(prover.attacker(), grid, within, allowance, share.div_ceil(2))
        {
            return Some(proof);
        }
        let plies = allowance.spend(share, |budget| prover.prove(grid, budget, within, table))?;
        let first = prover.best(grid).and_then(|(_, cell)| cell);
        Some(Self { plies, first: first.unwrap_or_else(|| likeliest_reply(grid)), prover })
    }

    /// A win by any string of fours. It is looked for only under a rule with forbidden moves.
    pub fn by_fours(
        attacker: Side,
        grid: &mut Grid,
        within: u8,
        allowance: &mut Allowance,
        share: u64,
    ) -> Option<Self> {
        if !grid.patterns(Side::X).rule.has_forbidden_moves {
            return None;
        }
        let (share, within) = (share.min(MOST_FOR_FOURS), within.min(LONGEST));
        let found = allowance.spend(share, |budget| fours::win(attacker, grid, budget, within));
        let (plies, first) = found.ok()??;
        let first = first.unwrap_or_else(|| likeliest_reply(grid));
        Some(Self { plies, first, prover: Prover::new(attacker, 0) })
    }

    pub fn find(
        attacker: Side,
        grid: &mut Grid,
        within: u8,
        allowance: &mut Allowance,
        share: u64,
    ) -> Option<Self> {
        Self::attempt(Prover::new(attacker, allowance.size()), None, grid, within, allowance, share)
    }

    /// Proves again what is known to be true.
    pub fn again(
        attacker: Side,
        grid: &mut Grid,
        within: u8,
        allowance: &mut Allowance,
    ) -> Option<Self> {
        // If the last reply ignored a threat, the proof was a string of fours and threes.
        let span = Span { plies: within.min(LONGEST), threes: THREAT_THREES };
        if grid.turn() == attacker
            && let Ok(Some(win)) =
                allowance.spend(THREAT_STRING, |budget| forcing::win(grid, budget, span))
        {
            return Some(Self {
                plies: win.plies,
                first: win.cell,
                prover: Prover::new(attacker, 0),
            });
        }
        [Guide::NET, Guide::WINDOWS].into_iter().find_map(|guide| {
            let prover = Prover::new(attacker, allowance.size()).guided_by(guide);
            Self::attempt(prover, None, grid, within, allowance, REPROOF)
        })
    }

    /// The first proof is seldom the shortest, and a short search often finds a better one.
    pub fn shortened(mut self, grid: &mut Grid, allowance: &mut Allowance) -> Self {
        let attacker = self.prover.attacker();
        while self.plies > 3
            && let Some(shorter) = Self::find(attacker, grid, self.plies - 2, allowance, SHORTEN)
        {
            self = shorter;
        }
        self
    }

    /// The proof, if the attacker is to move.
    pub fn win(&self) -> Win {
        Win { cell: self.first, plies: self.plies }
    }

    /// The quickest win against the most stubborn defence, to the fifth stone. What the prover
    /// did not keep is proved again, beside the allowance. Only a stop cuts the line short.
    pub fn line(mut self, grid: &Grid, allowance: &mut Allowance) -> Vec<Cell> {
        let (grid, mut line) = (&mut grid.clone(), vec![self.first]);
        while grid.threat(grid.turn(), self.first) != Threat::Five {
            grid.play(self.first);
            let within = self.plies - 1;
            if let Some((plies, cell)) = self.prover.best(grid).filter(|known| known.0 <= within) {
                (self.plies, self.first) = (plies, cell.unwrap_or_else(|| likeliest_reply(grid)));
            } else {
                let allowance = &mut allowance.aside(Limits::nodes(NODES), u64::MAX);
                let again = Self::again(self.prover.attacker(), grid, within, allowance);
                let Some(again) = again else { break };
                self = again;
            }
            line.push(self.first);
        }
        line
    }
}

/// The likeliest move of a defender whom no move helps.
fn likeliest_reply(grid: &Grid) -> Cell {
    Windows.ranked(grid, grid.candidates())[0].cell()
}
