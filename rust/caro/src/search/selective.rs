//! Where the search cuts corners: which positions it leaves, and which moves it skips or reduces.
//!
//! The numbers were tuned together, by SPSA over matches.

use cpu::{Bound, Entry};

use super::DECIDED;
use super::table::Note;

/// Depth is counted in fractions of a ply, so that a likely move can cost less than another.
pub(crate) const PLY: i32 = 8;
/// The depth of a result that no deeper search would change.
pub(super) const FINAL: i32 = u8::MAX as i32;

// How far a deeper search can be expected to fall below a score, and to rise above it. Each is a
// margin, plus a rate for each ply more.
const FALL_MARGIN: i32 = 40;
const FALL_RATE: i32 = 88;
const RISE_MARGIN: i32 = 28;
const RISE_RATE: i32 = 250;
/// The margin for a fall where the side to move faces a threat.
const THREATENED_MARGIN: i32 = 300;

// The depth that a move costs, if not a ply.
/// An answer to an open three is cheap, so that a string of threats is followed far.
const ANSWER_COST: i32 = 3;
/// A four that only puts that answer off is not tried below `DELAYING_DEPTH`.
const DELAY_COST: i32 = 5;
const DELAYING_DEPTH: i32 = 22;

// What counts against a move, in 1024ths of a fraction of depth: each point of policy behind the
// best, each step of lateness, and each point by which the estimate exceeds the window.
const PRUNING_PER_POLICY: i32 = 65;
const PRUNING_PER_LATENESS: i32 = 800;
const REDUCTION_PER_POLICY: i32 = 62;
const REDUCTION_PER_LATENESS: i32 = 460;
const REDUCTION_PER_SURPLUS: i32 = 13;
const LARGEST_SURPLUS: i32 = 300;
// A move is skipped if that comes to this much more than the depth left: in a quiet position, and
// against an open three. The main line allows more.
const QUIET_SLACK: i32 = 6;
const ANSWER_SLACK: i32 = 12;
const MAIN_SLACK: i32 = 6;
// What is added to a reduction in the same three cases.
const QUIET_REDUCTION: i32 = 1;
const ANSWER_REDUCTION: i32 = -2;
const MAIN_REDUCTION: i32 = -2;

/// What is asked of a position: its score at `depth`, if that is between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Whether a score is wanted, as on the main line, and not only a yes or a no.
    pub fn is_main(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether `known` will do for an answer. A shallower search does, if its score is far enough
    /// outside the window.
    #[inline(always)]
    pub fn is_settled_by(self, known: Entry<Note>) -> bool {
        let (score, lacking) = (i32::from(known.score), self.depth - i32::from(known.depth));
        let margin = |least, rate| if lacking > 0 { least + rate * lacking / PLY } else { 0 };
        let may_cut = self.depth == 0 || !self.is_main();
        if score >= self.beta {
            let least = if known.payload.is_quiet { FALL_MARGIN } else { THREATENED_MARGIN };
            let holds = score - margin(least, FALL_RATE) >= self.beta
                && (lacking <= 0 || self.beta > -DECIDED);
            known.bound != Bound::AtMost && (score > DECIDED || may_cut && holds)
        } else if score <= self.alpha {
            let holds = score + margin(RISE_MARGIN, RISE_RATE) <= self.alpha
                && (lacking <= 0 || self.alpha < DECIDED);
            known.bound != Bound::AtLeast && (score < -DECIDED || may_cut && holds)
        } else {
            known.bound == Bound::Exact && (may_cut || i32::from(known.depth) == FINAL)
        }
    }

    /// Whether a `trial` is skipped.
    #[inline(always)]
    pub fn prunes(self, trial: Trial) -> bool {
        let against = PRUNING_PER_POLICY * trial.behind + PRUNING_PER_LATENESS * trial.lateness();
        let slack = if trial.is_quiet { QUIET_SLACK } else { ANSWER_SLACK };
        against / 1024 > self.depth + slack + MAIN_SLACK * i32::from(self.is_main())
            || trial.is_delay() && self.depth < DELAYING_DEPTH
    }

    /// The depth that a `trial` loses at its first try, in a position with this `estimate`.
    #[inline(always)]
    pub fn reduction(self, trial: Trial, estimate: i32) -> i32 {
        if trial.tried == 0 {
            return 0;
        }
        let surplus = (estimate - self.alpha).clamp(-LARGEST_SURPLUS, LARGEST_SURPLUS);
        let against = REDUCTION_PER_POLICY * trial.behind
            + REDUCTION_PER_LATENESS * trial.lateness()
            + REDUCTION_PER_SURPLUS * surplus;
        let added = if trial.is_quiet { QUIET_REDUCTION } else { ANSWER_REDUCTION };
        against / 1024 + added + MAIN_REDUCTION * i32::from(self.is_main())
    }
}

/// A move that is up for a search.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The moves that came before it.
    pub tried: i32,
    /// How far its policy is behind the best.
    pub behind: i32,
    pub is_four: bool,
    /// Whether its side faces no open three.
    pub is_quiet: bool,
}

impl Trial {
    /// The depth that it costs.
    pub fn cost(self) -> i32 {
        match (self.is_quiet, self.is_four) {
            (true, _) => PLY,
            (false, true) => DELAY_COST,
            (false, false) => ANSWER_COST,
        }
    }

    fn is_delay(self) -> bool {
        self.is_four && !self.is_quiet
    }

    /// Four steps for each doubling of the moves that were tried.
    fn lateness(self) -> i32 {
        (self.tried as u64 + 1).pow(4).ilog2() as i32
    }
}
