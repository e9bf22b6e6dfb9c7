//! Tuning by regression. The evaluation learns to predict the search's score and the game's
//! result, and the policy of a move learns to predict the search's choice.

use caro::training::{Counts, FEATURES, Patterns, Sample, Weights, Worth};
use caro::{Board, Rule};
use cpu::Random;

use crate::games::{DECIDED, scatter};

/// The units of a weight in one unit of log-odds: for the evaluation, and for a move's policy.
const SCALES: [f32; 2] = [2048.0, 128.0];

/// The features that occur, each with its count. Those of the waiting side come after `FEATURES`.
type Sparse = Vec<(u8, f32)>;
type Vector = [f32; 2 * FEATURES];

fn sparse(counts: Counts) -> Sparse {
    let found = counts.as_flattened().iter().enumerate().filter(|&(_, &count)| count > 0.0);
    found.map(|(feature, &count)| (feature as u8, count)).collect()
}

/// Whether a feature is found on an empty board. Such a one gets no weight, so that an empty
/// board is worth the same at every size.
fn background(patterns: &Patterns) -> Vec<bool> {
    let counts = Sample::new(&Board::new(15, Rule::FREESTYLE).unwrap(), patterns).of_position();
    counts[1].repeat(2).iter().map(|&count| count > 0.0).collect()
}

#[derive(Default)]
struct Lessons {
    /// A position, and the chance that its side to move wins.
    positions: Vec<(Sparse, f32)>,
    /// The moves of a position, the search's choice first.
    choices: Vec<Vec<Sparse>>,
}

fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

fn play(patterns: &Patterns, nodes: u64, random: &mut Random, lessons: &mut Lessons) {
    let (mut board, mut seen, mut result) = (scatter(15, Rule::FREESTYLE, random), Vec::new(), 0.5);
    while board.outcome().is_none() && board.moves().len() < 120 {
        let mut sample = Sample::new(&board, patterns);
        let (best, score) = sample.search(None, nodes);
        let (mut moves, sign) = (sample.moves(), [1.0, -1.0][board.moves().len() % 2]);
        if let Some(place) = moves.iter().position(|&cell| cell == best) {
            seen.push((sparse(sample.of_position()), logistic(score as f32 / 256.0), sign));
            moves.swap(0, place);
            if score > -DECIDED && random.below(3) == 0 {
                let features = moves.iter().map(|&cell| sparse(sample.of_move(cell)));
                lessons.choices.push(features.collect());
            }
        }
        if score.abs() > DECIDED {
            result = 0.5 + 0.5 * sign * score.signum() as f32;
            break;
        }
        // An occasional stray move shows the evaluation the poor positions that a search is full of.
        let stray = random.pick(&moves).filter(|_| random.below(25) == 0);
        board = board.play(stray.unwrap_or(best)).unwrap();
    }
    for (age, (features, expected, sign)) in seen.into_iter().rev().enumerate() {
        let (result, trust) = (0.5 + (result - 0.5) * sign, 0.2 + 0.5 * 0.9_f32.powi(age as i32));
        lessons.positions.push((features, trust * result + (1.0 - trust) * expected));
    }
}

fn dot(weights: &Vector, features: &Sparse) -> f32 {
    features.iter().map(|&(index, count)| weights[usize::from(index)] * count).sum()
}

fn push(slope: &mut Vector, features: &Sparse, error: f32) {
    features.iter().for_each(|&(index, count)| slope[usize::from(index)] += error * count);
}

/// Gradient descent by Adam. `learn` adds one lesson's slope and returns its loss.
fn fit<T>(
    lessons: &[T],
    fixed: &[bool],
    (steps, rate): (usize, f32),
    learn: impl Fn(&Vector, &T, &mut Vector) -> f32,
) -> Vector {
    const BATCH: usize = 128;
    let [mut weights, mut mean, mut square] = [[0.0; 2 * FEATURES]; 3];
    let (mut random, mut loss) = (Random::new(0, 0), 0.0);
    for step in 0..steps {
        let mut slope = weights.map(|weight| weight * 0.002);
        let batch = (0..BATCH).map(|_| &lessons[random.below(lessons.len())]);
        let sum: f32 = batch.map(|lesson| learn(&weights, lesson, &mut slope)).sum();
        loss += (sum / BATCH as f32 - loss) * 0.002;
        let rate = rate * (1.0 - step as f32 / steps as f32).powi(2);
        for index in (0..weights.len()).filter(|&index| !fixed[index]) {
            mean[index] += (slope[index] - mean[index]) * 0.1;
            square[index] += (slope[index].powi(2) - square[index]) * 0.01;
            weights[index] -= rate * mean[index] / (square[index].sqrt() + 0.05);
        }
    }
    eprintln!("{} lessons, loss {loss:.4}", lessons.len());
    weights
}

fn learn_position(weights: &Vector, (features, chance): &(Sparse, f32), slope: &mut Vector) -> f32 {
    let error = logistic(dot(weights, features)) - chance;
    push(slope, features, error);
    error * error
}

fn learn_choice(weights: &Vector, moves: &[Sparse], slope: &mut Vector) -> f32 {
    let odds: Vec<_> = moves.iter().map(|features| dot(weights, features).exp()).collect();
    let sum: f32 = odds.iter().sum();
    moves.iter().zip(&odds).for_each(|(features, odds)| push(slope, features, odds / sum));
    push(slope, &moves[0], -1.0);
    (sum / odds[0]).ln()
}

pub fn tune(games: u64, nodes: u64) -> Weights {
    let (patterns, mut lessons) = (Patterns::tuned(Rule::FREESTYLE), Lessons::default());
    let mut random = Random::new(games, nodes);
    (0..games).for_each(|_| play(patterns, nodes, &mut random, &mut lessons));
    let value = fit(&lessons.positions, &background(patterns), (60_000, 0.002), learn_position);
    let policy =
        fit(&lessons.choices, &[false; 2 * FEATURES], (4000, 0.02), |weights, moves, slope| {
            learn_choice(weights, moves, slope)
        });
    Weights::from_fn(|feature| {
        Worth(std::array::from_fn(|role| {
            let fitted = [&value, &policy][role / 2][role % 2 * FEATURES + feature];
            (fitted * SCALES[role / 2]).round() as i16
        }))
    })
}
