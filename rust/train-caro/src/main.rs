//! Makes the Caro engine's weights from its games against itself.

mod fit;
mod games;
mod lessons;
mod model;
mod windows;

use std::error::Error;
use std::fs;
use std::process::ExitCode;

use caro::Rule;
use caro::training::net::Net;
use cpu::Random;

use games::{Game, contest, even, scatter};

const USAGE: &str = "usage: train-caro COMMAND, where a NET is a file of weights, or `windows`
  net OUT                        makes the network from nothing, generation by generation
  play NET GAMES NODES SEED      prints games of self-play
  fit NET OUT EPOCHS FILES...    fits on from NET to such games
  match NET OTHER GAMES NODES    prints the score of NET
  windows-fit GAMES NODES        prints a new eval/tuned.rs, by regression
  windows-spar GAMES NODES       the same, by matches";

/// One round of self-play by the last network, and of fitting on from it.
struct Generation {
    games: u64,
    /// The budget of each move.
    nodes: u64,
    epochs: usize,
    /// Whether the games before these are too weak to learn from any longer.
    forgets: bool,
}

const GENERATIONS: [Generation; 5] = [
    Generation { games: 41_000, nodes: 2500, epochs: 2, forgets: false },
    Generation { games: 8000, nodes: 2000, epochs: 4, forgets: false },
    Generation { games: 11_000, nodes: 2000, epochs: 8, forgets: false },
    Generation { games: 28_000, nodes: 3000, epochs: 5, forgets: true },
    Generation { games: 26_000, nodes: 3000, epochs: 6, forgets: false },
];

type Fallible<T> = Result<T, Box<dyn Error>>;

fn read(name: &str) -> Fallible<Option<Vec<u8>>> {
    if name == "windows" {
        return Ok(None);
    }
    let file = fs::read(name).map_err(|error| format!("{name}: {error}"))?;
    Net::read(&file).ok_or(format!("{name} is no network of this shape"))?;
    Ok(Some(file))
}

fn play(
    file: Option<&[u8]>,
    games: u64,
    nodes: u64,
    seed: u64,
) -> impl Iterator<Item = Game> + use<> {
    let net = file.and_then(Net::read);
    (0..games).map(move |game| Game::play(net.as_deref(), nodes, &mut Random::new(game, seed)))
}

fn from_nothing() -> Vec<u8> {
    let (mut file, mut games) = (None, Vec::new());
    for (seed, generation) in (0..).zip(GENERATIONS) {
        if generation.forgets {
            games.clear();
        }
        games.extend(play(file.as_deref(), generation.games, generation.nodes, seed));
        file = Some(fit::fit(file.as_deref(), &games, generation.epochs));
    }
    file.unwrap_or_default()
}

fn read_games(names: &[&str]) -> Fallible<Vec<Game>> {
    let mut games = Vec::new();
    for name in names {
        let text = fs::read_to_string(name).map_err(|error| format!("{name}: {error}"))?;
        for (index, line) in text.lines().enumerate() {
            games.push(Game::read(line).ok_or(format!("{name}: line {} is no game", index + 1))?);
        }
    }
    Ok(games)
}

/// Each even opening is played from both sides.
fn compare(files: [Option<Vec<u8>>; 2], games: u64, nodes: u64) {
    let nets = files.map(|file| Net::read(&file?));
    let [one, other] = [nets[0].as_deref(), nets[1].as_deref()];
    let points = Vec::from_iter((0..games / 2).map(|round| {
        let random = &mut Random::new(round, games);
        let opening = even(|| scatter(15, Rule::FREESTYLE, random), other, nodes, 100);
        (contest(&opening, [one, other], nodes) + 1.0 - contest(&opening, [other, one], nodes))
            * 50.0
    }));
    let mean = points.iter().sum::<f64>() / points.len() as f64;
    let squares: f64 = points.iter().map(|each| (each - mean).powi(2)).sum();
    println!("{mean:.1}% ± {:.1}", 1.96 * squares.sqrt() / points.len() as f64);
}

fn run(arguments: &[&str]) -> Fallible<()> {
    match *arguments {
        ["net", out] => fs::write(out, from_nothing())?,
        ["play", net, games, nodes, seed] => {
            let games = play(read(net)?.as_deref(), games.parse()?, nodes.parse()?, seed.parse()?);
            games.for_each(|game| println!("{game}"));
        }
        ["fit", net, out, epochs, ref files @ ..] if !files.is_empty() => {
            fs::write(out, fit::fit(read(net)?.as_deref(), &read_games(files)?, epochs.parse()?))?;
        }
        ["match", net, other, games, nodes] => {
            compare([read(net)?, read(other)?], games.parse()?, nodes.parse()?);
        }
        ["windows-fit", games, nodes] => {
            windows::print(&windows::fit::tune(games.parse()?, nodes.parse()?));
        }
        ["windows-spar", games, nodes] => {
            windows::print(&windows::spar::tune(games.parse()?, nodes.parse()?));
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let result = run(&Vec::from_iter(arguments.iter().map(String::as_str)));
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
