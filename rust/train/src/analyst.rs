//! The recipe of the analyst's data: solve the endings, and then play and fit in turn.

use std::path::Path;
use std::{fs, io};

use cpu::Random;
use draughts::net::{Net, PHASES};
use draughts::{Endings, Engine, Layout, Learned, Plain, SOLVED_PIECES, Weights};

use crate::fit::Model;
use crate::samples::Sample;
use crate::{play, solve};

/// The endings that teach the nets. Their tables take 3 GB.
const TEACHER_PIECES: usize = PHASES[0];
/// One sample in this many is kept out of the fitting, to measure it with.
const SAMPLES_PER_CHECK: usize = 100;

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
const GENERATIONS: [Generation; 7] = [
    Generation { nodes: 400, positions: 1.0, revisits: false, memory: 1, lessons: 5.0, rate: 0.003 },
    Generation { nodes: 300, positions: 1.5, revisits: false, memory: 1, lessons: 8.0, rate: 0.002 },
    Generation { nodes: 300, positions: 2.0, revisits: false, memory: 2, lessons: 12.0, rate: 0.002 },
    Generation { nodes: 400, positions: 6.0, revisits: false, memory: 2, lessons: 25.0, rate: 0.002 },
    Generation { nodes: 400, positions: 5.0, revisits: true, memory: 2, lessons: 25.0, rate: 0.0015 },
    Generation { nodes: 400, positions: 6.0, revisits: true, memory: 3, lessons: 30.0, rate: 0.0015 },
    Generation { nodes: 500, positions: 6.0, revisits: true, memory: 3, lessons: 35.0, rate: 0.0015 },
];

/// Writes `endings.bin` and `nets.bin` to `data`. A step whose file is in `work` is not redone.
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
    fs::write(data.join("endings.bin"), solve::for_shipping(SOLVED_PIECES))?;
    fs::write(data.join("nets.bin"), weights.expect("there is a generation"))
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
        let evaluation = Learned::new(&nets);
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
