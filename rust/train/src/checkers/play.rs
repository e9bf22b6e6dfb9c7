//! Self-play: games whose searches, and whose solved endings, label their positions.

use std::ops::RangeInclusive;

use cpu::{Limits, Random};
use draughts::{Army, Endings, Engine, Learned, Position, Verdict};

use super::analyst::TEACHER_PIECES;
use super::samples::{Sample, WON, value_of};

/// A game opens with up to this many random turns.
const LONGEST_OPENING: usize = 10;
/// One game in this many opens so. The others start up to so many random turns from an
/// unclear position.
const GAMES_PER_FRESH_START: usize = 3;
const MOST_TURNS_FROM_UNCLEAR: usize = 4;
/// An unclear position comes from an earlier game, where it was neither clearly drawn nor clearly
/// won.
const UNCLEAR_VALUES: RangeInclusive<f32> = 0.15..=0.8;
/// Searches meet mostly bad positions, so one turn in this many is random.
const TURNS_PER_RANDOM_TURN: usize = 16;
/// One random turn in this many may also offer a capture.
const RANDOM_TURNS_PER_OFFER: usize = 4;
/// The random bonus of a move, in hundredths of a man.
const NOISE: usize = 8;
/// Outside these values a game has little more to teach, and ends after about so many more turns.
const UNDECIDED: RangeInclusive<f32> = 0.04..=0.85;
const TURNS_ONCE_DECIDED: usize = 9;
/// A game also ends after this many quiet turns.
const MOST_QUIET_TURNS: u32 = 16;
/// The share of a label that comes from the turns after it, and not from its own search.
const LAMBDA: f32 = 0.7;
/// What a value keeps over one turn, so that a nearer win is worth more.
const DISCOUNT: f32 = 0.997;
/// What a solved win keeps for each turn before it makes progress.
const SOLVED_DISCOUNT: f32 = 0.995;
/// The turns of a random walk through the solved endings.
const WALK: usize = 24;

/// A turn of a game.
struct Turn {
    position: Position,
    value: f32,
    /// Whether the move played was the search's, so that what follows says something about it.
    followed: bool,
}

/// Whether more games from `sample` would teach much.
pub fn is_unclear(sample: &Sample) -> bool {
    sample.pieces() > TEACHER_PIECES && UNCLEAR_VALUES.contains(&sample.value.abs())
}

/// At least `count` positions from games with this many `nodes` a move.
///
/// If there are `unclear` positions, most games start near one of them.
pub fn play(
    engine: &mut Engine<Learned>,
    nodes: u64,
    count: usize,
    unclear: &[Sample],
    random: &mut Random,
) -> Vec<Sample> {
    let mut samples = Vec::with_capacity(count);
    while samples.len() < count {
        // Every game passes through the endings, so of two positions the fuller is taken.
        let earlier = (0..2).filter_map(|_| random.pick(unclear)).max_by_key(Sample::pieces);
        let earlier = earlier.filter(|_| random.below(GAMES_PER_FRESH_START) != 0);
        let (start, turns) = match earlier {
            Some(earlier) => (earlier.position(), random.below(MOST_TURNS_FROM_UNCLEAR + 1)),
            None => (Position::START, 1 + random.below(LONGEST_OPENING)),
        };
        let start = (0..turns).fold(start, |position, _| random_turn(&position, random));
        label(&game(engine, start, Limits::nodes(nodes), random), &mut samples);
    }
    samples
}

fn game(
    engine: &mut Engine<Learned>,
    mut position: Position,
    limits: Limits,
    random: &mut Random,
) -> Vec<Turn> {
    let mut turns = Vec::new();
    loop {
        if let Some(verdict) = engine.endings.and_then(|endings| endings.verdict(&position)) {
            turns.push(Turn { position, value: solved_value(verdict), followed: false });
            return turns;
        }
        if position.must_capture()
            && let [only] = position.legal_moves()[..]
        {
            position = position.play(only).expect("a legal move");
            continue;
        }
        let noise = || random.below(NOISE) as i32;
        // A net is not told the draw counter, so its labels must not depend on it.
        let found =
            engine.search_with_bonus(&position.with_quiet(0), limits, 1, noise, &mut || false);
        let best = &found.expect("the game goes on").lines[0];
        let value = value_of(best.score);
        let is_over = position.quiet() >= MOST_QUIET_TURNS
            || !UNDECIDED.contains(&value.abs()) && random.below(TURNS_ONCE_DECIDED) == 0;
        let followed = !is_over && random.below(TURNS_PER_RANDOM_TURN) != 0;
        turns.push(Turn { position, value, followed });
        position = match (is_over, followed) {
            (true, _) => return turns,
            (_, true) => position.play(best.moves[0]).expect("a legal move"),
            (_, false) => random_turn(&position, random),
        };
    }
}

/// The position after a random turn, which seldom offers a capture. With none, the same position.
fn random_turn(position: &Position, random: &mut Random) -> Position {
    let mut all = Vec::new();
    position.for_each_successor(|after| all.push(after));
    if random.below(RANDOM_TURNS_PER_OFFER) != 0 && !all.iter().all(Position::must_capture) {
        all.retain(|after| !after.must_capture());
    }
    random.pick(&all).unwrap_or(*position)
}

/// Temporal-difference labels: each search's value, blended with the label of the next.
fn label(turns: &[Turn], samples: &mut Vec<Sample>) {
    let mut next: Option<(&Turn, f32)> = None;
    for turn in turns.iter().rev() {
        let mut value = turn.value;
        if let Some((later, label)) = next.filter(|_| turn.followed) {
            let sign = if later.position.turn() == turn.position.turn() { 1.0 } else { -1.0 };
            value = DISCOUNT * ((1.0 - LAMBDA) * value + LAMBDA * sign * label);
        }
        if is_quiet(&turn.position) {
            samples.push(Sample { armies: turn.position.armies(), value });
        }
        next = Some((turn, value));
    }
}

fn is_quiet(position: &Position) -> bool {
    !position.must_capture() && position.outcome().is_none()
}

fn solved_value(verdict: Verdict) -> f32 {
    match verdict {
        Verdict::Win(turns) => WON * SOLVED_DISCOUNT.powi(turns.into()),
        Verdict::Draw => 0.0,
        Verdict::Loss(turns) => -WON * SOLVED_DISCOUNT.powi(turns.into()),
    }
}

/// A random position with `size` pieces a side, and no value yet.
pub fn placement(size: usize, random: &mut Random) -> Sample {
    loop {
        let armies = [(); 2]
            .map(|()| Army((0..size).fold(0, |slots, _| slots | 1 << random.below(Army::SLOTS))));
        if armies.iter().all(|army| army.size() == size) && Position::from_armies(armies).is_some()
        {
            return Sample { armies, value: 0.0 };
        }
    }
}

/// `count` solved positions of at least `fewest` pieces, met on random walks from `starts`.
pub fn walk(
    endings: &Endings,
    starts: &[Sample],
    fewest: usize,
    count: usize,
    random: &mut Random,
) -> Vec<Sample> {
    let mut samples = Vec::with_capacity(count);
    while samples.len() < count {
        let mut position = random.pick(starts).expect("some games reach an ending").position();
        for _ in 0..WALK {
            position = random_turn(&position, random).with_quiet(0);
            if position.pieces() < fewest {
                break;
            }
            if is_quiet(&position)
                && let Some(verdict) = endings.verdict(&position)
            {
                samples.push(Sample { armies: position.armies(), value: solved_value(verdict) });
            }
        }
    }
    samples
}
