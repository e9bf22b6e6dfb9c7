//! Tuning by regression. The evaluation learns to predict the search's score and the game's
//! result, and the policy of a move learns to predict the search's choice.

use caro::training::{Counts, FEATURES, Patterns, Position, Searcher, Weights, Worth};
use caro::{Board, Rule, SideRule};
use cpu::Random;

use crate::adam::{Adam, Settings};
use crate::caro::games::{DECIDED, scatter};
use crate::caro::samples::SCALE;
use crate::layers::logistic;

const BATCH: usize = 128;
const ADAM: Settings = Settings { beta2: 0.99, epsilon: 0.05, decay: 0.0, largest: f32::INFINITY };
/// The strength of the L2 penalty on the weights, for each batch.
const PENALTY: f32 = 0.002;
/// The units of a weight in one unit of log-odds: for the evaluation, and for a move's policy.
const SCALES: [f32; 2] = [2048.0, 128.0];

/// The features that occur, each with its count. Those of the waiting side come after `FEATURES`.
type Sparse = Vec<(u8, f32)>;

fn sparse(counts: Counts) -> Sparse {
    let found = counts.as_flattened().iter().enumerate().filter(|&(_, &count)| count > 0.0);
    found.map(|(feature, &count)| (feature as u8, count)).collect()
}

/// Whether a feature is found on an empty board. Such a one gets no weight, so that an empty
/// board is worth the same at every size.
fn background(patterns: &Patterns) -> Vec<bool> {
    let counts = Position::with(&Board::new(15, Rule::FREESTYLE).unwrap(), patterns).of_position();
    counts[1].repeat(2).iter().map(|&count| count > 0.0).collect()
}

#[derive(Default)]
struct Samples {
    /// A position, and the chance that its side to move wins.
    positions: Vec<(Sparse, f32)>,
    /// The moves of a position, the search's choice first.
    choices: Vec<Vec<Sparse>>,
}

fn play(patterns: &Patterns, nodes: u64, random: &mut Random, samples: &mut Samples) {
    let (mut board, mut seen, mut result) = (scatter(15, Rule::FREESTYLE, random), Vec::new(), 0.5);
    while board.outcome().is_none() && board.moves().len() < 120 {
        let mut position = Position::with(&board, patterns);
        let (best, score) = Searcher::new(None, nodes).search(&mut position, nodes);
        let (mut moves, sign) = (position.moves(), [1.0, -1.0][board.moves().len() % 2]);
        if let Some(place) = moves.iter().position(|&cell| cell == best) {
            seen.push((sparse(position.of_position()), logistic(score as f32 / SCALE), sign));
            moves.swap(0, place);
            if score > -DECIDED && random.below(3) == 0 {
                let features = moves.iter().map(|&cell| sparse(position.of_move(cell)));
                samples.choices.push(features.collect());
            }
        }
        if score.abs() > DECIDED {
            result = 0.5 + 0.5 * sign * score.signum() as f32;
            break;
        }
        // A random move now and then shows the poor positions that a search is full of.
        let random_move = random.pick(&moves).filter(|_| random.below(25) == 0);
        board = board.play(random_move.unwrap_or(best)).unwrap();
    }
    for (age, (features, expected, sign)) in seen.into_iter().rev().enumerate() {
        let (result, trust) = (0.5 + (result - 0.5) * sign, 0.2 + 0.5 * 0.9_f32.powi(age as i32));
        samples.positions.push((features, trust * result + (1.0 - trust) * expected));
    }
}

fn dot(weights: &[f32], features: &Sparse) -> f32 {
    features.iter().map(|&(index, count)| weights[usize::from(index)] * count).sum()
}

fn add(gradient: &mut [f32], features: &Sparse, factor: f32) {
    features.iter().for_each(|&(index, count)| gradient[usize::from(index)] += factor * count);
}

/// The weights that minimise the loss, with those that are `fixed` left at 0.
///
/// `loss` is given the weights and a sample, and adds its gradient to its last argument.
fn fit<T>(
    samples: &[T],
    fixed: &[bool],
    steps: usize,
    rate: f32,
    loss: impl Fn(&[f32], &T, &mut [f32]) -> f32,
) -> Vec<f32> {
    let (mut weights, mut adam) = ([0.0; 2 * FEATURES], Adam::new(2 * FEATURES, ADAM));
    let mean_loss = |weights: &[f32]| {
        let losses = samples.iter().map(|sample| loss(weights, sample, &mut [0.0; 2 * FEATURES]));
        losses.sum::<f32>() / samples.len() as f32
    };
    let (before, mut random) = (mean_loss(&weights), Random::new(0, 0));
    for step in 0..steps {
        let mut gradient = weights.map(|weight| weight * PENALTY);
        for _ in 0..BATCH {
            loss(&weights, &samples[random.below(samples.len())], &mut gradient);
        }
        for (derivative, &is_fixed) in gradient.iter_mut().zip(fixed) {
            *derivative = if is_fixed { 0.0 } else { *derivative };
        }
        adam.step(&mut weights, &mut gradient, rate * (1.0 - step as f32 / steps as f32).powi(2));
    }
    eprintln!("{} samples: loss {before:.4}, then {:.4}", samples.len(), mean_loss(&weights));
    weights.to_vec()
}

/// The cross-entropy of the chance to win.
fn value_loss(weights: &[f32], (features, label): &(Sparse, f32), gradient: &mut [f32]) -> f32 {
    let log_odds = dot(weights, features);
    let chance = logistic(log_odds);
    add(gradient, features, chance - label);
    (1.0 - label) * log_odds - chance.ln()
}

/// The cross-entropy of the search's choice, which is the first of `moves`.
fn policy_loss(weights: &[f32], moves: &[Sparse], gradient: &mut [f32]) -> f32 {
    let odds: Vec<_> = moves.iter().map(|features| dot(weights, features).exp()).collect();
    let sum: f32 = odds.iter().sum();
    moves.iter().zip(&odds).for_each(|(features, odds)| add(gradient, features, odds / sum));
    add(gradient, &moves[0], -1.0);
    (sum / odds[0]).ln()
}

pub fn tune(games: u64, nodes: u64) -> Weights {
    let (patterns, mut samples) = (Patterns::tuned(SideRule::FREESTYLE), Samples::default());
    let mut random = Random::new(games, nodes);
    (0..games).for_each(|_| play(patterns, nodes, &mut random, &mut samples));
    let value = fit(&samples.positions, &background(patterns), 60_000, 0.002, value_loss);
    let policy = fit(&samples.choices, &[], 4000, 0.02, |weights, moves, gradient| {
        policy_loss(weights, moves, gradient)
    });
    Weights::from_fn(|feature| {
        Worth(std::array::from_fn(|role| {
            let fitted = [&value, &policy][role / 2][role % 2 * FEATURES + feature];
            (fitted * SCALES[role / 2]).round() as i16
        }))
    })
}

#[test]
fn the_gradients_agree_with_finite_differences() {
    let moves = [vec![(0, 1.0), (2, 3.0)], vec![(1, 2.0), (2, 1.0)]];
    let (weights, position) = ([0.3, -0.2, 0.1], (moves[0].clone(), 0.2));
    crate::layers::check_gradient(&weights, &[0, 1, 2, 3], |weights, gradient| {
        value_loss(weights, &position, gradient) + policy_loss(weights, &moves, gradient)
    });
}
