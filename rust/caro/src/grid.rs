//! The board as a search sees it: every empty cell's lines, threat and worth, kept up to date
//! stone by stone.

use cpu::scramble;

use crate::board::Board;
use crate::cell::{CELLS, Cell, STRIDE};
use crate::cells::{Cells, bits};
use crate::line::{self, Line};
use crate::patterns::{Patterns, RADIX, Threat};
use crate::rule::{DIRECTIONS, Side};
use crate::weights::Worth;

/// From a cell to the one at each place of its eight rays.
const OFFSETS: [i16; 64] = {
    let mut offsets = [0; 64];
    let mut place = 0;
    while place < 64 {
        let (columns, rows) = DIRECTIONS[place / 16];
        let step = (rows * STRIDE as isize + columns) as i16;
        offsets[place] = (place as i16 % 8 + 1) * if place & 8 == 0 { step } else { -step };
        place += 1;
    }
    offsets
};

/// An empty cell as one side sees it. It stays as it is while a stone covers the cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    /// Four [`Line`]s, one for each of [`DIRECTIONS`].
    rays: u64,
    /// The sum of its windows and its crossing.
    pub worth: Worth,
    crossing: u16,
    cell: Cell,
    pub threat: Threat,
}

impl Spot {
    #[inline(always)]
    pub fn line(&self, direction: usize) -> Line {
        Line((self.rays >> (16 * direction)) as u16)
    }

    /// The cells at some `places` of one line.
    #[inline(always)]
    pub fn cells(&self, direction: usize, places: u16) -> impl Iterator<Item = Cell> + use<> {
        let cell = self.cell;
        bits(u64::from(places) << (16 * direction)).map(move |place| cell.shifted(OFFSETS[place]))
    }

    /// The empty cells that can share a five with this one.
    #[inline(always)]
    pub fn partners(&self) -> impl Iterator<Item = Cell> + use<> {
        let cell = self.cell;
        bits(line::gaps(self.rays)).map(move |place| cell.shifted(OFFSETS[place]))
    }
}

/// The board as one side sees it.
#[derive(Clone)]
struct View {
    spots: [Spot; CELLS],
    /// The empty cells by their threat. Those with none are not listed.
    threats: [Cells; Threat::COUNT],
    /// The worth of all empty cells: with the move, and without it.
    totals: [i32; 2],
    /// Spots as they were before the stones that can be taken back.
    past: Vec<Spot>,
    /// For each of those stones: the length of `past`, and the totals.
    marks: Vec<(usize, [i32; 2])>,
}

impl View {
    fn new(size: usize, patterns: &Patterns) -> Self {
        let mut view = Self {
            spots: [Spot::default(); CELLS],
            threats: Default::default(),
            totals: [0; 2],
            past: Vec::new(),
            marks: Vec::new(),
        };
        for cell in Cells::board(size) {
            let ray = |index: usize| {
                let ((columns, rows), sign) = (DIRECTIONS[index / 2], [1, -1][index % 2]);
                let inside = |&steps: &isize| {
                    let steps = sign * steps;
                    Cell::on(size, cell.column() + steps * columns, cell.row() + steps * rows)
                        .is_some()
                };
                1 << (1..=patterns.rule.reach() as isize).take_while(inside).count()
            };
            let rays = u64::from_le_bytes(std::array::from_fn(ray));
            let mut spot = Spot { rays, cell, ..Spot::default() };
            for (direction, radix) in RADIX.into_iter().enumerate() {
                let pattern = patterns.line(spot.line(direction));
                spot.crossing += pattern.shape as u16 * radix;
                spot.worth = spot.worth + pattern.worth;
            }
            spot.worth = spot.worth + patterns.crossing(spot.crossing).worth;
            view.count(spot.worth);
            view.spots[cell.index()] = spot;
        }
        view
    }

    #[inline(always)]
    fn count(&mut self, worth: Worth) {
        self.totals[0] += i32::from(worth.moving());
        self.totals[1] += i32::from(worth.waiting());
    }

    #[inline(always)]
    fn relist(&mut self, cell: Cell, from: Threat, to: Threat) {
        if from != to {
            self.threats[from as usize].remove(cell);
            self.threats[to as usize].insert(cell);
        }
    }

    /// Covers `cell`. A cell sees another just when it is seen by it, so the gaps in its own rays
    /// are the spots to `change`, each at the same place of the opposite ray.
    #[inline(always)]
    fn cover(&mut self, cell: Cell, patterns: &Patterns, change: impl Fn(u64, usize) -> u64) {
        let covered = self.spots[cell.index()];
        self.marks.push((self.past.len(), self.totals));
        self.relist(cell, covered.threat, Threat::None);
        let mut gain = Worth::default() - covered.worth;
        for place in bits(line::gaps(covered.rays)) {
            let (cell, direction) = (cell.shifted(OFFSETS[place]), place / 16);
            let old = self.spots[cell.index()];
            let mut new = Spot { rays: change(old.rays, place ^ 8), ..old };
            let (was, is) =
                (patterns.line(old.line(direction)), patterns.line(new.line(direction)));
            new.crossing += is.shape as u16 * RADIX[direction];
            new.crossing -= was.shape as u16 * RADIX[direction];
            let crossing = patterns.crossing(new.crossing);
            let more =
                is.worth + crossing.worth - was.worth - patterns.crossing(old.crossing).worth;
            (new.worth, new.threat) = (old.worth + more, crossing.threat);
            gain = gain + more;
            self.past.push(old);
            self.spots[cell.index()] = new;
            self.relist(cell, old.threat, new.threat);
        }
        self.count(gain);
    }

    #[inline(always)]
    fn uncover(&mut self, cell: Cell) {
        let (length, totals) = self.marks.pop().expect("a stone was played");
        for index in length..self.past.len() {
            let old = self.past[index];
            let new = std::mem::replace(&mut self.spots[old.cell.index()], old);
            self.relist(old.cell, new.threat, old.threat);
        }
        self.past.truncate(length);
        self.totals = totals;
        self.relist(cell, Threat::None, self.spots[cell.index()].threat);
    }
}

/// A position on which stones are played and taken back.
#[derive(Clone)]
pub(crate) struct Grid<'a> {
    pub patterns: &'a Patterns,
    views: Box<[View; 2]>,
    empty: Cells,
    stones: Cells,
    turn: Side,
    key: u64,
}

impl<'a> Grid<'a> {
    pub fn new(board: &Board, patterns: &'a Patterns) -> Self {
        assert_eq!(board.rule(), patterns.rule);
        let view = View::new(board.size(), patterns);
        let mut grid = Self {
            patterns,
            views: Box::new([view.clone(), view]),
            empty: Cells::board(board.size()),
            stones: Cells::default(),
            turn: Side::X,
            key: 0,
        };
        for &cell in board.moves() {
            grid.play(cell);
            for view in grid.views.iter_mut() {
                view.past.clear();
                view.marks.clear();
            }
        }
        grid
    }

    pub fn play(&mut self, cell: Cell) {
        let (patterns, rule) = (self.patterns, self.patterns.rule);
        self.views[self.turn as usize].cover(cell, patterns, |rays, place| rays | 1 << place);
        self.views[!self.turn as usize]
            .cover(cell, patterns, |rays, place| line::cut(rays, place, rule));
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
        self.views.iter_mut().for_each(|view| view.uncover(cell));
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

    pub fn empty(&self) -> &Cells {
        &self.empty
    }

    /// The empty cells close to a stone.
    pub fn nearby(&self) -> Cells {
        self.stones.surroundings() & &self.empty
    }

    #[inline(always)]
    pub fn spot(&self, side: Side, cell: Cell) -> &Spot {
        &self.views[side as usize].spots[cell.index()]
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

    #[inline(always)]
    pub fn can_make_at_least(&self, side: Side, least: Threat) -> bool {
        self.views[side as usize].threats[least as usize..].iter().any(|cells| !cells.is_empty())
    }

    /// The worth of all empty cells to the side to move, plus that to the side that waits.
    pub fn total(&self) -> i32 {
        self.views[self.turn as usize].totals[0] + self.views[!self.turn as usize].totals[1]
    }
}

fn stone_key(side: Side, cell: Cell) -> u64 {
    scramble((2 * cell.index() + side as usize + 1) as u64)
}
