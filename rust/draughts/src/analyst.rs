//! The strongest engine here: the shared search, with the nets and the solved endings.

use std::sync::LazyLock;

use cpu::{Limits, Stop};

use crate::endings::{Endings, Layout, Outcomes, Verdict};
use crate::eval::Learned;
use crate::eval::net::Net;
use crate::rules::Position;
use crate::search::{Engine, Found, Variation, is_proved};

/// The analyst is exact with up to this many pieces.
pub const SOLVED_PIECES: usize = 4;
/// With up to this many it knows who wins, but not how.
pub const KNOWN_PIECES: usize = 5;
/// A line that ends in a solved draw is played on until it has this many turns.
const DRAWN_LINE: usize = 12;
/// The percentage by which an estimate is scaled, with so many pieces, and a straight line between.
/// In an ending 100 is where a win gets likelier than not, and in the opening it is a man up.
const SCALES: [(i32, i32); 2] = [(10, 180), (24, 80)];

// The system reads a page of these files when it is first touched, and not before.
static ENDINGS: Endings =
    Endings::new(Layout::new(SOLVED_PIECES), include_bytes!("../data/endings.bin"));
static OUTCOMES: Outcomes =
    Outcomes::new(Layout::new(KNOWN_PIECES), include_bytes!("../data/outcomes.bin"));
static NETS: LazyLock<Vec<Net>> =
    LazyLock::new(|| Net::read_all(include_bytes!("../data/nets.bin")));

/// The best `lines`, until a limit is reached or `stop` says so. `None` with no legal move.
pub fn analyse(position: &Position, limits: Limits, lines: usize, stop: Stop) -> Option<Found> {
    let mut engine =
        Engine { evaluation: Learned::new(&NETS, Some(&OUTCOMES)), endings: Some(ENDINGS) };
    let mut found = engine.search(position, limits, lines, stop)?;
    for line in &mut found.lines {
        line.score = in_men(line.score, position.pieces());
        play_on(position, line);
    }
    Some(found)
}

/// The exact result, if the match is over, the ending is solved, or forced captures lead to either.
pub fn solved(position: &Position) -> Option<Verdict> {
    ENDINGS.verdict(position)
}

/// Converts a net's score, which measures winning chances, to hundredths of a man. An extra man
/// nearly always wins in the opening but not in an ending, where the same chances count as more.
fn in_men(score: i32, pieces: usize) -> i32 {
    let [(few, most), (many, least)] = SCALES;
    let percent = most - (most - least) * ((pieces as i32).max(few) - few) / (many - few);
    if is_proved(score) { score } else { score * percent / 100 }
}

/// Lengthens a line that ends in a solved position: a win to the end of the match.
fn play_on(start: &Position, Variation { moves, .. }: &mut Variation) {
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

/// Any change to the search or the weights shows here. `tests/test_cpu.py` has the same for a wheel.
#[test]
fn the_node_count_signature_is_unchanged() {
    let found = analyse(&Position::START, Limits::depth(14), 1, &mut || false).unwrap();
    assert_eq!((found.lines[0].score, found.nodes), (6, 164_623));
}

/// Here 9-13 looks best until the search finds that it loses, and 7-11 draws.
#[test]
fn an_unfinished_iteration_does_not_blame_the_position_for_one_bad_move() {
    let position: Position = "B:W8,17,19,21:B7,K9,10,K14".parse().unwrap();
    for nodes in (100..3000).step_by(25) {
        let found = analyse(&position, Limits::nodes(nodes), 1, &mut || false).unwrap();
        let Variation { moves, score } = &found.lines[0];
        let end = moves.iter().fold(position, |position, &played| position.after(played));
        assert!(score.abs() < 100 && end.outcome().is_none(), "{found:?}");
    }
}

#[test]
fn a_win_seen_to_its_end_keeps_its_line_wherever_the_budget_ends() {
    let position = "B:W12,22:B1,2,3,7,8,9".parse().unwrap();
    let wins = (100..1000).step_by(10).filter_map(|nodes| {
        let best = analyse(&position, Limits::nodes(nodes), 1, &mut || false)?.lines.remove(0);
        crate::turns_to_the_end(best.score).map(|_| best.moves.len())
    });
    assert!(wins.min().is_some_and(|shortest| shortest > 1));
}
