//! What the network learns from a game.

use caro::training::net::FLAGS;
use caro::training::{Patterns, Sample, Seen};

use crate::games::{DECIDED, Game};

/// The points of score in one unit of log-odds.
const SCALE: f32 = 256.0;

/// How much of a position's chance comes from the next position, in percent.
const LAMBDA: i32 = 70;

/// A position in which the side to move has a choice.
pub struct Lesson {
    pub cells: Vec<Seen>,
    pub flags: [[bool; FLAGS]; 2],
    /// That the side to move wins.
    pub chance: f32,
    /// The search's choice among `cells`, unless all lose.
    pub best: Option<usize>,
}

pub fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Each position's chance is its own score blended with the next one's chance, as in TD(λ).
fn chances(game: &Game) -> Vec<f32> {
    let mut chances = vec![0.0; game.plies.len()];
    let mut next = None;
    for (chance, ply) in chances.iter_mut().zip(&game.plies).rev() {
        let own = logistic(ply.score as f32 / SCALE);
        let later = next.filter(|_| ply.played == ply.best && ply.score.abs() < DECIDED);
        *chance = later.map_or(own, |next: f32| own + LAMBDA as f32 / 100.0 * (1.0 - next - own));
        next = Some(*chance);
    }
    chances
}

pub fn lessons(game: &Game) -> impl Iterator<Item = Lesson> {
    let mut sample = Sample::new(&game.opening, Patterns::tuned(game.opening.rule()));
    game.plies.iter().zip(chances(game)).filter_map(move |(ply, chance)| {
        let lesson = (!sample.moves().is_empty()).then(|| {
            let cells = sample.cells();
            let best = cells.iter().position(|seen| seen.cell == ply.best && ply.score > -DECIDED);
            Lesson { cells, flags: sample.flags(), chance, best }
        });
        sample.play(ply.played);
        lesson
    })
}
