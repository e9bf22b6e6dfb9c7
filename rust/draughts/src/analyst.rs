//! The strongest engine here: the shared search, with the nets and the solved endings.

use std::sync::LazyLock;

use cpu::{Limits, Stop};

use crate::endings::{Endings, Layout, Verdict};
use crate::eval::Learned;
use crate::eval::net::Net;
use crate::rules::Position;
use crate::search::{Engine, Found, Line};

/// The analyst is exact with up to this many pieces.
pub const SOLVED_PIECES: usize = 4;
/// A line that ends in a solved draw is played on until it has this many turns.
const DRAWN_LINE: usize = 12;

// The system reads a page of either file when it is first touched, and not before.
static ENDINGS: Endings =
    Endings::new(Layout::new(SOLVED_PIECES), include_bytes!("../data/endings.bin"));
static NETS: LazyLock<Vec<Net>> =
    LazyLock::new(|| Net::read_all(include_bytes!("../data/nets.bin")));

/// The best `lines`, until a limit is reached or `stop` says so. `None` with no legal move.
pub fn analyse(position: &Position, limits: Limits, lines: usize, stop: Stop) -> Option<Found> {
    let mut engine = Engine { evaluation: Learned::new(&NETS), endings: Some(ENDINGS) };
    let mut found = engine.search(position, limits, lines, stop)?;
    found.lines.iter_mut().for_each(|line| play_on(position, line));
    Some(found)
}

/// The exact result, if the match is over, the ending is solved, or forced captures lead to either.
pub fn solved(position: &Position) -> Option<Verdict> {
    ENDINGS.verdict(position)
}

/// Lengthens a line that ends in a solved position: a win to the end of the match.
fn play_on(start: &Position, Line { moves, .. }: &mut Line) {
    let mut position = moves.iter().fold(*start, |position, &played| position.after(played));
    while position.outcome().is_none()
        && solved(&position)
            .is_some_and(|verdict| verdict != Verdict::Draw || moves.len() < DRAWN_LINE)
        && let Some(ranked) = ENDINGS.ranked_moves(&position)
    {
        moves.push(ranked[0]);
        position = position.after(ranked[0]);
    }
}
