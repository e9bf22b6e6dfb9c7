//! The board as a search sees it: every empty cell's lines, threat and worth, kept up to date
//! stone by stone.

use cpu::scramble;

use crate::position::{Line, Patterns, Threat, View};
use crate::rules::{Board, Cell, Cells, Side};

/// A position on which stones are played and taken back.
#[derive(Clone)]
pub(crate) struct Grid<'a> {
    /// For X, then for O.
    patterns: [&'a Patterns; 2],
    views: Box<[View; 2]>,
    empty: Cells,
    stones: Cells,
    turn: Side,
    key: u64,
}

impl Grid<'static> {
    /// `board`, with the tables that the game plays with.
    pub fn new(board: &Board) -> Self {
        Self::with(board, [Side::X, Side::O].map(|side| Patterns::tuned(board.rule().of(side))))
    }
}

impl<'a> Grid<'a> {
    pub fn with(board: &Board, patterns: [&'a Patterns; 2]) -> Self {
        let rules = [Side::X, Side::O].map(|side| board.rule().of(side));
        assert_eq!(rules, patterns.map(|each| each.rule));
        let x = View::new(board.size(), patterns[0]);
        let o = if rules[0] == rules[1] { x.clone() } else { View::new(board.size(), patterns[1]) };
        let mut grid = Self {
            patterns,
            views: Box::new([x, o]),
            empty: Cells::board(board.size()),
            stones: Cells::default(),
            turn: Side::X,
            key: 0,
        };
        for (cell, side) in board.stones() {
            if grid.turn != side {
                grid.pass();
            }
            grid.play(cell);
            grid.views.iter_mut().for_each(View::make_permanent);
        }
        if grid.turn != board.turn() {
            grid.pass();
        }
        grid
    }

    pub fn play(&mut self, cell: Cell) {
        let (own, other) = (self.turn as usize, !self.turn as usize);
        self.views[own].cover::<true>(cell, self.patterns[own]);
        self.views[other].cover::<false>(cell, self.patterns[other]);
        self.empty.remove(cell);
        self.stones.insert(cell);
        self.key ^= stone_key(self.turn, cell);
        self.pass();
    }

    /// Takes back the last stone, which is at `cell`.
    pub fn undo(&mut self, cell: Cell) {
        self.pass();
        self.key ^= stone_key(self.turn, cell);
        self.stones.remove(cell);
        self.empty.insert(cell);
        for (view, patterns) in self.views.iter_mut().zip(self.patterns) {
            view.uncover(cell, patterns);
        }
    }

    /// Gives the move to the other side. A second pass takes it back.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.key = !self.key;
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A hash of the stones and the side to move.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key of the position after a stone at `cell`.
    #[inline(always)]
    pub fn key_after(&self, cell: Cell) -> u64 {
        !(self.key ^ stone_key(self.turn, cell))
    }

    pub fn empty(&self) -> &Cells {
        &self.empty
    }

    /// The empty cells close to a stone.
    pub fn nearby(&self) -> Cells {
        self.stones.surroundings() & &self.empty
    }

    #[inline(always)]
    pub fn patterns(&self, side: Side) -> &'a Patterns {
        self.patterns[side as usize]
    }

    #[inline(always)]
    pub fn view(&self, side: Side) -> &View {
        &self.views[side as usize]
    }

    /// The four lines through an empty cell, as `side` sees them.
    #[inline(always)]
    pub fn lines(&self, side: Side, cell: Cell) -> [Line; 4] {
        self.view(side).cells[cell.index()].lines
    }

    /// The classes of those lines.
    #[inline]
    pub fn classes(&self, side: Side, cell: Cell) -> [u16; 4] {
        self.lines(side, cell).map(|line| self.patterns(side).class(line))
    }

    /// Whether some window through an empty cell holds stones of one side only.
    #[inline(always)]
    pub fn is_live(&self, cell: Cell) -> bool {
        let windows = |side| self.view(side).cells[cell.index()].sums.windows();
        windows(Side::X) + windows(Side::O) > 0
    }

    /// What a stone of `side` would make in an empty cell.
    #[inline(always)]
    pub fn threat(&self, side: Side, cell: Cell) -> Threat {
        Threat::ALL[self.patterns(side).threat(self.view(side).cells[cell.index()].sums)]
    }

    /// The cells where a stone of `side` makes just this `threat`.
    #[inline(always)]
    pub fn making(&self, side: Side, threat: Threat) -> &Cells {
        &self.views[side as usize].threats[threat as usize]
    }

    /// The cells where a stone of `side` makes `least` or more.
    #[inline(always)]
    pub fn making_at_least(&self, side: Side, least: Threat) -> Cells {
        let lists = &self.views[side as usize].threats[least as usize..];
        lists.iter().fold(Cells::default(), |all, cells| all | cells)
    }

    #[inline(always)]
    pub fn can_make(&self, side: Side, threat: Threat) -> bool {
        !self.making(side, threat).is_empty()
    }

    /// Whether the side to move faces neither a four nor an open three.
    #[inline(always)]
    pub fn is_quiet(&self) -> bool {
        !self.can_make_at_least(!self.turn, Threat::OpenFour)
    }

    #[inline(always)]
    pub fn can_make_at_least(&self, side: Side, least: Threat) -> bool {
        self.views[side as usize].threats[least as usize..].iter().any(|cells| !cells.is_empty())
    }
}

fn stone_key(side: Side, cell: Cell) -> u64 {
    scramble((2 * cell.index() + side as usize + 1) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::WINDOWS;
    use crate::rules::DIRECTIONS;
    use crate::testing::crowded;

    /// The window sum of one cell, counted from the stones.
    fn windows(board: &Board, side: Side, cell: Cell) -> i32 {
        let window = |(columns, rows): (isize, isize), start: isize| {
            (start..start + 5).try_fold(0, |stones, steps| {
                let cell = Cell::on(
                    board.size(),
                    cell.column() + steps * columns,
                    cell.row() + steps * rows,
                )?;
                match board.stone(cell) {
                    Some(owner) => (owner == side).then_some(stones + 1),
                    None => Some(stones),
                }
            })
        };
        let all = DIRECTIONS.into_iter().flat_map(|step| (-4..=0).map(move |start| (step, start)));
        all.filter_map(|(step, start)| window(step, start)).map(|stones| WINDOWS[stones]).sum()
    }

    #[test]
    fn the_running_sums_equal_a_fresh_count() {
        for board in (0..100).map(crowded) {
            let grid = Grid::new(&board);
            for side in [Side::X, Side::O] {
                let (view, sums) =
                    (grid.view(side), |cell: Cell| grid.view(side).cells[cell.index()].sums);
                for cell in board.empty_cells() {
                    assert_eq!(sums(cell).windows(), windows(&board, side, cell), "{board:?}");
                }
                assert_eq!(
                    view.windows,
                    board.empty_cells().map(|cell| sums(cell).windows()).sum()
                );
                let moving =
                    board.empty_cells().map(|cell| grid.patterns(side).tally(sums(cell)).moving());
                assert_eq!(view.tally.moving(), moving.sum());
            }
        }
    }

    #[test]
    fn the_fives_are_those_that_the_board_accepts() {
        for board in (0..3000).map(crowded) {
            let grid = Grid::new(&board);
            let wins = |&cell: &Cell| {
                let end = board.play(cell).ok().and_then(|after| after.outcome());
                end.is_some_and(|end| end.winner.is_some())
            };
            let fives: Cells = board.empty_cells().filter(wins).collect();
            assert_eq!(grid.making(board.turn(), Threat::Five), &fives, "{board:?}");
        }
    }

    #[test]
    fn a_stone_taken_back_leaves_no_trace() {
        for board in (0..200).map(crowded) {
            let before = Grid::new(&board);
            let (mut grid, cells) = (before.clone(), Vec::from_iter(before.nearby().step_by(3)));
            cells.iter().for_each(|&cell| grid.play(cell));
            cells.iter().rev().for_each(|&cell| grid.undo(cell));
            assert_eq!((grid.key(), grid.evaluate()), (before.key(), before.evaluate()));
            for (view, was) in grid.views.iter().zip(before.views.iter()) {
                assert_eq!((&view.cells, &view.threats[1..]), (&was.cells, &was.threats[1..]));
            }
        }
    }
}
