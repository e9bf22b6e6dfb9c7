//! The record of a match, and the rules that it obeys. Nothing here is tuned for search.

use std::ops::RangeInclusive;

use crate::rules::{Cell, Cells, DIRECTIONS, Rule, STRIDE, Side};

/// The sizes that a board can have.
pub const SIZES: RangeInclusive<usize> = 5..=30;

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum MoveError {
    /// The text is no cell on any board.
    Notation(String),
    /// This board is too small to have the cell.
    Outside(Cell),
    /// The cell holds a stone.
    Taken(Cell),
    /// The match has ended.
    Over(Cell),
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// The winning run from end to end, or nothing in a draw.
    pub line: Vec<Cell>,
}

/// Why five or more in a row are no win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// An opposing stone stands just past each end.
    Blocked,
    /// They are more than five.
    TooLong,
}

/// A row that looks like a win and is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FalseFive {
    /// Whose stones they are.
    pub side: Side,
    /// From end to end.
    pub line: Vec<Cell>,
    /// Why they do not win.
    pub flaw: Flaw,
}

/// A size, a rule and the legal moves played so far.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: usize,
    rule: Rule,
    moves: Vec<Cell>,
    stones: [Cells; 2],
}

impl Board {
    /// An empty board, unless `size` is outside [`SIZES`].
    pub fn new(size: usize, rule: Rule) -> Option<Self> {
        let empty = Self { size, rule, moves: Vec::new(), stones: Default::default() };
        SIZES.contains(&size).then_some(empty)
    }

    /// The cells along one edge.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The stones in the order played.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        [Side::X, Side::O][self.moves.len() % 2]
    }

    /// The board after a stone of the side to move.
    pub fn play(&self, cell: Cell) -> Result<Self, MoveError> {
        if Cell::on(self.size, cell.column(), cell.row()).is_none() {
            return Err(MoveError::Outside(cell));
        } else if self.outcome().is_some() {
            return Err(MoveError::Over(cell));
        } else if self.stones.iter().any(|stones| stones.contains(cell)) {
            return Err(MoveError::Taken(cell));
        }
        let mut stones = self.stones.clone();
        stones[self.turn() as usize].insert(cell);
        Ok(Self { moves: [&self.moves[..], &[cell]].concat(), stones, ..*self })
    }

    /// How the match ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let (last, side) = (*self.moves.last()?, !self.turn());
        let mut runs = DIRECTIONS.into_iter().map(|step| self.run(last, side, step));
        match runs.find(|(line, blocked)| self.rule.wins(line.len(), *blocked)) {
            Some((line, _)) => Some(Outcome { winner: Some(side), line }),
            None if self.moves.len() < self.size * self.size => None,
            None => Some(Outcome { winner: None, line: Vec::new() }),
        }
    }

    /// The rows of five or more that win nothing under this rule.
    pub fn false_fives(&self) -> Vec<FalseFive> {
        let mut found = Vec::new();
        for (&cell, side) in self.moves.iter().zip([Side::X, Side::O].into_iter().cycle()) {
            for step in DIRECTIONS {
                let (line, blocked) = self.run(cell, side, step);
                if line[0] == cell && line.len() >= 5 && !self.rule.wins(line.len(), blocked) {
                    let flaw = if line.len() > 5 { Flaw::TooLong } else { Flaw::Blocked };
                    found.push(FalseFive { side, line, flaw });
                }
            }
        }
        found
    }

    /// The middle cell, or the upper right of the middle four.
    pub(crate) fn centre(&self) -> Cell {
        Cell::at(self.size / 2 * (STRIDE + 1))
    }

    /// The unbroken run through a stone of `side`, and whether both of its ends are blocked.
    fn run(&self, stone: Cell, side: Side, step: (isize, isize)) -> (Vec<Cell>, bool) {
        let cell = |steps: isize| {
            Cell::on(self.size, stone.column() + steps * step.0, stone.row() + steps * step.1)
        };
        let holds = |side: Side, steps| {
            cell(steps).is_some_and(|cell| self.stones[side as usize].contains(cell))
        };
        let length =
            |sign: isize| (1..).take_while(|steps| holds(side, sign * steps)).count() as isize;
        let (from, to) = (-length(-1), length(1));
        ((from..=to).filter_map(cell).collect(), holds(!side, from - 1) && holds(!side, to + 1))
    }
}
