//! What checkers keeps in the transposition table.

use cpu::{Bound, Entry, Limits};

use super::score::{self, PROVED};
use super::tree::Node;
use crate::eval::Evaluation;
use crate::rules::DRAW_TURNS;

/// A search takes about this many nodes, doubled for each turn of depth.
const FIRST_NODES: u64 = 64;
/// In a plain search most nodes lie too near the leaves to be stored. A guided one stores more.
const NODES_PER_SLOT: [u64; 2] = [8, 2];
const FEWEST_SLOTS: u64 = 128;
const QUIET_BITS: u32 = 6;
const PLACE_BITS: u32 = 7;

pub(crate) type Table = cpu::Table<Payload>;

/// An empty table for a search within `limits`.
pub(crate) fn sized_for<E: Evaluation>(limits: Limits) -> Table {
    let by_depth = limits.depth.map_or(u64::MAX, |depth| FIRST_NODES << depth.min(u32::BITS));
    let nodes = limits.nodes.unwrap_or(u64::MAX).min(by_depth);
    Table::with_slots((nodes / NODES_PER_SLOT[usize::from(E::GUIDES_SEARCH)]).max(FEWEST_SLOTS))
}

/// What to store about `node`. The table counts a win's turns from there, not from the root.
#[inline(always)]
pub(super) fn entry<E: Evaluation>(
    node: &Node<E>,
    score: i32,
    bound: Bound,
    depth: i32,
    best: u8,
) -> Entry<Payload> {
    let score = score::nearer(score, node.ply as i32) as i16;
    Entry {
        score,
        bound,
        depth: depth as u8,
        payload: Payload { quiet: node.position.quiet as u8, best },
    }
}

/// The stored score, if it settles a null-window search.
#[inline(always)]
pub(super) fn cutoff<E: Evaluation>(
    entry: Entry<Payload>,
    node: &Node<E>,
    depth: i32,
    beta: i32,
) -> Option<i32> {
    let score = score::nearer(entry.score.into(), -(node.ply as i32));
    let (wrong_way, claim) =
        if score >= beta { (Bound::AtMost, score) } else { (Bound::AtLeast, -score) };
    let (then, now) = (u32::from(entry.payload.quiet), node.position.quiet);
    // That a side gets more than a draw stays true with a lower counter, and that it gets no more
    // than something stays true with a higher one. A proof holds at any depth.
    let counter_agrees = if claim > 0 { now <= then } else { now >= then };
    let holds = if claim > PROVED {
        counter_agrees || now + score::turns_of(entry.score.into()) <= DRAW_TURNS
    } else {
        let draw_is_far = then.max(now) + u32::from(entry.depth) < DRAW_TURNS;
        i32::from(entry.depth) >= depth && (counter_agrees || draw_is_far)
    };
    (holds && entry.bound != wrong_way).then_some(score)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Payload {
    /// The draw counter that the score was found with.
    pub quiet: u8,
    /// The best move's place among the generated moves.
    pub best: u8,
}

impl cpu::Payload for Payload {
    const BITS: u32 = QUIET_BITS + PLACE_BITS;

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.best % (1 << PLACE_BITS)) << QUIET_BITS | u64::from(self.quiet)
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self { quiet: bits as u8 % (1 << QUIET_BITS), best: (bits >> QUIET_BITS) as u8 }
    }
}
