//! The record of a match, and the rules that it obeys. Nothing here is tuned for search.

use std::ops::RangeInclusive;

use crate::rules::{Cell, Cells, DIRECTIONS, Rule, Side};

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
        match DIRECTIONS.into_iter().find_map(|step| self.winning_run(last, side, step)) {
            Some(line) => Some(Outcome { winner: Some(side), line }),
            None if self.moves.len() < self.size * self.size => None,
            None => Some(Outcome { winner: None, line: Vec::new() }),
        }
    }

    fn winning_run(&self, last: Cell, side: Side, step: (isize, isize)) -> Option<Vec<Cell>> {
        let cell = |steps: isize| {
            Cell::on(self.size, last.column() + steps * step.0, last.row() + steps * step.1)
        };
        let holds = |side: Side, steps| {
            cell(steps).is_some_and(|cell| self.stones[side as usize].contains(cell))
        };
        let run =
            |sign: isize| (1..).take_while(|steps| holds(side, sign * steps)).count() as isize;
        let (from, to) = (-run(-1), run(1));
        let blocked = holds(!side, from - 1) && holds(!side, to + 1);
        let wins = self.rule.wins((to - from + 1) as usize, blocked);
        wins.then(|| (from..=to).filter_map(cell).collect())
    }
}
