//! The rules of movement.

use crate::bitboard::{Bitboard, Direction};
use crate::moves::Move;
use crate::position::{Position, Side};
use crate::square::Square;

impl Position {
    /// Every legal turn, in order of path. The draw counter plays no part.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|found| moves.push(found));
        moves
    }

    /// Visits what [`legal_moves`](Self::legal_moves) lists, without allocating.
    #[inline]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let jumpers = self.jumpers();
        if jumpers != 0 {
            return self.for_each_capture(jumpers, &mut visit);
        }
        let steppers = Direction::ALL.map(|direction| self.steppers_towards(direction));
        for from in Square::each(self.steppers()) {
            let open = |way: usize| (steppers[way] >> from.index() & 1) << way;
            let mut ways = open(0) | open(1) | open(2) | open(3);
            while ways != 0 {
                visit(Move::step(from, Direction::ALL[ways.trailing_zeros() as usize & 3]));
                ways &= ways - 1;
            }
        }
    }

    /// Whether `candidate` is one of the legal turns.
    pub fn is_legal(&self, candidate: Move) -> bool {
        let (from, jumpers) = (candidate.from(), self.jumpers());
        if !candidate.is_capture() {
            let movers = self.movers(candidate.to() > from);
            return jumpers == 0
                && movers & from.bit() != 0
                && self.empty() & candidate.to().bit() != 0;
        }
        let mut legal = false;
        self.for_each_capture(jumpers & from.bit(), &mut |chain| legal |= chain == candidate);
        legal
    }

    /// The pieces of the side to move that may go south, or else north.
    #[inline(always)]
    pub(crate) fn movers(&self, south: bool) -> Bitboard {
        if south == (self.turn == Side::Black) { self.own } else { self.own & self.kings }
    }

    #[inline(always)]
    pub(crate) fn steppers_towards(&self, direction: Direction) -> Bitboard {
        self.movers(direction.is_south()) & direction.opposite().shift(self.empty())
    }

    /// The squares from which a piece, if it stood there, would have a jump in `direction`.
    #[inline(always)]
    pub(crate) fn takeoffs(&self, direction: Direction) -> Bitboard {
        let back = direction.opposite();
        back.shift(back.shift(self.empty()) & self.foe)
    }

    /// The pieces with an empty square to step to.
    #[inline(always)]
    pub(crate) fn steppers(&self) -> Bitboard {
        union(|direction| self.steppers_towards(direction))
    }

    /// The pieces that can capture.
    #[inline(always)]
    pub(crate) fn jumpers(&self) -> Bitboard {
        union(|direction| self.movers(direction.is_south()) & self.takeoffs(direction))
    }

    /// Visits every whole chain of the given `jumpers`.
    #[inline(always)]
    pub(crate) fn for_each_capture(&self, jumpers: Bitboard, visit: &mut impl FnMut(Move)) {
        for from in Square::each(jumpers) {
            // The lifted piece leaves its square empty. A man stays a man until the turn is over.
            let lifted = Self { own: self.own ^ from.bit(), ..*self };
            let takeoffs = Direction::ALL.map(|direction| {
                let allowed = self.movers(direction.is_south()) & from.bit() != 0;
                if allowed { lifted.takeoffs(direction) } else { 0 }
            });
            extend_chain(Move::lifted(from), &takeoffs, visit);
        }
    }
}

#[inline(always)]
fn union(set: impl Fn(Direction) -> Bitboard) -> Bitboard {
    let [a, b, c, d] = Direction::ALL;
    set(a) | set(b) | set(c) | set(d)
}

/// A chain never lands on a square that it jumps, so `takeoffs` holds for its whole length.
fn extend_chain(chain: Move, takeoffs: &[Bitboard; 4], visit: &mut impl FnMut(Move)) {
    let at = chain.to().bit();
    let open = |direction: Direction| {
        let fresh = direction.shift(at) & chain.captured() == 0;
        u64::from((takeoffs[direction as usize] & at != 0) & fresh) << direction as u32
    };
    let mut ways = union(open);
    if ways == 0 {
        return visit(chain);
    }
    while ways != 0 {
        let direction = Direction::ALL[ways.trailing_zeros() as usize & 3];
        extend_chain(chain.then_jump(direction), takeoffs, visit);
        ways &= ways - 1;
    }
}
