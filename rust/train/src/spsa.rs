//! Tunes weights of the plain evaluation by trial, with SPSA.
//!
//! Each round nudges every weight up or down at random, tries those weights against their
//! opposites, and moves towards the better.

use cpu::Random;
use draughts::Weights;

/// What one point in a trial moves a weight by at first, as a share of its nudge.
const FIRST_STRIDE: f64 = 0.02;
/// Keeps the bonuses small: no weight goes past this many nudges, a quarter of a man for most.
const LARGEST: f64 = 5.0;

/// Picks the weights to tune, each with the size of its nudge.
pub type Knobs = fn(&mut Weights) -> Vec<(&mut i32, f64)>;

/// Starts from the weights that the game plays with, and prints better ones as it goes.
///
/// `trial` is given two sets of weights and the round, and says by how much the first did better.
pub fn tune(knobs: Knobs, rounds: u64, trial: impl Fn([&Weights; 2], u64) -> i32) {
    let (mut values, sizes): (Vec<f64>, Vec<f64>) = knobs(&mut Weights::TUNED.clone())
        .into_iter()
        .map(|(weight, size)| (f64::from(*weight), size))
        .unzip();
    for round in 1..=rounds {
        let mut random = Random::new(round, 0);
        let nudges: Vec<_> = sizes.iter().map(|size| size * [-1.0, 1.0][random.below(2)]).collect();
        let near = |values: &[f64], sign: f64| {
            let mut weights = Weights::TUNED;
            let nudged = values.iter().zip(&nudges).map(|(value, nudge)| value + sign * nudge);
            for ((weight, _), value) in knobs(&mut weights).into_iter().zip(nudged) {
                *weight = value.round() as i32;
            }
            weights
        };
        let lead = trial([&near(&values, 1.0), &near(&values, -1.0)], round);
        let stride = FIRST_STRIDE * (1.0 - 0.9 * round as f64 / rounds as f64);
        values.iter_mut().zip(&nudges).for_each(|(value, nudge)| {
            let limit = LARGEST * nudge.abs();
            *value = (*value + stride * f64::from(lead) * nudge).clamp(-limit, limit)
        });
        if round % 200 == 0 || round == rounds {
            println!("{round}: {:?}", near(&values, 0.0));
        }
    }
}
