//! The recipe of the network: play and fit in turn.
//!
//! Many short searches teach more than a few long ones, since a position also learns from the
//! rest of its game. Only the later generations search more deeply.

use std::fs;
use std::path::Path;

use super::fit::fit;
use super::games;
use crate::Fallible;
use crate::steps::cached;

/// The learning rate for a new network, and for one that has little left to learn.
pub const FIRST_RATE: f32 = 0.01;
pub const LAST_RATE: f32 = 0.004;

/// One round of self-play by the last network, and of fitting it further.
struct Generation {
    games: u64,
    /// The budget of each move.
    nodes: u64,
    /// The network learns from this many of the latest games.
    history: usize,
    epochs: usize,
    /// The first learning rate.
    rate: f32,
}

impl Generation {
    const fn new(games: u64, nodes: u64, history: usize, epochs: usize, rate: f32) -> Self {
        Self { games, nodes, history, epochs, rate }
    }
}

const GENERATIONS: [Generation; 8] = [
    Generation::new(10_000, 400, 10_000, 3, FIRST_RATE),
    Generation::new(10_000, 300, 10_000, 2, 0.007),
    Generation::new(14_000, 300, 24_000, 2, 0.006),
    Generation::new(18_000, 400, 32_000, 2, 0.005),
    Generation::new(22_000, 500, 50_000, 2, 0.005),
    Generation::new(26_000, 600, 66_000, 2, 0.004),
    Generation::new(26_000, 800, 90_000, 2, 0.004),
    Generation::new(26_000, 1000, 118_000, 9, LAST_RATE),
];

/// The file of a new network. The first generation plays by the windows. A step whose file is in
/// `work` is not redone.
pub fn from_nothing(work: &Path) -> Fallible<Vec<u8>> {
    fs::create_dir_all(work)?;
    let (mut net, mut played) = (None, Vec::new());
    for (number, Generation { games, nodes, history, epochs, rate }) in (0..).zip(GENERATIONS) {
        let text = cached(&work.join(format!("games-{number}.txt")), || {
            games::play(net.as_deref(), games, nodes, number).into()
        })?;
        played.extend(games::read(str::from_utf8(&text)?)?);
        let recent = &played[played.len().saturating_sub(history)..];
        let file = work.join(format!("net-{number}.bin"));
        net = Some(cached(&file, || fit(net.as_deref(), recent, epochs, rate))?);
    }
    Ok(net.unwrap_or_default())
}
