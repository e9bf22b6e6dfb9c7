//! Tunes the bonuses of the plain evaluation by self-play, with SPSA.
//!
//! Each round nudges every weight up or down at random, lets that engine play its opposite from
//! random openings with both colours, and moves the weights towards the winner.

use std::thread;

use cpu::{Limits, Random};
use draughts::{Engine, Plain, Position, Side, Weights};

const THREADS: usize = 2;
const OPENINGS_PER_THREAD: usize = 4;
const OPENING_TURNS: usize = 4;
/// What one net win moves a weight by at first, as a share of its nudge.
const FIRST_STRIDE: f64 = 0.02;

/// Keeps the bonuses small: no weight goes past this many nudges, a quarter of a man for most.
const LARGEST: f64 = 5.0;

/// Every weight, with the size of its nudge.
fn knobs(weights: &mut Weights) -> Vec<(&mut i32, f64)> {
    let Weights { advance, back_row, edge, king_edge, trade, distance, room, driven_out, strayed } =
        weights;
    let phased = advance.iter_mut().chain(back_row).chain([edge, king_edge]).flatten();
    phased
        .map(|weight| (weight, 5.0))
        .chain([(trade, 70.0), (distance, 1.5), (room, 1.5)])
        .chain(driven_out.iter_mut().chain(strayed).map(|weight| (weight, 4.0)))
        .collect()
}

fn weights_near(values: &[f64], nudges: &[f64], sign: f64) -> Weights {
    let mut weights = Weights::TUNED;
    for ((weight, _), (value, nudge)) in
        knobs(&mut weights).into_iter().zip(values.iter().zip(nudges))
    {
        *weight = (value + sign * nudge).round() as i32;
    }
    weights
}

/// 1 if Black wins, -1 if White does, and 0 for a draw.
fn play(mut position: Position, [black, white]: [&Weights; 2], limits: Limits) -> i32 {
    let mut engines =
        [black, white].map(|weights| Engine { evaluation: Plain::new(weights), endings: None });
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome.winner.map_or(0, |side| if side == Side::Black { 1 } else { -1 });
        }
        let moves = position.legal_moves();
        let engine = &mut engines[position.turn() as usize];
        let mut think = || {
            engine.search(&position, limits, 1, &mut || false).expect("a move").lines[0].moves[0]
        };
        position =
            position.play(if moves.len() == 1 { moves[0] } else { think() }).expect("a legal move");
    }
}

/// The wins of `first` less those of `second`.
fn net_wins(first: &Weights, second: &Weights, limits: Limits, mut random: Random) -> i32 {
    let pair = |_| {
        let opening = (0..OPENING_TURNS).fold(Position::START, |position, _| {
            position
                .play(random.pick(&position.legal_moves()).expect("a move"))
                .expect("a legal move")
        });
        play(opening, [first, second], limits) - play(opening, [second, first], limits)
    };
    (0..OPENINGS_PER_THREAD).map(pair).sum()
}

/// Starts from the weights that the game plays with, and prints better ones as it goes.
pub fn tune(rounds: u64, nodes: u64) {
    let (mut values, sizes): (Vec<f64>, Vec<f64>) = knobs(&mut Weights::TUNED.clone())
        .into_iter()
        .map(|(weight, size)| (f64::from(*weight), size))
        .unzip();
    for round in 1..=rounds {
        let mut random = Random::new(round, 0);
        let nudges: Vec<_> = sizes.iter().map(|size| size * [-1.0, 1.0][random.below(2)]).collect();
        let (up, down) =
            (&weights_near(&values, &nudges, 1.0), &weights_near(&values, &nudges, -1.0));
        let net: i32 = thread::scope(|scope| {
            let games = |index| {
                net_wins(up, down, Limits::nodes(nodes), Random::new(round, index as u64 + 1))
            };
            let workers: [_; THREADS] =
                std::array::from_fn(|index| scope.spawn(move || games(index)));
            workers.into_iter().map(|worker| worker.join().expect("a finished match")).sum()
        });
        let stride = FIRST_STRIDE * (1.0 - 0.9 * round as f64 / rounds as f64);
        values.iter_mut().zip(&nudges).for_each(|(value, nudge)| {
            let limit = LARGEST * nudge.abs();
            *value = (*value + stride * f64::from(net) * nudge).clamp(-limit, limit)
        });
        if round % 200 == 0 || round == rounds {
            println!("{round}: {:?}", weights_near(&values, &nudges, 0.0));
        }
    }
}
