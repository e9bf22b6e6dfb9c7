//! The recipe of the analyst's data: solve the endings, and then play and fit in turn.

use std::path::Path;
use std::{fs, io};

use cpu::Random;
use draughts::net::{Net, PHASES};
use draughts::{Endings, Engine, KNOWN_PIECES, Layout, Learned, Plain, SOLVED_PIECES, Weights};

use crate::fit::Model;
use crate::samples::Sample;
use crate::{play, solve};

/// The endings that teach the nets. Their tables take 3 GB.
const TEACHER_PIECES: usize = PHASES[0];
/// One sample in this many is kept out of the fitting, to measure it with.
const SAMPLES_PER_CHECK: usize = 100;

/// The drill of the first net: its rounds; the positions that each looks through, in millions;
/// and the learning rate of the first round, which falls with each.
const DRILL_ROUNDS: usize = 4;
const DRILL_POSITIONS: f64 = 10.0;
const DRILL_RATE: f32 = 0.003;
/// The chance, in percent, that a position is drilled: the least, and more for each unit of error.
const DRILL_CHANCE: [f32; 2] = [12.0, 200.0];
/// How often a round shows each position that it drills.
const DRILL_REPEATS: usize = 8;

/// One round of self-play by the last round's nets, and of fitting.
struct Generation {
    /// The budget of each move.
    nodes: u64,
    /// The positions to play, in millions.
    positions: f64,
    /// Whether most games start from the last generation's doubtful endings.
    revisits: bool,
    /// The nets learn from the games of this many generations, counting this one.
    memory: usize,
    /// The samples that each net is shown, in millions.
    lessons: f64,
    /// The first learning rate.
    rate: f32,
}

#[rustfmt::skip]
const GENERATIONS: [Generation; 6] = [
    Generation { nodes: 400, positions: 1.0, revisits: false, memory: 1, lessons: 5.0, rate: 0.003 },
    Generation { nodes: 300, positions: 1.5, revisits: false, memory: 1, lessons: 8.0, rate: 0.002 },
    Generation { nodes: 300, positions: 2.0, revisits: false, memory: 2, lessons: 12.0, rate: 0.002 },
    Generation { nodes: 400, positions: 6.0, revisits: false, memory: 2, lessons: 25.0, rate: 0.002 },
    Generation { nodes: 400, positions: 5.0, revisits: true, memory: 2, lessons: 25.0, rate: 0.0015 },
    Generation { nodes: 400, positions: 6.0, revisits: true, memory: 3, lessons: 30.0, rate: 0.0015 },
];

/// Writes the analyst's files to `data`. A step whose file is in `work` is not redone.
pub fn build(work: &Path, data: &Path) -> io::Result<()> {
    fs::create_dir_all(work)?;
    let tables = kept(&work.join("endings.bin"), || solve::solve(TEACHER_PIECES))?;
    let endings = Endings::new(Layout::new(TEACHER_PIECES), &tables);
    let (mut weights, mut games) = (None, Vec::<Vec<u8>>::new());
    for (number, generation) in GENERATIONS.iter().enumerate() {
        let [mut playing, mut fitting] = [0, 1].map(|step| Random::new(number as u64, step));
        games.push(kept(&work.join(format!("games-{number}.bin")), || {
            let last = games.last().filter(|_| generation.revisits);
            let doubts = last.into_iter().flat_map(|bytes| Sample::read_all(bytes));
            let doubts: Vec<_> = doubts.filter(play::is_doubt).collect();
            self_play(generation, weights.as_deref(), &doubts, endings, &mut playing)
        })?);
        weights = Some(kept(&work.join(format!("nets-{number}.bin")), || {
            let recent = games.iter().rev().take(generation.memory);
            let samples: Vec<_> = recent.flat_map(|bytes| Sample::read_all(bytes)).collect();
            fit(generation, weights.as_deref(), &samples, &endings, &mut fitting)
        })?);
    }
    let (weights, games) = weights.zip(games.pop()).expect("there is a generation");
    let weights = kept(&work.join("nets.bin"), || drill(&weights, &games, &endings))?;
    fs::write(data.join("endings.bin"), solve::verdicts(SOLVED_PIECES))?;
    fs::write(data.join("outcomes.bin"), solve::outcomes(KNOWN_PIECES))?;
    fs::write(data.join("nets.bin"), weights)
}

fn millions(count: f64) -> usize {
    (count * 1e6) as usize
}

/// What is in `file`, which is made first if it is not there.
fn kept(file: &Path, make: impl FnOnce() -> Vec<u8>) -> io::Result<Vec<u8>> {
    if file.exists() {
        return fs::read(file);
    }
    println!("making {}", file.display());
    let (bytes, unfinished) = (make(), file.with_extension("part"));
    fs::write(&unfinished, &bytes)?;
    fs::rename(unfinished, file)?;
    Ok(bytes)
}

/// The first generation, which has no `weights`, plays with the plain evaluation.
fn self_play(
    generation: &Generation,
    weights: Option<&[u8]>,
    doubts: &[Sample],
    endings: Endings,
    random: &mut Random,
) -> Vec<u8> {
    let (nodes, count, endings) = (generation.nodes, millions(generation.positions), Some(endings));
    let samples = if let Some(nets) = weights.map(Net::read_all) {
        let evaluation = Learned::new(&nets, None);
        play::play(&mut Engine { evaluation, endings }, nodes, count, doubts, random)
    } else {
        let evaluation = Plain::new(&Weights::TUNED);
        play::play(&mut Engine { evaluation, endings }, nodes, count, doubts, random)
    };
    Sample::write_all(&samples)
}

fn fit(
    generation: &Generation,
    weights: Option<&[u8]>,
    samples: &[Sample],
    endings: &Endings,
    random: &mut Random,
) -> Vec<u8> {
    let mut fitted = Vec::new();
    for (phase, &most) in PHASES.iter().enumerate() {
        // A net also learns from just outside its phase, so that neighbours agree where they meet.
        let sizes = phase.checked_sub(1).map_or(0, |earlier| PHASES[earlier])..=most + 1;
        let mut own: Vec<_> =
            samples.iter().copied().filter(|sample| sizes.contains(&sample.pieces())).collect();
        if most == TEACHER_PIECES {
            own = play::walk(
                endings,
                &own,
                SOLVED_PIECES + 1,
                millions(generation.lessons) / 2,
                random,
            );
        }
        let mut model = match weights {
            Some(weights) => Model::read(&weights[phase * Model::BYTES..]),
            None => Model::random(random),
        };
        let (checks, lessons) = own.split_at(own.len() / SAMPLES_PER_CHECK);
        let before = model.error(checks);
        model.fit(lessons, millions(generation.lessons), generation.rate, random);
        let (after, seen) = (model.error(checks), model.error(&lessons[..checks.len()]));
        println!(
            "  up to {most} pieces, {} samples: error {before:.4}, then {after:.4} ({seen:.4} on its own)",
            lessons.len()
        );
        fitted.extend(model.write());
    }
    fitted
}

/// Problems are made of the rare positions that look other than they are. So the net for the
/// solved endings is drilled on what it gets wrong, in games and in random placements alike.
fn drill(weights: &[u8], games: &[u8], endings: &Endings) -> Vec<u8> {
    let (mut model, random) = (Model::read(weights), &mut Random::new(GENERATIONS.len() as u64, 0));
    let mut starts: Vec<_> =
        Sample::read_all(games).filter(|sample| sample.pieces() == TEACHER_PIECES).collect();
    let placements: Vec<_> =
        starts.iter().map(|_| play::placement(TEACHER_PIECES / 2, random)).collect();
    starts.extend(placements);
    for round in 0..DRILL_ROUNDS {
        let mut samples =
            play::walk(endings, &starts, TEACHER_PIECES, millions(DRILL_POSITIONS), random);
        let mut total = 0.0;
        samples.retain(|&sample| {
            let error = model.error(&[sample]);
            total += f64::from(error);
            (random.below(100) as f32) < DRILL_CHANCE[0] + DRILL_CHANCE[1] * error.sqrt()
        });
        println!(
            "  error {:.4}, {} to drill",
            total / millions(DRILL_POSITIONS) as f64,
            samples.len()
        );
        let rate = DRILL_RATE * (DRILL_ROUNDS - round) as f32 / DRILL_ROUNDS as f32;
        model.fit(&samples, DRILL_REPEATS * samples.len(), rate, random);
    }
    [&model.write(), &weights[Model::BYTES..]].concat()
}
