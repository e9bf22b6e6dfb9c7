//! What the `train` crate needs of the engine: what the weights multiply, and a bare search.

use cpu::{Budget, Limits};

use crate::eval::net::Net;
use crate::eval::{Accumulator, COUNTED_THREATS, Evaluator, WINDOW_UNIT, Windows};
pub use crate::eval::{Weights, Worth, net};
use crate::position::{Grid, Line, Threat, pairs};
pub use crate::position::{LINE_CLASSES, Patterns};
use crate::rules::{Board, Cell, Rule, Side};
use crate::search::{Root, Table, Wanted, table_for};

const MOVES_REMEMBERED: u64 = 32;

/// The number of [`Worth`]s in a [`Weights`], in the order of its fields.
pub const FEATURES: usize = TEMPO + 1;
const PAIRS: usize = 1;
const FIRST_THREAT: usize = PAIRS + 78;
const TEMPO: usize = FIRST_THREAT + COUNTED_THREATS.len();

/// How often each feature occurs: for the side to move, then for the other.
pub type Counts = [[f32; FEATURES]; 2];

/// An empty cell, as the network sees it.
#[derive(Clone, Copy)]
pub struct CellInputs {
    /// Where it is.
    pub cell: Cell,
    /// Of its lines, for the side to move and then for the other.
    pub classes: [[u16; 4]; 2],
    /// Whether it counts in the pool.
    pub is_live: bool,
    /// Whether a search may try it.
    pub is_move: bool,
}

/// For each class of lines, the index of its shape. Lines of one shape are worth about the same.
pub fn shapes_by_class() -> [usize; LINE_CLASSES] {
    let mut shapes = [0; LINE_CLASSES];
    for patterns in Rule::ALL.map(|rule| Patterns::tuned(rule.of(Side::X))) {
        for line in Line::all(patterns.rule) {
            shapes[usize::from(patterns.class(line))] = patterns.shape(line) as usize;
        }
    }
    shapes
}

/// A position to learn from.
pub struct Position<'a>(Grid<'a>);

impl<'a> Position<'a> {
    /// `board` as the engine sees it.
    pub fn new(board: &Board) -> Self {
        Self(Grid::new(board))
    }

    /// `board` as both sides see it through other `patterns`.
    pub fn with(board: &Board, patterns: &'a Patterns) -> Self {
        Self(Grid::with(board, [patterns; 2]))
    }

    /// Puts a stone of the side to move in an empty cell.
    pub fn play(&mut self, cell: Cell) {
        self.0.play(cell);
    }

    /// The score that `net` gives it, and the policy of each move.
    pub fn judged_by(&self, net: &Net) -> (i32, Vec<(Cell, i32)>) {
        let mut evaluator = Accumulator::new(&self.0, net);
        let moves = evaluator.ranked(&self.0, self.0.candidates()).into_iter();
        (evaluator.evaluate(&self.0), moves.map(|each| (each.cell(), each.policy())).collect())
    }

    /// The flags among the network's inputs.
    pub fn flags(&self) -> [[bool; net::FLAGS]; 2] {
        net::flags(&self.0)
    }

    /// The cells that the network pools, and the moves that a search chooses from.
    pub fn cells(&self) -> Vec<CellInputs> {
        let (grid, moves, mut cells) = (&self.0, self.0.candidates(), Vec::with_capacity(128));
        grid.empty().clone().for_each(|cell| {
            let (is_live, is_move) = (grid.is_live(cell), moves.contains(cell));
            if is_live || is_move {
                let classes = [grid.classes(grid.turn(), cell), grid.classes(!grid.turn(), cell)];
                cells.push(CellInputs { cell, classes, is_live, is_move });
            }
        });
        cells
    }

    /// The moves that a search chooses from. There are none if a four is to be blocked.
    pub fn moves(&self) -> Vec<Cell> {
        match self.0.forced_replies() {
            _ if self.0.can_make(!self.0.turn(), Threat::Five) => Vec::new(),
            Some((replies, _)) => self.0.allowed(replies).collect(),
            None => self.0.allowed(self.0.nearby()).collect(),
        }
    }

    /// The features of the policy of a move.
    pub fn of_move(&self, cell: Cell) -> Counts {
        self.count(|side, counts| self.add(side, cell, counts))
    }

    /// The features of the evaluation.
    pub fn of_position(&self) -> Counts {
        self.count(|side, counts| {
            self.0.empty().clone().for_each(|cell| self.add(side, cell, counts));
            for (count, threat) in counts[FIRST_THREAT..].iter_mut().zip(COUNTED_THREATS) {
                *count = self.0.can_make(side, threat).into();
            }
            counts[TEMPO] = (side == self.0.turn()).into();
        })
    }

    fn count(&self, fill: impl Fn(Side, &mut [f32])) -> Counts {
        let mut counts = [[0.0; FEATURES]; 2];
        fill(self.0.turn(), &mut counts[0]);
        fill(!self.0.turn(), &mut counts[1]);
        counts
    }

    fn add(&self, side: Side, cell: Cell, counts: &mut [f32]) {
        counts[0] +=
            self.0.view(side).cells[cell.index()].sums.windows() as f32 / WINDOW_UNIT as f32;
        let shapes = self.0.lines(side, cell).map(|line| self.0.patterns(side).shape(line));
        pairs(shapes).for_each(|pair| counts[PAIRS + pair] += 1.0);
    }
}

/// A bare search that remembers what it finds. It serves one board size, rule and evaluation.
pub struct Searcher<'n> {
    net: Option<&'n Net>,
    table: Table,
}

impl<'n> Searcher<'n> {
    /// A search by `net`, or else by the windows, for about so many `nodes` a move.
    pub fn new(net: Option<&'n Net>, nodes: u64) -> Self {
        Self { net, table: table_for(MOVES_REMEMBERED * nodes) }
    }

    /// The best move and its score. There must be a stone, an empty cell and no five to make.
    pub fn search(&mut self, position: &mut Position, nodes: u64) -> (Cell, i32) {
        match self.net {
            Some(net) => self.search_by(Accumulator::new(&position.0, net), position, nodes),
            None => self.search_by(Windows, position, nodes),
        }
    }

    fn search_by(
        &mut self,
        mut evaluator: impl Evaluator,
        Position(grid): &mut Position,
        nodes: u64,
    ) -> (Cell, i32) {
        let likeliest = evaluator.ranked(grid, grid.candidates()).into_iter();
        let width = (nodes.isqrt() as usize * 2 / 3).max(1);
        let cells = likeliest.take(width).map(|each| each.cell()).collect();
        let mut root = Root::new(grid, evaluator, cells, &mut self.table, Wanted::BEST);
        root.deepen(grid, &mut Budget::new(Limits::nodes(nodes), &mut || false), None);
        root.good()[0]
    }
}

impl Weights {
    /// The weights with the given worth for each feature.
    pub fn from_fn(worth: impl Fn(usize) -> Worth) -> Self {
        Self {
            windows: worth(0),
            pairs: std::array::from_fn(|index| worth(PAIRS + index)),
            threats: std::array::from_fn(|index| worth(FIRST_THREAT + index)),
            tempo: worth(TEMPO),
        }
    }
}

#[test]
fn a_search_with_no_nodes_still_has_a_move() {
    let board =
        Board::new(15, crate::Rule::FREESTYLE).unwrap().play("h8".parse().unwrap()).unwrap();
    let (cell, _) = Searcher::new(None, 0).search(&mut Position::new(&board), 0);
    assert!(board.play(cell).is_ok());
}
