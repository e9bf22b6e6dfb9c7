//! Moves in stages, the most promising first. A stage is generated only if the search asks for it.

use crate::position::{Grid, Threat};
use crate::rules::{Cell, Cells};

/// A move and its policy, packed so that the greater number is the more promising move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate(i32);

impl Candidate {
    #[inline(always)]
    pub fn new(grid: &Grid, cell: Cell) -> Self {
        Self(grid.policy(cell) << 16 | cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::at(self.0 as u16 as usize)
    }

    pub fn policy(self) -> i32 {
        self.0 >> 16
    }
}

/// `cells`, the most promising first.
pub(crate) fn ranked(grid: &Grid, cells: Cells) -> Vec<Candidate> {
    let mut candidates: Vec<_> = cells.map(|cell| Candidate::new(grid, cell)).collect();
    candidates.sort_unstable_by(|one, other| other.cmp(one));
    candidates
}

#[derive(Clone, Copy)]
enum Stage {
    /// The best move of an earlier search.
    Remembered,
    /// Against a four or an open three, the replies that can matter, and nothing after them.
    Forced,
    /// Fours that come with an open three.
    Fours,
    /// Two open threes at once.
    Threes,
    Rest,
    Done,
}

/// The moves of one position in which the side to move has no five to make.
pub(crate) struct Stages {
    next: Stage,
    remembered: Option<Cell>,
    /// Where this position's moves start in the stack that all positions of a line share.
    start: usize,
}

impl Stages {
    pub fn new(remembered: Option<Cell>, stack: &[Candidate]) -> Self {
        Self { next: Stage::Remembered, remembered, start: stack.len() }
    }

    #[inline(always)]
    pub fn next(&mut self, grid: &Grid, stack: &mut Vec<Candidate>) -> Option<Candidate> {
        while stack.len() == self.start {
            self.generate(grid, stack)?;
        }
        // Few moves are ever asked for, so picking each beats sorting all.
        let best = *stack[self.start..].iter().max()?;
        let place = stack[self.start..].iter().position(|&candidate| candidate == best)?;
        Some(stack.swap_remove(self.start + place))
    }

    fn generate(&mut self, grid: &Grid, stack: &mut Vec<Candidate>) -> Option<()> {
        let making = |threat| grid.making(grid.turn(), threat);
        let (mut cells, next) = match self.next {
            Stage::Remembered => {
                let legal = self.remembered.filter(|&cell| grid.empty().contains(cell));
                stack.extend(legal.map(|cell| Candidate::new(grid, cell)));
                self.next = Stage::Forced;
                return Some(());
            }
            Stage::Forced => match grid.forced_replies() {
                Some((replies, _)) => (replies, Stage::Done),
                None => (Cells::default(), Stage::Fours),
            },
            Stage::Fours => (making(Threat::FourThree).clone(), Stage::Threes),
            Stage::Threes => (making(Threat::DoubleThree).clone(), Stage::Rest),
            Stage::Rest => {
                let tried = making(Threat::FourThree).clone() | making(Threat::DoubleThree);
                (grid.nearby() - &tried, Stage::Done)
            }
            Stage::Done => return None,
        };
        self.remembered.inspect(|&cell| cells.remove(cell));
        cells.for_each(|cell| stack.push(Candidate::new(grid, cell)));
        self.next = next;
        Some(())
    }

    /// Drops the moves that were never asked for, and counts them.
    pub fn finish(self, stack: &mut Vec<Candidate>) -> usize {
        stack.drain(self.start..).len()
    }
}
