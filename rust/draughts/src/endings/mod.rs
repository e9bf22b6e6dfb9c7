//! Exact results of small endings, under the rule of 50 quiet turns.

mod outcomes;

use std::cmp::Reverse;

pub use self::outcomes::Outcomes;
use crate::rules::{Army, DRAW_TURNS, Move, Position};

/// No table has more pieces than this on one side.
const LARGEST_ARMY: usize = 4;

/// `CHOOSE[k][n]` ways to pick `k` of `n` slots.
const CHOOSE: [[u32; u64::BITS as usize]; LARGEST_ARMY + 1] = {
    let mut ways = [[1; u64::BITS as usize]; LARGEST_ARMY + 1];
    let mut k = 1;
    while k <= LARGEST_ARMY {
        ways[k][0] = 0;
        let mut n = 1;
        while n < ways[k].len() {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    ways
};

/// The result for the side to move, with best play.
///
/// The number counts the turns up to and including the next that captures, moves a man or ends
/// the match. The winner makes it small and the loser large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins.
    Win(u8),
    /// Neither side can win.
    Draw,
    /// It loses.
    Loss(u8),
}

impl Verdict {
    /// As a table holds it.
    pub const fn to_byte(self) -> u8 {
        match self {
            Self::Draw => 0,
            Self::Loss(turns) => 2 * turns + 1,
            Self::Win(turns) => 2 * turns,
        }
    }

    /// The reverse of [`to_byte`](Self::to_byte).
    pub const fn from_byte(byte: u8) -> Self {
        match byte {
            0 => Self::Draw,
            _ if byte % 2 == 1 => Self::Loss(byte / 2),
            _ => Self::Win(byte / 2),
        }
    }

    /// The verdict of the move that led here, for the side that made it.
    pub const fn before(self, was_quiet: bool) -> Self {
        match self {
            Self::Draw => Self::Draw,
            Self::Win(turns) => Self::Loss(if was_quiet { turns + 1 } else { 1 }),
            Self::Loss(turns) => Self::Win(if was_quiet { turns + 1 } else { 1 }),
        }
    }

    /// Higher is better, and a draw is 0.
    pub const fn merit(self) -> i32 {
        match self {
            Self::Win(turns) => u8::MAX as i32 - turns as i32,
            Self::Draw => 0,
            Self::Loss(turns) => turns as i32 - u8::MAX as i32,
        }
    }
}

/// Where each position stands among the bytes of a set of tables.
///
/// There is a table for each pair of army sizes, with a row for each army of the side to move and
/// a column for each of the other's. Armies are in order of their number.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pieces: usize,
    starts: [[usize; LARGEST_ARMY + 1]; LARGEST_ARMY + 1],
    bytes: usize,
}

impl Layout {
    /// For endings of up to this many `pieces`, and four at most on one side.
    pub const fn new(pieces: usize) -> Self {
        let mut layout =
            Self { pieces, starts: [[0; LARGEST_ARMY + 1]; LARGEST_ARMY + 1], bytes: 0 };
        let mut table = 0;
        while table < LARGEST_ARMY * LARGEST_ARMY {
            let (own, foe) = (1 + table / LARGEST_ARMY, 1 + table % LARGEST_ARMY);
            if layout.covers(own, foe) {
                layout.starts[own][foe] = layout.bytes;
                layout.bytes += armies(own) * armies(foe);
            }
            table += 1;
        }
        layout
    }

    /// The size of all the tables.
    pub const fn bytes(&self) -> usize {
        self.bytes
    }

    /// Whether there is a table for armies of these sizes.
    #[inline(always)]
    pub const fn covers(&self, own: usize, foe: usize) -> bool {
        own + foe <= self.pieces && own * foe > 0 && own <= LARGEST_ARMY && foe <= LARGEST_ARMY
    }

    /// The place of a position, if the tables cover it.
    #[inline(always)]
    fn place(&self, position: &Position) -> Option<usize> {
        if position.pieces() > self.pieces {
            return None;
        }
        let [own, foe] = position.armies();
        self.covers(own.size(), foe.size()).then(|| self.index([own, foe]))
    }

    /// The place of armies that the tables cover.
    #[inline(always)]
    pub fn index(&self, [own, foe]: [Army; 2]) -> usize {
        let ((row, own), (column, foe)) = (rank(own), rank(foe));
        self.starts[own][foe] + row * armies(foe) + column
    }
}

const fn armies(size: usize) -> usize {
    CHOOSE[size][Army::SLOTS] as usize
}

/// How many armies of the same size have a smaller number, and that size.
#[inline(always)]
fn rank(Army(mut slots): Army) -> (usize, usize) {
    let (mut smaller, mut size) = (0, 0);
    while slots != 0 {
        size += 1;
        smaller += CHOOSE[size][slots.trailing_zeros() as usize];
        slots &= slots - 1;
    }
    (smaller as usize, size)
}

/// Solved endings: a [`Verdict`] for each position with a draw counter of 0.
///
/// Where a capture is forced the byte means nothing, which lets the tables compress well.
#[derive(Clone, Copy)]
pub struct Endings<'a> {
    layout: Layout,
    bytes: &'a [u8],
}

impl<'a> Endings<'a> {
    /// The tables in `bytes`, which must be as many as `layout` says.
    pub const fn new(layout: Layout, bytes: &'a [u8]) -> Self {
        assert!(bytes.len() == layout.bytes, "the tables do not fit their layout");
        Self { layout, bytes }
    }

    /// The exact result, if the position is in the tables or forced captures lead there.
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner.map_or(Verdict::Draw, |_| Verdict::Loss(0)));
        }
        if !position.must_capture() {
            return self.look_up(position);
        }
        let mut best = Some(Verdict::Loss(1));
        position.for_each_successor(|after| {
            best = best.and_then(|best| {
                let verdict = self.verdict(&after)?.before(false);
                Some(if verdict.merit() > best.merit() { verdict } else { best })
            });
        });
        best
    }

    /// The same for a position that goes on, with no capture to make.
    #[inline(always)]
    pub(crate) fn look_up(&self, position: &Position) -> Option<Verdict> {
        let verdict = Verdict::from_byte(self.bytes[self.layout.place(position)?]);
        let (Verdict::Win(turns) | Verdict::Loss(turns)) = verdict else { return Some(verdict) };
        Some(if position.quiet + u32::from(turns) > DRAW_TURNS { Verdict::Draw } else { verdict })
    }

    /// The legal moves, the best first, if all are solved. Of two that are as good, the one that
    /// keeps more material comes first.
    pub(crate) fn ranked_moves(&self, position: &Position) -> Option<Vec<Move>> {
        let rank = |played| {
            let after = position.after(played);
            Some((Reverse(self.merit(&after)?), lead_after_exchange(&after), played))
        };
        let mut ranked: Vec<_> =
            position.legal_moves().into_iter().map(rank).collect::<Option<_>>()?;
        ranked.sort();
        Some(ranked.into_iter().map(|(.., played)| played).collect())
    }

    /// What the move that led to `after` is worth to the side that played it.
    pub fn merit(&self, after: &Position) -> Option<i32> {
        Some(self.verdict(after)?.before(after.quiet > 0).merit())
    }
}

/// The pieces that the side to move is ahead by once the forced captures are over, a king twice.
fn lead_after_exchange(position: &Position) -> i32 {
    if !position.must_capture() {
        let [men, kings] = position.lead();
        return men + 2 * kings;
    }
    let mut best = i32::MIN;
    position.for_each_successor(|after| best = best.max(-lead_after_exchange(&after)));
    best
}
