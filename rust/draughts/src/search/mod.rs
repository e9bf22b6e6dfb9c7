//! Iterative-deepening alpha-beta, for the CPU levels and the analyst alike.

mod ordering;
mod root;
mod score;
mod selective;
mod table;
mod tree;

use cpu::{Budget, Limits, Stop};

use self::ordering::History;
use self::root::Root;
pub use self::score::{is_proved, turns_to_the_end};
use self::tree::Tree;
use crate::endings::Endings;
use crate::eval::Evaluation;
use crate::rules::{Move, Position};

/// The search deepens no further than this.
const MAX_DEPTH: u32 = 96;
/// Up to this depth the search prunes nothing that could change its result.
pub(crate) const EXHAUSTIVE_DEPTH: u32 = 3;
/// The deepest line: the full depth, and then every piece captured, half of them in shots.
const MAX_PLY: usize = MAX_DEPTH as usize + 38;

/// One move of the root, as a search judged it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The move, and then the expected play of both sides. Never empty.
    pub moves: Vec<Move>,
    /// In hundredths of a man, for the side to move.
    pub score: i32,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// As many as were asked for, or as there are moves. The best comes first.
    pub lines: Vec<Variation>,
    /// The deepest iteration that gave a result.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

/// What a search knows about positions.
pub struct Engine<'a, E> {
    /// Judges the positions at which the search ends.
    pub evaluation: E,
    /// Takes the place of the evaluation wherever it has an answer.
    pub endings: Option<Endings<'a>>,
}

impl<E: Evaluation> Engine<'_, E> {
    /// The best `lines`, until a limit is reached or `stop` says so. `None` with no legal move.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        lines: usize,
        stop: Stop,
    ) -> Option<Found> {
        self.search_with_bonus(position, limits, lines, || 0, stop)
    }

    /// The same, with each move ranked as if its estimated score were higher by a `bonus`.
    pub fn search_with_bonus(
        &mut self,
        position: &Position,
        limits: Limits,
        lines: usize,
        bonus: impl FnMut() -> i32,
        stop: Stop,
    ) -> Option<Found> {
        let solved = self.endings.and_then(|endings| endings.ranked_moves(position));
        let moves = solved.unwrap_or_else(|| position.legal_moves());
        moves.first()?;
        let mut tree = Tree {
            engine: self,
            budget: Budget::new(limits, stop),
            table: table::sized_for::<E>(limits),
            history: History::new::<E>(),
            candidates: Vec::new(),
            keys: [position.key(); MAX_PLY],
            lines: vec![Vec::new(); MAX_PLY],
            selective: false,
            repetitions: 0,
        };
        let mut root = Root::new(&mut tree, position, &moves, lines, bonus);
        // On a small budget, the analyst gets more from depth than from exhaustive iterations.
        let is_always_selective = E::GUIDES_SEARCH && limits.depth.is_none();
        for depth in 1..=limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH)) {
            tree.selective = is_always_selective || depth > EXHAUSTIVE_DEPTH;
            if root.iterate(&mut tree, depth).is_err() {
                break;
            }
        }
        Some(Found { nodes: tree.budget.nodes(), ..root.found })
    }
}
